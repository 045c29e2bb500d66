/* The settings of the client and of its host, and `set`, which reaches the library's too. */
#ifndef CLIENT_CONSOLE_SETTINGS_H
#define CLIENT_CONSOLE_SETTINGS_H

#include "client/client.h"

typedef enum {
    OPTION_EDGE_SCROLL,
    OPTION_SCROLL_SPEED,
    OPTION_DRAG_INVERT,
    OPTION_PAD_SPEED,
    OPTION_HEALTH_BARS,
    OPTION_KEY_LABELS,
    OPTION_CARD_GRID,
    OPTION_VOLUME,
    OPTION_FULLSCREEN,
    OPTION_GRAB,
    OPTION_COUNT
} own_option;

typedef struct {
    /* The client's own by own_option, and then the host's. */
    int32_t *own;
    char player_name[PLAYER_NAME_SIZE];
} client_settings;

void settings_create(game_client *client);
void settings_free(client_settings *settings);
/* The client's own and then the host's, from index 0. NULL past the last. */
const host_setting *settings_at(const game_client *client, size_t index);
/* Any setting's value as `set` takes it, or "" if there is none of that name. */
muster_name settings_value(const game_client *client, const char *name);
bool settings_set(game_client *client, const char *name, const char *value, error_message *error);
bool settings_set_name(game_client *client, const char *name, error_message *error);
/* Gives every setting its value as shipped. */
void settings_reset(game_client *client);
/* `set`, with up to two words. */
bool settings_run(game_client *client, const command_call *call, error_message *error);

#endif
