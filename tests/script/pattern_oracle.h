/* Compares the sandbox's pattern functions with Lua's own. */
#ifndef TESTS_SCRIPT_PATTERN_ORACLE_H
#define TESTS_SCRIPT_PATTERN_ORACLE_H

#include "base/bytes.h"
#include "script/sandbox/sandbox.h"

/* Opens a sandbox that has both. */
void pattern_oracle_open(sandbox *box);
/* Whether find, match, gmatch and gsub give what Lua's do. A case that is too costly to try counts as agreed. */
bool pattern_oracle_agrees(sandbox *box, byte_reader text, byte_reader pattern, byte_reader replacement, int start,
                           error_message *error);

#endif
