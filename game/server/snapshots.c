#include "server/snapshots.h"

#include "base/memory.h"
#include "base/text.h"
#include "sim/fog/fog.h"

#include <string.h>

enum {
    /* What a glance misses of a unit at rest, such as an aura, may be this many ticks late. */
    REST_PERIOD_TICKS = 8
};

/* The little that tells whether a unit at rest has to be described again. */
struct unit_glance {
    unit_id id;
    uint32_t flags, owner, activity_tick;
    fixed life, mana;
    point at;
};

static player_mask watchers(const void *host, point at, fixed extent)
{
    const fog_map *fog = world_fog(host);
    return extent > 0 ? fog_area_watchers(fog, at, extent) : fog_watchers(fog, at);
}

void snapshots_begin(match *game)
{
    const game_world *world = game->world;
    const fog_map *fog = world_fog(world);
    size_t words = fog_row_words(fog) * (size_t)fog_rows(fog);
    game->visible = memory_allocate(words, sizeof *game->visible);
    game->explored = memory_allocate(words, sizeof *game->explored);
    game->publisher = publisher_create(&game->map, (sight_source){watchers, world});
    for (uint32_t tree = 0; tree < world->tree_count; tree++)
        if (world->trees[tree].lumber == 0)
            publisher_fell_tree(game->publisher, tree);
}

static uint32_t view_flags(const game_world *world, const sim_unit *unit)
{
    bool dead = unit_has(unit, UNIT_DEAD);
    bool body_gone = dead && world->tick - unit->activity_tick >= CORPSE_TICKS;
    uint32_t flags = dead ? VIEW_DEAD : 0;
    flags |= body_gone || unit_has(unit, UNIT_HIDDEN | UNIT_IN_MINE | UNIT_IN_TRANSPORT) ? VIEW_ABSENT : 0;
    flags |= unit_has(unit, UNIT_IN_MINE) && !unit_has(unit, UNIT_HIDDEN) ? VIEW_IN_MINE : 0;
    flags |= unit_has(unit, UNIT_UNSELECTABLE) ? VIEW_UNSELECTABLE : 0;
    flags |= unit_has(unit, UNIT_UNFINISHED) ? VIEW_UNDER_CONSTRUCTION : 0;
    return flags | (unit_is_invulnerable(world, unit) ? VIEW_INVULNERABLE : 0);
}

static void describe_building(const game_world *world, const sim_unit *building, view_unit *view)
{
    if (unit_has(building, UNIT_UNFINISHED))
        view->progress = (uint8_t)scale_i32(unit_progress(world, building), PROGRESS_FULL, FIXED_ONE);
    order_target rally = building->production.rally;
    if (rally.kind == TARGET_NONE)
        return;
    const sim_unit *followed = rally.kind == TARGET_UNIT ? world_unit(world, rally.id) : NULL;
    view->flags |= VIEW_HAS_RALLY;
    view->rally =
        followed && unit_is_seen_by(world, followed, building->owner) ? unit_position(world, followed) : rally.at;
}

static void report_unit(unit_ledger *ledger, const game_world *world, uint32_t slot)
{
    const sim_unit *unit = &world->units[slot];
    const unit_type *type = unit_type_of(world, unit);
    bool swinging = unit->activity == ACTIVITY_ATTACK || unit->activity == ACTIVITY_CAST;
    view_unit view = {.id = unit->id,
                      .type = type->code,
                      .at = unit_position(world, unit),
                      .facing = unit_facing(world, unit),
                      .owner = unit->owner,
                      .colour = unit->colour,
                      .activity = (uint8_t)unit->activity,
                      .carrying = (uint8_t)(unit->carried_amount > 0 ? unit->carried : RESOURCE_NONE),
                      .level = (uint8_t)unit->hero.level,
                      .swings = swinging ? (uint8_t)unit->activity_tick : 0,
                      .flags = view_flags(world, unit),
                      .buffs = unit_buff_mask(world, unit),
                      .life = max_i32(fixed_ceil(unit->life), 0),
                      .max_life = max_i32(fixed_ceil(unit->max_life), 1),
                      .mana = max_i32(fixed_floor(unit->mana), 0),
                      .max_mana = max_i32(fixed_floor(unit->max_mana), 0)};
    if (type->building)
        describe_building(world, unit, &view);
    ledger_report(ledger, slot, &view, type->building ? max_i32(type_extent(type), 1) : 0);
}

static bool rests_unchanged(const game_world *world, const sim_unit *unit, struct unit_glance *last)
{
    if (unit->activity != ACTIVITY_STAND || unit_type_of(world, unit)->building) {
        last->id = 0;
        return false;
    }
    struct unit_glance now = {
        unit->id, unit->flags, unit->owner, unit->activity_tick, unit->life, unit->mana, unit_position(world, unit)};
    bool same = memcmp(&now, last, sizeof now) == 0;
    *last = now;
    return same;
}

static void report_units(match *game, bool thoroughly)
{
    const game_world *world = game->world;
    unit_ledger *ledger = publisher_ledger(game->publisher);
    game->glances = memory_grow(game->glances, &game->glance_capacity, world->slot_count, sizeof *game->glances);
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const sim_unit *unit = &world->units[slot];
        if (!unit->id)
            ledger_remove(ledger, slot);
        else if (!rests_unchanged(world, unit, &game->glances[slot]) || thoroughly ||
                 (slot + world->tick) % REST_PERIOD_TICKS == 0)
            report_unit(ledger, world, slot);
    }
}

static player_stance stance_of(const game_world *world, uint8_t viewer, uint8_t other)
{
    if (viewer == other)
        return STANCE_OWN;
    if (player_grants(world, other, viewer, ALLIANCE_SHARED_CONTROL))
        return STANCE_CONTROLLED;
    if (players_are_allied(world, viewer, other))
        return STANCE_ALLY;
    return player_is_hostile(world, viewer, other) ? STANCE_ENEMY : STANCE_NEUTRAL;
}

static uint8_t outcome_of(const sim_player *player)
{
    static const uint8_t outcomes[] = {
        [OUTCOME_NONE] = VIEW_UNDECIDED, [OUTCOME_VICTORY] = VIEW_VICTORY, [OUTCOME_DEFEAT] = VIEW_DEFEAT};
    return outcomes[player->outcome];
}

/* Fills in what every viewer is told alike. */
static void describe_players(const match *game, view_status *status)
{
    status->paused = game->paused || game->held;
    status->speed = game->speed;
    for (uint8_t player = 0; player < game->map.slot_count; player++) {
        view_player *described = &status->players[player];
        const map_slot *slot = &game->map.slots[player];
        text_copy(described->name, sizeof described->name, slot->name);
        described->kind = (uint8_t)slot->kind;
        described->team = slot->team;
        described->outcome = outcome_of(&game->world->players[player]);
        described->missing = game->players[player].missing;
    }
}

static void describe_viewer(const match *game, uint8_t viewer, view_status *status)
{
    const sim_player *player = &game->world->players[viewer];
    status->gold = player->gold;
    status->lumber = player->lumber;
    status->food_used = max_i32(player->food_used, 0);
    status->food_limit = max_i32(player_food_cap(player), 0);
    status->food_unlimited = player->food_limit == 0;
    status->cinematic = game->players[viewer].cinematic;
    status->watched = game->players[viewer].watched;
    status->outcome = outcome_of(player);
    for (uint8_t other = 0; other < PLAYER_COUNT; other++)
        status->players[other].stance = (uint8_t)stance_of(game->world, viewer, other);
}

void snapshots_send(match *game)
{
    const game_world *world = game->world;
    report_units(game, game->views_stale);
    game->views_stale = false;
    publisher_prepare(game->publisher, world->tick);

    view_status status = {0};
    describe_players(game, &status);
    sight_bitmaps sight = {game->visible, game->explored, fog_row_words(world_fog(world))};
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (!game->players[player].joined)
            continue;
        describe_viewer(game, player, &status);
        fog_copy_bitmaps(world_fog(world), player, game->visible, game->explored);
        if (publisher_write(game->publisher, player, &status, sight, &game->message))
            game->outlet.send(game->outlet.context, player, &game->message);
    }
}
