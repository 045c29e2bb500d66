#include "server/news.h"

#include "server/notices.h"

enum {
    /* What each deed adds to the total score. */
    POINTS_FOR_UNIT = 20,
    POINTS_FOR_KILL = 40,
    POINTS_FOR_BUILDING = 60,
    POINTS_FOR_RAZING = 120,
    POINTS_FOR_HERO_LEVEL = 100,
    GOODS_FOR_POINT = 10
};

static const char *name_of(const match *game, rawcode code)
{
    const unit_type *type = rules_type(&game->rules, code);
    if (type)
        return type->face.name;
    const upgrade_type *upgrade = rules_upgrade(&game->rules, code);
    return upgrade ? upgrade->face.name : "Something";
}

static void show(match *game, view_event_kind kind, const world_event *event, player_mask audience)
{
    view_event shown = {.kind = (uint8_t)kind, .unit = event->unit, .at = event->at};
    if (kind == VIEW_EVENT_EFFECT) {
        shown.art = (uint8_t)event->amount;
        shown.amount = event->radius;
        shown.target = event->other;
        shown.to = event->to;
    } else if (kind == VIEW_EVENT_GOLD || kind == VIEW_EVENT_LUMBER) {
        shown.amount = clamp_i32(event->amount, 0, UINT16_MAX);
    }
    publisher_add_event(game->publisher, shown, audience);
}

static void tell_death(match *game, const world_event *event)
{
    show(game, VIEW_EVENT_DEATH, event, 0);
    const unit_type *type = rules_type(&game->rules, event->code);
    if (type && type_is_hero(type))
        notice_alert(game, event->player, NOTICE_ATTACK, event->at, "Our %s has fallen.", type->face.name);
}

static void tell_attack(match *game, const world_event *event)
{
    const unit_type *type = rules_type(&game->rules, event->code);
    if (!type || event->player >= PLAYER_SLOTS)
        return;
    const char *victim = type->building ? "town is" : type_is_hero(type) ? "Hero is" : "forces are";
    notice_alert(game, event->player, NOTICE_ATTACK, event->at, "Our %s under attack!", victim);
    for (uint8_t ally = 0; ally < PLAYER_SLOTS && type->building; ally++)
        if (ally != event->player && players_are_allied(game->world, ally, event->player) &&
            player_sees(game->world, ally, event->at))
            notice_alert(game, ally, NOTICE_ATTACK, event->at, "%s's town is under attack!",
                         game->map.slots[event->player].name);
}

static void tell_progress(match *game, const world_event *event)
{
    static const char *const endings[EVENT_KIND_COUNT] = {
        [EVENT_TRAINED] = "is ready",    [EVENT_BUILT] = "is built",          [EVENT_RESEARCHED] = "research is done",
        [EVENT_REVIVED] = "lives again", [EVENT_MINE_LOW] = "is running low", [EVENT_MINE_EMPTY] = "has run out"};
    notice_alert(game, event->player, NOTICE_COMPLETE, event->at, "%s %s.", name_of(game, event->code),
                 endings[event->kind]);
}

static void tell_event(match *game, const world_event *event)
{
    switch (event->kind) {
    case EVENT_DEATH:
        tell_death(game, event);
        break;
    case EVENT_EFFECT:
        show(game, VIEW_EVENT_EFFECT, event, 0);
        break;
    case EVENT_TREE_FELLED:
        publisher_fell_tree(game->publisher, (uint32_t)event->amount);
        show(game, VIEW_EVENT_TREE_FELL, event, 0);
        break;
    case EVENT_BOUNTY:
        if (player_sees(game->world, event->player, event->at))
            show(game, VIEW_EVENT_GOLD, event, player_bit(event->player));
        break;
    case EVENT_GOLD_DELIVERED:
        show(game, VIEW_EVENT_GOLD, event, player_bit(event->player));
        break;
    case EVENT_LUMBER_DELIVERED:
        show(game, VIEW_EVENT_LUMBER, event, player_bit(event->player));
        break;
    case EVENT_UNDER_ATTACK:
        tell_attack(game, event);
        break;
    case EVENT_REFUSED:
        notice_tell(game, event->player, NOTICE_REFUSAL, "%s", refusal_text((refusal)event->amount));
        break;
    case EVENT_SITE_GIVEN_UP:
        notice_alert(game, event->player, NOTICE_TEXT, event->at, "%s could not be built.", name_of(game, event->code));
        break;
    case EVENT_LEVEL_UP:
        notice_tell(game, event->player, NOTICE_TEXT, "%s has reached level %d.", name_of(game, event->code),
                    event->amount);
        break;
    case EVENT_TRAINED:
    case EVENT_BUILT:
    case EVENT_RESEARCHED:
    case EVENT_REVIVED:
    case EVENT_MINE_LOW:
    case EVENT_MINE_EMPTY:
        tell_progress(game, event);
        break;
    default:
        break;
    }
}

static void tell_missiles(match *game)
{
    const game_world *world = game->world;
    for (uint32_t i = 0; i < world->projectile_count && world->last_projectile_id != game->last_projectile_told; i++) {
        const sim_projectile *missile = &world->projectiles[i];
        if (missile->id <= game->last_projectile_told)
            continue;
        int32_t ticks = point_distance(missile->at, missile->goal) / max_i32(missile->step, 1) + 1;
        view_event shown = {.kind = VIEW_EVENT_MISSILE,
                            .art = (uint8_t)missile->kind,
                            .ticks = (uint16_t)min_i32(ticks, UINT16_MAX),
                            .unit = missile->source,
                            .target = missile->target,
                            .at = missile->from,
                            .to = missile->goal};
        publisher_add_event(game->publisher, shown, 0);
    }
    game->last_projectile_told = world->last_projectile_id;
}

void news_tell(match *game)
{
    const world_changes *changes = &game->world->changes;
    for (; game->events_told < changes->event_count; game->events_told++)
        tell_event(game, &changes->events[game->events_told]);
    tell_missiles(game);
}

static int32_t as_score(uint64_t count)
{
    return count < INT32_MAX ? (int32_t)count : INT32_MAX;
}

static score_row score_of(const player_score *deeds, uint64_t hero_levels)
{
    uint64_t total = (uint64_t)deeds->units_trained * POINTS_FOR_UNIT +
                     (uint64_t)deeds->units_killed * POINTS_FOR_KILL +
                     (uint64_t)deeds->buildings_built * POINTS_FOR_BUILDING +
                     (uint64_t)deeds->buildings_razed * POINTS_FOR_RAZING + hero_levels * POINTS_FOR_HERO_LEVEL +
                     ((uint64_t)deeds->gold_gathered + deeds->lumber_gathered) / GOODS_FOR_POINT;
    return (score_row){{[SCORE_UNITS_TRAINED] = as_score(deeds->units_trained),
                        [SCORE_UNITS_KILLED] = as_score(deeds->units_killed),
                        [SCORE_UNITS_LOST] = as_score(deeds->units_lost),
                        [SCORE_BUILDINGS_RAISED] = as_score(deeds->buildings_built),
                        [SCORE_BUILDINGS_RAZED] = as_score(deeds->buildings_razed),
                        [SCORE_GOLD] = as_score(deeds->gold_gathered),
                        [SCORE_LUMBER] = as_score(deeds->lumber_gathered),
                        [SCORE_HERO_LEVELS] = as_score(hero_levels),
                        [SCORE_TOTAL] = as_score(total)}};
}

/* While they do, one who is out could tell them what the other side's score gives away. */
static bool people_play_on(const match *game)
{
    for (uint8_t player = 0; player < game->map.slot_count; player++)
        if (game->map.slots[player].kind == SLOT_PERSON && game->world->players[player].outcome == OUTCOME_NONE)
            return !match_is_private(game);
    return false;
}

static void send_score(match *game, uint8_t player, bool whole)
{
    const game_world *world = game->world;
    uint64_t hero_levels[PLAYER_COUNT] = {0};
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        hero_levels[unit->owner] += unit_is_hero(world, unit) ? (uint32_t)unit->hero.level : 0;
    server_message message = {.kind = SERVER_SCORE, .score.ticks = world->tick};
    for (uint8_t other = 0; other < PLAYER_SLOTS; other++) {
        if (whole || players_are_allied(world, player, other))
            message.score.players[other] = score_of(&world->players[other].score, hero_levels[other]);
        else
            message.score.withheld |= player_bit(other);
    }
    match_send(game, player, &message);
}

void news_tell_outcomes(match *game)
{
    for (uint8_t player = 0; player < game->map.slot_count; player++) {
        match_player *who = &game->players[player];
        match_outcome outcome = game->world->players[player].outcome;
        if (outcome == OUTCOME_NONE)
            continue;
        if (!who->outcome_announced && outcome == OUTCOME_DEFEAT)
            notice_tell_all(game, "%s is defeated.", game->map.slots[player].name);
        who->outcome_announced = true;
        bool whole = !people_play_on(game);
        if (who->joined && !(whole ? who->has_whole_score : who->has_score)) {
            who->has_score = true;
            who->has_whole_score = whole;
            send_score(game, player, whole);
        }
    }
}
