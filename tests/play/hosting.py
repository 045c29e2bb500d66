"""Starts real servers and their guests, on loopback."""
import itertools
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from game import MUSTER, MUSTER_SERVER, PlayTest

STEP_MS = 50
PATIENCE_MS = 60_000
SERIALS = itertools.count()


class ServerTest(PlayTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def serve(self, *options, launcher=(), stderr=None):
        """Starts a server, which must end cleanly, and returns its address."""
        self.server = server = subprocess.Popen([*launcher, MUSTER_SERVER, "--port", "0", *options],
                                                stdout=subprocess.PIPE, stderr=stderr, text=True,
                                                env={**os.environ, "XDG_DATA_HOME": str(self.folder / "data")})
        self.addCleanup(self.stop, server)
        words = server.stdout.readline().split()
        self.assertEqual(words[:2], ["listening", "on"])
        self.assertTrue("--listen" in options or words[2].startswith("127.0.0.1:"))
        return words[2]

    def stop(self, server, how=signal.SIGTERM, status=0):
        if server.stdout.closed:
            return ""
        server.send_signal(how)
        log, _ = server.communicate(timeout=60)
        self.assertEqual(server.returncode, status)
        return log

    def hear(self, text):
        """Reads the server's log up to a line that holds the text."""
        while text not in (line := self.server.stdout.readline()):
            self.assertTrue(line, f"the server ended before it said {text!r}")

    def join(self, address, *options, **named):
        return self.start("--connect", address, *options, map_name=None, **named)

    def refusal(self, address, *options):
        done = subprocess.run([MUSTER, "--headless", "--config-dir", str(self.folder / "refused"),
                               "--connect", address, *options], input="", capture_output=True, text=True, timeout=60)
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        return done.stderr

    def soon(self, game, condition):
        return game.wait_for(condition, PATIENCE_MS, STEP_MS)

    def catch_up(self, game):
        """Returns once the server has answered all that the game has sent, and the game has heard what came before."""
        word = f"ping{next(SERIALS)}"
        game.run(f"chat all {word}")
        self.soon(game, lambda: any(line.endswith(word) for line in game.state()["messages"]))

    def open_lobby(self, host, guest, what):
        guest.run("connect " + host.run(f"host {what} 0")[-1].removeprefix("listening on "))

    def host_for_two(self, host, guest, map_name):
        """Returns when both are in the match."""
        self.open_lobby(host, guest, map_name)
        # Until the host has heard of the guest, its Start button is bright too.
        self.soon(host, lambda: host.buttons("lobby", "press remove"))
        guest.run("press ready")
        self.soon(host, lambda: not host.buttons("lobby", "press start")[0]["disabled"])
        host.run("press start")
        for game in (host, guest):
            self.soon(game, lambda game=game: game.state()["match_time"] and game.state()["window"] is None)

    def complaint(self, game):
        """The first error that the game prints from now on."""
        for _ in range(0, PATIENCE_MS, STEP_MS):
            if errors := [line for line in game.attempt(f"wait {STEP_MS}") if line.startswith("error:")]:
                return errors[0]
        raise AssertionError("the game has not complained")
