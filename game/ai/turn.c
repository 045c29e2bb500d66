#include "ai/turn.h"

#include "sim/orders/group.h"
#include "sim/state/stats.h"

enum {
    /* Each point of armour is worth this many hundredths of a unit's life. */
    ARMOUR_WORTH = 6,
    /* Spells are worth this many hundredths of a Hero's strength, and so many more for each level. */
    HERO_WORTH = 25,
    HERO_LEVEL_WORTH = 6,
    STRONGEST_UNIT = MOST_STRENGTH / SQUAD_LIMIT / 4
};

/* The root of staying power times damage: by Lanchester's square law, that is what adds up across an army. */
static int32_t strength_of(const game_world *world, const sim_unit *unit, const unit_type *type)
{
    if (!type->weapon.enabled || unit_has(unit, UNIT_UNFINISHED))
        return 0;
    unit_stats stats = unit_stats_of(world, unit);
    uint64_t life = (uint64_t)fixed_ceil(unit->life) *
                    (uint64_t)(100 + ARMOUR_WORTH * clamp_i32(fixed_floor(stats.armour), 0, 100));
    uint64_t damage = (uint64_t)clamp_i32(stats.least_damage / 2 + stats.most_damage / 2, 0, STRONGEST_UNIT);
    uint32_t root = square_root(life * damage * TICKS_PER_SECOND / 100 / (uint64_t)max_i32(stats.cooldown_ticks, 1));
    int32_t strength = root > STRONGEST_UNIT ? STRONGEST_UNIT : (int32_t)root;
    if (type_is_hero(type))
        strength += strength * (HERO_WORTH + HERO_LEVEL_WORTH * unit->hero.level) / 100;
    return strength;
}

static squad *own_squad(turn *now, const sim_unit *unit, const unit_type *type)
{
    if (!unit_is_alive(unit))
        return type_is_hero(type) ? &now->dead_heroes : NULL;
    if (unit_has(unit, UNIT_HIDDEN | UNIT_IN_TRANSPORT))
        return NULL;
    if (type->building)
        return &now->buildings;
    if (unit_is_worker(now->world, unit))
        return &now->workers;
    if (unit->true_type && unit->true_type == now->mind->worker_type)
        return &now->militia;
    if (type->seats > 0 && type->flies)
        return &now->ferries;
    return unit_is_soldier(now->world, unit) ? &now->soldiers : NULL;
}

static squad *foreign_squad(turn *now, const sim_unit *unit, const unit_type *type)
{
    uint8_t player = now->mind->player;
    if (!unit_is_present(unit) || !unit_is_seen_by(now->world, unit, player))
        return NULL;
    if (type_is_mine(type))
        return &now->mines;
    if (type_is_shop(type) && unit->owner == PLAYER_NEUTRAL_PASSIVE)
        return &now->shops;
    if (players_are_allied(now->world, player, unit->owner))
        return type->building ? &now->friendly_buildings : &now->friends;
    if (!player_is_hostile(now->world, player, unit->owner) || unit_has(unit, UNIT_INVULNERABLE))
        return NULL;
    if (unit->owner == PLAYER_NEUTRAL_AGGRESSIVE)
        return &now->guards;
    return type->building ? &now->enemy_buildings : &now->enemies;
}

void turn_begin(turn *now, computer_player *mind, game_world *world)
{
    now->mind = mind;
    now->world = world;
    now->temper = temperament_of((computer_level)mind->level);
    now->plan = opening_of(mind->opening);
    now->self = &world->players[mind->player];
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        const unit_type *type = unit_type_of(world, unit);
        squad *role = unit->owner == mind->player ? own_squad(now, unit, type) : foreign_squad(now, unit, type);
        if (role && role->count < SQUAD_LIMIT)
            squad_add(role, (sighting){unit, type, unit_position(world, unit), strength_of(world, unit, type)});
    }
}

bool command(const turn *now, const sighting *unit, unit_order order)
{
    return order_group(now->world, now->mind->player, &unit->unit->id, 1, order, (order_manner){0}) == REFUSAL_NONE;
}

bool command_squad(const turn *now, const squad *units, unit_order order)
{
    unit_id ids[SQUAD_LIMIT];
    for (size_t i = 0; i < units->count; i++)
        ids[i] = units->members[i].unit->id;
    return units->count > 0 && order_group(now->world, now->mind->player, ids, units->count, order,
                                           (order_manner){.formation = true}) == REFUSAL_NONE;
}

void squad_add(squad *units, sighting member)
{
    if (units->count < SQUAD_LIMIT)
        units->members[units->count++] = member;
}

const sighting *squad_nearest(const squad *units, point at, fixed within)
{
    const sighting *nearest = NULL;
    int64_t least = fixed_squared(within) + 1;
    for (size_t i = 0; i < units->count; i++) {
        int64_t distance = point_distance_squared(units->members[i].at, at);
        if (distance < least) {
            least = distance;
            nearest = &units->members[i];
        }
    }
    return nearest;
}

const sighting *squad_find(const squad *units, unit_id id)
{
    for (size_t i = 0; i < units->count; i++)
        if (units->members[i].unit->id == id)
            return &units->members[i];
    return NULL;
}

const sighting *nearest_foe(const turn *now, point at, fixed within)
{
    const sighting *foe = squad_nearest(&now->enemies, at, within);
    return foe ? foe : squad_nearest(&now->guards, at, within);
}

int32_t squad_strength_near(const squad *units, point at, fixed within)
{
    int32_t strength = 0;
    for (size_t i = 0; i < units->count; i++)
        strength += point_within(units->members[i].at, at, within) ? units->members[i].strength : 0;
    return strength;
}

int32_t squad_count_near(const squad *units, point at, fixed within)
{
    int32_t count = 0;
    for (size_t i = 0; i < units->count; i++)
        count += point_within(units->members[i].at, at, within);
    return count;
}
