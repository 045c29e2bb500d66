/* Everything that a key can be given to do, by the name that the key editor shows. */
#ifndef CLIENT_MENU_BINDABLES_H
#define CLIENT_MENU_BINDABLES_H

#include "client/console/catalogue.h"

typedef enum {
    TAB_ORDERS,
    TAB_GROUPS,
    TAB_SHORTCUTS,
    TAB_CAMERA,
    TAB_WINDOWS,
    /* The commands of the catalogue that need no argument, and the player's own binds, where no other tab has them. */
    TAB_OTHER,
    TAB_COUNT
} bindable_tab;

typedef struct {
    char command[MUSTER_COMMAND_SIZE];
    char title[MUSTER_COMMAND_SIZE];
    bindable_tab tab;
} bindable;

typedef struct {
    bindable *items;
    size_t count, capacity;
} bindable_list;

/* In the order of their tabs. The caller frees `items`. */
bindable_list bindables_list(const command_catalogue *catalogue);
/* NULL if there is none. */
const bindable *bindables_find(const bindable_list *list, const char *command);

#endif
