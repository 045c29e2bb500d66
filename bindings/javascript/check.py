#!/usr/bin/env python3
"""usage: check.py PACKAGE [bench | -k WORD]

Installs the package into an empty project outside the checkout as its guide says, and tests it there: in Node, through
a bundler, and with real keys in a browser under Xvfb. With MUSTER_PICTURES set to a folder, the pages are saved there.
"""
import base64
import fcntl
import gzip
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parents[1] / "tests/play"), str(HERE.parents[1] / "tools")]
from display import PATIENCE_S, Display  # type: ignore[import]  # noqa: E402
from doc_code import blocks_of  # noqa: E402

SCRATCH = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
PROJECT = Path(SCRATCH.name, "game")
GUIDE = HERE.parents[1] / "docs/javascript.md"
# tools/eslint/run.sh installs them.
NODE_TYPES = HERE.parents[1] / "build/eslint/node_modules/@types"
QUIET_NPM = {"npm_config_offline": "true", "npm_config_audit": "false", "npm_config_update_notifier": "false",
             "npm_config_cache": f"{SCRATCH.name}/npm"}
CHROMIUM = ["chromium", "--no-first-run", "--disable-background-networking", "--disable-component-update",
            "--disable-sync", "--disable-quic", "--disable-gpu", "--no-proxy-server", "--password-store=basic",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--test-type", "--remote-debugging-pipe",
            "--window-position=0,0", "--window-size=900,700", *["--no-sandbox"] * (os.geteuid() == 0)]


def run(command: str) -> str:
    done = subprocess.run(command, shell=True, cwd=PROJECT, env={**os.environ, **QUIET_NPM}, encoding="utf-8",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert done.returncode == 0, f"{command}:\n{done.stdout}"
    return done.stdout


def setUpModule() -> None:
    shutil.copytree(HERE / "tests", PROJECT)
    shutil.copy(sys.argv[1], PROJECT)
    (PROJECT / "package.json").write_text('{"type": "module"}')
    run(blocks_of(GUIDE, "sh")[0])
    (PROJECT / "first.mjs").write_text(blocks_of(GUIDE, "js")[0])


class Page:
    """A real browser window on a display of its own. It is only read through the debugging pipe."""

    def __init__(self, test: unittest.TestCase, address: str) -> None:
        self.display = Display("900x700")
        test.addCleanup(self.display.close)
        home = tempfile.mkdtemp(dir=SCRATCH.name)
        (its_input, self.requests), (self.answers, its_output) = os.pipe(), os.pipe()
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 100) for end in (its_input, its_output)]
        browser = subprocess.Popen(["bash", "-c", f'exec "$@" 3<&{ends[0]} 4>&{ends[1]}', "-", *CHROMIUM,
                                    f"--user-data-dir={home}", address], pass_fds=ends, start_new_session=True,
                                   env={**self.display.env, "HOME": home}, stderr=subprocess.DEVNULL)
        for end in (*ends, its_input, its_output):
            os.close(end)
        test.addCleanup(browser.wait)
        test.addCleanup(os.killpg, browser.pid, signal.SIGKILL)
        self.unread, self.session = b"", ""
        self.display.focus("^muster-controls")
        page = next(each for each in self.ask("Target.getTargets")["targetInfos"] if each["url"] == address)
        self.session = self.ask("Target.attachToTarget", targetId=page["targetId"], flatten=True)["sessionId"]
        self.expect("document.readyState + document.title", "completemuster-controls")
        self.value("import('/demo/page.js').then(page => window.seat = page.seat)")
        self.expect("window.seat?.getStatus().connected && document.hasFocus()", True)

    def ask(self, method: str, **parameters: Any) -> Any:
        session = {"sessionId": self.session} if self.session else {}
        request = {"id": 1, "method": method, "params": parameters, **session}
        os.write(self.requests, json.dumps(request).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                assert (more := os.read(self.answers, 1 << 16)), "the browser has gone"
                self.unread += more
            answer, self.unread = self.unread.split(b"\0", 1)
            if "id" in (parsed := json.loads(answer)):
                return parsed["result"]

    def value(self, expression: str) -> Any:
        return self.ask("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def expect(self, expression: str, wanted: Any) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while (seen := self.value(expression)) != wanted:
            assert time.monotonic() < deadline, f"{expression} stayed {seen}, and never became {wanted}"
            time.sleep(0.03)

    def point(self, x: int, y: int, *then: object) -> None:
        left, top = self.value("[screenX + (outerWidth - innerWidth) / 2, screenY + outerHeight - innerHeight]")
        self.display.xdotool("mousemove", round(left + x), round(top + y), *then)

    def picture(self, name: str) -> None:
        if folder := os.environ.get("MUSTER_PICTURES"):
            Path(folder, f"{name}.png").write_bytes(base64.b64decode(self.ask("Page.captureScreenshot")["data"]))


class Package(unittest.TestCase):
    def test_it_is_small_and_stands_alone(self) -> None:
        installed = PROJECT / "node_modules/muster-controls"
        self.assertLessEqual(len(gzip.compress((installed / "index.js").read_bytes())), 60_000)
        self.assertEqual([path.name for path in installed.parent.glob("[!.]*")], [installed.name])
        self.assertLess(sum(len(path.read_text().splitlines()) for path in installed.glob("demo/*")), 100)

    def test_the_guides_program_prints_what_it_says_also_from_a_bundle(self) -> None:
        self.assertEqual(run("node first.mjs"), blocks_of(GUIDE, "text")[0])
        run("esbuild --bundle --format=esm first.mjs --outfile=../bundle.mjs")
        self.assertEqual(run("node ../bundle.mjs"), blocks_of(GUIDE, "text")[0])

    def test_the_api(self) -> None:
        run("node --test api.test.js")

    def test_the_types(self) -> None:
        run("tsc --strict --noEmit --target es2021 --module node16 types.ts")
        (PROJECT / "server.ts").write_text('export { Authority } from "muster-controls";')
        run("tsc --strict --noEmit --target es2021 --lib es2021 --module node16 server.ts")
        shutil.copytree(PROJECT / "node_modules/muster-controls/demo", PROJECT / "demo")
        run("tsc --allowJs --checkJs --noEmit --skipLibCheck --target es2022 --module node16 "
            f"--typeRoots '{NODE_TYPES}' --types node demo/*.js")

    def test_the_shared_scenarios(self) -> None:
        print(run(f"'{HERE.parent}/check_scenarios.py' node runner.js"), end="")


class Demo(unittest.TestCase):
    def setUp(self) -> None:
        on_any_port = [*blocks_of(GUIDE, "sh")[1].split(), "0"]
        server = subprocess.Popen(on_any_port, cwd=PROJECT, stdout=subprocess.PIPE, text=True)
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        assert server.stdout
        self.address = re.findall(r"http\S+", server.stdout.readline())[0]

    def play(self, page: Page, first: int, row: int) -> None:
        page.point(222, row - 30, "mousedown", 1)
        page.point(350, row + 30)
        page.expect("seat.getStatus().dragging", True)
        page.picture(f"box-{first}")
        page.display.xdotool("mouseup", 1, "key", "ctrl+1", "key", "F1")
        page.expect("[seat.group(1), seat.selection()]", [[first + 2, first + 3, first + 4], [first]])
        page.display.xdotool("key", "shift+1", "key", "F8")
        page.expect("[seat.living(1).length, seat.selection()]", [4, [first + 9]])
        # The worker is busy only while it walks, so the page itself notes each count.
        page.value("counts = [3]; seat.update = ms => { Object.getPrototypeOf(seat).update.call(seat, ms);"
                   "if (seat.getStatus().idleCount != counts.at(-1)) counts.push(seat.getStatus().idleCount); }")
        page.point(60, 250, "click", 3)
        page.expect("counts", [3, 2, 3])
        page.display.xdotool("key", "1")
        page.expect("seat.selection().length", 4)
        page.picture(f"group-{first}")
        page.point(60, 250, "click", 1)
        page.expect("[seat.selection(), seat.getStatus().pending]", [[first + 9], 0])

    def test_it_is_played_with_the_authority_in_the_page(self) -> None:
        page = Page(self, self.address)
        self.play(page, 1, 380)
        page.value("document.body.appendChild(document.createElement('input')).focus()")
        page.display.xdotool("key", "1")
        page.expect("[document.activeElement.value, seat.selection()]", ["1", [10]])

    def test_a_click_hits_however_the_page_shows_the_canvas(self) -> None:
        page = Page(self, self.address)
        for unit, (style, scale, left, top) in enumerate([
                ("width: 400px", 0.5, 0, 0),
                ("transform: scale(0.5); transform-origin: 0 0", 0.5, 0, 0),
                ("width: 400px; padding: 60px; border: 20px solid", 0.5, 80, 80),
                ("width: 400px; height: 450px; object-fit: contain", 0.5, 0, 100)], 3):
            with self.subTest(style):
                page.value(f"document.querySelector('canvas').style = '{style}'")
                page.point(round(left + (105 + 45 * unit) * scale), round(top + 380 * scale), "click", 1)
                page.expect("seat.selection()", [unit])

    def test_keys_pass_a_checkbox_and_aim_at_the_ground_of_the_moment(self) -> None:
        page = Page(self, self.address)
        page.value("""import('muster-controls').then(async ({Seat, attachInput}) => {
            const other = Object.assign(await Seat.create(), {setGround: x => window.ground = x});
            attachInput(other, document.querySelector('canvas'), {groundAt: () => ({x: camera, y: 0})});
            onerror = message => window.failure = message;
            window.camera = 1; })""")
        page.expect("window.camera", 1)
        page.point(60, 250)
        page.expect("window.ground", 1)
        # A browser that fills in a form sends such an event, which has no code.
        page.value("camera = 2; document.body.dispatchEvent(new Event('keydown', {bubbles: true}));"
                   "document.body.insertAdjacentHTML('beforeend', '<input type=checkbox style=position:fixed;top:0>');"
                   "document.querySelector('input').focus()")
        page.display.xdotool("key", "F1")
        page.expect("[seat.selection(), ground, window.failure ?? '']", [[1], 2, ""])

    def test_it_is_played_with_the_authority_in_node(self) -> None:
        self.play(Page(self, f"{self.address}?player=1"), 13, 120)


if __name__ == "__main__":
    if sys.argv[2:] == ["bench"]:
        setUpModule()
        print(run("node frame_bench.js"), end="")
    else:
        unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
