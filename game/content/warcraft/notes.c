#include "content/warcraft/notes.h"

enum {
    MOST_COMPLAINTS = 20
};

void notes_print(reader_notes *notes, const char *line)
{
    if (notes->print)
        notes->print(notes->context, line);
}

void notes_complain(reader_notes *notes, const error_message *complaint)
{
    if (notes->complaints <= MOST_COMPLAINTS)
        notes_print(notes, notes->complaints++ < MOST_COMPLAINTS ? complaint->text : "more values were passed over");
}
