/* The figures that the score screen draws over time. */
#ifndef CLIENT_MENU_SERIES_H
#define CLIENT_MENU_SERIES_H

#include "protocol/figures.h"

typedef enum {
    SERIES_INCOME,
    SERIES_ARMY,
    SERIES_ACTIONS,
    SERIES_COUNT
} series_kind;

/* Income and actions are so many a minute, evened out over the neighbouring samples. */
uint32_t series_value(const player_figures *figures, series_kind kind, uint32_t sample);

#endif
