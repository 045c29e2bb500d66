#include "tests/base/testing.h"

#include "base/memory.h"
#include "base/random.h"
#include "client/scene/shown/figure.h"
#include "content/icon.h"
#include "draw/draw_text.h"
#include "render/renderer.h"
#include "render/terrain/chunk.h"
#include "tests/client/diorama.h"

#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 400,
    HEIGHT = 300
};

typedef struct {
    renderer renderer;
    diorama *world;
    texel frame[HEIGHT][WIDTH];
} studio;

static int open_studio(void **state)
{
    studio *made = *state = memory_allocate(1, sizeof *made);
    error_message error;
    renderer_create(&made->renderer);
    return renderer_load(&made->renderer, &error) ? 0 : fputs(error.text, stderr) | 1;
}

static int close_studio(void **state)
{
    renderer_free(&((studio *)*state)->renderer);
    free(*state);
    return 0;
}

static int set_up(void **state)
{
    studio *s = *state;
    s->world = diorama_create();
    draw_begin(&s->world->list, (pixel){WIDTH, HEIGHT}, fonts_meter(s->renderer.fonts));
    return 0;
}

static int tear_down(void **state)
{
    diorama_destroy(((studio *)*state)->world);
    return 0;
}

static bool paint(studio *s, bool hurried)
{
    return renderer_paint(&s->renderer, &s->world->list, (canvas){s->frame[0], WIDTH, {0, 0, WIDTH, HEIGHT}}, hurried);
}

static pixel_rect painted_area(const studio *s)
{
    pixel low = {WIDTH, HEIGHT}, high = {-1, -1};
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        if (s->frame[i / WIDTH][i % WIDTH] & 0xffffff) {
            low = (pixel){min_i32(low.x, i % WIDTH), min_i32(low.y, i / WIDTH)};
            high = (pixel){max_i32(high.x, i % WIDTH), max_i32(high.y, i / WIDTH)};
        }
    }
    return (pixel_rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static texel colour_at(const studio *s, point at)
{
    pixel shown = camera_to_pixel(&s->world->camera, at);
    return s->frame[shown.y][shown.x];
}

static int32_t green(texel colour)
{
    return (int32_t)(colour >> 8 & 0xff);
}

static void runs_blend_four_at_a_time_as_they_do_one_by_one(void **state)
{
    (void)state;
    random_state random = {3};
    for (int32_t round = 0; round < 500; round++) {
        texel below[11], expected[11], above[11];
        for (size_t i = 0; i < 11; i++) {
            above[i] = texel_of((argb)random_next(&random));
            below[i] = OPAQUE(random_next(&random));
            expected[i] = texel_over(below[i], above[i]);
            assert_in_range(expected[i] >> 24, 254, 255);
        }
        run_blend(below, above, 11);
        assert_memory_equal(below, expected, sizeof below);
    }
}

static void nothing_is_drawn_outside_the_clip(void **state)
{
    studio *s = *state;
    draw_list *list = &s->world->list;
    random_state random = {11};
    const pixel_rect clip = {101, 53, 147, 111};
    draw_clip(list, clip);
    for (int32_t i = 0; i < 150; i++) {
        pixel a = {random_between(&random, -80, 480), random_between(&random, -80, 380)};
        pixel_rect rect = {a.x, a.y, random_between(&random, -3, 160), random_between(&random, -3, 160)};
        pixel b = {a.x + rect.width - 50, a.y + rect.height - 50};
        argb colour = (argb)random_next(&random);
        draw_gradient(list, rect, colour, ~colour);
        draw_outline(list, rect, i % 5, colour);
        draw_line(list, a, b, 1 + i % 6, colour);
        draw_triangle(list, a, b, (pixel){200, 100}, colour);
        draw_ellipse(list, rect, i % 4, colour);
        draw_sparkle(list, a, i % 40, colour);
        draw_bar(list, rect, i - 20, 100, colour);
        draw_sweep(list, rect, i, 100, colour);
        draw_text(list, rect, "Größe Ж 漢 \xff",
                  (text_style){.font = i % FONT_KINDS, .size = 9 + i % 3, .outline = true});
        draw_icon(list, (pixel_rect){a.x, a.y, 24, 30}, icon_id("move"), (icon_style){.tint = colour});
        draw_sprite(list, a, &(sprite){.model = icon_id("hfoo"), .tile_width = 64, .transparency = i % 2 * 99});
    }
    paint(s, false);
    pixel_rect painted = painted_area(s);
    assert_memory_equal(&painted, &clip, sizeof clip);
}

static void text_covers_what_it_measures_and_sits_in_the_middle(void **state)
{
    studio *s = *state;
    for (font_kind font = 0; font < FONT_KINDS; font++) {
        text_style style = {.font = font, .size = 20, .across = ALIGN_CENTRE, .down = ALIGN_CENTRE};
        draw_begin(&s->world->list, (pixel){WIDTH, HEIGHT}, fonts_meter(s->renderer.fonts));
        draw_text(&s->world->list, (pixel_rect){0, 0, WIDTH, HEIGHT}, "MUSTER THE MEN", style);
        paint(s, false);
        pixel_rect painted = painted_area(s);
        assert_in_range(measure_text(&s->world->list, "MUSTER THE MEN", style, 0).x, painted.width - 2,
                        painted.width + 5);
        assert_in_range(rect_centre(painted).x, WIDTH / 2 - 2, WIDTH / 2 + 2);
        assert_in_range(rect_centre(painted).y, HEIGHT / 2 - 1, HEIGHT / 2 + 1);
    }
}

static void the_cache_keeps_to_its_budget_and_spares_what_is_in_use(void **state)
{
    (void)state;
    bitmap_cache cache = {.budget = 100000};
    const bitmap *favourite = cache_keep(&cache, 0, bitmap_create(8, 8));
    for (uint64_t key = 1; key < 3000; key++) {
        const bitmap *kept = cache_keep(&cache, cache_key(0, key), bitmap_create(1 + (int32_t)(key % 17), 9));
        assert_ptr_equal(cache_find(&cache, cache_key(0, key)), kept);
        assert_ptr_equal(cache_find(&cache, 0), favourite);
        assert_true(cache.bytes <= cache.budget);
        cache_validate(&cache);
    }
    assert_null(cache_find(&cache, cache_key(0, 1)));
    cache_empty(&cache);
}

static void any_terrain_fills_every_pixel_of_its_chunks(void **state)
{
    game_map *map = &((studio *)*state)->world->view.map;
    random_state random = {5};
    for (int32_t i = 0; i < (map->width + 1) * (map->height + 1); i++)
        map->vertices[i] =
            (map_vertex){(uint8_t)random_below(&random, GROUND_KINDS),
                         (uint8_t)(i % 65 < 32 ? random_below(&random, 16) : 6 + (random_below(&random, 9) == 0)),
                         (uint8_t)random_below(&random, WATER_DEPTHS), random_below(&random, 2)};
    texture_set textures = {.tile = {28, 21}};
    terrain_view view = {map, 1, {0, 0}, 28, 21, 17, false};
    for (int32_t i = 0; i < 60; i++) {
        bitmap *chunk =
            chunk_bake(&textures, &view, (pixel){random_between(&random, -2, 18), random_between(&random, -22, 2)});
        for (int32_t k = 0; k < chunk->width * chunk->height; k++)
            if (!(chunk->texels[k] & 0xffffff))
                fail_msg("a hole at %d, %d of chunk %d", k % chunk->width, k / chunk->width, i);
        for (int32_t k = 0; chunk->one_top_byte && k < chunk->width * chunk->height; k++)
            assert_int_equal(chunk->texels[k] >> 24, chunk->texels[0] >> 24);
        free(chunk);
    }
    textures_free(&textures);
}

static void the_ground_is_drawn_where_the_camera_projects_it(void **state)
{
    studio *s = *state;
    diorama_fill(s->world, (pixel_rect){-6, -2, 5, 5}, (map_vertex){.ground = GROUND_SNOW, .level = 3});
    diorama_fill(s->world, (pixel_rect){2, -2, 5, 5}, (map_vertex){.water = WATER_DEEP});
    diorama_open(s->world, (pixel){WIDTH, HEIGHT});
    diorama_draw(s->world, 0);
    paint(s, false);
    assert_true((colour_at(s, world_point(-512, 200)) >> 16 & 0xff) > 180);
    assert_true((colour_at(s, world_point(512, 0)) & 0xff) > (colour_at(s, world_point(512, 0)) >> 16 & 0xff) + 50);
    assert_true(green(colour_at(s, world_point(0, -500))) > (int32_t)(colour_at(s, world_point(0, -500)) & 0xff) + 50);
}

static void fog_lies_on_high_ground_where_it_belongs(void **state)
{
    studio *s = *state;
    diorama_fill(s->world, (pixel_rect){-32, -32, 65, 65}, (map_vertex){.level = 5});
    diorama_fill(s->world, (pixel_rect){-32, -32, 1, 1}, (map_vertex){.level = 0});
    diorama_open(s->world, (pixel){WIDTH, HEIGHT});
    memset(s->world->view.sight + 33 * 65, SIGHT_EXPLORED, 4 * 65);
    memset(s->world->view.sight + 37 * 65, SIGHT_UNEXPLORED, 28 * 65);
    diorama_draw(s->world, 0);
    paint(s, false);
    assert_true(green(colour_at(s, world_point(0, -128))) > 130);
    assert_in_range(green(colour_at(s, world_point(0, 256))), 75, 115);
    assert_true(green(colour_at(s, world_point(0, 800))) < 65);
}

static void assert_settles_on_the_patient_picture(studio *s)
{
    for (int32_t frames = 0; !paint(s, true); frames++) {
        assert_true(frames < 6000);
        SDL_Delay(10);
    }
    cache_validate(&s->renderer.art.sprites);
    cache_validate(&s->renderer.terrain.current.chunks);
    texel *settled = memory_duplicate(s->frame, 1, sizeof s->frame);
    terrain_free(&s->renderer.terrain);
    assert_true(paint(s, false));
    assert_memory_equal(settled, s->frame, sizeof s->frame);
    free(settled);
}

static void stage_archers(diorama *world)
{
    diorama_fill(world, (pixel_rect){-3, -3, 5, 5}, (map_vertex){.ground = GROUND_ROAD, .level = 1});
    for (int32_t i = 0; i < 12; i++)
        diorama_add(world, i == 5 ? "Hpal" : "hrif", 100 * i - 600, i % 3 * 150, 0)->activity = ACTIVITY_WALK;
    diorama_open(world, (pixel){WIDTH, HEIGHT});
    diorama_draw(world, 0);
}

static void hurried_frames_settle_on_the_picture_of_a_patient_one(void **state)
{
    studio *s = *state;
    stage_archers(s->world);
    assert_settles_on_the_patient_picture(s);
}

static void only_the_first_frame_of_a_map_waits_for_its_ground_and_for_large_sprites(void **state)
{
    studio *s = *state;
    diorama_fill(s->world, (pixel_rect){24, 24, 3, 3}, (map_vertex){.ground = GROUND_SNOW, .water = WATER_SHALLOW});
    diorama_add(s->world, "htow", 0, 0, 0);
    diorama_add(s->world, "hbar", 3000, 3000, 0);
    diorama_open(s->world, (pixel){WIDTH, HEIGHT});
    diorama_draw(s->world, 0);
    terrain_free(&s->renderer.terrain);
    assert_true(paint(s, true));
    const texture_set *textures = &s->renderer.terrain.current.textures;
    assert_true(textures->sheets[GROUND_SNOW] && textures->sheets[SHEET_WATER] && !textures->sheets[GROUND_SAND]);

    size_t baked = s->renderer.art.sprites.count;
    diorama_look_at(s->world, world_point(3000, 3000));
    diorama_draw(s->world, 0);
    assert_false(paint(s, true));
    assert_int_equal(s->renderer.art.sprites.count, baked);
    assert_settles_on_the_patient_picture(s);
    assert_true(s->renderer.art.sprites.count > baked);
}

/* Of the green in blocks of five by five, which forgives a stretched picture its grain but not its place. */
static int32_t mean_difference(const texel *a, const texel *b)
{
    int32_t total = 0, blocks = WIDTH / 5 * (HEIGHT / 5);
    for (int32_t block = 0; block < blocks; block++) {
        int32_t sum = 0, corner = block / (WIDTH / 5) * 5 * WIDTH + block % (WIDTH / 5) * 5;
        for (int32_t i = 0; i < 25; i++)
            sum += green(a[corner + i / 5 * WIDTH + i % 5]) - green(b[corner + i / 5 * WIDTH + i % 5]);
        total += abs(sum);
    }
    return total / (25 * blocks);
}

static void x23_a_moving_zoom_stretches_what_is_baked_and_a_resting_one_is_sharp(void **state)
{
    studio *s = *state;
    stage_archers(s->world);
    paint(s, false);
    const int32_t zooms[] = {110, 150, 120, 71, 50, 140};
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        s->world->zoom = zooms[i];
        diorama_look_at(s->world, (point){0, 0});
        diorama_draw(s->world, 0);
        assert_false(paint(s, true));
        assert_int_equal(s->renderer.terrain.current.textures.tile.x, 28);
    }
    texel *stretched = memory_duplicate(s->frame, 1, sizeof s->frame);
    assert_settles_on_the_patient_picture(s);
    assert_in_range(mean_difference(stretched, s->frame[0]), 0, 2);
    free(stretched);
}

/* How many pixels a bush changes in a picture of the ground. */
static int32_t pixels_of_bush(studio *s, point at)
{
    diorama *d = s->world;
    diorama_draw(d, 0);
    paint(s, false);
    texel *bare = memory_duplicate(s->frame, 1, sizeof s->frame);
    map_add_scenery(&d->view.map, (map_scenery){.at = at, .kind = SCENERY_BUSH});
    scene_destroy(d->scene);
    d->scene = scene_create(&d->view, NULL);
    diorama_draw(d, 0);
    paint(s, false);
    int32_t changed = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        changed += bare[i] != s->frame[i / WIDTH][i % WIDTH];
    free(bare);
    return changed;
}

static void a_cliff_hides_what_is_behind_it_and_nothing_else(void **state)
{
    studio *s = *state;
    diorama_fill(s->world, (pixel_rect){-6, -3, 5, 4}, (map_vertex){.level = 1});
    diorama_fill(s->world, (pixel_rect){2, -3, 4, 4}, (map_vertex){.level = 3});
    diorama_open(s->world, (pixel){WIDTH, HEIGHT});
    int32_t whole = pixels_of_bush(s, world_point(0, 640));
    assert_true(whole > 100);
    assert_in_range(pixels_of_bush(s, world_point(-512, 140)), 0, whole / 2);
    assert_int_equal(pixels_of_bush(s, world_point(448, 200)), 0);
    assert_in_range(pixels_of_bush(s, world_point(-512, -128)), whole * 19 / 20, whole * 21 / 20);
    assert_in_range(pixels_of_bush(s, world_point(448, -540)), whole * 19 / 20, whole * 21 / 20);
}

static void high_ground_is_lighter_and_its_side_is_a_wall(void **state)
{
    studio *s = *state;
    diorama_fill(s->world, (pixel_rect){-32, -32, 33, 65}, (map_vertex){.level = 1});
    diorama_open(s->world, (pixel){WIDTH, HEIGHT});
    diorama_draw(s->world, 0);
    paint(s, false);
    int32_t lighter = 0, rock = 0, tile = s->world->camera.tile_width;
    for (int32_t y = 0; y < HEIGHT; y++) {
        lighter += green(s->frame[y][WIDTH / 2 - tile]) - green(s->frame[y][WIDTH / 2 + 3 * tile]);
        for (int32_t x = WIDTH / 2; x < WIDTH / 2 + tile; x++)
            rock += (int32_t)(s->frame[y][x] >> 16 & 0xff) > green(s->frame[y][x]);
    }
    assert_true(lighter / HEIGHT > 20);
    assert_true(rock / HEIGHT > tile * 2 / 3);
}

static void every_effect_and_missile_shows_and_then_goes(void **state)
{
    studio *s = *state;
    diorama *d = s->world;
    diorama_open(d, (pixel){WIDTH, HEIGHT});
    diorama_draw(d, 0);
    size_t bare = d->list.count;
    for (int32_t i = 1; i < EFFECT_COUNT + MISSILE_COUNT - 1; i++) {
        view_event event = {
            .kind = VIEW_EVENT_EFFECT, .art = (uint8_t)i, .to = world_point(300, 90), .amount = FIXED(200)};
        if (i >= EFFECT_COUNT)
            event = (view_event){VIEW_EVENT_MISSILE, (uint8_t)(i - EFFECT_COUNT + 1), 10, .to = event.to};
        diorama_tick(d, &event);
        for (int32_t tick = 0; tick <= MOMENT_TICKS; tick++) {
            diorama_tick(d, NULL);
            diorama_draw(d, TICK_MS);
            assert_true(tick != 2 || d->list.count > bare);
            if (tick % 6 == 2)
                paint(s, false);
        }
        assert_int_equal(d->list.count, bare);
    }
}

static void picking_shapes_match_the_art(void **state)
{
    studio *s = *state;
    const game_rules *rules = &s->world->view.rules;
    look_book looks;
    assert_true(looks_load(&looks, NULL));
    for (const unit_type *type = rules->types; type < rules->types + rules->type_count; type++) {
        const art_library *library = s->renderer.art.library;
        art_pose pose = {.model = icon_of_rawcode(type->model)};
        const look *model = looks_find(&looks, LOOK_MODEL, pose.model);
        pose.scale = (float)model->percent / 100;
        pixel size = figure_size(model, type);
        if (type->building)
            pose.scale = (float)size.x / art_describe_model(library, pose.model).footprint;
        art_sprite drawn = art_bake_model(library, &pose);
        /* Weapons, flags and shadows reach beyond the body. */
        if (size.y < drawn.anchor_y * 3 / 5 || size.y > drawn.anchor_y * 5 / 4 || size.x < drawn.surface->w / 2 ||
            size.x > drawn.surface->w * 9 / 8)
            fail_msg("%s is picked as %d x %d in looks.txt, but drawn as %d x %d", rawcode_name(type->code).text,
                     size.x, size.y, drawn.surface->w, drawn.anchor_y);
        SDL_FreeSurface(drawn.surface);
    }
    for (const look *entry = looks.looks; entry < looks.looks + looks.count; entry++)
        assert_true(entry->kind != LOOK_MISSILE || library_find(s->renderer.art.library, FOLDER_MODELS, entry->model));
    looks_free(&looks);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_blend_four_at_a_time_as_they_do_one_by_one),
        cmocka_unit_test(the_cache_keeps_to_its_budget_and_spares_what_is_in_use),
        STAGED(nothing_is_drawn_outside_the_clip),
        STAGED(text_covers_what_it_measures_and_sits_in_the_middle),
        STAGED(any_terrain_fills_every_pixel_of_its_chunks),
        STAGED(the_ground_is_drawn_where_the_camera_projects_it),
        STAGED(fog_lies_on_high_ground_where_it_belongs),
        STAGED(hurried_frames_settle_on_the_picture_of_a_patient_one),
        STAGED(only_the_first_frame_of_a_map_waits_for_its_ground_and_for_large_sprites),
        STAGED(x23_a_moving_zoom_stretches_what_is_baked_and_a_resting_one_is_sharp),
        STAGED(a_cliff_hides_what_is_behind_it_and_nothing_else),
        STAGED(high_ground_is_lighter_and_its_side_is_a_wall),
        STAGED(every_effect_and_missile_shows_and_then_goes),
        STAGED(picking_shapes_match_the_art),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
