"""Zooming and following (X23)."""
import math

from game import PlayTest


class ZoomTest(PlayTest):
    def setUp(self):
        self.game = self.start()
        self.left, self.right = self.game.spawn("hfoo", -200, 0), self.game.spawn("hfoo", 200, 0)
        self.game.look_at((0, 0))

    def spread(self):
        return self.game.unit(self.right)["pixel"][0] - self.game.unit(self.left)["pixel"][0]

    def zoom(self):
        return int(self.game.run("set cl_zoom")[0].split()[-1])

    def test_x23_the_scale_eases_to_the_setting_and_picking_follows(self):
        usual = self.spread()
        self.game.run("set cl_zoom 50", "wait 50")
        self.assertTrue(usual * 0.55 < self.spread() < usual * 0.95, self.spread())
        self.game.wait(1000)
        self.assertAlmostEqual(self.spread(), usual / 2, delta=3)
        self.game.click_unit(self.right)
        self.assertEqual(self.game.selection(), [self.right])
        self.assertIn("50 to 150", self.game.attempt("set cl_zoom 49")[0])

    def test_x23_the_wheel_steps_and_a_held_key_goes_on_to_the_limit(self):
        self.game.keys("MWHEELUP", "MWHEELUP", "MWHEELDOWN")
        self.assertEqual(self.zoom(), 110)
        self.game.run("keydown PAGEDOWN", "wait 2000", "keyup PAGEDOWN")
        self.assertEqual(self.zoom(), 50)
        self.game.keys("END")
        self.assertEqual(self.zoom(), 100)

    def test_x23_the_pad_zooms(self):
        self.game.keys("CTRL+SHIFT+PAD_UP")
        self.assertEqual(self.zoom(), 110)

    def test_x23_the_wheel_does_not_zoom_under_a_window(self):
        self.game.keys("F12", "MWHEELUP", "ESCAPE")
        self.assertEqual(self.zoom(), 100)


class FollowTest(PlayTest):
    def setUp(self):
        self.game = self.start()
        self.rider = self.game.spawn("hkni")
        self.game.select(self.rider)
        self.game.lua(f'IssuePointOrder(U[{self.rider}], "move", 9000, 0)')

    def lead(self):
        return math.dist(self.game.state()["camera"], self.game.unit(self.rider)["at"])

    def assert_follows_while_held(self, key):
        self.game.run(f"keydown {key}", "wait 4000")
        self.assertLess(self.lead(), 50)
        self.game.run(f"keyup {key}", "wait 2000")
        self.assertGreater(self.lead(), 400)

    def test_x23_the_key_keeps_the_camera_on_the_unit(self):
        self.assert_follows_while_held("HOME")

    def test_x23_holding_the_portrait_does_too(self):
        x, y, width, height = self.game.buttons("portrait")[0]["rect"]
        self.game.run(f"pointer {x + width // 2} {y + height // 2}")
        self.assert_follows_while_held("MOUSE1")
