#include "ai/ferries.h"

#include "ai/intelligence.h"
#include "ai/layout.h"
#include "sim/ground/gates.h"

enum {
    GOAL_REACH = FIXED(500),
    DANGER_REACH = FIXED(1000)
};

bool is_stranded(const turn *now, const sighting *soldier)
{
    const army_mission *mission = &now->mind->mission;
    return mission->kind == MISSION_ATTACK && !soldier->type->flies &&
           !player_can_walk(now->world, now->mind->player, soldier->at, mission->goal, GOAL_REACH);
}

static bool fetch(const turn *now, const sighting *ferry)
{
    const sighting *nearest = NULL;
    for (size_t i = 0; i < now->soldiers.count; i++) {
        const sighting *soldier = &now->soldiers.members[i];
        if ((!nearest ||
             point_distance_squared(soldier->at, ferry->at) < point_distance_squared(nearest->at, ferry->at)) &&
            is_stranded(now, soldier))
            nearest = soldier;
    }
    return nearest && command(now, ferry, (unit_order){.kind = ORDER_LOAD, .target = target_unit(nearest->unit->id)});
}

static bool deliver(const turn *now, const sighting *ferry)
{
    const army_mission *mission = &now->mind->mission;
    point shore = mission->kind == MISSION_ATTACK ? mission->goal : muster_point(now);
    return ferry->unit->passenger_count > 0 &&
           command(now, ferry, (unit_order){.kind = ORDER_UNLOAD, .target = target_point(shore)});
}

/* It flies from one mine that it knows to another, to see who has settled there, and turns back from any enemy. */
static void scout(const turn *now, const sighting *ferry)
{
    computer_player *mind = now->mind;
    point place = mind->home;
    if (!squad_nearest(&now->enemies, ferry->at, DANGER_REACH) &&
        !squad_nearest(&now->enemy_buildings, ferry->at, DANGER_REACH)) {
        if (ferry->unit->order.kind != ORDER_NONE || mind->landmark_count == 0)
            return;
        const landmark *mark = &mind->landmarks[random_below(&mind->random, mind->landmark_count)];
        if (mark->kind == LANDMARK_MINE && !nearest_landmark(now, LANDMARK_ENEMY_BUILDING, mark->at, MINE_REACH))
            place = point_towards(mark->at, ferry->at, DANGER_REACH);
        else if (!find_place_to_explore(now, mind->home, ANYWHERE, false, &place))
            return;
    }
    command(now, ferry, (unit_order){.kind = ORDER_MOVE, .target = target_point(place)});
}

void ferries_direct(const turn *now)
{
    for (size_t i = 0; i < now->ferries.count; i++) {
        const sighting *ferry = &now->ferries.members[i];
        order_kind doing = ferry->unit->order.kind;
        if (doing != ORDER_LOAD && doing != ORDER_UNLOAD && !fetch(now, ferry) && !deliver(now, ferry))
            scout(now, ferry);
    }
}
