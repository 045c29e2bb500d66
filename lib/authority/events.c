#include "authority/events.h"

#include "authority/replies.h"
#include "base/text.h"

void mst_raise_used(muster_authority *authority, const player_state *player, muster_control control)
{
    static const char *const names[] = {
        [MUSTER_CONTROL_HERO] = "hero",
        [MUSTER_CONTROL_HERO_FOCUS] = "hero focus",
        [MUSTER_CONTROL_IDLE_WORKER] = "idleworker",
        [MUSTER_CONTROL_IDLE_BUILDING] = "idlebuilding",
        [MUSTER_CONTROL_ARMY] = "army",
        [MUSTER_CONTROL_SUBGROUP] = "subgroup",
        [MUSTER_CONTROL_LAST_ALERT] = "lastalert",
        [MUSTER_CONTROL_FILTER] = "filter",
        [MUSTER_CONTROL_ALL_OF_TYPE] = "alltype",
    };
    assert((size_t)control < COUNT_OF(names) && names[control]);
    authority->event =
        (muster_event){.kind = MUSTER_EVENT_USED, .player = player->index, .text = names[control], .control = control};
}

void mst_raise_command(muster_authority *authority, const player_state *player, const char *text,
                       const request *received)
{
    static const struct {
        uint32_t sent, told;
    } meanings[] = {{REQUEST_SHIFTED, MUSTER_COMMAND_SHIFTED},
                    {REQUEST_ALTERNATE, MUSTER_COMMAND_ALTERNATE},
                    {REQUEST_CTRL, MUSTER_COMMAND_CTRL},
                    {REQUEST_ALT, MUSTER_COMMAND_ALT}};
    if (!text[0])
        return;
    mst_text_copy(authority->event_text, sizeof authority->event_text, text);
    muster_event *event = &authority->event;
    *event = (muster_event){.kind = MUSTER_EVENT_COMMAND, .player = player->index, .text = authority->event_text};
    event->flags =
        (is_gated(player, received) ? MUSTER_COMMAND_GATED : 0U) | (is_observer(player) ? MUSTER_COMMAND_OBSERVER : 0U);
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        event->flags |= received->head.flags & meanings[i].sent ? meanings[i].told : 0;
}

void mst_raise_order(muster_authority *authority, const player_state *player, const char *text, const request *received)
{
    if (!text[0] || is_observer(player))
        return;
    mst_raise_command(authority, player, text, received);
    muster_event *event = &authority->event;
    event->flags |= MUSTER_COMMAND_TARGETED | (received->head.flags & REQUEST_LINE ? MUSTER_COMMAND_LINE : 0U);
    event->target = received->target;
    event->payload_size = received->payload->size;
    event->payload = event->payload_size ? received->payload->bytes : NULL;
}

void mst_raise_aimed(muster_authority *authority, const player_state *player, const request *received)
{
    mst_raise_order(authority, player, player->aimed.text, received);
    muster_event *event = &authority->event;
    if ((event->flags & MUSTER_COMMAND_LINE) && !aims_a_line(&player->aimed)) {
        event->flags &= ~(uint32_t)MUSTER_COMMAND_LINE;
        event->payload = NULL;
        event->payload_size = 0;
    }
}

/* X17. The host has had the command with no target, and may have aimed it. */
static void fire_at_once(muster_authority *authority)
{
    open_answer *answer = &authority->answer;
    answer->fires_at_once = false;
    mst_raise_aimed(authority, answer->player, &answer->asked);
    end_aim(&answer->player->aimed);
}

bool muster_authority_poll(muster_authority *authority, muster_event *event)
{
    if (!authority->event.kind && authority->answer.fires_at_once)
        fire_at_once(authority);
    if (authority->event.kind) {
        *event = authority->event;
        authority->event.kind = (muster_event_kind)0;
        return true;
    }
    if (authority->selection_events) {
        uint32_t player = take_player(&authority->selection_events);
        *event = (muster_event){.kind = MUSTER_EVENT_SELECTION, .player = player, .text = ""};
        event->flags = has_player(authority->new_subgroups, player) ? 0U : MUSTER_SELECTION_SAME_SUBGROUP;
        authority->new_subgroups &= ~player_bit(player);
        return true;
    }
    close_answer(authority);
    return false;
}
