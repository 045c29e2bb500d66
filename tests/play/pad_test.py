"""Play at 640x480 with SDL's virtual pad and nothing else."""
import math

from game import PlayTest

CENTRE = (320, 190)
BRIDGEHEAD = (-9 * 128, -7 * 128)


class Pad:
    def __init__(self, game):
        self.game = game
        game.run("pad plug")

    def tap(self, *buttons, holding=None, gap_ms=100):
        held = [holding] if holding else []
        for button in buttons:
            self.game.run(*(f"pad down PAD_{name}" for name in (*held, button)))
            self.game.run(*(f"pad up PAD_{name}" for name in (button, *held)), f"wait {gap_ms}")
        self.game.wait(600)

    def tilt(self, stick, x, y, strength, duration_ms):
        length = math.hypot(x, y)
        tilt = f"{round(strength * x / length)} {round(strength * y / length)}"
        self.game.run(f"pad {stick} {tilt}", f"wait {duration_ms}", f"pad {stick} 0 0")

    def point_at(self, target):
        for _ in range(60):
            x, y = (to - now for to, now in zip(target, self.game.state()["pointer"]))
            distance = math.hypot(x, y)
            if distance <= 3:
                return
            self.tilt("left", x, y, *((100, int(distance)) if distance > 20 else (50, int(distance * 4))))
        raise AssertionError(f"the pointer never came to {target}")

    def look_at(self, place):
        for _ in range(60):
            x, y = (to - now for to, now in zip(place, self.game.state()["camera"]))
            if math.hypot(x, y) < 60:
                return
            self.tilt("right", x, -y, 100, int(math.hypot(x, y) / 4))
        raise AssertionError(f"the camera never came to {place}")

    def act_on(self, unit, button):
        self.look_at(self.game.unit(unit)["at"])
        self.point_at(self.game.unit(unit)["pixel"])
        self.tap(button)

    def box(self, units):
        xs, ys = zip(*(self.game.unit(unit)["pixel"] for unit in units))
        self.point_at((min(xs) - 25, min(ys) - 30))
        self.game.run("pad down PAD_A")
        self.point_at((max(xs) + 25, max(ys) + 30))
        self.game.run("pad up PAD_A", "wait 600")

    def pick(self, wheel, place, places, *buttons, holding=None):
        """Holds the wheel's button, tilts to the place, taps the buttons and lets go."""
        turn = 2 * math.pi * place / places
        self.game.run(f"pad down PAD_{wheel}")
        self.tilt("left", math.sin(turn), -math.cos(turn), 100, 50)
        self.tap(*buttons, holding=holding)
        self.game.run(f"pad up PAD_{wheel}", "wait 600")

    def command(self, prefix):
        self.pick("Y", self.game.buttons("card", prefix)[0]["slot"] - 1, 12)


class PadTest(PlayTest):
    def ids(self, rawcode, owner=0):
        return [unit["unit"] for unit in self.game.units(rawcode, owner) if unit["life"]]

    def lesson(self, number):
        self.game.wait_for(lambda: f"({number} of" in (self.game.state()["hint_title"] or ""), most_ms=60_000)

    def test_x14_the_tutorial_is_played_from_the_title_to_the_score(self):
        game = self.game = self.start("--size", "640x480", map_name=None)
        pad = Pad(game)
        for window in ("main", "learn"):
            self.press_by_cross(pad, window, "press tutorial")
        pad.tap("B")
        self.learn_groups(pad)
        self.learn_heroes(pad)
        self.learn_workers(pad)

        self.lesson(13)
        camp = game.value("GetUnitX(Saved.foes[2])"), game.value("GetUnitY(Saved.foes[2])")
        pad.pick("RT", 1, 4)
        self.assertGreaterEqual(len(game.selection()), 6)
        pad.look_at(camp)
        pad.point_at(CENTRE)
        pad.command("attack")
        pad.tap("A")
        game.wait_for(lambda: game.state()["window"] == "score", step_ms=2000)
        self.assertEqual(game.state()["outcome"], "victory")
        self.press_by_cross(pad, "score", "press leave")
        self.assertEqual(game.state()["window"], "main")

    def press_by_cross(self, pad, window, command):
        x, y, width, height = self.game.buttons(window, command)[0]["rect"]
        for _ in range(20):
            at_x, at_y = self.game.state()["pointer"]
            if not y <= at_y < y + height:
                pad.tap("DOWN" if at_y < y else "UP")
            elif not x <= at_x < x + width:
                pad.tap("RIGHT" if at_x < x else "LEFT")
            else:
                return pad.tap("A")
        self.fail(f"the cross does not reach {command}")

    def learn_groups(self, pad):
        self.lesson(1)
        pad.box(self.ids("hfoo"))
        self.lesson(2)
        pad.look_at(BRIDGEHEAD)
        pad.point_at(CENTRE)
        pad.tap("X")
        self.lesson(3)
        self.assertIn("[LB+Pad up]", self.game.state()["hint"])
        pad.tap("UP", holding="LB")
        self.lesson(4)
        self.game.wait(1500)
        pad.box(self.ids("hrif"))
        pad.tap("UP", holding="RB")
        self.lesson(5)
        pad.tap("UP")
        self.assertEqual(len(self.game.selection()), 5)
        self.lesson(6)
        pad.tap("UP", "UP")

    def learn_heroes(self, pad):
        self.lesson(7)
        pad.tap("LSTICK")
        self.lesson(8)
        pad.pick("RT", 0, 4, "A", "A")
        self.lesson(9)
        pad.command("learn")
        pad.command("learn")
        self.lesson(10)
        self.game.wait(1500)
        pad.tap("LSTICK", "LSTICK")

    def learn_workers(self, pad):
        self.lesson(11)
        pad.tap("RSTICK")
        self.lesson(12)
        pad.tap("RSTICK", holding="LB")
        pad.act_on(self.ids("ngol", None)[0], "X")

    def test_x14_the_wheel_reaches_every_group(self):
        game = self.start("--size", "640x480")
        pad = Pad(game)
        a, b = game.squad("hfoo", 2, 2000, 1000)
        game.select(a)
        pad.pick("LT", 9, 10, "A", holding="LB")
        game.select(b)
        pad.pick("LT", 9, 10, "A", holding="RB")
        pad.pick("LT", 9, 10, "B")
        self.assertEqual((game.group(0), game.selection()), ([a, b], [b]))
        pad.pick("LT", 9, 10, "A", "A")
        self.assertEqual(game.selection(), [a, b])
        self.assert_near(game.state()["camera"], (2064, 1000))

    def test_x14_x22_rb_queues_from_the_cards_wheel(self):
        game = self.start()
        pad, barracks = Pad(game), game.spawn("hbar")
        game.spawn("htow", 900)
        game.spawn("hhou", -900)
        game.select(barracks)
        game.run("pad down PAD_RB", "pad down PAD_Y", "wait 100")
        pad.tap("RIGHT")
        game.run("pad up PAD_Y", "pad up PAD_RB", "wait 200")
        self.assertEqual(game.value(f"GetTrainingCount(U[{barracks}])"), 5)

    def test_x14_the_servers_windows_take_the_pad(self):
        game = self.start("--size", "640x480")
        pad = Pad(game)
        pad.tap("START", *["DOWN"] * 15)
        self.assertEqual(game.state()["window"], "menu")
        pad.tap("A")
        self.assertIsNone(game.state()["window"])

    def test_x14_unplugging_lets_go_of_everything(self):
        game = self.start("--size", "640x480")
        game.run("pad plug", "pad right 100 0", "wait 100", "pad down PAD_LB", "pad down PAD_LT", "pad unplug",
                 "wait 50")
        stopped = game.state()["camera"]
        game.wait(500)
        self.assertGreater(stopped[0], 0)
        self.assertEqual(game.state()["camera"], stopped)
