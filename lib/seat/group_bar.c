/* Lays out a button for each group that is not empty, each in a place of its own, in the order of the digit row (X6).
 */
#include "common/unit_rules.h"
#include "seat/seat.h"

#define GROUP_BUTTON_SIZE 0.028F
#define BUTTON_PITCH 0.032F

typedef struct {
    uint32_t living, icon;
    uint32_t last_hit_ms;
    bool has_leader, leader_lives;
    sort_key leader;
} group_summary;

static void consider_leader(group_summary *summary, const muster_sighting *member, bool lives)
{
    sort_key key = {member->priority, member->level, member->type};
    bool leads = lives != summary->leader_lives ? lives : compare_sort_keys(key, summary->leader) < 0;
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
    for (uint32_t i = 0; i < members->members.count; i++) {
        muster_sighting member;
        bool seen = mst_sight(seat, members->members.ids[i], &member);
        bool lives = !ids_contain(&members->gone, members->members.ids[i]) &&
                     !(member.flags & (MUSTER_UNIT_DEAD | MUSTER_UNIT_FOGGED));
        summary.living += lives;
        if (seen && !(member.flags & MUSTER_UNIT_FOGGED))
            consider_leader(&summary, &member, lives);
        if (member.last_hit_ms && (!summary.last_hit_ms || is_later(member.last_hit_ms, summary.last_hit_ms)))
            summary.last_hit_ms = member.last_hit_ms;
    }
    return summary;
}

static uint32_t marks_for(const muster_seat *seat, const group *members)
{
    const id_list *selection = &seat->shown.selection;
    id_list recalled;
    recalled.count = 0;
    mst_guess_recall(seat, members, MUSTER_MAX_SELECTION, &recalled, MUSTER_SELECT_REPLACE);
    bool overfull = recalled.count > seat->selection_limit;
    recalled.count = smaller(recalled.count, seat->selection_limit);
    bool active = recalled.count && recalled.count == selection->count;
    for (uint32_t i = 0; active && i < recalled.count; i++)
        active = ids_contain(selection, recalled.ids[i]);
    return (active ? MUSTER_FRAME_ACTIVE : 0U) | (overfull ? MUSTER_FRAME_OVERFULL : 0U);
}

static void put_button(muster_seat *seat, uint32_t index, uint32_t place, uint32_t digit)
{
    const group *members = &shown_groups(seat)->of_digit[digit];
    group_summary summary = summarise(seat, members);
    group_face *face = &seat->group_faces[digit];
    if (summary.has_leader || face->first_member != members->members.ids[0])
        *face = (group_face){members->members.ids[0], summary.icon};
    char command[MUSTER_BUTTON_COMMAND_SIZE];
    char tooltip[MUSTER_BUTTON_COMMAND_SIZE];
    mst_text_numbered(command, sizeof command, "group", digit);
    mst_text_numbered(tooltip, sizeof tooltip, "Group", digit);
    const char text[] = {(char)('0' + digit), '\0'};
    muster_frame button = {
        .kind = MUSTER_FRAME_BUTTON,
        .flags = marks_for(seat, members) | (summary.living ? 0U : MUSTER_FRAME_DEAD),
        .x = seat->config.group_bar_x + BUTTON_PITCH * (float)place,
        .y = seat->config.group_bar_y,
        .width = GROUP_BUTTON_SIZE,
        .height = GROUP_BUTTON_SIZE,
        .image = face->icon,
        .text = text,
        .tooltip = tooltip,
        .command = command,
        .badge = summary.living,
        .alert_until_ms = summary.last_hit_ms ? alert_deadline_ms(summary.last_hit_ms) : 0,
    };
    mst_layer_resize(&seat->layers[GROUP_BAR_LAYER], index + 1);
    mst_layer_put(&seat->layers[GROUP_BAR_LAYER], index, &button);
}

void mst_lay_out_group_bar(muster_seat *seat)
{
    stored_layer *layer = &seat->layers[GROUP_BAR_LAYER];
    mst_layer_resize(layer, 0);
    if (!seat->connected || !seat->settings[CL_GROUP_BAR])
        return;
    mst_layer_set_heading(layer, "groups", 0, 0);
    for (uint32_t place = 0; place < MUSTER_GROUP_COUNT; place++) {
        uint32_t digit = (place + 1) % MUSTER_GROUP_COUNT;
        if (shown_groups(seat)->of_digit[digit].members.count)
            put_button(seat, layer->count, place, digit);
    }
    mst_place_frames(seat, GROUP_BAR_LAYER);
}
