"""The four drills, each played well through the keys that its briefing names, and badly."""
import json
import math
import re
import tempfile
from pathlib import Path

from game import PlayTest

TILE = 128
KEEP_FILES = ("+set", "sv_headless_files", "1", "+set", "sv_record", "0")


def tiles(x, y):
    return x * TILE, y * TILE


class Drills(PlayTest):
    def begin(self, name, *options, **named):
        self.game = self.start(*options, map_name=f"drill-{name}", **named)
        self.game.wait(1100)
        self.assertIn("starts in", self.game.state()["hint_title"])
        return self.game

    def play(self, turn, step_ms=500):
        """Calls `turn` with the state until the time is up. Returns the score and the closing words."""
        while not (result := re.match(r"You scored (\d+) out of 100", (state := self.game.state())["hint"])):
            turn(state)
            self.game.wait(step_ms)
        return int(result[1]), state["hint"]

    def idle_through(self):
        self.game.wait(130_000)
        return self.play(lambda state: None)

    def order_to(self, place):
        self.game.look_at(place)
        self.game.click_at((640, 290), "MOUSE2", gap_ms=50)

    def ids(self, rawcode):
        return [unit["unit"] for unit in self.game.units(rawcode, 0)]

    def test_production_rewards_training_by_groups_with_the_players_own_keys(self):
        with tempfile.NamedTemporaryFile("w", suffix=".txt") as keys:
            keys.write("[hpea]\nHotkey=Q\n[hfoo]\nHotkey=W\n")
            keys.flush()
            game = self.begin("production", "--custom-keys", keys.name, "+bind", "J", "group 3")
        game.run("unbind 3", "wait 1100")
        self.assertIn("[2] [Q] and [J] [W].", game.state()["hint"])
        army = self.ids("hkni")
        for digit, units in ((1, army), (2, self.ids("htow")), (3, self.ids("hbar"))):
            game.select(*units)
            game.keys(f"CTRL+{digit}")
        flags = [tiles(*flag) for flag in ((-6, -2), (6, -12), (20, -6), (20, 10), (4, 14), (-8, 12))]
        due = {"2 Q": 15_400, "J W W": 15_400}

        def turn(state):
            for strokes, period_ms in (("2 Q", 14_000), ("J W W", 18_000)):
                if state["time"] >= due[strokes]:
                    game.keys(*strokes.split(), gap_ms=50)
                    due[strokes] += period_ms
            near = [unit for unit in state["units"] if unit["unit"] in army and math.dist(unit["at"], flags[0]) < 280]
            if len(near) > 3 and state["time"] > 15_500:
                flags.append(flags.pop(0))
            game.keys("1", gap_ms=50)
            self.order_to(flags[0])

        score, words = self.play(turn)
        self.assertGreaterEqual(score, 90, words)
        self.assertRegex(words, r"you gave (\d+) of \1 orders by group")
        self.begin("production")
        self.assertEqual(self.idle_through()[0], 0)

    def test_rescue_rewards_answering_a_heros_alert(self):
        game = self.begin("rescue")
        fires = {"Hpal": tiles(-18, 11), "Hmkg": tiles(18, 13), "Hamg": tiles(-4, -16)}

        def turn(state):
            buttons = [button for button in state["buttons"] if button["command"].startswith("herobutton")]
            for place, button in enumerate(buttons):
                if button["alert"] and button["health"] and button["health"] < 0.99:
                    game.keys(f"F{place + 1}", f"F{place + 1}", gap_ms=100)
                    self.order_to(fires[game.unit(button["unit"])["type"]])

        score, words = self.play(turn)
        self.assertGreaterEqual(score, 90, words)
        self.assertRegex(words, r"You saved (\d\d) of \1 Heroes")
        self.begin("rescue")
        score, words = self.idle_through()
        self.assertEqual(score, 0)
        self.assertIn("You saved 0 of", words)

    def test_workers_rewards_putting_them_back_to_work_and_not_parking_them(self):
        game = self.begin("workers")

        def turn(state, job):
            if any(button["command"].startswith("idleworker") for button in state["buttons"]):
                game.keys("F8", gap_ms=200)
                job()

        def mine():
            camera = game.state()["camera"]
            nearest = min(game.units("ngol"), key=lambda unit: math.dist(unit["at"], camera))
            game.click_unit(nearest["unit"], "MOUSE2", gap_ms=100)

        score, words = self.play(lambda state: turn(state, mine))
        self.assertGreaterEqual(score, 90, words)
        game = self.begin("workers")
        self.assertEqual(self.play(lambda state: turn(state, lambda: game.keys("H")), 3000)[0], 0)

    def test_wounded_rewards_pulling_one_unit_and_not_the_whole_line(self):
        game = self.begin("wounded")
        guards = self.ids("hfoo")

        def turn(state, whole_line):
            hurt = [button["unit"] for button in state["buttons"]
                    if button["layer"] == "panel" and (button["health"] or 1) < 0.87]
            if hurt:
                game.select(*(guards if whole_line else hurt[:1]))
                self.order_to(tiles(-4, 0))
            game.select(*guards)

        score, words = self.play(lambda state: turn(state, False), 200)
        self.assertGreaterEqual(score, 85, words)
        game = self.begin("wounded")
        score, words = self.play(lambda state: turn(state, True), 1000)
        self.assertLess(score, 25, words)
        self.assertNotIn("broke 0 times", words)

    def test_the_best_score_is_kept_shown_and_never_lowered(self):
        home = self.enterContext(tempfile.TemporaryDirectory())
        bests = Path(home, "bests.json")
        game = self.game = self.start(*KEEP_FILES, map_name=None, home=home)
        game.run("map drill-rescue")
        self.assertIn("That is your first score.", self.idle_through()[1])
        self.assertEqual(game.wait_for(lambda: game.state()["outcome"]), "victory")
        self.assertEqual(game.lua("print(SubmitScore(64), SubmitScore(12), GetBestScore())"), ["0\t64\t64"])
        game.close()
        self.assertEqual(json.loads(bests.read_text()), {"drill-rescue.lua": 64})

        game = self.game = self.start(*KEEP_FILES, map_name=None, home=home)
        game.run("press tutorial", "wait 100", "press drill-rescue", "wait 20000", "save half", "load half", "wait 100")
        self.assertIn("best 64", game.state()["hint_title"])
        self.assertIn("Your best is 64.", self.idle_through()[1])

        bests.write_text('{"drill-rescue.lua": 6')
        self.assertRegex(game.attempt("lua SubmitScore(99)")[0], "bests.json: it is damaged")
        self.assertEqual(bests.read_text(), '{"drill-rescue.lua": 6')

    def test_headless_play_keeps_no_score_unless_it_is_told_to(self):
        game = self.begin("workers")
        game.lua("SubmitScore(5)")
        self.assertFalse((game.home / "bests.json").exists())
