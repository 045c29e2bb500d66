#include "seat/lines.h"

#include "seat/commands.h"

static void clear_message(muster_seat *seat)
{
    seat->message = text_into(seat->message.text, seat->message.capacity);
}

static muster_result run_statement(muster_seat *seat, const muster_statement *statement, input from)
{
    clear_message(seat);
    if (statement->error)
        return mst_complain(&seat->message, statement->error, NULL, "");
    if (statement->count == 0 || statement->count > MUSTER_MAX_WORDS)
        return MUSTER_BAD_ARGUMENT;
    call command = mst_look_up(statement);
    if (!command.entry) {
        mst_complain(&seat->message, "unknown command ", statement->words[0], "");
        return MUSTER_UNKNOWN_COMMAND;
    }
    command.seat = seat;
    command.from = from;
    return mst_run_call(&command);
}

/* A host's menu for the pad runs its choice as text, and RB queues that as Shift does a key's. */
static input host_input(const muster_seat *seat, uint32_t input_ms)
{
    return (input){.stroke.modifiers = seat->pad_modifiers == MUSTER_SHIFT ? MUSTER_SHIFT : 0, .ms = input_ms};
}

muster_result muster_seat_run(muster_seat *seat, const muster_statement *statement, uint32_t input_ms)
{
    return run_statement(seat, statement, host_input(seat, input_ms));
}

static void pass_to_host(muster_seat *seat, char *line, const muster_statement *statement, input from)
{
    char *rest = line + statement->end;
    bool has_rest = strchr(rest, ';') != NULL;
    char first_of_rest = *rest;
    *rest = '\0';
    muster_event *event = mst_queue_event(&seat->events, MUSTER_EVENT_COMMAND, line + statement->start);
    event->flags = (from.stroke.modifiers & MUSTER_SHIFT ? MUSTER_COMMAND_SHIFTED : 0U) |
                   (seat_is_gated(seat) ? MUSTER_COMMAND_GATED : 0U);
    *rest = first_of_rest;
    if (has_rest)
        mst_queue_line(&seat->events, rest, from);
}

static void queue_message(muster_seat *seat, muster_result result)
{
    bool is_listing = result == MUSTER_OK && seat->message.length >= MUSTER_COMMAND_SIZE;
    if (seat->message.length)
        mst_queue_event(&seat->events, result == MUSTER_OK ? MUSTER_EVENT_PRINT : MUSTER_EVENT_ERROR,
                        is_listing ? "" : seat->message.text);
}

/* With `bound`, nobody is there to read the message, so it becomes an event. */
static muster_result run_line(muster_seat *seat, const char *given, input from, bool bound)
{
    char line[MUSTER_COMMAND_SIZE]; /* The line may change the bind that it came from. */
    clear_message(seat);
    if (!mst_text_copy(line, sizeof line, given))
        return mst_complain(&seat->message, "the line is longer than 255 bytes", NULL, "");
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

void mst_run_bind(muster_seat *seat, const key_bind *bound, input from)
{
    clear_message(seat);
    muster_result result = bound->command ? mst_run_prepared(seat, bound, from) : MUSTER_UNKNOWN_COMMAND;
    if (result == MUSTER_UNKNOWN_COMMAND)
        mst_run_bound(seat, bound->text, from); /* It also passes on a setting that proved to be the host's. */
    else
        queue_message(seat, result);
}

muster_result muster_seat_command(muster_seat *seat, const char *line, uint32_t input_ms)
{
    return line ? run_line(seat, line, host_input(seat, input_ms), false) : MUSTER_BAD_ARGUMENT;
}

const char *muster_seat_message(const muster_seat *seat)
{
    return seat->message.text;
}

bool muster_seat_poll(muster_seat *seat, muster_event *event)
{
    event_queue *events = &seat->events;
    while (has_events(events)) {
        const queued_event *queued = mst_take_event(events);
        if (queued->event.kind) {
            *event = queued->event;
            /* A listing is too long for the queue, so it is told from where it stands. */
            event->text = event->kind == MUSTER_EVENT_PRINT && !queued->text[0] ? seat->message.text : queued->text;
            return true;
        }
        /* What a line causes goes ahead of later input's events, or a release could overtake its press. */
        uint32_t waiting = events->count;
        mst_run_bound(seat, queued->text, queued->from);
        mst_put_latest_first(events, events->count - waiting);
    }
    if (!seat->selection_changed)
        return false;
    seat->selection_changed = false;
    *event = (muster_event){.kind = MUSTER_EVENT_SELECTION, .player = seat->player, .text = ""};
    return true;
}
