/* The binds, and the labels that the HUD takes from them and from the player's layout (K1, K8). */
#ifndef MUSTER_KEYS_BIND_TABLE_H
#define MUSTER_KEYS_BIND_TABLE_H

#include <muster/hud.h>

enum {
    MAX_BINDS = 512,
    KEY_LABEL_SIZE = 16
};

typedef struct {
    muster_stroke stroke;
    uint32_t hash;       /* every frame looks up the label of every button */
    uint8_t command;     /* 1 + its row among the seat's commands, or 0 if each press must read the text */
    uint8_t argument_at; /* from there on the text is the command's one argument, or empty */
    char text[MUSTER_COMMAND_SIZE];
} key_bind;

typedef struct {
    key_bind binds[MAX_BINDS]; /* sorted by stroke */
    uint32_t count;
    char labels[MUSTER_KEY_MOUSE1][KEY_LABEL_SIZE];
    uint32_t missing_letters; /* a bit for each of A to Z that no key of the layout bears */
} bind_table;

/* The bind of exactly this stroke, or NULL. */
const key_bind *mst_find_bind(const bind_table *table, muster_stroke stroke);
/* The one that a press runs (K3, K4, K10), or NULL. */
const key_bind *mst_bind_for_press(const bind_table *table, muster_stroke stroke);
/* One with no text unbinds. Returns false if the table is full. */
bool mst_put_bind(bind_table *table, const key_bind *added);

static inline const char *bound_text(const bind_table *table, muster_stroke stroke)
{
    const key_bind *bound = mst_find_bind(table, stroke);
    return bound ? bound->text : NULL;
}

/* In these three a key of 0 means none. */
muster_stroke mst_simpler_stroke(muster_stroke a, muster_stroke b);
muster_stroke mst_stroke_for(const bind_table *table, const char *prefix, const char *text);
muster_stroke mst_stroke_for_hotkey(const bind_table *table, uint32_t letter);

/* Returns false if the key cannot have that label. */
bool mst_set_key_label(bind_table *table, muster_key key, const char *label);
muster_name mst_stroke_label(const bind_table *table, muster_stroke stroke);
/* The ASCII character that the key stands for as a mnemonic, or 0. */
uint32_t mst_key_letter(const bind_table *table, muster_key key);

#endif
