/* The numbers that stand for pictures in HUD frames and facts. */
#ifndef CONTENT_ICON_H
#define CONTENT_ICON_H

#include "base/rawcode.h"

/* A hash of the lower-cased name, as in data/art/icons/NAME.svg. Only the empty name gives 0. */
uint32_t icon_id(const char *name);
/* The icon that is named after the code. */
uint32_t icon_of_rawcode(rawcode code);

#endif
