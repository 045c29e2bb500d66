/* Saving a match, and choosing a saved one or a replay. */
#ifndef CLIENT_MENU_FILE_SCREENS_H
#define CLIENT_MENU_FILE_SCREENS_H

#include "client/match/notices.h"
#include "client/menu/screen_stack.h"
#include "client/services/services.h"

/* Starts zeroed. */
typedef struct {
    listed_file *files;
    size_t count;
} file_chooser;

/* Lists the files for the window that has just opened. */
void files_enter(file_chooser *chooser, screen_stack *stack, const client_services *services);
void save_screen(form *page, screen_stack *stack, const file_chooser *chooser, const client_services *services,
                 notice_board *notices);
void overwrite_screen(form *page, screen_stack *stack, const client_services *services, notice_board *notices);
/* Saved games and replays. */
void load_screen(form *page, screen_stack *stack, const file_chooser *chooser, const client_services *services);

#endif
