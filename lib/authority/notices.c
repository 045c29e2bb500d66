#include "authority/notices.h"

size_t mst_longest_notices(const muster_authority *authority)
{
    uint64_t size = (uint64_t)authority->config.max_notices * LONGEST_NOTICE;
    return size < authority->notice_room.capacity ? (size_t)size : authority->notice_room.capacity;
}

static bool keep_notice(muster_authority *authority, player_state *player, const wire_writer *record)
{
    arena *room = &authority->notice_room;
    arena_block *kept = player->out.notices;
    size_t size = kept->size + record->size;
    /* Those who are away may never collect theirs, so together they get no more than half of the room. */
    bool is_away = !has_player(authority->connected, player->index);
    if (player->out.notice_count == authority->config.max_notices || size > mst_longest_notices(authority) ||
        (is_away && size > room->capacity / room->count / 2) || !mst_arena_resize(room, kept, size))
        return false;
    memcpy(kept->data + size - record->size, record->data, record->size);
    player->out.notice_count++;
    return true;
}

void mst_notify(muster_authority *authority, player_set players, notice news)
{
    uint8_t bytes[LONGEST_NOTICE];
    wire_writer record = {.data = bytes, .capacity = sizeof bytes};
    put_number(&record, news.tag);
    put_number(&record, news.id);
    if (news.tag == RECORD_BORN)
        put_number(&record, news.type);
    if (news.tag == RECORD_BORN || news.tag == RECORD_REPLACED)
        put_number(&record, news.other);
    authority->has_news |= players;
    while (players) {
        player_state *player = &authority->players[take_player(&players)];
        if (!keep_notice(authority, player, &record) && has_player(authority->connected, player->index))
            authority->ran_out_of_room = true;
    }
}
