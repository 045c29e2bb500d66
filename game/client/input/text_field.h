/* One line of text under edit. */
#ifndef CLIENT_INPUT_TEXT_FIELD_H
#define CLIENT_INPUT_TEXT_FIELD_H

#include <muster/binds.h>

enum {
    TEXT_FIELD_SIZE = 2048,
    COMPOSING_SIZE = 256
};

/* Starts zeroed. */
typedef struct {
    char text[TEXT_FIELD_SIZE];
    size_t caret; /* in bytes, between characters */
    /* The most bytes with the terminator, or 0 for as many as fit. */
    size_t size;
    /* The text is only an offer, which typing replaces and erasing removes whole. */
    bool offered;
    /* What an input method has yet to commit. It is shown at the caret, and is no part of the text. */
    char composing[COMPOSING_SIZE];
} text_field;

void field_set(text_field *field, const char *text);
/* As much as fits, as utf8_clean leaves it. */
void field_insert(text_field *field, const char *text);
/* Inserting ends a composition too. */
void field_compose(text_field *field, const char *text);
/* Moves the caret or erases, if the stroke is one for that. `letter` is the capital on its key. */
void field_edit(text_field *field, muster_stroke stroke, char letter);

#endif
