#include "content/warcraft/unit_tables.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/profile.h"
#include "content/warcraft/formats/slk.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    TABLE_SHEET,
    TABLE_PROFILE,
    TABLE_OTHER
} table_kind;

static void set_value(type_draft *draft, type_field field, const char *text, const char *file, int line)
{
    char place[DRAFT_PLACE_SIZE];
    text_format(place, sizeof place, "%s:%d", path_name(file), line);
    draft_set(draft, field, text, place);
}

/* The first row has the fields' names, and the first column the types' codes, whatever its heading says. */
static void read_headings(const slk_sheet *sheet, type_field fields[SLK_MOST_COLUMNS], bool headed[TYPE_FIELD_COUNT])
{
    for (size_t column = 0; column < SLK_MOST_COLUMNS; column++)
        fields[column] = TYPE_FIELD_COUNT;
    for (size_t i = 0; i < sheet->count; i++) {
        const slk_cell *cell = &sheet->cells[i];
        type_field field = cell->row == 0 && cell->column > 0 ? type_field_by_key(cell->text) : TYPE_FIELD_COUNT;
        /* The column "name" is the model's, and not what players read. */
        if (field == TYPE_FIELD_COUNT || field == TYPE_FIELD_NAME)
            continue;
        fields[cell->column] = field;
        headed[field] = true;
    }
}

/*
 * A cell that is left out is blank, as in Warcraft III, whose tools shrink a sheet by leaving out its zeros. So every
 * field of the sheet starts blank, unless another sheet has given it.
 */
static void begin_row(type_draft *draft, const bool headed[TYPE_FIELD_COUNT], const char *name, int line)
{
    for (type_field field = 0; field < TYPE_FIELD_COUNT; field++) {
        if (headed[field] && !draft->values[field].text)
            set_value(draft, field, "", name, line);
    }
}

static bool take_cells(type_drafts *drafts, const slk_sheet *sheet, const char *name, error_message *error)
{
    type_field fields[SLK_MOST_COLUMNS];
    bool headed[TYPE_FIELD_COUNT] = {false};
    read_headings(sheet, fields, headed);
    /* For each row, one more than the index of its draft. */
    size_t *owners = memory_allocate(SLK_MOST_ROWS, sizeof *owners);
    bool fits = true;
    for (size_t i = 0; fits && i < sheet->count; i++) {
        const slk_cell *cell = &sheet->cells[i];
        if (cell->row == 0 || cell->column > 0 || !rawcode_of(cell->text))
            continue;
        type_draft *draft = drafts_open(drafts, rawcode_of(cell->text), 0, error);
        fits = draft || error_prefix(error, "%s:%d", name, cell->line);
        owners[cell->row] = draft ? (size_t)(draft - drafts->items) + 1 : 0;
        if (draft)
            begin_row(draft, headed, name, cell->line);
    }
    for (size_t i = 0; i < sheet->count; i++) {
        const slk_cell *cell = &sheet->cells[i];
        if (owners[cell->row] && fields[cell->column] != TYPE_FIELD_COUNT && !value_is_blank(cell->text))
            set_value(&drafts->items[owners[cell->row] - 1], fields[cell->column], cell->text, name, cell->line);
    }
    free(owners);
    return fits;
}

bool unit_tables_read_sheet(type_drafts *drafts, const char *name, byte_reader file, error_message *error)
{
    slk_sheet sheet;
    bool read = slk_read(&sheet, name, file.data, file.size, error) && take_cells(drafts, &sheet, name, error);
    slk_free(&sheet);
    return read;
}

/* A key for one edition, such as Art:hd, counts only until a plain one is found. */
static void take_entry(type_draft *draft, const profile_entry *entry)
{
    char key[FACE_NAME_SIZE];
    size_t size = strcspn(entry->key, ":");
    text_format(key, sizeof key, "%.*s", (int)size, entry->key);
    type_field field = type_field_by_key(text_trim(key));
    if (field < TYPE_FIELD_COUNT &&
        (!entry->key[size] || !draft->values[field].text || value_is_blank(draft->values[field].text)))
        set_value(draft, field, entry->value, entry->file, entry->line);
}

bool unit_tables_read_profile(type_drafts *drafts, const char *name, byte_reader file, bool adds_types,
                              reader_notes *notes, error_message *error)
{
    profile_reader reader;
    profile_open_bytes(&reader, name, file.data, file.size);
    profile_entry entry;
    error_message complaint;
    type_draft *draft = NULL;
    bool fits = true;
    for (profile_step step; fits && (step = profile_next(&reader, &entry, &complaint)) != PROFILE_END;) {
        if (step == PROFILE_BAD_LINE) {
            notes_complain(notes, &complaint);
        } else if (!entry.key) {
            rawcode code = rawcode_of(entry.section);
            draft = code ? drafts_find(drafts, code) : NULL;
            if (code && !draft && (draft = drafts_open(drafts, code, 0, error)))
                draft->unlisted = !adds_types;
            fits = !code || draft || error_prefix(error, "%s:%d", name, entry.line);
        } else if (draft) {
            take_entry(draft, &entry);
        }
    }
    profile_close(&reader);
    return fits;
}

static table_kind kind_of_file(const char *name)
{
    static const char *const sheets[] = {"UnitData.slk", "UnitBalance.slk", "UnitUI.slk", "UnitAbilities.slk",
                                         "UnitWeapons.slk"};
    static const char *const profile_endings[] = {"UnitFunc.txt", "UnitStrings.txt", "UnitSkin.txt"};
    for (size_t i = 0; i < COUNT_OF(sheets); i++) {
        if (strcasecmp(name, sheets[i]) == 0)
            return TABLE_SHEET;
    }
    for (size_t i = 0; i < COUNT_OF(profile_endings); i++) {
        if (text_ends(name, profile_endings[i]))
            return TABLE_PROFILE;
    }
    return TABLE_OTHER;
}

typedef struct {
    const file_source *files;
    type_drafts *drafts;
    reader_notes *notes;
    size_t counts[TABLE_OTHER];
} table_walk;

static bool read_table(table_walk *walk, const char *path, table_kind kind, error_message *error)
{
    byte_writer contents = {0};
    bool read = walk->files->read(path, PROFILE_MOST_BYTES, &contents, error);
    byte_reader file = reader_of(&contents);
    if (read && kind == TABLE_SHEET)
        read = unit_tables_read_sheet(walk->drafts, path, file, error);
    else if (read)
        read = unit_tables_read_profile(walk->drafts, path, file, !walk->counts[TABLE_SHEET], walk->notes, error);
    walk->counts[kind]++;
    writer_free(&contents);
    return read;
}

/* The game keeps its tables in a folder called Units, so the folder above that will do too. */
static bool read_tables(table_walk *walk, const char *folder, table_kind kind, bool descends, error_message *error)
{
    folder_listing listing = {0};
    bool read = walk->files->list(folder, &listing, error);
    for (size_t i = 0; read && i < listing.count; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, listing.names[i]);
        if (kind_of_file(listing.names[i]) == kind)
            read = read_table(walk, path, kind, error);
        else if (descends && strcasecmp(listing.names[i], "Units") == 0 && walk->files->is_folder(path))
            read = read_tables(walk, path, kind, false, error);
    }
    folder_listing_free(&listing);
    return read;
}

bool unit_tables_read(type_drafts *drafts, const file_source *files, const char *folder, reader_notes *notes,
                      error_message *error)
{
    table_walk walk = {.files = files, .drafts = drafts, .notes = notes};
    if (!read_tables(&walk, folder, TABLE_SHEET, true, error) ||
        !read_tables(&walk, folder, TABLE_PROFILE, true, error))
        return false;
    return walk.counts[TABLE_SHEET] || walk.counts[TABLE_PROFILE] ||
           error_set(error, "%s: it holds no unit tables, such as UnitData.slk or HumanUnitFunc.txt", folder);
}

bool unit_tables_apply(game_rules *rules, const file_source *files, const char *folder, reader_notes *notes,
                       error_message *error)
{
    type_drafts drafts = {0};
    /* They go unlisted: a full set of tables has hundreds of types, few of which any match will see. */
    stand_in_list stand_ins = {0};
    bool done = unit_tables_read(&drafts, files, folder, notes, error) &&
                (drafts_apply(&drafts, rules, files, &stand_ins, notes, error) || error_prefix(error, "%s", folder));
    drafts_free(&drafts);
    free(stand_ins.items);
    return done;
}
