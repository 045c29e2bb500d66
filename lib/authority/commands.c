/* The `cmd` texts that the authority carries out itself. */
#include "authority/authority.h"

#include "common/text.h"

typedef struct {
    muster_authority *authority;
    player_state *player;
    const request *received;
    uint64_t number;
} cmd_call;

static void used(const cmd_call *command, const char *name)
{
    mst_raise_event(command->authority, command->player, MUSTER_EVENT_USED, name);
}

static void select_one(const cmd_call *command, muster_select_mode mode, muster_id id)
{
    mst_select(command->authority, command->player, mode, (muster_ids){&id, 1}, MUSTER_MAX_SELECTION);
}

static void focus_on(const cmd_call *command, muster_target target)
{
    muster_authority_focus(command->authority, command->player->index, target);
}

/* H3, H4 */
static void activate_hero(const cmd_call *command, muster_id hero)
{
    tap_tracker tap = command->player->hero_tap;
    bool repeats = tap_repeats(&tap, hero, command->received->input_ms);
    select_one(command, MUSTER_SELECT_REPLACE, hero);
    command->player->hero_tap = tap; /* Every other selecting input breaks it. */
    if (repeats)
        focus_on(command, (muster_target){.unit = hero});
    used(command, repeats ? "hero focus" : "hero");
}

static void run_hero_key(const cmd_call *command)
{
    const hero_roster *roster = mst_roster(command->authority, command->player);
    for (uint32_t i = 0; i < roster->count; i++) {
        if (mst_hero_button_number(command->authority, roster, i) == command->number) {
            activate_hero(command, roster->ids[i]);
            return;
        }
    }
}

static void run_hero_button(const cmd_call *command)
{
    const unit *hero = mst_units_find(&command->authority->table, mst_heir_of(command->authority, command->number));
    if (hero && controls(command->player, hero) && shows_hero_button(hero->flags))
        activate_hero(command, hero->born.id);
}

/* I4. A hint that names any other worker than the cursor's next is stale, so the cursor alone decides (I5). */
static void visit_idle(const cmd_call *command, list_kind list, muster_select_mode mode, const char *name)
{
    const unit *next = mst_next_idle(command->authority, command->player, list);
    if (!next)
        return;
    command->player->cursors[list] = next->born;
    command->authority->stale_shortcuts |= player_bit(command->player->index);
    select_one(command, mode, next->born.id);
    focus_on(command, (muster_target){.unit = next->born.id});
    used(command, name);
}

static void run_idle_worker(const cmd_call *command)
{
    visit_idle(command, LIST_IDLE_WORKERS, MUSTER_SELECT_REPLACE, "idleworker");
}

static void run_add_idle_worker(const cmd_call *command)
{
    visit_idle(command, LIST_IDLE_WORKERS, MUSTER_SELECT_ADD, "idleworker");
}

static void run_idle_building(const cmd_call *command)
{
    visit_idle(command, LIST_IDLE_PRODUCERS, MUSTER_SELECT_REPLACE, "idlebuilding");
}

/* Appends the player's selectable units whose flags, within the mask, are the wanted ones. */
static void gather_own(const cmd_call *command, list_kind list, uint32_t mask, uint32_t wanted, id_list *units)
{
    FOR_EACH_IN_LIST (own, &command->authority->table, list, player_bit(command->player->index)) {
        if (ids_full(units))
            break;
        if ((own->flags & mask) == wanted && mst_standing(own->flags, true) == STANDING_UNIT)
            units->ids[units->count++] = own->born.id;
    }
}

static void select_own(const cmd_call *command, list_kind list, uint32_t flag, const char *name)
{
    id_list units;
    units.count = 0;
    gather_own(command, list, flag, flag, &units);
    /* The limit cuts from the end, and must not leave a Hero behind. */
    if (units.count >= command->authority->selection_limit) {
        units.count = 0;
        gather_own(command, list, flag | MUSTER_UNIT_HERO, flag | MUSTER_UNIT_HERO, &units);
        gather_own(command, list, flag | MUSTER_UNIT_HERO, flag, &units);
    }
    if (units.count == 0)
        return;
    mst_select(command->authority, command->player, MUSTER_SELECT_REPLACE, ids_of(&units), MUSTER_MAX_SELECTION);
    used(command, name);
}

static void run_all_idle_workers(const cmd_call *command)
{
    select_own(command, LIST_IDLE_WORKERS, MUSTER_UNIT_WORKER, "idleworker");
}

static void run_army(const cmd_call *command)
{
    select_own(command, LIST_ALL, MUSTER_UNIT_FIGHTER, "army");
}

static void run_next_subgroup(const cmd_call *command)
{
    mst_cycle_subgroup(command->authority, command->player, true);
    used(command, "subgroup");
}

static void run_previous_subgroup(const cmd_call *command)
{
    mst_cycle_subgroup(command->authority, command->player, false);
    used(command, "subgroup");
}

/* S11 */
static void run_panel_click(const cmd_call *command)
{
    player_state *player = command->player;
    muster_id id = command->number;
    if (!ids_contain(&player->selection, id))
        return;
    if (command->received->flags & REQUEST_SHIFTED) {
        select_one(command, MUSTER_SELECT_REMOVE, id);
    } else if (player->panel_clicked == id) {
        select_one(command, MUSTER_SELECT_REPLACE, id);
    } else {
        mst_activate_subgroup(command->authority, player, id);
        player->panel_clicked = id;
        used(command, "subgroup");
    }
}

static void run_action(const cmd_call *command)
{
    mst_press_button(command->authority, command->player, FIELD_SLOT, command->number ? command->number : SLOT_OF_ZERO,
                     command->received);
}

static void run_last_alert(const cmd_call *command)
{
    alert_history *alerts = &command->player->alerts;
    if (alerts->count == 0)
        return;
    focus_on(command, alerts->places[alerts->next]);
    alerts->next = (alerts->next + 1) % alerts->count;
    used(command, "lastalert");
}

typedef struct {
    const char *text; /* one that ends in a space takes a number */
    void (*run)(const cmd_call *command);
    bool ends_aim; /* S9 */
} cmd_entry;

static const cmd_entry cmd_table[] = {
    {"herokey ", run_hero_key, true},
    {"herobutton ", run_hero_button, true},
    {"idleworker", run_idle_worker, true},
    {"idleworker ", run_idle_worker, true},
    {"idleworker add", run_add_idle_worker, true},
    {"idleworker all", run_all_idle_workers, true},
    {"idlebuilding", run_idle_building, true},
    {"army", run_army, true},
    {"subgroup next", run_next_subgroup, false},
    {"subgroup previous", run_previous_subgroup, false},
    {"panel ", run_panel_click, false},
    {"action ", run_action, false},
    {"lastalert", run_last_alert, false},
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

static void carry_out(const cmd_entry *entry, const cmd_call *command)
{
    if (mst_is_gated(command->player, command->received))
        return;
    if (entry->ends_aim)
        command->player->aimed.text[0] = '\0';
    entry->run(command);
}

bool mst_run_command(muster_authority *authority, player_state *player, const request *received)
{
    cmd_call command = {authority, player, received, 0};
    const cmd_entry *entry = find_command(received->text, &command.number);
    if (entry)
        carry_out(entry, &command);
    return entry != NULL;
}

bool mst_press_button(muster_authority *authority, player_state *player, number_field field, uint64_t value,
                      const request *received)
{
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++) {
        const stored_layer *layer = &player->layers[i];
        bool usable = layer_is_shown(layer, player->cinematic) && !(layer->flags & MUSTER_LAYER_MODAL);
        const stored_frame *button = usable ? mst_layer_find_button(layer, field, value) : NULL;
        if (!button)
            continue;
        player->aimed.text[0] = '\0';
        cmd_call command = {authority, player, received, 0};
        const cmd_entry *entry = find_command(button->command, &command.number);
        if (!entry)
            mst_raise_command(authority, player, button->command, received);
        else if (entry->run != run_action) /* A button that pressed itself would never end. */
            carry_out(entry, &command);
        return true;
    }
    return false;
}
