#include "render/art_cache.h"

#include "content/effect.h"
#include "content/icon.h"
#include "os/file.h"
#include "render/art/loader.h"
#include "render/raster/contour.h"

#include <math.h>
#include <stdlib.h>

enum {
    REFERENCE_LINES = 720,
    /* For a window of the reference height. Both grow with the square of the scale. */
    SPRITE_BUDGET = 12 << 20,
    INTERFACE_BUDGET = 7 << 20,
    /* About two soldiers, in units of art. */
    AREA_TO_A_FRAME = 20000,
    OUTLINES_TO_A_TILE = 44
};

static const char *const skin_names[SKIN_KINDS] = {
    [SKIN_CONSOLE] = "console",
    [SKIN_BAR] = "bar",
    [SKIN_WINDOW] = "window",
    [SKIN_INSET] = "panel",
    [SKIN_TOOLTIP] = "tooltip",
    [SKIN_BUTTON] = "button",
    [SKIN_BUTTON_HOVER] = "button-hover",
    [SKIN_BUTTON_PRESSED] = "button-pressed",
    [SKIN_BUTTON_DISABLED] = "button-disabled",
    [SKIN_FRAME] = "frame",
    [SKIN_FRAME_ACTIVE] = "frame-active",
    [SKIN_SLOT] = "slot",
    [SKIN_FIELD] = "field",
    [SKIN_BADGE] = "badge",
    [SKIN_LOGO] = "logo",
    [SKIN_EMBLEM] = "emblem",
};

static const char *const cursor_names[CURSOR_KINDS] = {
    [CURSOR_ARROW] = "pointer",         [CURSOR_SELECT] = "select",
    [CURSOR_ATTACK] = "attack",         [CURSOR_TARGET] = "target",
    [CURSOR_INVALID] = "invalid",       [CURSOR_HIDDEN] = "pointer",
    [CURSOR_SCROLL_NORTH] = "scroll-n", [CURSOR_SCROLL_NORTH_EAST] = "scroll-ne",
    [CURSOR_SCROLL_EAST] = "scroll-e",  [CURSOR_SCROLL_SOUTH_EAST] = "scroll-se",
    [CURSOR_SCROLL_SOUTH] = "scroll-s", [CURSOR_SCROLL_SOUTH_WEST] = "scroll-sw",
    [CURSOR_SCROLL_WEST] = "scroll-w",  [CURSOR_SCROLL_NORTH_WEST] = "scroll-nw",
};

static const art_animation animations[POSE_KINDS] = {
    [POSE_STAND] = ART_STAND, [POSE_WALK] = ART_WALK,   [POSE_ATTACK] = ART_ATTACK, [POSE_CAST] = ART_CAST,
    [POSE_WORK] = ART_WORK,   [POSE_DEATH] = ART_DEATH, [POSE_BUILD] = ART_BUILD,
};

bool art_cache_open(art_cache *cache, error_message *error)
{
    char folder[PATH_SIZE];
    if (!cache->library && path_in_data(folder, "art", error))
        cache->library = art_open(folder, error);
    return cache->library;
}

void art_cache_close(art_cache *cache)
{
    if (cache->baker)
        baker_destroy(cache->baker);
    cache->baker = NULL;
    cache_empty(&cache->sprites);
    cache_empty(&cache->interface);
    if (cache->library)
        art_close(cache->library);
    cache->library = NULL;
}

void art_cache_begin_frame(art_cache *cache, pixel window, bool hurried)
{
    cache->scale = (float)window.y / (float)REFERENCE_LINES;
    float room = cache->scale > 1 ? cache->scale * cache->scale : 1;
    float zoomed = (float)cache->tile_width / (float)ART_TILE_WIDTH;
    cache->sprites.budget = (size_t)((float)SPRITE_BUDGET * fmaxf(room, zoomed * zoomed));
    cache->interface.budget =
        (size_t)((float)INTERFACE_BUDGET * room) + (size_t)window.x * (size_t)window.y * sizeof(texel);
    if (hurried && !cache->baker)
        cache->baker = baker_create(cache->library);
    cache->hurried = hurried && cache->baker;
    cache->has_stand_ins = false;
    cache->area_to_bake = AREA_TO_A_FRAME;
    uint64_t key;
    for (bitmap *baked; cache->baker && (baked = baker_collect(cache->baker, &key));) {
        if (cache_find(&cache->sprites, key))
            free(baked);
        else
            cache_keep(&cache->sprites, key, baked);
    }
}

void art_cache_take_time(art_cache *cache)
{
    cache->area_to_bake = INFINITY;
}

void art_cache_set_zoom(art_cache *cache, int32_t tile_width)
{
    if (tile_width != cache->tile_width)
        cache->earlier_tile_width = cache->tile_width;
    cache->tile_width = tile_width;
}

static uint8_t frame_at(art_timing timing, const sprite *wanted)
{
    uint32_t length = wanted->by_share ? SHARE_WHOLE : timing.duration_ms;
    if (timing.frames <= 1 || length == 0)
        return 0;
    if (!timing.loops && wanted->time >= length)
        return (uint8_t)(timing.frames - 1);
    return (uint8_t)(wanted->time % length * timing.frames / length);
}

/* Its scale is that for a tile of ART_TILE_WIDTH. */
static art_pose pose_of(const art_cache *cache, const sprite *wanted)
{
    static const art_burden burdens[RESOURCE_COUNT] = {
        [RESOURCE_GOLD] = ART_CARRY_GOLD, [RESOURCE_LUMBER] = ART_CARRY_LUMBER};
    uint32_t model = wanted->model;
    if (wanted->family == SPRITE_TREE)
        model = art_tree_model(cache->library, (tree_kind)wanted->model, wanted->variant);
    else if (wanted->family == SPRITE_SCENERY)
        model = art_scenery_model(cache->library, (scenery_kind)wanted->model, wanted->variant);
    art_model_facts facts = art_describe_model(cache->library, model);
    const float most_enlarged = 4;
    float scale = wanted->percent ? (float)wanted->percent / 100 : 1;
    if (wanted->footprint && facts.footprint > 0)
        scale = fminf((float)(wanted->footprint * ART_TILE_WIDTH) / (float)TILE_SIZE / facts.footprint, most_enlarged);
    return (art_pose){.model = model,
                      .animation = animations[wanted->pose],
                      .frame = frame_at(facts.timings[animations[wanted->pose]], wanted),
                      .left = wanted->left,
                      .away = wanted->away && facts.turns,
                      .team = facts.has_team ? wanted->player : 0,
                      .burden = burdens[wanted->burden],
                      .turn = wanted->turn,
                      .scale = scale};
}

/* Keys at three degrees of likeness: the same model, the same view of it, and the very same picture. */
typedef struct {
    uint64_t model, view, picture;
} pose_keys;

static pose_keys keys_of(const art_pose *pose)
{
    pose_keys keys;
    keys.model = cache_key((uint64_t)pose->model << 32 | (uint32_t)(pose->scale * 1024), pose->team);
    keys.view = cache_key(keys.model, (uint64_t)(pose->animation >= ART_DEATH ? pose->animation : 0) << 2 |
                                          (uint64_t)pose->left << 1 | pose->away);
    keys.picture = cache_key(keys.view, (uint64_t)pose->turn << 32 | (uint64_t)pose->animation << 16 |
                                            (uint64_t)pose->frame << 8 | pose->burden);
    return keys;
}

static art_pose zoomed(art_pose pose, int32_t tile_width)
{
    pose.scale *= (float)tile_width / (float)ART_TILE_WIDTH;
    return pose;
}

static void remember(art_cache *cache, uint64_t likeness, recent_pose shown)
{
    shown.likeness = likeness;
    cache->recent[likeness % RECENT_POSES] = shown;
}

/* Takes the picture, if the cache has it, as the one that is shown. */
static const bitmap *find(art_cache *cache, recent_pose candidate, recent_pose *shown)
{
    *shown = candidate;
    return cache_find(&cache->sprites, cache_key(candidate.picture, (uint64_t)candidate.tile_width));
}

static const bitmap *recall(art_cache *cache, uint64_t likeness, recent_pose *shown)
{
    const recent_pose *recent = &cache->recent[likeness % RECENT_POSES];
    return recent->likeness == likeness ? find(cache, *recent, shown) : NULL;
}

/* The frames that follow will be wanted in a moment, so they are ordered too. */
static void order_animation(art_cache *cache, art_pose pose, int32_t tile_width, bool urgent)
{
    uint8_t frames = art_describe_model(cache->library, pose.model).timings[pose.animation].frames;
    for (uint8_t i = 0; i < frames && baker_has_room(cache->baker, urgent && i == 0);
         i++, pose.frame = (uint8_t)((pose.frame + 1) % frames)) {
        uint64_t key = cache_key(keys_of(&pose).picture, (uint64_t)tile_width);
        art_pose order = zoomed(pose, tile_width);
        if (!cache_find(&cache->sprites, key))
            baker_order(cache->baker, key, &order);
    }
}

/* A town that is seen for the first time comes in over a few frames. */
static bool claim_bake(art_cache *cache, const art_pose *pose)
{
    float area = art_model_area(cache->library, pose);
    if (area > cache->area_to_bake)
        return false;
    cache->area_to_bake -= area;
    return true;
}

static const bitmap *stand_in_for(art_cache *cache, const art_pose *pose, pose_keys keys, recent_pose *shown)
{
    const bitmap *found =
        find(cache, (recent_pose){.picture = keys.picture, .tile_width = cache->earlier_tile_width}, shown);
    found = found ? found : recall(cache, keys.view, shown);
    /* A corpse or a building site must not stand in for the living thing, nor the other way round. */
    return found || pose->animation >= ART_DEATH ? found : recall(cache, keys.model, shown);
}

static const bitmap *picture_of(art_cache *cache, const sprite *wanted, recent_pose *shown)
{
    art_pose pose = pose_of(cache, wanted);
    pose_keys keys = keys_of(&pose);
    recent_pose exact = {.picture = keys.picture,
                         .tile_width = cache->hurried && cache->tile_width ? cache->tile_width : wanted->tile_width};
    const bitmap *found = find(cache, exact, shown);
    if (!found && cache->hurried) {
        const bitmap *stand_in = stand_in_for(cache, &pose, keys, shown);
        bool zooming = exact.tile_width != wanted->tile_width;
        if (stand_in || zooming || !claim_bake(cache, &pose)) {
            order_animation(cache, pose, exact.tile_width, !stand_in);
            cache->has_stand_ins = true;
            return stand_in;
        }
    }
    *shown = exact;
    remember(cache, keys.view, exact);
    if (pose.animation < ART_DEATH)
        remember(cache, keys.model, exact);
    if (found)
        return found;
    pose = zoomed(pose, exact.tile_width);
    return cache_keep(&cache->sprites, cache_key(keys.picture, (uint64_t)exact.tile_width),
                      bitmap_of_sprite(art_bake_model(cache->library, &pose)));
}

sprite_picture art_cache_sprite(art_cache *cache, const sprite *wanted)
{
    recent_pose shown;
    const bitmap *picture = picture_of(cache, wanted, &shown);
    if (!picture)
        return (sprite_picture){0};
    if (wanted->outline) {
        uint64_t key = cache_key(shown.picture, (uint64_t)wanted->outline << 32 | (uint32_t)shown.tile_width);
        const bitmap *contour = cache_find(&cache->sprites, key);
        float thickness = fmaxf((float)shown.tile_width / (float)OUTLINES_TO_A_TILE, 1);
        picture = contour ? contour : cache_keep(&cache->sprites, key, contour_of(picture, thickness, wanted->outline));
    }
    return (sprite_picture){picture, (float)wanted->tile_width / (float)shown.tile_width};
}

static uint64_t interface_key(const art_cache *cache, draw_kind kind, uint64_t which, int32_t width, int32_t height)
{
    uint64_t size = (uint64_t)(cache->scale * (float)REFERENCE_LINES) << 32 | (uint64_t)width << 16 | (uint64_t)height;
    return cache_key(cache_key(which, kind), size);
}

static int32_t bounded(int32_t side)
{
    return clamp_i32(side, 1, ART_LARGEST_SIDE);
}

const bitmap *art_cache_icon(art_cache *cache, uint32_t icon, int32_t side, uint8_t player, bool grey)
{
    side = bounded(side);
    uint64_t key = interface_key(cache, DRAW_ICON, (uint64_t)icon << 16 | (uint64_t)player << 1 | grey, side, side);
    const bitmap *found = cache_find(&cache->interface, key);
    if (found)
        return found;
    SDL_Surface *baked = art_bake_icon(cache->library, icon, side, player, grey);
    return cache_keep(&cache->interface, key, bitmap_from_surface(baked, (pixel){side / 2, side / 2}));
}

static const bitmap *named_skin(art_cache *cache, const char *name, int32_t width, int32_t height)
{
    uint64_t key = interface_key(cache, DRAW_SKIN, icon_id(name), bounded(width), bounded(height));
    const bitmap *found = cache_find(&cache->interface, key);
    if (found)
        return found;
    SDL_Surface *baked = art_bake_skin(cache->library, icon_id(name), bounded(width), bounded(height), cache->scale);
    return cache_keep(&cache->interface, key, bitmap_from_surface(baked, (pixel){0, 0}));
}

const bitmap *art_cache_skin(art_cache *cache, skin_kind skin, int32_t width, int32_t height)
{
    return named_skin(cache, skin_names[skin], width, height);
}

const bitmap *art_cache_backdrop(art_cache *cache, int32_t width, int32_t height)
{
    return named_skin(cache, "title", width, height);
}

art_sprite art_cache_bake_cursor(const art_cache *cache, cursor_kind cursor)
{
    const float least_scale = 0.75f;
    return art_bake_cursor(cache->library, icon_id(cursor_names[cursor]),
                           cache->scale > least_scale ? cache->scale : least_scale);
}

const bitmap *art_cache_cursor(art_cache *cache, cursor_kind cursor)
{
    uint64_t key = interface_key(cache, DRAW_SPRITE, cursor, 0, 0);
    const bitmap *found = cache_find(&cache->interface, key);
    return found ? found : cache_keep(&cache->interface, key, bitmap_of_sprite(art_cache_bake_cursor(cache, cursor)));
}
