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
