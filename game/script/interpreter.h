/* Sets up a script's Lua state, for a new match or for a saved one. */
#ifndef SCRIPT_INTERPRETER_H
#define SCRIPT_INTERPRETER_H

#include "script/state/state.h"

/* The global table that a map starts with. A saved game of version 1 holds no other variable. */
#define SAVED_TABLE "Saved"

/* The budget of the top level, of `config` and of `main`. */
extern const sandbox_budget setup_budget;

/* A script that has the library and the map functions, and no code yet. Of its host it knows only the system. */
map_script *interpreter_create(const char *name, const system_access *system);
/* Runs the top level of a map's source. */
bool interpreter_run_source(map_script *script, const char *source, error_message *error);
void interpreter_free(map_script *script);

#endif
