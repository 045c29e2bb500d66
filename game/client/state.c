/* The line of JSON that `state` prints. */
#include "client/parts.h"

#include "base/json.h"
#include "base/text.h"
#include "client/sightings.h"

#include <inttypes.h>
#include <string.h>

enum {
    PIECE_SIZE = 256
};

static void put(byte_writer *json, const char *format, ...) PRINTF_LIKE(2, 3);

static void put(byte_writer *json, const char *format, ...)
{
    char piece[PIECE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(piece, sizeof piece, format, arguments);
    va_end(arguments);
    write_bytes(json, piece, strlen(piece));
}

/* The empty text is null. */
static void put_text(byte_writer *json, const char *name, const char *text)
{
    put(json, ", \"%s\": ", name);
    if (text[0])
        json_write_string(json, text);
    else
        put(json, "null");
}

static void put_truth(byte_writer *json, const char *name, bool truth)
{
    put(json, ", \"%s\": %s", name, truth ? "true" : "false");
}

static void put_share(byte_writer *json, const char *name, bool present, float share)
{
    if (present)
        put(json, ", \"%s\": %.3f", name, share);
    else
        put(json, ", \"%s\": null", name);
}

static void put_point(byte_writer *json, const char *name, point at)
{
    put(json, ", \"%s\": [%.9g, %.9g]", name, fixed_to_real(at.x), fixed_to_real(at.y));
}

static void put_ids(byte_writer *json, muster_ids ids)
{
    put(json, "[");
    for (size_t i = 0; i < ids.count; i++)
        put(json, "%s%" PRIu64, i ? ", " : "", ids.ids[i]);
    put(json, "]");
}

static void put_selections(const game_client *client, const muster_ids *server_selection, byte_writer *json)
{
    put(json, ", \"selection\": ");
    put_ids(json, muster_seat_selection(client->seat));
    put(json, ", \"server_selection\": ");
    if (server_selection)
        put_ids(json, *server_selection);
    else
        put(json, "null");
    put(json, ", \"groups\": [");
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++) {
        put(json, "%s", digit ? ", " : "");
        put_ids(json, muster_seat_group(client->seat, digit));
    }
    put(json, "]");
}

static void put_units(game_client *client, byte_writer *json)
{
    const world_view *view = client_view(client);
    camera camera = sightings_look(client);
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        put(json, "%s{\"unit\": %" PRIu32, i ? ", " : "", unit->id);
        put_text(json, "type", rawcode_name(unit->type).text);
        put(json, ", \"owner\": %d, \"life\": %" PRId32, unit->owner, unit->life);
        put_point(json, "at", unit->at);
        pixel at;
        if (scene_unit_pixel(client->connection.scene, &camera, unit->id, &at))
            put(json, ", \"pixel\": [%" PRId32 ", %" PRId32 "]}", at.x, at.y);
        else
            put(json, ", \"pixel\": null}");
    }
}

static void put_plan(const view_plan *plan, byte_writer *json)
{
    put(json, ", \"waypoints\": [");
    for (size_t i = 0; i < plan->waypoint_count; i++) {
        put(json, "%s{\"from\": %" PRIu32, i ? ", " : "", plan->waypoints[i].from);
        put_point(json, "at", plan->waypoints[i].at);
        put(json, "}");
    }
    put(json, "], \"sites\": [");
    for (size_t i = 0; i < plan->site_count; i++) {
        put(json, "%s{\"type\": ", i ? ", " : "");
        json_write_string(json, rawcode_name(plan->sites[i].type).text);
        put_point(json, "at", plan->sites[i].at);
        put(json, "}");
    }
    put(json, "]");
}

static void put_button(const muster_item *item, byte_writer *json)
{
    const muster_frame *frame = &item->frame;
    put(json, "{\"layer\": ");
    json_write_string(json, item->layer);
    put(json, ", \"command\": ");
    json_write_string(json, frame->command);
    put(json, ", \"unit\": %" PRIu64 ", \"badge\": %" PRIu32, frame->unit, frame->badge);
    put(json, ", \"rect\": [%" PRId32 ", %" PRId32 ", %" PRId32 ", %" PRId32 "]", item->rect.x, item->rect.y,
        item->rect.width, item->rect.height);
    put(json, ", \"slot\": %" PRIu32, frame->slot);
    put_truth(json, "alert", item->alert);
    put_share(json, "health", frame->flags & MUSTER_FRAME_HEALTH, frame->health);
    put_share(json, "mana", frame->flags & MUSTER_FRAME_MANA, frame->mana);
    put_share(json, "progress", item->progress >= 0, item->progress);
    put_truth(json, "dead", frame->flags & MUSTER_FRAME_DEAD);
    put_truth(json, "active", frame->flags & MUSTER_FRAME_ACTIVE);
    put_truth(json, "disabled", frame->flags & MUSTER_FRAME_DISABLED);
    put_text(json, "key", item->key.text);
    put_text(json, "text", frame->text);
    put(json, "}");
}

static void put_buttons(game_client *client, byte_writer *json)
{
    hud_items items = hud_collect(client);
    const char *separator = "";
    for (size_t i = 0; i < items.count; i++) {
        if (items.items[i].frame.kind != MUSTER_FRAME_BUTTON)
            continue;
        put(json, "%s", separator);
        put_button(&items.items[i], json);
        separator = ", ";
    }
}

static void put_notice(const game_client *client, const char *name, const shown_notice *shown, byte_writer *json)
{
    char text[NOTICE_SIZE] = "";
    if (notice_is_shown(client, shown))
        notice_wording(client, &shown->notice, text);
    put_text(json, name, text);
}

static void put_notices(const game_client *client, byte_writer *json)
{
    const notice_board *board = &client->notices;
    put_notice(client, "hint", &board->hint, json);
    put_text(json, "hint_title", notice_is_shown(client, &board->hint) ? board->hint.notice.title : "");
    put_notice(client, "speech", &board->speech, json);
    put_notice(client, "refusal", &board->refusal, json);
    put(json, ", \"messages\": [");
    const char *separator = "";
    for (size_t i = 0; i < board->line_count; i++) {
        if (!notice_is_shown(client, &board->lines[i]))
            continue;
        char text[NOTICE_SIZE];
        notice_wording(client, &board->lines[i].notice, text);
        put(json, "%s", separator);
        json_write_string(json, text);
        separator = ", ";
    }
    put(json, "]");
}

static const char *window_name(const game_client *client)
{
    if (client->console.open)
        return "console";
    return client->chat.open ? "chat" : watching_modal(client);
}

void client_write_state(game_client *client, const muster_ids *server_selection, byte_writer *json)
{
    static const char *const outcomes[VIEW_OUTCOME_COUNT] = {"", "victory", "defeat"};
    const view_status *match = &client_view(client)->status;
    put(json, "{\"time\": %" PRIu64, client->now_ms);
    put_selections(client, server_selection, json);
    put_point(json, "camera", client->steering.centre);
    put_text(json, "window", window_name(client));
    put_text(json, "outcome", outcomes[match->outcome]);
    put(json, ", \"units\": [");
    if (connection_in_match(client))
        put_units(client, json);
    put(json, "], \"buttons\": [");
    put_buttons(client, json);

    muster_seat_status status = muster_seat_get_status(client->seat);
    put(json, "], \"shortcut_updates\": %" PRIu32 ", \"shortcut_bytes\": %" PRIu32, status.shortcut_updates,
        status.shortcut_bytes);
    put(json, ", \"player\": %d, \"match_time\": %" PRIu32, client_view(client)->player, connection_match_ms(client));
    put(json, ", \"gold\": %" PRId32 ", \"lumber\": %" PRId32 ", \"food\": [%" PRId32 ", %" PRId32 "]", match->gold,
        match->lumber, match->food_used, match->food_limit);
    put(json, ", \"pointer\": [%" PRId32 ", %" PRId32 "]", client->input.pointer.x, client->input.pointer.y);
    put_text(json, "aim", status.aim);
    put_truth(json, "cinematic", status.cinematic);
    put_truth(json, "paused", match->paused);
    put_truth(json, "stalled", connection_is_stalled(client));
    put_notices(client, json);
    put_plan(&client_view(client)->plan, json);
    put(json, "}");
}
