#include "client/menu/score_screen.h"

#include "client/menu/dialogs.h"
#include "content/palette.h"

enum {
    WIDTH = 760,
    NAME_WIDTH = 146,
    COLUMN_WIDTH = (WIDTH - 2 * FORM_MARGIN - NAME_WIDTH) / SCORE_COLUMNS,
    HEAD_TOP = 124,
    HEAD_HEIGHT = 36,
    SECONDS_PER_MINUTE = 60
};

/* Highest total first. */
static int32_t rank_players(const server_connection *connection, uint8_t ranked[PLAYER_SLOTS])
{
    const score_row *rows = connection->score.players;
    int32_t count = 0;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (connection_world(connection)->status.players[player].kind == SLOT_EMPTY)
            continue;
        int32_t place = count++;
        for (; place && rows[ranked[place - 1]].columns[SCORE_TOTAL] < rows[player].columns[SCORE_TOTAL]; place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = player;
    }
    return count;
}

static bool leads_column(const match_score *score, uint8_t player, score_column column)
{
    int32_t own = score->players[player].columns[column];
    for (size_t other = 0; other < PLAYER_SLOTS; other++)
        if (score->players[other].columns[column] > own)
            return false;
    return own > 0 && !score->withheld && column != SCORE_UNITS_LOST;
}

static form_box cell_box(score_column column, int32_t y, int32_t height)
{
    return (form_box){FORM_MARGIN + NAME_WIDTH + (int32_t)column * COLUMN_WIDTH, y, COLUMN_WIDTH, height};
}

static void add_player(form *page, const server_connection *connection, uint8_t player, int32_t y)
{
    const match_score *score = &connection->score;
    const view_player *who = &connection_world(connection)->status.players[player];
    form_panel(page, (form_box){FORM_MARGIN, y + 5, 14, 14}, STYLE_SWATCH);
    form_last(page)->image = player;
    form_text(page, (form_box){FORM_MARGIN + 22, y, NAME_WIDTH - 24, ROW_HEIGHT}, STYLE_LABEL, who->name);
    form_last(page)->color = who->outcome == VIEW_DEFEAT ? PALETTE_TEXT_DIM : PALETTE_TEXT;
    if (score->withheld >> player & 1) {
        form_text(page, (form_box){FORM_MARGIN + NAME_WIDTH, y, SCORE_COLUMNS * COLUMN_WIDTH, ROW_HEIGHT}, STYLE_VALUE,
                  "Shown when the match ends");
        form_last(page)->color = PALETTE_TEXT_DIM;
        return;
    }
    for (score_column column = 0; column < SCORE_COLUMNS; column++) {
        form_text(page, cell_box(column, y, ROW_HEIGHT), STYLE_VALUE,
                  form_print(page, "%d", score->players[player].columns[column]));
        form_last(page)->color = leads_column(score, player, column) ? PALETTE_GOLD : PALETTE_TEXT;
    }
}

/* Only a single player can start the match again. */
static bool has_other_people(const world_view *view)
{
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if (player != view->player && view->status.players[player].kind == SLOT_PERSON)
            return true;
    return false;
}

void score_screen(form *page, screen_stack *stack, const server_connection *connection, const client_services *services)
{
    static const char *const headings[SCORE_COLUMNS] = {[SCORE_UNITS_TRAINED] = "Units\ntrained",
                                                        [SCORE_UNITS_KILLED] = "Units\nslain",
                                                        [SCORE_UNITS_LOST] = "Units\nlost",
                                                        [SCORE_BUILDINGS_RAISED] = "Buildings\nraised",
                                                        [SCORE_BUILDINGS_RAZED] = "Buildings\nrazed",
                                                        [SCORE_GOLD] = "Gold\nmined",
                                                        [SCORE_LUMBER] = "Lumber\ncut",
                                                        [SCORE_HERO_LEVELS] = "Hero\nlevels",
                                                        [SCORE_TOTAL] = "\nScore"};
    const world_view *view = connection_world(connection);
    uint8_t ranked[PLAYER_SLOTS];
    int32_t count = rank_players(connection, ranked), rows_top = HEAD_TOP + HEAD_HEIGHT + 8;
    bool won = view->status.outcome == VIEW_VICTORY;
    form_window(page, WIDTH, rows_top + count * ROW_PITCH + FORM_FOOT + 10, "");
    form_text(page, (form_box){FORM_MARGIN, 20, WIDTH - 2 * FORM_MARGIN, 70}, STYLE_BANNER, won ? "Victory" : "Defeat");
    form_last(page)->color = won ? PALETTE_GOLD : PALETTE_BAD_NEWS;
    uint32_t seconds = connection->score.ticks / TICKS_PER_SECOND;
    form_text(
        page, (form_box){FORM_MARGIN, 90, WIDTH - 2 * FORM_MARGIN, 20}, STYLE_CENTRED,
        form_print(page, "%s, %u:%02u", view->map.name, seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE));
    for (score_column column = 0; column < SCORE_COLUMNS; column++) {
        form_text(page, cell_box(column, HEAD_TOP, HEAD_HEIGHT), STYLE_CENTRED, headings[column]);
        form_last(page)->color = PALETTE_TEXT_DIM;
    }
    form_panel(page, (form_box){FORM_MARGIN, HEAD_TOP + HEAD_HEIGHT, WIDTH - 2 * FORM_MARGIN, 2}, STYLE_RULE);
    for (int32_t place = 0; place < count; place++)
        add_player(page, connection, ranked[place], rows_top + place * ROW_PITCH);

    error_message error;
    if (form_foot_button(page, 0, "leave", "Main Menu")) {
        if (leaving_ends_others_match(view, services))
            stack_open(stack, SCREEN_LEAVE);
        else
            stack->wants_leave = true;
    }
    if (!has_other_people(view) && services_command(services, "restart") &&
        form_foot_button(page, 1, "restart", "Play Again"))
        stack_await(stack, services_run(services, "restart", NULL, &error), "The match cannot start again", &error);
    stack_add_back(stack, page, "Look Around");
}
