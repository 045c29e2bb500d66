/*
 * What each player knows of the buildings and trees. A change to them is kept until everyone has seen it, and a player
 * who has missed any has a chart: a path grid of their own, by which their routes are planned and their sites judged.
 */
#ifndef SIM_GROUND_KNOWLEDGE_H
#define SIM_GROUND_KNOWLEDGE_H

#include "sim/move/bodies.h"
#include "sim/state/world.h"

enum {
    /* The neutrals know the ground as it is. */
    ALL_KNOWING = PLAYER_NEUTRAL_PASSIVE
};

/* A building has appeared or gone, or a tree has fallen. */
typedef struct {
    /* The building's type, or else 0 and the tree's index. */
    rawcode type;
    uint32_t tree;
    /* The building as it was then. Only a way gate has a destination. */
    unit_id building;
    uint8_t owner;
    order_target destination;
    point at;
    /* The side of its square. */
    uint8_t cells;
    bool appeared;
    /* The players who have yet to see it. */
    player_mask unaware;
} unseen_change;

typedef struct ground_knowledge ground_knowledge;

static inline nav_grid *chart_of(const game_world *world, uint8_t player)
{
    return bodies_chart(world->bodies, player);
}

/* It serves for a memory too. */
static inline footprint building_footprint(const game_world *world, const sim_unit *building)
{
    int32_t cells = unit_type_of(world, building)->footprint;
    return nav_footprint(world->nav, building->post, cells, cells);
}

ground_knowledge *knowledge_create(void);
void knowledge_destroy(ground_knowledge *knowledge);
/* Whether every chart is what drawing it afresh would give. */
bool knowledge_is_valid(const game_world *world);

const unseen_change *knowledge_unseen(const game_world *world, size_t *count);
footprint unseen_change_area(const game_world *world, const unseen_change *change);
/*
 * The unit, or NULL. But for a building in the player's fog, whether or not it still stands, it fills in `memory` with
 * what they know of it and returns that. A memory has no body, and is taken to be hurt.
 */
const sim_unit *unit_as_known(const game_world *world, uint8_t player, unit_id id, sim_unit *memory);
/* Whether that would be a memory. */
bool building_is_remembered(const game_world *world, uint8_t player, unit_id id);

/* Call these when the true grid has just changed. A building that has gone must still have its type and place. */
void knowledge_note_building(game_world *world, const sim_unit *building, bool appeared);
void knowledge_note_felling(game_world *world, uint32_t tree);
/* Only a player who has had a unit is given a chart. */
void knowledge_note_owner(game_world *world, uint8_t player);

/* Lets the players learn what they now see. It costs nothing unless the fog has changed. */
void knowledge_update(game_world *world);
/* The unit's owner learns of what is within its arm's reach, even if it cannot see. */
void knowledge_feel(game_world *world, const sim_unit *unit);

void knowledge_write(byte_writer *writer, const game_world *world);
void knowledge_read(byte_reader *reader, game_world *world);
/* Once the rest of the world is loaded. Where nothing was read, the players know only what they see. */
void knowledge_restore(game_world *world);

#endif
