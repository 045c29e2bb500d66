"""Real server and client processes, on loopback."""
import json
import signal
import subprocess
from pathlib import Path

from game import MUSTER_SERVER
from hosting import ServerTest


class NetworkTest(ServerTest):
    def test_g8_two_play_and_one_comes_back_with_the_game_running_and_after_a_crash(self):
        address = self.serve("--map", "skirmish")
        stayer = self.join(address)
        self.hear("player 1 has joined")
        leaver = self.join(address, "--lag", "150", "--jitter", "30", "--loss", "10", home=self.folder)
        self.assertEqual({unit["owner"] for unit in leaver.units("hpea")}, {1})
        self.assertIsNone(leaver.state()["server_selection"])
        for command in ("lua print(1)", "set wc3_selection_limit 1"):
            self.assertRegex(leaver.attempt(command)[0], "^error:.*host")

        workers = [unit["unit"] for unit in leaver.units("hpea")]
        leaver.select(*workers[:2])
        leaver.keys("CTRL+4", "H", gap_ms=0)
        self.soon(leaver, lambda: leaver.idle_count() == 3)
        stayer.select(*workers)
        self.soon(stayer, lambda: stayer.selection() == [])

        leaver.run("reconnect")
        self.catch_up(leaver)
        self.assertEqual((leaver.selection(), leaver.group(4), leaver.idle_count()), (workers[:2], workers[:2], 3))
        leaver.kill()
        self.assertIn("no rejoin token", self.refusal(address))
        again = self.join(address, home=self.folder)
        self.catch_up(again)
        self.assertEqual((again.selection(), again.group(4), again.idle_count()), (workers[:2], [], 3))
        self.assertIn("build", again.commands("card"))

        again.run("cmd surrender")
        self.assertEqual(self.soon(stayer, lambda: stayer.state()["outcome"]), "victory")
        stayer.close()
        again.close()
        self.hear("everyone has left")

    def test_a_wrong_password_is_refused_and_the_right_one_is_read_as_saved(self):
        for name, content in (("server", b"s\xc3\xa9same"), ("right", b"\xef\xbb\xbfs\xc3\xa9same\r\n"),
                              ("wrong", b"barley\n")):
            (self.folder / name).write_bytes(content)
        address = self.serve("--map", "sandbox", "--players", "1", "--password-file", str(self.folder / "server"))
        self.assertIn("password", self.refusal(address, "--password-file", str(self.folder / "wrong")))
        self.assertIn("password", self.refusal(address))
        game = self.join(address, "--password-file", str(self.folder / "right"))
        start = game.state()["time"]
        self.soon(game, lambda: game.state()["time"] > start)

    def test_sigterm_saves_and_tells_the_players_and_the_match_can_be_resumed(self):
        address = self.serve("--map", "skirmish", "--players", "1", "--data-dir", str(self.folder))
        game = self.join(address, home=self.folder / "player")
        game.keys("F8", "H", gap_ms=0)
        self.soon(game, lambda: game.idle_count() == 4)
        save = self.stop(self.server).split("saved as ")[1].splitlines()[0]
        self.assertIn("has stopped", self.complaint(game))
        game.close()
        self.assertEqual(self.join(self.serve("--resume", save), home=self.folder / "player").idle_count(), 4)

    def play_past_the_first_write_of_the_replay(self, status=0):
        game = self.join(self.serve("--map", "sandbox", "--players", "1"))
        self.soon(game, lambda: game.state()["match_time"] > 5500)
        log = self.stop(self.server, status=status)
        self.assertIn("has stopped", self.complaint(game))
        return log

    def test_the_server_records_a_replay_in_the_data_folder_unasked(self):
        self.play_past_the_first_write_of_the_replay()
        [replay] = (self.folder / "data").rglob("*.replay")
        self.assertEqual(replay.parent, self.folder / "data/muster/replays")
        viewer = self.start(map_name=None)
        viewer.run(f"replay {replay}", "seek 5", "wait 100")
        self.assertGreaterEqual(viewer.state()["match_time"], 5000)

    def test_a_replay_that_cannot_be_written_is_one_warning_and_the_match_goes_on(self):
        (self.folder / "data").write_text("a file where the folder should be")
        log = self.play_past_the_first_write_of_the_replay(status=1)
        self.assertEqual(log.count(f"warning: the replay is no longer recorded: {self.folder}/data"), 1, log)

    def test_a_resumed_match_gives_namesakes_their_own_slots_in_any_order(self):
        address = self.serve("--map", "skirmish", "--data-dir", str(self.folder))
        first = self.join(address)
        self.hear("player 1 has joined")
        second = self.join(address)
        self.soon(second, second.idle_count)
        save = self.stop(self.server).split("saved as ")[1].splitlines()[0]
        for _ in range(2):
            for game in (first, second):
                self.complaint(game)
            self.serve("--resume", save, "--port", address.split(":")[1])
            second.run(f"connect {address}")
            self.hear("player 2 has joined")
            first.run("reconnect")
            self.assertEqual({unit["owner"] for unit in first.units("hpea")}, {0})
            self.stop(self.server)
        for game in (first, second):
            self.complaint(game)

    def test_a_replay_does_not_cost_a_player_their_slot(self):
        game = self.join(self.serve("--map", "skirmish", "--players", "1"))
        self.soon(game, game.idle_count)
        replay = Path(__file__).resolve().parents[1] / "server/archives/version-1.replay"
        game.run(f"replay {replay}", "wait 100", "reconnect")
        self.assertEqual(game.idle_count(), 5)

    def test_a_guest_records_their_own_view(self):
        game = self.start(map_name=None)
        game.run("set sv_headless_files 1", "connect " + self.serve("--map", "skirmish", "--players", "1"))
        self.soon(game, game.idle_count)
        game.keys("F8", "H", gap_ms=0)
        self.soon(game, lambda: game.idle_count() == 4)
        self.soon(game, lambda: game.state()["match_time"] > 5500)
        chosen = game.selection()
        game.run("leave")
        (replay,) = (game.home / "replays").iterdir()
        game.run(f"replay {replay}", "seek 999")
        self.assertEqual((game.selection(), game.idle_count()), (chosen, 4))
        self.assertGreater(game.state()["match_time"], 5400)

    def test_a_player_hosts_a_lobby_from_their_own_game(self):
        host, guest = self.start(map_name=None), self.start(map_name=None)
        self.host_for_two(host, guest, "skirmish")
        self.soon(guest, lambda: guest.idle_count() == 5)
        host.run("lua CreateUnit(Player(1), FourCC('Hpal'), 0, 0, 0)")
        self.soon(guest, guest.heroes)
        for game, may_save in ((host, True), (guest, False)):
            game.run("key F10")
            self.soon(game, lambda game=game: game.buttons("menu", "press back"))
            self.assertEqual("press save" in game.commands("menu"), may_save)
        host.run("leave")
        self.assertIn("host has left", self.complaint(guest))

    def test_the_host_alone_can_remove_a_guest_from_the_lobby(self):
        host, guest = self.start(map_name=None), self.start(map_name=None)
        address = host.run("host skirmish 0")[0].removeprefix("listening on ")
        guest.run(f"connect {address}")
        self.soon(guest, lambda: guest.state()["window"] == "lobby")
        self.assertEqual([command for command in guest.commands("lobby") if "remove" in command], [])
        self.soon(host, lambda: host.buttons("lobby", "press remove 1"))
        host.run("press remove 1")
        self.soon(host, lambda: host.buttons("lobby", "press player 1"))
        self.assertIn("The host has closed your slot.", self.complaint(guest))

    def test_enter_writes_to_allies_or_to_all_when_there_are_none(self):
        for map_name, heard in (("skirmish", "Player: gg"), ("four-banners", "[Allies] Player: gg")):
            address = self.serve("--map", map_name)
            speaker = self.join(address, "+name", "Player")
            self.hear("player 1 has joined")
            hearer = self.join(address)
            self.soon(hearer, hearer.idle_count)
            speaker.run("key ENTER", "type gg", "key ENTER")
            self.assertEqual(self.soon(hearer, lambda hearer=hearer: hearer.state()["messages"]), [heard])

    def test_a_defeated_host_is_asked_before_ending_the_match_of_those_who_play_on(self):
        host, guest = self.start(map_name=None), self.start(map_name=None)
        self.host_for_two(host, guest, "four-banners")
        host.run("cmd surrender")
        self.soon(host, lambda: host.state()["window"] == "score")
        host.run("press leave")
        self.assertEqual(host.state()["window"], "leave")
        host.run("press back")
        guest.run("cmd surrender")
        self.catch_up(guest)
        self.catch_up(host)
        self.soon(guest, lambda: guest.state()["window"] == "score")
        host.run("press leave")
        self.assertEqual(host.state()["window"], "main")
        self.soon(guest, lambda: "The server has closed the match." in guest.state()["messages"])

    def test_a_silent_server_is_shown_and_a_pause_is_no_silence(self):
        game = self.join(self.serve("--map", "sandbox", "--players", "1"))
        self.assertFalse(game.state()["paused"])
        self.addCleanup(self.server.send_signal, signal.SIGCONT)
        self.server.send_signal(signal.SIGSTOP)
        self.soon(game, lambda: game.state()["stalled"])
        self.server.send_signal(signal.SIGCONT)
        self.soon(game, lambda: not game.state()["stalled"])
        game.run("key PAUSE")
        self.soon(game, lambda: game.state()["paused"])
        paused_at = game.state()["time"]
        self.soon(game, lambda: game.state()["time"] > paused_at + 2500)
        self.soon(game, lambda: not game.state()["stalled"])

    def test_the_server_refuses_to_start_with_its_cause(self):
        taken = self.serve("--map", "sandbox").split(":")[1]
        for options, cause in (([], "--map"), (["--map", "nowhere"], "nowhere"),
                               (["--map", "skirmish", "--players", "3"], "room for 2"),
                               (["--map", "sandbox", "--port", taken], taken), (["--port", "70000"], "70000"),
                               (["--resume", "/no/save"], "/no/save"), (["--inspect", "/no/map.w3x"], "/no/map.w3x")):
            done = subprocess.run([MUSTER_SERVER, *options], capture_output=True, text=True, timeout=60)
            self.assertEqual((done.returncode, done.stdout), (2, ""), options)
            self.assertIn(cause, done.stderr)

    def test_inspect_prints_one_line_of_json(self):
        printed = subprocess.run([MUSTER_SERVER, "--inspect", "skirmish"], capture_output=True, text=True,
                                 check=True).stdout
        self.assertEqual((json.loads(printed)["players"], printed.count("\n")), (2, 1))
