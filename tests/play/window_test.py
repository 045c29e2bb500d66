"""Opens the real window under Xvfb and works it with xdotool, on the US and French layouts.

Keys are sent as X keycodes, which name positions. A key that is bound to `echo` follows each piece of input, and the
test goes on once the game has printed it, so a slow machine changes nothing.
"""
import math
import os
import signal
import subprocess
import tempfile
import time
import unittest

from display import PATIENCE_S, Display
from game import MUSTER, Game, PlayTest

CTRL, SHIFT, ONE, TWO, GRAVE, ENTER, RIGHT, F1, F8, INSERT = 37, 50, 10, 11, 49, 36, 114, 67, 74, 118
LEFT_OF_S = 38
FAR_AWAY = (3000, 3000)
NO_DOUBLE_TAP_S = 0.7
# A press within 2 ms of the same key's release is how X11 says auto-repeat.
KEY_GAP_MS = 20


class Window:
    """A game in a window, on the layout that a subclass names."""

    repeat_after_ms = PATIENCE_S * 1000

    @classmethod
    def setUpClass(cls):
        display = Display(repeat_after_ms=cls.repeat_after_ms)
        cls.addClassCleanup(display.close)
        cls.xdotool, cls.env = display.xdotool, display.env
        # The first key from xdotool brings its own keyboard, with the US layout, so the layout is set after it.
        cls.xdotool("key", SHIFT)
        subprocess.run(["setxkbmap", cls.layout], env=display.env, check=True)
        cls.game = Game("--size", "400x300", mode="--stdin", env=display.env)
        cls.addClassCleanup(cls.game.close)
        cls.game.run('bind INSERT "echo caught up"')
        cls.window = display.focus("^Muster$")
        cls.soldiers = cls.game.squad("hfoo", 3, -128, 0)
        cls.hero = cls.game.spawn("Hpal", -2000, 0)
        cls.worker = cls.game.spawn("hpea", 2000, -1000)

    def setUp(self):
        self.send("mousemove", "--window", self.window, 200, 40)
        self.game.select()
        self.game.look_at(FAR_AWAY)

    def send(self, *words):
        """Returns what the game printed meanwhile."""
        self.xdotool(*words)
        return self.catch_up()

    def catch_up(self):
        printed = []
        self.xdotool("key", INSERT)
        self.until(lambda: printed.extend(self.game.run()) or "caught up" in printed)
        self.game.wait(100)
        return printed

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it never came about")
            time.sleep(0.02)

    def until_quick_enough(self, attempt):
        """Repeats an attempt at a double tap, whose two presses a busy machine may send too far apart."""
        self.until(lambda: time.sleep(NO_DOUBLE_TAP_S) or attempt())

    def hold_the_match(self):
        """Orders are still taken, and no unit gets through one while the test looks at it."""
        self.game.run("cmd pause", "wait 100")
        self.addCleanup(self.game.run, "cmd pause", "wait 100")

    def press(self, *keys):
        return self.send("key", "--delay", KEY_GAP_MS, *keys)

    def camera(self):
        return self.game.state()["camera"]

    def assign(self, key, *units):
        self.game.select(*units)
        self.press(f"{CTRL}+{key}")


class Layout(Window):
    """The tests, which each subclass runs on its own layout."""

    def test_k8_the_digit_row_assigns_adds_and_recalls(self):
        first, second, third = self.soldiers
        self.assign(ONE, first, second)
        self.game.select(third)
        self.press(f"{SHIFT}+{ONE}")
        self.assertEqual(self.game.group(1), self.soldiers)
        self.press(ONE)
        self.assertEqual(self.game.selection(), self.soldiers)
        self.assert_near(self.camera(), FAR_AWAY)

    def test_g5_a_double_tap_centres(self):
        self.assign(TWO, self.hero)
        self.until_quick_enough(lambda: self.press(TWO, TWO) and math.dist(self.camera(), (-2000, 0)) < 16)

    def test_g5_slow_presses_are_no_double_tap_even_if_read_together(self):
        self.assign(TWO, self.hero)
        self.game.select()
        self.game.process.send_signal(signal.SIGSTOP)
        try:
            self.xdotool("key", TWO, "sleep", NO_DOUBLE_TAP_S, "key", TWO)
        finally:
            self.game.process.send_signal(signal.SIGCONT)
        self.catch_up()
        self.assertEqual(self.game.selection(), [self.hero])
        self.assert_near(self.camera(), FAR_AWAY)

    def test_k5_an_arrow_scrolls_until_the_focus_is_lost(self):
        self.xdotool("keydown", RIGHT)
        self.addCleanup(self.xdotool, "keyup", RIGHT, "windowfocus", "--sync", self.window)
        self.until(lambda: self.camera()[0] > FAR_AWAY[0] + 100)
        self.xdotool("windowunmap", "--sync", self.window)
        self.addCleanup(self.xdotool, "windowmap", "--sync", self.window)

        def rests():
            self.game.run("camera 0 0", "wait 200")
            return self.camera() == [0, 0]

        self.until(rests)

    def test_h3_f1_and_the_hero_button_select_the_hero(self):
        self.press(F1)
        self.assertEqual(self.game.selection(), [self.hero])
        self.game.select()
        x, y, width, height = self.game.heroes()[0]["rect"]
        self.send("mousemove", "--window", self.window, x + width // 2, y + height // 2, "click", 1)
        self.assertEqual(self.game.selection(), [self.hero])
        self.assert_near(self.camera(), FAR_AWAY)

    def test_i4_f8_finds_the_idle_worker(self):
        self.press(F8)
        self.assertEqual(self.game.selection(), [self.worker])
        self.assert_near(self.camera(), (2000, -1000))

    def test_s9_a_drag_boxes(self):
        self.game.look_at((0, 0))
        (left, top), (right, bottom) = (self.game.unit(unit)["pixel"] for unit in self.soldiers[:2])
        self.send("mousemove", "--window", self.window, left - 20, top - 20, "mousedown", 1,
                  "mousemove", "--window", self.window, right + 5, bottom + 20, "mouseup", 1)
        self.assertEqual(sorted(self.game.selection()), self.soldiers[:2])

    def test_k8_the_console_types_the_layouts_letters_and_not_its_own_key(self):
        self.xdotool("key", GRAVE)
        self.until(lambda: self.game.state()["window"] == "console")
        self.game.wait(200)
        e, c, h, o, space = 26, 54, 43, 32, 65
        self.assertIn(self.typed, self.press(e, c, h, o, space, LEFT_OF_S, TWO, ENTER, GRAVE))

    def test_the_hud_follows_the_windows_size(self):
        width = self.game.heroes()[0]["rect"][2]
        self.xdotool("windowsize", "--sync", self.window, 640, 480)
        self.until(lambda: self.game.heroes()[0]["rect"][2] > width)
        self.xdotool("windowsize", "--sync", self.window, 400, 300)
        self.until(lambda: self.game.heroes()[0]["rect"][2] == width)


class American(Layout, PlayTest):
    layout, typed = "us", "a2"


class French(Layout, PlayTest):
    layout, typed = "fr", "qé"


class Repeating(Window, PlayTest):
    layout, repeat_after_ms = "us", 200

    def test_k6_a_held_key_is_one_press(self):
        self.assign(TWO, self.hero)
        self.game.select()
        self.send("keydown", TWO, "sleep", 0.8, "keyup", TWO)
        self.assertEqual(self.game.selection(), [self.hero])
        self.assert_near(self.camera(), FAR_AWAY)


class NoDisplay(unittest.TestCase):
    def test_the_game_says_so_and_does_not_start(self):
        env = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        with tempfile.TemporaryDirectory() as home:
            ended = subprocess.run([MUSTER, "--stdin", "--config-dir", home], env={**env, "SDL_VIDEODRIVER": "x11"},
                                   input="", capture_output=True, encoding="utf-8", timeout=PATIENCE_S)
        self.assertEqual(ended.returncode, 2)
        self.assertIn("--headless", ended.stderr)
