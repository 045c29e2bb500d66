#!/usr/bin/env python3
"""usage: doc_code.py PAGE LANGUAGE. Prints the page's fenced blocks in that language, so that they can be built."""
import re
import sys
from pathlib import Path


def blocks_of(page: Path, language: str) -> list[str]:
    text = page.read_text(encoding="utf-8")
    blocks = re.findall(rf"^```{re.escape(language)}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
    if not blocks:
        sys.exit(f"{page}: there is no block of {language}")
    return blocks


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.stdout.write("\n".join(blocks_of(Path(sys.argv[1]), sys.argv[2])))
