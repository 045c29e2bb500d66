/*
 * Edits records as another release might have written them, without the game's tables. A path is the tags that lead
 * down through blocks, such as "3.8" for each unit of a save's world; "" is the outermost record.
 */
#ifndef TESTS_SERVER_REWRITE_H
#define TESTS_SERVER_REWRITE_H

#include "base/bytes.h"

/* Each changes `records` in place, and returns how many records it changed. */
size_t rewrite_add_unknown_fields(byte_writer *records, const char *path);
size_t rewrite_drop(byte_writer *records, const char *path);
size_t rewrite_replace(byte_writer *records, const char *path, byte_reader block);

#endif
