"""Real servers and clients over WebSocket, on loopback."""
import http.client
import os
import re
import select
import signal
import socket
import ssl
import subprocess
import threading

from game import MUSTER_SERVER
from hosting import ServerTest

UPGRADE = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
           "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA=="}


def status_of(port, headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    try:
        connection.request("GET", "/", headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def listening_addresses(port):
    table = subprocess.run(["ss", "-Hltn", f"sport = :{port}"], check=True, capture_output=True, text=True).stdout
    return {line.split()[3].rsplit(":", 1)[0] for line in table.splitlines()}


def end_tls(door, context, port):
    """Serves one caller as a TLS proxy does."""
    try:
        with context.wrap_socket(door.accept()[0], server_side=True) as outer, \
                socket.create_connection(("127.0.0.1", port)) as inner:
            while piece := (source := select.select([outer, inner], [], [])[0][0]).recv(1 << 16):
                (inner if source is outer else outer).sendall(piece)
    except OSError:
        pass


class WebSocketTest(ServerTest):
    def serve_websocket(self, *options):
        """Sets `address` for UDP and `port` for TCP, and gives the URL."""
        self.address = self.serve("--map", "skirmish", "--websocket", *options)
        url = re.fullmatch(r"listening for WebSocket on (\S+)\n", self.server.stdout.readline())[1]
        self.port = int(url.rsplit(":", 1)[1])
        return url

    def test_g8_both_carriers_play_one_match_and_a_token_holds_on_either(self):
        url = self.serve_websocket()
        stayer = self.join(self.address)
        self.hear("player 1 has joined")
        leaver = self.join(url, "--lag", "150", "--jitter", "30", "--loss", "10", home=self.folder)
        workers = [unit["unit"] for unit in leaver.units("hpea", owner=1)]
        leaver.select(*workers[:2])
        leaver.keys("CTRL+4", "H", gap_ms=0)
        self.soon(leaver, lambda: leaver.idle_count() == 3)
        leaver.run("reconnect")
        self.catch_up(leaver)
        self.assertEqual((leaver.selection(), leaver.group(4)), (workers[:2], workers[:2]))
        leaver.kill()
        self.assertIn("no rejoin token", self.refusal(url))
        again = self.join(self.address, home=self.folder)
        self.catch_up(again)
        self.assertEqual((again.selection(), again.idle_count()), (workers[:2], 3))
        again.run(f"connect ws://localhost:{self.port}/any/path", "cmd surrender")
        self.assertEqual(self.soon(stayer, lambda: stayer.state()["outcome"]), "victory")

    def test_there_is_no_websocket_unasked_and_then_only_on_loopback(self):
        address = self.serve("--map", "skirmish")
        self.assertEqual(listening_addresses(address.split(":")[1]), set())
        self.assertIn("takes WebSocket", self.refusal(f"ws://{address}"))
        self.serve_websocket()
        self.assertEqual(listening_addresses(self.port), {"127.0.0.1", "[::1]"} if has_ipv6() else {"127.0.0.1"})

    def test_ipv6(self):
        if not has_ipv6():
            self.skipTest("this machine has no IPv6")
        self.serve_websocket("--players", "1")
        self.assertEqual(self.join(f"[::1]:{self.port}").idle_count(), 5)
        self.hear("[::1]:")

    def test_an_ipv6_address_to_listen_at_may_be_in_brackets(self):
        if not has_ipv6():
            self.skipTest("this machine has no IPv6")
        for option in ("--listen", "--websocket-listen"):
            self.assertRegex(self.serve_websocket(option, "[::1]"), r"^ws://\[::1\]:\d+$")

    def test_the_password_holds_and_a_stop_is_told(self):
        (self.folder / "password").write_text("sesame\n")
        url = self.serve_websocket("--players", "1", "--password-file", str(self.folder / "password"))
        self.assertIn("needs a password", self.refusal(url))
        game = self.join(url, "--password-file", str(self.folder / "password"))
        self.soon(game, game.idle_count)
        self.stop(self.server, signal.SIGINT)
        self.assertIn("has stopped", self.complaint(game))

    def test_a_foreign_page_is_turned_away_before_it_has_a_socket(self):
        self.serve_websocket("--origin", "https://games.example/muster/", "--origin", "https://second.example")
        for origin, status in (("https://evil.example", 403), ("null", 403), ("http://games.example", 403),
                               ("https://" + "a" * 300, 403), ("https://games.example", 101),
                               ("https://second.example", 101), ("http://localhost:8000", 101)):
            self.assertEqual(status_of(self.port, {**UPGRADE, "Origin": origin}), status, origin)
        self.hear("was turned away: No --origin admits the page at https://evil.example")
        # A name that has been pointed at this machine makes a page look as if it were the server's own.
        rebound = f"evil.example:{self.port}"
        self.assertEqual(status_of(self.port, {**UPGRADE, "Host": rebound, "Origin": f"http://{rebound}"}), 403)
        self.assertEqual(status_of(self.port, {}), 426)

    def test_callers_who_say_nothing_or_nonsense_keep_nobody_out(self):
        url = self.serve_websocket("--players", "1")
        for words in (b"", b"GET / HT", bytes(range(256))) * 20:
            caller = self.enterContext(socket.create_connection(("127.0.0.1", self.port)))
            caller.sendall(words)
        self.assertEqual(self.join(url).idle_count(), 5)

    def test_a_taken_port_or_a_bad_origin_stops_the_start(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            for options, cause in ((["--websocket-port", str(taken.getsockname()[1])], "in use"),
                                   (["--listen", "127.0.0.1:7461"], "with no port"),
                                   (["--origin", "example.org"], "not the origin of a page")):
                done = subprocess.run([MUSTER_SERVER, "--map", "sandbox", "--port", "0", "--data-dir", self.folder,
                                       *options], capture_output=True, text=True, timeout=60)
                self.assertEqual(done.returncode, 2)
                self.assertIn(cause, done.stderr)

    def test_a_game_hosts_by_websocket_when_asked(self):
        host = self.start("--origin", "https://games.example", map_name=None)
        url = host.run("host skirmish 0")[-1].removeprefix("listening for WebSocket on ")
        guest = self.start(map_name=None, env={**os.environ, "http_proxy": "127.0.0.1:1"})
        guest.run(f"connect {url}")
        self.assertEqual(guest.state()["window"], "lobby")
        self.assertEqual(status_of(int(url.rsplit(":", 1)[1]), {**UPGRADE, "Origin": "https://evil.example"}), 403)
        guest.close()

    def test_wss_goes_through_a_proxy_whose_certificate_is_trusted(self):
        self.serve_websocket("--players", "1")
        key, certificate = self.folder / "key", self.folder / "certificate"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=localhost",
                        "-keyout", key, "-out", certificate], check=True, capture_output=True)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        door = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        for _ in range(2):
            threading.Thread(target=end_tls, args=(door, context, self.port), daemon=True).start()
        url = f"wss://localhost:{door.getsockname()[1]}/match"
        self.assertIn("TLS", self.refusal(url))
        self.assertEqual(self.join(url, env={**os.environ, "SSL_CERT_FILE": str(certificate)}).idle_count(), 5)

    def test_join_opens_the_window_filled_in_and_calls_nobody(self):
        url = self.serve_websocket()
        game = self.start("--join", url, map_name=None)
        self.assertEqual(game.state()["window"], "join")
        game.run("press join")
        self.soon(game, lambda: game.state()["window"] == "lobby")
        self.assertIn("has connected", self.server.stdout.readline())
