#include "session/hosting.h"

#include "session/listings.h"
#include "session/settings.h"

#include <sodium.h>

enum {
    SCRIPTED_SEED = 1
};

match_terms hosting_terms(const game_client *client, bool networked)
{
    return (match_terms){.selection_limit = (uint32_t)client_setting(client, SELECTION_LIMIT_SETTING),
                         .observers = networked ? (uint32_t)client_setting(client, OBSERVERS_SETTING) : 0,
                         .observer_delay_seconds = (uint32_t)client_setting(client, OBSERVER_DELAY_SETTING),
                         .free_alliances = networked && client_setting(client, FREE_ALLIANCES_SETTING)};
}

match_source hosting_source(const session_options *options, const char *map, uint64_t seed, char maps_folder[PATH_SIZE])
{
    seed = options->seed ? options->seed : options->scripted ? SCRIPTED_SEED : seed;
    if (!seed)
        randombytes_buf(&seed, sizeof seed);
    return (match_source){.map = map,
                          .maps_folder = listing_maps_folder(options->user_folder, maps_folder),
                          .units_folder = options->units_folder,
                          .seed = seed};
}
