#include "render/art/xml.h"

#include "base/memory.h"
#include "base/text.h"

#include <expat.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"
#define LARGEST_NUMBER 10000.0

typedef struct {
    XML_Parser parser;
    xml_document *document;
    size_t depth;
    xml_element *open[XML_DEEPEST];
    /* Why the text is refused, where that is not expat's doing. */
    const char *refusal;
} tree_builder;

static void refuse(tree_builder *builder, const char *refusal)
{
    builder->refusal = refusal;
    XML_StopParser(builder->parser, XML_FALSE);
}

static void adopt(xml_element *parent, xml_element *child)
{
    child->previous = parent->last_child;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

static void open_element(void *context, const char *name, const char **attributes)
{
    tree_builder *builder = context;
    if (builder->depth == XML_DEEPEST) {
        refuse(builder, "elements nest too deeply");
        return;
    }
    xml_element *element = &builder->document->elements[builder->document->element_count++];
    *element = (xml_element){.name = text_duplicate(name), .line = (uint32_t)XML_GetCurrentLineNumber(builder->parser)};
    while (attributes[2 * element->attribute_count])
        element->attribute_count++;
    element->attributes = memory_allocate(element->attribute_count + 1, sizeof(xml_attribute));
    for (size_t i = 0; i < element->attribute_count; i++) {
        element->attributes[i] =
            (xml_attribute){text_duplicate(attributes[2 * i]), text_duplicate(attributes[2 * i + 1])};
        if (strpbrk(element->attributes[i].value, "\"<>"))
            refuse(builder, "a value holds a double quote or an angle bracket");
    }
    if (builder->depth > 0)
        adopt(builder->open[builder->depth - 1], element);
    builder->open[builder->depth++] = element;
}

static void close_element(void *context, const char *name)
{
    (void)name;
    tree_builder *builder = context;
    builder->depth -= !builder->refusal;
}

/* Entities that the file declares could add elements without end. */
static void open_doctype(void *context, const char *name, const char *system, const char *public, int has_declarations)
{
    (void)name;
    (void)system;
    (void)public;
    if (has_declarations)
        refuse(context, "a DOCTYPE may not declare anything");
}

bool xml_parse(xml_document *document, const char *text, error_message *error)
{
    size_t most_elements = 1;
    for (const char *at = text; (at = strchr(at, '<')); at++)
        most_elements++;
    *document = (xml_document){.elements = memory_allocate(most_elements, sizeof(xml_element))};
    tree_builder builder = {.parser = XML_ParserCreate("UTF-8"), .document = document};
    if (!builder.parser)
        abort();
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, open_element, close_element);
    XML_SetStartDoctypeDeclHandler(builder.parser, open_doctype);
    bool good = XML_Parse(builder.parser, text, (int)strlen(text), XML_TRUE) == XML_STATUS_OK ||
                error_set(error, "%lu: %s", (unsigned long)XML_GetCurrentLineNumber(builder.parser),
                          builder.refusal ? builder.refusal : XML_ErrorString(XML_GetErrorCode(builder.parser)));
    XML_ParserFree(builder.parser);
    return good;
}

void xml_free(xml_document *document)
{
    for (size_t i = 0; i < document->element_count; i++) {
        xml_element *element = &document->elements[i];
        for (uint32_t k = 0; k < element->attribute_count; k++) {
            free(element->attributes[k].name);
            free(element->attributes[k].value);
        }
        free(element->attributes);
        free(element->name);
    }
    free(document->elements);
    *document = (xml_document){0};
}

const char *xml_value(const xml_element *element, const char *name)
{
    for (uint32_t i = 0; i < element->attribute_count; i++)
        if (strcmp(element->attributes[i].name, name) == 0)
            return element->attributes[i].value;
    return NULL;
}

bool xml_next_word(const char **list, char *word, size_t capacity)
{
    if (!*list)
        return false;
    const char *start = *list + strspn(*list, SPACES ",");
    size_t size = strcspn(start, SPACES ",");
    text_format(word, capacity, "%.*s", (int)size, start);
    *list = start + size;
    return size > 0;
}

int xml_numbers(const char *list, float *numbers, int most)
{
    int count = 0;
    for (char word[32]; xml_next_word(&list, word, sizeof word);) {
        double number;
        if (count == most || !text_to_real(word, &number) || fabs(number) > LARGEST_NUMBER)
            return -1;
        numbers[count++] = (float)number;
    }
    return count;
}
