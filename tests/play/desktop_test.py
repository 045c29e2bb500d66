"""The real window among its surroundings: the screen's size, the clipboard, other layouts, and a stalled machine."""
import signal
import subprocess
import tempfile

from display import Display
from game import Game, PlayTest
from window_test import CTRL, ENTER, GRAVE, INSERT, NO_DOUBLE_TAP_S, SHIFT, Window

KEY_V, KEY_U, KEY_X = 55, 30, 53


class Pasting(Window):
    def test_ctrl_v_pastes_and_ctrl_u_erases(self):
        command = ["xclip", "-quiet", "-selection", "clipboard"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, env=self.env) as owner:
            try:
                owner.stdin.write("echo привет".encode())
                owner.stdin.close()
                owner.stderr.readline()
                self.xdotool("key", GRAVE)
                self.until(lambda: self.game.state()["window"] == "console")
                printed = self.press(KEY_X, f"{CTRL}+{KEY_U}", f"{CTRL}+{KEY_V}", ENTER, f"{SHIFT}+{INSERT}", ENTER,
                                     GRAVE)
            finally:
                owner.terminate()
        self.assertEqual(printed.count("привет"), 2, printed)


class Russian(Pasting, PlayTest):
    layout = "ru"


class Greek(Pasting, PlayTest):
    layout = "gr"


class Clicks(Window, PlayTest):
    layout = "us"

    def click_twice_in_a_stall(self, gap_s):
        self.game.look_at((0, 0))
        self.send("mousemove", "--window", self.window, *self.game.unit(self.soldiers[0])["pixel"], "key", SHIFT)
        self.game.process.send_signal(signal.SIGSTOP)
        try:
            self.xdotool("sleep", NO_DOUBLE_TAP_S, "click", "--delay", 0, 1, "sleep", gap_s, "click", "--delay", 0, 1)
        finally:
            self.game.process.send_signal(signal.SIGCONT)
        self.catch_up()
        return sorted(self.game.selection())

    def test_g5_slow_clicks_are_no_double_click_even_if_read_together(self):
        self.assertEqual(self.click_twice_in_a_stall(NO_DOUBLE_TAP_S), self.soldiers[:1])

    def test_g5_quick_clicks_are_a_double_click_however_late_they_are_read(self):
        self.until_quick_enough(lambda: self.click_twice_in_a_stall(0.02) == self.soldiers)


class Screens(PlayTest):
    def test_the_default_window_fits_the_screen(self):
        for screen, expected in (("640x480", "640x480"), ("1024x768", "1024x720"), ("1920x1080", "1280x720")):
            display = Display(screen)
            self.addCleanup(display.close)
            with Game(map_name=None, mode="--stdin", env=display.env):
                geometry = display.xdotool("getwindowgeometry", display.focus("^Muster$"))
            self.assertIn(f"Geometry: {expected}\n", geometry)

    def test_a_display_that_goes_loses_neither_the_match_nor_the_settings(self):
        display, home = Display(), tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.addCleanup(display.close)
        # With no display, the window and its fonts cannot be closed.
        env = {**display.env, "ASAN_OPTIONS": "detect_leaks=0"}
        host = self.start("--size", "400x300", map_name=None, home=home.name, mode="--stdin", env=env)
        host.run("host skirmish 0", "press start")
        host.wait_for(host.idle_count, step_ms=50)
        host.run("set s_volume 11")
        host.expected_status = 1
        display.close()
        host.process.wait()
        later = self.start(map_name=None, home=home.name)
        later.run("load autosave-1")
        self.assertEqual(later.idle_count(), 5)
        self.assertIn("set s_volume 11", (host.home / "config.cfg").read_text())
