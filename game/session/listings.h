/* The maps, saved games and replays that the menus offer. The user's folder may be NULL. */
#ifndef SESSION_LISTINGS_H
#define SESSION_LISTINGS_H

#include "client/services/services.h"

/* The user's folder of maps, or NULL. */
const char *listing_maps_folder(const char *user_folder, char folder[PATH_SIZE]);
/* For the caller to free. */
listed_file *listing_of(const char *user_folder, listing_kind kind, size_t *count);
bool listing_has_save(const char *user_folder, const char *name);
/* Fills a zeroed map from a listed map, or from a saved game whose name ends in .save. */
bool listing_preview(const char *user_folder, const char *name, game_map *map, error_message *error);

#endif
