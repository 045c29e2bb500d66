"""Works the Allegro example's real window with xdotool. It prints its selection whenever that changes."""
import queue
import subprocess
import threading
import unittest
from pathlib import Path

from display import Display
from game import MUSTER

PATIENCE_S = 60


class AllegroExample(unittest.TestCase):
    def setUp(self):
        self.display = Display()
        self.addCleanup(self.display.close)
        # Mesa and Allegro leave memory behind, which is not the example's doing.
        env = {**self.display.env, "ASAN_OPTIONS": "detect_leaks=0"}
        game = subprocess.Popen([Path(MUSTER).with_name("example_allegro")], stdout=subprocess.PIPE, env=env, text=True)
        self.addCleanup(game.communicate)
        self.addCleanup(game.terminate)
        self.lines = queue.Queue()
        threading.Thread(target=lambda: [self.lines.put(line) for line in game.stdout], daemon=True).start()
        self.expect([])
        self.window = self.display.focus("^Rockpool$")

    def expect(self, names):
        self.assertEqual(self.lines.get(timeout=PATIENCE_S).split(), " ".join(["selected:", *names]).split())

    def test_a_drag_a_group_a_hero_key_and_the_idle_key(self):
        xdotool = self.display.xdotool
        xdotool("mousemove", "--window", self.window, 280, 230, "mousedown", 1,
                "mousemove", "--window", self.window, 380, 320, "mouseup", 1)
        self.expect(["Fiddler"] * 4)
        xdotool("key", "ctrl+1", "F1")
        self.expect(["King crab"])
        xdotool("key", "F8")
        self.expect(["Hermit"])
        xdotool("key", "1")
        self.expect(["Fiddler"] * 4)
