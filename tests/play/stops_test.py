"""No ordinary stop of the game loses a match, and a match with other people shows no other side until it is over."""
import shutil
import signal
import tempfile
from pathlib import Path

from hosting import ServerTest

MEADOW = Path(__file__).resolve().parents[1] / "server/archives/meadow.lua"


def saves(game):
    return sorted(file.stem for file in game.home.glob("saves/*.save"))


class StopTest(ServerTest):
    def start_at_home(self, *options, **named):
        """A game whose folder outlasts it."""
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        return self.start(*options, home=home.name, **named)

    def start_two(self, *options):
        host, guest = self.start_at_home(*options, map_name=None), self.start(map_name=None)
        self.host_for_two(host, guest, "skirmish")
        return host, guest

    def lose_server(self, guest):
        self.assertIn("The host has left", self.complaint(guest))


class Stops(StopTest):
    def test_each_stop_of_a_hosting_game_saves_the_match_whatever_the_settings(self):
        replay = MEADOW.with_name("version-1.replay")
        for stop in ("quit", "leave", "map sandbox", "host skirmish 0", f"replay {replay}",
                     signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            with self.subTest(stop=stop):
                host = self.start_at_home("+set", "sv_autosave", "0", map_name=None)
                host.run("host skirmish 0", "press start", "wait 100")
                hero = host.spawn("Hpal")
                if isinstance(stop, str):
                    host.process.stdin.write(stop + "\n")
                else:
                    host.process.stdin.write("wait 100000\n")
                    host.process.stdin.flush()
                    host.process.send_signal(stop)
                host.close()
                self.assertEqual(saves(host), ["autosave-1"])
                with self.start(map_name=None, home=host.home) as later:
                    later.run("load autosave-1")
                    self.assertEqual([button["unit"] for button in later.heroes()], [hero])

    def test_output_that_nobody_reads_holds_up_neither_a_hosted_match_nor_its_stop_and_loses_no_line(self):
        noisy = self.folder / "noisy.lua"
        noisy.write_text('function config() DefineMap("Noisy", 16, 16) AddPlayer("person", 0, 0) '
                         'AddPlayer("person", 900, 0) end Count = 0 function main() Every(0.05, Shout) end '
                         'function Shout() if not Loud then return end '
                         'for _ = 1, 200 do Count = Count + 1 print(Count .. ("x"):rep(200)) end end')
        for reads_late in (True, False):
            host, guest = self.start_at_home(map_name=None), self.start(map_name=None)
            self.host_for_two(host, guest, noisy)
            host.process.stdin.write("lua Loud = true\nchat all loud\n")
            host.process.stdin.flush()
            self.soon(guest, lambda guest=guest: guest.state()["messages"])
            until_ms = guest.state()["match_time"] + 2000
            self.soon(guest, lambda guest=guest, until_ms=until_ms: guest.state()["match_time"] > until_ms)
            if reads_late:
                lines = host.attempt("lua Loud = false", "lua print('count', Count)")
                numbers = [int(line.rstrip("x")) for line in lines if line.endswith("xx")]
                self.assertEqual(numbers, list(range(1, int(lines[-1].split()[-1]) + 1)))
            host.process.terminate()
            self.assertEqual((host.process.wait(60), saves(host)), (0, ["autosave-1"]))
            self.lose_server(guest)

    def test_a_single_player_match_is_saved_unless_the_player_throws_it_away(self):
        game = self.start_at_home("+set", "sv_headless_files", "1", map_name=str(MEADOW))
        game.run("wait 6000", "restart", "wait 1000", "quicksave", "wait 6000", "quickload", "wait 1000", "leave")
        self.assertEqual(saves(game), ["quicksave"])
        game.run("quickload", "wait 6000", f"map {MEADOW}", "wait 7000")
        game.process.send_signal(signal.SIGTERM)
        game.process.wait()
        self.assertEqual(saves(game), ["autosave-1", "autosave-2", "quicksave"])

    def test_a_failed_last_save_keeps_the_match_once_and_never_exits_with_0(self):
        for leaves in (True, False):
            host = self.start(map_name=None)
            (host.home / "saves").write_text("a file where the folder should be")
            host.run("host skirmish 0", "press start", "wait 100")
            if leaves:
                self.assertRegex(host.attempt("map sandbox")[0], "^error: the match could not be saved: .*saves")
                self.assertEqual(host.idle_count(), 5)
                host.run("leave")
            host.expected_status = 1
            host.close()

    def test_x13_a_stopped_match_is_hosted_again_with_everyones_groups(self):
        self.assert_groups_come_back(lambda host: "autosave-1.save")

    def test_a_stop_in_the_lobby_keeps_a_new_token_and_everyones_groups(self):
        def take_a_new_token(host):
            shutil.rmtree(host.home / "tokens")
            with self.start(map_name=None, home=host.home) as in_lobby:
                in_lobby.run("host autosave-1.save 0 1")
            return "autosave-2.save"
        self.assert_groups_come_back(take_a_new_token)

    def assert_groups_come_back(self, save_to_host):
        host, guest = self.start_two()
        for game in (host, guest):
            game.keys("F8", "CTRL+1", gap_ms=50)
            self.catch_up(game)
        groups = [game.group(1) for game in (host, guest)]
        self.assertTrue(all(groups))
        host.close()
        self.lose_server(guest)
        save = save_to_host(host)
        host = self.start(map_name=None, home=host.home)
        self.open_lobby(host, guest, save)
        for game in (host, guest):
            game.wait_for(game.idle_count, step_ms=20)
        self.assertEqual([(game.state()["player"], game.group(1)) for game in (host, guest)], list(enumerate(groups)))
        guest.close()


class Secrets(StopTest):
    def assert_views(self, viewer, replay, players):
        for player in (0, 1):
            viewer.attempt(f"replay {replay}", f"watch {player}", "seek 4", "wait 100")
            self.assertEqual(bool(viewer.units("htow", player)), player in players)

    def test_neither_replay_nor_save_shows_the_other_side_until_the_match_is_over(self):
        host, guest = self.start_two("+set", "sv_headless_files", "1")
        guest.run("chat allies rush at five")
        replay, = self.soon(host, lambda: list(host.home.glob("replays/*.replay")))
        host.run("save peek")
        viewer = self.start(map_name=None)
        shutil.copytree(host.home / "saves", viewer.home / "saves")
        self.assertRegex(viewer.attempt("load peek")[0], "^error: .*still being played")
        self.assert_views(viewer, shutil.copy(replay, viewer.home), [0])
        self.assert_views(viewer, replay, [0])
        self.assertIn("not over", viewer.attempt("watch 1")[0])
        for file in (replay, host.home / "saves/peek.save"):
            self.assertEqual(file.stat().st_mode & 0o777, 0o600)

        host.run("leave")
        self.lose_server(guest)
        self.assert_views(viewer, replay, [0])
        self.open_lobby(host, guest, "autosave-1.save")
        guest.wait_for(guest.idle_count, step_ms=20)
        host.run("lua CustomVictoryBJ(Player(0)) CustomDefeatBJ(Player(1))")
        self.soon(host, lambda: host.state()["outcome"])
        self.catch_up(host)
        self.assert_views(viewer, replay, [0, 1])
        guest.close()
