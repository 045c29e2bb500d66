#include "content/warcraft/formats/notes.h"

#include "base/text.h"
#include "base/utf8.h"

#include <stdlib.h>

enum {
    MOST_COMPLAINTS = 20
};

void notes_print(reader_notes *notes, const char *line)
{
    if (!notes->print)
        return;
    /* It may quote a file, which can hold any bytes. */
    char *clean = text_duplicate(line);
    utf8_clean(clean);
    notes->print(notes->context, clean);
    free(clean);
}

void notes_complain(reader_notes *notes, const error_message *complaint)
{
    if (notes->complaints <= MOST_COMPLAINTS)
        notes_print(notes, notes->complaints++ < MOST_COMPLAINTS ? complaint->text : "more values were passed over");
}
