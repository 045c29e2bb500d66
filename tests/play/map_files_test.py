"""What a map maker or modder sees of their own files, in the running game."""
import re
import tempfile
from pathlib import Path

from game import PlayTest

MANUAL = Path(__file__).resolve().parents[2] / "docs/map-scripts.md"
CONFIG = 'function config() DefineMap("Mine", 16, 16) AddPlayer("person", 0, 0) end\n'


class MapFiles(PlayTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        (self.home / "maps").mkdir()

    def test_the_manuals_example_is_won_after_a_save_whatever_its_encoding(self):
        example = re.search(r"```lua\n(.*?)```", MANUAL.read_text(), re.S)[1]
        (self.home / "maps/hunt.lua").write_bytes(example.replace("\n", "\r\n").encode("utf-8-sig"))
        game = self.start(map_name="hunt", home=self.home)
        game.run("save hunt")
        (self.home / "maps/hunt.lua").unlink()
        game.run("load hunt")
        game.lua('IssuePointOrder(GetUnitsOfPlayer(Player(0))[1], "attack", 1200, 0)')
        self.assertEqual(game.wait_for(lambda: game.state()["outcome"], step_ms=2000), "victory")

    def test_the_map_list_shows_a_map_as_it_is_now(self):
        game = self.start(map_name=None, home=self.home)
        for source, row in ((CONFIG, "Mine\t1 player"), (CONFIG.replace("Mine", "Ours"), "Ours\t1 player"),
                            ("function config(", "a.lua\t")):
            (self.home / "maps/a.lua").write_text(source)
            game.run("window play")
            game.wait_for(lambda: row in [button["text"] for button in game.buttons("play")])
            game.keys("ESCAPE")

    def test_a_melee_map_too_small_for_its_players_still_runs(self):
        (self.home / "maps/tiny.lua").write_text(
            'function config() DefineMap("Tiny", 2, 3) SetMeleeRules(true) '
            'AddPlayer("person", 0, 0) AddPlayer("computer", 0, 0) end')
        game = self.start(map_name="tiny", home=self.home)
        game.run("wait 3000", f"screenshot {self.home}/tiny.png")
        self.assertEqual(len(game.units("hpea", owner=0)), 5)

    def test_a_bad_map_is_refused_and_the_match_goes_on(self):
        (self.home / "maps/typo.lua").write_text(CONFIG + "function main(\n")
        (self.home / "maps/cut.w3x").write_bytes(b"HM3W" + bytes(600))
        game = self.start(home=self.home)
        unit = game.spawn("hfoo")
        self.assertRegex(game.attempt("map typo")[0], r"^error: .*typo\.lua:3: ")
        self.assertRegex(game.attempt("map cut")[0], r"^error: .*cut\.w3x: .*truncated")
        self.assertIsNotNone(game.unit(unit))

    def test_a_fault_in_a_handler_names_its_line_once(self):
        (self.home / "maps/fault.lua").write_text(
            CONFIG + "function Tick() KillUnit(1) end function main() Every(1, Tick) end")
        game = self.start(map_name="fault", home=self.home)
        line, = game.attempt("wait 5000")
        self.assertRegex(line, r"^error: fault\.lua:2: .*KillUnit")

    def test_custom_keys_in_the_config_folder_move_and_rebind_buttons(self):
        (self.home / "customkeys.txt").write_bytes(
            b"\xef\xbb\xbf[cmdholdpos]\r\nhotkey=j\r\nButtonpos=3,2\r\n[Aoth]\r\nHotkey=Q")
        game = self.start(home=self.home)
        worker = game.spawn("hpea")
        game.select(worker)
        hold, = game.buttons("card", "hold")
        self.assertEqual(hold["rect"][:2], [max(button["rect"][i] for button in game.buttons("card")) for i in (0, 1)])
        game.keys("H")
        self.assertEqual(game.idle_count(), 1)
        game.keys("J")
        self.assertEqual(game.idle_count(), 0)
