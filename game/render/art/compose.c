#include "render/art/compose.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/palette.h"

#include <math.h>
#include <string.h>

#define FAINTEST_OPACITY 0.02f
#define FAINTEST_SOLID 0.6f
#define INK_SHARE 0.74f
#define SMALLEST_MAGNIFICATION 0.001f
/*
 * SDL_image 2.6 reads uninitialised memory, and may crash, for a gradient whose transform shrinks areas to under a
 * millionth. The margin is for `matrix` transforms, which are not counted.
 */
#define SMALLEST_AREA 0.00002f

enum {
    DEPTH_LEVELS = 3 * UINT8_MAX
};

typedef struct {
    const composition *plan;
    composition_layer layer;
    byte_writer *svg;
    uint32_t states;
    int solid_count;
    bool has_gradient[FINISHES][MOST_MATERIALS];
} composer;

/* What a node takes from those around it. */
typedef struct {
    int material, finish;
    float opacity, stroke_width, magnification, phase;
    /* Square pixels to one square unit, without the magnification. */
    float area;
} heritage;

static void put(composer *out, const char *text)
{
    write_bytes(out->svg, text, strlen(text));
}

static PRINTF_LIKE(2, 3) void put_format(composer *out, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    put(out, text);
}

static void put_attribute(composer *out, const char *name, const char *value)
{
    const char *const pieces[] = {" ", name, "=\"", value, "\""};
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        put(out, pieces[i]);
}

static void open_group(composer *out, const char *transform)
{
    put(out, "<g");
    put_attribute(out, "transform", transform);
    put(out, ">");
}

static bool is_for_the_baker(const char *attribute)
{
    return text_begins(attribute, "data-") || strcasecmp(attribute, "class") == 0 ||
           strcasecmp(attribute, "opacity") == 0 || strcasecmp(attribute, "transform") == 0 ||
           strcasecmp(attribute, "stroke-width") == 0;
}

/* Leaves the tag open for more attributes. */
static void open_tag(composer *out, const node *shape)
{
    const xml_element *element = shape->element;
    put(out, "<");
    put(out, element->name);
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const xml_attribute *attribute = &element->attributes[i];
        int axis = strcasecmp(attribute->name, "height") == 0;
        float size;
        if (shape->grow[axis] != 0 && (axis || strcasecmp(attribute->name, "width") == 0) &&
            xml_numbers(attribute->value, &size, 1) == 1)
            put_format(out, " %s=\"%.2f\"", attribute->name,
                       fmaxf(0, size + shape->grow[axis] * out->plan->extra[axis]));
        else if (!is_for_the_baker(attribute->name))
            put_attribute(out, attribute->name, attribute->value);
    }
}

static void put_own_gradient(composer *out, const node *gradient)
{
    open_tag(out, gradient);
    put(out, ">");
    for (const node *stop = gradient->first_child; stop; stop = stop->next) {
        open_tag(out, stop);
        put(out, "/>");
    }
    put_format(out, "</%s>", gradient->element->name);
}

static void put_stop(composer *out, int percent, uint32_t colour, const char *opacity)
{
    put_format(out, "<stop offset=\"%d%%\" stop-color=\"#%06x\" stop-opacity=\"%s\"/>", percent, colour, opacity);
}

/* Upright, so that mirroring leaves the light where it is. */
static void define_gradient(composer *out, int finish, int material, uint32_t colour)
{
    if (out->has_gradient[finish][material])
        return;
    out->has_gradient[finish][material] = true;
    if (finish == FINISH_GLOW) {
        put_format(out, "<radialGradient id=\"m%d-%d\" cx=\"50%%\" cy=\"50%%\" r=\"50%%\">", finish, material);
        put_stop(out, 0, colour, "1");
        put_stop(out, 45, colour, "0.55");
        put_stop(out, 75, colour, "0.16");
        put_stop(out, 100, colour, "0");
        put(out, "</radialGradient>");
        return;
    }
    put_format(out, "<linearGradient id=\"m%d-%d\" x1=\"0%%\" y1=\"0%%\" x2=\"0%%\" y2=\"100%%\">", finish, material);
    palette_ramp ramp = finish == FINISH_FADE ? (palette_ramp){colour, colour, colour} : palette_ramp_of(colour);
    put_stop(out, 0, ramp.light, finish == FINISH_FADE ? "0" : "1");
    if (finish != FINISH_FADE)
        put_stop(out, 45, ramp.base, "1");
    put_stop(out, 100, ramp.shade, "1");
    put(out, "</linearGradient>");
}

static void close_shape(composer *out, float opacity)
{
    if (opacity < 1)
        put_format(out, " opacity=\"%.2f\"", opacity);
    put(out, "/>");
}

static void put_stroke(composer *out, const node *shape, uint32_t colour, float width, float opacity)
{
    open_tag(out, shape);
    put_format(out, " fill=\"none\" stroke=\"#%06x\" stroke-width=\"%.2f\"", colour, width);
    close_shape(out, opacity);
}

static void put_fill(composer *out, const node *shape, uint32_t colour, float opacity)
{
    open_tag(out, shape);
    put_format(out, " fill=\"#%06x\"", colour);
    close_shape(out, opacity);
}

static void put_depth(composer *out, const node *shape, const heritage *look)
{
    if (look->finish > FINISH_LIMB || look->opacity < FAINTEST_SOLID || xml_value(shape->element, "fill"))
        return;
    uint32_t level = (uint32_t)(out->solid_count++ % DEPTH_LEVELS) + 1;
    uint32_t colour = (level + 2) / 3 << 16 | (level + 1) / 3 << 8 | level / 3;
    if (look->finish == FINISH_LIMB)
        put_stroke(out, shape, colour, look->stroke_width, 1);
    else
        put_fill(out, shape, colour, 1);
}

static void put_colour(composer *out, const node *shape, const heritage *look)
{
    if (xml_value(shape->element, "fill")) {
        open_tag(out, shape);
        close_shape(out, look->opacity);
        return;
    }
    uint32_t colour = materials_colour(out->plan->materials, look->material, out->plan->team);
    uint32_t ink = palette_mix(colour, PALETTE_INK, INK_SHARE);
    float ink_width = out->plan->subject->ink / look->magnification;
    if (look->finish == FINISH_LIMB)
        put_stroke(out, shape, ink, look->stroke_width + ink_width, look->opacity);
    if (look->finish == FINISH_LIMB || look->finish == FINISH_LINE) {
        float width = look->finish == FINISH_LIMB ? look->stroke_width - ink_width : look->stroke_width;
        put_stroke(out, shape, colour, fmaxf(width, look->stroke_width / 2), look->opacity);
    } else if (look->finish == FINISH_FLAT) {
        put_fill(out, shape, colour, look->opacity);
    } else {
        define_gradient(out, look->finish, look->material, colour);
        open_tag(out, shape);
        put_format(out, " fill=\"url(#m%d-%d)\"", look->finish, look->material);
        if (look->finish == FINISH_SOLID && ink_width > 0)
            put_format(out, " stroke=\"#%06x\" stroke-width=\"%.2f\"", ink, ink_width);
        close_shape(out, look->opacity);
    }
}

static void put_node(composer *out, const node *shape, heritage look);

static void put_contents(composer *out, const node *shape, const heritage *look)
{
    bool reversed = shape->reverses && (out->states & STATE_AWAY);
    if (look->area * look->magnification * look->magnification < SMALLEST_AREA)
        return;
    if (shape->kind == NODE_USE)
        put_node(out, shape->target, *look);
    else if (shape->kind == NODE_SHAPE)
        (out->layer == LAYER_DEPTH ? put_depth : put_colour)(out, shape, look);
    else if (shape->kind == NODE_GRADIENT)
        put_own_gradient(out, shape);
    else
        for (const node *child = reversed ? shape->last_child : shape->first_child; child;
             child = reversed ? child->previous : child->next)
            put_node(out, child, *look);
}

static void put_posed(composer *out, const node *shape, heritage look)
{
    const art_motion *motion = &out->plan->subject->motions[out->plan->animation];
    float pose[CHANNELS];
    if (!shape->part || !motion_sample(motion, shape->part, look.phase, pose)) {
        put_contents(out, shape, &look);
        return;
    }
    float wide = pose[CHANNEL_SIZE] * pose[CHANNEL_WIDE], tall = pose[CHANNEL_SIZE] * pose[CHANNEL_TALL];
    look.opacity *= pose[CHANNEL_OPACITY];
    look.area *= fabsf(wide * tall);
    if (look.opacity < FAINTEST_OPACITY || fabsf(wide * tall) < SMALLEST_MAGNIFICATION)
        return;
    put_format(out, "<g transform=\"translate(%.2f %.2f) rotate(%.1f) scale(%.3f %.3f) translate(%.1f %.1f)\">",
               shape->pivot[0] + pose[CHANNEL_X], shape->pivot[1] + pose[CHANNEL_Y], pose[CHANNEL_TURN], wide, tall,
               -shape->pivot[0], -shape->pivot[1]);
    put_contents(out, shape, &look);
    put(out, "</g>");
}

static bool is_shown(const composer *out, const node *shape)
{
    return shape->kind != NODE_IGNORED && (!shape->when || (shape->when & out->states)) &&
           !(shape->unless & out->states);
}

static heritage inherit(const node *shape, heritage look)
{
    look.material = shape->material == INHERITED ? look.material : shape->material;
    look.finish = shape->finish == INHERITED ? look.finish : shape->finish;
    look.stroke_width = shape->stroke_width > 0 ? shape->stroke_width : look.stroke_width;
    look.opacity *= shape->opacity;
    look.magnification = fmaxf(look.magnification * shape->magnification, SMALLEST_MAGNIFICATION);
    return look;
}

/* The steps of all the earlier copies make one transform, because SDL_image allows groups to nest only so deep. */
static void put_copy(composer *out, const node *shape, heritage look, int copy)
{
    if (copy == 0) {
        put_posed(out, shape, look);
        return;
    }
    if (shape->staggers)
        look.phase = fmodf(look.phase + (float)copy / (float)shape->copies, 1);
    put(out, "<g transform=\"");
    for (int i = 0; i < copy; i++)
        put(out, shape->step);
    put(out, "\">");
    put_posed(out, shape, look);
    put(out, "</g>");
}

static void put_node(composer *out, const node *shape, heritage look)
{
    if (!is_shown(out, shape))
        return;
    bool turned = shape->away_transform && (out->states & STATE_AWAY);
    const char *transform = turned ? shape->away_transform : shape->transform;
    bool pinned = shape->pin[0] != 0 || shape->pin[1] != 0;
    if (pinned)
        put_format(out, "<g transform=\"translate(%.2f %.2f)\">", shape->pin[0] * out->plan->extra[0],
                   shape->pin[1] * out->plan->extra[1]);
    if (transform)
        open_group(out, transform);
    for (int copy = 0; copy < shape->copies; copy++)
        put_copy(out, shape, inherit(shape, look), copy);
    if (transform)
        put(out, "</g>");
    if (pinned)
        put(out, "</g>");
}

void compose_svg(const composition *plan, composition_layer layer, byte_writer *svg)
{
    composer out = {.plan = plan, .layer = layer, .svg = svg, .states = plan->states | 1u << plan->animation};
    put_format(&out, "<svg width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\">", plan->width, plan->height, plan->width,
               plan->height);
    put_format(&out, "<g stroke-linejoin=\"round\" stroke-linecap=\"round\"");
    put_format(&out, " transform=\"translate(%.2f %.2f) rotate(%.1f) scale(%.5f %.5f)\">", plan->origin_x,
               plan->origin_y, plan->turn, plan->mirrored ? -plan->zoom : plan->zoom, plan->zoom);
    float phase = motion_phase(&plan->subject->motions[plan->animation], plan->frame);
    put_node(&out, plan->subject->nodes,
             (heritage){
                 .opacity = 1, .stroke_width = 1, .magnification = 1, .phase = phase, .area = plan->zoom * plan->zoom});
    put(&out, "</g></svg>");
    write_u8(svg, 0);
}
