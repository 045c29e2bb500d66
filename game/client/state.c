#include "client/state.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "client/layout/canvas.h"
#include "client/parts.h"

#include <cjson/cJSON.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The empty text is null. */
static void put_text(cJSON *object, const char *name, const char *text)
{
    cJSON_AddItemToObject(object, name, text[0] ? cJSON_CreateString(text) : cJSON_CreateNull());
}

static void put_share(cJSON *object, const char *name, bool present, float share)
{
    cJSON_AddItemToObject(object, name,
                          present ? cJSON_CreateNumber(round(share * 1000.0) / 1000) : cJSON_CreateNull());
}

static cJSON *pair_of(double first, double second)
{
    return cJSON_CreateDoubleArray((const double[]){first, second}, 2);
}

static void put_point(cJSON *object, const char *name, point at)
{
    cJSON_AddItemToObject(object, name, pair_of(fixed_to_real(at.x), fixed_to_real(at.y)));
}

static cJSON *append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static cJSON *array_of_ids(muster_ids ids)
{
    cJSON *array = cJSON_CreateArray();
    for (size_t i = 0; i < ids.count; i++)
        cJSON_AddItemToArray(array, cJSON_CreateNumber((double)ids.ids[i]));
    return array;
}

static void put_selections(cJSON *state, muster_seat *seat, const muster_ids *server_selection)
{
    cJSON_AddItemToObject(state, "selection", array_of_ids(muster_seat_selection(seat)));
    cJSON_AddItemToObject(state, "server_selection",
                          server_selection ? array_of_ids(*server_selection) : cJSON_CreateNull());
    cJSON *groups = cJSON_AddArrayToObject(state, "groups");
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++)
        cJSON_AddItemToArray(groups, array_of_ids(muster_seat_group(seat, digit)));
}

/* Where a click would press a button that floats over the world. A modal window is gone by the time of a click. */
static size_t find_floating_buttons(hud_items items, const char *modal, pixel_rect *rects)
{
    size_t count = 0;
    for (const muster_item *item = items.items; item < items.items + items.count; item++)
        if (item->frame.kind == MUSTER_FRAME_BUTTON && strcmp(item->layer, modal) != 0)
            rects[count++] = rect_of_item(item->rect);
    return count;
}

static void put_units(cJSON *state, const viewport *shown, pixel_rects covered)
{
    cJSON *units = cJSON_AddArrayToObject(state, "units");
    if (!shown->scene)
        return;
    const world_view *view = shown->world;
    camera camera = viewport_look(shown);
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        cJSON *entry = append_object(units);
        cJSON_AddNumberToObject(entry, "unit", unit->id);
        put_text(entry, "type", rawcode_name(unit->type).text);
        cJSON_AddNumberToObject(entry, "owner", unit->owner);
        cJSON_AddNumberToObject(entry, "life", unit->life);
        put_point(entry, "at", unit->at);
        pixel at;
        bool on_screen = scene_unit_pixel(shown->scene, &camera, covered, unit->id, &at);
        cJSON_AddItemToObject(entry, "pixel", on_screen ? pair_of(at.x, at.y) : cJSON_CreateNull());
    }
}

static void put_ground(cJSON *state, const viewport *shown, pixel_rects covered)
{
    cJSON *items = cJSON_AddArrayToObject(state, "items");
    pixel at = rect_centre(canvas_world(shown->devices->window));
    cJSON_AddItemToObject(state, "centre", pair_of(at.x, at.y));
    if (!shown->scene)
        return;
    camera camera = viewport_look(shown);
    for (size_t i = 0; i < shown->world->item_count; i++) {
        const view_item *item = &shown->world->items[i];
        cJSON *entry = append_object(items);
        cJSON_AddNumberToObject(entry, "item", item->id);
        put_text(entry, "type", rawcode_name(item->type).text);
        put_point(entry, "at", item->at);
        bool on_screen = scene_item_pixel(shown->scene, &camera, covered, item, &at);
        cJSON_AddItemToObject(entry, "pixel", on_screen ? pair_of(at.x, at.y) : cJSON_CreateNull());
    }
}

static void put_plan(cJSON *state, const view_plan *plan)
{
    cJSON *waypoints = cJSON_AddArrayToObject(state, "waypoints"), *sites = cJSON_AddArrayToObject(state, "sites");
    for (size_t i = 0; i < plan->waypoint_count; i++) {
        cJSON *entry = append_object(waypoints);
        cJSON_AddNumberToObject(entry, "from", plan->waypoints[i].from);
        put_point(entry, "at", plan->waypoints[i].at);
    }
    for (size_t i = 0; i < plan->site_count; i++) {
        cJSON *entry = append_object(sites);
        put_text(entry, "type", rawcode_name(plan->sites[i].type).text);
        put_point(entry, "at", plan->sites[i].at);
    }
}

static void describe_button(cJSON *entry, const muster_item *item)
{
    const muster_frame *frame = &item->frame;
    const int rect[] = {item->rect.x, item->rect.y, item->rect.width, item->rect.height};
    cJSON_AddStringToObject(entry, "layer", item->layer);
    cJSON_AddStringToObject(entry, "command", frame->command);
    cJSON_AddNumberToObject(entry, "unit", frame->unit < TREE_TARGET_BIT ? (double)frame->unit : 0);
    cJSON_AddNumberToObject(entry, "badge", frame->badge);
    cJSON_AddItemToObject(entry, "rect", cJSON_CreateIntArray(rect, 4));
    cJSON_AddNumberToObject(entry, "slot", frame->slot);
    cJSON_AddBoolToObject(entry, "alert", item->alert);
    put_share(entry, "health", frame->flags & MUSTER_FRAME_HEALTH, frame->health);
    put_share(entry, "mana", frame->flags & MUSTER_FRAME_MANA, frame->mana);
    put_share(entry, "progress", item->progress >= 0, item->progress);
    cJSON_AddBoolToObject(entry, "dead", (frame->flags & MUSTER_FRAME_DEAD) != 0);
    cJSON_AddBoolToObject(entry, "active", (frame->flags & MUSTER_FRAME_ACTIVE) != 0);
    cJSON_AddBoolToObject(entry, "disabled", (frame->flags & MUSTER_FRAME_DISABLED) != 0);
    put_text(entry, "key", item->key.text);
    put_text(entry, "text", frame->text);
}

static void put_buttons(cJSON *state, hud_items items)
{
    cJSON *buttons = cJSON_AddArrayToObject(state, "buttons");
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i].frame.kind == MUSTER_FRAME_BUTTON)
            describe_button(append_object(buttons), &items.items[i]);
}

static void put_notice(cJSON *state, const notice_board *board, const char *name, const shown_notice *shown)
{
    char text[NOTICE_SIZE] = "";
    if (notice_is_shown(board, shown))
        notice_wording(board, &shown->notice, text);
    put_text(state, name, text);
}

static void put_notices(cJSON *state, const notice_board *board)
{
    put_notice(state, board, "hint", &board->hint);
    put_text(state, "hint_title", notice_is_shown(board, &board->hint) ? board->hint.notice.title : "");
    put_notice(state, board, "speech", &board->speech);
    put_notice(state, board, "refusal", &board->refusal);
    cJSON *messages = cJSON_AddArrayToObject(state, "messages");
    for (size_t i = 0; i < board->line_count; i++) {
        if (!notice_is_shown(board, &board->lines[i]))
            continue;
        char text[NOTICE_SIZE];
        notice_wording(board, &board->lines[i].notice, text);
        /* The isolates around a name are only for the eye. */
        if (notice_is_chat(&board->lines[i].notice))
            utf8_clean(text);
        cJSON_AddItemToArray(messages, cJSON_CreateString(text));
    }
}

static const char *window_name(const game_client *client)
{
    if (client->console.open)
        return "console";
    return client->chat.open ? "chat" : parts_modal(client);
}

void state_write(game_client *client, const muster_ids *server_selection, byte_writer *json)
{
    static const char *const outcomes[VIEW_OUTCOME_COUNT] = {"", "victory", "defeat"};
    const view_status *match = &client->view.world->status;
    cJSON *state = cJSON_CreateObject();
    cJSON_AddNumberToObject(state, "time", (double)client->now_ms);
    put_selections(state, client->seat, server_selection);
    put_point(state, "camera", client->view.centre);
    put_text(state, "window", window_name(client));
    put_text(state, "outcome", outcomes[match->outcome]);
    hud_items items = layers_collect(&client->items);
    pixel_rect *buttons = memory_allocate(items.count + 1, sizeof *buttons);
    pixel_rects covered = {buttons, find_floating_buttons(items, muster_seat_get_status(client->seat).modal, buttons)};
    put_units(state, &client->view, covered);
    put_ground(state, &client->view, covered);
    free(buttons);
    put_buttons(state, items);

    muster_seat_status status = muster_seat_get_status(client->seat);
    cJSON_AddNumberToObject(state, "shortcut_updates", status.shortcut_updates);
    cJSON_AddNumberToObject(state, "shortcut_bytes", status.shortcut_bytes);
    cJSON_AddNumberToObject(state, "player", client->view.world->player);
    cJSON_AddNumberToObject(state, "match_time", connection_match_ms(&client->connection));
    cJSON_AddNumberToObject(state, "gold", match->gold);
    cJSON_AddNumberToObject(state, "lumber", match->lumber);
    cJSON_AddItemToObject(state, "food", pair_of(match->food_used, match->food_limit));
    cJSON_AddItemToObject(state, "pointer", pair_of(client->devices.pointer.x, client->devices.pointer.y));
    put_text(state, "aim", status.aim);
    cJSON_AddBoolToObject(state, "cinematic", status.cinematic);
    cJSON_AddNumberToObject(state, "cinematic_bars", client->view.bars);
    cJSON_AddBoolToObject(state, "paused", match->paused);
    cJSON_AddBoolToObject(state, "stalled", connection_is_stalled(&client->connection));
    put_notices(state, &client->notices);
    put_plan(state, &client->view.world->plan);

    char *line = cJSON_PrintUnformatted(state);
    write_bytes(json, line, strlen(line));
    cJSON_free(line);
    cJSON_Delete(state);
}
