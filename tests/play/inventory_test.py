"""Inventories and shops, by keys and clicks."""
import math

from game import PlayTest

GOLD = "GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)"
NEUTRAL, WILD = "PLAYER_NEUTRAL_PASSIVE", "PLAYER_NEUTRAL_AGGRESSIVE"
KEYS = ["KP_7", "KP_8", "KP_4", "KP_5", "KP_1", "KP_2"]


def items_of(game, hero):
    """The rawcode in each slot, or "-"."""
    return game.run(f'lua local t = {{}} for i = 0, 5 do local item = UnitItemInSlot(U[{hero}], i) '
                    f't[#t + 1] = item and (">I4"):pack(GetItemTypeId(item)) or "-" end '
                    f'print(table.concat(t, " "))')[-1].split()


def life(game, unit):
    return game.value(f"GetUnitState(U[{unit}], UNIT_STATE_LIFE)")


class InventoryTest(PlayTest):
    def hero_with(self, game, *items, x=0, player=0, rawcode="Hpal"):
        hero = game.spawn(rawcode, x, player=player)
        game.lua(" ".join(f'UnitAddItemById(U[{hero}], "{item}")' for item in items) or "do end")
        return hero

    def test_from_a_camps_drop_to_a_portal_home_through_the_hud_alone(self):
        game = self.start()
        game.spawn("htow", -4000)
        first, second = game.spawn("Hpal"), game.spawn("Hmkg", 200)
        shop, creep = game.spawn("ngme", 0, 400, player=NEUTRAL), game.spawn("nwlf", 1500, player=WILD)
        game.lua(f'UnitAddDrop(U[{creep}], "stwp") SetUnitState(U[{second}], UNIT_STATE_LIFE, 200)')

        game.keys("F1", "A")
        game.look_at((1500, 0))
        game.click_at(game.state()["centre"])
        [drop] = game.wait_for(lambda: game.state()["items"])
        game.look_at(drop["at"])
        game.click_at(game.state()["items"][0]["pixel"], "MOUSE2")
        game.wait_for(lambda: game.buttons("inventory")[0]["badge"])

        game.look_at((0, 100))
        game.click_at(game.state()["centre"], "MOUSE2", gap_ms=8000)
        game.click_unit(shop)
        game.press("card", "buy phea")
        game.keys("F1")
        game.click(game.buttons("inventory")[1], "MOUSE2")
        game.click(game.heroes()[1], gap_ms=3000)
        self.assertEqual((items_of(game, first)[:2], items_of(game, second)[0]), (["stwp", "-"], "phea"))

        hurt = life(game, second)
        game.keys("F2", KEYS[0])
        self.assertGreater(life(game, second), hurt + 200)
        game.keys("F1", KEYS[0])
        game.wait_for(lambda: all(game.unit(hero)["at"][0] < -3000 for hero in (first, second)), 10_000)
        self.assertEqual(set(items_of(game, first) + items_of(game, second)), {"-"})

    def test_an_item_is_moved_dropped_given_and_sold_by_a_right_click_and_a_click(self):
        game = self.start()
        hero, friend = self.hero_with(game, "bspd", "phea", "pman"), self.hero_with(game, x=300, rawcode="Hmkg")
        shop = game.spawn("ngme", -400, player=NEUTRAL)
        game.select(hero)
        slots = game.buttons("inventory")
        self.assertEqual([(slot["command"], slot["badge"]) for slot in slots[:2]], [("item 0", 0), ("item 1", 1)])

        game.click(slots[0], "MOUSE2")
        game.click(slots[5])
        game.click(slots[4], "MOUSE2")
        self.assertEqual((items_of(game, hero), game.state()["aim"]), ("- phea pman - - bspd".split(), None))
        self.assertTrue(game.value(f"IsUnitIdle(U[{hero}])"))

        game.click(slots[1], "MOUSE2")
        game.click(next(button for button in game.heroes() if button["unit"] == friend), gap_ms=3000)
        self.assertEqual(items_of(game, friend)[0], "phea")

        gold = game.value(GOLD)
        game.click(slots[2], "MOUSE2")
        game.click_unit(shop, gap_ms=4000)
        self.assertGreater(game.value(GOLD), gold)

        game.click(slots[5], "MOUSE2")
        game.click_at((640, 150), gap_ms=4000)
        self.assertEqual([item["type"] for item in game.state()["items"]], ["bspd"])
        self.assertEqual(set(items_of(game, hero)), {"-"})

    def test_s10_a_hero_key_and_an_item_key_within_one_round_trip_use_that_heros_item(self):
        game = self.start("--lag", "300", "--jitter", "50")
        first, second = self.hero_with(game, "phea"), self.hero_with(game, "phea", x=300, rawcode="Hmkg")
        game.lua(f"for _, u in ipairs{{U[{first}], U[{second}]}} do SetUnitState(u, UNIT_STATE_LIFE, 100) end")
        game.run("wait 1000", "key F1", "wait 1000", "key F2", f"key {KEYS[0]}", "key F1", "wait 1500")
        self.assertEqual((items_of(game, first)[0], items_of(game, second)[0]), ("phea", "-"))
        self.assertTrue(life(game, first) < 150 < life(game, second))

    def test_a_shop_refuses_in_words_and_takes_nothing(self):
        game = self.start()
        shop = game.spawn("ngme", 0, 300, player=NEUTRAL)
        game.spawn("hfoo", 900)
        game.select(shop)

        def assert_refused(words):
            gold = game.value(GOLD)
            game.press("card", "buy phea")
            self.assertIn(words, game.state()["refusal"])
            self.assertEqual(game.value(GOLD), gold)

        assert_refused("Hero")
        hero = self.hero_with(game, *["bspd"] * 6)
        assert_refused("full")
        game.lua(f"for i = 0, 5 do RemoveItem(UnitItemInSlot(U[{hero}], i)) end "
                 "SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 0)")
        assert_refused("gold")
        game.lua("SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5000)")
        for _ in range(game.buttons("card", "buy phea")[0]["badge"]):
            game.press("card", "buy phea")
        assert_refused("stock")
        self.assertEqual((items_of(game, hero)[0], game.buttons("inventory")[0]["badge"] > 0), ("phea", True))

    def test_a_shop_in_a_group_serves_the_hero_selected_last_or_chosen_by_a_right_click(self):
        game = self.start()
        shop = game.spawn("ngme", 0, 300, player=NEUTRAL)
        near, far = self.hero_with(game), self.hero_with(game, x=350, rawcode="Hmkg")
        game.select(shop)
        game.keys("CTRL+5", "F2", "5")
        game.press("card", "buy phea")
        game.click_unit(near, "MOUSE2")
        game.keys(game.buttons("card", "buy pman")[0]["key"])
        self.assertEqual((items_of(game, far)[0], items_of(game, near)[0]), ("phea", "pman"))

    def test_a_tavern_hires_a_hero_and_revives_one_at_once(self):
        game = self.start()
        tavern, hero = game.spawn("ntav", 0, 300, player=NEUTRAL), game.spawn("Hpal", 2000)
        game.spawn("hfoo")
        game.lua(f"KillUnit(U[{hero}])")
        game.select(tavern)
        game.click(game.buttons("card", "buy")[0])
        game.press("card", f"revive {hero}")
        self.assertEqual([button["dead"] for button in game.heroes()], [False, False])
        self.assertLess(math.dist(game.unit(hero)["at"], (0, 300)), 600)

    def test_another_players_items_are_shown_and_cannot_be_used(self):
        game = self.start()
        game.spawn("hpea", 400)
        foe = self.hero_with(game, "phea", player=1)
        game.lua(f"PauseUnit(U[{foe}], true) SetUnitState(U[{foe}], UNIT_STATE_LIFE, 100)")
        game.select(foe)
        game.keys(KEYS[0])
        game.run("cmd drop 0", "wait 100")
        self.assertEqual((game.buttons("inventory"), items_of(game, foe)[0], game.state()["aim"]), ([], "phea", None))

    def test_x4_s11_a_new_keep_joins_the_keeps_group_and_shares_training_with_a_hall(self):
        game = self.start()
        keep, hall, other = game.spawn("hkee", 900), game.spawn("htow"), game.spawn("htow", -900)
        game.select(keep)
        game.run("group auto 3")
        game.select(hall)
        game.press("card", "train hkee")
        game.wait_for(lambda: len(game.units("hkee")) == 2, 300_000, 5000)
        self.assertEqual(game.group(3), [keep, hall])
        game.select(keep, other)
        for _ in range(4):
            game.press("card", "train hpea")
        self.assertEqual([game.value(f"GetTrainingCount(U[{each}])") for each in (keep, other)], [2, 2])

    def test_the_hall_becomes_a_keep_by_its_card_and_stays_in_its_group(self):
        game = self.start()
        hall = game.spawn("htow")
        game.select(hall)
        game.keys("CTRL+4")
        game.press("card", "train hkee")
        game.wait_for(lambda: game.units("hkee"), 300_000, 5000)
        self.assertEqual(game.group(4), [game.units("hkee")[0]["unit"]])
