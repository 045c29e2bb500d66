/* Bounded text with no allocation and no locale. What is cut short is cut between UTF-8 characters. */
#ifndef MUSTER_BASE_TEXT_H
#define MUSTER_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    CASE_BIT = 'a' - 'A'
};

/* Keeps its buffer terminated. */
typedef struct {
    char *text;
    size_t capacity, length;
    bool cut;
} text_builder;

static inline text_builder text_into(char *buffer, size_t capacity)
{
    buffer[0] = '\0';
    return (text_builder){.text = buffer, .capacity = capacity};
}

static inline char ascii_upper(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

static inline char ascii_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* How many of the text's `length` bytes fit in a buffer of that capacity. */
size_t mst_text_fit(const char *text, size_t length, size_t capacity);
void mst_text_add_bytes(text_builder *builder, const char *bytes, size_t length);
void mst_text_add(text_builder *builder, const char *text);
void mst_text_add_number(text_builder *builder, uint64_t number);
/* Returns whether all of it fitted. */
bool mst_text_copy(char *to, size_t capacity, const char *from);
/* Writes the words, a space and the number. */
void mst_text_numbered(char *to, size_t capacity, const char *words, uint64_t number);
/* Stores what fits of the text, with NULL as "", and returns whether that differs from what was there. */
bool mst_text_update(char *stored, size_t capacity, const char *text);

/* Both ignore ASCII letter case. The first gives what follows the prefix, or NULL. */
static inline const char *mst_text_after(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (*text != *prefix && ascii_upper(*text) != ascii_upper(*prefix))
            return NULL;
    return text;
}

static inline bool mst_text_same(const char *a, const char *b)
{
    if ((*a ^ *b) & ~CASE_BIT)
        return false;
    const char *rest = mst_text_after(a, b);
    return rest && !*rest;
}

/* The whole text must be decimal digits. */
bool mst_text_to_number(const char *text, uint64_t most, uint64_t *number);
/* UTF-8 with no control characters. */
bool mst_text_is_plain(const char *text);

#endif
