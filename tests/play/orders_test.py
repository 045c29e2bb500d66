"""The orders that practised hands expect, by keys and clicks."""
import math
import tempfile

from game import PlayTest

GRID = "".join(f"[{name}]\nHotkey={key}\nButtonpos={place}\n" for name, key, place in (
    ("hmtm", "V", "3,2"), ("CmdCancel", "V", "3,2"), ("CmdSelectSkill", "X", "1,2"), ("AHfb", "X", "1,2"),
    ("AHfs", "V", "3,2")))


def click_ground(game, point, stroke="MOUSE2"):
    game.look_at(point)
    game.click_at(game.state()["centre"], stroke, gap_ms=100)


def place(game, unit):
    return game.value(f"GetUnitX(U[{unit}])"), game.value(f"GetUnitY(U[{unit}])")


def mana(game, unit):
    return game.value(f"GetUnitState(U[{unit}], UNIT_STATE_MANA)")


def card(game):
    return {button["command"]: (button["key"], button["rect"]) for button in game.buttons("card")}


class OrdersTest(PlayTest):
    def start_with_grid(self):
        file = self.enterContext(tempfile.NamedTemporaryFile("w", suffix=".txt"))
        file.write(GRID)
        file.flush()
        return self.start("--custom-keys", file.name)

    def hero_with(self, game, rawcode, skill, x=0):
        hero = game.spawn(rawcode, x)
        game.lua(f'SelectHeroSkill(U[{hero}], "{skill}")')
        return hero

    def test_s14_the_page_and_the_aim_outlast_the_first_worker_but_not_a_new_pick(self):
        game = self.start()
        workers = game.squad("hpea", 4)
        game.select(*workers)
        game.keys("B", "F")
        game.lua(f"KillUnit(U[{workers[0]}])")
        self.assertEqual((game.state()["aim"], "build hbar" in card(game)), ("build hhou", True))
        game.keys("ESCAPE")
        game.select(workers[1])
        self.assertIn("move", card(game))

    def test_s14_a_second_hero_of_the_type_casts_and_a_group_order_spares_both(self):
        game = self.start()
        heroes = [self.hero_with(game, "Hamg", "AHbz", x) for x in (0, 128)]
        guard = game.spawn("hfoo", 256)
        game.select(*heroes, guard)
        full = mana(game, heroes[0])
        for _ in heroes:
            game.keys("T", gap_ms=0)
            click_ground(game, (100, 400), "MOUSE1")
            game.wait(900)
        self.assertTrue(all(mana(game, hero) < full - 50 for hero in heroes))
        click_ground(game, (3000, 0))
        game.wait(1000)
        self.assertTrue(place(game, heroes[1])[0] < 200 and place(game, guard)[0] > 400)
        game.keys("S")
        self.assertTrue(game.value(f"IsUnitIdle(U[{heroes[1]}])"))

    def test_k11_no_key_or_place_changes_when_cancel_or_learn_appears(self):
        game = self.start_with_grid()
        game.select(game.spawn("hbar"))
        game.spawn("hlum", 900)
        idle = card(game)
        game.press("card", "train hmtm")
        game.press("card", "train hmtm")
        self.assertEqual((len(game.buttons("info", "cancel")), idle.items() < card(game).items()), (2, True))

        hero = self.hero_with(game, "Hblm", "AHfb", 1500)
        game.select(hero)
        before = card(game)
        game.lua(f"UnitModifySkillPoints(U[{hero}], 1)")
        self.assertLess(before.items(), card(game).items())
        self.assertEqual((card(game)["cast AHfb"][0], card(game)["learn"][0]), ("X", "O"))

    def test_k11_a_custom_cancel_letter_ends_an_aim_and_is_otherwise_its_buttons(self):
        game = self.start_with_grid()
        game.select(self.hero_with(game, "Hblm", "AHfs"))
        for key, aim in (("A", "attack"), ("V", None), ("V", "cast AHfs"), ("V", None)):
            game.keys(key)
            self.assertEqual(game.state()["aim"], aim)

    def test_x16_formation_follows_the_setting_from_one_order_to_the_next(self):
        game = self.start()
        lancer, bombard = game.spawn("hkni", 0, 100), game.spawn("hmtm", 0, -100)
        game.select(lancer, bombard)
        for setting, together in ((1, True), (0, False)):
            game.run(f"set cl_formation {setting}")
            click_ground(game, (12000, 0))
            game.wait(5000)
            self.assertEqual(math.dist(place(game, lancer), place(game, bombard)) < 400, together)

    def test_x16_the_pace_holds_for_a_queued_march_a_line_and_a_march_to_a_building(self):
        def after_a_hold(game):
            game.keys("H")
            click_ground(game, (9000, 0), "SHIFT+MOUSE2")

        def to_a_line(game):
            game.look_at((9000, 0))
            game.run("drag 640 200 640 350 MOUSE2")

        def to_a_building(game):
            game.click_unit(game.spawn("hhou", 9000), "MOUSE2")

        for order in (after_a_hold, to_a_line, to_a_building):
            with self.subTest(order.__name__):
                game = self.start("+set", "cl_formation", "1")
                lancer, bombard = game.spawn("hkni", 0, 100), game.spawn("hmtm", 0, -100)
                game.select(lancer, bombard)
                order(game)
                game.wait(8000)
                self.assertGreater(place(game, bombard)[0], 1500)
                self.assertLess(math.dist(place(game, lancer), place(game, bombard)), 400)

    def test_x16_a_straggler_rejoins_at_a_waypoint_and_halves_that_part_go_at_their_own_pace(self):
        game = self.start("+set", "cl_formation", "1")
        lancers, bombards = game.squad("hkni", 2, 0, 100), game.squad("hmtm", 2, 0, -100)
        game.select(*lancers, *bombards)
        click_ground(game, (1500, 0))
        for half, goal in ((lancers, (1500, 12000)), (bombards, (1500, -12000))):
            game.select(*half)
            click_ground(game, goal, "SHIFT+MOUSE2")
        game.wait(20000)
        self.assertGreater(place(game, lancers[0])[1], -1.3 * place(game, bombards[0])[1])

        guards = game.squad("hfoo", 4, 6000)
        game.select(*guards)
        click_ground(game, (12000, 0))
        game.run(f"lua PauseUnit(U[{guards[0]}], true)", "wait 10000", f"lua PauseUnit(U[{guards[0]}], false)")
        click_ground(game, (12000, 3000), "SHIFT+MOUSE2")
        game.wait(50000)
        self.assertLess(max(math.dist(place(game, guard), (12000, 3000)) for guard in guards), 300)

    def test_a_units_pixel_is_never_under_a_button(self):
        game = self.start()
        game.spawn("Hpal", 5000)
        x, y, width, height = game.heroes()[0]["rect"]
        lancers = [game.spawn("hkni", -1160 + 130 * (i % 2), 440 - 40 * i) for i in range(4)]
        for camera_x in range(-60, 61, 20):
            game.look_at((camera_x, 0))
            for lancer in lancers:
                if pixel := game.unit(lancer)["pixel"]:
                    self.assertFalse(x <= pixel[0] < x + width and y <= pixel[1] < y + height)
                    game.click_at(pixel)
                    self.assertEqual(game.selection(), [lancer])

    def test_a_script_names_a_button_by_text_or_by_number(self):
        game = self.start()
        self.assertEqual(game.lua('print(GetButtonKey(Player(0), "hbar", "hfoo"), '
                                  'GetButtonKey(Player(0), "hbar", FourCC("hfoo")))'), ["G\tG"])

    def test_s14_a_spell_goes_to_a_caster_who_is_not_stunned(self):
        game = self.start()
        stunned, free = self.hero_with(game, "Hamg", "AHwe"), self.hero_with(game, "Hamg", "AHwe", -600)
        thane = game.spawn("Hmkg", 500, player=1)
        game.select(stunned, free)
        full = mana(game, free)
        game.lua(f'SelectHeroSkill(U[{thane}], "AHtb") IssueTargetOrder(U[{thane}], "thunderbolt", U[{stunned}])')
        game.run("wait 800", f"lua RemoveUnit(U[{thane}])", "key W", "wait 4000")
        self.assertEqual(mana(game, stunned), full)
        self.assertLess(mana(game, free), full)

    def test_k11_no_button_moves_as_heroes_die_or_wares_change(self):
        game = self.start()
        heroes = [game.spawn(rawcode, 200 * i) for i, rawcode in enumerate(("Hmkg", "Hpal"))]
        game.spawn("hfoo", 0, 200)
        buildings = [game.spawn("halt", -600), game.spawn("ntav", 0, 500, player="PLAYER_NEUTRAL_PASSIVE")]
        seen = {}
        for change in ("", "KillUnit(U[{0}])", "KillUnit(U[{1}])", "ReviveHero(U[{0}], 0, 0, false)"):
            game.run(f"lua {change.format(*heroes)} ;", "wait 5000")
            for building in buildings:
                game.select(building)
                for command, button in card(game).items():
                    self.assertEqual(seen.setdefault((building, command), button), button, command)
        self.assertEqual(sum(command.startswith("revive") for _, command in seen), 4)

        game.select(game.spawn("nmrk", 600, 400, player="PLAYER_NEUTRAL_PASSIVE"))
        first = card(game)
        game.wait(181_000)
        self.assertNotEqual(first.keys(), card(game).keys())
        self.assertEqual(list(first.values()), list(card(game).values()))

    def test_x21_a_queued_line_is_planned_from_the_line_before(self):
        game = self.start()
        guards = [game.spawn("hfoo", 128 * i - 320, 400 - 30 * i) for i in range(6)]
        game.select(*guards)
        game.run("drag 1100 60 1100 500 MOUSE2", "drag 200 60 200 500 SHIFT+MOUSE2")
        game.wait_for(lambda: min(place(game, guard)[0] for guard in guards) > 500, step_ms=100)
        on_first = sorted(guards, key=lambda guard: place(game, guard)[1])
        game.wait(20000)
        self.assertLess(place(game, guards[0])[0], -500)
        self.assertEqual(sorted(guards, key=lambda guard: place(game, guard)[1]), on_first)

    def test_x17_ctrl_learns_a_skill_and_alt_aims_a_spell_that_its_caster_cannot_take(self):
        game = self.start()
        hero = game.spawn("Hpal")
        game.lua(f"UnitModifySkillPoints(U[{hero}], 1)")
        game.select(hero)
        game.keys("CTRL+E", "CTRL+T")
        self.assertEqual((game.heroes()[0]["badge"], "cast AHhb" in card(game)), (0, True))
        game.keys("CTRL+E")
        self.assertIsNone(game.state()["aim"])
        game.keys("ALT+E")
        self.assertEqual(game.state()["aim"], "cast AHhb")

    def test_x17_alt_casts_a_spell_on_its_caster(self):
        game = self.start()
        healer = game.spawn("hmpr")
        game.select(healer)
        game.press("card", "cast Ahea", "MOUSE2")
        game.lua(f"SetUnitState(U[{healer}], UNIT_STATE_LIFE, 50)")
        game.wait(2000)
        self.assertLess(game.value(f"GetUnitState(U[{healer}], UNIT_STATE_LIFE)"), 60)
        game.keys("ALT+" + card(game)["cast Ahea"][0], gap_ms=2000)
        self.assertGreater(game.value(f"GetUnitState(U[{healer}], UNIT_STATE_LIFE)"), 65)
        self.assertIsNone(game.state()["aim"])

    def test_x18_the_filters_know_who_is_hurt_and_who_is_idle_right_now(self):
        game = self.start()
        hurt, healed, walker = guards = game.squad("hfoo", 3)
        half = f"GetUnitState(U[{hurt}], UNIT_STATE_MAX_LIFE) / 2"
        game.lua(f"SetUnitState(U[{hurt}], UNIT_STATE_LIFE, 10) SetUnitState(U[{healed}], UNIT_STATE_LIFE, {half} - 1)")
        game.select(*guards)
        game.run("wait 20000", "cmd filter hurt", "wait 100")
        self.assertEqual(game.selection(), [hurt])
        game.select(*guards)
        game.run(f'lua IssuePointOrder(U[{walker}], "move", 4000, 0)', "wait 100", "cmd filter idle", "wait 100")
        self.assertEqual(game.selection(), [hurt, healed])

    def test_x19_ctrl_with_a_right_click_orders_the_subgroup_alone(self):
        game = self.start()
        hero, guard = game.spawn("Hpal"), game.spawn("hfoo", 200)
        game.select(guard, hero)
        click_ground(game, (0, 2000), "CTRL+MOUSE2")
        self.assertEqual([game.value(f"IsUnitIdle(U[{unit}])") for unit in (hero, guard)], [False, True])

    def test_x20_a_shifted_patrol_loops_through_every_point_and_its_start(self):
        game = self.start()
        guard = game.spawn("hfoo")
        game.select(guard)
        game.run("key P", "keydown LSHIFT")
        corners = [(700, 0), (700, 700), (0, 0)]
        for corner in corners[:2]:
            click_ground(game, corner, "SHIFT+MOUSE1")
        game.run("keyup LSHIFT")
        for corner in corners * 2:
            game.wait_for(lambda corner=corner: math.dist(place(game, guard), corner) < 100, 6000, 200)

    def test_x21_a_drag_spreads_a_move_or_an_attack_along_its_line(self):
        game = self.start()
        guards = game.squad("hfoo", 5)
        game.select(*guards)
        for commands in (["drag 200 120 1100 120 MOUSE2"], ["key A", "drag 1100 400 200 400"]):
            before = place(game, guards[0])[1]
            game.run(*commands, "wait 12000")
            xs, ys = zip(*(place(game, guard) for guard in guards))
            self.assertTrue(max(xs) - min(xs) > 1200 and max(ys) - min(ys) < 100 < abs(ys[0] - before), (xs, ys))

    def test_x22_skip_drops_the_present_order_and_undo_the_last(self):
        game = self.start()
        guard = game.spawn("hfoo")
        game.select(guard)
        for point, stroke in (((5000, 0), "MOUSE2"), ((0, 600), "SHIFT+MOUSE2"), ((-5000, 0), "SHIFT+MOUSE2")):
            click_ground(game, point, stroke)
        game.run("cmd queue undo", "cmd queue skip", "wait 6000")
        self.assert_near(place(game, guard), (0, 600), 100)
        self.assertIn("skip or undo", game.attempt("cmd queue", "wait 100")[0])

    def test_x22_shift_queues_five_a_right_click_repeats_and_recruits_follow_the_rallys_waypoints(self):
        game = self.start()
        game.select(game.spawn("htow"))
        click_ground(game, (900, 0))
        click_ground(game, (900, 900), "SHIFT+MOUSE2")
        game.keys("SHIFT+S")
        self.assertEqual(len(game.buttons("info", "cancel")), 5)
        game.keys(*["ESCAPE"] * 5)
        game.press("card", "train hpea", "MOUSE2")
        game.wait_for(lambda: len(game.units("hpea")) == 1, step_ms=200)
        for stop in ((900, 0), (900, 900)):
            game.wait_for(lambda stop=stop: math.dist(game.units("hpea")[0]["at"], stop) < 120, 10000, 200)
        game.wait_for(lambda: len(game.units("hpea")) == 3, step_ms=2000)

    def test_x24_a_passengers_key_and_a_group_aboard_select_the_transport(self):
        game = self.start()
        hero, ship = game.spawn("Hpal"), game.spawn("nzep", 128, 200)
        game.select(hero)
        game.keys("CTRL+1")
        game.run(f'lua IssueTargetOrder(U[{hero}], "board", U[{ship}])', "wait 4000")
        for key in ("F1", "1"):
            game.select()
            game.keys(key)
            self.assertEqual(game.selection(), [ship])

    def test_a_bombard_attacks_the_ground(self):
        game = self.start()
        bombard, victim = game.spawn("hmtm"), game.spawn("hhou", 700, 0, player=1)
        game.lua("SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, false)")
        game.select(bombard)
        game.press("card", "attackground")
        click_ground(game, (0, 700), "MOUSE1")
        game.wait(8000)
        self.assertFalse(game.value(f"IsUnitIdle(U[{bombard}])"))
        self.assertEqual(place(game, bombard), (0, 0))
        game.select(game.spawn("hfoo", -300), victim)
        self.assertNotIn("attackground", card(game))

    def test_s5_a_selection_of_hundreds_shows_as_types_with_counts_and_takes_one_order(self):
        game = self.start()
        game.run("set wc3_selection_limit 30000", "set cl_selection_limit 30000")
        hero, guards, rangers = game.spawn("Hpal", -300), game.squad("hfoo", 150), game.squad("hrif", 70, 2000)
        game.run("cmd army", "wait 200")
        self.assertEqual(sorted(button["badge"] for button in game.buttons("panel")), [0, 70, 150])
        self.assertEqual(game.value("#GetSelectedUnits(Player(0))"), 221)
        click_ground(game, (0, 9000))
        self.assertFalse(any(game.value(f"IsUnitIdle(U[{unit}])") for unit in (hero, guards[-1], rangers[-1])))
        game.click(next(button for button in game.buttons("panel") if button["badge"] == 70), "CTRL+MOUSE1")
        self.assertEqual(sorted(game.selection()), rangers)
