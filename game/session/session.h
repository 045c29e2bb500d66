/* A client, the server that it may have in the same process, and the clock that drives both. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "client/client.h"
#include "net/loopback.h"

typedef struct session session;

/* What the program lends a session. */
typedef struct {
    void *context;
    /* One line of the console. */
    void (*print)(void *context, const char *line);
    uint64_t (*real_ms)(void *context);
    /* Lets up to that much real time pass, keeping the window alive. False once the user wants to quit. */
    bool (*idle)(void *context, uint32_t most_ms);
    bool (*screenshot)(void *context, const char *path, error_message *error);
    /* Works a virtual gamepad. What it causes happens at `now_ms`. */
    bool (*drive_pad)(void *context, const char *words, uint64_t now_ms, error_message *error);
} session_program;

/* The texts must outlive the session. */
typedef struct {
    /* For config.cfg, and for maps and saved games. Either may be NULL. */
    const char *config_folder, *user_folder;
    const char *profile, *units_folder, *custom_keys;
    pixel size;
    /* The clock stands still except in `wait`, unless the match is on a network. */
    bool headless;
    /* A script gives the commands: matches are seeded alike, and an open menu does not stop them. */
    bool scripted;
    /* A match on a network gets the delay too, and loses this share of its datagrams. */
    loopback_delay delay;
    uint32_t loss_percent;
    uint64_t seed; /* 0 for one of the session's choice */
    session_program program;
} session_options;

/* NULL on failure. */
session *session_create(const session_options *options, error_message *error);
void session_destroy(session *play);
game_client *session_client(const session *play);

/* Each returns when the match is ready, and on failure leaves the running match alone. `setup` may be NULL. */
bool session_start_match(session *play, const char *map, const match_setup *setup, error_message *error);
/* Unless a script gives the commands, this returns as soon as the server has given a slot. */
bool session_connect(session *play, const char *address, const char *password, error_message *error);

/* Brings client and server up to the present. */
void session_update(session *play);
/* How long the program may sleep before the next update. It is UINT32_MAX while the clock stands still. */
uint32_t session_rest_ms(const session *play);

#endif
