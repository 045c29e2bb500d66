"""Keys, the pointer and the camera in a running match."""
import os
import tempfile
from pathlib import Path

from game import PlayTest


def card_keys(game):
    return {button["command"]: button["key"] for button in game.buttons("card")}


class KeysTest(PlayTest):
    def test_k3_a_stroke_with_other_modifiers_is_another_bind(self):
        game = self.start()
        a, b = game.squad("hfoo", 2)
        game.select(a)
        game.keys("CTRL+1")
        game.select(b)
        game.run("unbind CTRL+SHIFT+1")
        game.keys("CTRL+SHIFT+1")
        self.assertEqual((game.selection(), game.group(1)), ([b], [a]))

    def test_k4_a_modified_button_falls_back_unless_it_is_bound(self):
        game = self.start()
        a, b = game.squad("hfoo", 2)
        game.click_unit(a, "ALT+SHIFT+MOUSE1")
        game.click_unit(b, "ALT+MOUSE1")
        self.assertEqual(game.selection(), [a])

    def test_k5_scrolling_lasts_while_any_of_its_keys_is_held(self):
        game = self.start()
        game.run("bind L +cameast", "camera 0 0", "keydown RIGHT", "keydown L", "wait 200", "keyup SHIFT+L", "wait 200")
        game.run("keyup CTRL+RIGHT", "wait 500")
        self.assertEqual(game.state()["camera"], [1050, 0])

    def test_k7_chat_gates_groups_and_sends_what_was_typed(self):
        game = self.start()
        game.select(*game.squad("hfoo", 2))
        game.run("key SHIFT+ENTER", "key CTRL+1", "group assign 2", "key G", "key GRAVE", "key 1", "type {quit}")
        self.assertEqual(game.state()["window"], "chat")
        game.keys("ENTER")
        state = game.state()
        self.assertEqual((state["window"], state["groups"][1:3]), (None, [[], []]))
        self.assertEqual(state["messages"], ["Player: g`1{quit}"])

    def test_k7_a_window_of_the_clients_gates_groups(self):
        game = self.start()
        game.select(*game.squad("hfoo", 2))
        game.keys("F10")
        game.press("menu", "press options")
        game.keys("CTRL+1")
        game.run("group assign 1")
        state = game.state()
        self.assertEqual((state["window"], state["groups"][1]), ("options", []))
        game.keys("ESCAPE")
        self.assertIsNone(game.state()["window"])

    def test_k7_a_cinematic_locks_the_camera_and_escape_skips_it(self):
        game = self.start(map_name="tutorial")
        game.wait(3000)
        before = game.state()
        game.run("keydown LEFT", "wait 200", "keyup LEFT")
        self.assertEqual((before["cinematic"], before["buttons"], game.state()["camera"]), (True, [], before["camera"]))
        game.keys("ESCAPE")
        self.assertFalse(game.state()["cinematic"])


class CameraTest(PlayTest):
    def test_the_ground_follows_a_drag_with_the_middle_button(self):
        game = self.start()
        unit = game.spawn("hfoo")
        game.look_at((0, 0))
        x, y = game.unit(unit)["pixel"]
        game.run("drag 600 200 700 260 MOUSE3", "pointer 10 10", "wait 100")
        self.assert_near(game.unit(unit)["pixel"], (x + 100, y + 60), 1)

    def test_the_minimap_looks_and_takes_orders(self):
        game = self.start()
        unit = game.spawn("hfoo")
        game.select(unit)
        game.run("drag 249 632 288 593", "wait 100")
        self.assert_near(game.state()["camera"], (8192, 8192), 400)
        game.run("click 209 632 MOUSE2", "wait 2000")
        self.assertLess(game.unit(unit)["at"][0], -300)

    def test_the_edges_scroll_a_window_but_never_headless_play(self):
        headless = self.start()
        headless.run("camera 0 0", "pointer 0 0", "wait 200")
        self.assertEqual(headless.state()["camera"], [0, 0])
        env = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        game = self.start("--size", "640x480", mode="--stdin", env=env)
        game.run("camera 0 0", "pointer 639 10", "wait 100", "set cl_edge_scroll 0")
        x, y = game.state()["camera"]
        game.wait(100)
        self.assertTrue(x > 0 and y > 0)
        self.assertEqual(game.state()["camera"], [x, y])

    def test_the_camera_stays_on_the_map(self):
        game = self.start()
        game.run("camera -99999999 0", "keydown LEFT", "wait 500")
        self.assert_near(game.state()["camera"], (-16384, 0))


class FeedbackTest(PlayTest):
    def test_h4_a_dead_heros_refusal_is_told(self):
        game = self.start()
        hero = game.spawn("Hpal")
        game.lua(f"KillUnit(U[{hero}])")
        game.keys("F1")
        self.assertEqual(game.state()["refusal"], "The Warden has fallen.")

    def test_messages_name_the_live_keys_and_expire(self):
        game = self.start()
        game.lua('DisplayTextToPlayer(Player(0), 0, 0, "{cmd idleworker} and {order smart}")')
        game.run("unbind F8", 'bind ALT+I "cmd idleworker"')
        self.assertEqual(game.state()["messages"], ["[Alt+I] and [Right click]"])
        game.wait(30000)
        self.assertEqual(game.state()["messages"], [])

    def test_the_menus_lead_into_a_match_and_the_score_leads_back(self):
        game = self.start(map_name=None)
        game.press("main", "press play")
        game.press("play", "press start")
        self.assertEqual((game.state()["window"], len(game.units("htow", 0))), (None, 1))
        game.run("cmd surrender", "wait 3000")
        self.assertEqual((game.state()["window"], game.state()["outcome"]), ("score", "defeat"))
        game.press("score", "press leave")
        self.assertEqual((game.state()["window"], game.state()["units"]), ("main", []))


class CardKeysTest(PlayTest):
    def test_x15_a_letter_or_the_grid_changes_the_key_and_its_label(self):
        game = self.start()
        game.select(game.spawn("hfoo"))
        game.run("cardkey CmdAttack X", "wait 100")
        game.keys("A")
        self.assertEqual((card_keys(game)["attack"], game.state()["aim"]), ("X", None))
        game.keys("X")
        self.assertEqual(game.state()["aim"], "attack")
        game.run("key ESCAPE", "set cl_card_grid 1", "wait 100")
        self.assertEqual(card_keys(game), {"move": "Q", "stop": "W", "hold": "E", "attack": "R", "patrol": "A"})

    def test_custom_keys_come_from_the_config_folder_under_the_players_own(self):
        with tempfile.TemporaryDirectory() as home:
            Path(home, "customkeys.txt").write_text("[cmdmove]\r\nHotkey=Q\r\nButtonpos=3,2\r\n[CmdStop]\r\nHotkey=W")
            Path(home, "config.cfg").write_text("cardkey CmdMove Z")
            with self.start(home=home) as game:
                game.select(game.spawn("hfoo"))
                self.assertEqual((card_keys(game)["move"], card_keys(game)["stop"]), ("Z", "W"))
                self.assertEqual(game.commands("card")[-1], "move")


class PictureTest(PlayTest):
    def test_each_overlay_changes_the_frame(self):
        game = self.start("--size", "640x480")
        game.select(game.spawn("hpea"))
        game.run("cmd pause", "wait 200")
        frames = set()
        steps = ("wait 0", "click 510 385", "key ESCAPE; key B; key F; pointer 300 100",
                 "key ESCAPE; +pickcard", "-pickcard; +pickgroup",
                 "-pickgroup; +pickhero", "-pickhero; key ENTER; type hello", "key ENTER", "key GRAVE; help")
        for step in steps:
            game.run(step, "wait 200", f"screenshot {game.home}/frame.png")
            frames.add((game.home / "frame.png").read_bytes())
        self.assertEqual(len(frames), len(steps))


class SaveWindowTest(PlayTest):
    def test_a_game_is_named_saved_replaced_only_on_request_and_loaded(self):
        game = self.start()
        guard = game.spawn("hfoo")
        game.run("window save", "key M", "key Y", "key ENTER")
        self.assertEqual((game.state()["window"], game.state()["messages"]), (None, ["The game is saved."]))
        game.spawn("hrif")
        game.run("window save", "press file 0", "key ENTER")
        self.assertEqual(game.state()["window"], "overwrite")
        game.run("key ESCAPE", "key ESCAPE", "window load")
        self.assertRegex(game.buttons("load", "press file")[0]["text"], "^my\t")
        game.keys("ENTER")
        self.assertEqual([unit["unit"] for unit in game.units()], [guard])
