"""What a match shows first."""
import math

from game import PlayTest


class Opening(PlayTest):
    def test_a_match_opens_with_the_hall_and_its_mine_both_well_in_view(self):
        for width, height in ((640, 480), (1920, 1080)):
            game = self.start("--size", f"{width}x{height}", map_name=None)
            for name in ("skirmish", "four-banners", "proving-ground"):
                game.run(f"map {name}", "wait 100")
                hall, = game.units("htow", 0)
                mine = min(game.units("ngol"), key=lambda unit: math.dist(unit["at"], hall["at"]))
                if name != "proving-ground":
                    self.assertAlmostEqual(hall["pixel"][0] + mine["pixel"][0], width, delta=width / 10)
                for x, y in (hall["pixel"], mine["pixel"]):
                    self.assertTrue(0.06 * width < x < 0.94 * width and 0.1 * height < y < 0.7 * height, (name, x, y))
