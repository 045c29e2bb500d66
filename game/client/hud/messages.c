#include "client/hud/messages.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/hud/field_view.h"
#include "client/input/key_names.h"
#include "client/match/watching.h"
#include "content/icon.h"
#include "content/rules.h"
#include "draw/draw_text.h"

/* The feed keeps to the window's left third, and a refusal to the foot of the view, so that the fight stays clear. */
#define FEED_PLACE ((hud_rectangle){0.0f, 0.06f, 0.8f, 0.33f})
#define REFUSAL_PLACE ((hud_rectangle){0.1f, 0.394f, 0.6f, 0.022f})
#define CHAT_PLACE ((hud_rectangle){0.2f, 0.393f, 0.4f, 0.023f})
#define SPEECH_PLACE ((hud_rectangle){0.17f, 0.038f, 0.36f, 0.064f})
#define SUBTITLE_PLACE ((hud_rectangle){0.1f, 0.508f, 0.6f, 0.078f})
#define OUTCOME_PLACE ((hud_rectangle){0.0f, 0.15f, 0.8f, 0.09f})
#define STANDSTILL_PLACE ((hud_rectangle){0.0f, 0.09f, 0.8f, 0.05f})

enum {
    FADE_MS = 500,
    TOP_BAR_HEIGHT = 56,
    BOTTOM_BAR_HEIGHT = 106,
    HINT_WIDTH = 250,
    LEAST_FEED_WIDTH = 180,
    MARGIN = 10,
    SLOW_LINK_MS = 250
};

static pixel_rect place(const painter *paint, hud_rectangle rectangle)
{
    return canvas_rect(paint->list->size, rectangle);
}

static int32_t opacity_of(const painter *paint, const shown_notice *shown)
{
    uint64_t left_ms = shown->until_ms - paint->view->now_ms;
    return left_ms >= FADE_MS ? UINT8_MAX : (int32_t)left_ms * UINT8_MAX / FADE_MS;
}

static argb colour_of(const painter *paint, const notice *notice)
{
    static const argb colours[NOTICE_COUNT] = {[NOTICE_TEXT] = COLOUR_TEXT,
                                               [NOTICE_ATTACK] = COLOUR_BAD_NEWS,
                                               [NOTICE_COMPLETE] = OPAQUE(0xbfe8a4),
                                               [NOTICE_QUEST] = COLOUR_GOLD};
    return colours[notice->kind] ? colours[notice->kind]
                                 : theme_name_colour(map_colour_of(&paint->view->world->map, notice->player));
}

/* Keeps a text legible over sand and snow. */
static void draw_plate(const painter *paint, pixel_rect text, const shown_notice *shown)
{
    int32_t margin = scaled(paint, MARGIN) / 2;
    pixel_rect plate = {text.x - margin, text.y - hairline(paint), text.width + 2 * margin,
                        text.height + 2 * hairline(paint)};
    draw_rect(paint->list, plate, argb_faded(COLOUR_NIGHT, opacity_of(paint, shown) * 2 / 3));
}

static void draw_feed(const painter *paint, const notice_board *board)
{
    pixel_rect area = place(paint, FEED_PLACE);
    area.x = paint->shortcuts_right + scaled(paint, MARGIN);
    area.width = max_i32(paint->list->size.x / 3 - area.x, scaled(paint, LEAST_FEED_WIDTH));
    int32_t bottom = area.y + area.height;
    for (size_t i = board->line_count; i-- > 0;) {
        const shown_notice *line = &board->lines[i];
        if (!notice_is_shown(board, line))
            continue;
        char text[NOTICE_SIZE];
        notice_wording(board, &line->notice, text);
        if (line->repeats)
            text_append(text, sizeof text, " (\u00d7%u)", line->repeats + 1);
        text_style style = theme_text(paint, TEXT_BODY);
        style.wrap = true;
        style.colour = argb_faded(colour_of(paint, &line->notice), opacity_of(paint, line));
        pixel size = measure_text(paint->list, text, style, area.width);
        bottom -= size.y + scaled(paint, 4);
        if (bottom < area.y && i + 1 < board->line_count)
            return;
        draw_plate(paint, (pixel_rect){area.x, bottom, size.x, size.y}, line);
        draw_text(paint->list, (pixel_rect){area.x, bottom, area.width, 0}, text, style);
    }
}

static void draw_refusal(const painter *paint, const notice_board *board, bool above_chat)
{
    const shown_notice *refusal = &board->refusal;
    if (!notice_is_shown(board, refusal))
        return;
    text_style style = theme_text(paint, TEXT_HEADING);
    style.across = ALIGN_CENTRE;
    style.wrap = true;
    style.colour = argb_faded(COLOUR_WARNING, opacity_of(paint, refusal));
    pixel_rect area = place(paint, REFUSAL_PLACE);
    pixel size = measure_text(paint->list, refusal->notice.text, style, area.width);
    area =
        (pixel_rect){area.x, area.y + (above_chat ? -hairline(paint) * 3 : area.height) - size.y, area.width, size.y};
    draw_plate(paint, (pixel_rect){area.x + (area.width - size.x) / 2, area.y, size.x, size.y}, refusal);
    draw_text(paint->list, area, refusal->notice.text, style);
}

static void draw_hint(const painter *paint, const notice_board *board)
{
    const shown_notice *hint = &board->hint;
    if (!notice_is_shown(board, hint))
        return;
    char text[NOTICE_SIZE];
    notice_wording(board, &hint->notice, text);
    text_style heading = theme_text(paint, TEXT_HEADING), body = theme_text(paint, TEXT_BODY);
    body.wrap = heading.shrink = true;
    int32_t margin = scaled(paint, MARGIN), width = scaled(paint, HINT_WIDTH);
    int32_t title_height = hint->notice.title[0] ? text_line_height(heading) + margin / 3 : 0;
    int32_t height = title_height + measure_text(paint->list, text, body, width - 2 * margin).y + 2 * margin;
    pixel_rect box = {paint->list->size.x - width - margin, canvas_world(paint->list->size).y + margin, width, height};
    draw_skin(paint->list, box, SKIN_TOOLTIP);
    uint64_t age_ms = paint->view->now_ms - hint->from_ms;
    if (age_ms < FADE_MS)
        draw_rect(paint->list, box, argb_faded(COLOUR_GOLD, (int32_t)(FADE_MS - age_ms) * 120 / FADE_MS));
    box = rect_inset(box, margin);
    draw_text(paint->list, (pixel_rect){box.x, box.y, box.width, title_height}, hint->notice.title, heading);
    draw_text(paint->list, (pixel_rect){box.x, box.y + title_height, box.width, 0}, text, body);
}

static void draw_speech(const painter *paint, const notice_board *board, bool cinematic)
{
    const shown_notice *speech = &board->speech;
    if (!notice_is_shown(board, speech))
        return;
    const world_view *view = paint->view->world;
    pixel_rect box = place(paint, cinematic ? SUBTITLE_PLACE : SPEECH_PLACE);
    if (!cinematic) {
        draw_skin(paint->list, box, SKIN_TOOLTIP);
        box = rect_inset(box, scaled(paint, MARGIN) / 2);
    }
    const unit_type *speaker = rules_type(&view->rules, speech->notice.speaker);
    if (speaker) {
        pixel_rect portrait = {box.x, box.y, box.height, box.height};
        draw_icon(paint->list, portrait, icon_id(speaker->face.art),
                  (icon_style){.player = map_colour_of(&view->map, view->player)});
        draw_skin(paint->list, portrait, SKIN_FRAME);
        int32_t indent = portrait.width + scaled(paint, MARGIN);
        box = (pixel_rect){box.x + indent, box.y, box.width - indent, box.height};
    }
    char text[NOTICE_SIZE];
    notice_wording(board, &speech->notice, text);
    text_style heading = theme_text(paint, TEXT_HEADING), body = theme_text(paint, TEXT_BODY);
    body.wrap = body.shrink = true;
    body.size += cinematic ? scaled(paint, 2) : 0;
    int32_t title_height = speech->notice.title[0] ? text_line_height(heading) : 0;
    draw_text(paint->list, box, speech->notice.title, heading);
    draw_text(paint->list, (pixel_rect){box.x, box.y + title_height, box.width, box.height - title_height}, text, body);
}

static void draw_letterbox(const painter *paint, bool may_skip)
{
    pixel window = paint->list->size;
    int32_t height = (int32_t)(window.y * paint->view->bars);
    int32_t top = scale_i32(height, TOP_BAR_HEIGHT, CANVAS_HEIGHT);
    int32_t bottom = scale_i32(height, BOTTOM_BAR_HEIGHT, CANVAS_HEIGHT);
    draw_rect(paint->list, (pixel_rect){0, 0, window.x, top}, COLOUR_NIGHT);
    draw_rect(paint->list, (pixel_rect){0, window.y - bottom, window.x, bottom}, COLOUR_NIGHT);
    muster_name key = key_name_for(paint->view->devices, "cancel");
    if (!may_skip || !key.text[0])
        return;
    char advice[2 * sizeof key];
    text_format(advice, sizeof advice, "%s to skip", key.text);
    text_style style = theme_text(paint, TEXT_SMALL);
    style.across = ALIGN_END;
    style.down = ALIGN_CENTRE;
    draw_text(paint->list, (pixel_rect){window.x - scaled(paint, 2 * MARGIN), top / 2, 0, 0}, advice, style);
}

static void draw_chat_line(const painter *paint, const chat_box *chat)
{
    if (!chat->open)
        return;
    pixel_rect box = place(paint, CHAT_PLACE);
    draw_skin(paint->list, box, SKIN_FIELD);
    const char *hearers = chat->allies_only ? "To allies: " : "To all: ";
    text_style style = theme_text(paint, TEXT_STRONG);
    style.down = ALIGN_CENTRE;
    style.colour = chat->allies_only ? COLOUR_HEALTH : COLOUR_GOLD;
    int32_t margin = scaled(paint, MARGIN), indent = margin + measure_text(paint->list, hearers, style, 0).x;
    draw_text(paint->list, (pixel_rect){box.x + margin, box.y, 0, box.height}, hearers, style);
    field_view_draw(paint, (pixel_rect){box.x + indent, box.y, box.width - indent - margin, box.height}, &chat->line,
                    (field_look){.style = theme_text(paint, TEXT_BODY), .focused = true});
}

/* A pad has no letters to put on the buttons, so its main binds are listed in their place. */
static void append_pad_legend(const painter *paint, bool watching, char text[NOTICE_SIZE])
{
    static const struct {
        const char *command, *meaning;
    } binds[] = {{"+select", "Select"},
                 {"order smart", "Order"},
                 {"+pickcard", "Commands"},
                 {"+pickgroup", "Groups"},
                 {"+pickhero", "Heroes"}};
    if (!paint->view->devices->pad_in_use || !paint->settings->own[OPTION_KEY_LABELS])
        return;
    for (size_t i = 0; i < COUNT_OF(binds); i++) {
        muster_name key = key_name_for(paint->view->devices, binds[i].command);
        if (key.text[0] && !(watching && watching_forbids(binds[i].command)))
            text_append(text, NOTICE_SIZE, "%s [%s]\n", binds[i].meaning, key.text);
    }
}

/* The delay, the speed and who is missing, for as long as each is worth knowing. */
static void draw_conditions(const painter *paint, const server_connection *connection)
{
    const net_link *link = connection->link;
    const view_status *status = &paint->view->world->status;
    char text[NOTICE_SIZE] = "";
    for (size_t i = 0; i < PLAYER_SLOTS; i++)
        if (status->players[i].missing)
            text_append(text, sizeof text, "%s has lost the connection\n", status->players[i].name);
    append_pad_legend(paint, connection->watching, text);
    if (status->speed != NORMAL_SPEED)
        text_append(text, sizeof text, "Speed %d%%\n", status->speed);
    if (link && link->round_trip_ms)
        text_append(text, sizeof text, "%u ms\n", link->round_trip_ms);
    text_style style = theme_text(paint, TEXT_SMALL);
    style.across = style.down = ALIGN_END;
    style.outline = true;
    style.colour = link && link->round_trip_ms > SLOW_LINK_MS ? COLOUR_WARNING : COLOUR_TEXT;
    int32_t margin = scaled(paint, MARGIN) / 2;
    draw_text(paint->list, (pixel_rect){paint->list->size.x - margin, place(paint, HUD_CONSOLE).y - margin, 0, 0},
              text_trim(text), style);
}

typedef struct {
    char text[NOTICE_SIZE]; /* "" for none */
    text_role role;
    argb colour;
} banner;

/* One who only watches has neither won nor lost, so the banner says who has. */
static banner watched_outcome(const world_view *view)
{
    const view_status *match = &view->status;
    const char *name = match->players[view->player].name;
    int32_t winners = 0;
    for (size_t player = PLAYER_SLOTS; player-- > 0;) {
        if (match->players[player].outcome != VIEW_VICTORY)
            continue;
        name = match->players[player].name;
        winners++;
    }
    banner shown = {.role = TEXT_TITLE, .colour = COLOUR_GOLD};
    text_format(shown.text, sizeof shown.text,
                winners > 1 ? "%s and allies win"
                : winners   ? "%s wins"
                            : "%s is defeated",
                name);
    return shown;
}

static banner banner_of(const painter *paint, const notice_board *board, const server_connection *connection)
{
    const view_status *match = &paint->view->world->status;
    if (board->banner_until_ms && connection->watching)
        return watched_outcome(paint->view->world);
    if (board->banner_until_ms && match->outcome == VIEW_VICTORY)
        return (banner){"Victory", TEXT_BANNER, COLOUR_GOLD};
    if (board->banner_until_ms)
        return (banner){"Defeat", TEXT_BANNER, COLOUR_BAD_NEWS};
    if (match->paused && !muster_seat_get_status(paint->view->devices->seat).modal[0])
        return (banner){"Paused", TEXT_TITLE, COLOUR_TEXT};
    if (connection_is_stalled(connection))
        return (banner){"Waiting for the server", TEXT_TITLE, COLOUR_WARNING};
    return (banner){0};
}

static int32_t middle_of(const painter *paint, const banner *shown)
{
    return rect_centre(place(paint, shown->role == TEXT_BANNER ? OUTCOME_PLACE : STANDSTILL_PLACE)).y;
}

void messages_draw_band(const painter *paint, const notice_board *board, const server_connection *connection)
{
    banner shown = banner_of(paint, board, connection);
    if (!shown.text[0])
        return;
    int32_t half = text_line_height(theme_text(paint, shown.role)), middle = middle_of(paint, &shown);
    argb clear = argb_faded(COLOUR_NIGHT, 0), dark = argb_faded(COLOUR_NIGHT, 190);
    draw_gradient(paint->list, (pixel_rect){0, middle - half, paint->list->size.x, half}, clear, dark);
    draw_gradient(paint->list, (pixel_rect){0, middle, paint->list->size.x, half}, dark, clear);
}

static void draw_banner(const painter *paint, const banner *shown)
{
    text_style style = theme_text(paint, shown->role);
    style.across = style.down = ALIGN_CENTRE;
    style.outline = true;
    style.colour = shown->colour;
    draw_text(paint->list, (pixel_rect){paint->list->size.x / 2, middle_of(paint, shown), 0, 0}, shown->text, style);
}

void messages_draw(const painter *paint, const notice_board *board, const chat_box *chat,
                   const server_connection *connection)
{
    muster_seat_status status = muster_seat_get_status(paint->view->devices->seat);
    if (paint->view->bars > 0)
        draw_letterbox(paint, status.cinematic && !connection->watching);
    if (!status.cinematic) {
        draw_hint(paint, board);
        draw_conditions(paint, connection);
    }
    draw_speech(paint, board, status.cinematic);
    draw_feed(paint, board);
    draw_refusal(paint, board, chat->open);
    draw_chat_line(paint, chat);
    banner shown = banner_of(paint, board, connection);
    if (shown.text[0])
        draw_banner(paint, &shown);
}
