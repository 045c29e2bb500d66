/*
 * The player's side of the game: input and messages go in, and requests and a draw list come out. It outlasts matches,
 * and shows the main menu while it has no link. Times are milliseconds on one steady clock of the caller's.
 */
#ifndef CLIENT_CLIENT_H
#define CLIENT_CLIENT_H

#include "client/host.h"
#include "client/sound_cue.h"

#include <muster/muster.h>

struct draw_list;
struct net_link;
struct world_view;
typedef struct game_client game_client;

typedef struct {
    /* Where config.cfg is. It need not exist yet. NULL is no folder: nothing is read or written. */
    const char *config_folder;
    /* NULL for the one that config.cfg names, or else the default. */
    const char *profile;
    int32_t width, height;
    /* No edge scrolling, and config.cfg is written only by `writeconfig`. */
    bool headless;
    client_host host;
} client_options;

/*
 * Runs the profile and then config.cfg, whose faults are printed and counted. NULL if there is no such profile.
 * Run the command line's commands next, with client_run_unsaved.
 */
game_client *client_create(const client_options *options, error_message *error);
/* Saves changed binds and settings first, unless it is headless. */
void client_destroy(game_client *client);

/* ---- The link ---- */

/* Takes the link, in place of any other, and says hello once it is open. It updates and frees the link itself. */
void client_attach(game_client *client, struct net_link *link);
/* Back to the main menu, which shows the reason unless it is NULL. */
void client_detach(game_client *client, const char *reason);
/* NULL while there is none. A link that the other end closes is detached. */
struct net_link *client_link(const game_client *client);
/* The match's world and the authority's first answer have both come. */
bool client_match_ready(const game_client *client);

/* Takes what has arrived, scrolls, and sends what is waiting. Call it at least once a frame or tick. */
void client_update(game_client *client, uint64_t now_ms);

/* ---- Input. Each call sends what it causes at once. ---- */

/* Mouse buttons, the wheel and pad buttons are keys too. Pass modifier keys, repeats and every release. */
void client_key(game_client *client, muster_stroke stroke, muster_key_action action, uint64_t input_ms);
/* What the latest key typed, in UTF-8. Pass all of it: the client drops what belongs to a bind. */
void client_text(game_client *client, const char *text);
void client_pointer(game_client *client, int32_t x, int32_t y);
/* The pointer has left the window, which ends edge scrolling until the next client_pointer. */
void client_pointer_left(game_client *client);
void client_focus_lost(game_client *client, uint64_t input_ms);
void client_resize(game_client *client, int32_t width, int32_t height);
/* What the player's layout prints on that key. Call it for each key at the start, and when the layout changes. */
void client_key_label(game_client *client, muster_key key, const char *label);

/* Each axis runs from -1 to 1, with y down, and has no dead zone taken out. */
typedef struct {
    float left_x, left_y, right_x, right_y;
} pad_sticks;

/* The left stick moves the pointer, and the right one the camera. */
void client_sticks(game_client *client, pad_sticks sticks);

/* ---- The console ---- */

/* Runs a line as if it were typed, at the time of the latest update. It stops, with false, at a failure. */
bool client_run(game_client *client, const char *line);
/* The same for the command line, whose binds and settings last for this run alone. */
bool client_run_unsaved(game_client *client, const char *line);
/* Each line of the text goes to the console and to the host's `print`. */
void client_print(game_client *client, const char *text);
/* Prints one line that begins with "error: ", and counts it. */
void client_print_error(game_client *client, const char *text);
uint32_t client_error_count(const game_client *client);
/* The value of a host's setting or of the client's own, such as s_volume, vid_fullscreen or vid_grab; else 0. */
int32_t client_setting(const game_client *client, const char *name);

/* ---- Output ---- */

/* Replaces the list's contents with the whole frame, the cursor included. */
void client_draw(game_client *client, struct draw_list *list);
/* Gives the next sound to play, or false. Old ones are dropped if nobody asks. */
bool client_next_cue(game_client *client, sound_cue *cue);
/* A text field has the keyboard: Ctrl+V should become client_text. */
bool client_is_typing(const game_client *client);
/* `quit` was run, or chosen in a menu. */
bool client_wants_quit(const game_client *client);

/* Appends the line that `state` prints, without terminator. `server_selection` is NULL for a server elsewhere. */
void client_write_state(game_client *client, const muster_ids *server_selection, byte_writer *json);
/* For a saved game's groups and bookmarks. */
muster_seat *client_seat(game_client *client);
/* Its `active` is false outside a match. */
const struct world_view *client_view(const game_client *client);

#endif
