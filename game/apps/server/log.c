#include "apps/server/log.h"

#include "base/path.h"
#include "base/text.h"
#include "base/utf8.h"

enum {
    LINE_SIZE = PATH_SIZE
};

server_log server_log_open(void)
{
    return (server_log){{[STREAM_OUTPUT].stream = STREAM_OUTPUT, [STREAM_ERROR].stream = STREAM_ERROR}};
}

void server_log_print(server_log *log, standard_stream stream, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(line, sizeof line, format, arguments);
    va_end(arguments);
    utf8_clean(line);
    line_output_add(&log->outputs[stream], line);
}

void server_log_flush(server_log *log)
{
    line_output_flush(&log->outputs[STREAM_OUTPUT], 0);
    line_output_flush(&log->outputs[STREAM_ERROR], 0);
}

void server_log_close(server_log *log)
{
    line_output_close(&log->outputs[STREAM_OUTPUT]);
    line_output_close(&log->outputs[STREAM_ERROR]);
}
