/* A folder of Warcraft III's unit tables: UnitData.slk and its kin, and the profiles such as HumanUnitFunc.txt. */
#ifndef CONTENT_WARCRAFT_UNIT_TABLES_H
#define CONTENT_WARCRAFT_UNIT_TABLES_H

#include "base/file_source.h"
#include "content/warcraft/units/type_drafts.h"

/* Overlays the folder on the rules. A bad value is passed over with a note; after an error the rules are unchanged. */
bool unit_tables_apply(game_rules *rules, const file_source *files, const char *folder, reader_notes *notes,
                       error_message *error);

/* The steps of that. The drafts need freeing whatever the result. */
bool unit_tables_read(type_drafts *drafts, const file_source *files, const char *folder, reader_notes *notes,
                      error_message *error);
bool unit_tables_read_sheet(type_drafts *drafts, const char *name, byte_reader file, reader_notes *notes,
                            error_message *error);
/* The sheets say which types there are, so with any of them a section that they do not list is no new type. */
bool unit_tables_read_profile(type_drafts *drafts, const char *name, byte_reader file, bool adds_types,
                              reader_notes *notes, error_message *error);

#endif
