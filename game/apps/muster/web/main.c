/* The game in a page, which calls these functions. ports/web/page/game.js is their other side. */
#include "apps/muster/program.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/web/idle.h"
#include "protocol/world_view.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A frame goes on with steps of loading and with a script's commands for this long. */
    BUSY_FOR_MS = 12,
    /* The display sets the pace, so only a dozing game skips its frames. */
    EARLY_MS = 16,
    /* Baking takes what a frame leaves of this, and never less than the second. */
    FRAME_MS = 13,
    LEAST_BAKING_MS = 3,
    MOST_ARGUMENTS = 256
};

/* Bits of web_frame's result. */
enum {
    WEB_RUNS = 1,
    WEB_IN_MATCH = 2,
    /* No match is being played at this moment, so the page's own buttons are in nobody's way. */
    WEB_AT_REST = 4
};

/* In ports/web/imports.js. */
void page_tell(const char *text);

bool web_start(char *arguments);
int32_t web_frame(void);
void web_keep(void);
int32_t web_stop(void);
void web_run(const char *line);
void web_offer_server(const char *address);
void web_open(const char *path);
const char *web_admit(const char *path);

static program_options options;
static program game;
static bool opens_file;

/* The arguments stand on a line each, and must last. */
bool web_start(char *arguments)
{
    char *words[MOST_ARGUMENTS + 1] = {"muster"};
    int count = 1;
    while (arguments && count < MOST_ARGUMENTS)
        words[count++] = strsep(&arguments, "\n");
    game.starting = true;
    if (!options_read(&options, count, words, &game.failure) || !program_open(&game, &options))
        return false;
    if (client_error_count(session_client(game.play)) > 0)
        page_tell("Some of your settings or keys could not be read. The console says which.");
    return true;
}

static void follow_opening(void)
{
    const operation_result *result = session_start_result(game.play);
    if (operation_has_failed(result))
        page_tell(result->cause.text);
    opens_file = result->outcome == OPERATION_PENDING;
}

static bool is_busy(void)
{
    return (game.ran_command || session_rest_ms(game.play) == 0) &&
           (options.headless || !session_is_about_to_load(game.play));
}

int32_t web_frame(void)
{
    uint64_t start_ms = clock_steady_ms();
    bool runs = program_advance(&game);
    while (runs && is_busy() && clock_steady_ms() - start_ms < BUSY_FOR_MS)
        runs = program_advance(&game);
    if (!runs || !program_draw(&game, EARLY_MS))
        return 0;
    if (opens_file)
        follow_opening();
    workers_run_for((uint32_t)max_i32(FRAME_MS - (int32_t)(clock_steady_ms() - start_ms), LEAST_BAKING_MS));
    game_client *client = session_client(game.play);
    const world_view *view = client_view(client);
    const char *window = muster_seat_get_status(client_seat(client)).modal;
    /* The page's buttons would cover a corner of any window but these two narrow ones. */
    bool at_rest =
        window[0] ? strcmp(window, "main") == 0 || strcmp(window, "menu") == 0 : !view->active || view->status.paused;
    return WEB_RUNS | (view->active && view->status.outcome == VIEW_UNDECIDED ? WEB_IN_MATCH : 0) |
           (at_rest ? WEB_AT_REST : 0);
}

/* Saves what stopping would, and goes on, because a page cannot know whether it will run again. */
void web_keep(void)
{
    error_message error;
    if (!session_keep(game.play, &error))
        page_tell(error.text);
    client_save_config(session_client(game.play));
}

/* Gives the exit status. */
int32_t web_stop(void)
{
    if (game.failure.text[0])
        page_tell(game.failure.text);
    return program_close(&game);
}

void web_run(const char *line)
{
    client_run(session_client(game.play), line);
}

void web_offer_server(const char *address)
{
    client_offer_server(session_client(game.play), address);
}

/* A map, a saved game or a replay that the player has dropped on the page. */
void web_open(const char *path)
{
    request_kind kind = text_ends(path, ".save")     ? REQUEST_SAVE
                        : text_ends(path, ".replay") ? REQUEST_REPLAY
                                                     : REQUEST_MAP;
    match_request request;
    error_message error;
    opens_file = !game.starting &&
                 match_request_begin(&request, kind, kind == REQUEST_SAVE ? path_name(path) : path, "", &error);
    if (opens_file)
        session_start(game.play, &request);
}

/* Checks a config, or takes a key file, that the player has dropped. Gives why it is refused, or "". */
const char *web_admit(const char *path)
{
    static error_message refusal;
    game_client *client = session_client(game.play);
    bool admitted = text_ends(path, ".cfg") ? client_check_config(client, path, &refusal)
                                            : client_take_custom_keys(client, path, &refusal);
    return admitted ? "" : refusal.text;
}
