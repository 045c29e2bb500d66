#include "client/menu/score_screen.h"

#include "base/text.h"
#include "client/menu/dialogs.h"
#include "client/menu/figure_pages.h"
#include "content/palette.h"

enum {
    WIDTH = 760,
    NAME_WIDTH = 146,
    COLUMN_WIDTH = (WIDTH - 2 * FORM_MARGIN - NAME_WIDTH) / SCORE_COLUMNS,
    HEIGHT = 584,
    TABS_TOP = 104,
    HEAD_TOP = TABS_TOP + 38,
    HEAD_HEIGHT = 36
};

typedef enum {
    SCORE_TAB_TABLE,
    SCORE_TAB_GRAPHS,
    SCORE_TAB_BUILDS,
    SCORE_TAB_CONTROLS,
    SCORE_TABS
} score_tab;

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
    figure_add_name(page, (form_box){FORM_MARGIN, y, NAME_WIDTH, ROW_HEIGHT}, connection_world(connection), player);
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

static void add_table(form *page, const server_connection *connection)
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
    uint8_t ranked[PLAYER_SLOTS];
    int32_t count = rank_players(connection, ranked), rows_top = HEAD_TOP + HEAD_HEIGHT + 8;
    for (score_column column = 0; column < SCORE_COLUMNS; column++) {
        form_text(page, cell_box(column, HEAD_TOP, HEAD_HEIGHT), STYLE_CENTRED, headings[column]);
        form_last(page)->color = PALETTE_TEXT_DIM;
    }
    form_panel(page, (form_box){FORM_MARGIN, HEAD_TOP + HEAD_HEIGHT, WIDTH - 2 * FORM_MARGIN, 2}, STYLE_RULE);
    for (int32_t place = 0; place < count; place++)
        add_player(page, connection, ranked[place], rows_top + place * (ROW_PITCH - 1));
}

void score_screen(form *page, screen_stack *stack, const server_connection *connection, const client_services *services,
                  const input_devices *devices)
{
    static const char *const tabs[SCORE_TABS] = {"Score", "Graphs", "Build Order", "Controls"};
    const world_view *view = connection_world(connection);
    open_screen *screen = stack->current;
    view_outcome outcome = connection->watching ? VIEW_UNDECIDED : view->status.outcome;
    form_window(page, WIDTH, HEIGHT, "");
    form_text(page, (form_box){FORM_MARGIN, 14, WIDTH - 2 * FORM_MARGIN, 66}, STYLE_BANNER,
              outcome == VIEW_VICTORY  ? "Victory"
              : outcome == VIEW_DEFEAT ? "Defeat"
                                       : "The End");
    form_last(page)->color = outcome == VIEW_DEFEAT ? PALETTE_BAD_NEWS : PALETTE_GOLD;
    form_text(page, (form_box){FORM_MARGIN, 80, WIDTH - 2 * FORM_MARGIN, 20}, STYLE_CENTRED,
              form_print(page, "%s, %s", view->map.name, text_clock(connection->score.ticks / TICKS_PER_SECOND).text));
    if (form_tabs(page, (form_box){FORM_MARGIN, TABS_TOP, WIDTH - 2 * FORM_MARGIN, 26}, tabs, SCORE_TABS, &screen->tab))
        screen->first_row = screen->chosen_row = 0;
    form_box area = {FORM_MARGIN, HEAD_TOP, WIDTH - 2 * FORM_MARGIN, HEIGHT - HEAD_TOP - FORM_FOOT};
    if (screen->tab == SCORE_TAB_GRAPHS)
        graphs_page(page, area, screen, view);
    else if (screen->tab == SCORE_TAB_BUILDS)
        builds_page(page, area, screen, view);
    else if (screen->tab == SCORE_TAB_CONTROLS)
        controls_page(page, area, screen, view, connection->score.ticks, devices);
    else
        add_table(page, connection);

    error_message error;
    if (form_foot_button(page, 0, "leave", "Main Menu")) {
        if (leaving_ends_others_match(view, services))
            stack_open(stack, SCREEN_LEAVE);
        else
            stack->wants_leave = true;
    }
    if (!connection->watching && services_role(services) == ROLE_ALONE && services_command(services, "restart") &&
        form_foot_button(page, 1, "restart", "Play Again"))
        stack_await(stack, services_run(services, "restart", NULL, &error), "The match cannot start again", &error);
    stack_add_back(stack, page, "Look Around");
}
