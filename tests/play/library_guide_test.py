"""The programs in the library's guide, built against the two-file library."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / "tools"


class LibraryGuide(unittest.TestCase):
    def test_each_program_prints_what_the_guide_says(self):
        with tempfile.TemporaryDirectory() as folder:
            for tool in ("amalgamate.py", "check_guide.py"):
                done = subprocess.run([sys.executable, "-B", TOOLS / tool, folder], capture_output=True, text=True)
                self.assertEqual(done.returncode, 0, done.stderr)
