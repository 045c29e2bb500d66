#include "sim/combat/fire.h"

#include "base/memory.h"
#include "sim/combat/damage.h"

void fire_ignite(game_world *world, ground_fire fire)
{
    if (world->fire_count == FIRE_LIMIT)
        return;
    fire.effect = fire.effect == EFFECT_FIRE_FIELD ? EFFECT_NONE : fire.effect;
    world->fires = memory_grow(world->fires, &world->fire_capacity, world->fire_count + 1, sizeof fire);
    world->fires[world->fire_count++] = fire;
}

static void burn(game_world *world, const ground_fire *fire)
{
    world_show_effect(world, fire->effect ? fire->effect : EFFECT_FIRE_FIELD, fire->owner, fire->at, fire->radius);
    victim_list victims =
        damage_find_victims(world, fire->owner, fire->at, fire->radius, TARGETS_GROUND | TARGETS_STRUCTURE);
    for (size_t i = 0; i < victims.count; i++)
        unit_damage(world, world_unit(world, fire->source), victims.units[i], fire->damage, ATTACK_SPELL);
}

void fires_tick(game_world *world)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->fire_count; i++) {
        ground_fire fire = world->fires[i];
        if (world->tick >= fire.end_tick)
            continue;
        if (world->tick >= fire.next_tick) {
            fire.next_tick = ticks_from_now(world, TICKS_PER_SECOND);
            burn(world, &fire);
        }
        world->fires[kept++] = fire;
    }
    world->fire_count = kept;
}
