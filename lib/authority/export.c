/*
 * The authority's state as versioned bytes: the signature, the selection limit and the last creation number; the units;
 * and the players. Every number is a varint. Version 1 has one count of reserved buttons for all after the limit, and
 * lacks each unit's class and carrier and each player's usage.
 */
#include "authority/lifetime.h"
#include "authority/selection.h"
#include "authority/unit_lists.h"
#include "authority/usage.h"
#include "common/config.h"

#define SIGNATURE "MSTA"

enum {
    EXPORT_VERSION = 2
};

static const list_kind cycled_lists[] = {LIST_IDLE_WORKERS, LIST_IDLE_PRODUCERS};

static void write_unit(wire_writer *out, const muster_authority *authority, const unit *subject)
{
    const uint64_t numbers[] = {
        subject->born.id,
        subject->born.created,
        subject->owner,
        subject->flags,
        subject->key.type,
        fold_sign(subject->key.priority),
        fold_sign(subject->key.level),
        subject->icon,
        subject->replaces,
        subject->selection_class,
        subject->flags & MUSTER_UNIT_CARGO ? ties_of(&authority->table, subject)->carrier : 0,
    };
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        put_number(out, numbers[i]);
    if (!subject->hero)
        return;
    const hero_record *hero = hero_of(authority, subject);
    const hero_vitals *vitals = &hero->vitals;
    const uint32_t hero_numbers[] = {hero->hits,    vitals->skill_points,     vitals->health,        vitals->mana,
                                     vitals->flags, vitals->revival_start_ms, vitals->revival_end_ms};
    for (size_t i = 0; i < COUNT_OF(hero_numbers); i++)
        put_number(out, hero_numbers[i]);
    mst_put_text(out, authority->hero_names ? authority->hero_names[subject->hero - 1].text : "");
}

static void write_player(wire_writer *out, const player_state *player)
{
    put_number(out, player->controls);
    put_number(out, player->cinematic);
    put_number(out, player->reserved_heroes);
    mst_put_ids(out, &player->lists.selection);
    put_number(out, player->active.type);
    put_number(out, player->active.hero);
    for (size_t i = 0; i < COUNT_OF(cycled_lists); i++) {
        put_number(out, player->cursors[cycled_lists[i]].created);
        put_number(out, player->cursors[cycled_lists[i]].id);
    }
    put_number(out, player->alerts.count);
    for (uint32_t i = 0; i < player->alerts.count; i++)
        mst_put_target(out, player->alerts.places[i]);
}

static void write_state(wire_writer *out, const muster_authority *authority)
{
    mst_put_signature(out, SIGNATURE, EXPORT_VERSION);
    put_number(out, authority->selection_limit);
    put_number(out, authority->last_created);
    put_number(out, authority->table.count);
    for (uint32_t owner = 0; owner < authority->config.players; owner++)
        FOR_EACH_IN_LIST (subject, &authority->table, LIST_ALL, owner)
            write_unit(out, authority, subject);
    put_number(out, authority->config.players);
    for (uint32_t i = 0; i < authority->config.players; i++) {
        muster_usage usage = muster_authority_usage(authority, i);
        write_player(out, &authority->players[i]);
        mst_put_usage(out, &usage, authority->config.groups);
    }
}

size_t muster_authority_export(const muster_authority *authority, void *data, size_t capacity)
{
    wire_writer measure = {0};
    write_state(&measure, authority);
    if (data && measure.size <= capacity)
        write_state(&(wire_writer){.data = data, .capacity = capacity}, authority);
    return measure.size;
}

/* The bytes are read twice: once to check them, and then to apply them. */
typedef struct {
    wire_reader reader;
    muster_authority *authority;
    bool apply;
    uint32_t version;
    uint32_t heroes, reserved_for_all;
    bool too_large;
} import_pass;

static hero_record read_hero(wire_reader *reader, muster_name *name)
{
    hero_record hero = {.hits = get_u32(reader)};
    hero.vitals.skill_points = get_u32(reader);
    hero.vitals.health = get_up_to(reader, VITAL_STEPS);
    hero.vitals.mana = get_up_to(reader, VITAL_STEPS);
    hero.vitals.flags = get_u32(reader) & VITAL_FLAGS;
    hero.vitals.revival_start_ms = get_u32(reader);
    hero.vitals.revival_end_ms = get_u32(reader);
    mst_get_text(reader, name->text, sizeof name->text);
    return hero;
}

static void read_unit(import_pass *in)
{
    wire_reader *reader = &in->reader;
    muster_unit facts = {.id = get_id(reader)};
    facts.created = get_number(reader);
    facts.owner = get_up_to(reader, MUSTER_MAX_PLAYERS - 1);
    facts.flags = get_up_to(reader, ALL_UNIT_FLAGS);
    facts.type = get_u32(reader);
    facts.priority = unfold_sign(get_u32(reader));
    facts.level = unfold_sign(get_u32(reader));
    facts.icon = get_u32(reader);
    muster_id replaces = get_number(reader);
    if (in->version > 1) {
        facts.selection_class = get_up_to(reader, LAST_CLASS);
        facts.carrier = get_number(reader);
    }
    bool is_hero = facts.flags & MUSTER_UNIT_HERO;
    muster_name name = {{0}};
    facts.name = name.text;
    hero_record hero = is_hero ? read_hero(reader, &name) : (hero_record){0};
    in->heroes += is_hero;
    in->too_large = in->too_large || facts.owner >= in->authority->config.players;
    if (!in->apply)
        return;
    muster_authority_report(in->authority, &facts);
    unit *subject = find_unit(&in->authority->table, facts.id);
    subject->replaces = replaces;
    /* Any seat may import groups that hold it, even one that connects later. */
    ties_of(&in->authority->table, subject)->known_to = everyone(in->authority);
    hero.slot = slot_of(&in->authority->table, subject);
    if (!is_hero)
        return;
    *hero_of(in->authority, subject) = hero;
    mst_count_skill_points(in->authority, subject, true);
}

static void read_player(import_pass *in, uint32_t index)
{
    wire_reader *reader = &in->reader;
    player_set owners = get_number(reader);
    bool cinematic = get_up_to(reader, 1);
    uint32_t reserved = in->version > 1 ? get_up_to(reader, MOST_RESERVED_BUTTONS) : in->reserved_for_all;
    id_list *selection = &in->authority->asked;
    selection->count = 0;
    for (uint32_t left = get_up_to(reader, MOST_SELECTED); left > 0 && !reader->failed; left--) {
        muster_id id = get_number(reader);
        if (!ids_full(selection))
            ids_push(selection, id);
    }
    subgroup_key active = {.type = get_u32(reader)};
    active.hero = get_number(reader);
    birth cursors[LIST_COUNT] = {{0}};
    for (size_t i = 0; i < COUNT_OF(cycled_lists); i++) {
        cursors[cycled_lists[i]].created = get_number(reader);
        cursors[cycled_lists[i]].id = get_number(reader);
    }
    alert_history alerts = {.count = get_up_to(reader, ALERT_MEMORY)};
    for (uint32_t i = 0; i < alerts.count; i++)
        alerts.places[i] = mst_get_target(reader);
    muster_usage usage = in->version > 1 ? mst_get_usage(reader) : (muster_usage){0};

    player_state *player = find_player(in->authority, index);
    if (!in->apply || !player)
        return;
    while (owners)
        muster_authority_share(in->authority, take_player(&owners), index, true);
    player->cinematic = cinematic;
    player->reserved_heroes = reserved;
    ids_copy(&player->lists.selection, selection);
    /* The host has yet to push the fog, and until then a unit under inspection stays in sight. */
    if (has_pushed_fog(in->authority))
        muster_authority_reveal(in->authority, index, MUSTER_SELECT_ADD, ids_of(selection));
    player->active = active;
    memcpy(player->cursors, cursors, sizeof cursors);
    player->alerts = alerts;
    player->usage = usage;
    reorder(in->authority, player_bit(index));
    settle_selection(in->authority, player);
}

static muster_result read_state(import_pass in)
{
    wire_reader *reader = &in.reader;
    muster_authority *authority = in.authority;
    muster_result result = mst_get_signature(reader, SIGNATURE, EXPORT_VERSION, &in.version);
    if (result != MUSTER_OK)
        return result;
    uint32_t limit = get_up_to(reader, MOST_SELECTED);
    in.reserved_for_all = in.version == 1 ? get_up_to(reader, MOST_RESERVED_BUTTONS) : 0;
    uint64_t last_created = get_number(reader);
    require(reader, limit > 0);
    if (in.apply) {
        authority->selection_limit = limit;
        authority->last_created = last_created;
    }
    uint32_t units = get_u32(reader);
    for (uint32_t i = 0; i < units && !reader->failed; i++)
        read_unit(&in);
    uint32_t players = get_up_to(reader, MUSTER_MAX_PLAYERS);
    for (uint32_t i = 0; i < players; i++)
        read_player(&in, i);
    if (!is_finished(reader))
        return MUSTER_BAD_MESSAGE;
    bool too_large = in.too_large || limit > authority->config.max_selection || units > authority->config.max_units ||
                     in.heroes > authority->config.max_heroes;
    return too_large ? MUSTER_FULL : MUSTER_OK;
}

muster_result muster_authority_import(muster_authority *authority, uint32_t epoch, const void *data, size_t size)
{
    if (epoch == 0 || (size && !data))
        return MUSTER_BAD_ARGUMENT;
    import_pass in = {.reader = {.data = data, .size = size}, .authority = authority};
    muster_result result = read_state(in);
    if (result != MUSTER_OK)
        return result;
    mst_authority_forget(authority, epoch);
    in.apply = true;
    return read_state(in);
}
