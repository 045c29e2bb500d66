/* The named colours that shapes are made of, read from a style sheet of ".name { fill: #rrggbb }" rules. */
#ifndef RENDER_ART_MATERIALS_H
#define RENDER_ART_MATERIALS_H

#include "base/error.h"

#include <stdint.h>

enum {
    MOST_MATERIALS = 128,
    MATERIAL_NAME_SIZE = 24
};

/* These come first in every table, and take their colours from the player. */
enum {
    MATERIAL_TEAM,
    MATERIAL_TEAM_DARK,
    MATERIAL_TEAM_LIGHT,
    TEAM_MATERIALS
};

typedef struct {
    char names[MOST_MATERIALS][MATERIAL_NAME_SIZE];
    uint32_t colours[MOST_MATERIALS];
    int count;
} material_table;

/* An error begins with its line's number. */
bool materials_parse(material_table *materials, const char *text, error_message *error);
/* -1 for an unknown name. */
int materials_find(const material_table *materials, const char *name);
uint32_t materials_colour(const material_table *materials, int material, uint8_t team);

#endif
