"""The command line, the exit status and the commands that need both client and server."""
import json
import struct
import subprocess
import tempfile
from pathlib import Path

from game import MUSTER, PlayTest


class ProgramTest(PlayTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def muster(self, *options, text=b""):
        done = subprocess.run([MUSTER, "--headless", "--config-dir", str(self.folder), *options], input=text,
                              capture_output=True, timeout=120, cwd="/")
        return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()

    def test_the_command_lines_settings_hold_for_the_match_that_it_opens(self):
        game = self.start("+set", "sv_headless_files", "1", "+name", "שרה", map_name="skirmish")
        game.run("chat all 3 ogres", "wait 100")
        self.assertIn("שרה: 3 ogres", game.state()["messages"])
        game.run("wait 30000", "leave")
        self.assertEqual(len(list(game.home.glob("replays/*"))), 1)

    def test_a_failure_to_start_names_its_cause_and_exits_with_2(self):
        for options, cause in (
            (["--map", "nowhere"], "nowhere"), (["--profile", "nobody"], "nobody"), (["--size", "12x"], "12x"),
            (["--lag", "-1"], "--lag"), (["--map"], "--map"), (["--bogus"], "--bogus"), (["stray"], "stray"),
            (["--units", "/no/tables"], "/no/tables"), (["--custom-keys", "/no/keys"], "/no/keys"),
            (["--connect", "127.0.0.1:port"], "port"), (["--password-file", "/no/password"], "/no/password"),
        ):
            status, printed, complaint = self.muster(*options)
            self.assertEqual((status, printed), (2, []), options)
            self.assertIn(cause, complaint)

    def test_a_failed_command_prints_one_line_and_the_game_goes_on(self):
        bad = ["nonsense", "wait soon", "wait -1", "lua error('a\\nb')", "lua (", "map nowhere", "screenshot /no/a.png",
               "cmd nonsense", "cmd speed fast"]
        text = "\n".join(["lua X = 5", *bad, "lua print(X)"]).encode()
        status, printed, _ = self.muster("--map", "sandbox", text=text)
        self.assertEqual((status, len(printed), printed[-1]), (1, len(bad) + 1, "5"), printed)
        self.assertTrue(all(line.startswith("error:") for line in printed[:-1]), printed)

    def test_input_works_as_people_save_it_and_nothing_is_written(self):
        text = b'\xef\xbb\xbflua print("a;b // c")\r\n\r\n\tECHO two\r\nquit\r\necho unreached'
        self.assertEqual(self.muster("--map=sandbox", text=text), (0, ["a;b // c", "two"], ""))
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_script_ends_only_once_its_output_is_read_or_its_reader_has_gone(self):
        shout = b'lua for i = 1, 1000 do print(("x"):rep(200)) end\n'
        for reads in (True, False):
            with subprocess.Popen([MUSTER, "--headless", "--config-dir", str(self.folder), "--map", "sandbox"],
                                  stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
                if not reads:
                    game.stdout.close()
                game.stdin.write(shout + (b"quit\n" if reads else b""))
                game.stdin.flush()
                if reads:
                    self.assertEqual(game.stdout.read(), (b"x" * 200 + b"\n") * 1000)
                self.assertEqual(game.wait(60), 0)

    def test_an_endless_or_binary_line_is_refused(self):
        status, printed, _ = self.muster(text=b"x" * 3_000_000 + b"\necho a\0b\necho fine")
        self.assertEqual((status, [line[:6] for line in printed]), (1, ["error:", "error:", "fine"]))

    def test_a_config_that_works_the_match_or_the_menus_gets_errors_and_the_rest_runs(self):
        early = ["map skirmish", "lua print(1)", "wait 100", "state", "quickload", "press tutorial", "key ENTER"]
        (self.folder / "config.cfg").write_text("\n".join([*early, "echo read"]))
        status, printed, _ = self.muster("--map", "sandbox")
        self.assertEqual((status, printed[-1]), (1, "read"))
        self.assertEqual([line.split(" cannot")[0] for line in printed[:-1]],
                         [f"error: config.cfg:{line}: {text.split()[0]}" for line, text in enumerate(early, 1)])

    def test_k9_the_command_line_comes_after_the_config(self):
        (self.folder / "config.cfg").write_text("set wc3_selection_limit 3\nbind L quit\n")
        squad = "for i = 1, 4 do SelectUnit(CreateUnit(Player(0), FourCC('hfoo'), i * 128, 0, 0), true) end"
        _, printed, _ = self.muster("--map", "sandbox", "+set", "wc3_selection_limit", "2", "+bind", "L", "+cameast",
                                    "+lua", squad, "+camera", "-500", "0", text=b"keydown L\nwait 100\nstate")
        state = json.loads(printed[-1])
        self.assertEqual(len(state["selection"]), 2)
        self.assertGreater(state["camera"][0], -500)

    def test_the_clock_stands_still_except_in_wait_and_follows_pause_and_speed(self):
        game = self.start()
        start = game.state()["time"]
        game.run("wait 1000", "echo idle")
        self.assertEqual(game.state()["time"], start + 1000)
        game.run("cmd speed 200", "wait 1000")
        self.assertAlmostEqual(game.value("GetMatchTime()"), 3, delta=0.11)
        game.keys("PAUSE")
        unit = game.spawn("hfoo")
        self.assertAlmostEqual(game.value("GetMatchTime()"), 3, delta=0.11)
        self.assertIsNotNone(game.unit(unit))

    def test_lua_runs_at_once_whatever_the_lag(self):
        game = self.start("--lag", "600")
        unit = game.spawn("hfoo")
        self.assertIsNone(game.unit(unit))
        game.wait(300)
        self.assertIsNotNone(game.unit(unit))

    def test_a_screenshot_has_the_windows_size(self):
        game = self.start("--size", "640x480")
        game.run(f'screenshot "{game.home}/a frame.png"')
        self.assertEqual(struct.unpack(">II", (game.home / "a frame.png").read_bytes()[16:24]), (640, 480))

    def test_restart_and_leave(self):
        game = self.start()
        game.spawn("hfoo")
        game.run("restart")
        self.assertEqual(game.units(), [])
        game.run("leave")
        self.assertIn("needs a match", game.attempt("lua print(1)")[0])
