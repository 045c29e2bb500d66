#include "seat/commands.h"

#include "keys/script.h"
#include "keys/strokes.h"
#include "seat/intents.h"
#include "seat/pointer.h"
#include "seat/settings.h"

struct command_entry {
    const char *name, *arguments, *summary;
    muster_result (*run)(const call *command); /* NULL for the authority's, which are listed for `help` */
    uint32_t variant;
    size_t least_words, most_words;
    muster_control control;
};

static muster_result complain(const call *command, const char *before, const char *quoted, const char *after)
{
    return mst_complain(&command->seat->message, before, quoted, after);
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

static bool needs_quotes(const call *command, const char *word)
{
    return !word[0] || word[0] == '"' || strpbrk(word, " \t;") || mst_text_after(word, "//") ||
           (command->statement && mst_word_was_quoted(command->statement, word));
}

/* A lone word is the whole text. Of several, those that were quoted keep their quotes. */
static muster_result join(const call *command, size_t first, char line[MUSTER_COMMAND_SIZE])
{
    text_builder text = text_into(line, MUSTER_COMMAND_SIZE);
    for (size_t i = first; i < command->count; i++) {
        const char *word = command->words[i];
        mst_text_add(&text, i > first ? " " : "");
        if (command->count > first + 1 && needs_quotes(command, word))
            add_quoted(&text, word);
        else
            mst_text_add(&text, word);
    }
    return text.cut ? complain(command, "the text is longer than 255 bytes", NULL, "") : MUSTER_OK;
}

static bool read_stroke_word(const call *command, muster_stroke *stroke)
{
    muster_name suggestion;
    if (muster_stroke_parse(command->words[0], stroke, &suggestion))
        return true;
    complain(command, "unknown key ", command->words[0], "");
    if (suggestion.text[0]) {
        mst_text_add(&command->seat->message, "; did you mean ");
        add_quoted(&command->seat->message, suggestion.text);
        mst_text_add(&command->seat->message, "?");
    }
    return false;
}

static void print_bind(muster_seat *seat, muster_stroke stroke, const char *bound)
{
    text_builder *text = mst_print(&seat->message);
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
    if (!read_stroke_word(command, &stroke) || join(command, 1, line) != MUSTER_OK)
        return MUSTER_BAD_COMMAND;
    if (command->count == 1)
        print_bind(command->seat, stroke, bound_text(&command->seat->keys, stroke));
    else if (muster_seat_bind(command->seat, stroke, line) != MUSTER_OK)
        return complain(command, "there are 512 binds already; unbind one first", NULL, "");
    return MUSTER_OK;
}

static muster_result run_unbind(const call *command)
{
    muster_stroke stroke;
    if (!read_stroke_word(command, &stroke))
        return MUSTER_BAD_COMMAND;
    /* Else a bind for any modifiers would take the bare key over, and it would go on working. */
    if (!stroke.modifiers)
        muster_seat_bind(command->seat, (muster_stroke){stroke.key, MUSTER_ANY}, NULL);
    return muster_seat_bind(command->seat, stroke, NULL);
}

static muster_result run_unbind_all(const call *command)
{
    command->seat->keys.count = 0;
    return MUSTER_OK;
}

static muster_result run_bind_list(const call *command)
{
    enum {
        LONGEST_LINES = 3 * MUSTER_COMMAND_SIZE
    };
    muster_seat *seat = command->seat;
    uint32_t listed = 0;
    for (; listed < seat->keys.count && seat->message.capacity - seat->message.length > LONGEST_LINES; listed++)
        print_bind(seat, seat->keys.binds[listed].stroke, seat->keys.binds[listed].text);
    if (listed < seat->keys.count) {
        mst_text_add(mst_print(&seat->message), "// binds left out for want of room: ");
        mst_text_add_number(&seat->message, seat->keys.count - listed);
    }
    return MUSTER_OK;
}

static muster_result run_toggle(const call *command)
{
    return mst_run_toggle(command->seat, command->words[0], command->from);
}

static muster_result run_set(const call *command)
{
    return mst_run_set(command->seat, command->words, command->count, command->from);
}

static bool is_about_views(const command_entry *entry)
{
    return entry->control == MUSTER_CONTROL_VIEW || entry->control == MUSTER_CONTROL_VIEW_SAVE;
}

/* Runs a group or view command, unless the gate is shut (K7). */
static muster_result run_numbered(const call *command)
{
    muster_seat *seat = command->seat;
    const command_entry *entry = command->entry;
    bool is_view = is_about_views(entry);
    uint32_t last = (is_view ? BOOKMARK_COUNT : seat->config.groups) - 1;
    uint64_t read = 0;
    if (!mst_text_to_number(command->words[0], last, &read)) {
        complain(command, "", command->words[0], " is not a number from 0 to ");
        mst_text_add_number(&seat->message, last);
        return MUSTER_BAD_COMMAND;
    }
    uint8_t number = (uint8_t)read;
    if (seat_is_gated(seat))
        return MUSTER_OK;
    if (seat->journal.count < JOURNAL_SIZE)
        mst_queue_used(&seat->events, entry->control, entry->name, number);
    if (is_view)
        return mst_use_view(seat, number, (entry_kind)entry->variant);
    if (entry->control == MUSTER_CONTROL_GROUP_RECALL || entry->control == MUSTER_CONTROL_GROUP_MERGE)
        return mst_recall(seat, number, (muster_select_mode)entry->variant, command->from);
    if (entry->control == MUSTER_CONTROL_GROUP_AUTO || entry->control == MUSTER_CONTROL_GROUP_RALLY)
        return mst_ask_group_rule(seat, number, (part_kind)entry->variant, command->from);
    return mst_edit_group(seat, number, (uint8_t)entry->variant);
}

static muster_result run_select(const call *command)
{
    muster_id ids[MUSTER_MAX_WORDS];
    for (size_t i = 0; i < command->count; i++)
        if (!mst_text_to_number(command->words[i], UINT64_MAX, &ids[i]))
            return complain(command, "", command->words[i], " is not a unit's id");
    return mst_pick(command->seat, MUSTER_SELECT_REPLACE, (muster_ids){ids, command->count}, (pointing){0},
                    command->from);
}

static muster_result run_pointer_press(const call *command)
{
    return mst_pointer_press(command->seat, command->from);
}

static muster_result run_pointer_release(const call *command)
{
    return mst_pointer_release(command->seat, command->from);
}

static muster_result run_order_release(const call *command)
{
    return mst_finish_order_drag(command->seat, command->from);
}

enum {
    SENDS_TEXT,
    SENDS_ORDER,
    DRAGS_ORDER
};

static muster_result send_plain(const call *command, const char *text)
{
    muster_seat *seat = command->seat;
    if (command->entry->variant != SENDS_TEXT)
        return mst_pointer_order(seat, text, command->entry->variant == DRAGS_ORDER, command->from);
    bool is_card_key = mst_text_after(text, "action ");
    return mst_send_text(seat, text, is_card_key ? mst_begin_card_key(seat, command->from) : (pointing){0},
                         command->from);
}

static muster_result run_text(const call *command)
{
    if (!command->statement)
        return send_plain(command, command->words[0]);
    char text[MUSTER_COMMAND_SIZE];
    if (join(command, 0, text) != MUSTER_OK)
        return MUSTER_BAD_COMMAND;
    if (!text[0] || !mst_text_is_plain(text))
        return complain(command, "the text must be UTF-8, not empty, with no control characters", NULL, "");
    return send_plain(command, text);
}

static muster_result run_hotkey(const call *command)
{
    uint32_t letter = mst_key_letter(&command->seat->keys, command->from.stroke.key);
    if (command->count) {
        letter = (unsigned char)ascii_upper(command->words[0][0]);
        if (letter <= ' ' || letter > '~' || command->words[0][1])
            return complain(command, "", command->words[0], " is not one ASCII letter, digit or sign");
    }
    if (!letter)
        return MUSTER_OK;
    return mst_press_hotkey(command->seat, letter, mst_begin_card_key(command->seat, command->from), command->from);
}

static muster_result run_cancel(const call *command)
{
    return mst_press_hotkey(command->seat, MUSTER_HOTKEY_CANCEL, (pointing){0}, command->from);
}

enum {
    MANY = MUSTER_MAX_WORDS,
    ASSIGNS = EDIT_REPLACES | EDIT_ADDS
};

/* The JavaScript package has no muster_help_at, and defines this as "" to stay small. */
#ifndef MUSTER_SUMMARY
#define MUSTER_SUMMARY(text) text
#endif

#define PLAIN(name, arguments, run, variant, least, most, summary)                                                     \
    {                                                                                                                  \
        name, arguments, MUSTER_SUMMARY(summary), run, variant, least, most, MUSTER_CONTROL_NONE                       \
    }
#define NUMBERED(name, control, variant, summary)                                                                      \
    {                                                                                                                  \
        name, "N", MUSTER_SUMMARY(summary), run_numbered, variant, 1, 1, MUSTER_CONTROL_##control                      \
    }
#define REMOTE(name, arguments, summary) PLAIN("cmd " name, arguments, NULL, 0, 0, 0, summary)

static const command_entry commands[] = {
    PLAIN("bind", "STROKE [TEXT]", run_bind, 0, 1, MANY, "Bind a stroke to commands, or show its bind"),
    PLAIN("unbind", "STROKE", run_unbind, 0, 1, 1, "Remove a bind"),
    PLAIN("unbindall", "", run_unbind_all, 0, 0, 0, "Remove every bind"),
    PLAIN("bindlist", "", run_bind_list, 0, 0, 0, "List the binds"),
    PLAIN("set", "[NAME [VALUE]]", run_set, 0, 0, MANY, "Change a setting, or show it"),
    PLAIN("toggle", "NAME", run_toggle, 0, 1, 1, "Turn a setting off, or on again"),
    NUMBERED("group", GROUP_RECALL, MUSTER_SELECT_REPLACE, "Select a group; twice, centre on it"),
    NUMBERED("group assign", GROUP_ASSIGN, ASSIGNS, "Replace a group with the selection"),
    NUMBERED("group add", GROUP_ADD, EDIT_ADDS, "Append the selection to a group"),
    NUMBERED("group steal", GROUP_STEAL, ASSIGNS | EDIT_STEALS, "Assign, and take the units out of other groups"),
    NUMBERED("group addsteal", GROUP_ADD_STEAL, EDIT_ADDS | EDIT_STEALS, "Add, and take the units out of other groups"),
    NUMBERED("group remove", GROUP_REMOVE, EDIT_REMOVES, "Take the selected units out of a group"),
    NUMBERED("group merge", GROUP_MERGE, MUSTER_SELECT_ADD, "Add a group to the selection"),
    NUMBERED("group auto", GROUP_AUTO, REQUEST_AUTO,
             "All your units of the selected types join a group, now and later"),
    NUMBERED("group rally", GROUP_RALLY, REQUEST_RALLY, "Units that the selected buildings train join a group"),
    NUMBERED("view", VIEW, ENTRY_VIEW, "Move the camera to a bookmark"),
    NUMBERED("view save", VIEW_SAVE, ENTRY_SAVE_VIEW, "Bookmark the camera's place"),
    PLAIN("select", "[ID...]", run_select, 0, 0, MANY, "Select these units, or nothing"),
    PLAIN("+select", "", run_pointer_press, 0, 0, 0, "Click or drag with the pointer"),
    PLAIN("-select", "", run_pointer_release, 0, 0, 0, "End a click or a drag"),
    PLAIN("order", "TEXT", run_text, SENDS_ORDER, 1, MANY, "Send an order aimed at what is under the pointer"),
    PLAIN("+order", "TEXT", run_text, DRAGS_ORDER, 1, MANY, "Send an order; a drag spreads it along a line"),
    PLAIN("-order", "[TEXT]", run_order_release, 0, 0, MANY, "End an order's drag"),
    PLAIN("hotkey", "[LETTER]", run_hotkey, 0, 0, 1,
          "Press the command card's button for a letter, by default the key's own"),
    PLAIN("cancel", "", run_cancel, 0, 0, 0, "Close a window, stop aiming, or press the card's Cancel"),
    PLAIN("cmd", "TEXT", run_text, SENDS_TEXT, 1, MANY, "Send text to the server"),
    REMOTE("herokey", "K", "Select the Hero on button K, from 0; twice, centre on it"),
    REMOTE("herokey add", "K", "Add the Hero on button K to the selection"),
    REMOTE("herobutton", "ID", "Select that Hero; twice, centre on it"),
    REMOTE("idleworker", "", "Select and centre on the next idle worker"),
    REMOTE("idleworker add", "", "Add the next idle worker to the selection"),
    REMOTE("idleworker all", "", "Select all your idle workers"),
    REMOTE("idlebuilding", "", "Select and centre on the next building with an empty queue"),
    REMOTE("army", "", "Select all your fighting units"),
    REMOTE("subgroup next", "", "Make the next subgroup active"),
    REMOTE("subgroup previous", "", "Make the previous subgroup active"),
    REMOTE("panel", "ID", "Click on a unit in the multi-select panel"),
    REMOTE("filter hurt", "", "Keep the selected units that are under half health"),
    REMOTE("filter idle", "", "Keep the selected units that are idle"),
    REMOTE("filter half", "", "Keep every second selected unit"),
    REMOTE("alltype", "", "Select the units of the selected types from the whole map"),
    REMOTE("action", "N", "Press slot N of the command card, from 1, with 0 for 10"),
    REMOTE("lastalert", "", "Jump to the latest alert; again, to the one before"),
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
    text_builder *text = mst_print(&command->seat->message);
    mst_text_add(text, "usage: ");
    mst_text_add(text, command->entry->name);
    mst_text_add(text, command->entry->arguments[0] ? " " : "");
    mst_text_add(text, command->entry->arguments);
    return MUSTER_BAD_COMMAND;
}

call mst_look_up(const muster_statement *statement)
{
    call command = {.statement = statement};
    size_t longest = 0;
    for (const command_entry *entry = commands; entry < commands + COUNT_OF(commands) && entry->run; entry++) {
        size_t matched = words_matched(entry->name, statement);
        if (matched > longest) {
            longest = matched;
            command.entry = entry;
        }
    }
    /* K1: a setting's name alone acts as `set`. */
    if (!command.entry && mst_is_setting(statement->words[0]))
        for (command.entry = commands; command.entry->run != run_set;)
            command.entry++;
    command.words = statement->words + longest;
    command.count = statement->count - longest;
    return command;
}

static bool may_touch_selection(const command_entry *entry)
{
    return entry->run == run_text || entry->run == run_cancel || entry->run == run_select ||
           (entry->run == run_numbered && !is_about_views(entry));
}

muster_result mst_run_call(const call *command)
{
    if (command->count < command->entry->least_words || command->count > command->entry->most_words)
        return complain_of_usage(command);
    /* A line is for the units that it was begun with, so the next key ends it. */
    if (command->from.stroke.key && command->seat->ordering.is_held && command->entry->run != run_pointer_release)
        mst_finish_order_drag(command->seat, command->from);
    if (is_pressed_in_world(&command->seat->gesture) && command->from.stroke.key && may_touch_selection(command->entry))
        mst_finish_press(command->seat, command->from);
    muster_result result = command->entry->run(command);
    if (result == MUSTER_FULL)
        complain(command, "too many inputs await the server's answer, so this one is dropped", NULL, "");
    return result;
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

/* Most binds are one command, which is looked up now and not at each press. */
static void prepare_bind(key_bind *bound)
{
    muster_script script = {.text = bound->text, .size = strlen(bound->text)};
    muster_statement statement;
    if (!is_bare_words(bound->text) || !muster_script_next(&script, &statement))
        return;
    call command = mst_look_up(&statement);
    if (!command.entry || (command.count > 1 && command.entry->run != run_text))
        return;
    bound->command = (uint8_t)(command.entry - commands + 1);
    /* The statement keeps each word where the text has it, with a zero for the space. */
    bound->argument_at = (uint8_t)(command.count ? (size_t)(command.words[0] - statement.words[0]) : script.size);
}

muster_result mst_run_prepared(muster_seat *seat, const key_bind *bound, input from)
{
    const char *argument = bound->text + bound->argument_at;
    return mst_run_call(&(call){seat, &commands[bound->command - 1], &argument, argument[0] != '\0', from, NULL});
}

muster_result muster_seat_bind(muster_seat *seat, muster_stroke stroke, const char *text)
{
    key_bind added = {.stroke = stroke}; /* The text may be another bind's, which is about to move. */
    if (!are_modifiers(stroke.modifiers) || !mst_key_name(stroke.key).text[0] ||
        !mst_text_copy(added.text, sizeof added.text, text ? text : "") || strpbrk(added.text, "\r\n"))
        return MUSTER_BAD_ARGUMENT;
    prepare_bind(&added);
    return mst_put_bind(&seat->keys, &added) ? MUSTER_OK : MUSTER_FULL;
}
