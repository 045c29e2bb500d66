/* The compiler's vector types give SSE2 on x86-64 and NEON on ARM from the same source. */
#include "render/raster/canvas.h"

#include <string.h>

typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t channels __attribute__((vector_size(16)));
typedef int32_t signed_quad __attribute__((vector_size(16)));
typedef float real_quad __attribute__((vector_size(16)));

enum {
    QUAD = 4
};

static inline quad load(const texel *from)
{
    quad value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void store(texel *to, quad value)
{
    memcpy(to, &value, sizeof value);
}

static inline quad all(uint32_t value)
{
    return (quad){value, value, value, value};
}

static inline quad scaled(quad value, quad amount)
{
    channels factor = (channels)(amount | amount << 16);
    channels red_blue = ((channels)value & 0xff) * factor, alpha_green = ((channels)value >> 8) * factor;
    return (quad)(red_blue >> 8 | (alpha_green & 0xff00));
}

static inline quad amounts_of(quad value)
{
    return (value >> 24) + (value >> 31);
}

static inline quad over(quad below, quad above)
{
    return above + scaled(below, AMOUNT_WHOLE - amounts_of(above));
}

void run_fill(texel *to, int32_t count, texel colour)
{
    int32_t i = 0;
    for (; i + QUAD <= count; i += QUAD)
        store(to + i, over(load(to + i), all(colour)));
    for (; i < count; i++)
        to[i] = texel_over(to[i], colour);
}

void run_copy_opaque(texel *to, const texel *from, int32_t count)
{
    int32_t i = 0;
#pragma GCC unroll 4
    for (; i + QUAD <= count; i += QUAD)
        store(to + i, load(from + i) | OPAQUE(0));
    for (; i < count; i++)
        to[i] = OPAQUE(from[i]);
}

/* Compilers pack a block of a fixed size with vector instructions, and do not for a conversion between vector types. */
void run_top_bytes(uint8_t *restrict to, const texel *restrict from, int32_t count)
{
    enum {
        BLOCK = 16
    };
    for (; count >= BLOCK; count -= BLOCK, to += BLOCK, from += BLOCK)
        for (int32_t i = 0; i < BLOCK; i++)
            to[i] = (uint8_t)(from[i] >> 24);
    for (int32_t i = 0; i < count; i++)
        to[i] = (uint8_t)(from[i] >> 24);
}

texel *run_stretch(texel *to, const texel *from, int32_t count, int32_t place, int32_t step)
{
#pragma GCC unroll 4
    for (int32_t i = 0; i < count; i++, place += step)
        to[i] = from[(uint32_t)place / STEP_WHOLE];
    return to;
}

void run_mix(texel *to, const texel *from, int32_t count, uint32_t amount)
{
    int32_t i = 0;
    for (; i + QUAD <= count; i += QUAD)
        store(to + i, scaled(load(to + i), all(AMOUNT_WHOLE - amount)) + scaled(load(from + i), all(amount)));
    for (; i < count; i++)
        to[i] = argb_mix(to[i], from[i], (int32_t)amount);
}

void run_blend(texel *to, const texel *from, int32_t count)
{
    int32_t i = 0;
    for (; i + QUAD <= count; i += QUAD)
        store(to + i, over(load(to + i), load(from + i)));
    for (; i < count; i++)
        to[i] = texel_over(to[i], from[i]);
}

void run_blend_washed(texel *to, const texel *from, int32_t count, uint32_t amount, texel wash)
{
    int32_t i = 0;
    for (; i + QUAD <= count; i += QUAD) {
        quad source = load(from + i);
        store(to + i, over(load(to + i), scaled(source, all(amount)) + scaled(all(wash), amounts_of(source))));
    }
    for (; i < count; i++)
        to[i] = texel_over(to[i], texel_scaled(from[i], amount) + texel_scaled(wash, amount_of(from[i] >> 24)));
}

void run_shade(texel *to, int32_t count, texel colour, int32_t first, int32_t step)
{
    quad amounts = all((uint32_t)first) + (quad){0, 1, 2, 3} * (uint32_t)step;
    int32_t i = 0;
    for (; i + QUAD <= count; i += QUAD, amounts += QUAD * (uint32_t)step)
        store(to + i, scaled(load(to + i), AMOUNT_WHOLE - (amounts >> 8)) + scaled(all(colour), amounts >> 8));
    for (; i < count; i++) {
        uint32_t amount = (uint32_t)(first + i * step) >> 8;
        to[i] = texel_scaled(to[i], AMOUNT_WHOLE - amount) + texel_scaled(colour, amount);
    }
}

static inline quad brightened(quad below, quad light)
{
    channels dark = ~(channels)below, glow = (channels)light;
    return below + (quad)((dark & 0xff) * (glow & 0xff) >> 8 | ((dark >> 8) * (glow >> 8) & 0xff00));
}

static inline quad blurred(quad below, texel colour, bool brightens, real_quad x, float room)
{
    real_quad depth = room - x * x;
    quad amounts = (quad)(__builtin_convertvector(depth * depth * (float)AMOUNT_WHOLE, signed_quad) & (depth > 0));
    quad paint = scaled(all(colour), amounts);
    return brightens ? brightened(below, paint) : over(below, paint);
}

void run_blur(texel *to, int32_t count, texel colour, bool brightens, blur_row row)
{
    real_quad x = row.first + (real_quad){0, 1, 2, 3} * row.step;
    int32_t i = 0;
    for (; i + QUAD <= count; i += QUAD, x += (float)QUAD * row.step)
        store(to + i, blurred(load(to + i), colour, brightens, x, row.room));
    for (int32_t lane = 0; i + lane < count; lane++)
        to[i + lane] = blurred(all(to[i + lane]), colour, brightens, x, row.room)[lane];
}
