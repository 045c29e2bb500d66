"""A dedicated server that is stopped and started again loses no match, and gives no slot away."""
import re
import shutil
import signal
import subprocess
from pathlib import Path

from game import MUSTER_SERVER
from hosting import ServerTest

ROOT = Path(__file__).resolve().parents[2]
SMALL_MAP = str(ROOT / "fuzz/seeds/two-corners.lua")
FIRST_RELEASE = ROOT / "tests/server/archives/version-1-network"


class ResumingTest(ServerTest):
    def seat_two(self, address, order=("north", "south")):
        """Each has a folder of their own, and the default name."""
        first = self.join(address, home=self.folder / order[0])
        self.hear("has joined")
        second = self.join(address, home=self.folder / order[1])
        for game in (first, second):
            game.state()
        return first, second

    def stop_and_save(self, *games, how=signal.SIGTERM):
        save = self.stop(self.server, how).split("saved as ")[-1].splitlines()[0]
        for game in games:
            self.assertIn("has stopped", self.complaint(game))
            game.close()
        return save

    def test_slots_go_to_their_tokens_on_another_port_and_under_another_name(self):
        save = self.stop_and_save(*self.seat_two(self.serve("--map", SMALL_MAP)))
        address = self.serve("--resume", save).replace("127.0.0.1", "localhost")
        self.assertIn("no rejoin token", self.refusal(address))
        south, north = self.seat_two(address, ("south", "north"))
        self.assertEqual((north.state()["player"], south.state()["player"]), (0, 1))
        self.assertEqual({path.stat().st_mode & 0o777 for path in self.folder.glob("*/tokens/*")}, {0o600})

    def test_the_first_releases_save_and_rejoin_files_resume(self):
        for home, file in (("north", "rejoin-1"), ("south", "rejoin-2")):
            (self.folder / home).mkdir()
            shutil.copy(FIRST_RELEASE / file, self.folder / home)
        address = self.serve("--resume", str(FIRST_RELEASE / "stopped.save"))
        self.assertIn("no rejoin token", self.refusal(address))
        south, north = self.seat_two(address, ("south", "north"))
        self.assertEqual((north.state()["player"], south.state()["player"]), (0, 1))

    def test_an_upgraded_server_continues_the_match_that_the_first_release_stopped(self):
        (self.folder / "saves").mkdir()
        shutil.copy(FIRST_RELEASE / "stopped.save", self.folder / "saves/autosave-2.save")
        address = self.serve("--map", SMALL_MAP, "--continue", "--data-dir", str(self.folder))
        self.assertIn("saved match", self.refusal(address))

    def test_the_operator_opens_a_slot_whose_token_is_lost(self):
        save = str(FIRST_RELEASE / "stopped.save")
        game = self.join(self.serve("--resume", save, "--open-slot", "2", "--players", "1"))
        self.assertEqual(game.state()["player"], 1)
        for slots, cause in (("3", "slot 3 cannot be opened"), ("1,x", "commas")):
            done = subprocess.run([MUSTER_SERVER, "--port", "0", "--data-dir", self.folder, "--resume", save,
                                   "--open-slot", slots], capture_output=True, text=True, timeout=60)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)

    def test_a_stop_in_the_lobby_keeps_the_token_of_an_opened_slot(self):
        self.stop_and_save(*self.seat_two(self.serve("--map", SMALL_MAP)))
        heir = self.start(map_name=None, home=self.folder / "heir")
        heir.run("connect " + self.serve("--map", SMALL_MAP, "--continue", "--open-slot", "2"))
        self.stop_and_save(heir)
        address = self.serve("--map", SMALL_MAP, "--continue")
        self.assertIn("no rejoin token", self.refusal(address))
        heir, north = self.seat_two(address, ("heir", "north"))
        self.assertEqual((north.state()["player"], heir.state()["player"]), (0, 1))

    def test_a_host_gets_their_own_slot_back_from_a_dedicated_server(self):
        host, guest = self.start(map_name=None), self.start(map_name=None)
        self.host_for_two(host, guest, SMALL_MAP)
        host.run("save half", "leave")
        host.run("connect " + self.serve("--resume", str(host.home / "saves/half.save"), "--players", "1"))
        self.hear("player 1 has joined")
        host.close()
        self.complaint(guest)

    def test_a_save_opens_alone_on_the_side_of_its_token_and_is_hosted_only_with_one(self):
        save = self.stop_and_save(*self.seat_two(self.serve("--map", SMALL_MAP)))
        for home in ("north", "south", "stranger"):
            shutil.copytree(Path(save).parent, self.folder / home / "saves")
        for home, side in (("north", 0), ("south", 1), ("stranger", 0)):
            with self.start(map_name=None, home=self.folder / home) as game:
                game.run("load autosave-1")
                self.assertEqual(game.state()["player"], side)

        host = self.start(map_name=None, home=self.folder / "stranger")
        self.assertIn("no rejoin token", host.attempt("host autosave-1.save 0")[-1])
        north = self.start(map_name=None, home=self.folder / "north")
        north.run("connect " + host.run("host autosave-1.save 0 2")[-1].removeprefix("listening on "))
        for game in (host, north):
            self.soon(game, lambda game=game: game.state()["match_time"] and game.state()["window"] is None)
        self.assertEqual((north.state()["player"], host.state()["player"]), (0, 1))
        north.close()
        host.run("save mine", "leave")
        host.close()
        for tokens in ("both", "none"):
            shutil.copytree(host.home / "saves", self.folder / tokens / "saves")
            for home in (north.home, host.home) if tokens == "both" else ():
                shutil.copytree(home / "tokens", self.folder / tokens / "tokens", dirs_exist_ok=True)
            with self.start(map_name=None, home=self.folder / tokens) as game:
                game.run("load mine")
                self.assertEqual(game.state()["player"], 1)

    def test_every_ordinary_stop_saves_without_a_data_folder(self):
        for how in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            game = self.join(self.serve("--map", SMALL_MAP, "--players", "1"))
            game.state()
            save = Path(self.stop_and_save(game, how=how))
            self.assertEqual((save.parent, save.is_file()), (self.folder / "data/muster/saves", True))

    def test_a_server_under_nohup_outlives_its_terminal(self):
        address = self.serve("--map", SMALL_MAP, "--players", "1", launcher=["nohup"])
        self.server.send_signal(signal.SIGHUP)
        self.assertEqual(self.join(address).state()["player"], 0)

    def test_a_last_save_that_fails_is_a_failing_exit_status(self):
        (self.folder / "saves").write_text("a file where the folder should be")
        game = self.join(self.serve("--map", SMALL_MAP, "--players", "1", "--data-dir", str(self.folder),
                                    stderr=subprocess.STDOUT))
        game.state()
        self.assertIn(f"could not be saved: {self.folder}/saves", self.stop(self.server, status=1))
        self.complaint(game)

    def test_the_systemd_unit_goes_on_with_an_unfinished_match_and_then_begins_a_new_one(self):
        unit = (ROOT / "packaging/muster-server@.service").read_text()
        self.assertLessEqual({"Wants=network-online.target", "After=network-online.target", "Restart=always",
                              "StartLimitIntervalSec=0"}, set(unit.splitlines()))
        self.assertNotIn("RestartPreventExitStatus", unit)
        line = re.search("^ExecStart=muster-server (.*)", unit, re.MULTILINE)[1]
        for name, value in (("%i", "0"), ("%S", str(self.folder)), ("${MAP}", "skirmish"), ("${PLAYERS}", "2"),
                            ("${LISTEN}", "127.0.0.1"), ("$OPTIONS", "")):
            line = line.replace(name, value)
        self.stop_and_save(*self.seat_two(self.serve(*line.split())))
        self.assertIn("saved match", self.refusal(self.serve(*line.split())))
        self.stop(self.server)

        south, north = self.seat_two(self.serve(*line.split()), ("south", "north"))
        self.soon(south, south.idle_count)
        south.run("cmd surrender")
        self.assertEqual(self.soon(north, lambda: north.state()["outcome"]), "victory")
        south.close()
        north.close()
        self.assertEqual(self.server.wait(60), 0)
        self.seat_two(self.serve(*line.split()), ("east", "west"))

    def test_a_log_that_nobody_reads_holds_up_neither_the_match_nor_its_stop(self):
        noisy = self.folder / "noisy.lua"
        noisy.write_text('function config() DefineMap("Noisy", 16, 16) AddPlayer("person", 0, 0) end '
                         'function main() Every(0.05, Shout) end '
                         'function Shout() for _ = 1, 20 do print(("x"):rep(200)) end end')
        game = self.join(self.serve("--map", str(noisy), "--players", "1", stderr=subprocess.STDOUT))
        self.soon(game, lambda: game.state()["match_time"] > 2000)
        self.server.terminate()
        self.assertEqual(self.server.wait(60), 0)
        self.assertEqual(len(list(self.folder.rglob("*.save"))), 1)
        self.assertTrue(self.server.stdout.read().endswith("x\n"), "the log ends where the pipe was full")
        self.complaint(game)
