/* The line that a drag draws on the ground, and whether it is meant as one (X21). */
#ifndef MUSTER_SEAT_LINE_TRACE_H
#define MUSTER_SEAT_LINE_TRACE_H

#include "common/messages.h"

typedef struct {
    order_payload points;
    bool has_loose_end; /* the last point follows the pointer, until that is far enough from the one before */
    int32_t first_x, first_y, fixed_x, fixed_y;
    uint32_t spacing, reach; /* pixels: between points, and the farthest from the first */
    uint32_t began_ms;
} line_trace;

void mst_trace_begin(line_trace *trace, int32_t x, int32_t y, muster_point ground, uint32_t input_ms);
void mst_trace_extend(line_trace *trace, int32_t x, int32_t y, muster_point ground);
bool mst_trace_is_long(const line_trace *trace, int32_t window_height);
/* A drag that is short, or quick and not very long, is a click that slipped. */
bool mst_trace_is_line(const line_trace *trace, int32_t window_height, uint32_t input_ms);

#endif
