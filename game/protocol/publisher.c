#include "protocol/publisher.h"

#include "protocol/messages.h"
#include "protocol/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A battle with more in one tick looks no different without the rest. */
    MOST_WORLD_EVENTS = 64,
    /* What comes from the fog is shown only for this much of its way, so as not to tell where its source is. */
    HIDDEN_SOURCE_REACH = FIXED(TILE_SIZE),
    RUNS_IN_WORD = 64 / SIGHT_RUN
};

typedef struct {
    view_event event;
    player_mask audience;
    /* Who sees `at` and `to`, and who has `unit` and `target`. */
    player_mask see_source, see_goal, know_unit, know_target;
} pending_event;

typedef struct {
    uint32_t tree;
    player_mask told;
} felled_tree;

/* What one client has of the parts that are sent whole or by comparison. */
typedef struct {
    uint64_t *visible, *explored;
    view_status status;
    byte_writer status_bytes, players_bytes, trees;
    /* The list of items that it has, and the same if that is news in this round. */
    byte_writer item_bytes, items;
} viewer;

struct publisher {
    const game_map *map;
    sight_source sight;
    unit_ledger *ledger;
    player_mask viewers, fresh;
    uint32_t tick;
    bool advanced;
    viewer of[PLAYER_SLOTS];
    unit_news news[PLAYER_SLOTS];
    /* The first `prepared_count` are this round's. */
    pending_event *events;
    size_t event_count, prepared_count, event_capacity;
    felled_tree *felled;
    view_item *items;
    size_t item_count, item_capacity;
    size_t felled_count, felled_capacity;
    byte_writer events_part, sight_part, status_part, players_part;
};

publisher *publisher_create(const game_map *map, sight_source sight)
{
    publisher *publishing = memory_allocate(1, sizeof *publishing);
    publishing->map = map;
    publishing->sight = sight;
    publishing->ledger = ledger_create(sight);
    return publishing;
}

static void forget_viewer(viewer *client)
{
    free(client->visible);
    free(client->explored);
    writer_free(&client->status_bytes);
    writer_free(&client->players_bytes);
    writer_free(&client->trees);
    writer_free(&client->item_bytes);
    writer_free(&client->items);
    *client = (viewer){0};
}

void publisher_free(publisher *publishing)
{
    if (!publishing)
        return;
    for (size_t player = 0; player < PLAYER_SLOTS; player++) {
        forget_viewer(&publishing->of[player]);
        writer_free(&publishing->news[player].arrived);
        writer_free(&publishing->news[player].changed);
        writer_free(&publishing->news[player].departed);
    }
    ledger_free(publishing->ledger);
    free(publishing->events);
    free(publishing->felled);
    free(publishing->items);
    writer_free(&publishing->events_part);
    writer_free(&publishing->sight_part);
    writer_free(&publishing->status_part);
    writer_free(&publishing->players_part);
    free(publishing);
}

unit_ledger *publisher_ledger(publisher *publishing)
{
    return publishing->ledger;
}

void publisher_start(publisher *publishing, uint8_t player)
{
    forget_viewer(&publishing->of[player]);
    publishing->viewers |= player_bit(player);
    publishing->fresh |= player_bit(player);
}

void publisher_add_event(publisher *publishing, view_event event, player_mask audience)
{
    publishing->events = memory_grow(publishing->events, &publishing->event_capacity, publishing->event_count + 1,
                                     sizeof(pending_event));
    publishing->events[publishing->event_count++] = (pending_event){.event = event, .audience = audience};
}

void publisher_add_item(publisher *publishing, view_item item)
{
    publishing->items =
        memory_grow(publishing->items, &publishing->item_capacity, publishing->item_count + 1, sizeof item);
    publishing->items[publishing->item_count++] = item;
}

void publisher_fell_tree(publisher *publishing, uint32_t tree)
{
    publishing->felled = memory_grow(publishing->felled, &publishing->felled_capacity, publishing->felled_count + 1,
                                     sizeof(felled_tree));
    publishing->felled[publishing->felled_count++] = (felled_tree){.tree = tree};
}

static const field stump_list[] = {
    FIELD_NUMBER(1, felled_tree, tree, 0, MAP_MOST_TREES - 1),
    FIELD_NUMBER(2, felled_tree, told, 0, (1 << PLAYER_SLOTS) - 1),
};
static const field_table stump_fields = FIELD_TABLE(felled_tree, stump_list);

void publisher_write_stumps(const publisher *publishing, byte_writer *writer)
{
    fields_write_list(writer, &stump_fields, publishing->felled, publishing->felled_count);
}

bool publisher_read_stumps(publisher *publishing, byte_reader *reader)
{
    player_mask *told = memory_allocate(publishing->map->tree_count, sizeof *told);
    while (reader_left(reader)) {
        felled_tree stump = {0};
        fields_read(reader, &stump_fields, &stump);
        if (reader_require(reader, stump.tree < publishing->map->tree_count))
            told[stump.tree] = stump.told;
    }
    for (size_t i = 0; i < publishing->felled_count; i++)
        publishing->felled[i].told = told[publishing->felled[i].tree];
    free(told);
    return !reader->failed;
}

static player_mask watchers(const publisher *publishing, point at, fixed extent)
{
    return publishing->sight.watchers(publishing->sight.host, at, extent) & publishing->viewers;
}

/* A missile, or a beam from one unit to another. */
static bool has_goal(const view_event *event)
{
    return event->kind == VIEW_EVENT_MISSILE ||
           (event->kind == VIEW_EVENT_EFFECT && event->target && !point_equal(event->at, event->to));
}

static void prepare_events(publisher *publishing)
{
    size_t count = publishing->event_count - publishing->prepared_count;
    for (size_t i = 0; i < count; i++) {
        pending_event pending = publishing->events[publishing->prepared_count + i];
        pending.see_source = pending.audience ? pending.audience : watchers(publishing, pending.event.at, 0);
        pending.see_goal = has_goal(&pending.event) ? watchers(publishing, pending.event.to, 0) : pending.see_source;
        if (pending.see_source | pending.see_goal) {
            pending.know_unit = ledger_knowers(publishing->ledger, pending.event.unit);
            pending.know_target = ledger_knowers(publishing->ledger, pending.event.target);
        }
        publishing->events[i] = pending;
    }
    publishing->event_count = publishing->prepared_count = count;
}

static void prepare_trees(publisher *publishing)
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        publishing->of[player].trees.size = 0;
    for (size_t i = 0; i < publishing->felled_count; i++) {
        felled_tree *felled = &publishing->felled[i];
        player_mask to_tell = felled->told & publishing->fresh;
        if (felled->told != publishing->viewers)
            to_tell |= watchers(publishing, publishing->map->trees[felled->tree].at, 0) & (player_mask)~felled->told;
        felled->told |= to_tell;
        for (uint8_t player = 0; to_tell >> player; player++)
            if (to_tell & player_bit(player))
                write_varint(&publishing->of[player].trees, felled->tree);
    }
}

/* Leaves the part empty if the client has the same already. */
static void keep_if_changed(byte_writer *part, byte_writer *sent)
{
    if (part->size == sent->size && memcmp(part->data, sent->data, part->size) == 0) {
        part->size = 0;
        return;
    }
    sent->size = 0;
    write_bytes(sent, part->data, part->size);
}

static void prepare_items(publisher *publishing)
{
    view_item *seen = memory_allocate(publishing->item_count, sizeof *seen);
    for (uint8_t player = 0; publishing->viewers >> player; player++) {
        viewer *client = &publishing->of[player];
        size_t count = 0;
        for (size_t i = 0; i < publishing->item_count; i++)
            if (watchers(publishing, publishing->items[i].at, 0) & player_bit(player))
                seen[count++] = publishing->items[i];
        client->items.size = 0;
        if (count == 0 && client->item_bytes.size == 0)
            continue;
        snapshot_write_items(&client->items, seen, count);
        keep_if_changed(&client->items, &client->item_bytes);
    }
    publishing->item_count = 0;
    free(seen);
}

void publisher_prepare(publisher *publishing, uint32_t tick)
{
    publishing->advanced = tick != publishing->tick;
    publishing->tick = tick;
    ledger_publish(publishing->ledger, publishing->viewers, publishing->fresh, publishing->advanced, publishing->news);
    prepare_events(publishing);
    prepare_trees(publishing);
    prepare_items(publishing);
    publishing->fresh = 0;
}

static view_event event_for(const pending_event *pending, player_mask player)
{
    view_event event = pending->event;
    if (!(pending->see_source & player))
        event.at = point_towards(event.to, event.at, HIDDEN_SOURCE_REACH);
    if (!(pending->see_goal & player))
        event.to = point_towards(event.at, event.to, HIDDEN_SOURCE_REACH);
    event.unit = pending->know_unit & player ? event.unit : 0;
    event.target = pending->know_target & player ? event.target : 0;
    /* Missiles are most of all events, and the client knows where their units are. */
    if (event.kind == VIEW_EVENT_MISSILE && event.unit)
        event.at = (point){0};
    if (event.kind == VIEW_EVENT_MISSILE && event.target)
        event.to = (point){0};
    return event;
}

static void write_events(const publisher *publishing, player_mask player, byte_writer *part)
{
    size_t written = 0;
    for (size_t i = 0; i < publishing->prepared_count && written < VIEW_MOST_EVENTS; i++) {
        const pending_event *pending = &publishing->events[i];
        if (!((pending->see_source | pending->see_goal) & player) ||
            (!pending->audience && written >= MOST_WORLD_EVENTS))
            continue;
        view_event event = event_for(pending, player);
        fields_write(part, &event_fields, &event);
        written++;
    }
}

static void write_sight(const game_map *map, viewer *client, sight_bitmaps sight, byte_writer *part)
{
    size_t words = sight.row_words * ((size_t)map->height + 1);
    size_t row_runs = sight_runs_in_row(map);
    if (!client->visible) {
        client->visible = memory_allocate(words, sizeof(uint64_t));
        client->explored = memory_allocate(words, sizeof(uint64_t));
    }
    if (memcmp(client->visible, sight.visible, words * sizeof(uint64_t)) == 0 &&
        memcmp(client->explored, sight.explored, words * sizeof(uint64_t)) == 0)
        return;
    size_t next_run = 0;
    for (size_t word = 0; word < words; word++) {
        uint64_t changed =
            (client->visible[word] ^ sight.visible[word]) | (client->explored[word] ^ sight.explored[word]);
        client->visible[word] = sight.visible[word];
        client->explored[word] = sight.explored[word];
        for (size_t i = 0; changed; i++, changed >>= SIGHT_RUN) {
            size_t in_row = word % sight.row_words * RUNS_IN_WORD + i;
            if ((uint8_t)changed == 0 || in_row >= row_runs)
                continue;
            size_t run = word / sight.row_words * row_runs + in_row;
            uint8_t explored = (uint8_t)(sight.explored[word] >> i * SIGHT_RUN);
            write_varint(part, (run - next_run) * 2 + (explored != UINT8_MAX));
            write_u8(part, (uint8_t)(sight.visible[word] >> i * SIGHT_RUN));
            if (explored != UINT8_MAX)
                write_u8(part, explored);
            next_run = run + 1;
        }
    }
}

static void write_if_changed(byte_writer *part, const field_table *table, const view_status *status, byte_writer *sent)
{
    fields_write(part, table, status);
    keep_if_changed(part, sent);
}

bool publisher_write(publisher *publishing, uint8_t player, const view_status *status, sight_bitmaps sight,
                     byte_writer *message)
{
    viewer *client = &publishing->of[player];
    publishing->events_part.size = publishing->sight_part.size = 0;
    publishing->status_part.size = publishing->players_part.size = 0;
    write_events(publishing, player_bit(player), &publishing->events_part);
    write_sight(publishing->map, client, sight, &publishing->sight_part);
    write_if_changed(&publishing->status_part, &status_fields, status, &client->status_bytes);
    if (client->players_bytes.size == 0 || memcmp(client->status.players, status->players, sizeof status->players) != 0)
        write_if_changed(&publishing->players_part, &players_fields, status, &client->players_bytes);
    client->status = *status;

    const byte_writer *parts[PART_COUNT] = {
        [PART_UNITS] = &publishing->news[player].arrived,
        [PART_DEPARTED] = &publishing->news[player].departed,
        [PART_EVENTS] = &publishing->events_part,
        [PART_SIGHT] = &publishing->sight_part,
        [PART_STATUS] = &publishing->status_part,
        [PART_TREES] = &client->trees,
        [PART_PLAYERS] = &publishing->players_part,
        [PART_KNOWN_UNITS] = &publishing->news[player].changed,
        [PART_ITEMS] = &client->items,
    };
    uint32_t mask = 0;
    for (size_t part = 0; part < PART_COUNT; part++)
        mask |= (uint32_t)(parts[part]->size > 0) << part;
    message->size = 0;
    write_u8(message, SERVER_SNAPSHOT);
    write_varint(message, publishing->tick);
    write_varint(message, mask);
    for (size_t part = 0; part < PART_COUNT; part++)
        if (parts[part]->size > 0)
            write_block(message, parts[part]->data, parts[part]->size);
    return publishing->advanced || mask != 0;
}
