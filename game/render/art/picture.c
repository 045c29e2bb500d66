#include "render/art/picture.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/icon.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORD_SIZE = 32,
    MOST_COPIES = 200
};

#define SMALLEST_MAGNIFICATION 0.01f

static int index_of(const char *word, const char *const names[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(names[i], word) == 0)
            return (int)i;
    return -1;
}

static node_kind kind_of(const char *name)
{
    static const char *const groups[] = {"svg", "g"}, *const gradients[] = {"linearGradient", "radialGradient"};
    static const char *const shapes[] = {"path", "rect", "circle", "ellipse", "polygon", "polyline", "line"};
    if (index_of(name, shapes, COUNT_OF(shapes)) >= 0)
        return NODE_SHAPE;
    if (index_of(name, groups, COUNT_OF(groups)) >= 0)
        return NODE_GROUP;
    if (index_of(name, gradients, COUNT_OF(gradients)) >= 0)
        return NODE_GRADIENT;
    return strcmp(name, "use") == 0 ? NODE_USE : NODE_IGNORED;
}

/* Leaves the numbers as they are when the attribute is absent. */
static bool read_numbers(const xml_element *element, const char *name, float *numbers, int count, error_message *error)
{
    const char *list = xml_value(element, name);
    return !list || xml_numbers(list, numbers, count) == count ||
           error_set(error, "%s takes %d number%s", name, count, count == 1 ? "" : "s");
}

static bool read_classes(node *shape, const material_table *materials, error_message *error)
{
    static const char *const finishes[FINISHES] = {"solid", "bare", "limb", "flat", "line", "glow", "fade"};
    const char *list = xml_value(shape->element, "class");
    for (char word[WORD_SIZE]; xml_next_word(&list, word, sizeof word);) {
        int finish = index_of(word, finishes, FINISHES), material = materials_find(materials, word);
        if (finish >= 0)
            shape->finish = finish;
        else if (material >= 0)
            shape->material = material;
        else if (strcmp(word, "reverses") == 0)
            shape->reverses = true;
        else if (strcmp(word, "staggers") == 0)
            shape->staggers = true;
        else
            return error_set(error, "class \"%s\" is neither a finish nor in materials.css", word);
    }
    return true;
}

static bool read_states(const xml_element *element, const char *name, uint32_t *states, error_message *error)
{
    static const char *const others[] = {"away", "gold", "lumber", "close"};
    const char *list = xml_value(element, name);
    for (char word[WORD_SIZE]; xml_next_word(&list, word, sizeof word);) {
        art_animation animation = motion_animation_named(word);
        int other = index_of(word, others, COUNT_OF(others));
        if (animation == ART_ANIMATIONS && other < 0)
            return error_set(error, "%s: unknown state \"%s\"", name, word);
        *states |= other < 0 ? 1u << animation : (uint32_t)STATE_AWAY << other;
    }
    return true;
}

static bool read_part(node *shape, error_message *error)
{
    const char *list = xml_value(shape->element, "data-part");
    char name[WORD_SIZE];
    if (!xml_next_word(&list, name, sizeof name))
        return true;
    shape->part = icon_id(name);
    int count = xml_numbers(list, shape->pivot, 2);
    return count == 0 || count == 2 || error_set(error, "data-part takes a name, and perhaps a pivot's x and y");
}

static bool read_repeat(node *shape, error_message *error)
{
    const char *list = xml_value(shape->element, "data-repeat");
    char word[WORD_SIZE];
    int64_t copies = 1;
    if (xml_next_word(&list, word, sizeof word) && !text_to_integer(word, 1, MOST_COPIES, &copies))
        return error_set(error, "data-repeat takes a count from 1 to %d, then a transform", MOST_COPIES);
    shape->copies = (int)copies;
    shape->step = list;
    return true;
}

static float magnification_of(const char *transform)
{
    const char *scale = transform ? strstr(transform, "scale(") : NULL;
    if (!scale)
        return 1;
    char list[WORD_SIZE];
    scale += strlen("scale(");
    text_format(list, sizeof list, "%.*s", (int)strcspn(scale, ")"), scale);
    float factors[2];
    int count = xml_numbers(list, factors, 2);
    return count < 1 ? 1 : fmaxf(sqrtf(fabsf(factors[0] * factors[count - 1])), SMALLEST_MAGNIFICATION);
}

static const node *node_of(const picture *parsed, const xml_element *element)
{
    return element ? &parsed->nodes[element - parsed->document.elements] : NULL;
}

static bool read_node(picture *parsed, size_t index, const material_table *materials, error_message *error)
{
    const xml_element *element = &parsed->document.elements[index];
    node *shape = &parsed->nodes[index];
    *shape = (node){
        .kind = kind_of(element->name),
        .element = element,
        .first_child = node_of(parsed, element->first_child),
        .last_child = node_of(parsed, element->last_child),
        .next = node_of(parsed, element->next),
        .previous = node_of(parsed, element->previous),
        .material = INHERITED,
        .finish = INHERITED,
        .transform = xml_value(element, "transform"),
        .away_transform = xml_value(element, "data-away"),
        .magnification = magnification_of(xml_value(element, "transform")),
        .opacity = 1,
    };
    if (strcmp(element->name, "motion") == 0)
        return motion_read(parsed->motions, element, error);
    return shape->kind == NODE_IGNORED ||
           (read_classes(shape, materials, error) && read_part(shape, error) && read_repeat(shape, error) &&
            read_states(element, "data-when", &shape->when, error) &&
            read_states(element, "data-unless", &shape->unless, error) &&
            read_numbers(element, "opacity", &shape->opacity, 1, error) &&
            read_numbers(element, "stroke-width", &shape->stroke_width, 1, error) &&
            read_numbers(element, "data-pin", shape->pin, 2, error) &&
            read_numbers(element, "data-grow", shape->grow, 2, error));
}

static picture_fit fit_of(const char *aspect)
{
    if (aspect && strcmp(aspect, "none") == 0)
        return FIT_FRAME;
    return aspect && text_ends(aspect, "slice") ? FIT_COVER : FIT_WHOLE;
}

static bool read_root(picture *parsed, error_message *error)
{
    const xml_element *root = parsed->document.elements;
    float box[4] = {0};
    if (strcmp(root->name, "svg") != 0 || !read_numbers(root, "viewBox", box, 4, NULL) || box[2] < 1 || box[3] < 1)
        return error_set(error, "the root must be an <svg> with a viewBox");
    float width = box[2];
    if (!read_numbers(root, "width", &width, 1, error) ||
        !read_numbers(root, "data-footprint", &parsed->facts.footprint, 1, error) ||
        !read_numbers(root, "data-ink", &parsed->ink, 1, error) ||
        !read_numbers(root, "data-outline", &parsed->outline, 1, error) ||
        !read_numbers(root, "data-relief", &parsed->relief, 1, error) ||
        !read_numbers(root, "data-grain", &parsed->grain, 1, error))
        return false;
    if (width < 1)
        return error_set(error, "the width must be at least 1");
    parsed->left = box[0];
    parsed->top = box[1];
    parsed->width = box[2];
    parsed->height = box[3];
    parsed->unit = width / box[2];
    parsed->fit = fit_of(xml_value(root, "preserveAspectRatio"));
    parsed->facts.footprint *= parsed->unit;
    return true;
}

bool picture_parse(picture *parsed, const char *text, const material_table *materials, error_message *error)
{
    *parsed = (picture){0};
    if (!xml_parse(&parsed->document, text, error))
        return false;
    const xml_document *document = &parsed->document;
    parsed->nodes = memory_allocate(document->element_count, sizeof(node));
    for (size_t i = 0; i < document->element_count; i++)
        if (!read_node(parsed, i, materials, error) || (i == 0 && !read_root(parsed, error)))
            return error_prefix(error, "%u", document->elements[i].line);
    return true;
}

void picture_free(picture *parsed)
{
    for (int i = 0; i < ART_ANIMATIONS; i++)
        motion_free(&parsed->motions[i]);
    free(parsed->nodes);
    xml_free(&parsed->document);
}

const node *picture_find(const picture *parsed, const char *id)
{
    for (size_t i = 0; i < parsed->document.element_count; i++) {
        const char *own = xml_value(&parsed->document.elements[i], "id");
        if (own && strcmp(own, id) == 0)
            return &parsed->nodes[i];
    }
    return NULL;
}
