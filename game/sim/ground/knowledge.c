#include "sim/ground/knowledge.h"

#include "content/fields.h"
#include "sim/fog/fog.h"
#include "sim/move/goal.h"
#include "sim/nav/rooms.h"

#include <stdlib.h>

enum {
    EVERY_SLOT = (1 << PLAYER_SLOTS) - 1,
    FEELING_REACH = FIXED(TILE_SIZE),
    MOST_CHANGES = 1 << 22
};

struct ground_knowledge {
    unseen_change *changes;
    size_t count, capacity;

    /* The rest is not saved. */
    bool was_read;
    uint16_t owners;
    nav_grid *charts[PLAYER_SLOTS];
    uint32_t fog_version;
};

ground_knowledge *knowledge_create(void)
{
    return memory_allocate(1, sizeof(ground_knowledge));
}

void knowledge_destroy(ground_knowledge *knowledge)
{
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        nav_destroy(knowledge->charts[player]);
    free(knowledge->changes);
    free(knowledge);
}

const unseen_change *knowledge_unseen(const game_world *world, size_t *count)
{
    *count = world->knowledge->count;
    return world->knowledge->changes;
}

static const unseen_change *find_unseen_end(const ground_knowledge *knowledge, uint8_t player, unit_id id)
{
    for (size_t i = 0; id && i < knowledge->count; i++) {
        const unseen_change *change = &knowledge->changes[i];
        if (change->building == id && change->type && !change->appeared && (change->unaware & player_bit(player)))
            return change;
    }
    return NULL;
}

static unseen_change change_of(const game_world *world, const sim_unit *building, bool appeared)
{
    const unit_type *type = unit_type_of(world, building);
    return (unseen_change){.type = type->code,
                           .building = building->id,
                           .owner = building->owner,
                           .destination = building->destination,
                           .at = building->post,
                           .cells = (uint8_t)type->footprint,
                           .appeared = appeared};
}

const sim_unit *unit_as_known(const game_world *world, uint8_t player, unit_id id, sim_unit *memory)
{
    const sim_unit *unit = world_unit(world, id);
    if (player >= PLAYER_SLOTS ||
        (unit && (!unit_type_of(world, unit)->building || unit_is_seen_by(world, unit, player))))
        return unit;
    const unseen_change *end = find_unseen_end(world->knowledge, player, id);
    if (!end && !(unit && unit_is_present(unit)))
        return unit;
    unseen_change last = end ? *end : change_of(world, unit, true);
    *memory = (sim_unit){.id = id,
                         .type = (uint16_t)(rules_type(world->rules, last.type) - world->rules->types),
                         .owner = last.owner,
                         .life = 1,
                         .max_life = FIXED_ONE,
                         .post = last.at,
                         .destination = last.destination};
    return memory;
}

bool building_is_remembered(const game_world *world, uint8_t player, unit_id id)
{
    sim_unit memory;
    return unit_as_known(world, player, id, &memory) == &memory;
}

footprint unseen_change_area(const game_world *world, const unseen_change *change)
{
    return nav_footprint(world->nav, change->at, change->cells, change->cells);
}

/* The same test by which a snapshot tells a player of it. */
static player_mask watchers_of(const game_world *world, const unseen_change *change)
{
    const fog_map *fog = world->fog;
    return change->type ? fog_area_watchers(fog, change->at, FIXED(change->cells * CELL_SIZE / 2))
                        : fog_watchers(fog, change->at);
}

static void draw(nav_grid *chart, footprint area, bool blocked)
{
    if (blocked)
        nav_stamp(chart, area);
    else
        nav_clear(chart, area);
}

/* The true grid without what the player has missed, or NULL if that is nothing. */
static nav_grid *draw_chart(const game_world *world, uint8_t player)
{
    nav_grid *chart = NULL;
    for (size_t i = 0; i < world->knowledge->count; i++) {
        const unseen_change *change = &world->knowledge->changes[i];
        if (!(change->unaware & player_bit(player)))
            continue;
        chart = chart ? chart : nav_copy(world->nav);
        draw(chart, unseen_change_area(world, change), !change->appeared);
    }
    return chart;
}

bool knowledge_is_valid(const game_world *world)
{
    bool valid = true;
    for (uint8_t player = 0; player < PLAYER_SLOTS && valid; player++) {
        nav_grid *fresh = world->knowledge->owners & player_bit(player) ? draw_chart(world, player) : NULL;
        valid = rooms_are_equal(fresh ? fresh : world->nav, chart_of(world, player));
        nav_destroy(fresh);
    }
    return valid;
}

static void provide_charts(game_world *world, player_mask players)
{
    ground_knowledge *knowledge = world->knowledge;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (!(players & knowledge->owners & player_bit(player)) || knowledge->charts[player])
            continue;
        knowledge->charts[player] = draw_chart(world, player);
        if (knowledge->charts[player])
            bodies_set_chart(world->bodies, player, knowledge->charts[player]);
    }
}

void knowledge_note_owner(game_world *world, uint8_t player)
{
    ground_knowledge *knowledge = world->knowledge;
    if (knowledge->owners & player_bit(player))
        return;
    knowledge->owners |= player_bit(player);
    provide_charts(world, player_bit(player));
}

static void draw_for(game_world *world, player_mask players, const unseen_change *change)
{
    nav_grid **charts = world->knowledge->charts;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if ((players & player_bit(player)) && charts[player])
            draw(charts[player], unseen_change_area(world, change), change->appeared);
}

static void keep(game_world *world, unseen_change change)
{
    ground_knowledge *knowledge = world->knowledge;
    if (!change.unaware)
        return;
    knowledge->changes = memory_grow(knowledge->changes, &knowledge->capacity, knowledge->count + 1, sizeof change);
    knowledge->changes[knowledge->count++] = change;
    if (!change.type)
        world->trees[change.tree].unaware = change.unaware;
}

/* A building's going undoes its coming, but only the same building's return undoes its going. */
static bool undoes(const unseen_change *change, const unseen_change *earlier)
{
    if (earlier->type != change->type || earlier->appeared == change->appeared || !point_equal(earlier->at, change->at))
        return false;
    return earlier->appeared || (earlier->building == change->building && earlier->owner == change->owner &&
                                 earlier->destination.kind == change->destination.kind &&
                                 point_equal(earlier->destination.at, change->destination.at));
}

/* Those who never knew of the opposite change are right again. Returns them. */
static player_mask cancel_opposite(ground_knowledge *knowledge, const unseen_change *change)
{
    player_mask right = 0;
    size_t kept = 0;
    for (size_t i = 0; i < knowledge->count; i++) {
        unseen_change other = knowledge->changes[i];
        if (undoes(change, &other)) {
            player_mask cancelled = other.unaware & (uint16_t)~right;
            other.unaware &= right;
            right |= cancelled;
        }
        if (other.unaware)
            knowledge->changes[kept++] = other;
    }
    knowledge->count = kept;
    return right;
}

static void note(game_world *world, unseen_change change, player_mask informed)
{
    player_mask concerned = EVERY_SLOT;
    if (change.type)
        concerned &= (uint16_t)~cancel_opposite(world->knowledge, &change);
    informed |= watchers_of(world, &change);
    draw_for(world, concerned & informed, &change);
    change.unaware = concerned & (uint16_t)~informed;
    keep(world, change);
    provide_charts(world, change.unaware);
}

/* Anyone may study the map before the match. */
static bool is_on_the_map(const game_world *world, const sim_unit *building, rawcode type)
{
    const game_map *map = world->map;
    for (size_t i = 0; world->tick == 0 && building->owner == PLAYER_NEUTRAL_PASSIVE && i < map->placement_count; i++)
        if (map->placements[i].type == type && point_equal(map->placements[i].at, building->post))
            return true;
    return false;
}

void knowledge_note_building(game_world *world, const sim_unit *building, bool appeared)
{
    const unit_type *type = unit_type_of(world, building);
    const player_mask *grants = world->players[building->owner].grants;
    player_mask informed =
        player_bit(building->owner) | grants[ALLIANCE_SHARED_VISION] | grants[ALLIANCE_SHARED_CONTROL];
    note(world, change_of(world, building, appeared),
         is_on_the_map(world, building, type->code) ? EVERY_SLOT : informed);
}

void knowledge_note_felling(game_world *world, uint32_t tree)
{
    note(world, (unseen_change){.tree = tree, .at = world->trees[tree].at, .cells = TREE_CELLS}, 0);
}

/* `feeler` may be NULL. */
static player_mask learners_of(const game_world *world, const unseen_change *change, const sim_unit *feeler)
{
    if (!feeler)
        return watchers_of(world, change);
    fixed gap = body_gap_to_footprint(world->bodies, slot_of(world, feeler), unseen_change_area(world, change));
    return gap <= FEELING_REACH ? player_bit(feeler->owner) : 0;
}

static void learn(game_world *world, const sim_unit *feeler)
{
    ground_knowledge *knowledge = world->knowledge;
    player_mask obstructed = 0;
    size_t kept = 0;
    for (size_t i = 0; i < knowledge->count; i++) {
        unseen_change change = knowledge->changes[i];
        player_mask learners = change.unaware & learners_of(world, &change, feeler);
        if (learners) {
            draw_for(world, learners, &change);
            change.unaware ^= learners;
            obstructed |= change.appeared ? learners : 0;
            if (!change.type)
                world->trees[change.tree].unaware = change.unaware;
        }
        if (change.unaware)
            knowledge->changes[kept++] = change;
    }
    knowledge->count = kept;
    if (obstructed)
        bodies_review_routes(world->bodies, obstructed);
}

void knowledge_update(game_world *world)
{
    ground_knowledge *knowledge = world->knowledge;
    if (knowledge->fog_version == fog_version(world->fog))
        return;
    knowledge->fog_version = fog_version(world->fog);
    learn(world, NULL);
}

void knowledge_feel(game_world *world, const sim_unit *unit)
{
    learn(world, unit);
}

static const field change_list[] = {
    FIELD_U32(1, unseen_change, type),
    FIELD_U32(2, unseen_change, tree),
    FIELD_POINT(3, unseen_change, at),
    FIELD_BOOL(4, unseen_change, appeared),
    FIELD_NUMBER(5, unseen_change, unaware, 1, EVERY_SLOT),
    FIELD_NUMBER(6, unseen_change, cells, 1, UINT8_MAX),
    FIELD_U32(7, unseen_change, building),
    FIELD_NUMBER(8, unseen_change, owner, 0, PLAYER_COUNT - 1),
    FIELD_NUMBER(9, unseen_change, destination.kind, TARGET_NONE, TARGET_POINT),
    FIELD_POINT(10, unseen_change, destination.at),
};
static const field_table change_fields = FIELD_TABLE(unseen_change, change_list);

static void write_changes(byte_writer *block, const void *item)
{
    const ground_knowledge *knowledge = item;
    fields_write_list(block, &change_fields, knowledge->changes, knowledge->count);
}

static void read_changes(byte_reader *block, void *item)
{
    ground_knowledge *knowledge = item;
    uint32_t count = 0;
    knowledge->changes = fields_read_list(block, &change_fields, MOST_CHANGES, &count);
    knowledge->count = knowledge->capacity = count;
}

static const field knowledge_list[] = {FIELD_BLOCK(1, write_changes, read_changes)};
static const field_table knowledge_fields = FIELD_TABLE(ground_knowledge, knowledge_list);

void knowledge_write(byte_writer *writer, const game_world *world)
{
    fields_write(writer, &knowledge_fields, world->knowledge);
}

static bool change_is_sound(const game_world *world, const unseen_change *change)
{
    if (change->type) {
        const unit_type *type = rules_type(world->rules, change->type);
        return type && type->building;
    }
    return !change->appeared && change->tree < world->tree_count && world->trees[change->tree].lumber == 0 &&
           !world->trees[change->tree].unaware && point_equal(change->at, world->trees[change->tree].at);
}

void knowledge_read(byte_reader *reader, game_world *world)
{
    ground_knowledge *knowledge = world->knowledge;
    fields_read(reader, &knowledge_fields, knowledge);
    knowledge->was_read = true;
    for (size_t i = 0; i < knowledge->count && !reader->failed; i++) {
        const unseen_change *change = &knowledge->changes[i];
        if (reader_require(reader, change_is_sound(world, change)) && !change->type)
            world->trees[change->tree].unaware = change->unaware;
    }
}

static void assume_nothing_was_seen(game_world *world)
{
    for (uint32_t tree = 0; tree < world->tree_count; tree++)
        if (world->trees[tree].lumber == 0)
            knowledge_note_felling(world, tree);
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if (unit_type_of(world, unit)->building && unit_is_present(unit) && unit->owner != PLAYER_NEUTRAL_PASSIVE)
            knowledge_note_building(world, unit, true);
}

void knowledge_restore(game_world *world)
{
    if (!world->knowledge->was_read)
        assume_nothing_was_seen(world);
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        knowledge_note_owner(world, unit->owner);
}
