/* Which of the client's windows are open, their text fields, and what they ask of the rest of the client. */
#ifndef CLIENT_MENU_SCREEN_STACK_H
#define CLIENT_MENU_SCREEN_STACK_H

#include "client/input/text_field.h"
#include "client/services/operation.h"
#include "content/map.h"
#include "ui/form.h"

typedef enum {
    SCREEN_NONE,
    SCREEN_MAIN,
    SCREEN_PLAY,
    SCREEN_LEARN,
    SCREEN_OPTIONS,
    SCREEN_KEYS,
    SCREEN_CARD_KEYS,
    SCREEN_SAVE,
    SCREEN_LOAD,
    SCREEN_REPLAYS,
    SCREEN_HOST,
    SCREEN_JOIN,
    SCREEN_MATCH,
    SCREEN_SURRENDER,
    SCREEN_SCORE,
    SCREEN_RESTART,
    SCREEN_LEAVE,
    SCREEN_QUIT,
    /* These follow from something else, and cannot be opened by name. */
    SCREEN_JOINING,
    SCREEN_LOBBY,
    SCREEN_LOBBY_MAP,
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
    FIELD_NONE,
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
    /* It has read what it lists. */
    bool entered;
    /* The first row that its list shows, the chosen one, and the open tab. */
    int32_t first_row, chosen_row, tab;
    menu_field focus;
} open_screen;

typedef struct {
    open_screen screens[MOST_OPEN_SCREENS];
    size_t depth;
    /* The one whose form is being filled. A press may close it meanwhile. */
    open_screen *current;
    /* Over a match the last window can be closed too. */
    bool over_match;
    text_field fields[FIELD_COUNT];
    char message_title[MAP_NAME_SIZE];
    error_message message;
    /* The message tells of a match that the player can rejoin. */
    bool offers_rejoin;

    /* The operation that began last, the one that a window began, and the title for that one's failure. */
    operation_id latest_operation, awaited;
    const char *failure_title;

    /* Whoever acts on one of these clears it. */
    bool top_changed, wants_config_saved, wants_leave, wants_quit;
} screen_stack;

void stack_create(screen_stack *stack, uint16_t usual_port);
screen_kind stack_top(const screen_stack *stack);
/* Gives the new top. */
open_screen *stack_open(screen_stack *stack, screen_kind screen);
/* Closes the top window. */
void stack_back(screen_stack *stack);
void stack_close_all(screen_stack *stack);
void stack_show_only(screen_stack *stack, screen_kind screen);
/* Opens a window with the text and one button. */
void stack_tell(screen_stack *stack, const char *title, const char *text);
/* Call it after asking for an operation. Its failure, now or later, opens a window with that title. */
void stack_await(screen_stack *stack, bool begun, const char *failure_title, const error_message *error);
menu_field stack_focus(const screen_stack *stack);
/* NULL if no field has the keyboard. */
text_field *stack_focused_field(screen_stack *stack);

/* Adds the button that closes the window. */
void stack_add_back(screen_stack *stack, form *page, const char *label);
/* Fills a small window with "yes" and "back". Either closes it, and it gives true for yes. */
bool stack_ask(screen_stack *stack, form *page, const char *title, const char *text, const char *yes);

#endif
