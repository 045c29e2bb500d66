/* The seat's command table, and what each command does with its words. */
#include "seat/commands.h"

text_builder *mst_print(muster_seat *seat)
{
    if (seat->message.length)
        mst_text_add(&seat->message, "\n");
    return &seat->message;
}

muster_result mst_complain(muster_seat *seat, const char *before, const char *quoted, const char *after)
{
    enum {
        LONGEST_QUOTE = 64
    };
    text_builder *text = mst_print(seat);
    mst_text_add(text, before);
    if (quoted) {
        mst_text_add(text, "\"");
        mst_text_add_bytes(text, quoted, mst_text_fit(quoted, strlen(quoted), LONGEST_QUOTE));
        mst_text_add(text, "\"");
    }
    mst_text_add(text, after);
    return MUSTER_BAD_COMMAND;
}

static void add_quoted(text_builder *text, const char *word)
{
    mst_text_add(text, "\"");
    for (; *word; word++) {
        if (*word == '"' || *word == '\\')
            mst_text_add(text, "\\");
        mst_text_add_bytes(text, word, 1);
    }
    mst_text_add(text, "\"");
}

/* With `requote`, the result reads as the same words again. */
static muster_result join(const call *command, size_t first, bool requote, char line[MUSTER_COMMAND_SIZE])
{
    text_builder text = text_into(line, MUSTER_COMMAND_SIZE);
    for (size_t i = first; i < command->count; i++) {
        const char *word = command->words[i];
        mst_text_add(&text, i > first ? " " : "");
        if (requote && (!word[0] || word[0] == '"' || strpbrk(word, " \t;") || mst_text_after(word, "//")))
            add_quoted(&text, word);
        else
            mst_text_add(&text, word);
    }
    return text.cut ? mst_complain(command->seat, "the text is longer than 255 bytes", NULL, "") : MUSTER_OK;
}

static bool read_stroke_word(const call *command, muster_stroke *stroke)
{
    muster_name suggestion;
    if (muster_stroke_parse(command->words[0], stroke, &suggestion))
        return true;
    mst_complain(command->seat, "unknown key ", command->words[0], "");
    if (suggestion.text[0]) {
        mst_text_add(&command->seat->message, "; did you mean ");
        add_quoted(&command->seat->message, suggestion.text);
        mst_text_add(&command->seat->message, "?");
    }
    return false;
}

static void print_bind(muster_seat *seat, muster_stroke stroke, const char *bound)
{
    text_builder *text = mst_print(seat);
    mst_text_add(text, bound ? "bind " : "");
    mst_text_add(text, muster_stroke_name(stroke).text);
    mst_text_add(text, bound ? " " : " is not bound");
    if (bound)
        add_quoted(text, bound);
}

static muster_result run_bind(const call *command)
{
    muster_stroke stroke;
    char line[MUSTER_COMMAND_SIZE];
    if (!read_stroke_word(command, &stroke) || join(command, 1, command->count > 2, line) != MUSTER_OK)
        return MUSTER_BAD_COMMAND;
    if (command->count == 1)
        print_bind(command->seat, stroke, muster_seat_bound(command->seat, stroke));
    else if (muster_seat_bind(command->seat, stroke, line) != MUSTER_OK)
        return mst_complain(command->seat, "there are 512 binds already; unbind one first", NULL, "");
    return MUSTER_OK;
}

static muster_result run_unbind(const call *command)
{
    muster_stroke stroke;
    return read_stroke_word(command, &stroke) ? muster_seat_bind(command->seat, stroke, NULL) : MUSTER_BAD_COMMAND;
}

static muster_result run_unbind_all(const call *command)
{
    command->seat->bind_count = 0;
    return MUSTER_OK;
}

static muster_result run_bind_list(const call *command)
{
    muster_seat *seat = command->seat;
    for (uint32_t i = 0; i < seat->bind_count; i++)
        print_bind(seat, seat->binds[i].stroke, seat->binds[i].text);
    return MUSTER_OK;
}

static muster_result run_set(const call *command)
{
    return mst_run_set(command->seat, command->words, command->count, command->from);
}

/* Runs a group or view command, unless the gate is shut (K7). */
static muster_result with_digit(const call *command, muster_result (*act)(const call *, uint32_t))
{
    uint64_t digit = 0;
    if (!mst_text_to_number(command->words[0], MUSTER_GROUP_COUNT - 1, &digit))
        return mst_complain(command->seat, "", command->words[0], " is not a digit from 0 to 9");
    if (mst_seat_is_gated(command->seat))
        return MUSTER_OK;
    if (command->seat->journal.count < JOURNAL_SIZE)
        mst_queue_used(command->seat, command->entry->name, (uint32_t)digit);
    return act(command, (uint32_t)digit);
}

static muster_result recall(const call *command, uint32_t digit)
{
    return mst_recall(command->seat, digit, (muster_select_mode)command->entry->variant, command->from);
}

static muster_result edit(const call *command, uint32_t digit)
{
    return mst_edit_group(command->seat, digit, command->entry->variant, command->from);
}

static muster_result ask_rule(const call *command, uint32_t digit)
{
    return mst_ask_group_rule(command->seat, digit, (request_kind)command->entry->variant, command->from);
}

static muster_result use_view(const call *command, uint32_t digit)
{
    return mst_use_view(command->seat, digit, (entry_kind)command->entry->variant, command->from);
}

static muster_result run_recall(const call *command)
{
    return with_digit(command, recall);
}

static muster_result run_edit(const call *command)
{
    return with_digit(command, edit);
}

static muster_result run_rule(const call *command)
{
    return with_digit(command, ask_rule);
}

static muster_result run_view(const call *command)
{
    return with_digit(command, use_view);
}

static muster_result run_select(const call *command)
{
    muster_id ids[MUSTER_MAX_WORDS];
    for (size_t i = 0; i < command->count; i++)
        if (!mst_text_to_number(command->words[i], UINT64_MAX, &ids[i]))
            return mst_complain(command->seat, "", command->words[i], " is not a unit's id");
    return mst_pick(command->seat, MUSTER_SELECT_REPLACE, (muster_ids){ids, command->count}, NULL, command->from);
}

static muster_result run_pointer_press(const call *command)
{
    return mst_pointer_press(command->seat, command->from);
}

static muster_result run_pointer_release(const call *command)
{
    return mst_pointer_release(command->seat, command->from);
}

static muster_result send_plain(const call *command, const char *text)
{
    return command->entry->variant == REQUEST_ORDER ? mst_pointer_order(command->seat, text, command->from)
                                                    : mst_send_text(command->seat, text, command->from);
}

static muster_result run_text(const call *command)
{
    if (command->is_prepared)
        return send_plain(command, command->words[0]);
    char text[MUSTER_COMMAND_SIZE];
    if (join(command, 0, false, text) != MUSTER_OK)
        return MUSTER_BAD_COMMAND;
    if (!text[0] || !mst_text_is_plain(text))
        return mst_complain(command->seat, "the text must be UTF-8, not empty, with no control characters", NULL, "");
    return send_plain(command, text);
}

static muster_result run_hotkey(const call *command)
{
    uint32_t letter = mst_key_letter(command->seat, command->from.stroke.key);
    if (command->count) {
        letter = (unsigned char)ascii_upper(command->words[0][0]);
        if (letter <= ' ' || letter > '~' || command->words[0][1])
            return mst_complain(command->seat, "", command->words[0], " is not one ASCII letter, digit or sign");
    }
    return letter ? mst_press_hotkey(command->seat, letter, command->from) : MUSTER_OK;
}

static muster_result run_cancel(const call *command)
{
    return mst_press_hotkey(command->seat, MUSTER_HOTKEY_CANCEL, command->from);
}

enum {
    ANY = MUSTER_MAX_WORDS,
    ASSIGNS = EDIT_REPLACES | EDIT_ADDS
};

static const command_entry commands[] = {
    {"bind", "STROKE [TEXT]", "Bind a stroke to commands, or show its bind", run_bind, 0, 1, ANY},
    {"unbind", "STROKE", "Remove a bind", run_unbind, 0, 1, 1},
    {"unbindall", "", "Remove every bind", run_unbind_all, 0, 0, 0},
    {"bindlist", "", "List the binds", run_bind_list, 0, 0, 0},
    {"set", "[NAME [VALUE]]", "Change a setting, or show it", run_set, 0, 0, ANY},
    {"group", "N", "Select a group; twice, centre on it", run_recall, MUSTER_SELECT_REPLACE, 1, 1},
    {"group assign", "N", "Replace a group with the selection", run_edit, ASSIGNS, 1, 1},
    {"group add", "N", "Append the selection to a group", run_edit, EDIT_ADDS, 1, 1},
    {"group steal", "N", "Assign, and take the units out of other groups", run_edit, ASSIGNS | EDIT_STEALS, 1, 1},
    {"group addsteal", "N", "Add, and take the units out of other groups", run_edit, EDIT_ADDS | EDIT_STEALS, 1, 1},
    {"group remove", "N", "Take the selected units out of a group", run_edit, EDIT_REMOVES, 1, 1},
    {"group merge", "N", "Add a group to the selection", run_recall, MUSTER_SELECT_ADD, 1, 1},
    {"group auto", "N", "All your units of the selected types join a group, now and later", run_rule, REQUEST_AUTO, 1,
     1},
    {"group rally", "N", "Units that the selected buildings train join a group", run_rule, REQUEST_RALLY, 1, 1},
    {"view", "N", "Move the camera to a bookmark", run_view, ENTRY_VIEW, 1, 1},
    {"view save", "N", "Bookmark the camera's place", run_view, ENTRY_SAVE_VIEW, 1, 1},
    {"select", "[ID...]", "Select these units, or nothing", run_select, 0, 0, ANY},
    {"+select", "", "Click or drag with the pointer", run_pointer_press, 0, 0, 0},
    {"-select", "", "End a click or a drag", run_pointer_release, 0, 0, 0},
    {"order", "TEXT", "Send an order aimed at what is under the pointer", run_text, REQUEST_ORDER, 1, ANY},
    {"hotkey", "[LETTER]", "Press the command card's button for a letter, by default the key's own", run_hotkey, 0, 0,
     1},
    {"cancel", "", "Close a window, stop aiming, or press the card's Cancel", run_cancel, 0, 0, 0},
    {"cmd", "TEXT", "Send text to the server", run_text, REQUEST_COMMAND, 1, ANY},
    {"cmd herokey", "K", "Select the Hero on button K, from 0; twice, centre on it", NULL, 0, 0, 0},
    {"cmd herobutton", "ID", "Select that Hero; twice, centre on it", NULL, 0, 0, 0},
    {"cmd idleworker", "", "Select and centre on the next idle worker", NULL, 0, 0, 0},
    {"cmd idleworker add", "", "Add the next idle worker to the selection", NULL, 0, 0, 0},
    {"cmd idleworker all", "", "Select all your idle workers", NULL, 0, 0, 0},
    {"cmd idlebuilding", "", "Select and centre on the next building with an empty queue", NULL, 0, 0, 0},
    {"cmd army", "", "Select all your fighting units", NULL, 0, 0, 0},
    {"cmd subgroup next", "", "Make the next subgroup active", NULL, 0, 0, 0},
    {"cmd subgroup previous", "", "Make the previous subgroup active", NULL, 0, 0, 0},
    {"cmd panel", "ID", "Click on a unit in the multi-select panel", NULL, 0, 0, 0},
    {"cmd action", "N", "Press slot N of the command card, from 1, with 0 for 10", NULL, 0, 0, 0},
    {"cmd lastalert", "", "Jump to the latest alert; again, to the one before", NULL, 0, 0, 0},
};

bool muster_help_at(size_t index, muster_help *help)
{
    if (index >= COUNT_OF(commands))
        return mst_setting_help(index - COUNT_OF(commands), help);
    *help = (muster_help){
        .name = commands[index].name, .arguments = commands[index].arguments, .summary = commands[index].summary};
    return true;
}

/* How many of the statement's words make up that name: 0, 1 or 2. */
static size_t words_matched(const char *name, const muster_statement *statement)
{
    const char *rest = mst_text_after(name, statement->words[0]);
    if (!rest || !*rest)
        return rest != NULL;
    return *rest == ' ' && statement->count > 1 && mst_text_same(rest + 1, statement->words[1]) ? 2 : 0;
}

static muster_result complain_of_usage(const call *command)
{
    text_builder *text = mst_print(command->seat);
    mst_text_add(text, "usage: ");
    mst_text_add(text, command->entry->name);
    mst_text_add(text, command->entry->arguments[0] ? " " : "");
    mst_text_add(text, command->entry->arguments);
    return MUSTER_BAD_COMMAND;
}

call mst_look_up(const muster_statement *statement)
{
    call command = {0};
    size_t longest = 0;
    for (const command_entry *entry = commands; entry < commands + COUNT_OF(commands) && entry->run; entry++) {
        size_t matched = words_matched(entry->name, statement);
        if (matched > longest) {
            longest = matched;
            command.entry = entry;
        }
    }
    command.words = statement->words + longest;
    command.count = statement->count - longest;
    return command;
}

muster_result mst_run_call(const call *command)
{
    if (command->count < command->entry->least_words || command->count > command->entry->most_words)
        return complain_of_usage(command);
    muster_result result = command->entry->run(command);
    if (result == MUSTER_FULL)
        mst_complain(command->seat, "1,024 inputs await the server's answer, so this one is dropped", NULL, "");
    return result;
}

bool mst_takes_text(const command_entry *entry)
{
    return entry->run == run_text;
}
