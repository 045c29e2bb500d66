"""Saved games and replays, as a player meets them."""
import shutil
import tempfile
from pathlib import Path

from game import PlayTest

MEADOW = Path(__file__).resolve().parents[1] / "server/archives/meadow.lua"
CONFIG_OF_THE_FIRST_RELEASE = """// Your changes to the key profile. The game keeps whatever else you write here.
set s_volume 30
profile classic
"""


class SavedGames(PlayTest):
    def test_shortcuts_are_right_at_once_and_h7_the_alert_is_not_saved(self):
        game = self.start()
        hero, fallen = game.squad("Hpal", 2)
        game.squad("hpea", 3, 0, 400)
        enemy = game.spawn("hfoo", 9000, 9000, player=1)
        game.select(hero)
        game.look_at((700, -300))
        game.lua(f"KillUnit(U[{fallen}]) UnitModifySkillPoints(U[{hero}], 2) "
                 f"UnitDamageTarget(U[{enemy}], U[{hero}], 50)")
        self.assertTrue(game.heroes()[0]["alert"])
        game.run("save one", "map sandbox", "load one")
        shown = [(button["unit"], button["badge"], button["alert"], button["dead"]) for button in game.heroes()]
        self.assertEqual([entry[:3] for entry in shown[:1]] + [shown[1][::3]], [(hero, 3, False), (fallen, True)])
        self.assertEqual((game.idle_count(), game.selection()), (3, [hero]))
        self.assert_near(game.state()["camera"], (700, -300))

    def test_s10_a_save_waits_for_the_input_before_it(self):
        for commands in (["save late", "load late"], ["key CTRL+SHIFT+S", "key CTRL+SHIFT+L"]):
            with self.subTest(commands=commands), self.start("--lag", "300") as game:
                game.run('lua for i = 1, 2 do CreateUnit(Player(0), FourCC("hpea"), i * 128, 0, 0) end', "wait 1000")
                second = max(unit["unit"] for unit in game.units("hpea"))
                game.run("key F8", "key F8", "key CTRL+1", *commands, "wait 2000")
                self.assertEqual((game.group(1), game.selection()), ([second], [second]))

    def test_x13_groups_come_back_unless_that_is_turned_off(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        Path(home.name, "config.cfg").write_text(CONFIG_OF_THE_FIRST_RELEASE)
        game = self.start(home=home.name)
        squad = game.squad("hfoo", 2)
        for setting, expected in (("echo", squad), ("set cl_group_save 0", []), ("set cl_group_save 1", squad)):
            game.select(*squad)
            game.keys("CTRL+1")
            game.look_at((900, 900))
            game.run(setting, "view save 1", "save groups", "load groups", "wait 200")
            self.assertEqual(game.group(1), expected)
        game.look_at((0, 0))
        game.run("view 1", "wait 100")
        self.assert_near(game.state()["camera"], (900, 900))

    def test_a_save_needs_no_other_file_and_remembers_buildings_in_the_fog(self):
        with tempfile.TemporaryDirectory() as home:
            shutil.copy(MEADOW, Path(home) / "gone.lua")
            first = self.start(map_name=f"{home}/gone.lua", home=home)
            scout = first.spawn("hfoo", 1200, -1400)
            farm = first.spawn("hhou", 1600, -1700, player=1)
            first.lua(f"RemoveUnit(U[{scout}]) Saved.word = 'kept'")
            first.run("wait 1000", 'save "two words"')
            known = first.units()
            first.close()
            (Path(home) / "gone.lua").unlink()
            second = self.start(map_name=None, home=home)
            second.run('load "two words"')
            self.assertEqual([unit["unit"] for unit in second.units()], [unit["unit"] for unit in known])
            self.assertIsNotNone(second.unit(farm))
            self.assertEqual(second.run("lua print(Saved.word)"), ["kept"])
            second.close()

    def test_a_speech_a_text_and_a_pan_go_on(self):
        game = self.start()
        game.lua('Speak("Hpal", "Warden", "Hold on", 60) DisplayTimedTextToPlayer(Player(0), 0, 0, 60, "Soon") '
                 "PanCameraToTimed(3000, 0, 4)")
        game.run("wait 500", "save one", "map sandbox", "load one", "wait 4000")
        state = game.state()
        self.assertIn("Hold on", state["speech"])
        self.assertIn("Soon", state["messages"])
        self.assert_near(state["camera"], (3000, 0))

    def test_a_refused_save_or_load_leaves_the_match_alone(self):
        game = self.start()
        unit = game.spawn("hfoo")
        game.run("save good")
        whole = (game.home / "saves/good.save").read_bytes()
        (game.home / "saves/cut.save").write_bytes(whole[:-9])
        for command, cause in (("load cut", "truncated"), ("load none", "No such file"), ("save ../out", "slash"),
                               ("load ../saves/good", "slash"), ("seek 1", "for a replay")):
            self.assertRegex("\n".join(game.attempt(command)), f"^error: .*{cause}")
        self.assertEqual((game.home / "saves/good.save").read_bytes(), whole)
        self.assertTrue(game.value(f"UnitAlive(U[{unit}])"))

    def test_quick_keys_the_menu_and_restart(self):
        game = self.start()
        game.spawn("hfoo")
        game.keys("CTRL+SHIFT+S")
        game.spawn("hfoo", 200)
        game.keys("CTRL+SHIFT+L")
        self.assertEqual(len(game.units()), 1)
        game.run("restart")
        self.assertEqual(game.units(), [])
        game.run("leave", "window load", "press open", "wait 100")
        self.assertEqual(len(game.units()), 1)

    def test_the_save_window_asks_before_it_replaces_a_file_however_that_is_named(self):
        game = self.start()
        game.run("save big", "window save", "save late")
        for name in ("big", "big.save", " big ", "late"):
            game.run("window save", f'type "{name}"', "press save")
            self.assertEqual(game.state()["window"], "overwrite", name)
            game.keys("ESCAPE", "ESCAPE")

    def test_autosaves_rotate_and_headless_play_writes_nothing_unasked(self):
        game = self.start(map_name=str(MEADOW))
        game.run("set sv_autosave 1", "wait 61000")
        self.assertEqual(list(game.home.iterdir()), [])
        game.run("set sv_headless_files 1", "wait 241000")
        self.assertEqual(sorted(file.name for file in (game.home / "saves").iterdir()),
                         [f"autosave-{number}.save" for number in (2, 3, 4)])
        game.run("load autosave-4")
        self.assertEqual(game.value("GetMatchTime()"), 300)


class Replays(PlayTest):
    def test_a_damaged_replay_plays_up_to_the_damage_and_says_so(self):
        game = self.start(map_name=None)
        game.run("set sv_headless_files 1", f"map {MEADOW}", "wait 12000", "leave")
        recorded, = (game.home / "replays").iterdir()
        self.assertEqual(game.run(f"replay {recorded.stem}"), [])
        damaged = bytearray(recorded.read_bytes())
        damaged[-20] ^= 1
        recorded.write_bytes(damaged)
        self.assertRegex(game.run(f"replay {recorded.stem}", "wait 100")[0], "damaged .* after 0:10")
        self.assertIn("damaged", game.state()["messages"][-1])
        game.run("seek 9", "wait 2000")
        self.assertEqual(game.state()["match_time"], 10000)
        self.assertIn("damaged", game.state()["messages"][-1])
