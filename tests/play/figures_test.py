"""The figures that `muster-server --inspect` finds in a replay."""
import json
import subprocess

from game import MUSTER_SERVER
from replays_test import ARCHIVES, ReplayTest


def inspect(path):
    return json.loads(subprocess.run([MUSTER_SERVER, "--inspect", path], check=True, capture_output=True).stdout)


class Figures(ReplayTest):
    def test_the_figures_of_a_match_equal_what_the_script_pressed(self):
        game = self.record("sandbox")
        hero, enemy = game.spawn("Hpal"), game.spawn("hfoo", 9000, 9000, player=1)
        squad = game.squad("hfoo", 2, 0, 300)
        born_ms = game.state()["match_time"]
        game.squad("hpea", 3, 0, -300)
        game.select(*squad)
        game.keys("CTRL+1", "CTRL+7", "1", "7", "1", "5")
        game.lua(f"UnitDamageTarget(U[{enemy}], U[{hero}], 50)")
        game.wait(1400)
        game.keys("F1")
        game.run("wait 10000", "save half", "wait 3000")
        game.keys("7", "1", gap_ms=100)
        end_ms = game.state()["match_time"]
        recorded = self.finish(game)
        report = inspect(recorded)
        own = report["players"][0]
        self.assertEqual((report["map"], report["seconds"]), ("Sandbox", end_ms / 1000))
        self.assertEqual(own["recalls"], [0, 3, 0, 0, 0, 0, 0, 2, 0, 0])
        self.assertEqual((own["actions"], own["apm"]), (10, round(10 * 60000 / end_ms)))
        self.assertAlmostEqual(own["idle_worker_seconds"], 3 * (end_ms - born_ms) / 1000, delta=1)
        self.assertAlmostEqual(own["unspent_skill_seconds"], end_ms / 1000, delta=1)
        self.assertEqual((own["alerts"], own["answered_alerts"]), (1, 1))
        self.assertAlmostEqual(own["mean_answer_ms"], 1500, delta=100)

        recorded.unlink()
        game.run("load half", "wait 6000", "key 7", "wait 100")
        self.assertEqual(inspect(self.finish(game))["players"][0]["recalls"], [0, 2, 0, 0, 0, 0, 0, 2, 0, 0])

    def test_a_replay_of_version_1_has_what_its_hud_tells(self):
        report = inspect(ARCHIVES / "version-1-idle.replay")
        self.assertEqual([(own["counted"], own["apm"], len(own["recalls"])) for own in report["players"]],
                         [(False, 0, 10)] * 2)
        self.assertEqual((report["seconds"], report["players"][0]["idle_worker_seconds"]), (20, 5 * 20))

    def test_h7_only_a_pick_of_the_hero_or_an_order_to_it_answers_its_alert(self):
        game = self.record("sandbox")
        hero, enemy = game.spawn("Hpal"), game.spawn("hfoo", 9000, 9000, player=1)
        game.select(hero)
        game.lua(f"UnitDamageTarget(U[{enemy}], U[{hero}], 50)")
        game.run("cmd pause", "cmd pause", "key F11", "wait 100", "key ESCAPE", "key BACKSPACE", "click 300 200",
                 "wait 2000", "key S", "wait 6000")
        own = inspect(self.finish(game))["players"][0]
        self.assertEqual((own["alerts"], own["answered_alerts"]), (1, 1))
        self.assertGreaterEqual(own["mean_answer_ms"], 2000)

    def test_x21_a_right_drag_is_one_action_and_a_letter_with_no_button_is_none(self):
        game = self.record("sandbox")
        game.select(*game.squad("hfoo", 3))
        for stroke in ("MOUSE2", "SHIFT+MOUSE2"):
            game.run("pointer 300 200", f"keydown {stroke}", "wait 300", "pointer 900 200", "wait 300",
                     f"keyup {stroke}")
        game.run("key J", "wait 6000")
        self.assertEqual(inspect(self.finish(game))["players"][0]["actions"], 3)

    def test_g2_presses_that_send_nothing_count_once_whether_or_not_a_request_follows(self):
        game = self.record("sandbox")
        game.select(game.spawn("hfoo"))
        game.keys("CTRL+1", "SHIFT+2", "1", "CTRL+3", "SHIFT+4", gap_ms=0)
        game.run("group remove 1", "view save 1", "view 1", "wait 6000")
        self.assertEqual(inspect(self.finish(game))["players"][0]["actions"], 9)

    def test_too_little_food_for_any_recruit_of_a_building_is_time_out_of_food(self):
        game = self.record("sandbox")
        game.lua("SetPlayerState(Player(0), PLAYER_STATE_FOOD_CAP_CEILING, 100)")
        game.spawn("htow", 1000)
        game.spawn("hpea", 0, 300)
        game.squad("hfoo", 5)
        game.spawn("halt", 0, 1000)
        game.wait(5000)
        game.spawn("hbar", -1000)
        game.wait(10000)
        self.assertEqual(game.state()["food"], [11, 12])
        self.assertAlmostEqual(inspect(self.finish(game))["players"][0]["out_of_food_seconds"], 10, delta=1)
