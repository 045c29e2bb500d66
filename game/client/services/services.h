/* What the program around a client lends it: commands and settings that need the server, and lists for the menus. */
#ifndef CLIENT_SERVICES_SERVICES_H
#define CLIENT_SERVICES_SERVICES_H

#include "os/file.h"
#include "protocol/setup.h"

/* One statement, without the command's name. */
typedef struct {
    const char *const *words;
    size_t count;
    /* For COMMAND_TAKES_LINE, the rest of the line as typed; otherwise "". */
    const char *line;
} command_call;

enum {
    /* Quotes, semicolons and comments mean nothing in the rest of its line. */
    COMMAND_TAKES_LINE = 1 << 0,
    /* Its first word completes from the listed maps, or from the listed saves. */
    COMMAND_NAMES_MAP = 1 << 1,
    COMMAND_NAMES_SAVE = 1 << 2,
    ANY_WORD_COUNT = UINT16_MAX
};

typedef struct {
    const char *name, *arguments, *summary;
    /* The client refuses a call with fewer or more words, and shows the usage. */
    uint16_t least_words, most_words;
    uint32_t flags; /* COMMAND_* */
    /* It may call any function of the client but client_destroy. The client prints the failure. */
    bool (*run)(void *context, const command_call *call, error_message *error);
} lent_command;

/* The client keeps the value, checks its range and saves it. */
typedef struct {
    const char *name, *summary;
    int32_t low, high, standard;
    /* Called before each change, which it may refuse. It may be NULL. */
    bool (*apply)(void *context, int32_t value, error_message *error);
} setting_spec;

enum {
    LISTING_DETAIL_SIZE = 128
};

/* A map, a saved game or a replay. */
typedef struct {
    char name[PATH_SIZE];             /* as `map`, `load` or `replay` takes it */
    char detail[LISTING_DETAIL_SIZE]; /* for a save or a replay: its map, match time and date */
    bool shipped;                     /* it came with the game, and so does not change */
} listed_file;

typedef enum {
    LISTING_MAPS,
    LISTING_SAVES,
    LISTING_REPLAYS,
    /* What can be hosted: the latest save of each stopped network match, as NAME.save, and then the maps. */
    LISTING_HOSTED,
    /* The drills that have been played, each with its best score as the detail. */
    LISTING_BESTS
} listing_kind;

typedef struct {
    uint16_t port;
    bool public;          /* listen on every address, and not on loopback alone */
    const char *password; /* "" for none */
} hosting_options;

typedef enum {
    ROLE_ALONE,
    ROLE_HOST,
    ROLE_GUEST
} network_role;

/* Any function may be NULL, and the menus then leave out what needs it. The tables must outlive the client. */
typedef struct {
    void *context;
    /* Gets each line of the console, without its line end. A failure's line begins with "error: ". */
    void (*print)(void *context, const char *line);
    /* Gets each sound message from the server, once the view has taken it. */
    void (*hear)(void *context, byte_reader message);
    /* The link has closed unasked, and the client has shown why in a window. Without it, that is printed as an error.
     */
    void (*disconnected)(void *context, const char *reason);
    const lent_command *commands;
    size_t command_count;
    const setting_spec *settings;
    size_t setting_count;
    /* What the menus offer for hosting. */
    uint16_t usual_port;

    /* Returns an array for the client to free, or NULL with a count of 0. Saves and replays come newest first. */
    listed_file *(*list)(void *context, listing_kind kind, size_t *count);
    /* Saving under this name would replace a file, however the name is spelt. */
    bool (*save_exists)(void *context, const char *name);
    /* Fills a zeroed map, which the client frees. */
    bool (*preview_map)(void *context, const char *name, game_map *map, error_message *error);
    /* Each begins an operation that ends in client_attach. The menus run the commands `save`, `load`, `replay` and
     * `leave` for the rest. */
    bool (*start_match)(void *context, const char *map, const match_setup *setup, error_message *error);
    bool (*host_match)(void *context, const char *map, const hosting_options *options, error_message *error);
    bool (*join_match)(void *context, const char *address, const char *password, bool observes, error_message *error);
    /* Where others join the match that is hosted here, as HOST:PORT. */
    const char *(*hosted_address)(void *context);
    network_role (*role)(void *context);
} client_services;

/* NULL if none of that name is lent. */
const lent_command *services_command(const client_services *services, const char *name);
/* Runs a lent command with one word, or with none if that is NULL. */
bool services_run(const client_services *services, const char *name, const char *word, error_message *error);
listed_file *services_list(const client_services *services, listing_kind kind, size_t *count);
network_role services_role(const client_services *services);

#endif
