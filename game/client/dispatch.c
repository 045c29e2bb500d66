#include "client/dispatch.h"

#include "base/text.h"
#include "base/utf8.h"
#include "client/commands.h"
#include "client/match/watching.h"
#include "client/parts.h"
#include "client/seat_events.h"

#include <stdlib.h>

static bool usage(const char *name, const char *arguments, error_message *error)
{
    return error_set(error, "usage: %s%s%s", name, arguments[0] ? " " : "", arguments);
}

static bool run_own(game_client *client, const own_command *command, const muster_statement *statement,
                    error_message *error)
{
    own_call call = {{statement->words + 1, statement->count - 1, ""}, command, statement->words[0][0] != '-'};
    if (call.arguments.count < command->least_words || call.arguments.count > command->most_words)
        return usage(command->name, command->arguments, error);
    bool done = command->run(client, &call, error);
    parts_reconcile(client);
    parts_send(client);
    return done;
}

static bool run_lent(const client_services *services, const lent_command *command, command_call call,
                     error_message *error)
{
    if (call.count < command->least_words || call.count > command->most_words)
        return usage(command->name, command->arguments, error);
    return command->run(services->context, &call, error);
}

static bool run_in_seat(game_client *client, const muster_statement *statement, error_message *error)
{
    if (client->connection.watching && watching_forbids(statement->words[0]))
        return true;
    muster_result result = muster_seat_run(client->seat, statement, client->devices.time_ms);
    const char *message = muster_seat_message(client->seat);
    if (result == MUSTER_UNKNOWN_COMMAND)
        return catalogue_unknown_command(&client->catalogue, statement->words[0], error);
    if (result != MUSTER_OK)
        return error_set(error, "%s", message[0] ? message : muster_result_text(result));
    if (message[0])
        log_print(&client->log, message);
    seat_events_settle(client);
    return true;
}

static bool run_words(game_client *client, const muster_statement *statement, error_message *error)
{
    if (statement->error)
        return error_set(error, "%s", statement->error);
    for (size_t i = 0; i < statement->count; i++)
        if (!utf8_require(statement->words[i], error))
            return false;
    const own_command *own = commands_find(statement->words[0]);
    if (own)
        return run_own(client, own, statement, error);
    const lent_command *lent = services_command(&client->services, statement->words[0]);
    if (lent)
        return run_lent(&client->services, lent, (command_call){statement->words + 1, statement->count - 1, ""}, error);
    return run_in_seat(client, statement, error);
}

static bool run_whole_line(const client_services *services, const statement_reader *reader, error_message *error)
{
    char *line = text_of_bytes((const uint8_t *)reader->text + reader->rest, reader->end - reader->rest);
    const char *word = line;
    bool done = utf8_require(line, error) &&
                run_lent(services, reader->takes_line, (command_call){&word, line[0] != '\0', line}, error);
    free(line);
    return done;
}

/* The config is read before the program has its client, so nothing in it may reach the program, even through a menu. */
static const char *command_that_is_too_early(const game_client *client, const statement_reader *reader)
{
    static const char *const harmless[] = {"profile", "resetkeys",     "writeconfig",      "echo", "help",
                                           "clear",   "toggleconsole", "togglefullscreen", "quit", NULL};
    if (client->config.loaded || interpreter_is_preference(reader) || statement_is_any(reader, harmless))
        return NULL;
    if (reader->takes_line)
        return reader->takes_line->name;
    const char *name = reader->statement.error ? "" : reader->statement.words[0];
    return commands_find(name) || services_command(&client->services, name) ? name : NULL;
}

static bool execute(void *context, const statement_reader *reader, error_message *error)
{
    game_client *client = context;
    const char *early = command_that_is_too_early(client, reader);
    if (early)
        return error_set(error, "%s cannot run before the game has started; put it after a + on the command line",
                         early);
    return reader->takes_line ? run_whole_line(&client->services, reader, error)
                              : run_words(client, &reader->statement, error);
}

static void refuse(void *context, const char *cause)
{
    notices_tell(&((game_client *)context)->notices, NOTICE_REFUSAL, cause);
}

statement_executor dispatch_executor(game_client *client)
{
    return (statement_executor){client, execute, refuse};
}
