"""The Hero bar and the idle-worker button, as real orders change them."""
from game import PlayTest

NEUTRAL = "PLAYER_NEUTRAL_PASSIVE"
FAR = 12000
GROVE = """
function config()
    DefineMap("Grove", 32, 32)
    AddPlayer("person", 0, 0)
    for y = -256, 256, 128 do PlaceTree(704, y + 64) end
end
function main() end
"""


class IdleWorkerTest(PlayTest):
    def assert_busy(self, game, duration_ms, step_ms=250):
        for _ in range(duration_ms // step_ms):
            game.wait(step_ms)
            self.assertEqual(game.idle_count(), 0)

    def worker_in_hand(self):
        game = self.start()
        worker = game.spawn("hpea")
        game.keys("F8")
        self.assertEqual((game.selection(), game.idle_count()), ([worker], 1))
        return game, worker

    def test_i2_walking_patrolling_and_holding(self):
        game, _ = self.worker_in_hand()
        game.click_at((1000, 250), "MOUSE2", gap_ms=0)
        self.assert_busy(game, 1500)
        game.wait_for(game.idle_count)
        game.keys("P")
        game.click_at((640, 250), gap_ms=0)
        self.assert_busy(game, 12000, 500)
        game.keys("H")
        self.assert_busy(game, 1000)
        game.keys("S", gap_ms=100)
        self.assertEqual(game.idle_count(), 1)

    def test_i2_fighting(self):
        game, _ = self.worker_in_hand()
        farm = game.spawn("hhou", 256, 0, player=1)
        game.click_unit(farm, "MOUSE2", gap_ms=0)
        self.assert_busy(game, 5000)
        game.lua(f"KillUnit(U[{farm}])")
        game.wait_for(game.idle_count, 1000, 100)

    def test_i2_s2_queuing_mining_and_carrying_until_the_mine_runs_out(self):
        game = self.start()
        game.spawn("htow", -448, 0)
        mine = game.spawn("ngol", 448, 0, NEUTRAL)
        workers = game.squad("hpea", 6, -256, -320)
        game.lua(f"SetResourceAmount(U[{mine}], 180)")
        game.select(*workers)
        game.keys("CTRL+1")
        game.click_unit(mine, "MOUSE2", gap_ms=0)
        for _ in range(30):
            game.keys("1", gap_ms=300)
            self.assertEqual((game.idle_count(), game.selection()), (0, workers))
        game.wait_for(lambda: game.idle_count() == 6)
        self.assertEqual(game.value("GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)"), 10180)

    def test_i2_chopping(self):
        game = self.start()
        (game.home / "grove.lua").write_text(GROVE)
        game.run(f"map {game.home}/grove.lua")
        game.spawn("htow", -128, 0)
        game.select(game.spawn("hpea", 448, 64))
        game.look_at((704, 64))
        game.click_at((640, 270), "MOUSE2", gap_ms=0)
        self.assert_busy(game, 40000, 500)
        self.assertGreater(game.value("GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER)"), 0)

    def test_i2_building_and_mending(self):
        game, _ = self.worker_in_hand()
        game.keys("B", "F")
        game.click_at((900, 280), gap_ms=0)
        self.assert_busy(game, 15000, 500)
        game.wait_for(game.idle_count)
        farm = game.units("hhou")[0]["unit"]
        game.lua("SetUnitState(GetUnitsOfPlayer(Player(0))[2], UNIT_STATE_LIFE, 200)")
        game.click_unit(farm, "MOUSE2", gap_ms=0)
        self.assert_busy(game, 4000)
        game.wait_for(game.idle_count)

    def test_l5_boarding_and_unloading(self):
        game, worker = self.worker_in_hand()
        ship = game.spawn("nzep", 300, 0)
        game.click_unit(ship, "MOUSE2", gap_ms=0)
        self.assert_busy(game, 4000)
        self.assertEqual(game.selection(), [])
        game.select(ship)
        game.press("info", f"unload {worker}")
        self.assertEqual(game.idle_count(), 1)

    def test_l5_training_ends(self):
        game = self.start()
        game.select(game.spawn("htow"))
        game.press("card", "train hpea")
        updates = game.state()["shortcut_updates"]
        self.assert_busy(game, 9000, 1000)
        self.assertEqual(game.state()["shortcut_updates"], updates)
        game.wait_for(game.idle_count)

    def test_l5_each_change_is_one_update_on_its_tick(self):
        game = self.start()
        hero, worker, guard = game.spawn("Hpal"), game.spawn("hpea", 200), game.spawn("hfoo", 400)
        enemy = game.spawn("hfoo", -FAR, FAR, player=2)
        game.spawn("hpea", FAR, FAR, player=1)
        game.lua("for a = 0, 1 do SetPlayerAlliance(Player(a), Player(1 - a), ALLIANCE_PASSIVE, true) end")
        for code, heroes, idle in (
            (f"UnitModifySkillPoints(U[{hero}], 1)", 1, 1),
            (f"UnitDamageTarget(U[{enemy}], U[{hero}], 30)", 1, 1),
            (f"KillUnit(U[{hero}])", 1, 1),
            (f"ReviveHero(U[{hero}], 0, 300, false)", 1, 1),
            (f"ShowUnit(U[{hero}], false) ShowUnit(U[{worker}], false)", 0, 0),
            (f"ShowUnit(U[{hero}], true) ShowUnit(U[{worker}], true)", 1, 1),
            (f"UnitAddAbility(U[{guard}], FourCC('Ahar'))", 1, 2),
            (f"UnitRemoveAbility(U[{guard}], FourCC('Ahar'))", 1, 1),
            (f"SetUnitOwner(U[{hero}], Player(1), true)", 0, 1),
            ("SetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_CONTROL, true)", 1, 2),
            ("SetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_CONTROL, false)", 0, 1),
            (f"SetUnitOwner(U[{hero}], Player(0), true)", 1, 1),
            (f"IssueImmediateOrder(U[{worker}], 'holdposition')", 1, 0),
            (f"IssueImmediateOrder(U[{worker}], 'stop')", 1, 1),
            (f"KillUnit(U[{worker}])", 1, 0),
            (f"RemoveUnit(U[{hero}])", 0, 0),
        ):
            updates = game.state()["shortcut_updates"]
            game.run(f"lua {code}", "wait 50")
            self.assertEqual((len(game.heroes()), game.idle_count(), game.state()["shortcut_updates"]),
                             (heroes, idle, updates + 1), code)


class HeroTest(PlayTest):
    def test_h1_a_hero_in_a_transport_stays_and_a_double_press_centres(self):
        game = self.start()
        hero, ship = game.spawn("Hpal"), game.spawn("nzep", 200)
        game.lua(f"IssueTargetOrder(U[{hero}], 'board', U[{ship}])")
        game.wait(3000)
        game.lua(f"IssuePointOrder(U[{ship}], 'move', 1500, 500)")
        game.wait(12000)
        game.keys("F1", "F1", gap_ms=100)
        self.assertEqual(game.selection(), [ship])
        self.assert_near(game.state()["camera"], game.unit(ship)["at"])

    def test_h1_a_type_with_hide_hero_bar_has_no_button_even_when_it_is_trained(self):
        tables = self.start().home
        (tables / "HumanUnitFunc.txt").write_text("[Hpal]\nhideHeroBar=1\n")
        game = self.start("--units", str(tables))
        other = game.spawn("Hamg", 600)
        game.select(game.spawn("halt"))
        game.press("card", "train Hpal")
        game.wait_for(lambda: game.units("Hpal"), step_ms=5000)
        self.assertEqual([button["unit"] for button in game.heroes()], [other])

    def test_x12_a_replaced_hero_keeps_its_key(self):
        game = self.start()
        thane, warden = game.spawn("Hmkg"), game.spawn("Hpal", 300)
        game.run("set cl_hero_order created")
        game.lua(f"ReplaceUnitBJ(U[{thane}], FourCC('Hamg'))")
        self.assertEqual([button["unit"] for button in game.heroes()], [game.units("Hamg")[0]["unit"], warden])

    def test_x8_a_transformed_hero_keeps_selection_group_and_button(self):
        game = self.start()
        thane = game.spawn("Hmkg")
        game.lua(f"SetHeroLevel(U[{thane}], 8) SelectHeroSkill(U[{thane}], FourCC('AHav'))")
        game.keys("F1", "CTRL+1")
        game.press("card", "cast AHav")
        giant = game.wait_for(lambda: game.units("Hgia"))[0]["unit"]
        self.assertEqual((game.selection(), game.group(1), game.heroes()[0]["unit"]), ([giant], [giant], giant))


class AlertTest(PlayTest):
    def test_h7_a_hit_on_the_tick_of_a_heros_creation_alerts(self):
        game = self.start()
        enemy = game.spawn("hfoo", FAR, FAR, player=1)
        game.lua(f'UnitDamageTarget(U[{enemy}], CreateUnit(Player(0), FourCC("Hpal"), 0, 0, 0), 50)')
        self.assertTrue(game.heroes()[0]["alert"])
