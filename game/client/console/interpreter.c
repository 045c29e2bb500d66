#include "client/console/interpreter.h"

#include "os/file.h"

#include <assert.h>
#include <stdlib.h>

bool interpreter_is_preference(const statement_reader *reader)
{
    static const char *const commands[] = {"bind",    "unbind", "unbindall", "set", "toggle",
                                           "cardkey", "name",   "exec",      NULL};
    return statement_is_any(reader, commands);
}

static bool run_statement(command_interpreter *interpreter, const statement_reader *reader, error_message *error)
{
    if (interpreter->preferences_only && !interpreter_is_preference(reader))
        return true;
    if (interpreter->depth > MOST_NESTING || ++interpreter->statements > MOST_STATEMENTS) {
        interpreter->overrun = true;
        if (interpreter->depth > MOST_NESTING)
            return error_set(error, "files and binds run each other more than %d deep", MOST_NESTING);
        return error_set(error, "one command may run at most %d statements", MOST_STATEMENTS);
    }
    return interpreter->executor.execute(interpreter->executor.context, reader, error);
}

/* Whether the run goes on. A line stops at its first failure, and a file does not. */
static bool report_failure(command_interpreter *interpreter, command_run *run, error_message error)
{
    if (run->source != SOURCE_FILE) {
        log_error(interpreter->log, error.text);
        if (run->source == SOURCE_BOUND)
            interpreter->executor.refuse(interpreter->executor.context, error.text);
        return false;
    }
    if (interpreter->preferences_only || ++run->faults > MOST_FILE_FAULTS + 1)
        return true;
    if (run->faults > MOST_FILE_FAULTS)
        error_set(&error, "more than %d faults; the rest are not shown", MOST_FILE_FAULTS);
    error_prefix(&error, "%s:%u", run->name, run->reader.line);
    log_error(interpreter->log, error.text);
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

static void go_on(command_interpreter *interpreter, command_run *run)
{
    uint32_t outer_depth = interpreter->depth;
    operation_id before = interpreter->awaited;
    interpreter->depth = run->depth;
    while (!interpreter->overrun && !interpreter->quitting && statements_next(&run->reader)) {
        error_message error = {0};
        bool goes_on = run_statement(interpreter, &run->reader, &error) || report_failure(interpreter, run, error);
        if (!goes_on || waits(interpreter, run, before))
            break;
    }
    interpreter->depth = outer_depth;
}

static void run_text(command_interpreter *interpreter, command_source source, const char *name, const char *text)
{
    if (interpreter->depth == 0) {
        interpreter->statements = 0;
        interpreter->overrun = false;
    }
    command_run run = {.source = source, .name = name, .depth = interpreter->depth + 1};
    statements_begin(&run.reader, interpreter->settings, text);
    go_on(interpreter, &run);
}

void interpreter_run_typed(command_interpreter *interpreter, const char *line)
{
    run_text(interpreter, SOURCE_TYPED, "", line);
}

void interpreter_run_bound(command_interpreter *interpreter, const char *line)
{
    run_text(interpreter, SOURCE_BOUND, "", line);
}

void interpreter_run_text(command_interpreter *interpreter, const char *name, const char *text)
{
    run_text(interpreter, SOURCE_FILE, name, text);
}

void interpreter_await(command_interpreter *interpreter, operation_id operation)
{
    interpreter->awaited = operation;
    continuations_add(
        &interpreter->waiting,
        (continuation){.awaited = operation, .statements = interpreter->statements, .unsaved = interpreter->unsaved});
}

void interpreter_resume(command_interpreter *interpreter, continuation *waiting, const error_message *fault)
{
    assert(interpreter->depth == 0);
    interpreter->statements = waiting->statements;
    interpreter->overrun = false;
    operation_id before = interpreter->awaited;
    if (fault && waiting->count == 0)
        log_error(interpreter->log, fault->text);
    for (size_t i = 0; i < waiting->count; i++) {
        command_run *run = &waiting->runs[i];
        if (!waits(interpreter, run, before) && (i > 0 || !fault || report_failure(interpreter, run, *fault)))
            go_on(interpreter, run);
    }
}

bool interpreter_run_file(command_interpreter *interpreter, const char *path, error_message *error)
{
    char *text = file_read_text(path, MOST_CONFIG_BYTES, error);
    if (!text)
        return false;
    interpreter_run_text(interpreter, path_name(path), text);
    free(text);
    return true;
}
