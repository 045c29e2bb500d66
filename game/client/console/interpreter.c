#include "client/console/interpreter.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "client/console/catalogue.h"
#include "client/console/commands.h"
#include "client/console/statements.h"
#include "client/parts.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const host_command *interpreter_host_command(const game_client *client, const char *name)
{
    for (size_t i = 0; i < client->host.command_count; i++)
        if (strcasecmp(client->host.commands[i].name, name) == 0)
            return &client->host.commands[i];
    return NULL;
}

bool interpreter_ask_host(game_client *client, const char *name, const char *word, error_message *error)
{
    const host_command *command = interpreter_host_command(client, name);
    if (!command)
        return catalogue_unknown_command(client, name, error);
    return command->run(client->host.context, &(command_call){&word, word != NULL, ""}, error);
}

bool interpreter_run_in_seat(game_client *client, const muster_statement *statement, error_message *error)
{
    if (watching_forbids(client, statement->words[0]))
        return true;
    muster_result result = muster_seat_run(client->seat, statement, client->input.time_ms);
    const char *message = muster_seat_message(client->seat);
    if (result == MUSTER_UNKNOWN_COMMAND)
        return catalogue_unknown_command(client, statement->words[0], error);
    if (result != MUSTER_OK)
        return error_set(error, "%s", message[0] ? message : muster_result_text(result));
    if (message[0])
        client_print(client, message);
    seat_events_settle(client);
    return true;
}

static bool usage(const char *name, const char *arguments, error_message *error)
{
    return error_set(error, "usage: %s%s%s", name, arguments[0] ? " " : "", arguments);
}

static bool run_words(game_client *client, const muster_statement *statement, error_message *error)
{
    if (statement->error)
        return error_set(error, "%s", statement->error);
    for (size_t i = 0; i < statement->count; i++)
        if (!utf8_require(statement->words[i], error))
            return false;
    command_call call = {statement->words + 1, statement->count - 1, ""};
    const client_command *own = commands_find(statement->words[0]);
    if (own && (call.count < own->least_words || call.count > own->most_words))
        return usage(own->name, own->arguments, error);
    if (own)
        return own->run(client, &(own_call){call, own, statement->words[0][0] != '-'}, error);
    const host_command *lent = interpreter_host_command(client, statement->words[0]);
    if (!lent)
        return interpreter_run_in_seat(client, statement, error);
    if (call.count < lent->least_words || call.count > lent->most_words)
        return usage(lent->name, lent->arguments, error);
    return lent->run(client->host.context, &call, error);
}

static bool run_whole_line(game_client *client, const statement_reader *reader, error_message *error)
{
    const host_command *command = reader->takes_line;
    size_t length = reader->end - reader->rest;
    if (!length && command->least_words)
        return usage(command->name, command->arguments, error);
    char *line = memory_allocate(length + 1, 1);
    memcpy(line, reader->text + reader->rest, length);
    const char *word = line;
    bool done = utf8_require(line, error) &&
                command->run(client->host.context, &(command_call){&word, length > 0, line}, error);
    free(line);
    return done;
}

static bool is_one_of(const statement_reader *reader, const char *const *commands, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (statement_is(reader, commands[i]))
            return true;
    return false;
}

static bool is_preference(const statement_reader *reader)
{
    static const char *const commands[] = {"bind", "unbind", "unbindall", "set", "cardkey", "name", "exec"};
    return is_one_of(reader, commands, COUNT_OF(commands));
}

/* The config is read before the host has its client, so nothing in it may reach the host, even by way of a menu. */
static const char *command_that_is_too_early(const game_client *client, const statement_reader *reader)
{
    static const char *const harmless[] = {"profile", "resetkeys",     "writeconfig",      "echo", "help",
                                           "clear",   "toggleconsole", "togglefullscreen", "quit"};
    if (client->config.loaded || is_preference(reader) || is_one_of(reader, harmless, COUNT_OF(harmless)))
        return NULL;
    if (reader->takes_line)
        return reader->takes_line->name;
    const char *name = reader->statement.error ? "" : reader->statement.words[0];
    return commands_find(name) || interpreter_host_command(client, name) ? name : NULL;
}

static bool run_statement(game_client *client, const statement_reader *reader, error_message *error)
{
    command_interpreter *interpreter = &client->interpreter;
    if (interpreter->preferences_only && !is_preference(reader))
        return true;
    if (interpreter->depth > MOST_NESTING || ++interpreter->statements > MOST_STATEMENTS) {
        interpreter->overrun = true;
        if (interpreter->depth > MOST_NESTING)
            return error_set(error, "files and binds run each other more than %d deep", MOST_NESTING);
        return error_set(error, "one command may run at most %d statements", MOST_STATEMENTS);
    }
    const char *early = command_that_is_too_early(client, reader);
    if (early)
        return error_set(error, "%s cannot run before the game has started; put it after a + on the command line",
                         early);
    return reader->takes_line ? run_whole_line(client, reader, error) : run_words(client, &reader->statement, error);
}

/* Whether the run goes on. A line stops at its first failure, and a file does not. */
static bool report_failure(game_client *client, command_run *run, error_message error)
{
    if (run->source != SOURCE_FILE) {
        client_print_error(client, error.text);
        if (run->source == SOURCE_BOUND)
            notices_refuse(client, error.text);
        return false;
    }
    if (client->interpreter.preferences_only || ++run->faults > MOST_FILE_FAULTS + 1)
        return true;
    if (run->faults > MOST_FILE_FAULTS)
        error_set(&error, "more than %d faults; the rest are not shown", MOST_FILE_FAULTS);
    error_prefix(&error, "%s:%u", run->name, run->reader.line);
    client_print_error(client, error.text);
    return true;
}

/* Keeps the run for later if an operation has been awaited since `before`. */
static bool waits(command_interpreter *interpreter, command_run *run, operation_id before)
{
    continuation *waiting =
        interpreter->awaited != before ? continuations_find(&interpreter->waiting, interpreter->awaited) : NULL;
    if (waiting)
        continuation_keep(waiting, run);
    return waiting != NULL;
}

static void go_on(game_client *client, command_run *run)
{
    command_interpreter *interpreter = &client->interpreter;
    uint32_t outer_depth = interpreter->depth;
    operation_id before = interpreter->awaited;
    interpreter->depth = run->depth;
    while (!interpreter->overrun && !client->wants_quit && statements_next(&run->reader)) {
        error_message error = {0};
        bool goes_on = run_statement(client, &run->reader, &error) || report_failure(client, run, error);
        if (!goes_on || waits(interpreter, run, before))
            break;
    }
    interpreter->depth = outer_depth;
}

static void run_text(game_client *client, command_source source, const char *name, const char *text)
{
    command_interpreter *interpreter = &client->interpreter;
    if (interpreter->depth == 0) {
        interpreter->statements = 0;
        interpreter->overrun = false;
    }
    command_run run = {.source = source, .name = name, .depth = interpreter->depth + 1};
    statements_begin(&run.reader, &client->host, text);
    go_on(client, &run);
}

bool client_run(game_client *client, const char *line)
{
    client->input.time_ms = (uint32_t)client->now_ms;
    uint32_t errors_before = client_error_count(client);
    run_text(client, SOURCE_TYPED, "", line);
    menus_lay_out(client);
    seat_events_settle(client);
    return client_error_count(client) == errors_before;
}

void interpreter_run_bound(game_client *client, const char *line)
{
    run_text(client, SOURCE_BOUND, "", line);
}

void interpreter_run_text(game_client *client, const char *name, const char *text)
{
    run_text(client, SOURCE_FILE, name, text);
}

void client_await(game_client *client, operation_id operation)
{
    command_interpreter *interpreter = &client->interpreter;
    interpreter->awaited = operation;
    continuations_add(
        &interpreter->waiting,
        (continuation){.awaited = operation, .statements = interpreter->statements, .unsaved = interpreter->unsaved});
}

bool client_is_awaiting(const game_client *client)
{
    return client->interpreter.waiting.count > 0;
}

void interpreter_resume(game_client *client, continuation *waiting, const error_message *fault)
{
    command_interpreter *interpreter = &client->interpreter;
    assert(interpreter->depth == 0);
    interpreter->statements = waiting->statements;
    interpreter->overrun = false;
    operation_id before = interpreter->awaited;
    if (fault && waiting->count == 0)
        client_print_error(client, fault->text);
    for (size_t i = 0; i < waiting->count; i++) {
        command_run *run = &waiting->runs[i];
        if (!waits(interpreter, run, before) && (i > 0 || !fault || report_failure(client, run, *fault)))
            go_on(client, run);
    }
}

bool interpreter_run_file(game_client *client, const char *path, error_message *error)
{
    char *text = file_read_text(path, MOST_CONFIG_BYTES, error);
    if (!text)
        return false;
    interpreter_run_text(client, path_name(path), text);
    free(text);
    return true;
}
