#include "apps/muster/command_feed.h"

#include <string.h>

static const char *next_command(const command_feed *feed)
{
    return reader_left(&feed->commands) ? (const char *)feed->commands.data + feed->commands.at : NULL;
}

void command_feed_configure(command_feed *feed, game_client *client)
{
    while (next_command(feed) && client_only_configures(client, next_command(feed)))
        command_feed_run_next(feed, client);
}

feed_result command_feed_run_next(command_feed *feed, game_client *client)
{
    const char *command = next_command(feed);
    if (command) {
        read_bytes(&feed->commands, strlen(command) + 1);
        client_run_unsaved(client, command);
        return FEED_RAN;
    }
    const char *line = NULL;
    switch (feed->reads_input ? line_input_next(&feed->input, &line) : LINE_NOT_YET) {
    case LINE_NOT_YET:
        return FEED_EMPTY;
    case LINE_END_OF_INPUT:
        return FEED_ENDED;
    case LINE_TOO_LONG:
        client_print_error(client, "the line is longer than the limit of 1 MiB");
        break;
    case LINE_NOT_TEXT:
        client_print_error(client, "the line holds a zero byte; commands must be UTF-8 text");
        break;
    case LINE_READ:
        client_run(client, line);
        break;
    }
    return FEED_RAN;
}
