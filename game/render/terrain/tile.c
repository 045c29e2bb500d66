#include "render/terrain/tile.h"

#include "content/palette.h"
#include "draw/scatter.h"

#include <string.h>

enum {
    CORNERS = 4,
    SUNLIGHT = 0xf4e884,
    SHADE = 0x1c4048
};

/* The rows of one tile that are being painted. */
typedef struct {
    texture_set *textures;
    const game_map *map;
    pixel tile, size;
    int32_t first, end;
    texel *texels;
} patch;

const texel *tile_on_sheet(texture_set *textures, int32_t kind, pixel tile)
{
    int32_t column = tile.x & (SHEET_TILES - 1), row = SHEET_TILES - 1 - (tile.y & (SHEET_TILES - 1));
    return textures_sheet(textures, kind) + row * textures->tile.y * sheet_width(textures) + column * textures->tile.x;
}

typedef struct {
    const texel *sheet;
    corner_values weights;
    float crispness;
} ground_layer;

static size_t find_layers(const patch *patch, ground_layer layers[CORNERS])
{
    /* Two grounds meet as sharply as the crisper of them asks. */
    static const float crispness[GROUND_KINDS] = {
        [GROUND_GRASS] = 0, [GROUND_DARK_GRASS] = 0, [GROUND_DIRT] = 0.45f,   [GROUND_ROAD] = 1,
        [GROUND_ROCK] = 1,  [GROUND_SAND] = 0.35f,   [GROUND_LEAVES] = 0.15f, [GROUND_SNOW] = 0.6f,
    };
    uint8_t kinds[CORNERS];
    for (int32_t i = 0; i < CORNERS; i++)
        kinds[i] = map_vertex_at(patch->map, patch->tile.x + i % 2, patch->tile.y + 1 - i / 2)->ground;
    size_t count = 0;
    for (size_t i = 0; i < CORNERS; i++) {
        if (memchr(kinds, kinds[i], i))
            continue;
        corner_values weights = {(float)(kinds[0] == kinds[i]), (float)(kinds[1] == kinds[i]),
                                 (float)(kinds[2] == kinds[i]), (float)(kinds[3] == kinds[i])};
        layers[count++] =
            (ground_layer){tile_on_sheet(patch->textures, kinds[i], patch->tile), weights, crispness[kinds[i]]};
    }
    return count;
}

/* The ground that stands highest wins each pixel, so grass creeps between cobbles, and casts a hair of shadow. */
static void blend_row(const patch *patch, const ground_layer *layers, size_t count, int32_t y)
{
    row_values weights[CORNERS];
    for (size_t i = 0; i < count; i++)
        weights[i] = corners_along(layers[i].weights, patch->size, y);
    for (int32_t x = 0, at = y * sheet_width(patch->textures); x < patch->size.x; x++, at++) {
        float best = -1, second = -1;
        const ground_layer *above = layers, *below = layers;
        for (size_t i = 0; i < count; i++) {
            float weight = row_at(weights[i], x);
            float score = weight + texel_height(layers[i].sheet[at]) * lesser(4 * weight, 1);
            if (score > second)
                below = score > best ? above : &layers[i];
            above = score > best ? &layers[i] : above;
            second = greater(second, lesser(score, best));
            best = greater(best, score);
        }
        float lead = best - second, crisp = greater(above->crispness, below->crispness);
        if (lead > 0.67f) {
            patch->texels[y * patch->size.x + x] = above->sheet[at];
            continue;
        }
        float share = greater(0.5f - (0.75f + 5 * crisp) * lead, 0.2f - 0.36f * lead);
        texel mixed = argb_mix(above->sheet[at], below->sheet[at], to_amount(share));
        patch->texels[y * patch->size.x + x] =
            texel_scaled(mixed, (uint32_t)(AMOUNT_WHOLE - to_amount(crisp * (0.14f - 0.7f * lead))));
    }
}

static void paint_grounds(const patch *patch)
{
    ground_layer layers[CORNERS];
    size_t count = find_layers(patch, layers);
    for (int32_t y = patch->first; y < patch->end; y++) {
        if (count > 1)
            blend_row(patch, layers, count, y);
        else
            memcpy(patch->texels + y * patch->size.x, layers[0].sheet + y * sheet_width(patch->textures),
                   (size_t)patch->size.x * sizeof(texel));
    }
}

static float broad_noise(int32_t column, int32_t row, int32_t span)
{
    int32_t x = floor_divide(column, span), y = floor_divide(row, span);
    float east = smooth_step(0, (float)span, (float)(column - x * span)),
          north = smooth_step(0, (float)span, (float)(row - y * span));
    uint32_t index = (uint32_t)(y * 4096 + x), seed = (uint32_t)span;
    return blend(blend(scatter(seed, index), scatter(seed, index + 1), east),
                 blend(scatter(seed, index + 4096), scatter(seed, index + 4097), east), north) -
           0.5f;
}

/* Broad drifts of sun and shade, which never repeat and so hide the repeat of the sheets. */
static float sunniness(int32_t column, int32_t row)
{
    return 0.9f * broad_noise(column + row / 2, row, 7) + 0.6f * broad_noise(column, row - column / 3, 3);
}

/* Ground that stands above its surroundings is lighter, which tells a plateau from a hollow. */
static float elevation(const game_map *map, int32_t column, int32_t row)
{
    int32_t rise = 0;
    for (int32_t y = -6; y <= 6; y += 3)
        for (int32_t x = -6; x <= 6; x += 3)
            rise += clamp_i32(map_vertex_at(map, column, row)->level - map_vertex_at(map, column + x, row + y)->level,
                              -1, 1);
    return 0.07f * (float)rise;
}

static float sunlight_at(const game_map *map, int32_t column, int32_t row)
{
    return 0.2f * greater(sunniness(column, row) + elevation(map, column, row), 0);
}

static float shade_at(const game_map *map, int32_t column, int32_t row)
{
    return 0.3f * greater(-sunniness(column, row) - elevation(map, column, row), 0);
}

static void wash(const patch *patch, vertex_measure measure, texel colour)
{
    const float whole = AMOUNT_WHOLE * 256;
    corner_values amounts = corners_of(patch->map, patch->tile, measure);
    if (corners_most(amounts) == 0)
        return;
    for (int32_t y = patch->first; y < patch->end; y++) {
        row_values row = corners_along(amounts, patch->size, y);
        run_shade(patch->texels + y * patch->size.x, patch->size.x, colour, (int32_t)(row.first * whole) + 1,
                  (int32_t)(row.step * whole));
    }
}

/* The mean over a vertex and its neighbours, which rounds the corners of a shore. */
static float share_with_water(const game_map *map, int32_t column, int32_t row, water_depth least)
{
    int32_t sum = 0;
    for (int32_t y = -1; y <= 1; y++)
        for (int32_t x = -1; x <= 1; x++)
            sum += (2 - x * x) * (2 - y * y) * (map_vertex_at(map, column + x, row + y)->water >= least);
    return (float)sum / 16;
}

static float wetness(const game_map *map, int32_t column, int32_t row)
{
    return 0.45f * (float)(map_vertex_at(map, column, row)->water != WATER_NONE) +
           0.55f * share_with_water(map, column, row, WATER_SHALLOW);
}

static float deepness(const game_map *map, int32_t column, int32_t row)
{
    return 0.4f * (float)(map_vertex_at(map, column, row)->water == WATER_DEEP) +
           0.6f * share_with_water(map, column, row, WATER_DEEP);
}

typedef struct {
    palette_ramp shallow, deep;
    texel bank;
} water_colours;

/* `wet` is 0 at the water's edge, and about 0.5 a tile out from it. */
static texel flooded(const water_colours *colours, texel ground, float wet, float deep, int32_t glitter)
{
    int32_t depth = to_amount(smooth_step(0.1f, 0.9f, deep));
    texel water = argb_mix(argb_mix(colours->shallow.shade, colours->deep.shade, depth),
                           argb_mix(colours->shallow.light, colours->deep.light, depth), glitter);
    if (wet >= 0.4f)
        return argb_mix(ground, water, to_amount(0.82f + 0.3f * deep));
    texel bank = argb_mix(ground, colours->bank, to_amount(0.85f * smooth_step(-0.2f, -0.13f, wet)));
    bank = texel_scaled(bank, (uint32_t)(AMOUNT_WHOLE - to_amount(0.2f * smooth_step(-0.08f, -0.03f, wet))));
    if (wet < -0.01f)
        return bank;
    texel bed = argb_mix(bank, ground, to_amount(2.5f * wet));
    water = argb_mix(bed, water, to_amount(0.4f + 0.42f * smooth_step(0, 0.4f, wet) + 0.3f * deep));
    float foam = 0.85f * (1 - smooth_step(0.015f, 0.045f, wet)) + 0.3f * saturate(1 - fabsf(wet - 0.13f) * 50);
    return argb_mix(bank, argb_mix(water, PALETTE_FOAM, to_amount(foam)), to_amount((wet + 0.01f) * 50));
}

static void flood(const patch *patch)
{
    const float dry = 0.18f;
    corner_values wet = corners_of(patch->map, patch->tile, wetness);
    if (corners_most(wet) < dry)
        return;
    corner_values deep = corners_of(patch->map, patch->tile, deepness);
    const texel *sheet = tile_on_sheet(patch->textures, SHEET_WATER, patch->tile);
    water_colours colours = {palette_water(WATER_SHALLOW), palette_water(WATER_DEEP), palette_ground(GROUND_SAND).base};
    for (int32_t y = patch->first; y < patch->end; y++) {
        row_values wet_row = corners_along(wet, patch->size, y), deep_row = corners_along(deep, patch->size, y);
        const texel *waves = sheet + y * sheet_width(patch->textures);
        texel *row = patch->texels + y * patch->size.x;
        for (int32_t x = 0; x < patch->size.x; x++) {
            float ripple = texel_height(waves[x]), level = row_at(wet_row, x);
            if (level >= dry)
                row[x] = flooded(&colours, row[x], level - 0.5f + 0.24f * ripple, row_at(deep_row, x) + 0.3f * ripple,
                                 (int32_t)(waves[x] & UINT8_MAX));
        }
    }
}

void tile_paint(texture_set *textures, const game_map *map, pixel tile, int32_t first, int32_t end, texel *texels)
{
    patch patch = {textures, map, tile, textures->tile, first, end, texels};
    paint_grounds(&patch);
    wash(&patch, sunlight_at, SUNLIGHT);
    wash(&patch, shade_at, SHADE);
    flood(&patch);
}
