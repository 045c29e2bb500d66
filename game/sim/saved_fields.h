/* The tagged fields of the simulation's state, which drive both its saved form and its hash. */
#ifndef SIM_SAVED_FIELDS_H
#define SIM_SAVED_FIELDS_H

#include "content/fields.h"

extern const field_table sim_player_fields, sim_unit_fields, tree_fields, projectile_fields, fire_fields, item_fields,
    hoard_fields;

#endif
