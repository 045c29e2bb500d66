"""The routes of queued orders, and the ghosts of buildings that are ordered."""
from game import PlayTest


class Plans(PlayTest):
    def order_at(self, game, point, stroke):
        game.look_at(point)
        game.click_at((640, 289), stroke, gap_ms=100)

    def test_a_formation_shows_one_route_through_the_places_that_were_clicked(self):
        game = self.start()
        guards = game.squad("hfoo", 6)
        game.select(*guards)
        stops = [(1500, 0), (1500, 1500), (0, 1500)]
        self.order_at(game, stops[0], "MOUSE2")
        self.assertEqual(game.state()["waypoints"], [])
        for stop in stops[1:]:
            self.order_at(game, stop, "SHIFT+MOUSE2")
        route = game.state()["waypoints"]
        self.assertEqual([waypoint["from"] in guards for waypoint in route], [True, False, False])
        for waypoint, stop in zip(route, stops):
            self.assert_near(waypoint["at"], stop, reach=64)
        game.select()
        self.assertEqual(game.state()["waypoints"], [])
        game.select(*guards)
        game.wait_for(lambda: len(game.state()["waypoints"]) == 2)
        game.keys("S")
        self.assertEqual(game.state()["waypoints"], [])

    def test_a_route_does_not_follow_its_target_into_the_fog(self):
        game = self.start()
        guard, prey = game.spawn("hfoo"), game.spawn("hpea", 900, 0, player=1)
        game.select(guard)
        self.order_at(game, (-3000, 0), "MOUSE2")
        game.click_unit(prey, "SHIFT+MOUSE2", gap_ms=100)
        self.assertEqual(len(game.state()["waypoints"]), 2)
        game.lua(f"SetUnitPosition(U[{prey}], 9000, 9000)")
        game.wait(500)
        self.assertEqual(len(game.state()["waypoints"]), 1)

    def test_an_ordered_building_shows_until_it_is_begun_or_its_worker_is_lost(self):
        game = self.start()
        worker = game.spawn("hpea")
        game.select(worker)
        game.keys("B", "F")
        for x in (640, 1280):
            self.order_at(game, (x, 0), "SHIFT+MOUSE1")
        game.select()
        self.assertEqual(game.state()["sites"], [{"type": "hhou", "at": [x, 0]} for x in (640, 1280)])
        game.wait_for(lambda: game.units("hhou"))
        game.wait(100)
        self.assertEqual(game.state()["sites"], [{"type": "hhou", "at": [1280, 0]}])
        game.lua(f"SetUnitOwner(U[{worker}], Player(1))")
        self.assertEqual(game.state()["sites"], [])

    def test_a_site_that_is_ordered_is_taken_until_its_worker_is_sent_elsewhere(self):
        game = self.start()
        first, second = game.squad("hpea", 2, -3000)
        game.select(first)
        game.keys("B", "F", gap_ms=100)
        for x in (640, 768, 832):
            self.order_at(game, (x, 0), "SHIFT+MOUSE1")
        self.assertEqual([site["at"][0] for site in game.state()["sites"]], [640, 832])
        self.assertIn("no room", game.state()["refusal"])
        game.select(second)
        game.keys("B", "F", gap_ms=100)
        self.order_at(game, (576, 0), "MOUSE1")
        self.assertEqual((len(game.state()["sites"]), game.state()["aim"]), (2, "build hhou"))
        game.select(first)
        game.keys("B", "F", gap_ms=100)
        self.order_at(game, (576, 0), "MOUSE1")
        self.assertEqual(game.state()["sites"], [{"type": "hhou", "at": [576, 0]}])

    def test_an_ordered_building_still_shows_in_a_loaded_game(self):
        game = self.start()
        game.select(game.spawn("hpea", -3000))
        game.keys("B", "F", gap_ms=100)
        self.order_at(game, (640, 0), "MOUSE1")
        game.select()
        game.run("save walking", "load walking", "wait 100")
        self.assertEqual(game.state()["sites"], [{"type": "hhou", "at": [640, 0]}])

    def test_a_building_whose_site_is_taken_on_arrival_raises_an_alert_there_and_is_refunded(self):
        game = self.start()
        game.select(game.spawn("hpea"))
        game.keys("B", "H", gap_ms=100)
        self.order_at(game, (1280, 0), "MOUSE1")
        self.assertLess(game.state()["gold"], 10000)
        game.spawn("hhou", 1280, 0, player=1)
        game.look_at((-5000, 0))
        game.wait_for(lambda: "Town Hall could not be built." in game.state()["messages"])
        self.assertEqual(game.state()["refusal"], "There is no room to build there.")
        self.assertEqual(game.state()["gold"], 10000)
        game.keys("SPACE")
        self.assert_near(game.state()["camera"], (1280, 0))
