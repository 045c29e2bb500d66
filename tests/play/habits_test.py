"""What a practised player's hands expect of the client: modifiers, overlapping input, drawn lines and formation."""
from game import PlayTest


class HabitsTest(PlayTest):
    def setUp(self):
        self.game = self.start()

    def setting(self, name):
        return self.game.run(name)[0].split()[-1]

    def test_k1_a_settings_name_alone_sets_it_and_is_saved_in_its_place(self):
        (self.game.home / "config.cfg").write_text("cl_zoom 80 // mine\ncl_group_focus 0\n")
        game = self.start(home=self.game.home)
        self.assertEqual(game.run("cl_zoom", "CL_GROUP_FOCUS"), ["set cl_zoom 80", "set cl_group_focus 0"])
        game.run("profile classic", "cl_zoom 70", "writeconfig")
        self.assertEqual(game.run("cl_group_focus"), ["set cl_group_focus 0"])
        self.assertTrue((game.home / "config.cfg").read_text().startswith("set cl_zoom 70 // mine\ncl_group_focus 0\n"))
        self.assertIn('did you mean "cl_zoom"', game.attempt("cl_zom 5")[0])

    def test_k10_alt_disables_no_key_of_any_profile(self):
        for profile, hero_key, recalls in (("warcraft3", "F1", True), ("classic", "F1", True),
                                           ("starcraft2", "F3", False), ("wow", "F1", False)):
            with self.subTest(profile):
                game = self.start("--profile", profile)
                hero, guard = game.spawn("Hpal"), game.spawn("hfoo", 200)
                game.select(guard)
                game.keys("ALT+M")
                self.assertEqual(game.state()["aim"], "move")
                game.keys("ALT+ESCAPE", *(["CTRL+ALT+1"] if recalls else []), f"ALT+{hero_key}")
                self.assertEqual(game.selection(), [hero])
                if recalls:
                    game.keys("ALT+1")
                    self.assertEqual(game.selection(), [guard])
                game.run("keydown ALT+RIGHT", "wait 200", "keyup RIGHT")
                self.assertGreater(game.state()["camera"][0], 300)
                self.assertFalse([line for line in game.run("bindlist") if line.split()[1][:-1] == "ANY+"
                                  and line.split()[1][-1].isdigit()])

    def test_k10_every_stroke_of_the_keyboard_does_the_same_with_alt_unless_that_has_its_own_job(self):
        for profile in ("warcraft3", "classic", "starcraft2", "wow"):
            binds = dict(line.split(" ", 2)[1:] for line in self.start("--profile", profile).run("bindlist"))
            for stroke, command in binds.items():
                *modifiers, key = stroke.split("+")
                if {"ALT", "ANY"} & set(modifiers) or key.startswith(("PAD_", "MOUSE", "MWHEEL")):
                    continue
                with_alt = "+".join([each for each in ("CTRL", "ALT", "SHIFT") if each in (*modifiers, "ALT")] + [key])
                done = binds.get(with_alt, binds.get(f"ANY+{key}", ""))
                if not any(job in done for job in ("steal", "togglefullscreen")):
                    self.assertEqual(done.strip('"'), command.strip('"').split(";")[0], (profile, stroke))

    def test_k10_a_key_that_a_config_unbinds_stays_silent(self):
        self.game.spawn("Hpal")
        self.game.run("unbind F1", "writeconfig")
        game = self.start(home=self.game.home)
        game.spawn("Hpal")
        game.keys("F1", "ALT+F1")
        self.assertEqual(game.selection(), [])

    def test_k10_the_key_editor_moves_a_key_with_all_its_modifiers(self):
        hero = self.game.spawn("Hpal")
        self.game.run("window keys", "press tab Shortcuts", "press first 0", "key KP_0", "key ESCAPE")
        self.game.keys("ALT+F1")
        self.assertEqual(self.game.selection(), [])
        self.game.keys("ALT+KP_0")
        self.assertEqual(self.game.selection(), [hero])

    def test_k11_a_key_that_cannot_be_pressed_is_replaced_and_the_console_says_so_once(self):
        self.game.select(self.game.spawn("hbar"))
        printed = self.game.run("cardkey hfoo 1", "wait 100", "set cl_card_grid 0", "cardkey hrif Z", "wait 100")
        self.assertEqual(len([line for line in printed if "hfoo" in line]), 1, printed)
        self.assertTrue(all(button["key"].isalpha() for button in self.game.buttons("card")))

    def test_s13_the_camera_scrolls_during_a_box_whose_corner_keeps_its_ground(self):
        near, far = self.game.spawn("hfoo", 0, 0), self.game.spawn("hfoo", 4000, -200)
        self.game.look_at((0, 0))
        x, y = self.game.unit(near)["pixel"]
        self.game.run(f"pointer {x - 60} {y - 80}", "keydown MOUSE1", "pointer 1100 500", "keydown RIGHT", "wait 1500",
                      "keyup RIGHT")
        self.assertIsNone(self.game.unit(near)["pixel"])
        self.game.run("keyup MOUSE1", "wait 100")
        self.assertEqual(sorted(self.game.selection()), [near, far])

    def test_x16_a_key_a_button_and_the_pad_toggle_formation(self):
        self.game.keys("CTRL+SHIFT+F")
        button, = self.game.buttons("backdrop")
        self.assertEqual((self.setting("cl_formation"), button["active"]), ("1", True))
        self.game.click(button)
        self.assertEqual((self.setting("cl_formation"), self.game.buttons("backdrop")[0]["active"]), ("0", False))
        self.game.run("keydown SHIFT+PAD_RT", "key PAD_RIGHT", "keyup PAD_RT")
        self.assertEqual(self.setting("cl_formation"), "1")
        self.assertIn("cannot be toggled", self.game.attempt("toggle cl_zoom")[0])

    def test_x16_the_setting_holds_in_a_new_match_and_only_for_later_orders(self):
        self.game.run("set cl_formation 1", "map sandbox")
        pairs = [(self.game.spawn("hkni", 0, y), self.game.spawn("hmtm", 0, y - 200)) for y in (400, -400)]
        for pair, y in zip(pairs, (200, 450)):
            self.game.select(*pair)
            self.game.run(f"click 1270 {y} MOUSE2; toggle cl_formation")
        self.game.wait(3000)
        leads = [self.game.unit(fast)["at"][0] - self.game.unit(slow)["at"][0] for fast, slow in pairs]
        self.assertLess(abs(leads[0]), 120)
        self.assertGreater(leads[1], 250)

    def test_x18_the_pad_reaches_the_filters(self):
        squad = self.game.squad("hfoo", 4)
        self.game.select(*squad)
        self.game.run("keydown SHIFT+PAD_RT", *["key PAD_RIGHT"] * 5, "keyup PAD_RT", "wait 100")
        self.assertEqual(len(self.game.selection()), 2)

    def test_x19_the_pad_orders_the_subgroup_alone(self):
        hero, guard = self.game.spawn("Hpal"), self.game.spawn("hfoo", 200)
        self.game.select(hero, guard)
        self.game.run("pointer 1000 200", "key CTRL+PAD_B", "wait 500")
        self.assertEqual([self.game.value(f"IsUnitIdle(U[{unit}])") for unit in (hero, guard)], [False, True])

    def test_x21_the_pad_draws_a_line(self):
        squad = self.game.squad("hfoo", 5)
        self.game.select(*squad)
        self.game.run("pointer 200 120", "keydown PAD_X", "wait 400", "pointer 1100 120", "keyup PAD_X", "wait 12000")
        xs = [self.game.unit(unit)["at"][0] for unit in squad]
        self.assertGreater(max(xs) - min(xs), 1200)

    def test_s5_options_raise_both_limits_and_a_box_takes_hundreds(self):
        self.game.lua('for i = 0, 299 do '
                      'CreateUnit(Player(0), FourCC("hpea"), i % 30 * 64 - 960, i // 30 * 64 - 320, 0) end')
        self.game.run("window options", *["press cl_selection_limit more", "press wc3_selection_limit more"] * 6,
                      "key ESCAPE", "camera 0 0", "wait 100", "drag 100 60 1200 520", "wait 200")
        self.assertEqual((self.setting("cl_selection_limit"), len(self.game.selection())), ("500", 300))


class MatchMenuTest(PlayTest):
    def test_it_opens_on_the_frame_of_the_press_whatever_the_lag(self):
        game = self.start("--lag", "300")
        game.run("wait 1000", "key F10")
        self.assertEqual(game.state()["window"], "menu")
        game.run("key O")
        self.assertEqual(game.state()["window"], "options")

    def test_it_and_the_servers_windows_replace_each_other(self):
        game = self.start()
        for key, window in (("F9", "quests"), ("F10", "menu"), ("F11", "allies"), ("F10", "menu"), ("F10", None)):
            game.keys(key)
            self.assertEqual(game.state()["window"], window)
