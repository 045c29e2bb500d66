"""docs/commands.md says what the game's own tables say."""
import re
from pathlib import Path

from game import PlayTest

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/commands.md").read_text(encoding="utf-8")


def section(title):
    return PAGE.split(f"\n## {title}\n")[1].split("\n## ")[0]


def rows(title):
    return {line for line in section(title).splitlines() if line.startswith("| `")}


def row_for(help_line):
    usage, summary = (part.replace("|", "\\|") for part in re.split("  +", help_line, maxsplit=1))
    if not (setting := re.fullmatch(r"(.*) \(now (.*)\)", summary)):
        return f"| `{usage}` | {summary} |"
    _, name, values = usage.split(" ", 2)
    return f"| `{name}` | {values} | {setting[2]} | {setting[1]} |"


class CommandsPageTest(PlayTest):
    def test_it_has_every_command_and_setting_and_no_other(self):
        helped = {row_for(line) for line in self.start(map_name=None).run("help")}
        self.assertEqual(helped, rows("Commands") | rows("Settings"))

    def test_it_has_every_profile(self):
        shipped = {path.stem for path in (ROOT / "data/profiles").glob("*.cfg")}
        self.assertEqual({row.split("`")[1] for row in rows("Profiles")}, shipped)

    def test_every_key_that_it_names_can_be_bound(self):
        table = "".join(line for line in section("Strokes").splitlines() if line.startswith("|"))
        self.start(map_name=None).run(*(f"bind {name} clear" for name in re.findall("`(.+?)`", table)))
