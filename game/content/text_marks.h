/* Control characters that stand for the small icon of a resource in any text that is drawn. */
#ifndef CONTENT_TEXT_MARKS_H
#define CONTENT_TEXT_MARKS_H

#define TOOLTIP_GOLD "\x11"
#define TOOLTIP_LUMBER "\x12"
#define TOOLTIP_FOOD "\x13"
#define TOOLTIP_MANA "\x14"

#endif
