"""The tutorial, played by doing what each hint says."""
from game import PlayTest


class Tutorial(PlayTest):
    def lesson(self, words):
        """Waits for the hint with these words, and makes sure that it waits for the player in turn."""
        self.game.wait_for(lambda: words in (self.game.state()["hint"] or ""), step_ms=1000)
        self.game.wait(2000)
        self.assertIn(words, self.game.state()["hint"])

    def ids(self, rawcode):
        return [unit["unit"] for unit in self.game.units(rawcode)]

    def box(self, rawcode):
        xs, ys = zip(*(unit["pixel"] for unit in self.game.units(rawcode)))
        self.game.run(f"drag {min(xs) - 12} {min(ys) - 12} {max(xs) + 12} {max(ys) + 12}", "wait 600")

    def click_ground(self, point, stroke):
        self.game.look_at(point)
        self.game.click_at((640, 290), stroke)

    def test_escape_skips_the_cinematic(self):
        game = self.start(map_name="tutorial")
        game.wait(1000)
        self.assertTrue(game.state()["cinematic"])
        game.keys("ESCAPE", gap_ms=1000)
        self.assertFalse(game.state()["cinematic"])
        game.wait(15000)
        self.assertIn("drag a box", game.state()["hint"])

    def test_a_lesson_that_the_profile_rules_out_can_be_skipped(self):
        game = self.game = self.start("--profile", "wow", map_name="tutorial")
        self.lesson("drag a box")
        game.keys("ESCAPE")
        self.lesson("[Esc] to skip")
        self.assertIn("drag a box", game.state()["hint"])
        game.keys("ESCAPE")
        self.assertIn("march there", game.state()["hint"])

    def test_a_player_who_follows_the_hints_wins(self):
        game = self.game = self.start(map_name="tutorial")
        self.lesson("drag a box")
        self.box("hfoo")
        self.lesson("march there")
        self.click_ground((-1152, -896), "MOUSE2")
        self.lesson("They are now group 1")
        game.select()
        game.keys("CTRL+1")
        self.lesson("They are now group 1")
        game.select(*self.ids("hfoo"))
        game.keys("CTRL+1")
        self.lesson("Two Rangers")
        game.keys("SHIFT+1")
        self.lesson("Two Rangers")
        self.box("hrif")
        game.keys("SHIFT+1")
        self.lesson("The whole group")
        game.keys("1")
        self.assertCountEqual(game.selection(), self.ids("hfoo") + self.ids("hrif"))
        self.lesson("back to your troops")
        game.keys("1", "1")
        self.lesson("back to your troops")
        game.keys("1", "1", gap_ms=200)

        self.lesson("old shrine")
        game.keys("F1")
        self.lesson("far away")
        game.keys("F1", "F1", gap_ms=200)
        self.lesson("skill points")
        self.assertEqual(game.heroes()[0]["badge"], 1)
        game.press("card", "learn")
        game.press("card", "learn AHhb")
        self.lesson("pulses red")
        game.wait_for(lambda: game.heroes()[0]["alert"], most_ms=3000)
        game.keys("F1", "F1", gap_ms=200)

        self.lesson("nothing to do")
        game.keys("F8")
        self.lesson("gold mine")
        for _ in range(game.idle_count()):
            game.keys("F8")
            game.click_unit(self.ids("ngol")[0], "MOUSE2")

        self.lesson("over the ford")
        for key in ("1", "F1"):
            game.keys(key, "A")
            self.click_ground((2688, 768), "MOUSE1")
        self.assertEqual(game.wait_for(lambda: game.state()["outcome"], step_ms=2000), "victory")
        self.assertLess(game.state()["time"], 300_000)

    def test_the_second_part_teaches_each_further_control(self):
        game = self.game = self.start(map_name=None)
        game.run("press tutorial", "wait 100", "press tutorial-2")
        self.lesson("each in turn")
        self.click_ground((-768, 192), "MOUSE2")
        self.lesson("each in turn")
        for point in ((768, 0), (-768, -192)):
            self.click_ground(point, "SHIFT+MOUSE2")
        self.lesson("takes back the last")
        game.keys("DELETE", "INSERT")
        self.lesson("along the line")
        game.look_at((-1280, 192))
        game.run("pointer 400 290", "keydown MOUSE2", "wait 200", "pointer 640 290", "wait 200", "pointer 880 290",
                 "wait 200", "keyup MOUSE2")
        self.lesson("Two Guards are hurt")
        game.keys("CTRL+SHIFT+H")
        self.lesson("keep only them")
        game.press("panel", f"panel {self.ids('hrif')[0]}", "CTRL+MOUSE1")
        self.lesson("far down the road")
        game.keys("CTRL+SHIFT+A")
        self.lesson("that type alone")
        self.click_ground((-768, -192), "CTRL+MOUSE2")

        self.lesson("its own speed")
        self.click_ground((1024, 0), "MOUSE2")
        game.wait_for(lambda: any("ran ahead" in message for message in game.state()["messages"]))
        game.keys("CTRL+SHIFT+F")
        self.click_ground((1024, 0), "MOUSE2")
        self.lesson("press [G] to queue five")
        game.keys("SHIFT+G")
        self.lesson("press [E] to teach the Warden")
        game.keys("CTRL+E")
        self.lesson("when you have tried them")
        game.keys("ESCAPE")
        self.assertEqual(game.wait_for(lambda: game.state()["outcome"]), "victory")
