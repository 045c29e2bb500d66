/* The names of keys and strokes (K2). */
#ifndef MUSTER_KEYS_STROKES_H
#define MUSTER_KEYS_STROKES_H

#include <muster/binds.h>

/* Any of Ctrl, Alt and Shift, or MUSTER_ANY alone. */
static inline bool are_modifiers(muster_modifiers bits)
{
    return bits <= MUSTER_ANY;
}

/* The key's name in a config file, and on a US keyboard. Both are "" for a key that has none. */
muster_name mst_key_name(muster_key key);
muster_name mst_key_standard_label(muster_key key);
/* The modifier that a keyboard key itself is, or 0. It is no part of that key's own stroke. */
uint16_t mst_key_modifier(muster_key key);

#endif
