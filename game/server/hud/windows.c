#include "base/memory.h"
#include "server/hud/layouts.h"

#include <string.h>

#define PADDING 0.022f
#define TITLE_ROOM 0.036f
#define BUTTON_HEIGHT 0.027f
#define BUTTON_PITCH 0.031f
#define BUTTON_WIDTH 0.11f
#define ALLIANCE_WIDTH 0.125f

enum {
    /* Fewer than fit, as the server cannot measure a client's text. */
    LOG_LINE_CHARACTERS = 66,
    LOG_LINES = 18,
    QUESTS_ON_PAGE = 8
};

void lay_out_upper_menu(const hud_layout *layout)
{
    static const struct {
        const char *text, *command, *tooltip;
    } buttons[] = {
        {"Quests", "quests", "Quests\nWhat the map asks of you."},
        {"Menu", "menu", "Menu\nSave, load, change the options or leave."},
        {"Allies", "allies", "Allies\nShare your vision, or control of your units."},
        {"Log", "log", "Message Log\nRead earlier messages again."},
    };
    size_t count = COUNT_OF(buttons);
    float pitch = HUD_UPPER_MENU.width / (float)count;
    for (size_t i = 0; i < count; i++) {
        hud_rectangle place = within(HUD_UPPER_MENU, (float)i * pitch, 0, pitch - 0.003f, HUD_UPPER_MENU.height);
        muster_frame *button = frames_add_text_button(layout->list, place, buttons[i].text, buttons[i].command);
        button->tooltip = buttons[i].tooltip;
        button->flags = i == 0 && layout->hud->quests_unread ? MUSTER_FRAME_ACTIVE : 0;
    }
}

/* Adds a window with its title and the button that closes it, and returns the area between the two. */
static hud_rectangle add_window(frame_list *list, const char *title, float width, float height, const char *closing)
{
    float full_width = width + 2 * PADDING;
    float full_height = height + 2 * PADDING + TITLE_ROOM + BUTTON_PITCH;
    float top = (HUD_CONSOLE.y + HUD_TOP_BAR.height - full_height) / 2;
    hud_rectangle window = {(HUD_CANVAS.width - full_width) / 2, top > HUD_TOP_BAR.height ? top : HUD_TOP_BAR.height,
                            full_width, full_height};
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_SHADE, HUD_CANVAS)->flags = MUSTER_FRAME_WIDE;
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_WINDOW, window);
    frames_add_text(list, STYLE_TITLE, within(window, PADDING, PADDING, width, TITLE_HEIGHT), title);
    float closing_width = width < 2 * BUTTON_WIDTH ? width : BUTTON_WIDTH;
    muster_frame *close =
        frames_add_text_button(list,
                               within(window, (full_width - closing_width) / 2, full_height - PADDING - BUTTON_HEIGHT,
                                      closing_width, BUTTON_HEIGHT),
                               closing, "close");
    close->hotkey = MUSTER_HOTKEY_CANCEL;
    close->flags = MUSTER_FRAME_CLOSES;
    return within(window, PADDING, PADDING + TITLE_ROOM, width, height);
}

/* A button beside the one that closes the window, at the area's left or right edge. */
static void add_corner_button(frame_list *list, hud_rectangle area, bool right, const char *text, const char *command)
{
    const float width = 0.08f;
    frames_add_text_button(
        list,
        within(area, right ? area.width - width : 0, area.height + BUTTON_PITCH - BUTTON_HEIGHT, width, BUTTON_HEIGHT),
        text, command);
}

static void add_speed_row(const hud_layout *layout, hud_rectangle row)
{
    const float side = 0.034f;
    frames_add_text_button(layout->list, within(row, 0, 0, side, row.height), "-", "speed down")->tooltip = "Slower";
    frames_add_text(layout->list, STYLE_CENTRED,
                    within(row, side, (row.height - LINE_HEIGHT) / 2, row.width - 2 * side, LINE_HEIGHT),
                    frames_format(layout->list, "Speed: %u%%", layout->game->speed));
    frames_add_text_button(layout->list, within(row, row.width - side, 0, side, row.height), "+", "speed up")->tooltip =
        "Faster";
}

void lay_out_menu(const hud_layout *layout)
{
    const match *game = layout->game;
    bool alone = match_is_private(game);
    bool playing = layout->world->players[layout->player].outcome == OUTCOME_NONE;
    const struct {
        const char *text, *command;
        char hotkey;
        bool shown, closes;
    } buttons[] = {
        {game->paused ? "Resume" : "Pause", "pause", 'P', true, false},
        {"Save Game", "client save", 'S', game->players[layout->player].hosts, true},
        {"Load Game", "client load", 'L', alone, true},
        {"Options", "client options", 'O', true, true},
        {"Keys", "client keys", 'K', true, true},
        {"Restart", "client restart", 0, alone, true},
        {"Surrender", "surrender ask", 0, playing, false},
        {"Score", "client score", 0, !playing, true},
        {"Leave Match", "client leave", 0, true, true},
        {"Quit Muster", "client quit", 0, true, true},
    };
    size_t rows = alone;
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        rows += buttons[i].shown;
    hud_rectangle row = add_window(layout->list, "Menu", 0.19f, (float)rows * BUTTON_PITCH, "Return to Game");
    row.height = BUTTON_HEIGHT;
    if (alone) {
        add_speed_row(layout, row);
        row.y += BUTTON_PITCH;
    }
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (!buttons[i].shown)
            continue;
        muster_frame *button = frames_add_text_button(layout->list, row, buttons[i].text, buttons[i].command);
        button->hotkey = (uint8_t)buttons[i].hotkey;
        button->flags = buttons[i].closes ? MUSTER_FRAME_CLOSES : 0;
        row.y += BUTTON_PITCH;
    }
}

void lay_out_surrender(const hud_layout *layout)
{
    hud_rectangle area = add_window(layout->list, "Surrender?", 0.21f, 0.045f + BUTTON_PITCH, "Fight On");
    frames_add_text(layout->list, STYLE_CENTRED, within(area, 0, 0, area.width, 0.04f), "You lose the match at once.");
    frames_add_text_button(layout->list, within(area, 0, area.height - BUTTON_PITCH, area.width, BUTTON_HEIGHT),
                           "Surrender", "surrender")
        ->flags = MUSTER_FRAME_CLOSES;
}

static const char *standing_of(const hud_layout *layout, uint8_t other)
{
    const game_world *world = layout->world;
    if (world->players[other].outcome == OUTCOME_DEFEAT)
        return "Defeated";
    if (layout->game->players[other].missing)
        return "Missing";
    if (players_are_allied(world, layout->player, other))
        return "Ally";
    return player_is_hostile(world, other, layout->player) ? "Enemy" : "At peace";
}

/* Control brings vision with it. */
static const char *granted_by(const hud_layout *layout, uint8_t other)
{
    if (player_grants(layout->world, other, layout->player, ALLIANCE_SHARED_CONTROL))
        return "Vision, control";
    return player_grants(layout->world, other, layout->player, ALLIANCE_SHARED_VISION) ? "Vision only" : "Nothing";
}

static void add_alliance_button(const hud_layout *layout, hud_rectangle place, uint8_t other)
{
    const match_player *players = layout->game->players;
    const char *text = players_are_allied(layout->world, layout->player, other) ? "End Alliance"
                       : players[other].offers & player_bit(layout->player)     ? "Accept Alliance"
                       : players[layout->player].offers & player_bit(other)     ? "Withdraw Offer"
                                                                                : "Offer Alliance";
    frames_add_text_button(layout->list, place, text, frames_format(layout->list, "share alliance %d", other))
        ->tooltip = "Alliance\nAllies keep the peace, share their vision and win together.";
}

static void add_ally_row(const hud_layout *layout, hud_rectangle row, uint8_t other)
{
    static const struct {
        alliance_kind kind;
        const char *word, *tooltip;
        float x;
    } grants[] = {
        {ALLIANCE_SHARED_VISION, "vision", "Share vision\nThey see whatever your units see.", 0.435f},
        {ALLIANCE_SHARED_CONTROL, "control", "Share control\nThey may command your units, and see what those see.",
         0.505f},
    };
    frame_list *list = layout->list;
    const float box = 0.02f;
    muster_frame *swatch = frames_add(list, MUSTER_FRAME_PANEL, STYLE_SWATCH, within(row, 0, 0.002f, 0.016f, 0.016f));
    swatch->image = swatch->color = map_colour_of(&layout->game->map, other);
    frames_add_text(list, STYLE_PLAIN, within(row, 0.024f, 0.002f, 0.17f, LINE_HEIGHT),
                    layout->game->map.slots[other].name);
    frames_add_text(list, STYLE_DIM, within(row, 0.2f, 0.002f, 0.08f, LINE_HEIGHT), standing_of(layout, other));
    frames_add_text(list, STYLE_PLAIN, within(row, 0.285f, 0.002f, 0.13f, LINE_HEIGHT), granted_by(layout, other));
    for (size_t i = 0; i < COUNT_OF(grants); i++) {
        muster_frame *tick =
            frames_add(list, MUSTER_FRAME_BUTTON, STYLE_CHECKBOX, within(row, grants[i].x, 0, box, box));
        tick->command = frames_format(list, "share %s %d", grants[i].word, other);
        tick->tooltip = grants[i].tooltip;
        if (layout->world->players[layout->player].grants[grants[i].kind] & player_bit(other))
            tick->flags = MUSTER_FRAME_ACTIVE;
        else if (!may_share_with(layout->game, layout->player, other))
            tick->flags = MUSTER_FRAME_DISABLED;
    }
    if (may_change_sides(layout->game, layout->player, other))
        add_alliance_button(layout, within(row, 0.55f, 0, ALLIANCE_WIDTH, 0.022f), other);
}

void lay_out_allies(const hud_layout *layout)
{
    const float pitch = 0.025f;
    const game_map *map = &layout->game->map;
    uint8_t others[PLAYER_SLOTS];
    size_t count = 0;
    for (uint8_t other = 0; other < map->slot_count; other++)
        if (other != layout->player && map->slots[other].kind != SLOT_EMPTY)
            others[count++] = other;
    hud_rectangle area = add_window(layout->list, "Allies", 0.55f + (layout->game->free_alliances ? ALLIANCE_WIDTH : 0),
                                    (float)(count + 1) * pitch + 0.008f, "Close");
    if (count == 0) {
        frames_add_text(layout->list, STYLE_CENTRED, area, "There is nobody else on this map.");
        return;
    }
    frames_add_text(layout->list, STYLE_HEADING, within(area, 0, 0, 0.2f, LINE_HEIGHT), "Player");
    frames_add_text(layout->list, STYLE_HEADING, within(area, 0.285f, 0, 0.13f, LINE_HEIGHT), "Grants you");
    frames_add_text(layout->list, STYLE_HEADING, within(area, 0.422f, 0, 0.065f, LINE_HEIGHT), "Vision");
    frames_add_text(layout->list, STYLE_HEADING, within(area, 0.488f, 0, 0.065f, LINE_HEIGHT), "Control");
    frames_add(layout->list, MUSTER_FRAME_PANEL, STYLE_RULE, within(area, 0, 0.018f, area.width, 0.001f));
    for (size_t i = 0; i < count; i++)
        add_ally_row(layout, within(area, 0, (float)(i + 1) * pitch, area.width, pitch), others[i]);
}

static void describe_quest(frame_list *list, hud_rectangle area, const quest *described)
{
    static const char *const states[] = {
        [QUEST_OPEN] = "under way", [QUEST_COMPLETED] = "completed", [QUEST_FAILED] = "failed"};
    const float inset = 0.01f;
    float width = area.width - 2 * inset;
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_INSET, area);
    frames_add_text(list, STYLE_HEADING, within(area, inset, inset, width, LINE_HEIGHT), described->title);
    frames_add_text(
        list, STYLE_DIM, within(area, inset, inset + 0.018f, width, LINE_HEIGHT),
        frames_format(list, "%s quest, %s", described->required ? "Main" : "Optional", states[described->status]));
    frames_add_text(list, STYLE_PLAIN, within(area, inset, 0.052f, width, area.height - 0.06f), described->description);
}

void lay_out_quests(const hud_layout *layout)
{
    static const char *const marks[] = {[QUEST_OPEN] = "", [QUEST_COMPLETED] = " (done)", [QUEST_FAILED] = " (failed)"};
    const float list_width = 0.21f;
    frame_list *list = layout->list;
    hud_rectangle area = add_window(list, "Quests", 0.54f, QUESTS_ON_PAGE * BUTTON_PITCH + 0.004f, "Close");
    size_t total = 0;
    const quest *quests = script_quests(layout->game->script, &total);
    size_t known[SCRIPT_MOST_QUESTS];
    size_t count = 0;
    size_t chosen = 0;
    for (size_t i = 0; i < total && i < SCRIPT_MOST_QUESTS; i++) {
        if (!quests[i].discovered)
            continue;
        chosen = i <= layout->hud->quest ? count : chosen;
        known[count++] = i;
    }
    if (count == 0) {
        frames_add_text(list, STYLE_CENTRED, within(area, 0, 0.09f, area.width, 0.1f),
                        "This map has set you no quests.");
        return;
    }
    size_t first = chosen / QUESTS_ON_PAGE * QUESTS_ON_PAGE;
    for (size_t i = first; i < count && i < first + QUESTS_ON_PAGE; i++)
        frames_add_text_button(list, within(area, 0, (float)(i - first) * BUTTON_PITCH, list_width, BUTTON_HEIGHT),
                               frames_format(list, "%s%s", quests[known[i]].title, marks[quests[known[i]].status]),
                               frames_format(list, "quest %zu", known[i]))
            ->flags = i == chosen ? MUSTER_FRAME_ACTIVE : 0;
    if (first > 0)
        add_corner_button(list, area, false, "Earlier", frames_format(list, "quest %zu", known[first - 1]));
    if (first + QUESTS_ON_PAGE < count)
        add_corner_button(list, area, true, "More", frames_format(list, "quest %zu", known[first + QUESTS_ON_PAGE]));
    describe_quest(list, within(area, list_width + 0.01f, 0, area.width - list_width - 0.01f, area.height - 0.008f),
                   &quests[known[chosen]]);
}

static uint32_t lines_of(const log_entry *entry)
{
    uint32_t lines = 0;
    for (const char *line = entry->text; line; line = strchr(line, '\n') ? strchr(line, '\n') + 1 : NULL)
        lines += 1 + (uint32_t)(strcspn(line, "\n") / LOG_LINE_CHARACTERS);
    return lines < LOG_LINES ? lines : LOG_LINES;
}

/* The age just past the oldest message on the page whose newest has that age. */
static uint32_t page_end(const message_log *log, uint32_t age)
{
    for (uint32_t lines = 0; message_log_at(log, age); age++) {
        lines += lines_of(message_log_at(log, age));
        if (lines > LOG_LINES)
            break;
    }
    return age;
}

void lay_out_log(const hud_layout *layout)
{
    const float inset = 0.008f;
    const float time_width = 0.048f;
    frame_list *list = layout->list;
    const message_log *log = &layout->game->players[layout->player].log;
    hud_rectangle area = add_window(list, "Message Log", 0.54f, LOG_LINES * LINE_HEIGHT + 3 * inset, "Close");
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_INSET, within(area, 0, 0, area.width, area.height - inset));
    uint32_t newest = message_log_at(log, layout->hud->log_age) ? layout->hud->log_age : 0;
    uint32_t end = page_end(log, newest);
    if (end == 0)
        frames_add_text(list, STYLE_DIM, within(area, inset, inset, area.width, LINE_HEIGHT), "No messages yet.");
    float y = inset;
    for (uint32_t age = end; age-- > newest;) {
        const log_entry *entry = message_log_at(log, age);
        uint32_t seconds = entry->tick / TICKS_PER_SECOND;
        float height = (float)lines_of(entry) * LINE_HEIGHT;
        frames_add_text(list, STYLE_DIM, within(area, inset, y, time_width, LINE_HEIGHT),
                        frames_format(list, "%u:%02u", seconds / 60, seconds % 60));
        frames_add_text(list, STYLE_PLAIN,
                        within(area, inset + time_width, y, area.width - time_width - 2 * inset, height), entry->text);
        y += height;
    }
    if (message_log_at(log, end))
        add_corner_button(list, area, false, "Older", frames_format(list, "scroll %u", end));
    uint32_t newer = 0;
    while (page_end(log, newer) < newest)
        newer = page_end(log, newer);
    if (newest > 0)
        add_corner_button(list, area, true, "Newer", frames_format(list, "scroll %u", newer));
}
