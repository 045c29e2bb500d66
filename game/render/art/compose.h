/* Poses a picture and writes it out as the plain SVG that SDL_image can draw. */
#ifndef RENDER_ART_COMPOSE_H
#define RENDER_ART_COMPOSE_H

#include "base/bytes.h"
#include "render/art/picture.h"

typedef struct {
    const picture *subject;
    const material_table *materials;
    art_animation animation;
    uint8_t frame, team;
    /* node_state bits, without the animation's. */
    uint32_t states;
    /* The canvas, and the place on it of the picture's origin, in pixels. */
    int width, height;
    float origin_x, origin_y;
    /* Pixels in each of the file's units. */
    float zoom;
    bool mirrored;
    float turn;
    /* How much wider and taller than its viewBox a frame is, in the file's units. */
    float extra[2];
} composition;

typedef enum {
    LAYER_COLOUR,
    /* Only the solid shapes, each a little brighter than the last: red + green + blue says which lies on top. */
    LAYER_DEPTH
} composition_layer;

/* Appends the text and a terminator. */
void compose_svg(const composition *plan, composition_layer layer, byte_writer *svg);

#endif
