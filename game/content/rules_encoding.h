/* The rules as bytes, for clients, saves and replays. */
#ifndef RULES_ENCODING_H
#define RULES_ENCODING_H

#include "base/bytes.h"
#include "content/rules.h"

void rules_write(byte_writer *writer, const game_rules *rules);
/* Into zeroed rules. On failure the reader has failed and they hold nothing. */
bool rules_read(byte_reader *reader, game_rules *rules);

#endif
