/* A map's Lua script: it sets the match up, reacts to the world each tick, and reaches the server through a host. */
#ifndef SCRIPT_SCRIPT_H
#define SCRIPT_SCRIPT_H

#include "base/error.h"
#include "content/map.h"
#include "content/rules.h"
#include "script/state/host.h"

typedef struct game_world game_world;
typedef struct map_script map_script;

/* Runs the source's top level, which defines its functions. NULL on failure. */
map_script *script_create(const char *name, const char *source, script_host host, error_message *error);
/* Runs `config`, which draws the map. On failure the map is zeroed. `rules` may be NULL. */
bool script_configure(map_script *script, game_map *map, const game_rules *rules, error_message *error);
void script_free(map_script *script);

/*
 * Makes the teams' alliances, creates the placements and a melee map's halls and workers, and runs the map's `main`.
 * The map's slots must by now say who plays. Map and world must outlive the script. A fault in `main` goes to `print`.
 */
void script_start(map_script *script, const game_map *map, game_world *world);
/* Call after each tick of the world, while that tick's events are still there. */
void script_tick(map_script *script);
/* Runs console code. Its failure is returned and not printed. */
bool script_evaluate(map_script *script, const char *code, error_message *error);

/*
 * What a player did: a `cmd` that the server accepted, a use of the controls that the authority reported, or the TEXT
 * of a watched client's `cmd did TEXT`. The handlers run in the next script_tick.
 */
void script_player_did(map_script *script, int32_t player, const char *text);
/* The player asked to skip the cinematic. */
void script_skip_cinematic(map_script *script, int32_t player);
/* The player gave up or left for good: they are defeated, and on a melee map the others may have won. */
void script_surrender(map_script *script, int32_t player);

/* Show only those that are discovered. */
const quest *script_quests(const map_script *script, size_t *count);

/* Everything that the script holds: its variables, functions, triggers, quests and random state. */
bool script_save(map_script *script, byte_writer *writer, error_message *error);
/* For a world that was restored too, in place of map_load and script_start. NULL on failure. */
map_script *script_restore(byte_reader *reader, const game_map *map, game_world *world, script_host host,
                           error_message *error);

#endif
