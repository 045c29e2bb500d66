#include "render/art/xml.h"

#include "base/memory.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"
#define LARGEST_NUMBER 10000.0

/* Reads `source` and cuts the names and values out of the document's copy of it. */
typedef struct {
    xml_document *document;
    const char *source, *at;
    uint32_t line;
    size_t attribute_count, depth;
    xml_element *open[XML_DEEPEST];
    error_message *error;
} xml_parser;

static size_t count_of_letter(const char *text, size_t size, char letter)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += text[i] == letter;
    return count;
}

static void advance(xml_parser *parser, size_t size)
{
    parser->line += (uint32_t)count_of_letter(parser->at, size, '\n');
    parser->at += size;
}

static bool accept(xml_parser *parser, const char *expected)
{
    advance(parser, strspn(parser->at, SPACES));
    if (!text_begins(parser->at, expected))
        return false;
    advance(parser, strlen(expected));
    return true;
}

static const char *take_until(xml_parser *parser, const char *stops)
{
    char *piece = parser->document->text + (parser->at - parser->source);
    size_t size = strcspn(parser->at, stops);
    piece[size] = '\0';
    advance(parser, size);
    return piece;
}

static const char *take_name(xml_parser *parser)
{
    return take_until(parser, SPACES "<>/=\"'");
}

static bool skip_past(xml_parser *parser, const char *end)
{
    const char *found = strstr(parser->at, end);
    if (!found)
        return error_set(parser->error, "\"%s\" is missing", end);
    advance(parser, (size_t)(found - parser->at) + strlen(end));
    return true;
}

static bool read_attribute(xml_parser *parser, xml_element *element)
{
    const char *name = take_name(parser);
    if (!*name || !accept(parser, "="))
        return error_set(parser->error, "<%s> needs name=\"value\" or \">\" here", element->name);
    bool double_quoted = accept(parser, "\"");
    if (!double_quoted && !accept(parser, "'"))
        return error_set(parser->error, "the value of %s needs quotes", name);
    const char *value = take_until(parser, double_quoted ? "\"<>" : "'\"<>");
    if (!accept(parser, double_quoted ? "\"" : "'"))
        return error_set(parser->error, "the value of %s lacks its closing quote", name);
    parser->document->attributes[parser->attribute_count++] = (xml_attribute){name, value};
    element->attribute_count++;
    return true;
}

static void adopt(xml_element *parent, xml_element *child)
{
    child->previous = parent->last_child;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

static bool read_opening_tag(xml_parser *parser)
{
    xml_document *document = parser->document;
    if (parser->depth == 0 && document->element_count > 0)
        return error_set(parser->error, "an element follows the root");
    if (parser->depth == XML_DEEPEST)
        return error_set(parser->error, "elements nest more than %d deep", XML_DEEPEST);
    xml_element *element = &document->elements[document->element_count++];
    element->line = parser->line;
    element->name = take_name(parser);
    element->attributes = document->attributes + parser->attribute_count;
    if (!*element->name)
        return error_set(parser->error, "a name must follow \"<\"");
    if (parser->depth > 0)
        adopt(parser->open[parser->depth - 1], element);
    while (!accept(parser, "/>")) {
        if (accept(parser, ">")) {
            parser->open[parser->depth++] = element;
            break;
        }
        if (!read_attribute(parser, element))
            return false;
    }
    return true;
}

static bool read_closing_tag(xml_parser *parser)
{
    const char *name = take_name(parser);
    if (parser->depth == 0 || strcmp(name, parser->open[parser->depth - 1]->name) != 0)
        return error_set(parser->error, "</%s> does not close the open element", name);
    parser->depth--;
    return accept(parser, ">") || error_set(parser->error, "</%s lacks its \">\"", name);
}

static bool read_tag(xml_parser *parser)
{
    if (accept(parser, "<!--"))
        return skip_past(parser, "-->");
    if (accept(parser, "<?") || accept(parser, "<!"))
        return skip_past(parser, ">");
    if (accept(parser, "</"))
        return read_closing_tag(parser);
    advance(parser, 1);
    return read_opening_tag(parser);
}

static bool read_document(xml_parser *parser)
{
    for (;;) {
        advance(parser, strcspn(parser->at, "<"));
        if (!*parser->at)
            break;
        if (!read_tag(parser))
            return false;
    }
    if (parser->depth > 0)
        return error_set(parser->error, "<%s> is never closed", parser->open[parser->depth - 1]->name);
    return parser->document->element_count > 0 || error_set(parser->error, "there is no element");
}

bool xml_parse(xml_document *document, const char *text, error_message *error)
{
    size_t size = strlen(text);
    *document = (xml_document){
        .text = text_duplicate(text),
        .attributes = memory_allocate(count_of_letter(text, size, '=') + 1, sizeof(xml_attribute)),
        .elements = memory_allocate(count_of_letter(text, size, '<') + 1, sizeof(xml_element)),
    };
    xml_parser parser = {.document = document, .source = text, .at = text, .line = 1, .error = error};
    return read_document(&parser) || error_prefix(error, "%u", parser.line);
}

void xml_free(xml_document *document)
{
    free(document->text);
    free(document->attributes);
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
