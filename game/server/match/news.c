#include "server/match/news.h"

#include "server/match/chronicle.h"
#include "server/match/notices.h"
#include "server/report/score.h"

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
    notice_alert(game, event->player, NOTICE_COMPLETE, event->at, "%s %s.", rules_face(&game->rules, event->code)->name,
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
    case EVENT_ITEM_SOLD:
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
        notice_alert(game, event->player, NOTICE_TEXT, event->at, "%s could not be built.",
                     rules_face(&game->rules, event->code)->name);
        break;
    case EVENT_LEVEL_UP:
        notice_tell(game, event->player, NOTICE_TEXT, "%s has reached level %d.",
                    rules_face(&game->rules, event->code)->name, event->amount);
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
        /* While people play on, one who is out could tell them what the other side's score gives away. */
        bool whole = match_is_private(game) || match_is_over(game);
        if (who->joined && !(whole ? who->has_whole_score : who->has_score)) {
            who->has_score = true;
            who->has_whole_score = whole;
            match_score score = score_shown_to(game->world, player, whole);
            chronicle_tell_figures(game, player, &score);
            match_send(game, player, &(server_message){.kind = SERVER_SCORE, .score = score});
        }
    }
}
