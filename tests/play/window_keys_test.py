"""Keys in the real window that the layout, the system or a slow frame could lose."""
import signal
import subprocess

from game import PlayTest
from window_test import CTRL, ENTER, F1, KEY_GAP_MS, ONE, SHIFT, Window

ALT, CAPS_LOCK, ESCAPE, KEY_A, KEY_H, KEY_I, KEY_T, SEVEN, SPACE = 64, 66, "Escape", 38, 43, 31, 28, 16, 65


class German(Window, PlayTest):
    layout = "de"

    def test_letters_typed_at_once_after_enter_reach_the_chat(self):
        self.game.process.send_signal(signal.SIGSTOP)
        try:
            self.xdotool("key", "--delay", KEY_GAP_MS, ENTER, f"{SHIFT}+{KEY_H}", KEY_I, SPACE,
                         f"{SHIFT}+{SEVEN}", ENTER)
        finally:
            self.game.process.send_signal(signal.SIGCONT)
        self.catch_up()
        self.until(lambda: "Player: Hi /" in self.game.state()["messages"])

    def test_k11_caps_lock_remapped_to_escape_cancels(self):
        subprocess.run(["setxkbmap", "-option", "caps:escape"], env=self.env, check=True)
        self.game.select(*self.soldiers)
        self.press(KEY_A)
        self.assertEqual(self.game.state()["aim"], "attack")
        self.press(CAPS_LOCK)
        self.assertIsNone(self.game.state()["aim"])


class Modifiers(Window, PlayTest):
    layout = "us"

    def setUp(self):
        self.game.run('bind ANY+INSERT "echo caught up"')
        super().setUp()

    def aim(self):
        return self.game.state()["aim"]

    def point(self, x, y):
        return "mousemove", "--window", self.window, x, y

    def test_k10_keys_work_while_alt_is_held(self):
        self.assign(ONE, *self.soldiers)
        self.send("keydown", ALT, "key", F1)
        self.addCleanup(self.xdotool, "keyup", ALT)
        self.assertEqual(self.game.selection(), [self.hero])
        self.press(ONE, KEY_A)
        self.assertEqual((self.game.selection(), self.aim()), (self.soldiers, "attack"))
        self.press(ESCAPE)
        self.assertIsNone(self.aim())

    def test_s13_a_card_key_completes_a_held_box(self):
        self.game.look_at((0, 0))
        self.send(*self.point(100, 60), "mousedown", 1, *self.point(300, 180), "key", KEY_A, "mouseup", 1)
        self.assertEqual((sorted(self.game.selection()), self.aim()), (self.soldiers, "attack"))
        self.press(ESCAPE)

    def test_x20_an_aim_lasts_until_shift_comes_up(self):
        self.hold_the_match()
        self.game.select(self.worker)
        self.addCleanup(self.game.lua, f'IssueImmediateOrder(U[{self.worker}], "stop")')
        self.send("key", KEY_A, "keydown", SHIFT, *self.point(100, 100), "click", 1, *self.point(300, 100), "click", 1)
        self.assertEqual((self.aim(), len(self.game.state()["waypoints"])), ("attack", 2))
        self.send("keyup", SHIFT)
        self.assertIsNone(self.aim())

    def test_x17_ctrl_learns_and_quick_cast_needs_no_click(self):
        self.hold_the_match()
        self.game.select(self.hero)
        before = self.game.heroes()[0]["badge"]
        self.press(f"{CTRL}+{KEY_T}")
        self.assertEqual(self.game.heroes()[0]["badge"], before - 1)
        self.game.run("cl_quick_cast 1")
        self.addCleanup(self.game.run, "cl_quick_cast 0")
        self.press(KEY_A)
        self.assertEqual((self.aim(), self.game.value(f"IsUnitIdle(U[{self.hero}])")), (None, False))

    def test_x23_the_wheel_zooms(self):
        self.addCleanup(self.game.run, "cl_zoom 100")
        self.send("click", 5, "click", 5)
        self.assertEqual(self.game.run("cl_zoom"), ["set cl_zoom 80"])


class EveryLetter(Window):
    """Each subclass names the key that is W, and the one that is Z, on its layout."""

    def test_k11_a_button_can_be_pressed_whatever_its_letter(self):
        self.game.select(*self.soldiers)
        for letter, key in zip("WZ", self.keys):
            self.game.run(f"cardkey CmdPatrol {letter}", "wait 100")
            self.press(key)
            self.assertEqual(self.game.state()["aim"], "patrol")
            self.assertTrue(all(button["key"] for button in self.game.buttons("card")))
            self.press(ESCAPE)


class Grid(Window):
    def test_k11_the_grid_goes_by_place(self):
        self.game.select(*self.soldiers)
        self.game.run("cl_card_grid 1", "wait 100")
        self.addCleanup(self.game.run, "cl_card_grid 0")
        for key, aim in ((24, "move"), (27, "attack"), (38, "patrol"), (52, None), (53, None), (54, None)):
            self.press(key)
            self.assertEqual(self.game.state()["aim"], aim, key)
            self.press(ESCAPE)


class Neo(Grid, PlayTest):
    layout = "de(neo)"


class TurkishF(Grid, PlayTest):
    layout = "tr(f)"


class Hebrew(EveryLetter, PlayTest):
    layout, keys = "il", (25, 52)


class Russian(EveryLetter, PlayTest):
    layout, keys = "ru", (25, 52)


class Bepo(EveryLetter, PlayTest):
    layout, keys = "fr(bepo)", (35, 34)
