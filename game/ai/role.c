#include "ai/role.h"

static bool trains_soldiers(const game_rules *rules, const unit_type *type)
{
    for (uint32_t i = 0; i < code_list_count(&type->trains); i++) {
        const unit_type *trained = rules_type(rules, type->trains.codes[i]);
        if (trained && trained->weapon.enabled && !trained->builds.codes[0])
            return true;
    }
    return false;
}

building_role role_of(const game_rules *rules, const unit_type *type)
{
    if (type->classes & CLASS_TOWN_HALL)
        return ROLE_HALL;
    if (type->revives)
        return ROLE_ALTAR;
    if (trains_soldiers(rules, type))
        return ROLE_BARRACKS;
    if (type->accepts & 1u << RESOURCE_LUMBER)
        return ROLE_MILL;
    if (type->weapon.enabled)
        return ROLE_TOWER;
    return type->food_made > 0 ? ROLE_FARM : ROLE_NONE;
}

const unit_type *type_for_role(const turn *now, building_role role)
{
    const game_rules *rules = now->world->rules;
    const unit_type *worker = rules_type(rules, now->mind->worker_type);
    for (uint32_t i = 0; worker && i < code_list_count(&worker->builds); i++) {
        const unit_type *type = rules_type(rules, worker->builds.codes[i]);
        if (type && type->building && role_of(rules, type) == role)
            return type;
    }
    return NULL;
}

const unit_type *planned_building(const turn *now, const sighting *worker)
{
    const unit_order *order = &worker->unit->order;
    return order->kind == ORDER_BUILD ? rules_type(now->world->rules, order->code) : NULL;
}

int32_t count_role_near(const turn *now, building_role role, point at, fixed within)
{
    const game_rules *rules = now->world->rules;
    int32_t count = 0;
    for (size_t i = 0; i < now->buildings.count; i++)
        count += point_within(now->buildings.members[i].at, at, within) &&
                 role_of(rules, now->buildings.members[i].type) == role;
    for (size_t i = 0; i < now->workers.count; i++) {
        const unit_type *planned = planned_building(now, &now->workers.members[i]);
        count += planned && role_of(rules, planned) == role &&
                 point_within(now->workers.members[i].unit->order.target.at, at, within);
    }
    return count;
}

int32_t count_role(const turn *now, building_role role)
{
    return count_role_near(now, role, now->mind->home, ANYWHERE);
}
