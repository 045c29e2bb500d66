#include "server/match/message_log.h"

#include "base/text.h"

#include <stdlib.h>

void message_log_free(message_log *log)
{
    for (size_t i = 0; i < LOG_LENGTH; i++)
        free(log->entries[i].text);
    *log = (message_log){0};
}

void message_log_add(message_log *log, uint32_t tick, const char *text)
{
    log_entry *entry = &log->entries[log->added++ % LOG_LENGTH];
    free(entry->text);
    *entry = (log_entry){tick, text_duplicate(text)};
}

const log_entry *message_log_at(const message_log *log, uint32_t age)
{
    return age < log->added && age < LOG_LENGTH ? &log->entries[(log->added - 1 - age) % LOG_LENGTH] : NULL;
}
