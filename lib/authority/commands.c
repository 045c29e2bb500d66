#include "authority/commands.h"

#include "authority/events.h"
#include "authority/roster.h"
#include "authority/selection.h"
#include "authority/unit_lists.h"
#include "base/text.h"

typedef struct {
    muster_authority *authority;
    player_state *player;
    const request *received;
    uint32_t variant;
    uint64_t number;
} cmd_call;

static void used(const cmd_call *command, muster_control control)
{
    mst_raise_used(command->authority, command->player, control);
}

static bool was_held(const cmd_call *command, uint32_t flags)
{
    return command->received->head.flags & flags;
}

static void select_units(const cmd_call *command, muster_select_mode mode, muster_ids units)
{
    mst_select(command->authority, command->player, mode, units, NO_CAP);
}

static void select_one(const cmd_call *command, muster_select_mode mode, muster_id id)
{
    select_units(command, mode, (muster_ids){&id, 1});
}

static void focus_on(const cmd_call *command, muster_target target)
{
    command->player->out.has_focus = true;
    command->player->out.focus = target;
}

/* H3, H4, X18, X24 */
static void activate_hero(const cmd_call *command, const unit *hero)
{
    player_state *player = command->player;
    const unit *carrier = mst_outermost_carrier(command->authority, hero);
    bool adds = command->variant == MUSTER_SELECT_ADD || was_held(command, REQUEST_EXTENDS);
    tap_tracker tap = player->hero_tap;
    bool repeats = tap_repeats(&tap, hero->born.id, command->received->input_ms, player->double_tap_ms);
    select_one(command, adds ? MUSTER_SELECT_ADD : MUSTER_SELECT_REPLACE, carrier->born.id);
    player->hero_tap = tap; /* Every other selecting input breaks it. */
    if (repeats)
        focus_on(command, (muster_target){.unit = may_handle(player, carrier) ? carrier->born.id : hero->born.id});
    used(command, repeats ? MUSTER_CONTROL_HERO_FOCUS : MUSTER_CONTROL_HERO);
}

static void run_hero_key(const cmd_call *command)
{
    const hero_roster *roster = roster_of(command->authority, command->player);
    for (uint32_t i = 0; i < roster->count; i++) {
        if (roster_button(roster, i) == command->number) {
            activate_hero(command, &command->authority->table.units[roster->slots[i]]);
            return;
        }
    }
}

static void run_hero_button(const cmd_call *command)
{
    const unit *hero = find_unit(&command->authority->table, mst_heir_of(command->authority, command->number));
    if (hero && may_handle(command->player, hero) && shows_hero_button(hero->flags))
        activate_hero(command, hero);
}

/* I4. A hint that names any other worker than the cursor's next is stale, so the cursor alone decides (I5). */
static void visit_idle(const cmd_call *command, list_kind list, muster_control control)
{
    const unit *next = mst_next_idle(command->authority, command->player, list);
    if (!next)
        return;
    command->player->cursors[list] = next->born;
    command->authority->stale_shortcuts |= player_bit(command->player->index);
    select_one(command, (muster_select_mode)command->variant, next->born.id);
    focus_on(command, (muster_target){.unit = next->born.id});
    used(command, control);
}

static void run_idle_worker(const cmd_call *command)
{
    visit_idle(command, LIST_IDLE_WORKERS, MUSTER_CONTROL_IDLE_WORKER);
}

static void run_idle_building(const cmd_call *command)
{
    visit_idle(command, LIST_IDLE_PRODUCERS, MUSTER_CONTROL_IDLE_BUILDING);
}

/* Appends the player's selectable units that are no buildings and whose flags, within the mask, are the wanted ones. */
static void gather_own(const cmd_call *command, list_kind list, uint32_t mask, uint32_t wanted)
{
    id_list *units = &command->authority->asked;
    FOR_EACH_IN_LIST (own, &command->authority->table, list, command->player->viewpoint) {
        if (ids_full(units))
            break;
        if ((own->flags & (mask | MUSTER_UNIT_BUILDING)) == wanted && is_selectable(own->flags, true))
            ids_push(units, own->born.id);
    }
}

static void select_own(const cmd_call *command, list_kind list, uint32_t flag, muster_control control)
{
    id_list *units = &command->authority->asked;
    units->count = 0;
    gather_own(command, list, flag, flag);
    /* The limit cuts from the end, and must not leave a Hero behind. */
    if (units->count >= command->authority->selection_limit) {
        units->count = 0;
        gather_own(command, list, flag | MUSTER_UNIT_HERO, flag | MUSTER_UNIT_HERO);
        gather_own(command, list, flag | MUSTER_UNIT_HERO, flag);
    }
    if (units->count == 0)
        return;
    select_units(command, MUSTER_SELECT_REPLACE, ids_of(units));
    used(command, control);
}

static void run_all_idle_workers(const cmd_call *command)
{
    select_own(command, LIST_IDLE_WORKERS, MUSTER_UNIT_WORKER, MUSTER_CONTROL_IDLE_WORKER);
}

static void run_army(const cmd_call *command)
{
    select_own(command, LIST_ALL, MUSTER_UNIT_FIGHTER, MUSTER_CONTROL_ARMY);
}

static void run_subgroup(const cmd_call *command)
{
    mst_cycle_subgroup(command->authority, command->player, command->variant);
    used(command, MUSTER_CONTROL_SUBGROUP);
}

muster_ids mst_selected_of_type(muster_authority *authority, const player_state *player, uint32_t type, bool are)
{
    const id_list *selection = &player->lists.selection;
    authority->asked.count = 0;
    for (uint32_t i = 0; i < selection->count; i++)
        if ((selected_unit(authority, selection->ids[i])->key.type == type) == are)
            ids_push(&authority->asked, selection->ids[i]);
    return ids_of(&authority->asked);
}

/* S11, X18 */
static void run_panel_click(const cmd_call *command)
{
    muster_authority *authority = command->authority;
    player_state *player = command->player;
    muster_id id = command->number;
    bool shifted = was_held(command, REQUEST_SHIFTED);
    if (!ids_contain(&player->lists.selection, id))
        return;
    if (was_held(command, REQUEST_CTRL)) {
        uint32_t type = selected_unit(authority, id)->key.type;
        select_units(command, MUSTER_SELECT_REMOVE, mst_selected_of_type(authority, player, type, shifted));
        used(command, MUSTER_CONTROL_FILTER);
    } else if (shifted) {
        select_one(command, MUSTER_SELECT_REMOVE, id);
    } else if (player->panel_clicked == id) {
        select_one(command, MUSTER_SELECT_REPLACE, id);
    } else {
        mst_activate_subgroup(authority, player, id);
        player->panel_clicked = id;
        used(command, MUSTER_CONTROL_SUBGROUP);
    }
}

enum {
    FILTER_HURT,
    FILTER_IDLE,
    FILTER_HALF
};

/* X18. Halving goes by the panel, so that each type is halved. As in S4, a filter that would leave nothing does not. */
static void run_filter(const cmd_call *command)
{
    const id_list *panel = &command->player->lists.panel;
    id_list *dropped = &command->authority->asked;
    dropped->count = 0;
    for (uint32_t i = 0; i < panel->count; i++) {
        uint32_t flags = selected_unit(command->authority, panel->ids[i])->flags;
        const bool stays[] = {[FILTER_HURT] = flags & MUSTER_UNIT_HURT,
                              [FILTER_IDLE] = !(flags & NOT_AT_LEISURE),
                              [FILTER_HALF] = i % 2 == 0};
        if (!stays[command->variant])
            ids_push(dropped, panel->ids[i]);
    }
    if (dropped->count == panel->count)
        return;
    select_units(command, MUSTER_SELECT_REMOVE, ids_of(dropped));
    used(command, MUSTER_CONTROL_FILTER);
}

/* X18: the units of the selected types that belong to the selected units' owners. */
static void run_all_of_type(const cmd_call *command)
{
    muster_authority *authority = command->authority;
    const id_list *selection = &command->player->lists.selection;
    id_list *types = &authority->scratch.spare;
    id_list *units = &authority->asked;
    player_set owners = 0;
    types->count = units->count = 0;
    mst_index_begin(&authority->scratch.index, types, selection->count);
    for (uint32_t i = 0; i < selection->count; i++) {
        const unit *member = selected_unit(authority, selection->ids[i]);
        index_add(&authority->scratch.index, types, member->key.type);
        owners |= may_handle(command->player, member) ? player_bit(member->owner) : 0;
    }
    if (!owners)
        return;
    while (owners) {
        uint32_t owner = take_player(&owners);
        FOR_EACH_IN_LIST (other, &authority->table, LIST_ALL, owner)
            if (!ids_full(units) && is_selectable(other->flags, true) &&
                index_find(&authority->scratch.index, other->key.type))
                ids_push(units, other->born.id);
    }
    select_units(command, MUSTER_SELECT_ADD, ids_of(units));
    used(command, MUSTER_CONTROL_ALL_OF_TYPE);
}

static void run_action(const cmd_call *command)
{
    if (command->number <= UINT32_MAX)
        mst_press_button(command->authority, command->player,
                         (button_query){.slot = or_default((uint32_t)command->number, SLOT_OF_ZERO)},
                         command->received);
}

static void run_last_alert(const cmd_call *command)
{
    alert_history *alerts = &command->player->alerts;
    if (alerts->count == 0)
        return;
    focus_on(command, alerts->places[alerts->next]);
    alerts->next = (alerts->next + 1) % alerts->count;
    used(command, MUSTER_CONTROL_LAST_ALERT);
}

typedef struct {
    const char *text; /* one that ends in a space takes a number */
    void (*run)(const cmd_call *command);
    uint32_t variant;
    bool ends_aim; /* S9 */
} cmd_entry;

static const cmd_entry cmd_table[] = {
    {"herokey ", run_hero_key, MUSTER_SELECT_REPLACE, true},
    {"idleworker", run_idle_worker, MUSTER_SELECT_REPLACE, true},
    {"herokey add ", run_hero_key, MUSTER_SELECT_ADD, true},
    {"herobutton ", run_hero_button, MUSTER_SELECT_REPLACE, true},
    {"idleworker ", run_idle_worker, MUSTER_SELECT_REPLACE, true},
    {"idleworker add", run_idle_worker, MUSTER_SELECT_ADD, true},
    {"idleworker all", run_all_idle_workers, 0, true},
    {"idlebuilding", run_idle_building, MUSTER_SELECT_REPLACE, true},
    {"army", run_army, 0, true},
    {"subgroup next", run_subgroup, true, false},
    {"subgroup previous", run_subgroup, false, false},
    {"panel ", run_panel_click, 0, false},
    {"filter hurt", run_filter, FILTER_HURT, true},
    {"filter idle", run_filter, FILTER_IDLE, true},
    {"filter half", run_filter, FILTER_HALF, true},
    {"alltype", run_all_of_type, 0, true},
    {"action ", run_action, 0, false},
    {"lastalert", run_last_alert, 0, false},
};

static const cmd_entry *find_command(const char *text, uint64_t *number)
{
    for (size_t i = 0; i < COUNT_OF(cmd_table); i++) {
        const char *rest =
            cmd_table[i].text[0] == ascii_lower(text[0]) ? mst_text_after(text, cmd_table[i].text) : NULL;
        if (rest && (rest[-1] == ' ' ? mst_text_to_number(rest, UINT64_MAX, number) : !*rest))
            return &cmd_table[i];
    }
    return NULL;
}

static void carry_out(muster_authority *authority, player_state *player, const request *received, const char *text,
                      const stored_frame *button)
{
    cmd_call command = {authority, player, received, 0, 0};
    const cmd_entry *entry = find_command(text, &command.number);
    if (!entry) {
        mst_raise_command(authority, player, text, received);
        authority->answer.fires_at_once =
            button && was_held(&command, REQUEST_QUICK) && !frame_has(button, MUSTER_FRAME_PLACES);
        return;
    }
    /* A button that pressed itself would never end. */
    if (is_gated(player, received) || (button && entry->run == run_action))
        return;
    if (entry->ends_aim)
        end_aim(&player->aimed);
    command.variant = entry->variant;
    entry->run(&command);
}

void mst_run_command(muster_authority *authority, player_state *player, const request *received)
{
    carry_out(authority, player, received, received->text, NULL);
}

bool mst_press_button(muster_authority *authority, player_state *player, button_query query, const request *received)
{
    const stored_frame *button = mst_find_card_button(player->layers, player->cinematic, &query);
    if (!button)
        return false;
    bool only_ends_aim = is_aiming(&player->aimed) && frame_has(button, MUSTER_FRAME_CANCELS);
    end_aim(&player->aimed);
    if (!only_ends_aim)
        carry_out(authority, player, received, frame_text(button, FIELD_COMMAND), button);
    return true;
}
