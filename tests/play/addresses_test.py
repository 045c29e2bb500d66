"""Servers on 0.0.0.0 and narrow paths. Each test runs itself again in a network namespace that has only loopback."""
import functools
import os
import socket
import subprocess
import sys

from game import MUSTER_SERVER
from hosting import ServerTest

INSIDE = "MUSTER_TEST_NAMESPACE"


def in_own_network(test):
    @functools.wraps(test)
    def run(self):
        if os.environ.get(INSIDE):
            self.assertEqual([name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))
                              and not name.startswith("erspan")], [])
            subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
            return test(self)
        unshare = ["unshare", "--map-root-user", "--net"]
        if subprocess.run([*unshare, "true"], capture_output=True).returncode:
            self.skipTest("this system lets no user make a network namespace")
        environment = {**os.environ, INSIDE: "1", "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}
        done = subprocess.run([*unshare, sys.executable, "-B", "-m", "unittest", self.id()], env=environment,
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
    return run


def fragments_made():
    with open("/proc/net/snmp") as counters:
        names, values = (line.split() for line in counters if line.startswith("Ip:"))
    return int(values[names.index("FragCreates")])


class AddressesTest(ServerTest):
    @in_own_network
    def test_a_server_on_every_address_is_joined_through_each(self):
        subprocess.run(["ip", "address", "add", "10.1.2.3/32", "dev", "lo"], check=True)
        port = self.serve("--map", "sandbox", "--players", "5", "--listen", "0.0.0.0").split(":")[1]
        routes = (["127.0.1.1"], ["127.0.0.1"], ["10.1.2.3"], ["0.0.0.0"], ["127.9.9.9", "--lag", "20"])
        games = []
        for ip, *options in routes:
            games.append(self.join(f"{ip}:{port}", *options))
            self.hear("has joined")
        self.assertEqual([game.state()["player"] for game in games], [0, 1, 2, 3, 4])
        second = subprocess.run([MUSTER_SERVER, "--map", "sandbox", "--listen", "0.0.0.0", "--port", port,
                                 "--data-dir", self.folder], capture_output=True, text=True, timeout=60)
        self.assertIn("in use", second.stderr)

    @in_own_network
    def test_no_datagram_is_too_large_for_a_path_of_1280_bytes(self):
        subprocess.run(["ip", "link", "set", "lo", "mtu", "1280"], check=True)
        game = self.join(self.serve("--map", "four-banners", "--players", "1"))
        self.soon(game, game.idle_count)
        game.run(*["cmd did " + "x" * 100] * 40)
        self.soon(game, lambda: game.state()["match_time"] > 500)
        self.assertEqual(fragments_made(), 0)
