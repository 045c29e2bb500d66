/* The tagged fields of the simulation's state, which drive both its saved form and its hash. */
#ifndef SIM_WORLD_FIELDS_H
#define SIM_WORLD_FIELDS_H

#include "content/fields.h"

extern const field_table sim_player_fields, unit_fields, tree_fields, projectile_fields, burning_field_fields;

#endif
