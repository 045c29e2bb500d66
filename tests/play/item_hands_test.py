"""Items under the pointer, the keypad and the pad."""
import math

from game import PlayTest


def middle(button):
    x, y, width, height = button["rect"]
    return x + width // 2, y + height // 2


class ItemHandsTest(PlayTest):
    def setUp(self):
        self.game = self.start()
        self.hero, self.friend = self.game.spawn("Hpal"), self.game.spawn("Hamg", 300, 0)
        self.game.select(self.hero)
        self.game.look_at((0, 0))

    def give(self, *rawcodes):
        for rawcode in rawcodes:
            self.game.lua(f'UnitAddItemById(U[{self.hero}], FourCC("{rawcode}"))')

    def slots(self, unit):
        return [self.game.value(f"UnitItemInSlot(U[{unit}], {slot}) ~= nil") for slot in range(6)]

    def drag(self, slot, to, key="MOUSE1"):
        x, y = middle(self.game.buttons("inventory")[slot])
        self.game.run(f"drag {x} {y} {to[0]} {to[1]} {key}", "wait 4000")

    def test_a_right_click_picks_up_an_item_even_from_a_heap_under_a_unit(self):
        self.game.lua('for i = 1, 3 do CreateItem(FourCC("phea"), 300, 0) end')
        for left in (2, 1, 0):
            item = self.game.state()["items"][-1]
            self.game.click_at(item["pixel"], "MOUSE2", 3000)
            self.assertNotIn(item["item"], [known["item"] for known in self.game.state()["items"]])
            self.assertEqual(len(self.game.state()["items"]), left)

    def test_a_left_click_on_an_item_keeps_the_selection(self):
        self.game.lua('CreateItem(FourCC("bspd"), -400, 0)')
        self.game.click_at(self.game.state()["items"][0]["pixel"])
        self.assertEqual(self.game.selection(), [self.hero])

    def test_the_keypad_and_the_pads_wheel_use_the_slots(self):
        self.give("bspd", "phea", "pman")
        self.game.lua(f"SetUnitState(U[{self.hero}], UNIT_STATE_LIFE, 50)")
        self.game.lua(f"SetUnitState(U[{self.hero}], UNIT_STATE_MANA, 0)")
        self.assertTrue(all(button["key"] for button in self.game.buttons("inventory")))
        self.game.keys("ALT+KP_8")
        self.assertEqual(self.slots(self.hero)[:3], [True, False, True])
        self.game.run("keydown CTRL+SHIFT+PAD_Y", *["key PAD_RIGHT"] * 2, "keyup PAD_Y", "wait 500")
        self.assertEqual(self.slots(self.hero)[:3], [True, False, False])

    def test_a_drag_moves_drops_and_gives(self):
        self.give("bspd", "phea", "pman")
        self.drag(0, middle(self.game.buttons("inventory")[5]))
        self.assertEqual(self.slots(self.hero), [False, True, True, False, False, True])
        self.drag(1, middle(next(button for button in self.game.heroes() if button["unit"] == self.friend)))
        self.drag(2, self.game.unit(self.friend)["pixel"], "PAD_A")
        self.assertEqual(self.slots(self.friend)[:3], [True, True, False])
        self.drag(5, self.game.state()["centre"])
        item, = self.game.state()["items"]
        self.assertEqual((item["type"], self.game.selection()), ("bspd", [self.hero]))
        self.assertLess(math.dist(item["at"], (0, 0)), 100)

    def test_a_drag_that_ends_on_the_console_or_is_interrupted_loses_nothing(self):
        self.give("bspd")
        self.drag(0, middle(self.game.buttons("card")[0]))
        x, y = middle(self.game.buttons("inventory")[0])
        self.game.run(f"pointer {x} {y}", "keydown MOUSE1", "pointer 300 300", "key ESCAPE", "keyup MOUSE1")
        self.game.wait(3000)
        self.assertEqual((self.slots(self.hero)[0], self.game.state()["items"]), (True, []))

    def test_s10_an_item_in_hand_never_becomes_another_heros_when_its_holder_dies(self):
        for lag, by_drag in (("0", True), ("300", True), ("300", False)):
            game = self.start("--lag", lag)
            holder, other, guard = game.spawn("Hpal"), game.spawn("Hmkg", 100), game.spawn("hfoo", 200)
            game.lua(f'UnitAddItemById(U[{holder}], "phea") UnitAddItemById(U[{other}], "ckng")')
            game.run("wait 1000", f"select {holder} {other} {guard}", "wait 1000")
            slot = "{} {}".format(*middle(game.buttons("inventory")[0]))
            if by_drag:
                game.run(f"pointer {slot}", "keydown MOUSE1", "pointer 300 300")
            else:
                game.run("key TAB", "key TAB", "wait 1000", f"click {slot} MOUSE2", "wait 1000")
            game.run(f"lua KillUnit(U[{holder}])", "keyup MOUSE1" if by_drag else "click 300 300", "wait 6000")
            self.assertEqual(game.state()["items"], [])
