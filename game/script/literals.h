/* Finds the quoted texts in Lua source that are not UTF-8. Comments may hold any bytes. */
#ifndef SCRIPT_LITERALS_H
#define SCRIPT_LITERALS_H

#include "content/warcraft/formats/notes.h"

/* Notes each of them, with its line. */
void literals_check(const char *file_name, const char *source, reader_notes *notes);

#endif
