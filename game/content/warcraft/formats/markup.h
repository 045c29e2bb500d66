/* Warcraft III's codes within text: |cAARRGGBB and |r for colour, |n for a new line and || for the bar itself. */
#ifndef CONTENT_WARCRAFT_FORMATS_MARKUP_H
#define CONTENT_WARCRAFT_FORMATS_MARKUP_H

#include <stddef.h>

/* Copies UTF-8 text without the codes, cut to fit. */
void markup_strip(char *to, size_t capacity, const char *from);

#endif
