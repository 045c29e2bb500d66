/* Lists of rawcodes as text, such as "hpea nwl?": four characters each with a space between, and ? for any character.
 */
#ifndef CONTENT_WARCRAFT_FORMATS_CODE_PATTERN_H
#define CONTENT_WARCRAFT_FORMATS_CODE_PATTERN_H

#include "base/rawcode.h"

bool code_matches(rawcode code, const char *patterns);

#endif
