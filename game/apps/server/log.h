/* The server's standard output and error. A reader who falls behind loses lines, and never holds up the match. */
#ifndef APPS_SERVER_LOG_H
#define APPS_SERVER_LOG_H

#include "base/error.h"
#include "os/line_output.h"

typedef struct {
    line_output outputs[STREAM_COUNT];
} server_log;

server_log server_log_open(void);
/* Adds one line, without whatever could forge another or steer a terminal. */
void server_log_print(server_log *log, standard_stream stream, const char *format, ...) PRINTF_LIKE(3, 4);
/* Writes what there is room for. */
void server_log_flush(server_log *log);
/* Gives the readers a last second, and frees the rest. */
void server_log_close(server_log *log);

#endif
