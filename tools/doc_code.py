#!/usr/bin/env python3
"""usage: doc_code.py PAGE LANGUAGE. Prints the page's fenced blocks in that language, so that they can be built."""
import re
import sys
from pathlib import Path

if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    page = Path(sys.argv[1]).read_text(encoding="utf-8")
    blocks = re.findall(rf"^```{re.escape(sys.argv[2])}\n(.*?)^```$", page, re.MULTILINE | re.DOTALL)
    if not blocks:
        sys.exit(f"{sys.argv[1]}: there is no block of {sys.argv[2]}")
    sys.stdout.write("\n".join(blocks))
