#include "server/play/commands.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/hud/hud.h"
#include "server/match/chronicle.h"
#include "server/match/notices.h"
#include "server/play/diplomacy.h"
#include "server/play/orders.h"
#include "server/play/shopping.h"
#include "server/play/surrender.h"

#include <string.h>

enum {
    MOST_PAUSES = 3
};

static hud_choices *hud_of(const player_command *command)
{
    return &command->game->players[command->player].hud;
}

static const char *name_of(const player_command *command)
{
    return command->game->map.slots[command->player].name;
}

static void toggle_window(const player_command *command, hud_window window)
{
    hud_choices *hud = hud_of(command);
    if (command->game->players[command->player].cinematic)
        return;
    hud->window = hud->window == window ? WINDOW_NONE : window;
    hud->log_age = 0;
}

static void run_quests(const player_command *command)
{
    toggle_window(command, WINDOW_QUESTS);
}

static void run_allies(const player_command *command)
{
    toggle_window(command, WINDOW_ALLIES);
}

static void run_log(const player_command *command)
{
    toggle_window(command, WINDOW_LOG);
}

/* The menu is the client's own window, which takes the place of any of the server's. */
static void run_close(const player_command *command)
{
    hud_of(command)->window = WINDOW_NONE;
}

static void run_quest(const player_command *command)
{
    int64_t index = 0;
    if (text_to_integer(command->first, 0, SCRIPT_MOST_QUESTS - 1, &index))
        hud_of(command)->quest = (uint32_t)index;
}

static void run_scroll(const player_command *command)
{
    int64_t age = 0;
    if (text_to_integer(command->first, 0, LOG_LENGTH - 1, &age))
        hud_of(command)->log_age = (uint32_t)age;
}

static void run_pause(const player_command *command)
{
    match *game = command->game;
    match_player *who = &game->players[command->player];
    bool shared = match_people(game) > 1;
    bool playing = game->world->players[command->player].outcome == OUTCOME_NONE;
    if (shared && !game->paused && (who->pauses_used == MOST_PAUSES || !playing)) {
        command_refuse(command, playing ? "You have no pauses left." : "Only those who still play can pause.");
        return;
    }
    game->paused = !game->paused;
    match_mark_changed(game);
    if (shared && game->paused)
        notice_tell_all(game, "%s has paused the match (%d of %d).", name_of(command), ++who->pauses_used, MOST_PAUSES);
    else if (shared)
        notice_tell_all(game, "%s has resumed the match.", name_of(command));
}

static uint16_t next_speed(uint16_t speed, bool faster)
{
    static const uint16_t steps[] = {SLOWEST_SPEED, 50, 75, NORMAL_SPEED, 125, 150, 200, 400, FASTEST_SPEED};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        uint16_t step = steps[faster ? i : COUNT_OF(steps) - 1 - i];
        if (faster ? step > speed : step < speed)
            return step;
    }
    return speed;
}

static void run_speed(const player_command *command)
{
    match *game = command->game;
    int64_t percent = 0;
    if (!match_is_private(game))
        command_refuse(command, "The speed is fixed in a network match.");
    else if (strcasecmp(command->first, "up") == 0 || strcasecmp(command->first, "down") == 0)
        game->speed = next_speed(game->speed, strcasecmp(command->first, "up") == 0);
    else if (text_to_integer(command->first, SLOWEST_SPEED, FASTEST_SPEED, &percent))
        game->speed = (uint16_t)percent;
    else
        command_fail(command, "give up, down, or a percentage from 25 to 800");
    match_mark_changed(game);
}

static void run_surrender(const player_command *command)
{
    if (command->first[0]) {
        command_fail(command, "it takes no further word");
        return;
    }
    hud_of(command)->window = WINDOW_NONE;
    match_surrender(command->game, command->player);
}

static void focus_on(const player_command *command, const sim_unit *unit)
{
    point at = unit_position(command->game->world, unit);
    muster_authority_focus(command->game->authority, command->player,
                           (muster_target){unit->id, (float)fixed_to_real(at.x), (float)fixed_to_real(at.y)});
}

static void run_next_hall(const player_command *command)
{
    const game_world *world = command->game->world;
    match_player *who = &command->game->players[command->player];
    const sim_unit *first = NULL;
    const sim_unit *next = NULL;
    if (command->event->flags & MUSTER_COMMAND_GATED)
        return;
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        if (unit->owner != command->player || !unit_is_present(unit) ||
            !(unit_type_of(world, unit)->classes & CLASS_TOWN_HALL))
            continue;
        uint32_t birth = world_birth_order(world, unit->id);
        if (!first || birth < world_birth_order(world, first->id))
            first = unit;
        if (birth > world_birth_order(world, who->last_hall) && (!next || birth < world_birth_order(world, next->id)))
            next = unit;
    }
    next = next ? next : first;
    if (next) {
        who->last_hall = next->id;
        focus_on(command, next);
    }
}

static void run_portrait(const player_command *command)
{
    const sim_unit *unit = hud_leading_unit(command->game, command->player);
    if (unit)
        focus_on(command, unit);
}

static void run_ping(const player_command *command)
{
    if (command->event->flags & MUSTER_COMMAND_TARGETED)
        notices_ping(command->game, command->player, command_place(command));
    else
        muster_authority_aim(command->game->authority, command->player, "ping", false);
}

static void run_back(const player_command *command)
{
    hud_of(command)->page = PAGE_ORDERS;
}

static void run_skip(const player_command *command)
{
    if (command->game->players[command->player].cinematic)
        script_skip_cinematic(command->game->script, command->player);
}

static const struct {
    const char *name;
    void (*run)(const player_command *command);
} commands[] = {
    {"quests", run_quests},     {"menu", run_close},  {"allies", run_allies},       {"log", run_log},
    {"close", run_close},       {"quest", run_quest}, {"scroll", run_scroll},       {"share", diplomacy_run_share},
    {"pause", run_pause},       {"speed", run_speed}, {"surrender", run_surrender}, {"nexthall", run_next_hall},
    {"portrait", run_portrait}, {"ping", run_ping},   {"back", run_back},           {"skip", run_skip},
};

static const char *next_word(char **rest)
{
    const char *word = strsep(rest, " ");
    while (word && !word[0])
        word = strsep(rest, " ");
    return word ? word : "";
}

static bool run_named(const char *name, const player_command *command)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcasecmp(name, commands[i].name) == 0) {
            commands[i].run(command);
            return true;
        }
    }
    return shopping_run(name, command) || orders_run(name, command);
}

static void run_command(match *game, const muster_event *event)
{
    static const char did[] = "did ";
    char words[MUSTER_COMMAND_SIZE];
    text_copy(words, sizeof words, event->text);
    char *rest = words;
    const char *name = next_word(&rest);
    player_command command = {.game = game, .player = (uint8_t)event->player, .event = event};
    command.first = next_word(&rest);
    command.second = next_word(&rest);
    if (text_begins(event->text, did)) {
        script_player_did(game->script, command.player, event->text + strlen(did));
    } else if (run_named(name, &command)) {
        script_player_did(game->script, command.player, event->text);
        hud_refresh(game, command.player);
    } else {
        command_fail(&command, "the server has no such command, or it takes other words");
    }
}

static void follow_selection(match *game, const muster_event *event)
{
    game->facts.fresh_selections &= (player_mask)~player_bit(event->player);
    if (!(event->flags & MUSTER_SELECTION_SAME_SUBGROUP))
        game->players[event->player].hud.page = PAGE_ORDERS;
    hud_refresh(game, (uint8_t)event->player);
}

void commands_run_waiting(match *game)
{
    muster_event event;
    while (muster_authority_poll(game->authority, &event)) {
        if (event.player >= PLAYER_SLOTS || !game->players[event.player].joined)
            continue;
        if (event.kind == MUSTER_EVENT_COMMAND)
            run_command(game, &event);
        else if (event.kind == MUSTER_EVENT_SELECTION)
            follow_selection(game, &event);
        else if (event.kind == MUSTER_EVENT_USED)
            script_player_did(game->script, (int32_t)event.player, event.text);
        if (event.kind == MUSTER_EVENT_USED)
            chronicle_note_press(game, &event);
    }
}
