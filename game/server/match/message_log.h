/* The latest messages that one player has had, for the Log window. */
#ifndef SERVER_MATCH_MESSAGE_LOG_H
#define SERVER_MATCH_MESSAGE_LOG_H

#include <stdint.h>

enum {
    LOG_LENGTH = 200
};

typedef struct {
    uint32_t tick;
    char *text;
} log_entry;

/* Starts zeroed. */
typedef struct {
    log_entry entries[LOG_LENGTH];
    uint32_t added;
} message_log;

void message_log_free(message_log *log);
/* The oldest gives way. */
void message_log_add(message_log *log, uint32_t tick, const char *text);
/* Age 0 is the newest. NULL past the oldest. */
const log_entry *message_log_at(const message_log *log, uint32_t age);

#endif
