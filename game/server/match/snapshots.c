#include "server/match/snapshots.h"

#include "base/memory.h"
#include "base/text.h"
#include "sim/fog/fog.h"

static player_mask watchers(const void *world, point at, fixed extent)
{
    const fog_map *fog = ((const game_world *)world)->fog;
    return extent > 0 ? fog_area_watchers(fog, at, extent) : fog_watchers(fog, at);
}

void snapshots_begin(match *game)
{
    const game_world *world = game->world;
    const fog_map *fog = world->fog;
    size_t words = fog_row_words(fog) * (size_t)fog_rows(fog);
    game->visible = memory_allocate(words, sizeof *game->visible);
    game->explored = memory_allocate(words, sizeof *game->explored);
    game->publisher = publisher_create(&game->map, (sight_source){watchers, world});
    for (uint32_t tree = 0; tree < world->tree_count; tree++)
        if (world->trees[tree].lumber == 0)
            publisher_fell_tree(game->publisher, tree);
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
    status->fade_ms = game->players[viewer].fade_ms;
    status->watched = game->players[viewer].watched;
    status->outcome = outcome_of(player);
    for (uint8_t other = 0; other < PLAYER_COUNT; other++)
        status->players[other].stance = (uint8_t)stance_of(game->world, viewer, other);
}

void snapshots_send(match *game)
{
    const game_world *world = game->world;
    unit_views_report(&game->glances, world, publisher_ledger(game->publisher), game->views_stale);
    game->views_stale = false;
    for (uint32_t i = 0; i < world->item_count; i++)
        if (!world->items[i].holder)
            publisher_add_item(game->publisher,
                               (view_item){world->items[i].id, world->items[i].code, world->items[i].at});
    publisher_prepare(game->publisher, world->tick);

    view_status status = {0};
    describe_players(game, &status);
    sight_bitmaps sight = {game->visible, game->explored, fog_row_words(world->fog)};
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (!game->players[player].joined)
            continue;
        describe_viewer(game, player, &status);
        fog_copy_bitmaps(world->fog, player, game->visible, game->explored);
        if (publisher_write(game->publisher, player, &status, sight, &game->message))
            game->outlet.send(game->outlet.context, player, &game->message);
    }
}
