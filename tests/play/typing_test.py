"""Keys in the real window that the layout, the system or a slow frame could lose."""
import signal
import subprocess

from game import PlayTest
from window_test import ENTER, KEY_GAP_MS, SHIFT, Window

CAPS_LOCK, KEY_A, KEY_H, KEY_I, SEVEN, SPACE = 66, 38, 43, 31, 16, 65


class German(Window, PlayTest):
    layout = "de"

    def test_letters_typed_at_once_after_enter_reach_the_chat(self):
        self.game.process.send_signal(signal.SIGSTOP)
        try:
            self.xdotool("key", "--delay", KEY_GAP_MS, ENTER, f"{SHIFT}+{KEY_H}", KEY_I, SPACE, f"{SHIFT}+{SEVEN}", ENTER)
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
