#include "authority/usage.h"

#include "authority/unit_lists.h"
#include "base/text.h"

enum {
    LATEST_ANSWER_MS = 7000 /* after an alert has ended */
};

void mst_advance_clock(usage_clock *clock, uint32_t match_ms)
{
    if (clock->is_running && is_later(match_ms, clock->match_ms))
        clock->elapsed_ms += match_ms - clock->match_ms;
    clock->match_ms = match_ms;
    clock->is_running = true;
}

/* The total lacks the time of the watches that are running: starting one takes the clock off, and stopping adds it. */
static void switch_watch(uint64_t *total_ms, const usage_clock *clock, bool was_running, bool runs)
{
    *total_ms += (was_running ? clock->elapsed_ms : 0) - (runs ? clock->elapsed_ms : 0);
}

void mst_count_lists(muster_authority *authority, const unit *subject, list_set lists)
{
    muster_usage *usage = &authority->players[subject->owner].usage;
    switch_watch(&usage->idle_worker_ms, &authority->clock, subject->lists >> LIST_IDLE_WORKERS & 1,
                 lists >> LIST_IDLE_WORKERS & 1);
    switch_watch(&usage->idle_building_ms, &authority->clock, subject->lists >> LIST_IDLE_PRODUCERS & 1,
                 lists >> LIST_IDLE_PRODUCERS & 1);
}

void mst_count_skill_points(muster_authority *authority, const unit *hero, bool stays)
{
    hero_record *record = hero_of(authority, hero);
    bool has_points =
        stays && record->vitals.skill_points && !(hero->flags & OUT_OF_THE_WORLD & ~(uint32_t)MUSTER_UNIT_CARGO);
    uint32_t debtor = has_points ? 1U + hero->owner : 0;
    if (debtor == record->debtor)
        return;
    if (record->debtor)
        switch_watch(&authority->players[record->debtor - 1].usage.unspent_skill_ms, &authority->clock, true, false);
    if (debtor)
        switch_watch(&authority->players[debtor - 1].usage.unspent_skill_ms, &authority->clock, false, true);
    record->debtor = debtor;
}

void mst_count_hit(muster_authority *authority, const unit *hero)
{
    hero_record *record = hero_of(authority, hero);
    if (record->alert_until_ms && is_later(record->alert_until_ms, authority->clock.match_ms))
        return;
    authority->players[hero->owner].usage.alerts++;
    authority->alerted |= player_bit(hero->owner);
    record->is_unanswered = true;
    record->alert_began_ms = authority->clock.match_ms;
}

static void count_answers(muster_authority *authority, player_state *player, muster_ids units)
{
    uint32_t now_ms = authority->clock.match_ms;
    authority->alerted &= ~player_bit(player->index);
    FOR_EACH_IN_LIST (hero, &authority->table, LIST_HEROES, player->index) {
        hero_record *record = hero_of(authority, hero);
        record->is_unanswered &= record->alert_until_ms && !is_later(now_ms, record->alert_until_ms + LATEST_ANSWER_MS);
        for (size_t i = 0; record->is_unanswered && i < units.count; i++) {
            if (units.ids[i] != hero->born.id)
                continue;
            record->is_unanswered = false;
            player->usage.alerts_answered++;
            player->usage.answer_ms += now_ms - record->alert_began_ms;
        }
        authority->alerted |= record->is_unanswered ? player_bit(player->index) : 0;
    }
}

muster_result muster_authority_ordered(muster_authority *authority, uint32_t player, muster_ids units)
{
    player_state *state = find_player(authority, player);
    if (!state || !ids_are_given(units))
        return MUSTER_BAD_ARGUMENT;
    if (has_player(authority->alerted, player))
        count_answers(authority, state, units);
    return MUSTER_OK;
}

/* X21: unless it is queued or aimed, the order of a right drag has gone already, at the press. */
static bool repeats_its_press(const muster_authority *authority, const request *received)
{
    return (received->head.flags & (REQUEST_LINE | REQUEST_SHIFTED)) == REQUEST_LINE &&
           authority->event.kind == MUSTER_EVENT_COMMAND && mst_text_same(authority->event.text, received->text);
}

/* Of a click's two halves, only the one that takes effect counts. */
static bool is_action(const muster_authority *authority, const request *received)
{
    const request_head *head = &received->head;
    if (head->flags & (REQUEST_PRESS | REQUEST_RELEASE))
        return authority->event.kind == MUSTER_EVENT_COMMAND ||
               ((head->flags & REQUEST_RELEASE) && authority->answer.selects);
    if (head->kind == REQUEST_ORDER)
        return received->text[0] && !repeats_its_press(authority, received);
    if (head->kind == REQUEST_HOTKEY)
        return authority->event.kind || authority->answer.selects;
    return head->kind != REQUEST_SETTINGS;
}

void mst_count_request(muster_authority *authority, player_state *player, const request *received)
{
    const request_head *head = &received->head;
    player->usage.actions += received->silent_actions + is_action(authority, received);
    if (head->kind == REQUEST_RECALL && authority->answer.selects)
        player->usage.recalls[head->value]++;
    /* A click that missed and a pick that was refused choose nothing. */
    if (authority->answer.selects && has_player(authority->alerted & authority->new_subgroups, player->index))
        count_answers(authority, player, ids_of(&player->lists.selection));
}

muster_usage muster_authority_usage(const muster_authority *authority, uint32_t player)
{
    const player_state *state = find_player(authority, player);
    if (!state)
        return (muster_usage){0};
    muster_usage usage = state->usage;
    uint64_t elapsed_ms = authority->clock.elapsed_ms;
    usage.idle_worker_ms += elapsed_ms * authority->table.lengths[player][LIST_IDLE_WORKERS];
    usage.idle_building_ms += elapsed_ms * authority->table.lengths[player][LIST_IDLE_PRODUCERS];
    for (uint32_t i = 0; i < authority->hero_count; i++)
        usage.unspent_skill_ms += authority->heroes[i].debtor == player + 1 ? elapsed_ms : 0;
    return usage;
}

void mst_put_usage(wire_writer *writer, const muster_usage *usage, uint32_t groups)
{
    const uint64_t numbers[] = {
        usage->idle_worker_ms, usage->idle_building_ms, usage->unspent_skill_ms, usage->answer_ms,
        usage->actions,        usage->alerts,           usage->alerts_answered,  groups};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        put_number(writer, numbers[i]);
    for (uint32_t i = 0; i < groups; i++)
        put_number(writer, usage->recalls[i]);
}

muster_usage mst_get_usage(wire_reader *reader)
{
    muster_usage usage = {.idle_worker_ms = get_number(reader)};
    usage.idle_building_ms = get_number(reader);
    usage.unspent_skill_ms = get_number(reader);
    usage.answer_ms = get_number(reader);
    usage.actions = get_u32(reader);
    usage.alerts = get_u32(reader);
    usage.alerts_answered = get_u32(reader);
    for (uint32_t i = 0, groups = get_up_to(reader, MUSTER_MAX_GROUPS); i < groups; i++)
        usage.recalls[i] = get_u32(reader);
    return usage;
}
