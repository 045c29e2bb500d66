/* The names of the pictures that the rules can call for. Snapshots carry their numbers, and the client draws them. */
#ifndef LOOKS_H
#define LOOKS_H

#include "base/error.h"

#include <stdint.h>

enum {
    LOOK_LIMIT = 64,
    LOOK_NAME_SIZE = 24
};

typedef enum {
    EFFECT_LOOKS,
    MISSILE_LOOKS,
    BUFF_LOOKS,
    LOOK_LISTS
} look_list_kind;

typedef struct {
    char text[LOOK_NAME_SIZE];
} look_name;

/* A look's number is its place. Place 0 and the unused ones are empty. */
typedef struct {
    look_name names[LOOK_LIMIT];
} look_list;

/* Gives empty lists the looks that content/effect.h numbers. */
void look_names_begin(look_list lists[LOOK_LISTS]);
/* Takes a heading such as "effect heal". A look that is there already, or one of another kind, changes nothing. */
bool look_names_declare(look_list lists[LOOK_LISTS], const char *heading, error_message *error);
/* The icon_id of its name, or 0. */
uint32_t look_id(const look_list *list, uint32_t number);

#endif
