#include "content/rules_files.h"
#include "tests/base/testing.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/icon.h"
#include "content/palette.h"
#include "content/rules.h"
#include "os/file.h"
#include "render/art/bake.h"
#include "render/art/compose.h"
#include "render/art/lighting.h"
#include "render/art/loader.h"

#include <math.h>
#include <string.h>

#define SMALLEST_SCALE (480.0f / 720)

static int open_art(void **state)
{
    error_message error;
    *state = art_open(SOURCE_FOLDER "/data/art", &error);
    if (!*state)
        fail_msg("%s", error.text);
    return 0;
}

static int close_art(void **state)
{
    art_close(*state);
    return 0;
}

static int count_with_alpha(const SDL_Surface *surface, uint32_t least)
{
    int count = 0;
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            count += surface_row(surface, y)[x] >> 24 >= least;
    return count;
}

/* The share of the first pose's pixels that the second has otherwise, with their anchors together. */
static double difference(const art_library *art, art_pose first, art_pose second)
{
    art_sprite a = art_bake_model(art, &first), b = art_bake_model(art, &second);
    int changed = 0;
    for (int y = 0; y < a.surface->h; y++)
        for (int x = 0; x < a.surface->w; x++) {
            int u = x - a.anchor_x + b.anchor_x, v = y - a.anchor_y + b.anchor_y;
            bool inside = u >= 0 && v >= 0 && u < b.surface->w && v < b.surface->h;
            uint32_t pixel = surface_row(a.surface, y)[x];
            changed += pixel >> 24 && (!inside || pixel != surface_row(b.surface, v)[u]);
        }
    double share = (double)changed / count_with_alpha(a.surface, 1);
    SDL_FreeSurface(a.surface);
    SDL_FreeSurface(b.surface);
    return share;
}

static void assert_has_icon(const art_library *art, const button_face *face)
{
    if (!library_find(art, FOLDER_ICONS, icon_id(face->art)))
        fail_msg("%s lacks the icon \"%s\"", face->name, face->art);
}

static void everything_in_the_rules_has_its_art(void **state)
{
    game_rules rules = {0};
    assert_true(rules_load(&rules, &disk_files, NULL));
    for (uint32_t i = 0; i < rules.type_count; i++) {
        assert_has_icon(*state, &rules.types[i].face);
        if (!library_find(*state, FOLDER_MODELS, icon_of_rawcode(rules.types[i].model)))
            fail_msg("%s lacks a model", rules.types[i].face.name);
    }
    for (uint32_t i = 0; i < rules.ability_count; i++)
        assert_has_icon(*state, &rules.abilities[i].face);
    for (uint32_t i = 0; i < rules.item_count; i++) {
        assert_has_icon(*state, &rules.items[i].face);
        if (!library_find(*state, FOLDER_MODELS, icon_of_rawcode(rules.items[i].model)))
            fail_msg("%s lacks a model", rules.items[i].face.name);
    }
    for (uint32_t i = 0; i < rules.buff_count; i++)
        assert_has_icon(*state, &rules.buffs[i].face);
    for (uint32_t i = 0; i < rules.upgrade_count; i++)
        assert_has_icon(*state, &rules.upgrades[i].face);
    for (int i = 0; i < CARD_COMMAND_COUNT; i++)
        assert_has_icon(*state, &rules.commands[i]);
    rules_free(&rules);
}

static void every_kind_of_tree_and_scenery_has_models(void **state)
{
    for (tree_kind kind = 0; kind < TREE_KINDS; kind++) {
        assert_int_not_equal(art_tree_model(*state, kind, 0), art_tree_model(*state, kind, 1));
        assert_false(art_describe_model(*state, art_tree_model(*state, kind, UINT8_MAX)).timings[ART_DEATH].loops);
    }
    for (scenery_kind kind = 0; kind < SCENERY_KINDS; kind++)
        assert_int_not_equal(art_scenery_model(*state, kind, UINT8_MAX), icon_id("unknown"));
}

static void assert_drawn_whole(const art_library *art, const picture *model, art_pose pose)
{
    art_sprite sprite = art_bake_model(art, &pose);
    float zoom = pose.scale * model->unit;
    bool inside = (float)-sprite.anchor_x > model->left * zoom && (float)-sprite.anchor_y > model->top * zoom &&
                  (float)(sprite.surface->w - sprite.anchor_x) < (model->left + model->width) * zoom &&
                  (float)(sprite.surface->h - sprite.anchor_y) < (model->top + model->height) * zoom;
    if (!inside || count_with_alpha(sprite.surface, INT8_MAX) == 0)
        fail_msg("%s is empty or cut off in frame %d of animation %d", model->name, pose.frame, pose.animation);
    SDL_FreeSurface(sprite.surface);
}

static void every_frame_of_every_model_fits_its_view_box(void **state)
{
    const art_library *art = *state;
    for (size_t i = 0; i < art->folders[FOLDER_MODELS].count; i++) {
        const picture *model = &art->folders[FOLDER_MODELS].pictures[i];
        art_pose pose = {.model = model->id, .scale = SMALLEST_SCALE};
        for (pose.animation = 0; pose.animation < ART_ANIMATIONS; pose.animation++)
            for (pose.frame = 0; pose.frame < model->motions[pose.animation].timing.frames; pose.frame++) {
                pose.away = pose.frame % 2;
                assert_drawn_whole(art, model, pose);
            }
    }
}

static void a_players_units_turn_move_and_wear_the_team_colour(void **state)
{
    static const char *const units[] = {"hpea", "hfoo", "hrif", "hkni", "hmtm", "nzep", "hwat", "hpal", "hmkg",
                                        "hgia", "hblm", "hamg", "nngs", "hmpr", "hsor", "hmil", "hgry", "hphx"};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        art_pose plain = {.model = icon_id(units[i]), .scale = SMALLEST_SCALE}, other = plain;
        art_model_facts facts = art_describe_model(*state, plain.model);
        assert_true(facts.has_team && facts.turns);
        assert_true(difference(*state, plain, other) == 0);
        other.team = 1;
        if (difference(*state, plain, other) < 0.1)
            fail_msg("%s shows too little of its team's colour", units[i]);
        other = plain;
        other.away = true;
        assert_true(difference(*state, plain, other) > 0);
        other = (art_pose){.model = plain.model, .scale = plain.scale, .frame = 3};
        for (other.animation = ART_WALK; other.animation <= ART_DEATH; other.animation++)
            assert_true(difference(*state, plain, other) > 0.2);
    }
}

static void a_settler_shows_what_he_carries(void **state)
{
    art_pose empty = {.model = icon_id("hpea"), .scale = 1}, gold = empty, lumber = empty;
    gold.burden = ART_CARRY_GOLD;
    lumber.burden = ART_CARRY_LUMBER;
    assert_true(difference(*state, gold, empty) > 0.1);
    assert_true(difference(*state, lumber, empty) > 0.1);
    assert_true(difference(*state, lumber, gold) > 0.1);
}

static void each_stage_of_construction_adds_something(void **state)
{
    static const char *const buildings[] = {"htow", "hkee", "hhou", "hbar", "halt", "hlum", "hgtw"};
    for (size_t i = 0; i < COUNT_OF(buildings); i++) {
        art_pose before = {.model = icon_id(buildings[i]), .animation = ART_BUILD, .scale = SMALLEST_SCALE};
        art_pose after = before;
        int stages = art_describe_model(*state, before.model).timings[ART_BUILD].frames;
        assert_true(stages >= 4);
        for (after.frame = 1; after.frame < stages; before.frame = after.frame++)
            if (difference(*state, after, before) < 0.02)
                fail_msg("%s does not grow in stage %d", buildings[i], after.frame);
    }
}

static void mirroring_mirrors_the_anchor(void **state)
{
    art_pose pose = {.model = icon_id("hkni"), .scale = 2};
    art_sprite right = art_bake_model(*state, &pose);
    pose.left = true;
    art_sprite left = art_bake_model(*state, &pose);
    assert_int_equal(left.anchor_y, right.anchor_y);
    assert_true(abs(left.anchor_x - (right.surface->w - right.anchor_x)) <= 1);
    SDL_FreeSurface(left.surface);
    SDL_FreeSurface(right.surface);
}

static void assert_painted(SDL_Surface *surface, int width, int height)
{
    assert_int_equal(surface->w, width);
    assert_int_equal(surface->h, height);
    assert_true(count_with_alpha(surface, INT8_MAX) > width * height / 20);
    SDL_FreeSurface(surface);
}

static bool asks_for_a_gradient(const art_library *art, const picture *subject, float zoom)
{
    byte_writer svg = {0};
    composition plan = {.subject = subject, .materials = &art->materials, .width = 1, .height = 1, .zoom = zoom};
    compose_svg(&plan, LAYER_COLOUR, &svg);
    bool asks = strstr((const char *)svg.data, "url(") != NULL;
    writer_free(&svg);
    return asks;
}

static void what_is_too_small_for_sdl_image_is_left_out(void **state)
{
    const art_library *art = *state;
    size_t with_gradients = 0;
    for (size_t i = 0; i < art->folders[FOLDER_SKINS].count; i++) {
        const picture *skin = &art->folders[FOLDER_SKINS].pictures[i];
        with_gradients += asks_for_a_gradient(art, skin, 0.1f);
        assert_false(asks_for_a_gradient(art, skin, 0.0009f));
    }
    assert_true(with_gradients > 0);
}

static void every_icon_skin_and_cursor_bakes(void **state)
{
    const art_library *art = *state;
    for (size_t i = 0; i < art->folders[FOLDER_ICONS].count; i++)
        assert_painted(art_bake_icon(art, art->folders[FOLDER_ICONS].pictures[i].id, 27, 0, false), 27, 27);
    for (size_t i = 0; i < art->folders[FOLDER_SKINS].count; i++) {
        uint32_t skin = art->folders[FOLDER_SKINS].pictures[i].id;
        assert_painted(art_bake_skin(art, skin, 131, 57, SMALLEST_SCALE), 131, 57);
        SDL_FreeSurface(art_bake_skin(art, skin, 0, -5, 0));
    }
    for (size_t i = 0; i < art->folders[FOLDER_CURSORS].count; i++) {
        art_sprite cursor = art_bake_cursor(art, art->folders[FOLDER_CURSORS].pictures[i].id, 1);
        assert_in_range(cursor.anchor_x, 0, cursor.surface->w - 1);
        assert_in_range(cursor.anchor_y, 0, cursor.surface->h - 1);
        assert_painted(cursor.surface, cursor.surface->w, cursor.surface->h);
    }
}

static void a_frame_grows_to_any_size_and_stays_hollow(void **state)
{
    SDL_Surface *frame = art_bake_skin(*state, icon_id("frame"), 300, 90, 2);
    assert_int_equal(surface_row(frame, 45)[297] >> 24, UINT8_MAX);
    assert_int_equal(surface_row(frame, 87)[150] >> 24, UINT8_MAX);
    assert_int_equal(surface_row(frame, 45)[150] >> 24, 0);
    SDL_FreeSurface(frame);
}

static void a_grey_icon_has_no_colour(void **state)
{
    SDL_Surface *icon = art_bake_icon(*state, icon_id("Hpal"), 32, 0, true);
    for (int y = 0; y < icon->h; y++)
        for (int x = 0; x < icon->w; x++)
            assert_int_equal(surface_row(icon, y)[x], 0xff000000 | (surface_row(icon, y)[x] & 0xff) * 0x010101);
    SDL_FreeSurface(icon);
}

static void what_is_unknown_gets_a_stand_in(void **state)
{
    art_pose missing = {.model = icon_id("dragon"), .animation = ART_WALK, .frame = 200, .team = 200, .scale = 1};
    assert_null(library_find(*state, FOLDER_MODELS, missing.model));
    assert_true(difference(*state, missing, (art_pose){.model = icon_id("unknown"), .team = 200, .scale = 1}) == 0);
    assert_painted(art_bake_icon(*state, missing.model, 20, 0, false), 20, 20);
}

static double lab_curve(double value)
{
    return value > 0.008856 ? cbrt(value) : 7.787 * value + 16.0 / 116;
}

/* The colour in CIELAB, as an eye whose matrix acts on linear RGB sees it. */
static void see(uint32_t colour, const double eye[3][3], double lab[3])
{
    double seen[3] = {0};
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            double value = (colour >> (16 - 8 * j) & 0xff) / 255.0;
            seen[i] += eye[i][j] * (value < 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
        }
        seen[i] = fmin(1, fmax(0, seen[i]));
    }
    double x = lab_curve((0.4124 * seen[0] + 0.3576 * seen[1] + 0.1805 * seen[2]) / 0.9505);
    double y = lab_curve(0.2126 * seen[0] + 0.7152 * seen[1] + 0.0722 * seen[2]);
    double z = lab_curve((0.0193 * seen[0] + 0.1192 * seen[1] + 0.9505 * seen[2]) / 1.089);
    lab[0] = 116 * y - 16;
    lab[1] = 500 * (x - y);
    lab[2] = 200 * (y - z);
}

static void team_colours_stay_apart_for_colour_blind_players(void **state)
{
    /* Normal sight, then full protanopia, deuteranopia and tritanopia in the model of Machado and others (2009). */
    static const double eyes[][3][3] = {
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
        {{0.1523, 1.0526, -0.2049}, {0.1145, 0.7863, 0.0992}, {-0.0039, -0.0481, 1.0520}},
        {{0.3673, 0.8606, -0.2280}, {0.2801, 0.6725, 0.0474}, {-0.0118, 0.0429, 0.9689}},
        {{1.2555, -0.0767, -0.1788}, {-0.0784, 0.9308, 0.1476}, {0.0047, 0.6914, 0.3039}},
    };
    for (size_t eye = 0; eye < COUNT_OF(eyes); eye++)
        for (int second = 1; second < (eye ? 8 : PLAYER_SLOTS); second++)
            for (int first = 0; first < second; first++) {
                double a[3], b[3];
                see(palette_team(first), eyes[eye], a);
                see(palette_team(second), eyes[eye], b);
                double distance = hypot(a[0] - b[0], hypot(a[1] - b[1], a[2] - b[2]));
                if (distance < 25)
                    fail_msg("eye %zu sees teams %d and %d only %.1f apart", eye, first, second, distance);
            }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_in_the_rules_has_its_art),
        cmocka_unit_test(every_kind_of_tree_and_scenery_has_models),
        cmocka_unit_test(every_frame_of_every_model_fits_its_view_box),
        cmocka_unit_test(a_players_units_turn_move_and_wear_the_team_colour),
        cmocka_unit_test(a_settler_shows_what_he_carries),
        cmocka_unit_test(each_stage_of_construction_adds_something),
        cmocka_unit_test(mirroring_mirrors_the_anchor),
        cmocka_unit_test(what_is_too_small_for_sdl_image_is_left_out),
        cmocka_unit_test(every_icon_skin_and_cursor_bakes),
        cmocka_unit_test(a_frame_grows_to_any_size_and_stays_hollow),
        cmocka_unit_test(a_grey_icon_has_no_colour),
        cmocka_unit_test(what_is_unknown_gets_a_stand_in),
        cmocka_unit_test(team_colours_stay_apart_for_colour_blind_players),
    };
    return cmocka_run_group_tests(tests, open_art, close_art);
}
