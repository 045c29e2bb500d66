"""Observers of a real server, on loopback."""
from hosting import ServerTest


class Observers(ServerTest):
    def play_two(self, *options):
        address = self.serve("--map", "skirmish", *options)
        first = self.join(address)
        self.hear("player 1 has joined")
        return address, [first, self.join(address)]

    def test_x25_one_joins_late_follows_each_player_and_fails_to_act(self):
        address, players = self.play_two("--observers", "1", "--observer-delay", "1")
        picked = []
        for number, player in enumerate(players):
            workers = [unit["unit"] for unit in player.units("hpea", number)]
            picked.append(workers[:number + 2])
            player.select(*picked[-1])
            player.keys(f"CTRL+{number + 1}", "H", gap_ms=0)
        self.soon(players[1], lambda: players[1].state()["match_time"] > 2500)

        observer = self.join(address, "--observe")
        self.soon(observer, lambda: {unit["owner"] for unit in observer.units("htow")} == {0, 1})
        shown_ms = observer.state()["match_time"]
        self.catch_up(players[0])
        self.assertLess(shown_ms, players[0].state()["match_time"] - 900)
        self.assertIn("observ", self.refusal(address, "--observe"))
        for number in (0, 1):
            observer.run(f"watch {number}")
            self.soon(observer, lambda number=number: observer.idle_count() == 3 - number)
            self.soon(observer, lambda number=number: observer.group(number + 1) == picked[number])
            self.assertEqual(observer.selection(), picked[number])
            self.assertEqual((observer.group(2 - number), observer.units("htow", 1 - number)), ([], []))

        observer.run("watch all")
        self.soon(observer, lambda: observer.idle_count() == 3 + 2)
        observer.select(*picked[0])
        observer.keys("CTRL+5", "S", gap_ms=0)
        self.assertEqual(observer.group(5), picked[0])
        places = [observer.unit(unit)["at"] for unit in picked[0]]
        observer.click_at((400, 300), "MOUSE2", gap_ms=0)
        observer.run("cmd pause", "cmd surrender", "cmd stop", "chat all psst")
        for command in ("pause", "seek 0", "lua print(1)", "save x"):
            self.assertRegex(observer.attempt(command)[0], "^error: ")
        since = observer.state()["match_time"]
        self.soon(observer, lambda: observer.state()["match_time"] > since + 2000)
        state = players[0].state()
        self.assertEqual((state["paused"], state["outcome"], state["selection"]), (False, None, picked[0]))
        self.assertEqual(([players[0].unit(unit)["at"] for unit in picked[0]], players[0].idle_count()), (places, 3))
        self.assertNotIn("psst", "".join(state["messages"]))

        players[1].run("cmd surrender")
        self.assertEqual(self.soon(observer, lambda: observer.state()["outcome"]), "victory")
        for game in (observer, *players):
            game.close()

    def test_there_are_none_unless_allowed(self):
        address = self.serve("--map", "skirmish")
        self.assertIn("observ", self.refusal(address, "--observe"))

    def test_by_default_the_match_shows_two_minutes_late(self):
        address, players = self.play_two("--observers", "2")
        observer = self.join(address, "--observe")
        self.soon(observer, lambda: observer.state()["messages"])
        self.soon(players[0], lambda: players[0].state()["match_time"] > 1500)
        self.assertEqual(observer.units(), [])
        self.assertRegex(observer.attempt("watch 0")[0], "^error: ")
        for game in (observer, *players):
            game.close()
