"""The command card, the panels and the match's windows, by clicks and keys."""
from game import PlayTest

GOLD = "GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)"


class CardTest(PlayTest):
    def test_from_mining_to_a_revived_hero_through_the_hud_alone(self):
        game = self.start(map_name="skirmish")
        game.lua("for _, u in ipairs(GetUnitsOfPlayer(Player(1))) do PauseUnit(u, true) end")
        hall, mine = game.units("htow", 0)[0], game.units("ngol")[0]
        game.run("drag 100 60 1180 520", "wait 600")
        self.assertEqual(len(game.selection()), 5)
        gold = game.value(GOLD)
        game.click_unit(mine["unit"], "MOUSE2")
        game.wait_for(lambda: game.value(GOLD) > gold)

        game.click(game.buttons("panel")[0])
        game.click(game.buttons("panel")[0])
        game.keys("B", "A")
        game.look_at((hall["at"][0] + 512, hall["at"][1] + 256))
        game.click_at((640, 280))
        altar = game.wait_for(lambda: game.units("halt", 0))[0]["unit"]
        game.wait(20000)
        game.click_unit(altar)
        game.wait_for(lambda: "train Hpal" in game.commands("card"), step_ms=2000)
        game.wait(20000)
        game.press("card", "train Hpal")
        hero = game.wait_for(game.heroes, step_ms=2000)[0]
        self.assertEqual(hero["badge"], 1)

        game.click(hero)
        game.press("card", "learn")
        game.press("card", "learn AHhb")
        self.assertEqual(game.heroes()[0]["badge"], 0)
        self.assertIn("cast AHhb", game.commands("card"))

        # The golems on the far heights are more than a match for one young Hero.
        golem = "for _, u in ipairs(GetUnitsOfPlayer(Player(PLAYER_NEUTRAL_AGGRESSIVE))) do " \
                "if GetUnitTypeId(u) == FourCC('ngrk') then print(GetUnitX(u) .. ' ' .. GetUnitY(u)) end end"
        game.run(f"camera {game.lua(golem)[0]}")
        while not game.heroes()[0]["dead"]:
            game.keys("A")
            game.click_at((640, 280), gap_ms=10000)
            self.assertLess(game.state()["time"], 900_000)

        game.keys("BACKSPACE")
        game.click_unit(altar)
        self.assertNotIn("train Hpal", game.commands("card"))
        game.press("card", f"revive {hero['unit']}")
        game.wait_for(lambda: not game.heroes()[0]["dead"], step_ms=2000)
        game.keys("F1")
        self.assertEqual(game.selection(), [hero["unit"]])
        self.assertIn("cast AHhb", game.commands("card"))

    def test_s11_the_card_is_the_active_subgroups_and_movement_goes_to_all(self):
        game = self.start()
        hero, worker = game.spawn("Hpal"), game.spawn("hpea", 128)
        game.select(worker, hero)
        self.assertEqual(("learn" in game.commands("card"), "build" in game.commands("card")), (True, False))
        game.keys("TAB", "B")
        self.assertIn("build hhou", game.commands("card"))
        game.keys("ESCAPE", "M")
        game.click_at((640, 80), gap_ms=6000)
        self.assertTrue(all(unit["at"][1] > 300 for unit in game.units()), game.units())

    def test_s11_training_goes_to_the_shortest_queue_and_a_click_cancels_it(self):
        game = self.start()
        halls = [game.spawn("htow", x) for x in (-320, 320)]
        game.select(*halls)
        for _ in range(3):
            game.press("card", "train hpea")
        self.assertEqual([button["badge"] for button in game.buttons("panel")], [2, 1])
        game.select(halls[0])
        game.press("info", "cancel 2")
        game.keys("ESCAPE")
        game.select(halls[1])
        game.keys("ESCAPE")
        self.assertEqual(game.value(GOLD), 10000)

    def test_s9_a_spell_takes_its_target_from_the_panel(self):
        game = self.start()
        hero, guard = game.spawn("Hpal"), game.spawn("hfoo", 128)
        game.lua(f"SelectHeroSkill(U[{hero}], FourCC('AHhb')) SetUnitState(U[{guard}], UNIT_STATE_LIFE, 50)")
        game.select(hero, guard)
        game.press("card", "cast AHhb")
        game.press("panel", f"panel {guard}")
        game.wait(1500)
        self.assertGreater(game.value(f"GetUnitState(U[{guard}], UNIT_STATE_LIFE)"), 100)
        self.assertEqual(game.selection(), [hero, guard])

    def test_a_right_click_switches_autocast(self):
        game = self.start()
        hero = game.spawn("Nngs")
        game.lua(f"SelectHeroSkill(U[{hero}], FourCC('ANfa'))")
        game.select(hero)
        spent = []
        for _ in range(2):
            game.press("card", "cast ANfa", "MOUSE2")
            game.lua(f"SetUnitState(U[{hero}], UNIT_STATE_MANA, 100)")
            enemy = game.spawn("hfoo", 400, player=1)
            game.wait(4000)
            spent.append(game.value(f"GetUnitState(U[{hero}], UNIT_STATE_MANA)") < 100)
            game.lua(f"RemoveUnit(U[{enemy}])")
        self.assertEqual(sorted(spent), [False, True])

    def test_s10_card_keys_and_queued_orders_end_alike_under_lag(self):
        ends = []
        for options in ((), ("--lag", "300", "--jitter", "100")):
            game = self.start(*options)
            game.spawn("hpea")
            game.wait(1000)
            game.keys("F8", gap_ms=1000)
            game.keys("B", "F", gap_ms=30)
            game.click_at((900, 280), gap_ms=30)
            game.click_at((400, 200), "SHIFT+MOUSE2", gap_ms=70000)
            places = [(unit["type"], [round(n / 32) for n in unit["at"]]) for unit in game.units()]
            ends.append((game.selection(), places))
        self.assertEqual(ends[0], ends[1])
        self.assertEqual(len(ends[0][1]), 2)

    def test_new_units_go_to_the_rally_point(self):
        game = self.start()
        game.select(game.spawn("hbar"))
        game.look_at((900, 300))
        game.click_at((640, 288), "MOUSE2")
        game.press("card", "train hfoo")
        game.wait(40000)
        self.assert_near(game.units("hfoo")[0]["at"], (900, 300), 64)

    def test_an_inspected_unit_has_no_card_and_shows_no_queue(self):
        game = self.start()
        game.spawn("hhou", 512)
        hall = game.spawn("htow", player=1)
        game.lua(f"IssueImmediateOrderById(U[{hall}], FourCC('hpea'))")
        game.select(hall)
        self.assertEqual((game.selection(), game.commands("card"), game.commands("info")), ([hall], [], []))

    def test_next_hall_cycles_and_space_jumps_to_the_alert(self):
        game = self.start()
        places = [(-3008, 0), (3008, 1024)]
        halls = [game.spawn("htow", *place) for place in places]
        for place in places * 2:
            game.keys("BACKSPACE")
            self.assert_near(game.state()["camera"], place)
        game.lua(f"IssueTargetOrder(CreateUnit(Player(1), FourCC('hfoo'), -2700, 0, 0), 'attack', U[{halls[0]}])")
        game.wait(3000)
        game.keys("SPACE")
        self.assert_near(game.state()["camera"], places[0], 300)


class WindowTest(PlayTest):
    def test_the_allies_window_grants_vision_and_control(self):
        game = self.start()
        game.press("menu", "allies")
        for word, kind in (("vision", "ALLIANCE_SHARED_VISION"), ("control", "ALLIANCE_SHARED_CONTROL")):
            for granted in (True, False):
                game.press("allies", f"share {word} 3")
                self.assertEqual(game.value(f"GetPlayerAlliance(Player(0), Player(3), {kind})"), granted)
        game.press("allies", "close")
        self.assertIsNone(game.state()["window"])

    def test_quests_and_log_have_pages(self):
        game = self.start()
        game.lua("for i = 1, 10 do QuestSetTitle(CreateQuest(), 'Quest ' .. i) end")
        game.lua("for i = 1, 30 do DisplayTextToPlayer(Player(0), 0, 0, 'Line ' .. i) end")
        game.keys("F9")
        game.press("quests", "quest 8")
        self.assertIn("quest 9", game.commands("quests"))
        game.keys("ESCAPE", "F12")
        game.click(game.buttons("log", "scroll")[0])
        self.assertEqual(game.commands("log"), ["close", "scroll 0"])

    def test_surrender_asks_first(self):
        game = self.start(map_name="skirmish")
        game.keys("F10")
        game.press("menu", "press surrender")
        self.assertIsNone(game.state()["outcome"])
        game.press("surrender", "press yes")
        self.assertEqual(game.state()["outcome"], "defeat")

    def test_razing_the_last_building_wins(self):
        game = self.start(map_name="skirmish")
        game.lua("for _, u in ipairs(GetUnitsOfPlayer(Player(1))) do KillUnit(u) end")
        self.assertEqual(game.wait_for(lambda: game.state()["outcome"], 5000), "victory")

    def test_l4_a_cinematic_hides_the_hud_and_takes_no_orders(self):
        game = self.start()
        guard = game.spawn("hfoo")
        game.select(guard)
        game.keys("F10")
        game.lua("ShowInterface(false, 0)")
        game.keys("F9")
        game.click_at((900, 200), "MOUSE2")
        state = game.state()
        self.assertEqual((state["buttons"], state["window"], game.unit(guard)["at"]), ([], None, [0, 0]))
