/* The table's server: it lays out card, panel and a window, and notes the orders that reach it. */
#include "tests/lib/table.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    const char *command;
    uint32_t hotkey, flags;
} card_button;

enum {
    CARD_SIZE = 4
};

static const card_button troop_card[CARD_SIZE] = {
    {"move", 'M', MUSTER_FRAME_AIMS}, {"stop", 'S'}, {"attack", 'A', MUSTER_FRAME_AIMS | MUSTER_FRAME_LINE}};
static const card_button hero_card[CARD_SIZE] = {{"move", 'M', MUSTER_FRAME_AIMS},
                                                 {"stop", 'S'},
                                                 {"attack", 'A', MUSTER_FRAME_AIMS | MUSTER_FRAME_LINE},
                                                 {"heal", 'T', MUSTER_FRAME_AIMS | MUSTER_FRAME_ALTERNATE}};
static const card_button worker_card[CARD_SIZE] = {{"move", 'M', MUSTER_FRAME_AIMS}, {"stop", 'S'}, {"buildings", 'B'}};
static const card_button buildings_card[CARD_SIZE] = {{"farm", 'A', MUSTER_FRAME_AIMS | MUSTER_FRAME_PLACES},
                                                      {"back", MUSTER_HOTKEY_CANCEL}};
static const card_button factory_card[CARD_SIZE] = {{"train", 'T'}};

static const card_button *card_for(table *t, uint32_t player)
{
    muster_ids subgroup = muster_authority_subgroup(t->authority, player);
    if (subgroup.count == 0 || !muster_authority_controls(t->authority, player, subgroup.ids[0]))
        return NULL;
    const muster_unit *leader = oracle_find(&t->world, subgroup.ids[0]);
    uint32_t flags = leader ? leader->flags : 0;
    if (flags & MUSTER_UNIT_BUILDING)
        return factory_card;
    if (flags & MUSTER_UNIT_WORKER)
        return t->chairs[player]->building_menu ? buildings_card : worker_card;
    return flags & MUSTER_UNIT_HERO ? hero_card : troop_card;
}

static muster_frame square_button(float x, float y, float size, const char *command)
{
    return (muster_frame){
        .kind = MUSTER_FRAME_BUTTON, .x = x, .y = y, .width = size, .height = size, .command = command};
}

static void lay_out_card(table *t, uint32_t player)
{
    const card_button *card = card_for(t, player);
    muster_frame frames[CARD_SIZE];
    muster_layer layer = {.name = "card", .frames = frames};
    for (; card && layer.count < CARD_SIZE && card->command; card++, layer.count++) {
        muster_frame *frame = &frames[layer.count];
        *frame = square_button(0.62F + 0.04F * (float)layer.count, 0.5F, 0.035F, card->command);
        frame->flags = card->flags;
        frame->hotkey = card->hotkey;
        frame->slot = (uint32_t)layer.count + 1;
    }
    assert_ok(muster_authority_set_layer(t->authority, player, LAYER_CARD, &layer));
}

static void lay_out_panel(table *t, uint32_t player)
{
    muster_ids panel = muster_authority_panel(t->authority, player);
    panel.count = panel.count < MUSTER_MAX_SELECTION ? panel.count : MUSTER_MAX_SELECTION;
    muster_frame frames[MUSTER_MAX_SELECTION];
    char commands[MUSTER_MAX_SELECTION][32];
    for (size_t i = 0; i < panel.count; i++) {
        size_t row = i / 16;
        snprintf(commands[i], sizeof commands[i], "panel %" PRIu64, panel.ids[i]);
        frames[i] = square_button(0.25F + 0.02F * (float)(i % 16), 0.5F + 0.02F * (float)row, 0.018F, commands[i]);
        frames[i].flags = MUSTER_FRAME_TARGETS;
        frames[i].unit = panel.ids[i];
    }
    muster_layer layer = {.name = "panel", .frames = frames, .count = panel.count};
    assert_ok(muster_authority_set_layer(t->authority, player, LAYER_PANEL, &layer));
}

static void show_window(table *t, uint32_t player, bool shown)
{
    muster_frame frames[] = {square_button(0.3F, 0.3F, 0.04F, "resume"), square_button(0.4F, 0.3F, 0.04F, "surrender")};
    frames[0].flags = MUSTER_FRAME_CLOSES;
    frames[0].hotkey = MUSTER_HOTKEY_CANCEL;
    frames[1].hotkey = 'U';
    muster_layer layer = {"menu", MUSTER_LAYER_MODAL, 10, frames, COUNT(frames)};
    assert_ok(muster_authority_set_layer(t->authority, player, LAYER_WINDOW, shown ? &layer : NULL));
}

static void note_order(table *t, const muster_event *event)
{
    chair *client = t->chairs[event->player];
    muster_ids selection = muster_authority_selection(t->authority, event->player);
    muster_ids subgroup = muster_authority_subgroup(t->authority, event->player);
    order *noted = &client->orders[client->order_count++ % TABLE_ORDERS];
    *noted = (order){.target = event->target, .flags = event->flags, .selected = selection.count};
    snprintf(noted->text, sizeof noted->text, "%s", event->text);
    noted->leader = subgroup.count ? subgroup.ids[0] : 0;
    noted->at_ms = t->now_ms;
    noted->payload_size = event->payload_size;
    if (event->payload_size)
        memcpy(noted->payload, event->payload, event->payload_size);
    for (size_t i = 0; i < selection.count; i++) {
        noted->selection_hash = noted->selection_hash * 0x100000001B3U + selection.ids[i];
        if (i < COUNT(noted->selection))
            noted->selection[i] = selection.ids[i];
    }
}

static bool is_command(const muster_event *event, const char *text)
{
    return strcmp(event->text, text) == 0;
}

static bool wants_target(const muster_event *event)
{
    if (event->flags & (MUSTER_COMMAND_TARGETED | MUSTER_COMMAND_ALTERNATE))
        return false;
    return is_command(event, "move") || is_command(event, "attack") || is_command(event, "heal") ||
           is_command(event, "farm");
}

static void carry_out(table *t, const muster_event *event)
{
    if (wants_target(event)) {
        assert_ok(muster_authority_aim(t->authority, event->player, event->text, is_command(event, "farm")));
    } else if (is_command(event, "menu") || is_command(event, "resume")) {
        show_window(t, event->player, is_command(event, "menu"));
    } else if (is_command(event, "buildings") || is_command(event, "back")) {
        t->chairs[event->player]->building_menu = is_command(event, "buildings");
        lay_out_card(t, event->player);
    } else if (is_command(event, "nexthall") && !(event->flags & MUSTER_COMMAND_GATED)) {
        assert_ok(muster_authority_focus(t->authority, event->player, (muster_target){0, 77, 88}));
    } else {
        note_order(t, event);
    }
}

void serve(table *t)
{
    muster_event event;
    while (muster_authority_poll(t->authority, &event)) {
        assert_non_null(event.text);
        chair *client = t->chairs[event.player];
        if (!client)
            continue;
        if (event.kind == MUSTER_EVENT_COMMAND) {
            carry_out(t, &event);
        } else if (event.kind == MUSTER_EVENT_SELECTION) {
            client->refreshes++;
            client->building_menu &= (event.flags & MUSTER_SELECTION_SAME_SUBGROUP) != 0;
            if (t->shape.options & MUSTER_NO_HUD)
                continue;
            lay_out_card(t, event.player);
            lay_out_panel(t, event.player);
        } else {
            assert_int_equal(event.kind, MUSTER_EVENT_USED);
            client->controls[event.control]++;
            log_text(client->used, event.text);
        }
    }
}
