"""The Windows programs under Wine, as a player meets them. MUSTER names the launcher of muster.exe."""
import array
import math
import os
import shutil
import signal
import struct
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

import archives
import window_test
from display import PATIENCE_S, until
from game import Game, PlayTest
from hosting import ServerTest
from window_test import CTRL, F1, F8, NO_DOUBLE_TAP_S, ONE, SHIFT
from wine import FOLDER, WINDOWS_MUSTER, click, set_density, user_folder, windows_path

ALT = 64
LIBERTINE = "/usr/share/fonts/opentype/linux-libertine/LinLibertine_R.otf"


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=True, stdout=subprocess.PIPE, encoding="utf-8",
                          timeout=PATIENCE_S).stdout


def find_window():
    return xdotool("search", "--sync", "--onlyvisible", "--name", "^Muster$").split()[0]


class RealKeys(window_test.Window, PlayTest):
    xdotool = staticmethod(xdotool)

    @classmethod
    def setUpClass(cls):
        cls.game = Game("--size", "640x480", mode="--stdin")
        cls.addClassCleanup(cls.game.close)
        cls.game.run('bind INSERT "echo caught up"')
        cls.window = find_window()
        xdotool("windowfocus", "--sync", cls.window)
        cls.soldiers = cls.game.squad("hfoo", 3, -128, 0)
        cls.hero = cls.game.spawn("Hpal", -2000, 0)
        cls.worker = cls.game.spawn("hpea", 2000, -1000)

    def test_g1_assign_add_recall_and_double_tap(self):
        self.assign(ONE, *self.soldiers[:2])
        self.game.select(self.soldiers[2])
        self.press(f"{SHIFT}+{ONE}")
        self.game.select()
        time.sleep(NO_DOUBLE_TAP_S)
        self.press(ONE)
        self.assertEqual(self.game.selection(), self.soldiers)
        self.assert_near(self.camera(), window_test.FAR_AWAY)
        self.until_quick_enough(lambda: self.press(ONE, ONE) and math.dist(self.camera(), (0, 0)) < 200)

    def test_f1_and_f8_still_work_after_alt_which_opens_no_menu_of_windows(self):
        self.press(ALT, F1)
        self.assertEqual(self.game.selection(), [self.hero])
        self.press(F8)
        self.assertEqual(self.game.selection(), [self.worker])

    def test_a_click_selects_and_a_right_click_orders(self):
        self.game.look_at((2000, -1000))
        x, y = self.game.unit(self.worker)["pixel"]
        self.send("mousemove", "--window", self.window, x, y, "click", 1)
        self.until(lambda: self.game.state()["selection"] == [self.worker])
        self.send("mousemove", "--window", self.window, x + 100, y, "click", 3)
        self.until(lambda: self.game.unit(self.worker)["at"][0] > 2100)
        self.until(self.game.idle_count)

    def test_g5_slow_taps_are_no_double_tap_even_if_read_together(self):
        self.assign(ONE, *self.soldiers)
        time.sleep(NO_DOUBLE_TAP_S)
        self.game.process.send_signal(signal.SIGSTOP)
        try:
            xdotool("key", ONE, "sleep", NO_DOUBLE_TAP_S, "key", ONE)
        finally:
            self.game.process.send_signal(signal.SIGCONT)
        self.catch_up()
        self.assert_near(self.camera(), window_test.FAR_AWAY)
        self.assertEqual(self.press(f"{CTRL}+{ONE}"), ["caught up"])


class Files(ServerTest):
    def test_it_keeps_its_files_in_the_users_own_folders(self):
        config, saves = user_folder() / "AppData/Roaming/Muster", user_folder() / "Saved Games/Muster"
        for folder in (config, saves):
            shutil.rmtree(folder, ignore_errors=True)
        before = set(FOLDER.rglob("*"))
        subprocess.run([WINDOWS_MUSTER, "--headless", "--map", "sandbox"], check=True, stdout=subprocess.DEVNULL,
                       input=b"save one\r\nbind F4 quicksave\r\nwriteconfig\r\n", timeout=PATIENCE_S)
        self.assertTrue((config / "config.cfg").is_file() and (saves / "saves/one.save").is_file())
        self.assertEqual(set(FOLDER.rglob("*")), before)

    def test_paths_may_be_in_any_script(self):
        home = self.folder / "Игры 日本語"
        home.mkdir()
        shutil.copy(FOLDER / "data/maps/sandbox.lua", home / "χάρτης.lua")
        game = self.start(home=windows_path(home), map_name=windows_path(home / "χάρτης.lua"))
        unit = game.spawn("hfoo")
        game.run("save 保存", f'screenshot "{home}/صورة.png"', "map sandbox", "load 保存")
        self.assertIsNotNone(game.unit(unit))
        self.assertTrue((home / "saves/保存.save").is_file() and (home / "صورة.png").is_file())
        (self.folder / "outside.cfg").write_text("echo escaped\n")
        self.assertIn("exec reads only", game.attempt("exec ..\\outside.cfg")[0])
        self.assertIn("no file of that name", game.attempt("save 10:30")[0])

    def test_paths_may_be_longer_than_260_characters(self):
        home = self.folder.joinpath(*(letter * 100 for letter in "aбc"))
        home.mkdir(parents=True)
        (home / "map.w3x").write_bytes(archives.WHOLE)
        game = self.start(home=home, map_name=windows_path(home / "map.w3x"))
        game.run("set sv_headless_files 1", "set sv_autosave 1", "map sandbox", *["wait 61000"] * 4)
        self.assertEqual(sorted(os.listdir(home / "saves")), [f"autosave-{number}.save" for number in (2, 3, 4)])

    def test_a_config_that_notepad_saved_as_utf16_is_read(self):
        for encoding in ("utf-16-le", "utf-16-be"):
            (self.folder / "config.cfg").write_bytes("\ufeffecho привет 🎮\r\n".encode(encoding))
            self.assertEqual(self.start(home=self.folder, map_name=None).run(), ["привет 🎮"])

    def test_a_kill_during_a_save_loses_nothing(self):
        for round_number in range(6):
            game = self.start(home=self.folder, map_name=None if round_number else "sandbox")
            if round_number:
                game.run("load kept")
                self.assertEqual(game.value("#GetUnitsOfPlayer(Player(0))"), 200)
            else:
                game.squad("hfoo", 200)
            game.run("save kept")
            game.process.stdin.write("save kept\n" * 2000)
            game.process.stdin.flush()
            deadline = time.monotonic() + PATIENCE_S
            earlier = set(os.listdir(self.folder / "saves"))
            while set(os.listdir(self.folder / "saves")) <= earlier:
                self.assertLess(time.monotonic(), deadline, "no save was seen under way")
            game.kill()

    def test_a_damaged_archive_is_refused_and_the_match_goes_on(self):
        (self.folder / "bad.w3x").write_bytes(b"MPQ\x1a" + struct.pack("<IIHHIIII", 32, 600, 0, 3, 32, 288, 16, 4) +
                                              bytes(range(256)) * 3)
        game = self.start()
        unit = game.spawn("hfoo")
        self.assertRegex(game.attempt(f"map {self.folder}/bad.w3x")[0], r"^error: .*bad\.w3x: ")
        self.assertIsNotNone(game.unit(unit))


class Network(ServerTest):
    def test_the_server_serves_on_after_guests_leave_and_saves_on_ctrl_c(self):
        address = self.serve("--map", "skirmish", "--data-dir", str(self.folder))
        first = self.join(address)
        self.hear("player 1 has joined")
        second = self.join(f"ws://{address}")
        for guest in (first, second):
            self.soon(guest, lambda: guest.idle_count() == 5)
        first.kill()
        second.keys("F8", "H", gap_ms=0)
        self.soon(second, lambda: second.idle_count() == 4)
        self.assertIn("saved as", self.stop(self.server, signal.SIGINT))
        self.assertIn("has stopped", self.complaint(second))

    def test_a_game_hosts(self):
        host = self.start(map_name=None)
        url = host.run("host skirmish 0")[-1].removeprefix("listening for WebSocket on ")
        guest = self.start(map_name=None)
        guest.run(f"connect {url.replace('127.0.0.1', 'localhost')}")
        self.assertEqual(guest.state()["window"], "lobby")
        guest.close()
        self.assertIn("no TLS", host.attempt("connect wss://127.0.0.1:1")[0])


class Shutdown(ServerTest):
    def test_a_match_is_saved_when_the_user_signs_out(self):
        game = self.start(home=self.folder, map_name="skirmish")
        game.run("set sv_headless_files 1", "wait 90000")
        subprocess.run(["wineboot", "--end-session"], check=True, timeout=PATIENCE_S)
        game.process.wait(PATIENCE_S)
        self.assertEqual(len(list(self.folder.glob("saves/autosave-*.save"))), 1)


class Clicked(unittest.TestCase):
    def test_a_program_with_no_console_to_read_shows_its_failure_in_a_box(self):
        for command in (["muster.exe", "--headless", "--map", "нет"], ["muster-server.exe"]):
            with click(*command) as clicked:
                try:
                    xdotool("windowfocus", "--sync", find_window())
                    until(lambda: xdotool("key", "Return") or clicked.poll() is not None)
                finally:
                    clicked.kill()
            self.assertEqual(clicked.returncode, 2)


class Sound(PlayTest):
    def test_a_selection_is_heard(self):
        heard = Path(self.enterContext(tempfile.TemporaryDirectory()), "heard.raw")
        env = {**os.environ, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": windows_path(heard)}
        game = self.start("--size", "400x300", mode="--stdin", env=env)
        game.spawn("Hpal")
        game.keys("F1", gap_ms=0)
        self.assertLess(until(lambda: (peak := max(array.array("h", heard.read_bytes()), default=0)) > 1000 and peak),
                        25000)


class Looks(unittest.TestCase):
    def test_a_dense_display_gets_more_pixels(self):
        self.addCleanup(set_density, 96)
        set_density(192)
        with Game(mode="--stdin") as game:
            game.run(f"screenshot {game.home}/frame.png")
            until(lambda: "2560x1440" in xdotool("getwindowgeometry", find_window()))
            self.assertEqual(struct.unpack(">II", (game.home / "frame.png").read_bytes()[16:24]), (2560, 1440))

    def test_a_script_that_the_games_fonts_lack_comes_from_those_of_windows(self):
        def picture():
            with Game(map_name=None) as game:
                game.run("window join", "type ⑴⑵⑶", f"screenshot {game.home}/frame.png")
                return (game.home / "frame.png").read_bytes()

        without = picture()
        self.assertEqual(picture(), without)
        lent = user_folder().parents[1] / "windows/Fonts/seguisym.ttf"
        shutil.copy(LIBERTINE, lent)
        self.addCleanup(lent.unlink)
        self.assertNotEqual(picture(), without)

    def test_the_zip_has_programs_with_an_icon_and_no_dll_of_their_own_and_the_licences(self):
        with zipfile.ZipFile(max(FOLDER.parent.glob("muster-*-windows.zip"), key=os.path.getmtime)) as packed:
            names = set(packed.namelist())
        libraries = {f"licences/{path.name}" for path in FOLDER.parent.glob("libraries/licences/*")}
        wanted = {"muster.exe", "muster-server.exe", "LICENSE.txt", "licences/libwebsockets.txt", *libraries}
        self.assertLessEqual({f"muster/{name}" for name in wanted - {"licences/cmocka.txt"}}, names)
        for program in FOLDER.glob("*.exe"):
            self.assertIn("group_icon", subprocess.check_output(["wrestool", "-l", program], text=True))
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
            self.assertNotRegex(headers, "DLL Name: (lib|SDL)")
