"""Plays the site in a real browser window, with real keys and a real mouse."""
import base64
import struct
import subprocess
import time
from pathlib import Path

from browser import WebGame, until
from game import Game, PlayTest

FAR_AWAY = (3000, 3000)
NO_DOUBLE_TAP_S = 0.7
NOTICE = "document.querySelector('#notice:not([hidden]) span')?.textContent"
# What fixture_write_archive in tests/content/warcraft_fixture.c writes.
ARCHIVE = Path(__file__).with_name("fixture.w3x")
MAP = b'function config() DefineMap("Dropped", 32, 32) AddPlayer("person", 0, 0) end function main() Dropped = 7 end'


def drop(game, name, contents):
    game.evaluate(f"""{{
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob('{base64.b64encode(contents).decode()}'), letter => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], {name!r}));
        document.querySelector('#notice').hidden = true;
        dispatchEvent(Object.assign(new Event('drop'), {{dataTransfer}}));
    }}""")


def stored(game):
    return game.evaluate("""new Promise(resolve => indexedDB.open('muster').onsuccess = ({target}) => {
        target.result.transaction('files').objectStore('files').getAllKeys().onsuccess = e => resolve(e.target.result);
    })""")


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
        """Each step is a kind of pointer event, a finger and a pixel."""
        for kind, finger, (x, y) in steps:
            self.game.evaluate(f"document.querySelector('#game').dispatchEvent(new PointerEvent('pointer{kind}', "
                               f"{{pointerType: 'touch', pointerId: {finger}, clientX: {x}, clientY: {y}}}))")
        self.game.wait(100)

    def test_k8_the_digits_assign_add_recall_and_centre(self):
        first, second, third = self.soldiers
        self.game.select(first, second)
        self.press("ctrl+1")
        self.game.select(third)
        self.press("shift+1", "1")
        self.assertEqual(self.game.selection(), self.soldiers)
        self.assert_near(self.camera(), FAR_AWAY)
        self.game.select(self.hero)
        self.press("ctrl+9", "9", "9")
        self.assert_near(self.camera(), (-2000, 0))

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

    def test_a_drag_boxes_and_the_right_button_orders(self):
        self.game.look_at((0, 0))
        (left, top), (right, bottom) = (self.game.unit(unit)["pixel"] for unit in self.soldiers[:2])
        self.send("mousemove", *self.game.on_screen((left - 20, top - 20)), "mousedown", 1,
                  "mousemove", *self.game.on_screen((right + 5, bottom + 20)), "mouseup", 1)
        self.assertEqual(sorted(self.game.selection()), self.soldiers[:2])
        self.game.select(self.worker)
        self.game.look_at((2000, -1600))
        self.send("mousemove", *self.game.on_screen((500, 300)), "click", 3)
        self.game.wait_for(lambda: self.game.unit(self.worker)["at"][1] < -1400, step_ms=200)
        self.game.run("order stop")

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
        def set_hidden(hidden):
            self.game.evaluate(f"Object.defineProperty(document, 'hidden', {{value: {hidden}, configurable: true}}) && "
                               "document.dispatchEvent(new Event('visibilitychange'))")
        set_hidden("true")
        self.addCleanup(set_hidden, "false")
        before = self.game.state()["time"]
        time.sleep(1)
        self.assertEqual(self.game.state()["time"], before)
        set_hidden("false")
        until(lambda: self.game.state()["time"] > before)

    def test_closing_the_tab_asks_first(self):
        self.assertFalse(self.game.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))"))

    def test_fingers_select_assign_order_and_pinch(self):
        self.game.look_at((-2000, 0))
        x, y = self.game.unit(self.hero)["pixel"]
        self.touch(("down", 5, (x - 60, y - 60)), ("move", 5, (x + 60, y + 60)), ("up", 5, (x + 60, y + 60)))
        self.assertEqual(self.game.selection(), [self.hero])
        # The seventh place of the group bar, on the canvas of 800 x 600 that fills the window's height.
        width, height = self.game.evaluate("[innerWidth, innerHeight]")
        place = (width / 2 + (200 + 6.5 * 32 - 400) * height / 600, 433 * height / 600)
        self.touch(("down", 5, place))
        until(lambda: self.game.group(7) == [self.hero])
        self.touch(("up", 5, place), ("down", 5, (x + 200, y)))
        self.game.wait_for(lambda: self.game.unit(self.hero)["at"][0] > -1900, step_ms=200)
        self.touch(("up", 5, (x + 200, y)))
        self.game.lua(f"SetUnitPosition(U[{self.hero}], -2000, 0) IssueImmediateOrder(U[{self.hero}], 'stop')")
        self.addCleanup(self.game.run, "set cl_zoom 100")
        self.touch(("down", 5, (400, 300)), ("down", 6, (600, 300)), ("move", 6, (550, 300)), ("up", 6, (550, 300)),
                   ("up", 5, (400, 300)))
        self.assertIn("75", self.game.run("cl_zoom")[0])

    def test_x14_a_pad_works_its_binds(self):
        self.game.run('bind PAD_RT "echo trigger"', 'bind PAD_LEFT "echo left"')
        self.game.evaluate("""{
            const buttons = Array.from({length: 17}, (_, i) => ({value: Number(i === 7 || i === 14)}));
            navigator.getGamepads = () => [null, {index: 1, timestamp: performance.now(), buttons, axes: [0, 0, 1, 0]}];
        }""")
        self.addCleanup(self.game.evaluate, "void (navigator.getGamepads = () => [])")
        self.assertEqual(self.game.run("wait 300"), ["trigger", "left"])
        self.assertGreater(self.camera()[0], FAR_AWAY[0] + 100)

    def test_a_selection_is_heard(self):
        self.game.evaluate("""{
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function () {
                window.peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b));
                start.call(this);
            };
        } 0""")
        self.press("F1")
        self.assertTrue(0.03 < until(lambda: self.game.evaluate("window.peak")) < 0.7)


class Keeping(PlayTest):
    def open(self, *options, **settings):
        game = WebGame(*options, **settings)
        self.addCleanup(game.close)
        return game

    def test_a_save_and_a_setting_survive_a_reload_and_the_save_opens_on_the_desktop(self):
        game = self.open()
        hero = game.spawn("Hpal", 300, 200)
        game.select(hero)
        game.xdotool("key", "ctrl+4", "grave", "type", "s_volume 37\nsave kept\n")
        game.xdotool("key", "grave")
        until(lambda: {"config.cfg", "saves/kept.save"} <= set(stored(game)))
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

    def test_dropped_files_open_and_damaged_ones_are_refused(self):
        game = self.open(map_name=None)
        drop(game, "picture.png", b"")
        self.assertIn("picture.png was not added", until(lambda: game.evaluate(NOTICE)))
        archive = ARCHIVE.read_bytes()
        header = archive.index(b"MPQ\x1a")
        tables = header + struct.unpack_from("<I", archive, header + 16)[0]
        drop(game, "damaged.w3x", archive[:header + 40] + bytes(tables - header - 40) + archive[tables:])
        self.assertRegex(until(lambda: game.evaluate(NOTICE)), r"^maps/damaged\.w3x: .*damaged")
        drop(game, "whole.W3X", archive)
        until(lambda: game.evaluate("game.inMatch"))
        game.evaluate("void (confirm = () => true)")
        drop(game, 'my "own" map.lua', MAP)
        until(lambda: game.run("lua print(Dropped)") == ["7"])
        drop(game, 'my "own" map.lua', MAP.replace(b"7", b"8"))
        until(lambda: game.run("lua print(Dropped)") == ["8"])
        self.assertEqual(game.read_file('maps/my "own" map.lua'), MAP)

    def test_full_and_forbidden_storage_are_said_plainly(self):
        game = self.open(prelude="""IDBObjectStore.prototype.put = ({name}) => {
            if (name.startsWith('saves')) throw new DOMException('', 'QuotaExceededError');
        };""")
        game.run("save big")
        self.assertRegex(until(lambda: game.evaluate(NOTICE)), "storage is full, so saves/big.save will be gone")
        game.close()
        game = self.open(prelude="IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };")
        self.assertIn("does not let Muster store anything", game.evaluate(NOTICE))
        game.run("save still", "load still")

    def test_the_canvas_has_the_displays_pixels_and_full_screen_keeps_the_pointer(self):
        game = self.open(density=2)
        size = "(canvas => [canvas.width, canvas.height])(document.querySelector('#game'))"
        until(lambda: game.evaluate(size) == game.evaluate("[2 * innerWidth, 2 * innerHeight]"))
        game.run('bind F6 "toggle vid_fullscreen"', "camera 0 0")
        game.xdotool("mousemove", 500, 400, "key", "F6")
        until(lambda: game.evaluate("Boolean(document.fullscreenElement)"))
        until(lambda: game.xdotool("click", 1, "sleep", 0.2) or game.evaluate("Boolean(document.pointerLockElement)"))
        until(lambda: game.xdotool("mousemove_relative", 100, 0) or game.state()["camera"][0] > 200)
        game.evaluate("document.exitFullscreen()")
        until(lambda: game.run("vid_fullscreen")[0].split()[-1].strip('"') == "0")
