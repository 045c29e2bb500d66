#include "client/console/help_entry.h"

#include "base/text.h"

help_entry help_entry_of(const char *name, const char *arguments, const char *summary)
{
    help_entry entry = {.name = name, .summary = summary};
    text_copy(entry.arguments.text, sizeof entry.arguments.text, arguments);
    return entry;
}

bool help_entry_in_library(size_t *index, bool setting, help_entry *entry)
{
    muster_help help;
    for (size_t i = 0; muster_help_at(i, &help); i++) {
        if ((help.standard != NULL) != setting || (*index)-- > 0)
            continue;
        *entry = help_entry_of(help.name, help.arguments, help.summary);
        text_copy(entry->standard.text, sizeof entry->standard.text, setting ? help.standard : "");
        return true;
    }
    return false;
}
