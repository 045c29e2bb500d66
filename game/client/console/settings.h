/* Every setting by name: the library's, the client's own and those that are lent to it. */
#ifndef CLIENT_CONSOLE_SETTINGS_H
#define CLIENT_CONSOLE_SETTINGS_H

#include "client/console/help_entry.h"
#include "client/services/services.h"

typedef enum {
    OPTION_EDGE_SCROLL,
    OPTION_SCROLL_SPEED,
    OPTION_DRAG_INVERT,
    OPTION_PAD_SPEED,
    OPTION_ZOOM,
    OPTION_FORMATION,
    OPTION_HEALTH_BARS,
    OPTION_KEY_LABELS,
    OPTION_CARD_GRID,
    OPTION_VOLUME,
    OPTION_FULLSCREEN,
    OPTION_GRAB,
    OPTION_COUNT
} own_option;

typedef struct {
    muster_seat *seat;
    const client_services *services;
    /* The client's own by own_option, and then the lent ones. */
    int32_t *own;
    char player_name[PLAYER_NAME_SIZE];
} client_settings;

void settings_create(client_settings *settings, muster_seat *seat, const client_services *services);
void settings_free(client_settings *settings);
/* From index 0. Past the last it gives false. */
bool settings_describe(const client_settings *settings, size_t index, help_entry *entry);
/* The value as `set` takes it, or "" if there is no setting of that name. */
muster_name settings_value(const client_settings *settings, const char *name);
/* 0 unless the value is a number. */
int32_t settings_number(const client_settings *settings, const char *name);
/* Fails, with the nearest name, unless there is such a setting. */
bool settings_require(const client_settings *settings, const char *name, error_message *error);
bool settings_set(client_settings *settings, const char *name, const char *value, error_message *error);
/* A setting that is 0 goes back to its value as shipped, or else to 1. Any other becomes 0. */
bool settings_toggle(client_settings *settings, const char *name, error_message *error);
bool settings_set_name(client_settings *settings, const char *name, error_message *error);
/* Gives every setting its value as shipped. */
void settings_reset(client_settings *settings);

#endif
