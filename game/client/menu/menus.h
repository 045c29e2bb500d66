/* The client's own windows: which are open, what they remember, and the keys and presses that reach them. */
#ifndef CLIENT_MENU_MENUS_H
#define CLIENT_MENU_MENUS_H

#include "client/client.h"
#include "client/input/text_field.h"
#include "content/rules.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_MAIN,
    SCREEN_PLAY,
    SCREEN_OPTIONS,
    SCREEN_KEYS,
    SCREEN_CARD_KEYS,
    SCREEN_SAVE,
    SCREEN_LOAD,
    SCREEN_REPLAYS,
    SCREEN_HOST,
    SCREEN_JOIN,
    SCREEN_SCORE,
    SCREEN_RESTART,
    SCREEN_LEAVE,
    SCREEN_QUIT,
    /* These follow from something else, and cannot be opened by name. */
    SCREEN_JOINING,
    SCREEN_LOBBY,
    SCREEN_MESSAGE,
    SCREEN_CAPTURE,
    SCREEN_CARD_CAPTURE,
    SCREEN_CONFLICT,
    SCREEN_RESET_KEYS,
    SCREEN_OVERWRITE,
    SCREEN_KEYBOARD,
    SCREEN_COUNT
} screen_kind;

typedef enum {
    FIELD_NAME,
    FIELD_ADDRESS,
    FIELD_PORT,
    FIELD_PASSWORD,
    FIELD_SAVE,
    FIELD_CHAT,
    FIELD_COUNT
} menu_field;

enum {
    MOST_OPEN_SCREENS = 6
};

typedef struct {
    screen_kind kind;
    /* The first row that its list shows, the chosen one, and the open tab. */
    int32_t first_row, chosen_row, tab;
    /* A menu_field, or FIELD_COUNT. */
    menu_field focus;
} open_screen;

typedef struct {
    char name[PATH_SIZE];
    char title[MAP_NAME_SIZE];
    char players[sizeof "12 players"];
    bool described;
} map_choice;

/* The bind that the key editor is changing. */
typedef struct {
    char command[MUSTER_COMMAND_SIZE];
    char title[MUSTER_COMMAND_SIZE];
    muster_stroke old, captured;
    bool for_pad;
    uint64_t until_ms;
} key_capture;

typedef struct {
    open_screen stack[MOST_OPEN_SCREENS];
    size_t depth;
    text_field fields[FIELD_COUNT];
    char message_title[MAP_NAME_SIZE];
    error_message message;
    /* The operation that a menu began last, and the title of the window for its failure. */
    operation_id awaited;
    const char *failure_title;

    map_choice *maps;
    size_t map_count;
    /* The chosen map. Without it, `preview_fault` says why. */
    game_map preview;
    bool previewed;
    error_message preview_fault;
    match_setup setup;
    bool hosts_publicly;

    listed_file *files;
    size_t file_count;
    key_capture capture;
    /* For the card's keys. */
    game_rules rules;
    bool keyboard_shifted;
} menu_state;

const char *screen_name(screen_kind screen);
bool screen_opens_by_name(screen_kind screen);

void menus_create(menu_state *menus, uint16_t usual_port);
void menus_free(menu_state *menus);
screen_kind menus_top(const game_client *client);
void menus_open(game_client *client, screen_kind screen);
bool menus_open_named(game_client *client, const char *name, error_message *error);
/* Closes the top window. Outside a match the last one stays. */
void menus_back(game_client *client);
void menus_close_all(game_client *client);
void menus_show_only(game_client *client, screen_kind screen);
/* Ends the match or the joining, and returns to the title. */
void menus_leave(game_client *client);
/* Makes what stands in the name field the player's name. */
bool menus_take_name(game_client *client, error_message *error);
/* Opens a window with the text and one button. */
void menus_tell(game_client *client, const char *title, const char *text);
/* Call it after asking for an operation. Its failure, now or later, opens a window with that title. */
void menus_await(game_client *client, bool begun, const char *failure_title, const error_message *error);

/* Gives the seat the top window as it should look now. */
void menus_lay_out(game_client *client);
void menus_advance(game_client *client);
bool menus_press(game_client *client, const char *name, error_message *error);
/* Whether an open window took the key. */
bool menus_key(game_client *client, muster_stroke stroke);
bool menus_has_field(const game_client *client);
/* Each is NULL if there is none. */
text_field *menus_focused_field(game_client *client);
const game_map *menus_previewed_map(const game_client *client);

#endif
