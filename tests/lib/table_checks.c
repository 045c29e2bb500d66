/* Ways to look at the table, and to say what differs. */
#include "tests/lib/table.h"

#include <inttypes.h>
#include <math.h>

enum {
    EXPORT_SIZE = 1 << 18
};

static size_t draw(table *t)
{
    size_t count = muster_seat_draw(t->seat, t->items, TABLE_ITEMS);
    return count < TABLE_ITEMS ? count : TABLE_ITEMS;
}

size_t buttons(table *t, const char *layer)
{
    size_t count = draw(t), kept = 0;
    for (size_t i = 0; i < count; i++)
        if (t->items[i].frame.kind == MUSTER_FRAME_BUTTON && strcmp(t->items[i].layer, layer) == 0)
            t->items[kept++] = t->items[i];
    return kept;
}

static bool begins(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

const muster_item *find_button(table *t, const char *layer, const char *command)
{
    for (size_t i = 0, count = buttons(t, layer); i < count; i++)
        if (begins(t->items[i].frame.command, command))
            return &t->items[i];
    return NULL;
}

const muster_item *button(table *t, const char *layer, const char *command)
{
    const muster_item *found = find_button(t, layer, command);
    if (!found)
        fail_msg("the layer \"%s\" has no button \"%s\"", layer, command);
    return found;
}

const muster_item *hero_button(table *t, muster_id hero)
{
    for (size_t i = 0, count = buttons(t, "shortcuts"); i < count; i++)
        if (t->items[i].frame.unit == hero && begins(t->items[i].frame.command, "herobutton"))
            return &t->items[i];
    fail_msg("Hero %" PRIu64 " has no button", hero);
    return t->items;
}

id_list hero_bar(table *t)
{
    id_list bar = {.count = 0};
    for (size_t i = 0, count = buttons(t, "shortcuts"); i < count; i++)
        if (begins(t->items[i].frame.command, "herobutton"))
            list_append(&bar, t->items[i].frame.unit);
    return bar;
}

uint32_t idle_badge(table *t)
{
    const muster_item *found = find_button(t, "shortcuts", "idleworker");
    return found ? found->frame.badge : 0;
}

muster_seat_status status(const table *t)
{
    return muster_seat_get_status(t->seat);
}

const order *last_order(const table *t)
{
    assert_true(t->me->order_count > 0);
    return &t->me->orders[(t->me->order_count - 1) % TABLE_ORDERS];
}

static void mix(uint64_t *hash, const void *data, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const uint8_t *)data + at, size - at < sizeof word ? size - at : sizeof word);
        *hash = (*hash ^ *hash >> 32 ^ word) * 0x100000001B3U;
    }
    *hash += size + 1;
}

static void mix_ids(uint64_t *hash, muster_ids ids)
{
    for (size_t i = 0; i < ids.count; i++)
        *hash = (*hash ^ *hash >> 32 ^ ids.ids[i]) * 0x100000001B3U;
    *hash += ids.count + 1;
}

static void mix_text(uint64_t *hash, const char *text)
{
    mix(hash, text, strlen(text));
}

uint64_t authority_digest(const table *t)
{
    uint8_t exported[EXPORT_SIZE];
    uint64_t hash = 1;
    size_t size = muster_authority_export(t->authority, exported, sizeof exported);
    assert_true(size <= sizeof exported);
    mix(&hash, exported, size);
    for (uint32_t player = 0; player < TABLE_PLAYERS; player++) {
        mix_ids(&hash, muster_authority_selection(t->authority, player));
        mix_ids(&hash, muster_authority_subgroup(t->authority, player));
        mix_ids(&hash, muster_authority_heroes(t->authority, player));
        mix_ids(&hash, IDS(muster_authority_next_idle(t->authority, player)));
    }
    return hash;
}

static void mix_item(uint64_t *hash, const muster_item *item)
{
    const muster_frame *frame = &item->frame;
    mix(hash, &item->rect, sizeof item->rect);
    mix_ids(hash, IDS(frame->kind, frame->flags, frame->unit, frame->badge, frame->image, frame->hotkey, frame->slot,
                      frame->alert_until_ms, frame->progress_end_ms, (muster_id)(frame->health * 1000)));
    mix_text(hash, item->layer);
    mix_text(hash, frame->text);
    mix_text(hash, frame->tooltip);
    mix_text(hash, frame->command);
    mix_text(hash, frame->alias);
    mix_text(hash, item->key.text);
}

uint64_t seat_digest(table *t)
{
    uint8_t exported[EXPORT_SIZE];
    uint64_t hash = 1;
    muster_seat_status now = status(t);
    size_t size = muster_seat_export(t->seat, exported, sizeof exported);
    mix(&hash, exported, size);
    mix_ids(&hash, muster_seat_selection(t->seat));
    mix_ids(&hash, IDS(now.connected, now.cinematic, now.gated, now.player, now.selection_limit, now.pending));
    mix_ids(&hash, muster_seat_panel(t->seat));
    mix_ids(&hash, muster_seat_subgroup(t->seat));
    mix_ids(&hash, muster_seat_heroes(t->seat));
    mix_ids(&hash, IDS(now.idle_count, now.observes));
    mix_text(&hash, now.aim);
    mix_text(&hash, now.modal);
    for (uint32_t digit = 0; digit < MUSTER_MAX_GROUPS; digit++)
        mix_ids(&hash, muster_seat_group(t->seat, digit));
    for (size_t i = 0, count = draw(t); i < count; i++)
        mix_item(&hash, &t->items[i]);
    return hash;
}

static void print_ids(const char *title, muster_ids ids)
{
    print_error("%s [", title);
    for (size_t i = 0; i < ids.count && i < 100; i++)
        print_error(i ? ", %" PRIu64 : "%" PRIu64, ids.ids[i]);
    print_error("] of %zu\n", ids.count);
}

void check_ids(muster_ids actual, muster_ids expected, const char *file, int line)
{
    if (ids_equal(actual, expected))
        return;
    print_ids("got     ", actual);
    print_ids("expected", expected);
    _fail(file, line);
}

void check_near(double actual, double expected, double tolerance, const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("got %g, expected %g\n", actual, expected);
    _fail(file, line);
}
