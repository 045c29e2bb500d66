/* How a player played: what they made, how their side grew, and how they used their controls. */
#ifndef PROTOCOL_FIGURES_H
#define PROTOCOL_FIGURES_H

#include "base/rawcode.h"
#include "content/fields.h"

enum {
    COUNTED_GROUPS = 10,
    MOST_SAMPLES = 120,
    MOST_BUILD_STEPS = 64,
    MOST_PRODUCTS = 24
};

/* Totals since the match began. Times are the match's. */
typedef struct {
    /* Picks, orders, card keys, and group, Hero and idle-worker presses. */
    uint32_t actions;
    /* By the group's digit. */
    uint32_t recalls[COUNTED_GROUPS];
    /* Summed over workers, over buildings that could train, and over living Heroes with skill points. */
    uint32_t idle_worker_seconds, idle_building_seconds, unspent_skill_seconds;
    uint32_t out_of_food_seconds;
    /* The alerts of the player's Heroes, how many of them the player answered, and how long those answers took in all.
     */
    uint32_t alerts, answers, answer_ms;
} control_figures;

/* What happened within one stretch of `sample_ticks`, or for the army how it stood at its end. */
typedef struct {
    /* Gold and lumber brought in, and what the living fighters cost in both. */
    uint32_t income, army;
    uint32_t actions;
} figure_sample;

/* A unit, building or upgrade, and when it was finished or hired. */
typedef struct {
    uint32_t tick;
    rawcode code;
} build_step;

typedef struct {
    /* False for a slot that nobody played, and while the figures are withheld. */
    bool present;
    /* Computers have no control figures. */
    bool by_person;
    uint8_t player;
    control_figures controls;
    /* It doubles whenever the samples are full. Only whole stretches are there. */
    uint32_t sample_ticks;
    uint32_t sample_count, step_count;
    figure_sample samples[MOST_SAMPLES];
    /* The first of the match. */
    build_step steps[MOST_BUILD_STEPS];
} player_figures;

/* Something that is being trained, researched or built. Both ticks are 0 while it waits. */
typedef struct {
    rawcode code;
    uint32_t start_tick, end_tick;
} product;

/* It has no padding and is zero past its count, so two compare as bytes. */
typedef struct {
    uint32_t count;
    product products[MOST_PRODUCTS];
} production_list;

extern const field_table control_figure_fields, player_figure_fields, production_fields;

/* A count over that many ticks, as so many a minute. */
uint32_t figure_per_minute(uint32_t count, uint32_t ticks);

#endif
