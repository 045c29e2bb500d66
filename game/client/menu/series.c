#include "client/menu/series.h"

#include <assert.h>

uint32_t series_value(const player_figures *figures, series_kind kind, uint32_t sample)
{
    assert(sample < figures->sample_count);
    if (kind == SERIES_ARMY)
        return figures->samples[sample].army;
    uint32_t first = sample ? sample - 1 : 0, last = sample + 1 < figures->sample_count ? sample + 1 : sample;
    uint64_t total = 0;
    for (uint32_t i = first; i <= last; i++)
        total += kind == SERIES_INCOME ? figures->samples[i].income : figures->samples[i].actions;
    return figure_per_minute(total < UINT32_MAX ? (uint32_t)total : UINT32_MAX,
                             (last - first + 1) * figures->sample_ticks);
}
