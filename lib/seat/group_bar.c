#include "seat/group_bar.h"

#include "seat/guess.h"

#define GROUP_BUTTON_SIZE 0.028F
#define BUTTON_PITCH 0.032F

enum {
    DIGITS = 10,
    GROUP_TEXT_SIZE = 12
};

static bool seems_alive(const muster_sighting *seen)
{
    return !seen || !(seen->flags & (MUSTER_UNIT_DEAD | MUSTER_UNIT_FOGGED));
}

void mst_living_members(const muster_seat *seat, const group *members, id_list *living)
{
    const id_list *remaining = &members->members;
    if (members->gone.count) {
        mst_group_remaining(members, &seat->scratch->spare, &seat->scratch->index);
        remaining = &seat->scratch->spare;
    }
    living->count = 0;
    for (uint32_t i = 0; i < remaining->count; i++) {
        muster_sighting room;
        if (seems_alive(mst_sight(&seat->sight, remaining->ids[i], &room)))
            ids_push(living, remaining->ids[i]);
    }
}

typedef struct {
    uint32_t living, icon;
    uint32_t last_hit_ms;
    bool has_leader, leader_lives;
    sort_key leader;
} group_summary;

static void consider_leader(group_summary *summary, const muster_sighting *member, bool lives)
{
    sort_key key = {member->priority, member->level, member->type};
    bool leads = lives != summary->leader_lives ? lives : sorts_before(key, summary->leader);
    if (summary->has_leader && !leads)
        return;
    summary->has_leader = true;
    summary->leader_lives = lives;
    summary->leader = key;
    summary->icon = member->icon;
}

static group_summary summarise(const muster_seat *seat, const group *members)
{
    group_summary summary = {0};
    id_index *gone = &seat->scratch->index;
    mst_index_begin(gone, &members->gone, members->gone.count);
    for (uint32_t i = 0; i < members->members.count; i++) {
        muster_id id = members->members.ids[i];
        muster_sighting room;
        const muster_sighting *seen = mst_sight(&seat->sight, id, &room);
        bool lives = seems_alive(seen) && !(members->gone.count && index_find(gone, id));
        summary.living += lives;
        if (seen && !(seen->flags & MUSTER_UNIT_FOGGED))
            consider_leader(&summary, seen, lives);
        if (seen && seen->last_hit_ms && (!summary.last_hit_ms || is_later(seen->last_hit_ms, summary.last_hit_ms)))
            summary.last_hit_ms = seen->last_hit_ms;
    }
    return summary;
}

static uint32_t marks_for(muster_seat *seat, const group *members)
{
    const id_list *selection = &seat->shown.selection;
    bool may_be_active = selection->count && selection->count <= members->members.count &&
                         ids_contain(&members->members, selection->ids[0]);
    if (!may_be_active && members->members.count <= seat->selection_limit)
        return 0;
    id_list *recalled = &seat->asked;
    gate rules = mst_guessed_gate(seat, recalled->capacity, recalled->capacity);
    recalled->count = 0;
    gate_apply(&rules, recalled, MUSTER_SELECT_REPLACE, mst_guess_recalled(seat, members));
    uint32_t overfull = recalled->count > seat->selection_limit ? MUSTER_FRAME_OVERFULL : 0U;
    recalled->count = smaller(recalled->count, seat->selection_limit);
    if (!may_be_active || recalled->count != selection->count)
        return overfull;
    mst_ids_remove_all(recalled, ids_of(selection), &seat->scratch->index);
    return overfull | (recalled->count == 0 ? MUSTER_FRAME_ACTIVE : 0U);
}

typedef struct {
    char command[GROUP_TEXT_SIZE], tooltip[GROUP_TEXT_SIZE];
} group_texts;

static muster_frame group_button(muster_seat *seat, uint32_t place, uint32_t number, group_texts *texts)
{
    const group *members = shown_group(seat, number);
    group_summary summary = summarise(seat, members);
    group_face *face = &seat->group_faces[number];
    if (summary.has_leader || face->first_member != members->members.ids[0])
        *face = (group_face){members->members.ids[0], summary.icon};
    mst_text_numbered(texts->command, sizeof texts->command, "group", number);
    mst_text_numbered(texts->tooltip, sizeof texts->tooltip, "Group", number);
    uint32_t row = place / DIGITS; /* Further rows stand above the first. */
    return (muster_frame){
        .kind = MUSTER_FRAME_BUTTON,
        .flags = marks_for(seat, members) | (summary.living ? 0U : MUSTER_FRAME_DEAD),
        .x = seat->config.group_bar_x + BUTTON_PITCH * (float)(place % DIGITS),
        .y = seat->config.group_bar_y - BUTTON_PITCH * (float)row,
        .width = GROUP_BUTTON_SIZE,
        .height = GROUP_BUTTON_SIZE,
        .image = face->icon,
        .text = texts->command + strlen("group "),
        .tooltip = texts->tooltip,
        .command = texts->command,
        .badge = summary.living,
        .alert_until_ms = summary.last_hit_ms ? alert_deadline_ms(summary.last_hit_ms) : 0,
    };
}

void mst_lay_out_group_bar(muster_seat *seat)
{
    muster_frame frames[MUSTER_MAX_GROUPS];
    group_texts texts[MUSTER_MAX_GROUPS];
    muster_layer bar = {.name = "groups", .frames = frames};
    uint32_t first_row = smaller(seat->config.groups, DIGITS);
    bool is_shown = seat->connected && seat->settings[CL_GROUP_BAR] && keeps_layers(&seat->hud);
    for (uint32_t place = 0; is_shown && place < seat->config.groups; place++) {
        uint32_t number = place < first_row ? (place + 1) % first_row : place;
        if (shown_group(seat, number)->members.count) {
            frames[bar.count] = group_button(seat, place, number, &texts[bar.count]);
            bar.count++;
        }
    }
    mst_set_local_layer(&seat->hud, GROUP_BAR_LAYER, &bar);
    seat->bar_is_stale = false;
}
