#include "content/warcraft/unit_objects.h"

#include "content/warcraft/object_data.h"

typedef struct {
    type_drafts *drafts;
    const char *member;
    type_draft *draft;
} drafting;

static bool begin_type(void *context, rawcode code, rawcode base, error_message *error)
{
    drafting *work = context;
    work->draft = drafts_open(work->drafts, code, base, error);
    return work->draft != NULL;
}

static void set_field(void *context, rawcode id, const char *text)
{
    const drafting *work = context;
    type_field field = type_field_by_id(id);
    if (field < TYPE_FIELD_COUNT)
        draft_set(work->draft, field, text, work->member);
}

bool unit_objects_read(type_drafts *drafts, byte_reader reader, const char *member, const string_table *strings,
                       error_message *error)
{
    drafting work = {drafts, member, NULL};
    return object_data_read((object_sink){&work, begin_type, set_field}, reader, strings, error);
}
