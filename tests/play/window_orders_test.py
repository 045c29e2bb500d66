"""Formation, filters, lines and queues in the real window, with the modifiers held as hands hold them."""
from game import PlayTest
from window_test import CTRL, F1, SHIFT, Window

KEY_S, KEY_D, KEY_F, KEY_H, DELETE, HOME = 39, 40, 41, 43, 119, 110
LEFT_BUTTON, RIGHT_BUTTON = 1, 3


class Orders(Window, PlayTest):
    layout = "us"

    def setUp(self):
        self.game.run('bind ANY+INSERT "echo caught up"')
        super().setUp()
        self.game.lua('for _, unit in pairs(U) do IssueImmediateOrder(unit, "stop") end')

    def point(self, x, y):
        return "mousemove", "--window", self.window, x, y

    def click_with(self, modifiers, button, pixel):
        held = "+".join(map(str, modifiers))
        self.send(*self.point(*pixel), "keydown", held, "click", button, "keyup", held)

    def idle(self, *units):
        return [self.game.value(f"IsUnitIdle(U[{unit}])") for unit in units]

    def test_x16_ctrl_shift_f_toggles_formation(self):
        for setting in (1, 0):
            self.press(f"{CTRL}+{SHIFT}+{KEY_F}")
            self.assertEqual(self.game.run("cl_formation"), [f"set cl_formation {setting}"])

    def test_x18_shift_adds_a_hero_and_the_panel_drops_or_keeps_a_type(self):
        for modifiers, left in (((CTRL, SHIFT), self.soldiers), ((CTRL,), [self.hero])):
            self.game.select(*self.soldiers)
            self.press(f"{SHIFT}+{F1}")
            self.assertEqual(sorted(self.game.selection()), [*self.soldiers, self.hero])
            x, y, width, height = next(each["rect"] for each in self.game.buttons("panel") if each["unit"] == self.hero)
            self.click_with(modifiers, LEFT_BUTTON, (x + width // 2, y + height // 2))
            self.assertEqual(sorted(self.game.selection()), left)

    def test_x18_keys_keep_every_second_unit_or_the_hurt(self):
        self.hold_the_match()
        hurt = self.soldiers[1]
        self.game.lua(f"SetUnitState(U[{hurt}], UNIT_STATE_LIFE, 20)")
        for key, left in ((KEY_D, self.soldiers[::2]), (KEY_H, [hurt])):
            self.game.select(*self.soldiers)
            self.press(f"{CTRL}+{SHIFT}+{key}")
            self.assertEqual((self.game.selection(), self.game.state()["aim"]), (left, None))

    def test_x19_ctrl_with_a_right_click_orders_the_subgroup_alone(self):
        self.hold_the_match()
        self.game.select(self.hero, self.worker)
        self.click_with([CTRL], RIGHT_BUTTON, (200, 100))
        self.assertEqual(self.idle(self.hero, self.worker), [False, True])

    def test_x21_a_right_drag_spreads_the_selection_along_its_line(self):
        self.game.select(*self.soldiers)
        self.send(*self.point(80, 100), "mousedown", RIGHT_BUTTON, *self.point(200, 100))
        self.game.wait(500)
        self.send("sleep", 0.3, *self.point(320, 100), "mouseup", RIGHT_BUTTON)
        self.game.run("cmd speed 400")
        self.addCleanup(self.game.run, "cmd speed 100")
        self.until(lambda: all(self.idle(*self.soldiers)))
        left, middle, right = sorted(self.game.unit(unit)["pixel"][0] for unit in self.soldiers)
        self.assertTrue(left < 120 and 180 < middle < 220 and right > 280, (left, middle, right))

    def test_x22_delete_undoes_the_last_queued_order_even_while_shift_is_held(self):
        self.hold_the_match()
        self.game.select(self.worker)
        self.send("keydown", SHIFT, *(word for x in (100, 200, 300) for word in (*self.point(x, 100), "click", 3)))
        self.addCleanup(self.xdotool, "keyup", SHIFT)
        queued = self.game.state()["waypoints"]
        self.send("key", DELETE, "keyup", SHIFT)
        self.assertEqual((len(queued), self.game.state()["waypoints"]), (3, queued[:2]))

    def test_x22_shift_with_a_recruits_key_queues_five(self):
        self.hold_the_match()
        self.game.select(self.game.spawn("htow", -3000, -3000))
        self.press(f"{SHIFT}+{KEY_S}")
        self.assertEqual(len(self.game.buttons("info", "cancel")), 5)
        self.press(*["Escape"] * 5)
        self.assertEqual(self.game.buttons("info", "cancel"), [])

    def test_x23_home_follows_a_unit_until_it_comes_up(self):
        self.game.select(self.worker)
        self.send("keydown", HOME)
        self.addCleanup(self.xdotool, "keyup", HOME)
        self.game.run(f"lua SetUnitPosition(U[{self.worker}], 1500, -2000)")
        self.until(lambda: abs(self.camera()[1] + 2000) < 50)
        self.send("keyup", HOME)
        self.game.run(f"lua SetUnitPosition(U[{self.worker}], 2000, -1000)", "wait 300")
        self.assert_near(self.camera(), (1500, -2000), 50)
