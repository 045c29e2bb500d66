"""The programs in the library's guide, built against the two-file library, and the generated reference."""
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

    def test_the_reference_is_what_the_headers_give(self):
        written = subprocess.run([sys.executable, "-B", TOOLS / "write_reference.py"], capture_output=True, text=True)
        self.assertTrue(written.stdout == (TOOLS.parent / "docs/library-reference.md").read_text(),
                        "run tools/write_reference.py > docs/library-reference.md" + written.stderr)
        listed = (TOOLS.parent / "lib/abi.txt").read_text().splitlines()
        names = [line.split()[1] for line in listed if line.startswith(("symbol ", "constant ", "struct "))]
        self.assertEqual([name for name in names if name not in written.stdout and "FORCE_32" not in name], [])
