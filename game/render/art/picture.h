/* One SVG file, with what the baker needs to know of each of its elements worked out beforehand. */
#ifndef RENDER_ART_PICTURE_H
#define RENDER_ART_PICTURE_H

#include "render/art/materials.h"
#include "render/art/motion.h"

enum {
    PICTURE_NAME_SIZE = 48,
    INHERITED = -1
};

typedef enum {
    NODE_IGNORED,
    NODE_GROUP,
    NODE_USE,
    NODE_SHAPE,
    NODE_GRADIENT
} node_kind;

typedef enum {
    /* Outlined in ink, lit, and casting a shadow. */
    FINISH_SOLID,
    /* The same without the outline. */
    FINISH_BARE,
    /* A thick stroke that is finished like a solid. */
    FINISH_LIMB,
    /* Paint, as a fill or a stroke, that takes the light of what it lies on. */
    FINISH_FLAT,
    FINISH_LINE,
    /* Fading from the centre outward, and from the bottom upward. */
    FINISH_GLOW,
    FINISH_FADE,
    FINISHES
} node_finish;

/* Bits for data-when and data-unless. Those below are `1 << art_animation`. */
typedef enum {
    STATE_AWAY = 1 << ART_ANIMATIONS,
    STATE_GOLD = STATE_AWAY << 1,
    STATE_LUMBER = STATE_GOLD << 1,
    /* Large enough for fine detail to show. */
    STATE_CLOSE = STATE_LUMBER << 1
} node_state;

typedef struct node {
    node_kind kind;
    const xml_element *element;
    const struct node *first_child, *last_child, *next, *previous;
    /* What a <use> shows. */
    const struct node *target;
    /* Each may be INHERITED. */
    int material, finish;
    uint32_t when, unless;
    /* Seen from behind, the children are drawn in reverse, and `away_transform` replaces `transform`. */
    bool reverses;
    const char *transform, *away_transform;
    /* How much `transform` enlarges, so that ink can keep one width. */
    float magnification;
    float opacity, stroke_width;
    uint32_t part;
    float pivot[2];
    /* Each copy is moved once more by `step`, and if `staggers`, is further on in the animation. */
    int copies;
    const char *step;
    bool staggers;
    /* In a frame, the shares of its extra width and height by which the node moves, and a rectangle grows. */
    float pin[2], grow[2];
} node;

typedef enum {
    FIT_WHOLE,
    FIT_COVER,
    FIT_FRAME
} picture_fit;

typedef struct {
    char name[PICTURE_NAME_SIZE];
    uint32_t id;
    xml_document document;
    /* One for each element, so the first is the root. */
    node *nodes;
    art_motion motions[ART_ANIMATIONS];
    /* The viewBox, and the units of art in each of its units. */
    float left, top, width, height, unit;
    picture_fit fit;
    /* In the file's units: the width of ink lines and of the silhouette's, and how far shade reaches into a shape. */
    float ink, outline, relief;
    /* From 0 to 1. */
    float grain;
    art_model_facts facts;
} picture;

/* An error begins with its line's number. The picture is freed either way. */
bool picture_parse(picture *parsed, const char *text, const material_table *materials, error_message *error);
void picture_free(picture *parsed);
const node *picture_find(const picture *parsed, const char *id);

#endif
