#include "seat/line_trace.h"

enum {
    FIRST_SPACING = 12,
    SHORTEST_LINES_IN_A_WINDOW = 18,
    LONGEST_SLIPS_IN_A_WINDOW = 3,
    LONGEST_SLIP_MS = 150,
};

static uint32_t pixels_between(int32_t a, int32_t b)
{
    return (uint32_t)(a < b ? b - a : a - b);
}

void mst_trace_begin(line_trace *trace, int32_t x, int32_t y, muster_point ground, uint32_t input_ms)
{
    *trace = (line_trace){.points = {.line = {ground}, .size = sizeof ground},
                          .first_x = x,
                          .first_y = y,
                          .fixed_x = x,
                          .fixed_y = y,
                          .spacing = FIRST_SPACING,
                          .began_ms = input_ms};
}

void mst_trace_extend(line_trace *trace, int32_t x, int32_t y, muster_point ground)
{
    muster_point *points = trace->points.line;
    size_t count = trace->points.size / sizeof ground - trace->has_loose_end;
    if (count == LINE_POINTS) {
        for (count = 1; count < LINE_POINTS / 2; count++)
            points[count] = points[2 * count];
        trace->spacing = smaller(2 * trace->spacing, INT32_MAX);
    }
    points[count] = ground;
    trace->points.size = (uint32_t)((count + 1) * sizeof ground);
    trace->reach = larger(trace->reach, larger(pixels_between(x, trace->first_x), pixels_between(y, trace->first_y)));
    trace->has_loose_end =
        larger(pixels_between(x, trace->fixed_x), pixels_between(y, trace->fixed_y)) < trace->spacing;
    if (!trace->has_loose_end) {
        trace->fixed_x = x;
        trace->fixed_y = y;
    }
}

bool mst_trace_is_long(const line_trace *trace, int32_t window_height)
{
    return trace->reach > (uint32_t)window_height / SHORTEST_LINES_IN_A_WINDOW;
}

bool mst_trace_is_line(const line_trace *trace, int32_t window_height, uint32_t input_ms)
{
    return mst_trace_is_long(trace, window_height) &&
           (input_ms - trace->began_ms > LONGEST_SLIP_MS ||
            trace->reach > (uint32_t)window_height / LONGEST_SLIPS_IN_A_WINDOW);
}
