/* Reads the cells of a spreadsheet in the SYLK format. */
#ifndef CONTENT_WARCRAFT_FORMATS_SLK_H
#define CONTENT_WARCRAFT_FORMATS_SLK_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    SLK_MOST_COLUMNS = 1024,
    SLK_MOST_ROWS = 65536
};

/* Columns and rows count from 0. */
typedef struct {
    uint32_t column, row;
    int line;
    /* Without its quotes. TRUE and FALSE read as 1 and 0. */
    const char *text;
} slk_cell;

typedef struct {
    char *text;
    slk_cell *cells;
    size_t count, capacity;
} slk_sheet;

/* An error begins with the name and the line. The sheet needs freeing either way. */
bool slk_read(slk_sheet *sheet, const char *name, const void *data, size_t size, error_message *error);
void slk_free(slk_sheet *sheet);

#endif
