#include "render/terrain/textures.h"

#include "base/memory.h"
#include "content/palette.h"
#include "draw/ramp.h"
#include "draw/scatter.h"
#include "render/terrain/noise.h"

#include <assert.h>
#include <stdlib.h>

enum {
    /* The first steps each paint a band of rows, and the others each a share of one layer of details. */
    BANDS = 32,
    DETAIL_LAYERS = 2,
    STEPS_TO_A_LAYER = (SHEET_STEPS - BANDS) / DETAIL_LAYERS
};

typedef struct {
    texel *texels;
    pixel size;
    /* The rows of the band. */
    int32_t first, end;
    /* Pixels for each pixel at 720 lines. */
    float scale;
    palette_ramp colours;
    uint32_t seed;
} sheet;

/* A small ellipse of paint. Lengths are for 720 lines. */
typedef struct {
    float x, y, radius_x, radius_y;
    /* How far its top leans to the right, for each pixel of height. */
    float lean;
    /* From -1 in the shade to 1 in the sun, and beyond. */
    float tone, opacity, lift;
} dab;

typedef void (*detail_painter)(const sheet *sheet, float x, float y, uint32_t seed);

typedef struct {
    /* How much the tone varies in broad patches and in fine grain. */
    float patches, grain;
    /* Stones across and down the sheet, the share of them that show, their joints' width and their own lightness. */
    pixel stones;
    float stone_share, joint, stone_tone;
    struct {
        detail_painter paint;
        uint32_t count;
    } details[DETAIL_LAYERS];
} recipe;

static texel toned(const sheet *sheet, float tone)
{
    const palette_ramp *colours = &sheet->colours;
    if (tone < -1)
        return argb_mix(colours->shade, PALETTE_INK, to_amount((-1 - tone) * 0.35f));
    if (tone > 1)
        return argb_mix(colours->light, 0xfff8d8, to_amount((tone - 1) * 0.3f));
    return argb_mix(colours->base, tone < 0 ? colours->shade : colours->light, to_amount(fabsf(tone)));
}

static texel with_height(texel colour, float height)
{
    return (colour & 0xffffffu) | (uint32_t)(saturate(height + 0.5f) * UINT8_MAX) << 24;
}

static void paint_dab(const sheet *sheet, dab dab)
{
    float radius_x = dab.radius_x * sheet->scale, radius_y = dab.radius_y * sheet->scale;
    float centre_x = dab.x * sheet->scale + (float)sheet->size.x,
          centre_y = dab.y * sheet->scale + (float)sheet->size.y;
    float sharpness = greater(lesser(radius_x, radius_y), 0.8f);
    texel colour = toned(sheet, dab.tone);
    for (int32_t y = (int32_t)(centre_y - radius_y); y <= (int32_t)(centre_y + radius_y) + 1; y++) {
        float v = ((float)y - centre_y) / (radius_y + 0.5f), middle = centre_x - ((float)y - centre_y) * dab.lean;
        texel *row = sheet->texels + y % sheet->size.y * sheet->size.x;
        for (int32_t x = (int32_t)(middle - radius_x); x <= (int32_t)(middle + radius_x) + 1; x++) {
            float u = ((float)x - middle) / (radius_x + 0.5f), cover = saturate((1 - u * u - v * v) * sharpness);
            texel *at = &row[x % sheet->size.x];
            *at = with_height(argb_mix(*at, colour, to_amount(cover * dab.opacity)),
                              texel_height(*at) + cover * dab.lift);
        }
    }
}

static void paint_blade(const sheet *sheet, float x, float y, uint32_t seed)
{
    float tone = 1.7f * scatter(seed, 0) - 0.8f;
    paint_dab(sheet,
              (dab){x, y, 0.75f, 1.8f + 1.6f * scatter(seed, 1), 0.9f * scatter(seed, 2) - 0.35f, tone, 0.7f, 0.1f});
}

static void paint_tuft(const sheet *sheet, float x, float y, uint32_t seed)
{
    float size = 2.2f + 1.8f * scatter(seed, 0);
    paint_dab(sheet, (dab){x + 1, y, 1.6f * size, 0.45f * size, 0, -1.1f, 0.5f, 0.1f});
    for (int32_t i = -2; i <= 2; i++) {
        float tall = size * (1 - 0.14f * (float)abs(i)), lean = 0.3f * (float)i + 0.2f * scatter(seed, 1);
        float tone = i % 2 ? -1.0f : 0.5f + 0.6f * scatter(seed, 2);
        paint_dab(sheet, (dab){x + 1.1f * (float)i + lean * tall, y - tall, 0.75f, tall, lean, tone, 0.85f, 0.2f});
    }
}

static void paint_pebble(const sheet *sheet, float x, float y, uint32_t seed)
{
    float size = 1 + 2.4f * scatter(seed, 0) * scatter(seed, 1);
    paint_dab(sheet, (dab){x + 0.6f, y + 0.9f, size * 1.1f, size * 0.75f, 0, -1.4f, 0.6f, 0});
    paint_dab(sheet, (dab){x, y, size, size * 0.7f, 0, 0.3f + 0.9f * scatter(seed, 2), 0.9f, 0.15f});
}

static void paint_streak(const sheet *sheet, float x, float y, uint32_t seed)
{
    float length = 4 + 9 * scatter(seed, 0);
    paint_dab(sheet, (dab){x + 1, y + 1.4f, length, 0.9f, 2, -0.8f, 0.35f, 0});
    paint_dab(sheet, (dab){x, y, length, 0.9f, 2, 0.9f, 0.45f, 0.05f});
}

static void paint_leaf(const sheet *sheet, float x, float y, uint32_t seed)
{
    float lean = 2.4f * scatter(seed, 0) - 1.2f;
    paint_dab(sheet, (dab){x + 0.5f, y + 1, 2.2f, 1.5f, lean, -1.2f, 0.4f, 0});
    paint_dab(sheet, (dab){x, y, 2.2f, 1.4f, lean, 1.7f * scatter(seed, 1) - 0.6f, 0.85f, 0.16f});
}

static const recipe recipes[SHEET_WATER] = {
    [GROUND_GRASS] = {0.52f, 0.12f, .details = {{paint_blade, 4200}, {paint_tuft, 130}}},
    [GROUND_DARK_GRASS] = {0.45f, 0.12f, .details = {{paint_blade, 4200}, {paint_tuft, 300}}},
    [GROUND_DIRT] = {0.6f, 0.26f, .details = {{paint_streak, 260}, {paint_pebble, 520}}},
    [GROUND_ROAD] = {0.3f, 0.12f, {30, 32}, 0.9f, 0.07f, 0.2f, {{paint_pebble, 120}}},
    [GROUND_ROCK] = {0.45f, 0.18f, {11, 13}, 0.8f, 0.025f, 0.15f, {{paint_pebble, 420}}},
    [GROUND_SAND] = {0.4f, 0.14f, .details = {{paint_streak, 520}, {paint_pebble, 50}}},
    [GROUND_LEAVES] = {0.5f, 0.15f, .details = {{paint_leaf, 3600}, {paint_tuft, 40}}},
    [GROUND_SNOW] = {0.5f, 0.08f, .details = {{paint_streak, 300}}},
    [SHEET_CLIFF] = {0.3f, 0.2f, {26, 13}, 1, 0.04f, 0.05f, {{paint_streak, 260}}},
};

static float *clouds(const sheet *sheet, uint32_t seed, int32_t cells, int32_t octaves)
{
    float *values = memory_allocate((size_t)sheet->size.x * (size_t)(sheet->end - sheet->first), sizeof *values);
    float strength = 0.7f;
    for (int32_t i = 0; i < octaves; i++) {
        noise_add(values, sheet->size, sheet->first, sheet->end, (pixel){cells, cells + 1},
                  sheet->seed + seed + (uint32_t)i, strength);
        cells = cells * 9 / 4;
        strength *= 0.55f;
    }
    return values;
}

/* The joints wander with the noise, so that no stone has a straight side. */
static stone_sample stone_under(const sheet *sheet, const stone_pattern *stones, int32_t x, int32_t y, float wander)
{
    return stones_at(stones, (float)(x * stones->cells.x) / (float)sheet->size.x + wander,
                     (float)(y * stones->cells.y) / (float)sheet->size.y - wander);
}

/* A stone is bevelled, and lit from the upper left. */
static float stone_tone(const recipe *recipe, stone_sample stone)
{
    float bevel = 1 - smooth_step(recipe->joint, recipe->joint + 0.16f, stone.depth);
    float face = recipe->stone_tone + stone.tone - 0.5f - bevel * (0.45f * stone.out_x + 0.65f * stone.out_y);
    return blend(-1.25f, face, smooth_step(0, 1.6f * recipe->joint, stone.depth));
}

static void paint_ground(const sheet *sheet, const recipe *recipe)
{
    float *patches = clouds(sheet, 0, 5, 3), *grain = clouds(sheet, 10, 44, 2), *bumps = clouds(sheet, 20, 13, 2);
    stone_pattern stones = recipe->stones.x ? stones_create(recipe->stones, sheet->seed) : (stone_pattern){0};
    for (int32_t y = sheet->first, i = 0; y < sheet->end; y++) {
        for (int32_t x = 0; x < sheet->size.x; x++, i++) {
            /* Half of the variation comes in soft steps, as if laid on with a brush. */
            float patch = patches[i] + 0.15f * grain[i], height = 0.42f * bumps[i] + 0.12f * grain[i];
            float steps = smooth_step(0.12f, 0.26f, patch) - smooth_step(0.12f, 0.26f, -patch);
            float tone = recipe->patches * (0.7f * patch + 0.35f * steps) + recipe->grain * grain[i];
            if (stones.seeds) {
                stone_sample stone = stone_under(sheet, &stones, x, y, 0.05f * grain[i] + 0.1f * bumps[i]);
                bool shows = fmodf(stone.tone * 16, 1) < recipe->stone_share;
                tone += shows ? stone_tone(recipe, stone) : -0.45f;
                height = 0.6f * height + (shows ? 0.34f * smooth_step(0, 0.14f, stone.depth) + 0.2f * stone.tone : 0) -
                         0.28f;
            }
            sheet->texels[y * sheet->size.x + x] = with_height(toned(sheet, tone), height);
        }
    }
    stones_free(&stones);
    free(patches);
    free(grain);
    free(bumps);
}

static void paint_details(const sheet *sheet, const recipe *recipe, uint32_t step)
{
    uint32_t layer = step / STEPS_TO_A_LAYER, share = step % STEPS_TO_A_LAYER, count = recipe->details[layer].count;
    for (uint32_t i = count * share / STEPS_TO_A_LAYER; i < count * (share + 1) / STEPS_TO_A_LAYER; i++) {
        uint32_t seed = (sheet->seed + layer) << 16 | i;
        recipe->details[layer].paint(sheet, scatter(seed, 8) * (float)sheet->size.x / sheet->scale,
                                     scatter(seed, 9) * (float)sheet->size.y / sheet->scale, seed);
    }
}

static void paint_water(const sheet *sheet)
{
    float *patches = clouds(sheet, 0, 6, 2), *bumps = clouds(sheet, 20, 15, 2);
    stone_pattern net = stones_create((pixel){11, 19}, sheet->seed);
    for (int32_t y = sheet->first, i = 0; y < sheet->end; y++) {
        for (int32_t x = 0; x < sheet->size.x; x++, i++) {
            stone_sample mesh = stone_under(sheet, &net, x, y, 0.3f * bumps[i]);
            float thread = (1 - smooth_step(0, 0.11f, mesh.depth)) * saturate(0.45f + patches[i]);
            float glitter = saturate(0.25f + 0.2f * patches[i] - 0.25f * mesh.depth + 0.5f * thread);
            sheet->texels[y * sheet->size.x + x] =
                with_height((texel)(glitter * UINT8_MAX), 0.3f * bumps[i] + 0.3f * patches[i]);
        }
    }
    stones_free(&net);
    free(patches);
    free(bumps);
}

void textures_paint_step(texture_set *textures, int32_t kind, int32_t step)
{
    assert(step < SHEET_STEPS && (step == 0) == !textures->sheets[kind]);
    pixel size = {sheet_width(textures), sheet_height(textures)};
    if (step == 0)
        textures->sheets[kind] = memory_allocate((size_t)size.x * (size_t)size.y, sizeof(texel));
    sheet painted = {.texels = textures->sheets[kind],
                     .size = size,
                     .first = size.y * step / BANDS,
                     .end = size.y * (step + 1) / BANDS,
                     .scale = (float)textures->tile.x / 64,
                     .colours = kind < GROUND_KINDS ? palette_ground((ground_kind)kind) : palette_cliff(),
                     .seed = 100 * (uint32_t)kind};
    if (step < BANDS && kind == SHEET_WATER)
        paint_water(&painted);
    else if (step < BANDS)
        paint_ground(&painted, &recipes[kind]);
    else if (kind != SHEET_WATER)
        paint_details(&painted, &recipes[kind], (uint32_t)(step - BANDS));
}

const texel *textures_sheet(texture_set *textures, int32_t kind)
{
    if (!textures->sheets[kind])
        for (int32_t step = 0; step < SHEET_STEPS; step++)
            textures_paint_step(textures, kind, step);
    return textures->sheets[kind];
}

void textures_free(texture_set *textures)
{
    for (size_t i = 0; i < SHEET_KINDS; i++)
        free(textures->sheets[i]);
    *textures = (texture_set){0};
}
