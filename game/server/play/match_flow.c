#include "server/play/match_flow.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/map_markers.h"
#include "content/rules_files.h"
#include "content/warcraft/unit_tables.h"
#include "os/file.h"
#include "script/map_loader.h"
#include "server/hud/hud.h"
#include "server/match/chronicle.h"
#include "server/match/news.h"
#include "server/match/notices.h"
#include "server/match/snapshots.h"
#include "server/play/commands.h"
#include "server/play/script_requests.h"
#include "sim/abilities/actions.h"
#include "sim/creation.h"
#include "sim/melee.h"
#include "sim/tick.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>

enum {
    /* Numbers on the HUD need not follow every tick. A new selection is laid out at once. */
    HUD_PERIOD_TICKS = 2
};

/* A seat keeps its groups when it meets the same epoch again, so no two matches anywhere should share one. */
static uint32_t fresh_epoch(void)
{
    return 1 + randombytes_uniform(UINT32_MAX - 1);
}

static void print_note(void *context, const char *line)
{
    const match *game = context;
    game->outlet.print(game->outlet.context, line, false);
}

match *match_load(const match_source *source, match_outlet outlet, error_message *error)
{
    match *game = memory_allocate(1, sizeof *game);
    game->outlet = outlet;
    game->seed = source->seed;
    game->speed = NORMAL_SPEED;
    map_request request = {.name = source->map,
                           .user_folder = source->maps_folder,
                           .rules = &game->rules,
                           .seed = source->seed,
                           .host = script_host_of(game)};
    reader_notes notes = {.context = game, .print = print_note};
    if (rules_load(&game->rules, &disk_files, error) && actions_check_rules(&game->rules, error) &&
        (!source->units_folder || unit_tables_apply(&game->rules, &disk_files, source->units_folder, &notes, error)))
        game->script = map_load(&request, &game->map, error);
    if (game->script)
        return game;
    match_free(game);
    return NULL;
}

void match_free(match *game)
{
    if (!game)
        return;
    if (game->script)
        script_free(game->script);
    if (game->world) {
        publisher_free(game->publisher);
        muster_authority_destroy(game->authority);
        world_destroy(game->world);
    }
    for (size_t player = 0; player < PLAYER_SLOTS; player++) {
        if (game->players[player].computer)
            computer_destroy(game->players[player].computer);
        free(game->players[player].hud.keys);
        message_log_free(&game->players[player].log);
    }
    map_free(&game->map);
    rules_free(&game->rules);
    writer_free(&game->description);
    writer_free(&game->message);
    facts_free(&game->facts);
    unit_glances_free(&game->glances);
    free(game->visible);
    free(game->explored);
    free(game->frames);
    free(game);
}

match_setup match_default_setup(const match *game)
{
    match_setup setup = {.slot_count = game->map.slot_count, .seed = game->seed};
    for (size_t i = 0; i < setup.slot_count; i++)
        setup.slots[i] = (setup_slot){.kind = (uint8_t)game->map.slots[i].kind, .team = game->map.slots[i].team};
    return setup;
}

static void take_slot(match *game, uint8_t player, const setup_slot *choice)
{
    static const struct {
        const char *name;
        computer_level level;
    } strengths[STRENGTH_COUNT] = {[STRENGTH_EASY] = {"Easy computer", COMPUTER_EASY},
                                   [STRENGTH_NORMAL] = {"Computer", COMPUTER_NORMAL},
                                   [STRENGTH_HARD] = {"Hard computer", COMPUTER_HARD}};
    map_slot *slot = &game->map.slots[player];
    slot->kind = (slot_kind)choice->kind;
    slot->team = choice->team;
    if (slot->kind == SLOT_COMPUTER)
        game->players[player].computer =
            computer_create(player, strengths[choice->strength].level, game->seed + player);
    if (choice->name[0])
        text_copy(slot->name, sizeof slot->name, choice->name);
    else if (slot->kind == SLOT_COMPUTER && game->map.melee)
        text_format(slot->name, sizeof slot->name, "%s %d", strengths[choice->strength].name, player + 1);
    else if (!slot->name[0])
        text_format(slot->name, sizeof slot->name, "Player %d", player + 1);
}

void match_surround_world(match *game)
{
    if (match_people(game) > 1)
        world_hide_ids(game->world, match_fresh_id());
    game->epoch = fresh_epoch();
    game->frames = memory_allocate(1, sizeof *game->frames);
    description_write(&game->description, &game->map, &game->rules);
    game->authority = facts_create_authority(game->world, game->epoch);
    snapshots_begin(game);
    match_mark_changed(game);
}

uint64_t match_fresh_id(void)
{
    return (uint64_t)randombytes_random() << 32 | fresh_epoch();
}

void match_begin(match *game, const match_setup *setup)
{
    assert(!game->world && setup->slot_count == game->map.slot_count);
    for (uint8_t player = 0; player < game->map.slot_count; player++)
        take_slot(game, player, &setup->slots[player]);
    for (uint8_t player = 0; player < game->map.slot_count; player++)
        game->map.slots[player].colour = setup->slots[player].colour == player + 1 ? 0 : setup->slots[player].colour;
    game->identity = (match_identity){.id = match_fresh_id(), .between_people = match_people(game) > 1};
    map_mark_places(&game->map, &game->rules);
    game->world = world_create(&game->rules, &game->map, game->seed);
    if (setup->draws_starts && game->map.melee)
        world_draw_starts(game->world);
    match_surround_world(game);
    script_start(game->script, &game->map, game->world);
}

static void send_controls(match *game, uint8_t player)
{
    muster_bytes bytes = muster_authority_send(game->authority, player);
    if (bytes.size > 0)
        match_send(game, player,
                   &(server_message){.kind = SERVER_CONTROLS, .controls = reader_over(bytes.data, bytes.size)});
}

/* The snapshot goes first, so that a seat never hears of a unit that its client lacks. */
static void tell_players(match *game, bool refresh_hud)
{
    match_report_facts(game);
    news_tell(game);
    snapshots_send(game);
    commands_run_waiting(game);
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (!game->players[player].joined)
            continue;
        if (refresh_hud)
            hud_refresh(game, player);
        send_controls(game, player);
    }
    news_tell_outcomes(game);
}

void match_tick(match *game)
{
    assert(game->world);
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        if (game->players[player].computer)
            computer_tick(game->players[player].computer, game->world);
    world_tick(game->world);
    script_tick(game->script);
    tell_players(game, game->world->tick % HUD_PERIOD_TICKS == 0 || game->views_stale);
    chronicle_tick(game);
    world_clear_changes(game->world);
    game->events_told = 0;
}

void match_catch_up(match *game)
{
    if (game->views_stale)
        tell_players(game, true);
}

void match_join(match *game, uint8_t player)
{
    assert(game->world && player < game->map.slot_count);
    match_player *who = &game->players[player];
    who->joined = true;
    who->missing = false;
    for (size_t offset = 0; offset < game->description.size;) {
        offset = description_piece_write(&game->message, &game->description, offset);
        game->outlet.send(game->outlet.context, player, &game->message);
    }
    match_send(game, player,
               &(server_message){.kind = SERVER_BEGIN,
                                 .begin = {game->epoch, player, game->world->players[player].start_shift}});
    if (who->has_camera)
        match_send(game, player, &(server_message){.kind = SERVER_CAMERA, .camera.to = who->camera});
    who->has_camera = false;
    notices_repeat(game, player);
    chronicle_restart(game, player);
    publisher_start(game->publisher, player);
    muster_authority_connect(game->authority, player);
    who->has_score = who->has_whole_score = false;
    plans_restart(&who->plans, game->world, player);
    match_mark_changed(game);
}

void match_leave(match *game, uint8_t player)
{
    assert(game->players[player].joined);
    game->players[player].missing = true;
    muster_authority_disconnect(game->authority, player);
    match_mark_changed(game);
}

static void receive_controls(match *game, uint8_t player, byte_reader bytes)
{
    match_catch_up(game);
    if (game->facts_stale)
        match_report_facts(game);
    commands_run_waiting(game);
    facts_report_selection(&game->facts, game->world, game->authority, player);
    /* After a request that is refused, the seat may need telling to send it again. */
    muster_authority_receive(game->authority, player, bytes.data, bytes.size);
    commands_run_waiting(game);
    send_controls(game, player);
}

void match_receive(match *game, uint8_t player, const client_message *message)
{
    switch (message->kind) {
    case CLIENT_CONTROLS:
        receive_controls(game, player, message->controls);
        break;
    case CLIENT_CHAT:
        notices_chat(game, player, &message->chat);
        break;
    case CLIENT_ACTIVITY:
        chronicle_hear(game, player, &message->activity);
        break;
    case CLIENT_PING:
        notices_ping(game, player, message->ping);
        break;
    case CLIENT_FORMATION:
        game->players[player].formation = message->formation;
        break;
    case CLIENT_CARD_KEYS:
        hud_set_card_keys(game, player, &message->card_keys);
        match_mark_changed(game);
        break;
    default:
        break;
    }
}

bool match_run_lua(match *game, const char *code, error_message *error)
{
    match_mark_changed(game);
    return script_evaluate(game->script, code, error);
}

void match_set_selection_limit(match *game, uint32_t limit)
{
    muster_authority_set_limit(game->authority, limit);
    match_mark_changed(game);
}

const char *match_check(const match *game)
{
    return game->facts_stale ? NULL : facts_check(&game->facts, game->world, game->authority);
}
