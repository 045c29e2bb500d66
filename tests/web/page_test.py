"""Plays the site in a real browser window, with real keys and a real mouse."""
import math
import subprocess
import time
import unittest

import archives
from browser import BROWSER, WebGame
from display import until
from game import Game, PlayTest
from hosting import ServerTest

FAR_AWAY = (3000, 3000)
NO_DOUBLE_TAP_S = 0.7
NOTICE = "document.querySelector('#notice:not([hidden]) span')?.textContent"
MAP = b'function config() DefineMap("Dropped", 32, 32) AddPlayer("person", 0, 0) end function main() Dropped = 7 end'
# It notes what ends each later instance of the program, and on demand makes the first read of one trap.
WATCH_INSTANCES = """
    const Real = WebAssembly.Instance;
    let made = 0;
    window.ends = [];
    WebAssembly.Instance = function (program, imports) {
        if (made++ === 0) return new Real(program, imports);
        const read = imports.wasi_snapshot_preview1.fd_read;
        imports.wasi_snapshot_preview1.fd_read = (...given) => window.traps ? exports.free(-16) : read(...given);
        const {exports} = new Real(program, imports);
        return {exports: {...exports, web_run_job(...given) {
            try { exports.web_run_job(...given); } catch (error) { ends.push(String(error)); throw error; }
        }}};
    };"""
needs_devtools = unittest.skipUnless(BROWSER == "chromium", "only Chromium can be given this input")


def stored(game):
    """The browser's own store, as text by name."""
    return dict(game.evaluate("""new Promise(resolve => indexedDB.open('muster').onsuccess = ({target}) => {
        target.result.transaction('files').objectStore('files').getAll().onsuccess = ({target: {result}}) =>
            resolve(result.map(({name, bytes}) => [name, new TextDecoder().decode(bytes)]));
    })"""))


def agree(game):
    """Answers the page's question, beneath which the game must run on."""
    button = "document.querySelector('.question [value=yes]')"
    until(lambda: game.evaluate(f"Boolean({button})"))
    game.run()
    game.evaluate(f"{button}.click()")


class InMatch(PlayTest):
    """One page serves all of these. A key that is bound to `echo` tells when the input before it has been taken."""

    @classmethod
    def setUpClass(cls):
        cls.game = WebGame()
        cls.addClassCleanup(cls.game.close)
        cls.game.run('bind INSERT "echo caught up"')
        cls.soldiers = cls.game.squad("hfoo", 3, -128, 0)
        cls.hero = cls.game.spawn("Hpal", -2000, 0)
        cls.worker = cls.game.spawn("hpea", 2000, -1000)

    def setUp(self):
        self.send("mousemove", *self.game.on_screen((500, 100)))
        self.game.select()
        self.game.look_at(FAR_AWAY)

    def send(self, *words):
        """Returns what the game printed meanwhile."""
        printed = []
        self.game.xdotool(*words)
        self.game.xdotool("key", "Insert")
        until(lambda: printed.extend(self.game.run()) or "caught up" in printed)
        self.game.wait(100)
        return printed

    def press(self, *keys):
        return self.send("key", "--delay", 20, *keys)

    def camera(self):
        return self.game.state()["camera"]

    def touch(self, *steps):
        """Each step is a kind of event and the fingers' pixels. All have one time and reach one frame."""
        self.game.evaluate("void (game.frame = () => {})")
        now = time.time()
        for kind, *fingers in steps:
            self.game.tools.call("Input.dispatchTouchEvent", type=f"touch{kind}", timestamp=now,
                                 touchPoints=[{"id": i, "x": x, "y": y} for i, (x, y) in enumerate(fingers)])
        self.game.evaluate("delete game.frame")

    def test_k8_the_digits_assign_add_recall_and_centre(self):
        first, second, third = self.soldiers
        self.game.select(first, second)
        self.press("ctrl+1")
        self.game.select(third)
        self.press("shift+1", "1")
        self.assertEqual(self.game.selection(), self.soldiers)
        self.assert_near(self.camera(), FAR_AWAY)
        self.game.select(self.hero)
        self.press("ctrl+9")
        # A busy machine may send the two presses too far apart.
        until(lambda: self.send("sleep", NO_DOUBLE_TAP_S, "key", "--delay", 20, "9", "9") and
              math.dist(self.camera(), (-2000, 0)) < 16)

    def test_g5_slow_presses_are_no_double_tap_even_if_read_together(self):
        self.game.select(self.hero)
        self.press("ctrl+2")
        self.game.evaluate("setTimeout(() => { for (const end = Date.now() + 2500; Date.now() < end;); }, 200)")
        self.send("sleep", 0.5, "key", "2", "sleep", NO_DOUBLE_TAP_S, "key", "2")
        self.assert_near(self.camera(), FAR_AWAY)

    def test_f1_selects_the_hero_and_f8_finds_the_worker(self):
        self.press("F1")
        self.assertEqual(self.game.selection(), [self.hero])
        self.press("F8")
        self.assertEqual(self.game.selection(), [self.worker])

    def test_the_browsers_own_keys_reach_the_game_instead(self):
        keys = [f"ctrl+{digit}" for digit in range(1, 10)] + [f"F{number}" for number in range(1, 13)]
        keys += ["Tab", "alt+d"]
        binds = self.game.run("bindlist")
        self.addCleanup(self.game.run, *(line for line in binds if line.startswith("bind ")))
        self.game.run(*(f'bind {key} "echo got {key}"' for key in keys))
        page = self.game.process.current
        printed = self.press(*keys[:-1], "alt", keys[-1])
        self.assertEqual([line for line in printed if line.startswith("got ")], [f"got {key}" for key in keys])
        self.assertEqual(self.game.evaluate("[document.hasFocus(), document.hidden]"), [True, False])
        self.assertEqual(self.game.process.current, page)

    def test_the_pages_buttons_show_beside_the_menu_and_keep_off_wide_windows(self):
        for command, hidden in (("window menu", False), ("window keys", True)):
            self.game.run(command)
            until(lambda: self.game.evaluate("document.querySelector('#tools').hidden") == hidden)
        until(lambda: self.game.keys("ESCAPE") or not self.game.state()["window"])

    def test_a_drag_boxes_and_the_right_button_orders(self):
        self.game.look_at((0, 0))
        (left, top), (right, bottom) = (self.game.unit(unit)["pixel"] for unit in self.soldiers[:2])
        self.send("mousemove", *self.game.on_screen((left - 20, top - 20)), "mousedown", 1,
                  "mousemove", *self.game.on_screen((right + 5, bottom + 20)), "mouseup", 1)
        # A browser may hand on a key before the mouse's events that came earlier.
        until(lambda: sorted(self.game.state()["selection"]) == self.soldiers[:2])
        self.game.select(self.worker)
        self.game.look_at((2000, -1600))
        self.send("mousemove", *self.game.on_screen((500, 300)), "click", 3)
        self.game.wait_for(lambda: self.game.unit(self.worker)["at"][1] < -1400, step_ms=200)
        self.game.run("order stop")
        until(self.game.idle_count)

    def test_the_console_takes_typed_and_pasted_text(self):
        command = ["xclip", "-quiet", "-selection", "clipboard"]
        env = self.game.display.env
        with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, env=env) as owner:
            try:
                owner.stdin.write("привет".encode())
                owner.stdin.close()
                owner.stderr.readline()
                printed = self.press("grave", "e", "c", "h", "o", "space", "A", "ctrl+v", "Return", "grave")
            finally:
                owner.terminate()
        self.assertIn("Aпривет", printed)

    def test_a_hidden_tab_stands_still(self):
        clock = "new Promise(resolve => requestAnimationFrame(resolve)).then(() => performance.now())"
        self.game.evaluate("window.changes = []; "
                           "document.onvisibilitychange = () => changes.push(performance.now()); 0")
        began, before = self.game.evaluate(clock), self.game.state()["time"]
        self.game.xdotool("key", "ctrl+t")
        until(lambda: self.game.evaluate("document.hidden"))
        time.sleep(1.5)
        self.game.xdotool("key", "ctrl+w")
        until(lambda: self.game.evaluate("!document.hidden && document.hasFocus()"))
        self.game.wait(100)
        played_ms, ended = self.game.state()["time"] - before, self.game.evaluate(clock)
        hidden, shown = self.game.evaluate("changes")
        self.assertLess(played_ms, (ended - began) - (shown - hidden) + 200)

    @needs_devtools
    def test_closing_the_tab_asks_first(self):
        tools = self.game.tools
        tools.call("Page.enable")
        self.game.xdotool("key", "ctrl+w")
        until(lambda: any(event["params"].get("type") == "beforeunload" for event in tools.events))
        tools.call("Page.handleJavaScriptDialog", accept=False)
        until(lambda: self.game.evaluate("game.inMatch && document.hasFocus()"))

    @needs_devtools
    def test_fingers_tap_box_assign_order_and_pinch(self):
        def selected():
            return self.game.state()["selection"] == [self.hero]

        self.game.look_at((-2000, 0))
        x, y = self.game.unit(self.hero)["pixel"]
        self.touch(("Start", (x, y)), ("End",))
        until(selected)
        self.game.select()
        self.touch(("Start", (x - 60, y - 60)), ("Move", (x + 60, y + 60)), ("End",))
        until(selected)
        # The seventh place of the group bar, on the canvas of 800 x 600 that fills the window's height.
        width, height = self.game.evaluate("[innerWidth, innerHeight]")
        self.touch(("Start", (width / 2 + (200 + 6.5 * 32 - 400) * height / 600, 433 * height / 600)))
        until(lambda: self.game.group(7) == [self.hero])
        self.touch(("End",), ("Start", (x + 200, y)))
        until(lambda: self.game.unit(self.hero)["at"][0] > -1900)
        self.touch(("End",))
        self.game.lua(f"SetUnitPosition(U[{self.hero}], -2000, 0) IssueImmediateOrder(U[{self.hero}], 'stop')")
        self.addCleanup(self.game.run, "set cl_zoom 100")
        self.touch(("Start", (400, 300), (600, 300)), ("Move", (400, 300), (550, 300)), ("End",))
        until(lambda: "75" in self.game.run("cl_zoom")[0])
        self.assertEqual(self.game.evaluate("visualViewport.scale"), 1)
        self.game.run("set cl_zoom 150")
        self.game.look_at((0, 0))
        self.touch(("Start", (400, 300), (500, 300)), ("Move", (300, 300), (500, 300)),
                   ("Move", (300, 300), (400, 300)), ("End",))
        until(lambda: self.camera()[0] > 100 and "150" in self.game.run("cl_zoom")[0])

    def test_the_systems_fonts_draw_what_the_games_lack(self):
        self.game.evaluate("""{
            const fill = CanvasRenderingContext2D.prototype.fillText;
            window.painted = [];
            CanvasRenderingContext2D.prototype.fillText = function (...given) {
                painted.push(given[0]);
                fill.apply(this, given);
            };
        } 0""")
        self.game.run("key ENTER", "type ab 日本語 🎮 й")
        self.addCleanup(self.game.run, "key ESCAPE")
        until(lambda: "🎮" in self.game.evaluate("painted"))
        self.assertEqual(set("".join(self.game.evaluate("painted"))), set("日本語🎮"))

    def test_x14_a_pad_works_its_binds(self):
        self.game.run('bind PAD_RT "echo trigger"', 'bind PAD_LEFT "echo left"')
        self.game.evaluate("""{
            const buttons = Array.from({length: 17}, (_, i) => ({value: Number(i === 7 || i === 14)}));
            navigator.getGamepads = () => [null, {index: 1, timestamp: performance.now(), buttons, axes: [0, 0, 1, 0]}];
        }""")
        self.addCleanup(self.game.evaluate, "void (navigator.getGamepads = () => [])")
        self.assertEqual(self.game.run("wait 300"), ["trigger", "left"])
        until(lambda: self.camera()[0] > FAR_AWAY[0] + 100)

    @unittest.skipUnless(BROWSER == "chromium", "only Chromium plays without a sound card")
    def test_a_selection_is_heard(self):
        self.game.evaluate("""{
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () {
                window.peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
                start.call(this);
            };
        } 0""")
        # The browser opens its sound device at some time after the first key.
        peak = until(lambda: self.game.select() or self.press("F1") and self.game.evaluate("window.peak"))
        self.assertTrue(0.03 < peak < 0.7)


class Keeping(PlayTest):
    def open(self, *options, **settings):
        game = WebGame(*options, **settings)
        self.addCleanup(game.close)
        return game

    def test_a_save_and_a_setting_survive_a_reload_and_the_save_opens_on_the_desktop(self):
        game = self.open()
        hero = game.spawn("Hpal", 300, 200)
        game.select(hero)
        game.xdotool("key", "ctrl+4", "grave")
        for line in ("s_volume 37", "save kept"):
            game.xdotool("type", line)
            game.xdotool("key", "Return")
        game.xdotool("key", "grave")
        until(lambda: "saves/kept.save" in (files := stored(game)) and "37" in files.get("config.cfg", ""))
        game.reload()
        game.run("load kept")
        self.assertEqual(game.group(4), [hero])
        self.assertIn("37", game.run("s_volume")[0])

        game.evaluate("document.querySelector('#show-files').click()")
        game.evaluate("[...document.querySelectorAll('#files li a')].find(a => a.text === 'saves/kept.save').click()")
        got = game.home / "got/kept.save"
        until(lambda: got.exists() and got.read_bytes() == game.read_file("saves/kept.save"))
        with Game() as desktop:
            (desktop.home / "saves").mkdir(exist_ok=True)
            (desktop.home / "saves/kept.save").write_bytes(got.read_bytes())
            desktop.run("load kept")
            self.assert_near(desktop.unit(hero)["at"], (300, 200))

    def test_leaving_the_page_keeps_the_match_and_the_settings(self):
        game = self.open()
        hero = game.spawn("Hpal")
        game.run("set s_volume 5")
        worth_saving = game.state()["match_time"] + 5200
        until(lambda: game.state()["match_time"] > worth_saving)
        game.evaluate("dispatchEvent(new Event('beforeunload'))")
        self.assertLessEqual({"config.cfg", "saves/autosave-1.save"}, set(stored(game)))
        game.reload()
        game.run("load autosave-1")
        self.assertIsNotNone(game.unit(hero))
        self.assertIn("5", game.run("s_volume")[0])

    def test_a_second_tab_waits_for_a_match_and_takes_over_with_its_files(self):
        game = self.open()
        game.run("set s_volume 11", "save first")
        game.evaluate("void document.body.append(window.other = Object.assign(document.createElement('iframe'), "
                      "{src: 'index.html', style: 'position: fixed'}))")
        second = "other.contentDocument.querySelector"
        until(lambda: game.evaluate(f"{second}('#cover button')?.textContent") == "Play here")
        self.assertTrue(game.evaluate("game.inMatch"))
        game.evaluate(f"{second}('#cover button').click()")
        until(lambda: game.evaluate(f"{second}('#cover').hidden"))
        self.assertFalse(game.evaluate("game.runs"))
        game.evaluate(f"{second}('#show-files').click()")
        self.assertRegex(game.evaluate(f"{second}('#files ul').textContent"), r"config\.cfg.*first\.save")

    def test_dropped_files_open_and_damaged_ones_are_refused(self):
        game = self.open(map_name=None)
        game.run()
        game.drop("picture.png", b"")
        self.assertIn("picture.png was not added", until(lambda: game.evaluate(NOTICE)))
        game.drop("damaged.w3x", archives.with_blank_members())
        self.assertRegex(until(lambda: game.evaluate(NOTICE)), r"^maps/damaged\.w3x: .*damaged")
        game.drop("whole.W3X", archives.WHOLE)
        # This map is lost at once, and prints notes as it opens.
        until(lambda: any(line.startswith("tick ") for line in game.attempt("hash")))
        game.run("leave")
        until(lambda: not game.evaluate("game.inMatch"))
        game.drop('my "own" map.lua', MAP)
        until(lambda: game.attempt("lua print(Dropped)") == ["7"])
        game.drop('my "own" map.lua', MAP.replace(b"7", b"8"))
        agree(game)
        until(lambda: game.attempt("lua print(Dropped)") == ["8"])
        self.assertEqual(game.read_file('maps/my "own" map.lua'), MAP)
        game.run("lua Dropped = 9", "save nine", "leave")
        until(lambda: not game.evaluate("game.inMatch"))
        game.drop("я" * 100 + ".save", game.read_file("saves/nine.save"))
        until(lambda: game.attempt("lua print(Dropped)") == ["9"])

    def test_the_match_goes_on_when_stormlib_hangs_or_traps(self):
        game = self.open(prelude=WATCH_INSTANCES)
        hero = game.spawn("Hpal")
        game.write_file("hangs.w3x", archives.with_cut_bzip2("war3map.w3e"))
        self.assertRegex(game.attempt("map /player/hangs.w3x")[0], r"hangs\.w3x: war3map\.w3e: .*damaged")
        game.write_file("whole.w3x", archives.WHOLE)
        game.evaluate("window.traps = true")
        self.assertRegex(game.attempt("map /player/whole.w3x")[0], r"^error: .*whole\.w3x: ")
        self.assertRegex(" | ".join(game.evaluate("ends")), r"^RuntimeError: Aborted.* \| .*out of bounds$")
        self.assertIsNotNone(game.unit(hero))
        game.evaluate("window.traps = false")
        game.run("map /player/whole.w3x")

    @needs_devtools
    def test_full_storage_is_said_plainly(self):
        game = self.open(map_name=None)
        game.tools.call("Storage.overrideQuotaForOrigin", origin=game.origin, quotaSize=1)
        game.run("map sandbox", "save big")
        until(lambda: "storage is full, so saves/big.save will be gone" in (game.evaluate(NOTICE) or ""))
        self.assertNotIn("saves/big.save", stored(game))

    def test_forbidden_storage_is_said_plainly(self):
        game = self.open(may_store=False)
        self.assertIn("does not let Muster store anything", game.evaluate(NOTICE))
        game.run("save still", "load still")
        game.drop("mine.cfg", b"set s_volume 12\n")
        until(lambda: "12" in game.run("s_volume")[0])

    def test_a_key_file_holds_at_once_and_a_refused_file_replaces_nothing(self):
        game = self.open()
        files = {"CustomKeys.txt": b"[CmdMove]\nHotkey=Q\n", "config.cfg": b"set s_volume 12\n"}
        for name, contents in files.items():
            game.drop(name, contents)
            self.assertIn(f"now uses the new {name}", until(lambda: game.evaluate(NOTICE)))
            game.drop(name, b"a shopping list\n")
            agree(game)
            self.assertIn(f"{name} was not added", until(lambda: game.evaluate(NOTICE)))
            self.assertEqual(game.read_file(name), contents)
        game.select(game.spawn("hfoo"))
        until(lambda: [button["key"] for button in game.buttons("card", "move")] == ["Q"])

    def test_the_canvas_has_the_displays_pixels_and_full_screen_keeps_the_pointer(self):
        game = self.open(density=2)
        size = "(canvas => [canvas.width, canvas.height])(document.querySelector('#game'))"
        until(lambda: math.dist(game.evaluate(size), game.evaluate("[2 * innerWidth, 2 * innerHeight]")) < 2)
        game.run('bind F6 "toggle vid_fullscreen"', "camera 0 0")
        game.xdotool("mousemove", 500, 400, "key", "F6")
        until(lambda: game.evaluate("Boolean(document.fullscreenElement)"))
        until(lambda: game.xdotool("click", 1, "sleep", 0.2) or game.evaluate("Boolean(document.pointerLockElement)"))
        until(lambda: game.xdotool("mousemove_relative", 100, 0) or game.state()["camera"][0] > 200)
        game.evaluate("document.exitFullscreen()")
        until(lambda: game.run("vid_fullscreen")[0].split()[-1].strip('"') == "0")


class Online(ServerTest):
    def test_a_link_fills_in_an_open_page_and_a_hidden_tab_plays_on_without_timers(self):
        self.serve("--map", "skirmish", "--players", "1", "--websocket")
        url = self.server.stdout.readline().split()[-1]
        game = WebGame(map_name=None, fragment="#join=earlier", prelude="window.setInterval = () => {};")
        self.addCleanup(game.close)
        game.run("press back")
        game.evaluate(f"location.hash = 'join={url}'")
        until(lambda: game.state()["window"] == "join")
        game.run("press join")
        until(lambda: game.evaluate("game.inMatch"))
        game.xdotool("key", "ctrl+t")
        until(lambda: game.evaluate("document.hidden"))
        hidden_at = game.state()["match_time"]
        until(lambda: game.state()["match_time"] > hidden_at + 1000)
        self.assertEqual(game.idle_count(), 5)
