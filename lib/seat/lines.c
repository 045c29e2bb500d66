/* How a typed line, a statement or a bind reaches the command table, or the host. */
#include "seat/commands.h"

static void clear_message(muster_seat *seat)
{
    seat->message = text_into(seat->message.text, seat->message.capacity);
}

static muster_result run_statement(muster_seat *seat, const muster_statement *statement, input from)
{
    clear_message(seat);
    if (statement->error)
        return mst_complain(seat, statement->error, NULL, "");
    if (statement->count == 0 || statement->count > MUSTER_MAX_WORDS)
        return MUSTER_BAD_ARGUMENT;
    call command = mst_look_up(statement);
    if (!command.entry) {
        mst_complain(seat, "unknown command ", statement->words[0], "");
        return MUSTER_UNKNOWN_COMMAND;
    }
    command.seat = seat;
    command.from = from;
    return mst_run_call(&command);
}

muster_result muster_seat_run(muster_seat *seat, const muster_statement *statement, uint32_t input_ms)
{
    return run_statement(seat, statement, (input){.ms = input_ms});
}

static void pass_to_host(muster_seat *seat, char *line, const muster_statement *statement, input from)
{
    char *rest = line + statement->end;
    bool has_rest = strchr(rest, ';') != NULL;
    char first_of_rest = *rest;
    *rest = '\0';
    muster_event *event = &mst_queue_event(seat, MUSTER_EVENT_COMMAND, line + statement->start)->event;
    event->flags = (from.stroke.modifiers & MUSTER_SHIFT ? MUSTER_COMMAND_SHIFTED : 0U) |
                   (mst_seat_is_gated(seat) ? MUSTER_COMMAND_GATED : 0U);
    *rest = first_of_rest;
    if (has_rest) {
        queued_event *deferred = mst_queue_event(seat, (muster_event_kind)0, rest);
        deferred->stroke = from.stroke;
        deferred->input_ms = from.ms;
    }
}

static void queue_message(muster_seat *seat, muster_result result)
{
    bool is_listing = result == MUSTER_OK && seat->message.length >= MUSTER_COMMAND_SIZE;
    if (seat->message.length)
        mst_queue_event(seat, result == MUSTER_OK ? MUSTER_EVENT_PRINT : MUSTER_EVENT_ERROR,
                        is_listing ? "" : seat->message.text);
}

/* With `bound`, nobody is there to read the message, so it becomes an event. */
static muster_result run_line(muster_seat *seat, const char *given, input from, bool bound)
{
    char line[MUSTER_COMMAND_SIZE]; /* The line may change the bind that it came from. */
    clear_message(seat);
    if (!mst_text_copy(line, sizeof line, given))
        return mst_complain(seat, "the line is longer than 255 bytes", NULL, "");
    muster_script script = {.text = line, .size = strlen(line)};
    muster_statement statement;
    muster_result result = MUSTER_OK;
    while (result == MUSTER_OK && muster_script_next(&script, &statement)) {
        result = run_statement(seat, &statement, from);
        if (result == MUSTER_UNKNOWN_COMMAND) {
            clear_message(seat);
            pass_to_host(seat, line, &statement, from);
            return MUSTER_OK;
        }
        if (bound)
            queue_message(seat, result);
    }
    return result;
}

void mst_run_bound(muster_seat *seat, const char *line, input from)
{
    run_line(seat, line, from, true);
}

/* Letters and digits with single spaces between read the same as a line, as words and as words joined again. */
static bool is_bare_words(const char *text)
{
    for (const char *at = text; *at; at++) {
        char letter = ascii_lower(*at);
        bool parts_words = letter == ' ' && at > text && at[1] && at[1] != ' ';
        if (!parts_words && (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'))
            return false;
    }
    return true;
}

void mst_prepare_bind(key_bind *bound)
{
    muster_script script = {.text = bound->text, .size = strlen(bound->text)};
    muster_statement statement;
    if (!is_bare_words(bound->text) || !muster_script_next(&script, &statement))
        return;
    call command = mst_look_up(&statement);
    if (!command.entry || (command.count > 1 && !mst_takes_text(command.entry)))
        return;
    bound->command = command.entry;
    /* The statement keeps each word where the text has it, with a zero for the space. */
    bound->argument_at = (uint32_t)(command.count ? (size_t)(command.words[0] - statement.words[0]) : script.size);
}

void mst_run_prepared(muster_seat *seat, const key_bind *bound, input from)
{
    const char *argument = bound->text + bound->argument_at;
    clear_message(seat);
    muster_result result = mst_run_call(&(call){seat, bound->command, &argument, argument[0] != '\0', from, true});
    if (result == MUSTER_UNKNOWN_COMMAND)
        mst_run_bound(seat, bound->text, from); /* One of the host's settings, which that passes on. */
    else
        queue_message(seat, result);
}

muster_result muster_seat_command(muster_seat *seat, const char *line, uint32_t input_ms)
{
    return line ? run_line(seat, line, (input){.ms = input_ms}, false) : MUSTER_BAD_ARGUMENT;
}

const char *muster_seat_message(const muster_seat *seat)
{
    return seat->message.text;
}
