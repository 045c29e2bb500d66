"""The terminal host in examples/, played through its standard input."""
import os
import subprocess
import unittest
from pathlib import Path


def play(*lines):
    program = Path(os.environ["MUSTER"]).with_name("example_terminal")
    done = subprocess.run([program], input="\n".join(lines), capture_output=True, text=True, timeout=60, check=True)
    return done.stdout.splitlines()


class TerminalExample(unittest.TestCase):
    def test_it_shows_the_shortcuts_with_their_keys(self):
        self.assertEqual(play()[-2:], ["[F1: Warden] [F2: Thane] [F8: Settler x3] ", "selected:"])

    def test_a_group_is_assigned_and_recalled(self):
        screen = play("select 7 6", "ctrl+1", "F2", "1")
        self.assertIn("selected: Thane#2", screen)
        self.assertIn("[1: group x2]", screen[-2])
        self.assertEqual(screen[-1], "selected: Guard#7 Guard#6")

    def test_a_worker_that_is_put_to_work_is_no_longer_idle(self):
        screen = play("F8", "W", "F8")
        self.assertEqual(screen[-3], "camera: 400")
        self.assertIn("[F8: Settler x2]", screen[-2])

    def test_mistakes_are_named(self):
        screen = "\n".join(play("dance", "bind CTLR+1 x", "select 99"))
        self.assertIn('unknown command "dance"', screen)
        self.assertIn('did you mean "CTRL+1"', screen)

    def test_it_stays_under_100_lines(self):
        source = Path(__file__).parents[2] / "examples" / "terminal.c"
        self.assertLess(len(source.read_text().splitlines()), 100)
