/* The layout that stands in until the keyboard has told its own. */
#ifndef PLATFORM_US_LAYOUT_H
#define PLATFORM_US_LAYOUT_H

#include "client/input/input_event.h"

keyboard_layout us_layout(void);

#endif
