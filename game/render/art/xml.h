/* The elements and attributes of an XML text as a tree, read by expat. Text between elements is skipped. */
#ifndef RENDER_ART_XML_H
#define RENDER_ART_XML_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    XML_DEEPEST = 32
};

typedef struct {
    char *name, *value;
} xml_attribute;

typedef struct xml_element {
    char *name;
    xml_attribute *attributes;
    uint32_t attribute_count, line;
    struct xml_element *first_child, *last_child, *next, *previous;
} xml_element;

typedef struct {
    /* In the order of the text, so the first is the root. */
    xml_element *elements;
    size_t element_count;
} xml_document;

/* An error begins with its line's number. The document is freed either way. No value holds '"', '<' or '>'. */
bool xml_parse(xml_document *document, const char *text, error_message *error);
void xml_free(xml_document *document);

/* NULL when the element lacks the attribute. */
const char *xml_value(const xml_element *element, const char *name);
/* Copies the next word of a list that spaces or commas divide, and moves past it. False at the end. */
bool xml_next_word(const char **list, char *word, size_t capacity);
/* How many numbers the list holds; -1 for more than `most`, or for a word that is no number of a sane size. */
int xml_numbers(const char *list, float *numbers, int most);

#endif
