/* How the values of fields are written in profiles and tables. */
#ifndef CONTENT_NOTATION_H
#define CONTENT_NOTATION_H

#include "base/error.h"
#include "content/fields.h"

typedef enum {
    /* A decimal number, stored times `scale`. */
    NOTATION_NUMBER,
    NOTATION_SWITCH,
    NOTATION_CODE,
    NOTATION_HOTKEY,
    /* One of `words`. */
    NOTATION_WORD,
    /* The name of a look of the kind `scale`, and that of a behaviour. The caller turns both into words. */
    NOTATION_LOOK,
    NOTATION_BEHAVIOUR,
    /* A list of `words`. */
    NOTATION_WORDS,
    /* A list, of which those in `words` count. Warcraft III has many more classes than we do. */
    NOTATION_FLAGS,
    /* Text that is cut to fit, and text that must fit. */
    NOTATION_PROSE,
    NOTATION_NAME
} notation_kind;

typedef struct {
    const char *text;
    int32_t value;
} notation_word;

typedef struct value_notation {
    notation_kind kind;
    int32_t scale;
    /* Ends with a NULL text. */
    const notation_word *words;
    /* The value is a list, and a lone field takes this piece of it, counted from 1. */
    int32_t piece;
} value_notation;

/* In an array of numbers, the last one given fills the rest. After a failure the field may be half set. */
bool notation_set(const field *described, void *record, const char *value, error_message *error);

#endif
