#include "server/hud/windows.h"

#include "base/memory.h"
#include "base/text.h"
#include "ui/form.h"

#include <string.h>

enum {
    TEXT_PITCH = 16,
    INSET = 8,
    ALLIANCE_X = 550,
    ALLIANCE_WIDTH = 125,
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

/* Adds a window with room of that size between its title and the button that closes it, and gives that room. */
static form_box add_window(form *page, const char *title, int32_t width, int32_t height)
{
    form_over_world(page);
    form_window(page, width + 2 * FORM_MARGIN, FORM_TOP + height + FORM_FOOT, title);
    form_exit(page, "close", "Close");
    form_last(page)->flags = MUSTER_FRAME_CLOSES;
    return (form_box){FORM_MARGIN, FORM_TOP, width, height};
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

static void add_alliance_button(form *page, const hud_layout *layout, form_box box, uint8_t other)
{
    const match_player *players = layout->game->players;
    const char *text = players_are_allied(layout->world, layout->player, other) ? "End Alliance"
                       : players[other].offers & player_bit(layout->player)     ? "Accept Alliance"
                       : players[layout->player].offers & player_bit(other)     ? "Withdraw Offer"
                                                                                : "Offer Alliance";
    form_button(page, box, form_print(page, "share alliance %d", other), text);
    form_last(page)->tooltip = "Alliance\nAllies keep the peace, share their vision and win together.";
}

static void add_ally_row(form *page, const hud_layout *layout, form_box row, uint8_t other)
{
    static const struct {
        alliance_kind kind;
        const char *word, *tooltip;
        int32_t x;
    } grants[] = {
        {ALLIANCE_SHARED_VISION, "vision", "Share vision\nThey see whatever your units see.", 435},
        {ALLIANCE_SHARED_CONTROL, "control", "Share control\nThey may command your units, and see what those see.",
         505},
    };
    form_panel(page, form_within(row, 0, 2, 16, 16), STYLE_SWATCH);
    form_last(page)->image = map_colour_of(&layout->game->map, other);
    form_text(page, form_within(row, 24, 2, 170, TEXT_PITCH), STYLE_PLAIN, layout->game->map.slots[other].name);
    form_text(page, form_within(row, 200, 2, 80, TEXT_PITCH), STYLE_DIM, standing_of(layout, other));
    form_text(page, form_within(row, 285, 2, 130, TEXT_PITCH), STYLE_PLAIN, granted_by(layout, other));
    for (size_t i = 0; i < COUNT_OF(grants); i++) {
        bool granted = layout->world->players[layout->player].grants[grants[i].kind] & player_bit(other);
        form_disable_next(page, !granted && !may_share_with(layout->game, layout->player, other));
        form_checkbox(page, form_within(row, grants[i].x, 0, 20, 20),
                      form_print(page, "share %s %d", grants[i].word, other), "", granted);
        form_last(page)->tooltip = grants[i].tooltip;
    }
    if (may_change_sides(layout->game, layout->player, other))
        add_alliance_button(page, layout, form_within(row, ALLIANCE_X, 0, ALLIANCE_WIDTH, 22), other);
}

void lay_out_allies(const hud_layout *layout)
{
    enum {
        PITCH = 25
    };
    const game_map *map = &layout->game->map;
    uint8_t others[PLAYER_SLOTS];
    int32_t count = 0;
    for (uint8_t other = 0; other < map->slot_count; other++)
        if (other != layout->player && map->slots[other].kind != SLOT_EMPTY)
            others[count++] = other;
    form page = form_over(layout->list);
    form_box area = add_window(&page, "Allies", ALLIANCE_X + (layout->game->free_alliances ? ALLIANCE_WIDTH : 0),
                               (count + 1) * PITCH);
    if (count == 0) {
        form_text(&page, area, STYLE_CENTRED, "There is nobody else on this map.");
        return;
    }
    form_heading(&page, form_within(area, 0, 0, area.width, 21), "Player");
    form_text(&page, form_within(area, 285, 0, 130, 18), STYLE_HEADING, "Grants you");
    form_text(&page, form_within(area, 422, 0, 65, 18), STYLE_HEADING, "Vision");
    form_text(&page, form_within(area, 488, 0, 65, 18), STYLE_HEADING, "Control");
    for (int32_t i = 0; i < count; i++)
        add_ally_row(&page, layout, form_within(area, 0, (i + 1) * PITCH, area.width, PITCH), others[i]);
}

static void describe_quest(form *page, form_box area, const quest *described)
{
    static const char *const states[] = {
        [QUEST_OPEN] = "under way", [QUEST_COMPLETED] = "completed", [QUEST_FAILED] = "failed"};
    int32_t width = area.width - 2 * INSET;
    form_panel(page, area, STYLE_INSET);
    form_text(page, form_within(area, INSET, INSET, width, 18), STYLE_HEADING, described->title);
    form_text(page, form_within(area, INSET, INSET + 20, width, TEXT_PITCH), STYLE_DIM,
              form_print(page, "%s quest, %s", described->required ? "Main" : "Optional", states[described->status]));
    form_text(page, form_within(area, INSET, 52, width, area.height - 52 - INSET), STYLE_PLAIN, described->description);
}

void lay_out_quests(const hud_layout *layout)
{
    enum {
        LIST_WIDTH = 210,
        PITCH = 31
    };
    static const char *const marks[] = {[QUEST_OPEN] = "", [QUEST_COMPLETED] = " (done)", [QUEST_FAILED] = " (failed)"};
    form page = form_over(layout->list);
    form_box area = add_window(&page, "Quests", 540, QUESTS_ON_PAGE * PITCH);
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
        form_text(&page, area, STYLE_VALUE, "This map has set you no quests.");
        return;
    }
    size_t first = chosen / QUESTS_ON_PAGE * QUESTS_ON_PAGE;
    for (size_t i = first; i < count && i < first + QUESTS_ON_PAGE; i++) {
        form_mark_next(&page, i == chosen);
        form_button(&page, form_within(area, 0, (int32_t)(i - first) * PITCH, LIST_WIDTH, PITCH - 4),
                    form_print(&page, "quest %zu", known[i]),
                    form_print(&page, "%s%s", quests[known[i]].title, marks[quests[known[i]].status]));
    }
    if (first > 0)
        form_foot_button(&page, 1, form_print(&page, "quest %zu", known[first - 1]), "Earlier");
    if (first + QUESTS_ON_PAGE < count)
        form_foot_button(&page, 0, form_print(&page, "quest %zu", known[first + QUESTS_ON_PAGE]), "More");
    describe_quest(&page, form_within(area, LIST_WIDTH + INSET, 0, area.width - LIST_WIDTH - INSET, area.height - 4),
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
    enum {
        TIME_WIDTH = 48
    };
    const message_log *log = &layout->game->players[layout->player].log;
    form page = form_over(layout->list);
    form_box area = add_window(&page, "Message Log", 540, LOG_LINES * TEXT_PITCH + 2 * INSET);
    form_panel(&page, area, STYLE_INSET);
    uint32_t newest = message_log_at(log, layout->hud->log_age) ? layout->hud->log_age : 0;
    uint32_t end = page_end(log, newest);
    if (end == 0)
        form_text(&page, area, STYLE_VALUE, "No messages yet.");
    int32_t y = INSET;
    for (uint32_t age = end; age-- > newest;) {
        const log_entry *entry = message_log_at(log, age);
        int32_t height = (int32_t)lines_of(entry) * TEXT_PITCH;
        form_text(&page, form_within(area, INSET, y, TIME_WIDTH, TEXT_PITCH), STYLE_DIM,
                  text_clock(entry->tick / TICKS_PER_SECOND).text);
        form_text(&page, form_within(area, INSET + TIME_WIDTH, y, area.width - TIME_WIDTH - 2 * INSET, height),
                  STYLE_PLAIN, entry->text);
        y += height;
    }
    if (message_log_at(log, end))
        form_foot_button(&page, 1, form_print(&page, "scroll %u", end), "Older");
    uint32_t newer = 0;
    while (page_end(log, newer) < newest)
        newer = page_end(log, newer);
    if (newest > 0)
        form_foot_button(&page, 0, form_print(&page, "scroll %u", newer), "Newer");
}
