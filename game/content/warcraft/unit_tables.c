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

/* Where the table stands in its sheet, which may have a title and margins. */
typedef struct {
    uint32_t heading_row, code_column;
    type_field fields[SLK_MOST_COLUMNS];
    bool headed[TYPE_FIELD_COUNT];
} sheet_layout;

static type_field field_headed_by(const slk_cell *cell)
{
    type_field field = cell->column > 0 ? type_field_by_key(cell->text) : TYPE_FIELD_COUNT;
    /* The column "name" is the model's, and not what players read. */
    return field == TYPE_FIELD_NAME ? TYPE_FIELD_COUNT : field;
}

/* The headings are the first row that names a field. Returns the column of its first field, or 0 if there is none. */
static uint32_t read_headings(const slk_sheet *sheet, sheet_layout *layout)
{
    for (size_t column = 0; column < SLK_MOST_COLUMNS; column++)
        layout->fields[column] = TYPE_FIELD_COUNT;
    uint32_t row = SLK_MOST_ROWS, first_column = SLK_MOST_COLUMNS;
    for (size_t i = 0; i < sheet->count; i++) {
        if (sheet->cells[i].row < row && field_headed_by(&sheet->cells[i]) != TYPE_FIELD_COUNT)
            row = sheet->cells[i].row;
    }
    if (row == SLK_MOST_ROWS)
        return 0;
    layout->heading_row = row;
    for (size_t i = 0; i < sheet->count; i++) {
        const slk_cell *cell = &sheet->cells[i];
        type_field field = cell->row == row ? field_headed_by(cell) : TYPE_FIELD_COUNT;
        if (field == TYPE_FIELD_COUNT)
            continue;
        layout->fields[cell->column] = field;
        layout->headed[field] = true;
        first_column = cell->column < first_column ? cell->column : first_column;
    }
    return first_column;
}

/* The codes are the first column that has any, whatever its heading says. On failure the layout sets no field. */
static bool find_layout(const slk_sheet *sheet, sheet_layout *layout, error_message *complaint)
{
    *layout = (sheet_layout){0};
    uint32_t first_field = read_headings(sheet, layout), column = first_field;
    if (!first_field)
        return error_set(complaint, "no column after the first is headed by a field that Muster reads, such as HP");
    for (size_t i = 0; i < sheet->count; i++) {
        const slk_cell *cell = &sheet->cells[i];
        if (cell->row > layout->heading_row && cell->column < column && rawcode_of(cell->text))
            column = cell->column;
    }
    if (column == first_field)
        return error_set(complaint, "no column to the left of the fields has a unit's code, such as hfoo");
    layout->code_column = column;
    return true;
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

static bool take_cells(type_drafts *drafts, const slk_sheet *sheet, const char *name, reader_notes *notes,
                       error_message *error)
{
    sheet_layout layout;
    error_message complaint;
    if (!find_layout(sheet, &layout, &complaint)) {
        error_prefix(&complaint, "%s sets nothing", path_name(name));
        notes_complain(notes, &complaint);
    }
    /* For each row, one more than the index of its draft. */
    size_t *owners = memory_allocate(SLK_MOST_ROWS, sizeof *owners);
    bool fits = true;
    for (size_t i = 0; fits && i < sheet->count; i++) {
        const slk_cell *cell = &sheet->cells[i];
        if (cell->row <= layout.heading_row || cell->column != layout.code_column || !rawcode_of(cell->text))
            continue;
        type_draft *draft = drafts_open(drafts, rawcode_of(cell->text), 0, error);
        fits = draft || error_prefix(error, "%s:%d", name, cell->line);
        owners[cell->row] = draft ? (size_t)(draft - drafts->items) + 1 : 0;
        if (draft)
            begin_row(draft, layout.headed, name, cell->line);
    }
    for (size_t i = 0; i < sheet->count; i++) {
        const slk_cell *cell = &sheet->cells[i];
        type_field field = layout.fields[cell->column];
        if (owners[cell->row] && field != TYPE_FIELD_COUNT && !value_is_blank(cell->text))
            set_value(&drafts->items[owners[cell->row] - 1], field, cell->text, name, cell->line);
    }
    free(owners);
    return fits;
}

bool unit_tables_read_sheet(type_drafts *drafts, const char *name, byte_reader file, reader_notes *notes,
                            error_message *error)
{
    slk_sheet sheet;
    bool read = slk_read(&sheet, name, file.data, file.size, error) && take_cells(drafts, &sheet, name, notes, error);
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
        read = unit_tables_read_sheet(walk->drafts, path, file, walk->notes, error);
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
