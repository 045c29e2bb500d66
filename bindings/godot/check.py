#!/usr/bin/env python3
"""usage: check.py GODOT PACKAGE [bench | -k WORD]

Unpacks the package into an empty project outside the checkout, and tests it there: without a display, and with real
keys under Xvfb. With MUSTER_PICTURES set to a folder, ImageMagick saves the windows there.
"""
import functools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from pathlib import Path
from typing import Any, Callable
from xml.etree import ElementTree

from help_pages import help_pages

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1] / "tests/play"))
from display import PATIENCE_S, Display  # type: ignore[import]  # noqa: E402

BUILT = HERE.parents[1] / "build/godot-addon"
GODOT, PACKAGE = sys.argv[1:3]
SCRATCH = tempfile.TemporaryDirectory()
PROJECT = Path(SCRATCH.name, "game")
HOMES = {f"XDG_{kind}_HOME": f"{SCRATCH.name}/home" for kind in ("DATA", "CONFIG", "CACHE")}
SCENE = '''[gd_scene format=3]
[ext_resource type="Script" path="res://first.gd" id="1"]
[node name="First" type="Node2D"]
script = ExtResource("1")
'''
State = dict[str, Any]


def headless(*words: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([GODOT, "--headless", "--path", str(PROJECT), *words], env={**os.environ, **HOMES},
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", timeout=10 * PATIENCE_S)


def setUpModule() -> None:
    """Follows the guide that the package itself holds."""
    zipfile.ZipFile(PACKAGE).extractall(PROJECT)
    guide = (PROJECT / "addons/muster/README.md").read_text()
    (PROJECT / "first.gd").write_text(re.findall(r"```gdscript\n(.*?)```", guide, re.S)[0])
    (PROJECT / "first.tscn").write_text(SCENE)
    (PROJECT / "project.godot").write_text('config_version=5\n[application]\nconfig/name="Check"\n')
    for script in (HERE / "tests").glob("*.gd"):
        (PROJECT / script.name).write_text(script.read_text())
    # Without a window, Godot 4.5 and later crash on quitting the run in which they first find any extension.
    (PROJECT / ".godot").mkdir()
    (PROJECT / ".godot/extension_list.cfg").write_text("res://addons/muster/muster.gdextension\n")
    opened = headless("--import")
    assert opened.returncode == 0 and "SCRIPT ERROR" not in opened.stdout, opened.stdout


def pages_from(*words: str) -> dict[str, ElementTree.Element]:
    """What the engine would show in its help, by class."""
    folder = tempfile.mkdtemp(dir=SCRATCH.name)
    headless("--doctool", folder, *words)
    pages = [ElementTree.parse(path).getroot() for path in Path(folder).rglob("Muster*.xml")]
    return {page.attrib["name"]: page for page in pages}


@functools.cache
def registered_classes() -> dict[str, ElementTree.Element]:
    return pages_from("--gdextension-docs")


def members_of(page: ElementTree.Element) -> dict[tuple[str, str], str]:
    """The description of each public one, by its kind and name."""
    return {(kind, each.attrib["name"]): "".join(each.itertext()).strip()
            for kind in ("method", "member", "signal", "constant") for each in page.iter(kind)
            if not each.attrib["name"].startswith("_")}


class Window:
    """A scene in a real window, on a display of its own. watcher.gd prints what it shows."""

    def __init__(self, test: unittest.TestCase, scene: str, *words: str) -> None:
        self.display = Display("800x600")
        test.addCleanup(self.display.close)
        self.log = Path(SCRATCH.name, f"{self.display.env['DISPLAY']}.log")
        command = [GODOT, "--path", str(PROJECT), "--rendering-driver", "opengl3", "--audio-driver", "Dummy",
                   "--resolution", "800x600", "--position", "0,0", "--max-fps", "20", "--script", "watcher.gd",
                   "--", *words]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(command, env={**self.display.env, **HOMES, "MUSTER_SCENE": scene},
                                            stdout=log, stderr=subprocess.STDOUT)
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)
        self.wait_for(lambda state: state["connected"])
        self.display.focus("Check")

    def wait_for(self, condition: Callable[[State], Any]) -> State:
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline and self.process.poll() is None:
            printed = self.log.read_text()
            assert "SCRIPT ERROR" not in printed, printed
            states = re.findall(r"^(\{.*)\n", printed, re.M)
            if states and condition(state := dict(json.loads(states[-1]))):
                return state
            time.sleep(0.05)
        raise AssertionError(f"it never came to that:\n{self.log.read_text()[-2000:]}")

    def expect(self, selection: list[int]) -> State:
        return self.wait_for(lambda state: sorted(state["selection"]) == selection)

    def box(self, first: int, last: int) -> None:
        pixels = self.wait_for(bool)["pixels"]
        (left, top), (right, bottom) = pixels[first], pixels[last]
        self.display.xdotool("mousemove", left - 8, top - 40, "mousedown", 1, "mousemove", right + 8, bottom + 40)
        self.wait_for(lambda state: state["dragging"])
        self.picture("box")
        self.display.xdotool("mouseup", 1)

    def picture(self, name: str) -> None:
        if folder := os.environ.get("MUSTER_PICTURES"):
            path = f"{folder}/{time.time():.1f}-{name}.png"
            subprocess.run(["import", "-window", "root", path], env=self.display.env)


class Package(unittest.TestCase):
    def test_it_has_a_library_for_each_system_and_a_short_demo(self) -> None:
        addon = PROJECT / "addons/muster"
        libraries = re.findall(r'"(bin/.*)"', (addon / "muster.gdextension").read_text())
        self.assertEqual([b"muster_godot_init" in (addon / path).read_bytes() for path in libraries], [True, True])
        self.assertLess(sum(len(script.read_text().splitlines()) for script in addon.glob("demo/*.gd")), 60)

    def test_its_c_passes_the_linter(self) -> None:
        subprocess.run(["clang-tidy", "--quiet", "--header-filter=/extension/", *HERE.glob("extension/*.c"), "--",
                        "-std=c11", "-isystem", BUILT], check=True)
        subprocess.run(["clang-tidy", "--quiet", HERE / "tests/windows_host.c", "--", "-std=c11", "-isystem", BUILT,
                        "--target=x86_64-w64-mingw32", "-isystem", "/usr/x86_64-w64-mingw32/include"], check=True)

    def test_its_scripts_and_the_guides_have_no_warning(self) -> None:
        (PROJECT / "untyped.gd").write_text("var count = 1\n")
        scripts = ["first.gd", *(str(path.relative_to(PROJECT)) for path in PROJECT.glob("addons/**/*.gd"))]
        printed = headless("--script", "lint.gd", "--", *scripts, "untyped.gd").stdout
        self.assertEqual(re.findall(r"^(?:clean|faulty) .*", printed, re.M),
                         [*(f"clean {script}" for script in scripts), "faulty untyped.gd"], printed)

    def test_the_help_describes_each_member_and_its_links_lead_somewhere(self) -> None:
        pages = {page.attrib["name"]: page for page in map(ElementTree.fromstring, help_pages())}
        self.assertEqual({name: members_of(page).keys() for name, page in pages.items()},
                         {name: members_of(page).keys() for name, page in registered_classes().items()})
        pages |= pages_from("--gdscript-docs", "res://addons/muster")
        self.assertIn("MusterUnit", pages)
        for name, page in pages.items():
            self.assertTrue(page.findtext("brief_description", "").strip(), name)
            self.assertEqual([key for key, text in members_of(page).items() if not text and key[0] != "constant"], [],
                             name)
            for kind, owner, member in re.findall(r"\[(method|member|signal|constant) (?:(Muster\w*)\.)?(\w+)\]",
                                                  "".join(page.itertext())):
                self.assertIn((kind, member), members_of(pages[owner or name]), name)

    def test_the_windows_library_registers_the_same_and_answers_under_wine(self) -> None:
        library, host = next(PROJECT.glob("addons/muster/bin/*.dll")), Path(SCRATCH.name, "host.exe")
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", library], text=True)
        self.assertEqual(re.findall(r"DLL Name: (.*)", headers), ["KERNEL32.dll", "msvcrt.dll"])
        subprocess.run(["x86_64-w64-mingw32-gcc", "-std=c11", *os.environ.get("CFLAGS", "").split(), "-isystem", BUILT,
                        HERE / "tests/windows_host.c", "-o", host], check=True)
        printed = subprocess.check_output([HERE.parents[1] / "tests/windows/with_wine.sh", "wine", host, library],
                                          text=True)
        classes = registered_classes()
        self.assertCountEqual(re.findall(r"^class (\w+) (\w+)", printed, re.M),
                              [(name, page.get("inherits")) for name, page in classes.items()])
        self.assertCountEqual(re.findall(r"^method (\w+) ([a-z]\w*)", printed, re.M),
                              [(name, member) for name, page in classes.items()
                               for kind, member in members_of(page) if kind == "method"])
        self.assertRegex(printed, r"(help whole\n){3}call connect_player\(3\) = 0\n"
                                  r"error MusterAuthority.connect_player: an argument is out of range.*\n"
                                  r"call connect_player\(99\) = 1\n(gone \w+\n){3}$")

    def test_the_nodes(self) -> None:
        ran = headless("--fixed-fps", "60", "--script", "nodes_test.gd")
        wanted = re.findall(r"^func (test_\w+)", (PROJECT / "nodes_test.gd").read_text(), re.M)
        self.assertEqual((ran.returncode, re.findall(r"^ok (\w+)", ran.stdout, re.M)), (0, wanted), ran.stdout)
        self.assertNotIn("leaked", ran.stdout)

    def test_the_shared_scenarios(self) -> None:
        runner = [GODOT, "--headless", "--no-header", "--path", str(PROJECT), "--script", "scenario_runner.gd", "--"]
        subprocess.run([str(HERE.parent / "check_scenarios.py"), *runner], env={**os.environ, **HOMES}, check=True,
                       timeout=10 * PATIENCE_S)

    def test_the_guides_first_scene_is_played_as_it_says(self) -> None:
        window = Window(self, "res://first.tscn")
        window.box(1, 2)
        window.expect([1, 2])
        window.display.xdotool("mousemove", 400, 450, "click", 3, "key", "ctrl+1", "key", "grave")
        self.assertCountEqual(window.expect([0])["pixels"][1:3], [[400, 450], [460, 450]])
        window.display.xdotool("key", "1")
        window.expect([1, 2])
        window.picture("guide")

    def test_the_demo_is_played_by_two_peers(self) -> None:
        demo = "res://addons/muster/demo/demo.tscn"
        host = Window(self, demo, "host", "0")
        guest = Window(self, demo, "join", str(host.wait_for(bool)["port"]))
        guest.box(11, 13)
        guest.expect([11, 12, 13])
        guest.display.xdotool("key", "ctrl+2", "mousemove", 400, 300, "click", 3, "key", "F2")
        guest.expect([10])
        for window in (host, guest):
            window.wait_for(lambda state: [400, 300] in state["pixels"][11:14])
        host.display.xdotool("key", "F8")
        host.expect([6])
        guest.display.xdotool("key", "2")
        guest.expect([11, 12, 13])
        for window in (host, guest):
            window.picture("peer")


if __name__ == "__main__":
    if sys.argv[3:] == ["bench"]:
        setUpModule()
        print(headless("--script", "frame_bench.gd").stdout.splitlines()[-1])
    else:
        unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
