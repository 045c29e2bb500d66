/* war3map.w3r: a map's regions, of which Muster needs only those that way gates lead to. */
#ifndef CONTENT_WARCRAFT_MAP_REGIONS_H
#define CONTENT_WARCRAFT_MAP_REGIONS_H

#include "base/bytes.h"
#include "base/fixed.h"

/* False if the member is missing or damaged, or has no region of that number. */
bool region_centre(byte_reader member, uint32_t number, point *centre);

#endif
