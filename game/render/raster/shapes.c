#include "render/raster/shapes.h"

#include "draw/ramp.h"
#include "draw/scatter.h"

static void cover(texel *to, texel colour, float share)
{
    *to = texel_over(*to, texel_scaled(colour, (uint32_t)to_amount(share)));
}

void shape_rect(const canvas *canvas, pixel_rect rect, argb colour)
{
    pixel_rect shown = rect_intersection(rect, canvas->clip);
    for (int32_t y = shown.y; shown.width && y < shown.y + shown.height; y++)
        run_fill(canvas_at(canvas, shown.x, y), shown.width, texel_of(colour));
}

void shape_gradient(const canvas *canvas, pixel_rect rect, argb top, argb bottom)
{
    pixel_rect shown = rect_intersection(rect, canvas->clip);
    for (int32_t y = shown.y; shown.width && y < shown.y + shown.height; y++) {
        int32_t amount = scale_i32(y - rect.y, AMOUNT_WHOLE, max_i32(rect.height - 1, 1));
        run_fill(canvas_at(canvas, shown.x, y), shown.width, argb_mix(texel_of(top), texel_of(bottom), amount));
    }
}

void shape_line(const canvas *canvas, pixel_rect bounds, const pixel ends[2], int32_t thickness, argb colour)
{
    pixel_rect shown = rect_intersection(bounds, canvas->clip);
    float across = (float)(ends[1].x - ends[0].x), down = (float)(ends[1].y - ends[0].y);
    float squared = greater(across * across + down * down, 1), reach = ((float)thickness + 1) / 2;
    /* How far the line's band reaches along a row from where its middle crosses it. */
    float half_run = down != 0 ? reach * sqrtf(squared) / fabsf(down) + 1 : (float)bounds.width;
    texel paint = texel_of(colour);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        float dy = (float)(y - ends[0].y), crossing = (float)ends[0].x + (down != 0 ? dy * across / down : 0);
        int32_t last = (int32_t)lesser(crossing + half_run, (float)(shown.x + shown.width - 1));
        for (int32_t x = (int32_t)greater(crossing - half_run, (float)shown.x); x <= last; x++) {
            float dx = (float)(x - ends[0].x), along = saturate((dx * across + dy * down) / squared);
            float off_x = dx - along * across, off_y = dy - along * down;
            cover(canvas_at(canvas, x, y), paint, reach - sqrtf(off_x * off_x + off_y * off_y));
        }
    }
}

void shape_triangle(const canvas *canvas, pixel_rect bounds, const pixel corners[3], argb colour)
{
    float area = (float)(corners[1].x - corners[0].x) * (float)(corners[2].y - corners[0].y) -
                 (float)(corners[2].x - corners[0].x) * (float)(corners[1].y - corners[0].y);
    if (area == 0)
        return;
    float inward_x[3], inward_y[3];
    for (int32_t i = 0; i < 3; i++) {
        float across = (float)(corners[(i + 1) % 3].x - corners[i].x),
              down = (float)(corners[(i + 1) % 3].y - corners[i].y);
        float length = copysignf(hypotf(across, down), area);
        inward_x[i] = -down / length;
        inward_y[i] = across / length;
    }
    pixel_rect shown = rect_intersection(bounds, canvas->clip);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        for (int32_t x = shown.x; x < shown.x + shown.width; x++) {
            float inside = 1;
            for (int32_t i = 0; i < 3; i++)
                inside =
                    lesser(inside, (float)(x - corners[i].x) * inward_x[i] + (float)(y - corners[i].y) * inward_y[i]);
            cover(canvas_at(canvas, x, y), texel_of(colour), inside + 0.6f);
        }
    }
}

/* Half the width of an ellipse on a row that is `down` from its middle, or 0. */
static float half_chord(float radius_x, float radius_y, float down)
{
    return radius_x > 0 && radius_y > fabsf(down) ? radius_x * sqrtf(1 - down * down / (radius_y * radius_y)) : 0;
}

typedef struct {
    float x, y, radius_x, radius_y;
} ellipse;

static ellipse ellipse_in(pixel_rect rect)
{
    float radius_x = (float)rect.width / 2, radius_y = (float)rect.height / 2;
    return (ellipse){(float)rect.x + radius_x - 0.5f, (float)rect.y + radius_y - 0.5f, radius_x, radius_y};
}

/* Near the edge this is the distance from it, and positive inside. */
static float depth_in(const ellipse *shape, int32_t x, int32_t y)
{
    float u = ((float)x - shape->x) / shape->radius_x, v = ((float)y - shape->y) / shape->radius_y;
    float size = sqrtf(u * u + v * v) + 1e-6f, slope_x = u / shape->radius_x, slope_y = v / shape->radius_y;
    return (1 - size) * size / (sqrtf(slope_x * slope_x + slope_y * slope_y) + 1e-9f);
}

static void ellipse_edge(const canvas *canvas, const ellipse *shape, int32_t y, int32_t start, int32_t end,
                         float thickness, texel paint)
{
    end = min_i32(end, canvas->clip.x + canvas->clip.width);
    for (int32_t x = max_i32(start, canvas->clip.x); x < end; x++) {
        float depth = depth_in(shape, x, y);
        cover(canvas_at(canvas, x, y), paint, lesser(depth, thickness - depth) + 0.5f);
    }
}

void shape_ellipse(const canvas *canvas, pixel_rect rect, int32_t thickness, argb colour)
{
    pixel_rect shown = rect_intersection(rect, canvas->clip);
    ellipse shape = ellipse_in(rect);
    float band = (float)thickness + 1, depth = thickness ? (float)thickness : INFINITY;
    texel paint = texel_of(colour);
    for (int32_t y = shown.y; shown.width && y < shown.y + shown.height; y++) {
        float down = (float)y - shape.y;
        int32_t outer =
            max_i32((int32_t)(shape.radius_x - half_chord(shape.radius_x + 0.5f, shape.radius_y + 0.5f, down)), 0);
        int32_t inner = (int32_t)(shape.radius_x - half_chord(shape.radius_x - band, shape.radius_y - band, down)) + 1;
        int32_t left = rect.x + min_i32(inner, rect.width / 2), right = max_i32(rect.x + rect.width - inner, left);
        ellipse_edge(canvas, &shape, y, rect.x + outer, left, depth, paint);
        ellipse_edge(canvas, &shape, y, right, rect.x + rect.width - outer, depth, paint);
        if (!thickness)
            shape_rect(canvas, (pixel_rect){left, y, right - left, 1}, colour);
    }
}

void shape_blur(const canvas *canvas, pixel_rect rect, argb colour, bool brightens)
{
    pixel_rect shown = rect_intersection(rect, canvas->clip);
    ellipse shape = ellipse_in(rect);
    for (int32_t y = shown.y; shown.width && colour >> 24 && y < shown.y + shown.height; y++) {
        float v = ((float)y - shape.y) / shape.radius_y;
        run_blur(canvas_at(canvas, shown.x, y), shown.width, texel_of(colour), brightens,
                 (blur_row){((float)shown.x - shape.x) / shape.radius_x, 1 / shape.radius_x, 1 - v * v});
    }
}

void shape_sweep(const canvas *canvas, pixel_rect rect, float share, argb colour)
{
    pixel_rect shown = rect_intersection(rect, canvas->clip);
    ellipse shape = ellipse_in(rect);
    for (int32_t y = shown.y; share > 0 && y < shown.y + shown.height; y++) {
        for (int32_t x = shown.x; x < shown.x + shown.width; x++) {
            float across = (float)x - shape.x, down = (float)y - shape.y;
            float turn = 0.5f - atan2f(across, down) / TURN_RADIANS;
            float arc = (turn - (1 - share)) * TURN_RADIANS * sqrtf(across * across + down * down);
            cover(canvas_at(canvas, x, y), texel_of(colour), share < 1 ? arc + 0.5f : 1);
        }
    }
}

/* Cells that share one opacity are shaded as one run. */
static void mist_row(const canvas *canvas, pixel_rect rect, int32_t cell, const uint32_t *above, int32_t y, texel paint)
{
    int32_t columns = rect.width / cell, into = (y - rect.y) % cell;
    const uint32_t *below = above + columns + 1;
    for (int32_t column = 0, next = 1; column < columns; column = next++) {
        while (next < columns && above[column] == above[next] && above[column] == above[next + 1] &&
               below[column] == below[next] && below[column] == below[next + 1])
            next++;
        if (!(above[column] | above[next] | below[column] | below[next]))
            continue;
        int32_t left = ((int32_t)above[column] * (cell - into) + (int32_t)below[column] * into) * 257 / cell;
        int32_t right = ((int32_t)above[next] * (cell - into) + (int32_t)below[next] * into) * 257 / cell;
        int32_t edge = rect.x + column * cell, start = max_i32(edge, canvas->clip.x), step = (right - left) / cell;
        int32_t end = min_i32(rect.x + next * cell, canvas->clip.x + canvas->clip.width);
        if (start < end)
            run_shade(canvas_at(canvas, start, y), end - start, paint, left + (start - edge) * step, step);
    }
}

void shape_mist(const canvas *canvas, pixel_rect rect, int32_t cell, const uint32_t *corners, argb colour)
{
    pixel_rect shown = rect_intersection(rect, canvas->clip);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++)
        mist_row(canvas, rect, cell, corners + (y - rect.y) / cell * (rect.width / cell + 1), y, OPAQUE(colour));
}
