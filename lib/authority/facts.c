/* Compares each report with what was known, and marks exactly the players whom the difference concerns (L5 to L7). */
#include "authority/facts.h"

#include "authority/notices.h"
#include "authority/selection.h"
#include "authority/unit_lists.h"
#include "authority/usage.h"
#include "base/text.h"

enum {
    AFFECTS_SELECTION = OUT_OF_THE_WORLD | MUSTER_UNIT_HERO | MUSTER_UNIT_BUILDING | MUSTER_UNIT_IN_MINE |
                        MUSTER_UNIT_UNSELECTABLE | MUSTER_UNIT_SOLITARY,
    SIGHTINGS_ONLY = MUSTER_UNIT_FOGGED | MUSTER_UNIT_NO_MODEL
};

/* Observers hear of everyone's units. */
static player_set controllers_of(const muster_authority *authority, const unit *subject)
{
    return authority->players[subject->owner].controllers | authority->observers;
}

static inline void set_lists(muster_authority *authority, unit *subject, list_set lists)
{
    if (lists == subject->lists)
        return;
    if ((lists ^ subject->lists) >> LIST_IDLE_WORKERS & 1)
        authority->stale_shortcuts |= controllers_of(authority, subject);
    mst_count_lists(authority, subject, lists);
    mst_set_lists(&authority->table, subject, lists);
}

/* Called before and after a change, so that the old owner's side hears of it as well as the new. */
static void touch_hero_button(muster_authority *authority, const unit *subject)
{
    if (shows_hero_button(subject->flags)) {
        authority->stale_rosters |= controllers_of(authority, subject);
        authority->stale_shortcuts |= controllers_of(authority, subject);
    }
}

/* RECORD_GONE or RECORD_RETURNED. */
static void tell_fate(muster_authority *authority, const unit *subject, record_tag fate)
{
    notice news = {.tag = fate, .id = subject->born.id};
    mst_notify(authority, ties_of(&authority->table, subject)->known_to & controllers_of(authority, subject), news);
}

static void tell_born(muster_authority *authority, unit *subject, muster_id trainer)
{
    if (!(authority->players[subject->owner].settings & SETTING_TELL_BIRTHS))
        return;
    ties_of(&authority->table, subject)->known_to |= player_bit(subject->owner);
    notice news = {.tag = RECORD_BORN, .id = subject->born.id, .type = subject->key.type, .other = trainer};
    mst_notify(authority, player_bit(subject->owner), news);
}

static void tell_replaced(muster_authority *authority, unit *replacement)
{
    authority->successions[authority->succession_count++ % SUCCESSION_MEMORY] =
        (succession){replacement->replaces, replacement->born.id};
    mst_replace_in_selections(authority, replacement);
    ties_of(&authority->table, replacement)->known_to |= controllers_of(authority, replacement);
    notice news = {.tag = RECORD_REPLACED, .id = replacement->replaces, .other = replacement->born.id};
    mst_notify(authority, controllers_of(authority, replacement), news);
}

static inline void set_is_hero(muster_authority *authority, unit *subject, bool is_hero)
{
    if (is_hero && !subject->hero) {
        assert(authority->hero_count < authority->config.max_heroes);
        subject->hero = (uint16_t)++authority->hero_count;
        *hero_of(authority, subject) = (hero_record){.slot = slot_of(&authority->table, subject)};
        if (authority->hero_names)
            authority->hero_names[subject->hero - 1].text[0] = '\0';
    } else if (!is_hero && subject->hero) {
        mst_count_skill_points(authority, subject, false);
        uint32_t last = --authority->hero_count;
        *hero_of(authority, subject) = authority->heroes[last];
        if (authority->hero_names)
            authority->hero_names[subject->hero - 1] = authority->hero_names[last];
        authority->table.units[authority->heroes[last].slot].hero = subject->hero;
        subject->hero = 0;
    }
}

/* Rounds up, so that the bar of a living Hero is never empty. */
static uint32_t vital_steps(uint32_t value, uint32_t most)
{
    return most ? (uint32_t)(((uint64_t)smaller(value, most) * VITAL_STEPS + most - 1) / most) : 0;
}

static hero_vitals vitals_of(const muster_unit *facts)
{
    hero_vitals vitals = {.skill_points = facts->skill_points};
    if (facts->flags & MUSTER_UNIT_DEAD) {
        vitals.revival_start_ms = facts->revival_start_ms;
        vitals.revival_end_ms = facts->revival_end_ms;
        return vitals;
    }
    vitals.health = vital_steps(facts->health, facts->max_health);
    vitals.mana = vital_steps(facts->mana, facts->max_mana);
    vitals.flags = (facts->max_health ? MUSTER_FRAME_HEALTH : 0U) | (facts->max_mana ? MUSTER_FRAME_MANA : 0U) |
                   ((uint64_t)facts->health * 4 < facts->max_health ? MUSTER_FRAME_LOW : 0U);
    return vitals;
}

static void learn_hero(muster_authority *authority, const unit *subject, const muster_unit *facts)
{
    hero_record *hero = hero_of(authority, subject);
    hero_vitals vitals = vitals_of(facts);
    if (authority->hero_names &&
        mst_text_update(authority->hero_names[subject->hero - 1].text, sizeof(muster_name), facts->name))
        touch_hero_button(authority, subject);
    if (memcmp(&vitals, &hero->vitals, sizeof vitals) != 0) {
        hero->shown_to = 0;
        authority->stale_shortcuts |= controllers_of(authority, subject);
    }
    hero->vitals = vitals;
    mst_count_skill_points(authority, subject, true);
    if (is_later(facts->hits, hero->hits)) {
        hero->struck = true;
        authority->struck_owners |= player_bit(subject->owner);
    }
    hero->hits = facts->hits;
}

static void end_alert(const muster_authority *authority, const unit *subject)
{
    hero_of(authority, subject)->struck = false;
    hero_of(authority, subject)->alert_until_ms = 0;
}

void mst_stamp_alerts(muster_authority *authority, uint32_t match_ms)
{
    while (authority->struck_owners) {
        uint32_t owner = take_player(&authority->struck_owners);
        FOR_EACH_IN_LIST (subject, &authority->table, LIST_HEROES, owner) {
            hero_record *hero = hero_of(authority, subject);
            if (hero->struck) {
                mst_count_hit(authority, subject);
                hero->alert_until_ms = alert_deadline_ms(match_ms);
                hero->shown_to = 0;
            }
            hero->struck = false;
        }
        authority->stale_shortcuts |= player_bit(owner) | authority->players[owner].followers;
    }
}

static sort_key key_of(const muster_unit *facts)
{
    return (sort_key){facts->priority, facts->level, facts->type};
}

/* X8: a replacement keeps its Hero key and its turn among the idle too. */
static uint64_t usual_birth(const muster_authority *authority, const muster_unit *facts)
{
    const unit *replaced = facts->replaces ? find_unit(&authority->table, facts->replaces) : NULL;
    return replaced && replaced->lists ? replaced->born.created : authority->last_created + 1;
}

/* `subject` is in no list yet if it is new. */
static void learn_changes(muster_authority *authority, unit *subject, const muster_unit *facts, bool is_new)
{
    uint32_t flags = facts->flags & ~(uint32_t)SIGHTINGS_ONLY;
    uint64_t created = facts->created ? facts->created : is_new ? usual_birth(authority, facts) : subject->born.created;
    bool changes_hands = is_new || subject->owner != facts->owner;
    bool moves = changes_hands || subject->born.created != created;
    bool changes_looks = subject->icon != facts->icon || !same_sort_key(subject->key, key_of(facts)) ||
                         subject->selection_class != facts->selection_class;
    bool changes_type = subject->key.type != facts->type;
    uint32_t old_flags = subject->flags;
    if (!moves && !changes_looks && old_flags == flags)
        return;

    bool changes_rank =
        moves || changes_looks || ((old_flags ^ flags) & (AFFECTS_SELECTION | MUSTER_UNIT_NO_HERO_BUTTON));
    if (changes_rank)
        touch_hero_button(authority, subject);
    if (moves)
        set_lists(authority, subject, 0);
    subject->born.created = created;
    subject->flags = flags;
    subject->owner = (uint8_t)facts->owner;
    subject->key = key_of(facts);
    subject->icon = facts->icon;
    subject->selection_class = (uint8_t)facts->selection_class;
    set_is_hero(authority, subject, flags & MUSTER_UNIT_HERO);
    set_lists(authority, subject, lists_for(flags));
    if (created > authority->last_created)
        authority->last_created = created;

    if (changes_rank) {
        touch_hero_button(authority, subject);
        authority->stale_selections |= ties_of(&authority->table, subject)->selected_by;
    }
    if (changes_looks && is_idle_worker(flags))
        authority->stale_shortcuts |= controllers_of(authority, subject);
    if (changes_hands && subject->hero)
        end_alert(authority, subject);
    if (is_gone_for_good(flags) != is_gone_for_good(old_flags))
        tell_fate(authority, subject, is_gone_for_good(flags) ? RECORD_GONE : RECORD_RETURNED);
    /* X4: one that becomes another type is new to the groups that take that type. */
    bool arrives = changes_hands || (old_flags & MUSTER_UNIT_TRAINING);
    if ((arrives || changes_type) && !(flags & MUSTER_UNIT_TRAINING) && !is_gone_for_good(flags))
        tell_born(authority, subject, arrives ? facts->trainer : 0);
}

muster_result muster_authority_report(muster_authority *authority, const muster_unit *facts)
{
    if (!facts->id || facts->owner >= authority->config.players || facts->flags > ALL_UNIT_FLAGS ||
        facts->selection_class > LAST_CLASS || !RESERVED_IS_ZERO(facts))
        return MUSTER_BAD_ARGUMENT;
    unit *subject = find_unit(&authority->table, facts->id);
    bool is_new = !subject;
    bool becomes_hero = (facts->flags & MUSTER_UNIT_HERO) && (is_new || !subject->hero);
    if ((is_new && authority->table.count == authority->table.capacity) ||
        (becomes_hero && authority->hero_count == authority->config.max_heroes))
        return MUSTER_FULL;
    if (is_new)
        subject = mst_units_add(&authority->table, facts->id);
    learn_changes(authority, subject, facts, is_new);
    if (facts->flags & MUSTER_UNIT_CARGO)
        ties_of(&authority->table, subject)->carrier = facts->carrier;
    if (becomes_hero)
        hero_of(authority, subject)->hits = facts->hits; /* Only a rise is a hit. */
    if (subject->hero) {
        learn_hero(authority, subject, facts);
        if (subject->flags & MUSTER_UNIT_DEAD)
            end_alert(authority, subject);
    }
    if (facts->replaces && facts->replaces != subject->replaces && facts->replaces != facts->id) {
        subject->replaces = facts->replaces;
        tell_replaced(authority, subject);
    }
    return MUSTER_OK;
}

muster_result muster_authority_report_many(muster_authority *authority, const muster_unit *units, size_t count)
{
    if (count && !units)
        return MUSTER_BAD_ARGUMENT;
    muster_result first_failure = MUSTER_OK;
    for (size_t i = 0; i < count; i++) {
        if (CAN_PREFETCH && i % PREFETCH_BATCH == 0)
            mst_units_prefetch(&authority->table, &units[i], count - i < PREFETCH_BATCH ? count - i : PREFETCH_BATCH);
        muster_result result = muster_authority_report(authority, &units[i]);
        first_failure = first_failure == MUSTER_OK ? result : first_failure;
    }
    return first_failure;
}

void muster_authority_remove(muster_authority *authority, muster_id id)
{
    unit *subject = find_unit(&authority->table, id);
    if (!subject)
        return;
    if (!is_gone_for_good(subject->flags))
        tell_fate(authority, subject, RECORD_GONE);
    touch_hero_button(authority, subject);
    authority->stale_selections |= ties_of(&authority->table, subject)->selected_by;
    set_lists(authority, subject, 0);
    set_is_hero(authority, subject, false);
    for (uint32_t i = 0; has_pushed_fog(authority) && i < authority->config.players; i++)
        set_revealed(&authority->players[i], slot_of(&authority->table, subject), false);
    mst_units_remove(&authority->table, subject);
}

muster_result muster_authority_reveal(muster_authority *authority, uint32_t player, muster_select_mode mode,
                                      muster_ids units)
{
    player_state *state = find_player(authority, player);
    if (!state || !has_pushed_fog(authority) || (uint32_t)mode > MUSTER_SELECT_REMOVE || !ids_are_given(units))
        return MUSTER_BAD_ARGUMENT;
    if (mode == MUSTER_SELECT_REPLACE)
        memset(state->revealed, 0, revealed_size(authority->table.slots_used));
    for (size_t i = 0; i < units.count; i++) {
        const unit *seen = find_unit(&authority->table, units.ids[i]);
        if (seen)
            set_revealed(state, slot_of(&authority->table, seen), mode != MUSTER_SELECT_REMOVE);
    }
    return MUSTER_OK;
}
