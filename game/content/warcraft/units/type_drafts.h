/* Unit data on its way from a map or from tables into the rules. All of it is gathered before any of it is applied. */
#ifndef CONTENT_WARCRAFT_UNITS_TYPE_DRAFTS_H
#define CONTENT_WARCRAFT_UNITS_TYPE_DRAFTS_H

#include "base/file_source.h"
#include "content/rules.h"
#include "content/warcraft/units/stand_ins.h"
#include "content/warcraft/units/type_fields.h"

enum {
    DRAFT_PLACE_SIZE = 128
};

typedef struct {
    /* Both are NULL while the field is not set. `place` is a file and a line, or a member. */
    char *text, *place;
} draft_value;

typedef struct {
    rawcode code;
    /* The type that it starts as a copy of. With 0 it comes from tables, and has only the role that they give it. */
    rawcode base;
    /* Only a profile names it, although there are sheets: it may change a type, but is none by itself. */
    bool unlisted;
    draft_value values[TYPE_FIELD_COUNT];
} type_draft;

/* Starts zeroed. */
typedef struct {
    type_draft *items;
    size_t count, capacity;
} type_drafts;

void drafts_free(type_drafts *drafts);
/* NULL if there is none. Letter case matters only between codes that differ in nothing else. */
type_draft *drafts_find(const type_drafts *drafts, rawcode code);
/* Finds the very code or adds it. It is NULL past the limit. The pointer lasts until the next call. */
type_draft *drafts_open(type_drafts *drafts, rawcode code, rawcode base, error_message *error);
void draft_set(type_draft *draft, type_field field, const char *text, const char *place);
/* Whether it is nothing, "-" or "_", all of which mean zero or none. */
bool value_is_blank(const char *text);

bool draft_is_hero(const type_draft *draft);
bool draft_is_worker(const type_draft *draft);

/*
 * A value that the rules refuse is passed over with a note. On failure the rules are as they were. The files say which
 * icons there are.
 */
bool drafts_apply(const type_drafts *drafts, game_rules *rules, const file_source *files, stand_in_list *stand_ins,
                  reader_notes *notes, error_message *error);

#endif
