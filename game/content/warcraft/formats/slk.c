#include "content/warcraft/formats/slk.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

/* The first quote that ends a field: a formula with quotes of its own may follow. */
static const char *closing_quote(const char *text)
{
    const char *quote = strchr(text, '"');
    while (quote && quote[1] && (quote[1] != ';' || quote[2] == ';'))
        quote = strchr(quote + 1, '"');
    return quote;
}

/* A semicolon within a value is doubled, though some tools only put the value in quotes. */
static char *next_field(char **rest)
{
    char *field = *rest, *from = field, *to = field;
    if (!field)
        return NULL;
    const char *closing = text_begins(field, "K\"") ? closing_quote(field + 2) : NULL;
    for (; *from && (*from != ';' || from[1] == ';' || (closing && from < closing)); from++) {
        from += from[0] == ';' && from[1] == ';';
        *to++ = *from;
    }
    *rest = *from ? from + 1 : NULL;
    *to = '\0';
    return text_trim(field);
}

static const char *value_of(char *value)
{
    if (strcasecmp(value, "TRUE") == 0 || strcasecmp(value, "FALSE") == 0)
        return strcasecmp(value, "TRUE") == 0 ? "1" : "0";
    char *closing = value[0] == '"' ? strrchr(++value, '"') : NULL;
    if (closing)
        *closing = '\0';
    return text_trim(value);
}

static bool read_coordinate(const char *field, int64_t most, uint32_t *index, error_message *error)
{
    int64_t number = 0;
    if (!text_to_integer(field + 1, 1, most, &number))
        return error_set(error, "\"%.20s\" is not %c1 to %c%d", field, field[0], field[0], (int)most);
    *index = (uint32_t)number - 1;
    return true;
}

/* A record that leaves out its column or row keeps that of the record before. */
static bool read_record(char *fields, slk_cell *cell, error_message *error)
{
    for (char *field; (field = next_field(&fields));) {
        char kind = text_upper(field[0]);
        if (kind == 'X' && !read_coordinate(field, SLK_MOST_COLUMNS, &cell->column, error))
            return false;
        if (kind == 'Y' && !read_coordinate(field, SLK_MOST_ROWS, &cell->row, error))
            return false;
        if (kind == 'K')
            cell->text = value_of(field + 1);
    }
    return true;
}

static bool read_lines(slk_sheet *sheet, slk_cell *cell, error_message *error)
{
    bool begun = false;
    for (char *rest = sheet->text, *line; (line = strsep(&rest, "\n"));) {
        cell->line++;
        cell->text = NULL;
        line = text_trim(line);
        if (line[0] && !begun && !text_begins(line, "ID"))
            return error_set(error, "it is not an SLK table, which begins with ID");
        begun |= line[0] != '\0';
        if (strcasecmp(line, "E") == 0 || text_begins(line, "E;"))
            return true;
        bool is_cell = text_begins(line, "C;");
        if ((is_cell || text_begins(line, "F;")) && !read_record(line + 2, cell, error))
            return false;
        if (is_cell && cell->text) {
            sheet->cells = memory_grow(sheet->cells, &sheet->capacity, sheet->count + 1, sizeof *cell);
            sheet->cells[sheet->count++] = *cell;
        }
    }
    return error_set(error, "it is truncated: the last record is not E");
}

bool slk_read(slk_sheet *sheet, const char *name, const void *data, size_t size, error_message *error)
{
    *sheet = (slk_sheet){.text = utf8_from_file(data, size, error)};
    if (!sheet->text)
        return error_prefix(error, "%s", name);
    slk_cell cell = {0};
    return read_lines(sheet, &cell, error) || error_prefix(error, "%s:%d", name, cell.line);
}

void slk_free(slk_sheet *sheet)
{
    free(sheet->text);
    free(sheet->cells);
    *sheet = (slk_sheet){0};
}
