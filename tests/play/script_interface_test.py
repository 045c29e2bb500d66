"""What a map's script does to one player's interface."""
from game import PlayTest


class ScriptInterface(PlayTest):
    def test_h10_buttons_are_reserved_for_the_named_player_alone(self):
        game = self.start()
        shared, own = game.spawn("Hpal", 0, 0, player=1), game.spawn("Hamg", 3000, 0)
        game.lua("SetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_CONTROL, true)")
        for player, order in ((1, [shared, own]), (0, [own, shared])):
            game.lua(f"SetReservedLocalHeroButtons(3, Player({player}))")
            self.assertEqual([button["unit"] for button in game.heroes()], order)
        game.lua("SetReservedLocalHeroButtons(0, Player(1))")
        game.run("save reserved", "load reserved", "wait 200")
        self.assertEqual([button["unit"] for button in game.heroes()], [own, shared])

    def test_the_bars_of_a_cinematic_slide_in_and_out_over_the_fade(self):
        game = self.start()
        for call, wait_ms, bars in (("false, 4", 1000, 0.25), ("false, 0", 200, 1), ("true, 2", 1000, 0.5),
                                    ("true", 200, 0)):
            game.lua(f"ShowInterface({call})")
            game.wait(wait_ms)
            self.assertAlmostEqual(game.state()["cinematic_bars"], bars, delta=0.08)
            self.assertEqual(game.state()["cinematic"], call.startswith("false"))
