#include "content/warcraft/units/unit_objects.h"

#include "base/text.h"
#include "content/warcraft/formats/object_data.h"

enum {
    VALUE_SIZE = 1024
};

typedef struct {
    type_drafts *drafts;
    const char *member;
    const string_table *strings;
    type_draft *draft;
} drafting;

static bool begin_type(void *context, rawcode code, rawcode base, error_message *error)
{
    drafting *work = context;
    work->draft = drafts_open(work->drafts, code, base, error);
    return work->draft != NULL;
}

static void set_field(void *context, rawcode id, const char *raw)
{
    const drafting *work = context;
    type_field field = type_field_by_id(id);
    if (field == TYPE_FIELD_COUNT)
        return;
    char place[DRAFT_PLACE_SIZE], text[VALUE_SIZE];
    text_format(place, sizeof place, "%s: %s: %s", work->member, rawcode_name(work->draft->code).text,
                rawcode_name(id).text);
    string_table_resolve(work->strings, raw, place, text, sizeof text);
    draft_set(work->draft, field, text, work->member);
}

bool unit_objects_read(type_drafts *drafts, byte_reader reader, const char *member, const string_table *strings,
                       error_message *error)
{
    drafting work = {drafts, member, strings, NULL};
    return object_data_read((object_sink){&work, begin_type, set_field}, reader, error);
}
