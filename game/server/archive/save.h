/* A whole match as bytes and as a file. It needs nothing else to open: map, rules and script are inside. */
#ifndef SERVER_ARCHIVE_SAVE_H
#define SERVER_ARCHIVE_SAVE_H

#include "server/play/match_flow.h"

/*
 * The uncompressed content. `seat` is whatever the saving player's side wants back, and may be empty. Saving fails
 * if the map's script keeps something that is not plain data.
 */
bool save_encode(match *game, byte_reader seat, byte_writer *content, error_message *error);
/* A match that has begun and that nobody has joined, or NULL. */
match *save_decode(byte_reader content, match_outlet outlet, error_message *error);
/* The `seat` that it was saved with. */
byte_reader save_seat(byte_reader content);
/* It is zeroed for a save of version 1. Each slot's mark is 0 unless a token holds it. */
match_identity save_identity(byte_reader content, uint64_t token_marks[PLAYER_SLOTS]);
/* Fills a zeroed map. */
bool save_map(byte_reader content, game_map *map);

/* Only its owner may read the file. A failure at any moment leaves the earlier one whole. */
bool save_write(match *game, byte_reader seat, const char *path, error_message *error);
/* The same, marked as an autosave. */
bool save_write_automatic(match *game, byte_reader seat, const char *path, error_message *error);
/* Checks the file and gives its content, which the caller frees even after a failure. */
bool save_read(const char *path, byte_writer *content, error_message *error);

#endif
