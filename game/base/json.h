/* Writes text as JSON. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/bytes.h"

/* With its quotes, and no terminator. */
void json_write_string(byte_writer *json, const char *text);

#endif
