"""The lobby's window, worked by its buttons."""
from hosting import ServerTest


class LobbyTest(ServerTest):
    def test_the_host_changes_the_map_and_the_terms_and_a_guest_cannot(self):
        host, guest = self.start(map_name=None), self.start(map_name=None)
        self.open_lobby(host, guest, "skirmish")
        self.soon(host, lambda: host.buttons("lobby", "press remove"))
        self.assertEqual(guest.commands("lobby"), [f"press {name}" for name in (
            "box less", "box more", "team 0", "colour 1", "team 1", "chat", "say", "ready", "back")])
        host.run("press map")
        row, = (row for row in host.buttons("lobbymap", "press map") if row["text"].startswith("Four Banners"))
        host.run(row["command"], "press use")
        self.soon(guest, lambda: guest.buttons("lobby", "press team 3"))
        for button in ("limit more", "observers more", "alliances more", "delay less"):
            self.soon(host, lambda button=button: host.buttons("lobby", f"press {button}"))
            host.run(f"press {button}")
        self.assertEqual([host.run(name)[0].split()[-1] for name in
                          ("wc3_selection_limit", "sv_observers", "sv_free_alliances", "sv_observer_delay")],
                         ["36", "1", "1", "90"])

    def test_x25_an_observer_goes_on_watching_when_the_followed_player_is_out(self):
        host, guest, observer = (self.start(map_name=None) for _ in range(3))
        address = host.run("sv_observers 1", "sv_observer_delay 0", "host four-banners 0")[0].split()[-1]
        guest.run("name Bo", f"connect {address}", "press ready")
        observer.run(f"observe {address}")
        self.soon(host, lambda: host.buttons("lobby", "press remove"))
        self.soon(host, lambda: not host.buttons("lobby", "press start")[0]["disabled"])
        host.run("press start")
        self.soon(observer, observer.units)
        observer.run("watch 0")
        host.run("cmd surrender")
        self.soon(observer, lambda: observer.state()["outcome"])
        observer.wait(2600)
        self.assertIsNone(observer.state()["window"])
        guest.run("cmd surrender")
        self.soon(observer, lambda: observer.state()["window"] == "score")
        self.assertNotIn("press restart", observer.commands("score"))
        for game in (observer, guest):
            game.close()
