"""Studying a replay."""
from pathlib import Path

from game import PlayTest

ARCHIVES = Path(__file__).resolve().parents[1] / "server/archives"


class ReplayTest(PlayTest):
    def record(self, map_name="skirmish"):
        game = self.start("+set", "sv_headless_files", "1", "+set", "sv_autosave", "0", map_name=None)
        game.run(f"map {map_name}")
        return game

    def finish(self, game):
        game.run("leave")
        recorded, = (game.home / "replays").iterdir()
        return recorded

    def watch(self, game):
        game.run(f"replay {self.finish(game).stem}")


class Viewer(ReplayTest):
    def test_it_follows_selection_card_hero_bar_and_groups_through_seeks_and_at_any_speed(self):
        game = self.record()
        game.wait(2000)
        worker = game.units("hpea", 0)[0]
        hero = game.spawn("Hpal", *worker["at"])
        game.select(hero)
        game.keys("CTRL+2")
        card = game.commands("card")
        game.run("wait 9400", f"select {worker['unit']}", "wait 25000")
        self.watch(game)
        self.assertEqual((game.heroes(), game.selection(), game.group(2), game.idle_count()), ([], [], [], 5))
        game.wait(5000)
        self.assertEqual([(button["unit"], button["badge"]) for button in game.heroes()], [(hero, 1)])
        self.assertEqual((game.selection(), game.group(2), game.commands("card")), ([hero], [hero], card))

        game.run("seek 0:30")
        self.assertEqual((game.selection(), game.group(2)), ([worker["unit"]], [hero]))
        game.press("replay", "pause")
        paused = game.units()
        game.press("replay", "speed 200")
        self.assertEqual(game.units(), paused)
        game.run("seek -15", "seek 6")
        game.keys("PAUSE", gap_ms=2500)
        self.assertEqual(game.selection(), [hero])
        game.wait(1000)
        self.assertEqual(game.selection(), [worker["unit"]])
        game.run("seek 1")
        self.assertEqual(game.group(2), [])
        game.press("replay", "watch 1")
        self.assertEqual((game.units("htow", 0), len(game.units("htow", 1))), ([], 1))
        self.assertIsNotNone(game.units("htow", 1)[0]["pixel"])
        self.assertRegex(game.attempt("save no")[0], "^error: ")
        game.keys("ENTER")
        self.assertIsNone(game.state()["window"])
        game.press("menu", "cmd menu")
        game.run("press leave", "press yes", "wait 0")
        self.assertEqual(game.buttons("replay"), [])

    def test_with_all_sides_shown_the_top_bar_has_the_resources_of_the_picked_units_owner(self):
        game = self.record()
        own, rival = game.spawn("Hpal", -3800, -3400), game.spawn("Hmkg", 3800, 3400, player=1)
        game.lua("SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 50000)")
        game.wait(30000)
        self.watch(game)
        game.run("seek 3", "pause", "watch 1")
        rivals_gold = game.state()["gold"]
        game.run("watch 0")
        own_gold = game.state()["gold"]
        self.assertGreater(own_gold, rivals_gold)
        game.run("watch all")
        for hero, gold in ((rival, rivals_gold), (own, own_gold)):
            game.click_unit(hero)
            self.assertEqual(game.state()["gold"], gold)

    def test_x25_the_viewer_picks_groups_and_centres_on_anyones_units_and_orders_none(self):
        game = self.record()
        rival = game.spawn("Hmkg", 3800, 3400, player=1)
        hero = game.spawn("Hpal", -3800, -3400)
        game.select(hero)
        game.keys("CTRL+1")
        game.wait(30000)
        self.watch(game)
        game.run("seek 3", "pause", "watch all")
        self.assertEqual({unit["owner"] for unit in game.units("htow")}, {0, 1})
        self.assertEqual({button["unit"] for button in game.heroes()}, {hero, rival})
        self.assertEqual((game.selection(), game.group(1)), ([], []))

        game.click_unit(rival)
        self.assertEqual((game.selection(), game.buttons("portrait")[0]["unit"]), ([rival], rival))
        workers = [unit["unit"] for unit in game.units("hpea", 1) if unit["pixel"]][:2]
        game.select(*workers)
        self.assertEqual(sorted(button["unit"] for button in game.buttons("panel")), sorted(workers))
        game.keys("CTRL+3", "F1")
        game.keys("F1", "F1", gap_ms=100)
        self.assertEqual(game.selection(), [hero])
        self.assert_near(game.state()["camera"], game.unit(hero)["at"])
        at = game.unit(hero)["at"]
        game.click_at((200, 300), "MOUSE2")
        game.keys("A")
        game.run("pause", "wait 2000")
        self.assertEqual((game.unit(hero)["at"], game.state()["aim"], game.selection()), (at, None, [hero]))

        game.run("watch 0", "seek 25", "watch all", "seek 3", "pause")
        game.keys("3")
        self.assertEqual(game.selection(), workers)
        game.run("watch 0")
        self.assertEqual((game.selection(), game.group(1), game.group(3)), ([hero], [hero], workers))
        game.keys("F8")
        game.run("pause", "wait 2000")
        self.assertEqual(game.unit(game.selection()[0])["type"], "hpea")

    def test_it_follows_the_camera_shows_presses_and_marks_fights_and_fallen_heroes(self):
        game = self.record("sandbox")
        hero = game.spawn("Hpal")
        squad = game.squad("hfoo", 3, 0, 300)
        game.spawn("hpea", 300, -300)
        game.wait(2000)
        game.select(*squad)
        game.keys("CTRL+4", "4", "F1", "F8", gap_ms=100)
        game.look_at((900, 700))
        game.wait(17000)
        game.lua("for _, unit in pairs(U) do KillUnit(unit) end")
        game.wait(3000)
        self.watch(game)
        game.run("wait 3300")
        self.assertEqual([button["text"] for button in game.buttons("presses")],
                         ["Worker", "Hero", "Group 4", "Assign 4"])
        self.assertEqual([button["unit"] for button in game.buttons("overlay", "look")], [hero])
        self.assert_near(game.state()["camera"], (0, 0), 400)
        game.press("menu", "toggle cl_watch_camera")
        self.assert_near(game.state()["camera"], (900, 700))
        game.run("toggle cl_watch_overlay", "wait 100")
        self.assertEqual(game.buttons("overlay"), [])
        fight, death = game.buttons("replay")[-2:]
        self.assertEqual((fight["command"], death["command"]), ("seek 14", "seek 9"))

    def test_the_timeline_marks_those_who_die_aboard_a_transport(self):
        game = self.record("sandbox")
        transport, passengers = game.spawn("nzep"), [game.spawn("Hpal", 200), *game.squad("hfoo", 2, 0, 200)]
        for unit in passengers:
            game.lua(f'IssueTargetOrder(U[{unit}], "board", U[{transport}])')
        game.wait(19000)
        game.lua(" ".join(f"KillUnit(U[{unit}])" for unit in passengers))
        game.wait(3000)
        self.watch(game)
        game.wait(3000)
        self.assertEqual(game.commands("replay")[-2:], ["seek 14", "seek 9"])

    def test_the_overlay_has_more_heroes_than_fit_in_a_row(self):
        game = self.record()
        own = game.squad("Hpal", 4, -3800, -3400)
        game.wait(6000)
        rivals = game.squad("Hmkg", 14, 3000, 3000, player=1)
        game.wait(6000)
        self.watch(game)
        for time, heroes in ((3, own), (9, own + rivals)):
            game.run(f"seek {time}", "wait 100")
            buttons = game.buttons("overlay", "look")
            self.assertEqual([button["unit"] for button in buttons], heroes)
            self.assertEqual(len({tuple(button["rect"]) for button in buttons}), len(heroes))

    def test_i4_with_all_sides_shown_the_idle_worker_key_works(self):
        game = self.record()
        idle = [unit["unit"] for unit in game.units("hpea", 0)]
        game.wait(6000)
        self.watch(game)
        game.run("seek 5", "pause", "watch all", "wait 100")
        visited = set()
        for _ in range(game.idle_count()):
            game.keys("F8")
            visited.update(game.selection())
        self.assertLessEqual(set(idle), visited)

    def test_items_on_the_ground_come_and_go_for_one_side_and_for_all(self):
        game = self.record()
        hero = game.spawn("Hpal", -3800, -3400)
        game.spawn("hhou", 3800, 3400, player=1)
        game.lua(f'UnitAddItemById(U[{hero}], "bspd") '
                 'Lying = {CreateItem("pman", 3600, 3400), CreateItem("phea", -3600, -3400)}')
        game.run("wait 25000", "lua RemoveItem(Lying[1]) RemoveItem(Lying[2])", "wait 3000")
        self.watch(game)

        def lying(*commands):
            game.run(*commands, "wait 100")
            return [item["type"] for item in game.state()["items"]]

        self.assertEqual(lying("seek 23"), ["phea"])
        self.assertEqual(lying("watch all"), ["pman", "phea"])
        self.assertEqual(lying("wait 3000"), [])
        self.assertEqual(lying("seek 2", "watch 1"), ["pman"])

    def test_x24_a_viewers_keys_find_a_passengers_transport_and_each_hall(self):
        game = self.record()
        hero, transport = game.spawn("Hpal", -3800, -3400), game.spawn("nzep", -3700, -3400)
        game.run(f'lua IssueTargetOrder(U[{hero}], "board", U[{transport}])', "wait 21000")
        self.watch(game)
        game.run("seek 10")
        game.keys("F1")
        self.assertEqual(game.selection(), [transport])
        game.run("watch all")
        for hall in game.units("htow"):
            game.keys("BACKSPACE")
            self.assert_near(game.state()["camera"], hall["at"])

    def test_it_opens_on_the_players_hall_wherever_the_lot_put_it(self):
        game = self.start("+set", "sv_headless_files", "1", map_name=None)
        game.run("window play", "press start", "wait 21000")
        hall = game.units("htow", 0)[0]["at"]
        self.assertGreater(hall[1], 0, "the map's own start for this player is in the south")
        self.watch(game)
        self.assert_near(game.state()["camera"], hall)

    def test_a_selection_of_any_size_is_followed(self):
        game = self.record("sandbox")
        game.run("set wc3_selection_limit 1000", "set cl_selection_limit 1000")
        army = game.squad("hfoo", 150)
        game.run("cmd army", "wait 26000")
        self.watch(game)
        game.run("seek 25")
        self.assertEqual(sorted(game.selection()), army)

    def test_a_replay_of_version_1_shows_all_sides_and_can_be_picked_in(self):
        game = self.start(map_name=None)
        game.run(f"replay {ARCHIVES}/version-1.replay", "seek 9")
        self.assertEqual((len(game.selection()), len(game.heroes())), (1, 3))
        self.assertTrue(game.commands("card"))
        sides = []
        for side in (0, 1, "all"):
            game.run(f"watch {side}")
            sides.append({unit["unit"] for unit in game.units()})
        self.assertEqual(sides[2], sides[0] | sides[1])
        self.assertGreater(sides[2], sides[1])
        other = game.units(owner=1)[0]["unit"]
        game.select(other)
        self.assertEqual(game.selection(), [other])
