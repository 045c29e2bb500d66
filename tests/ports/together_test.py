"""Linux, Windows and a browser: one match, one hash, and each other's saves. Run it through windows/with_wine.sh."""
import re
import socket
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS / folder) for folder in ("play", "web", "windows")]
from browser import WebGame  # noqa: E402
from hosting import ServerTest  # noqa: E402
from wine import WINDOWS_MUSTER  # noqa: E402

BATTLE = ('for i = 0, 59 do IssuePointOrder(CreateUnit(Player(i % 2), FourCC(i % 3 == 0 and "hrif" or "hfoo"), '
          'math.cos(i) * 900, math.sin(i) * 900 + math.random(64), i * 6), "attack", 0, 0) end')


class Wire:
    """Carries connections to a port on loopback until they are cut."""

    def __init__(self, port):
        self.door = socket.create_server(("127.0.0.1", 0))
        self.url = f"ws://127.0.0.1:{self.door.getsockname()[1]}"
        self.ends = []
        threading.Thread(target=self.answer, args=(port,), daemon=True).start()

    def answer(self, port):
        with suppress(OSError):
            while True:
                pair = self.door.accept()[0], socket.create_connection(("127.0.0.1", port))
                self.ends += pair
                for way in (pair, pair[::-1]):
                    threading.Thread(target=self.carry, args=way, daemon=True).start()

    @staticmethod
    def carry(source, destination):
        with suppress(OSError):
            while piece := source.recv(1 << 16):
                destination.sendall(piece)
            destination.shutdown(socket.SHUT_WR)

    def cut(self):
        ends, self.ends = self.ends, []
        for end in ends:
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.ends.append(self.door)
        self.cut()


class Together(ServerTest):
    def browse(self, *options, **named):
        game = WebGame(*options, **named)
        self.addCleanup(game.close)
        return game

    def test_g8_three_systems_play_one_match_and_whoever_is_cut_off_rejoins(self):
        (self.folder / "password").write_text("sésame\n")
        address = self.serve("--map", "four-banners", "--players", "3", "--websocket",
                             "--password-file", str(self.folder / "password"))
        port = int(re.search(r":(\d+)$", self.server.stdout.readline())[1])
        wires = {name: self.enterContext(closing(Wire(port))) for name in ("windows", "browser")}
        games = {"linux": self.start(map_name=None), "windows": self.start(map_name=None, program=WINDOWS_MUSTER),
                 "browser": self.browse(map_name=None, fragment=f"#join={wires['browser'].url}")}
        games["linux"].run(f"connect {address} sésame")
        games["windows"].run(f"connect {wires['windows'].url} sésame")
        page = games["browser"]
        self.assertEqual(page.state()["window"], "join")
        page.run("press password", "type sésame", "press join")

        workers = {}
        for player, (name, game) in enumerate(games.items()):
            self.soon(game, lambda: game.idle_count() == 5)
            workers[name] = [unit["unit"] for unit in game.units("hpea", owner=player)][:2]
            game.select(*workers[name])
            game.keys("CTRL+4", "H", gap_ms=0)
            self.soon(game, lambda: game.idle_count() == 3)
        for name, wire in wires.items():
            game = games[name]
            wire.cut()
            self.assertIn("lost", self.complaint(game))
            game.run("reconnect")
            self.soon(game, lambda: (game.selection(), game.group(4), game.idle_count()) == (*[workers[name]] * 2, 3))
        for name in ("linux", "windows"):
            games[name].run("cmd surrender")
            self.assertEqual(self.soon(games[name], lambda: games[name].state()["outcome"]), "defeat")
        # The first two slots are one team, so the page and its computer ally are left.
        self.assertEqual(self.soon(page, lambda: page.state()["outcome"]), "victory")

    def test_all_three_reach_one_hash_and_go_on_alike_from_each_others_saves(self):
        options = {"map_name": "skirmish", "mode": "--headless"}
        games = {"linux": self.start(**options), "windows": self.start(program=WINDOWS_MUSTER, **options),
                 "browser": self.browse(**options)}
        page = games["browser"]
        hashes = {name: game.run("hash", f"lua {BATTLE}", "wait 8000", "hash", f"save {name}", "wait 120000", "hash")
                  for name, game in games.items()}
        expected = [line for line in hashes["linux"] if line.startswith("tick ")]
        self.assertEqual(len(set(expected)), 3)
        for name, lines in hashes.items():
            self.assertEqual([line for line in lines if line.startswith("tick ")], expected, name)

        saves = {name: page.read_file("saves/browser.save") if game is page else
                 (game.home / f"saves/{name}.save").read_bytes() for name, game in games.items()}
        endings = {}
        for reader, game in games.items():
            for writer, contents in saves.items():
                if game is page:
                    page.write_file("saves/given.save", contents)
                else:
                    (game.home / "saves/given.save").write_bytes(contents)
                endings[reader, writer] = game.run("load given", "wait 20000", "hash")[-1]
        self.assertEqual(len(set(endings.values())), 1, endings)
