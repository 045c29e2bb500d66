/* What generate.py writes from the library's headers. */
#ifndef API_H
#define API_H

#include "classes.h"

extern const value_type type_bool, type_int64_t, type_uint32_t, type_int32_t, type_muster_id, type_text, type_any,
    type_muster_result, type_muster_point, type_muster_rect, type_muster_ids, type_muster_unit,
    type_muster_authority_config, type_muster_seat_config;

extern const native_method authority_methods[], seat_methods[];
extern const native_constant library_constants[];
/* The index of a flag is its mask, and that of any other member its place among the fields of type_muster_unit. */
extern const native_property facts_properties[];
/* The editor's help for each class, and then NULL. */
extern const char *const help_pages[];

#endif
