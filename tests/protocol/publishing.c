#include "tests/protocol/publishing.h"
#include "content/rules_files.h"

#include "base/hash.h"
#include "base/memory.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

static void require(bool condition)
{
    if (!condition)
        abort();
}

static player_mask watchers(const void *host, point at, fixed extent)
{
    const publishing *show = host;
    player_mask mask = 0;
    for (uint8_t player = 0; player < PUBLISHING_PLAYERS; player++)
        mask |= at.x - extent < show->horizons[player] ? player_bit(player) : 0;
    return mask;
}

static void deliver(server_feed *feed, const byte_writer *bytes)
{
    server_message message;
    require(feed_receive(feed, reader_of(bytes), &message));
}

void publishing_join(publishing *show, uint8_t player)
{
    byte_writer description = {0};
    description_write(&description, &show->map, &show->rules);
    for (size_t offset = 0; offset < description.size;) {
        offset = description_piece_write(&show->sent[player], &description, offset);
        deliver(&show->feeds[player], &show->sent[player]);
    }
    writer_free(&description);
    server_message_write(&show->sent[player], &(server_message){.kind = SERVER_BEGIN, .begin = {1, player}});
    deliver(&show->feeds[player], &show->sent[player]);
    publisher_start(show->publisher, player);
}

publishing *publishing_create(void)
{
    publishing *show = memory_allocate(1, sizeof *show);
    map_create(&show->map, PUBLISHING_TILES, PUBLISHING_TILES);
    for (int32_t i = 0; i < PUBLISHING_TREES; i++)
        map_add_tree(&show->map, (map_tree){.at = {FIXED(1000 * i), 0}});
    require(rules_load(&show->rules, &disk_files, NULL));
    show->publisher = publisher_create(&show->map, (sight_source){watchers, show});
    show->ledger = publisher_ledger(show->publisher);
    show->status.speed = NORMAL_SPEED;
    for (uint8_t player = 0; player < PUBLISHING_PLAYERS; player++) {
        show->horizons[player] = INT32_MAX;
        ledger_set_controllers(show->ledger, player, player_bit(player));
        publishing_join(show, player);
    }
    publishing_tick(show);
    return show;
}

void publishing_free(publishing *show)
{
    for (size_t player = 0; player < PUBLISHING_PLAYERS; player++) {
        feed_free(&show->feeds[player]);
        writer_free(&show->sent[player]);
    }
    publisher_free(show->publisher);
    rules_free(&show->rules);
    map_free(&show->map);
    free(show);
}

void publishing_write(publishing *show)
{
    publisher_prepare(show->publisher, ++show->tick);
    for (uint8_t player = 0; player < PUBLISHING_PLAYERS; player++)
        publisher_write(show->publisher, player, &show->status,
                        (sight_bitmaps){show->visible, show->explored, PUBLISHING_ROW_WORDS}, &show->sent[player]);
}

void publishing_tick(publishing *show)
{
    publishing_write(show);
    for (size_t player = 0; player < PUBLISHING_PLAYERS; player++)
        deliver(&show->feeds[player], &show->sent[player]);
}

void publishing_report(publishing *show, view_unit unit)
{
    const unit_type *type = rules_type(&show->rules, unit.type);
    ledger_report(show->ledger, unit.id, &unit, type->building ? type_extent(type) : 0);
}

view_unit sample_unit(uint32_t id, const char *type, uint8_t owner, int32_t x, int32_t y)
{
    return (view_unit){
        .id = id, .type = rawcode_of(type), .owner = owner, .at = {FIXED(x), FIXED(y)}, .life = 100, .max_life = 100};
}

/* Eight bytes at a time, as a fuzzer takes a digest after every message. */
static uint64_t digest(uint64_t hash, const void *data, size_t size)
{
    const uint8_t *bytes = data;
    for (uint64_t word; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = hash_mix(hash ^ word);
    }
    return hash_bytes(hash, bytes, size);
}

uint64_t feed_digest(const server_feed *feed)
{
    const world_view *view = &feed->view;
    uint64_t hash = hash_mix((uint64_t)view->epoch << 32 | view->tick);
    hash = hash_mix(hash ^ ((uint64_t)view->sight_version << 32 | view->felled_version)) + view->player;
    hash = digest(hash, feed->description.data, feed->description.size);
    if (!view->active)
        return hash;
    hash = digest(hash, &view->status, sizeof view->status);
    hash = digest(hash, view->units, view->unit_count * sizeof *view->units);
    hash = digest(hash, view->departed, view->departed_count * sizeof *view->departed);
    hash = digest(hash, view->events, view->event_count * sizeof *view->events);
    hash = digest(hash, view->effects, view->effect_count * sizeof *view->effects);
    hash = digest(hash, view->felled, view->map.tree_count);
    return digest(hash, view->sight, (size_t)(view->map.width + 1) * (size_t)(view->map.height + 1));
}
