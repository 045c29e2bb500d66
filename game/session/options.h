/* What a program gives a session when it creates one. */
#ifndef SESSION_OPTIONS_H
#define SESSION_OPTIONS_H

#include "base/error.h"
#include "draw/pixel.h"
#include "net/loopback.h"

/* What the program lends a session. */
typedef struct {
    void *context;
    /* One line of the console. */
    void (*print)(void *context, const char *line);
    uint64_t (*real_ms)(void *context);
    bool (*screenshot)(void *context, const char *path, error_message *error);
    /* Works a virtual gamepad. What it causes happens at `now_ms`. */
    bool (*drive_pad)(void *context, const char *words, uint64_t now_ms, error_message *error);
} session_program;

/* The texts must outlive the session. */
typedef struct {
    /* For config.cfg, and for maps and saved games. Either may be NULL. */
    const char *config_folder, *user_folder;
    const char *profile, *units_folder, *custom_keys;
    /* The web pages that may join a match that is hosted here, as net/carrier/origin.h lists them. */
    const char *origins;
    pixel size;
    /* The clock stands still unless an operation is pending or the match is on a network. */
    bool headless;
    /* A script gives the commands: matches are seeded alike, and an open menu does not stop them. */
    bool scripted;
    /* A match on a network gets the delay too, and loses this share of its datagrams. */
    loopback_delay delay;
    uint32_t loss_percent;
    uint64_t seed; /* 0 for one of the session's choice */
    session_program program;
} session_options;

#endif
