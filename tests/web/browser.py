"""The site in a real browser window under Xvfb, as a `Game` of tests/play whose input and output go through the page.

MUSTER_SITE names the site, and MUSTER_BROWSER=firefox-esr tries that in place of Chromium.
"""
import http.server
import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/play"))
from devtools import DevTools  # noqa: E402
from display import PATIENCE_S, Display, until  # noqa: E402
from game import Game  # noqa: E402

SITE = Path(os.environ.get("MUSTER_SITE", ROOT / "build/web/site"))
BROWSER = os.environ.get("MUSTER_BROWSER", "chromium")
FOLDER = "/any/folder/"
BRIDGE_REST_S = 0.01


class Page(http.server.ThreadingHTTPServer):
    """A plain file server that adds bridge.js to the page. It stands in for a process's `stdin` and `stdout`."""

    def __init__(self, options, prelude):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script = prelude + (ROOT / "tests/web/bridge.js").read_text().replace("OPTIONS", json.dumps(options))
        self.stdin = self.stdout = self
        self.lock = threading.Lock()
        self.input, self.expressions, self.ended = "", [], False
        self.lines, self.values = queue.Queue(), queue.Queue()
        self.current, self.gone, self.leaving = None, set(), False
        self.started, self.status, self.fault = False, None, None
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request, client_address):
        """A page that is left breaks off its requests."""

    def write(self, text):
        with self.lock:
            self.input += text

    def flush(self):
        pass

    def readline(self):
        return self.lines.get(timeout=4 * PATIENCE_S)

    def end_page_with(self, expression):
        """The page's last order. Nothing that it reports afterwards counts."""
        with self.lock:
            self.expressions.append(expression)
            self.leaving, self.started = True, False

    def exchange(self, report):
        time.sleep(BRIDGE_REST_S)
        with self.lock:
            if report["page"] in self.gone:
                return {"input": "", "expressions": [], "ended": False}
            self.current, self.started = report["page"], report["started"] and not self.leaving
            if self.leaving:
                self.gone.add(self.current)
                self.leaving = False
            self.status, self.fault = report.get("status", self.status), report.get("fault", self.fault)
            for line in report["lines"]:
                self.lines.put(line + "\n")
            if "status" in report or "fault" in report:
                print(self.fault or "", end="", file=sys.stderr)
                self.lines.put("")
            for value in report["values"]:
                self.values.put(value)
            orders = {"input": self.input, "expressions": self.expressions, "ended": self.ended}
            self.input, self.expressions = "", []
        return orders


class Handler(http.server.SimpleHTTPRequestHandler):
    def __init__(self, *arguments):
        super().__init__(*arguments, directory=str(SITE))

    def log_message(self, *_):
        pass

    def answer(self, kind, text):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self):
        if self.path == FOLDER:
            page = (SITE / "index.html").read_text()
            self.answer("text/html", page.replace("<script", f"<script>{{{self.server.script}}}</script><script", 1))
        elif self.path.startswith(FOLDER):
            self.path = self.path.removeprefix(FOLDER[:-1])
            super().do_GET()
        else:
            self.send_error(404)

    def do_POST(self):
        if self.path != FOLDER + "bridge":
            return self.send_error(404)
        report = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.answer("application/json", json.dumps(self.server.exchange(report)))


def browser_command(home, port, url, density, may_store):
    """Neither browser can reach anything but loopback."""
    if BROWSER == "chromium":
        (home / "Default").mkdir()
        (home / "Default/Preferences").write_text(json.dumps({
            "download": {"default_directory": str(home / "got")},
            "profile": {"default_content_setting_values": {"cookies": 1 if may_store else 2}}}))
        return [BROWSER, f"--user-data-dir={home}", "--no-first-run", "--disable-background-networking",
                "--disable-gpu",
                "--disable-component-update", "--disable-sync", "--disable-quic", "--no-proxy-server", "--test-type",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--password-store=basic",
                "--window-position=0,0", f"--window-size={1000 // density},{740 // density}",
                f"--force-device-scale-factor={density}", *(["--no-sandbox"] if os.geteuid() == 0 else []), url]
    settings = {"network.proxy.type": 1, "network.proxy.http": "127.0.0.1", "network.proxy.http_port": port,
                "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port, "network.dns.disabled": True,
                "browser.aboutwelcome.enabled": False, "termsofuse.bypassNotification": True,
                "datareporting.policy.dataSubmissionEnabled": False, "browser.shell.checkDefaultBrowser": False,
                "layout.css.devPixelsPerPx": str(density), "browser.download.folderList": 2,
                "browser.download.dir": str(home / "got"), "browser.download.alwaysOpenPanel": False,
                **({} if may_store else {"network.cookie.cookieBehavior": 2})}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items())
    (home / "user.js").write_text("".join(lines))
    return [BROWSER, "--no-remote", "--profile", str(home), "--width", "1000", "--height", "740", url]


class WebGame(Game):
    """`prelude` is JavaScript that runs before the page's own. `mode=None` is the game as a player gets it."""

    def __init__(self, *options, map_name="sandbox", mode="--stdin", fragment="", display=None, prelude="", density=1,
                 may_store=True):
        self.own_home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = Path(self.own_home.name)
        self.own_display = None if display else Display()
        self.display = display or self.own_display
        self.xdotool = self.display.xdotool
        self.expected_status = 0
        self.process = Page([*([mode] if mode else []), *(["--map", map_name] if map_name else []), *options], prelude)
        port = self.process.server_address[1]
        self.origin = f"http://127.0.0.1:{port}"
        command = browser_command(self.home, port, self.origin + FOLDER + fragment, density, may_store)
        self.tools = tools = DevTools() if BROWSER == "chromium" else None
        self.browser = subprocess.Popen([*(tools.launcher() if tools else []), *command], start_new_session=True,
                                        pass_fds=tools.browsers_ends if tools else [], stdout=subprocess.DEVNULL,
                                        env={**self.display.env, "HOME": str(self.home)}, stderr=subprocess.DEVNULL)
        try:
            if tools:
                tools.listen()
            self.wait_for_start()
            if tools:
                tools.attach(self.origin)
            self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Muster").split()[0]
            self.xdotool("windowfocus", "--sync", self.window)
            if mode != "--headless":
                until(lambda: self.evaluate("document.hasFocus() && document.querySelector('#cover').hidden"))
        except BaseException:
            self.kill()
            raise

    def wait_for_start(self):
        until(lambda: self.process.started or self.process.fault)
        assert not self.process.fault, self.process.fault

    def kill(self):
        if self.browser.returncode is not None:
            return
        os.killpg(self.browser.pid, signal.SIGKILL)
        self.browser.wait()
        if self.tools:
            self.tools.close()
        self.process.shutdown()
        self.process.server_close()
        if self.own_display:
            self.own_display.close()
        self.own_home.cleanup()

    def close(self):
        """Fails if the page has thrown anything."""
        self.kill()
        assert not self.process.fault, self.process.fault

    def evaluate(self, expression):
        with self.process.lock:
            self.process.expressions.append(expression)
        result = self.process.values.get(timeout=PATIENCE_S)
        assert "error" not in result, result["error"]
        return result.get("value")

    def reload(self):
        """As a player does who answers the question about leaving the match, if there is one."""
        self.process.end_page_with("Object.defineProperty(game, 'inMatch', {value: false}) && location.reload()")
        self.wait_for_start()

    def read_file(self, name):
        """From the player's folder."""
        return bytes(self.evaluate(f"[...game.files.readFile({json.dumps('/player/' + name)})]"))

    def write_file(self, name, contents):
        path = Path("/player", name)
        self.evaluate(f"game.files.mkdirTree({json.dumps(str(path.parent))}); "
                      f"game.files.writeFile({json.dumps(str(path))}, new Uint8Array({list(contents)}))")

    def drop(self, name, contents):
        """Drags a file onto the page. Firefox has no way to be told so, and gets a made-up event."""
        self.evaluate("document.querySelector('#notice').hidden = true")
        if not self.tools:
            self.evaluate(f"""{{
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([new Uint8Array({list(contents)})], {json.dumps(name)}));
                dispatchEvent(Object.assign(new Event('drop'), {{dataTransfer}}));
            }}""")
            return
        path = Path(tempfile.mkdtemp(dir=self.home), name)
        path.write_bytes(contents)
        for step in ("dragEnter", "dragOver", "drop"):
            self.tools.call("Input.dispatchDragEvent", type=step, x=300, y=300,
                            data={"items": [], "files": [str(path)], "dragOperationsMask": 1})

    def on_screen(self, pixel):
        """Where a pixel of the game is on the X display."""
        corner = self.evaluate("[window.mozInnerScreenX ?? screenX + (outerWidth - innerWidth) / 2, "
                               "window.mozInnerScreenY ?? screenY + outerHeight - innerHeight - "
                               "(outerWidth - innerWidth) / 2].map(v => v * devicePixelRatio)")
        return round(corner[0] + pixel[0]), round(corner[1] + pixel[1])
