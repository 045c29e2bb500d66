#include "sim/saved_fields.h"

#include "sim/state/unit_ids.h"
#include "sim/state/world.h"

/*
 * Left out on purpose: what the census counts again on loading, a tree's place, which the map has, and `replaces`,
 * which matters only to those who knew the earlier unit.
 */

enum {
    MOST_AMOUNT = 10000000,
    MOST_FOOD = 1000,
    MOST_POWER = FIXED(20000)
};

static const field target_list[] = {
    FIELD_NUMBER(1, order_target, kind, 0, TARGET_KIND_COUNT - 1),
    FIELD_U32(2, order_target, id),
    FIELD_POINT(3, order_target, at),
};
static const field_table target_fields = FIELD_TABLE(order_target, target_list);

static const field order_list[] = {
    FIELD_NUMBER(1, unit_order, kind, 0, ORDER_KIND_COUNT - 1),
    FIELD_U32(2, unit_order, code),
    FIELD_RECORD(3, unit_order, target, target_fields),
    FIELD_BOOL(4, unit_order, paid),
    FIELD_U32(5, unit_order, formation),
};
static const field_table order_fields = FIELD_TABLE(unit_order, order_list);

static const field task_list[] = {
    FIELD_NUMBER(1, unit_task, step, 0, UINT8_MAX),
    FIELD_NUMBER(2, unit_task, failures, 0, UINT8_MAX),
    FIELD_U32(3, unit_task, until_tick),
    FIELD_U32(4, unit_task, foe),
    FIELD_U32(5, unit_task, strike_tick),
    FIELD_U32(6, unit_task, depot),
    FIELD_BOOL(7, unit_task, walking),
    FIELD_NUMBER(8, unit_task, place_in_line, 0, UINT8_MAX),
    FIELD_U32(9, unit_task, gate),
};
static const field_table task_fields = FIELD_TABLE(unit_task, task_list);

static const field buff_list[] = {
    FIELD_U32(1, unit_buff, end_tick),
    FIELD_NUMBER(2, unit_buff, power, 0, MOST_POWER),
};
static const field_table buff_fields = FIELD_TABLE(unit_buff, buff_list);

static const field hero_list[] = {
    FIELD_NUMBER(1, hero_state, level, 0, HERO_LEVEL_LIMIT),
    FIELD_NUMBER(2, hero_state, experience, 0, MOST_AMOUNT),
    FIELD_NUMBER(3, hero_state, skill_points, 0, MOST_AMOUNT),
    FIELD_U32(4, hero_state, revival_start_tick),
    FIELD_U32(5, hero_state, revival_end_tick),
};
static const field_table hero_fields = FIELD_TABLE(hero_state, hero_list);

static const field ability_list[] = {
    FIELD_U32(1, unit_ability, code),
    FIELD_NUMBER(2, unit_ability, level, 0, ABILITY_LEVEL_LIMIT),
    FIELD_BOOL(3, unit_ability, switched_on),
    FIELD_U32(4, unit_ability, ready_tick),
};
static const field_table ability_fields = FIELD_TABLE(unit_ability, ability_list);

static const field entry_list[] = {
    FIELD_U32(1, production_entry, code),
    FIELD_U32(2, production_entry, hero),
    FIELD_NUMBER(3, production_entry, paid.gold, 0, MOST_AMOUNT),
    FIELD_NUMBER(4, production_entry, paid.lumber, 0, MOST_AMOUNT),
    FIELD_NUMBER(5, production_entry, paid.food, 0, MOST_FOOD),
    FIELD_NUMBER(6, production_entry, ticks, 0, MOST_AMOUNT),
};
static const field_table entry_fields = FIELD_TABLE(production_entry, entry_list);

static const field production_list[] = {
    FIELD_RECORDS(1, production_queue, entries, entry_fields),
    FIELD_NUMBER(2, production_queue, count, 0, PRODUCTION_QUEUE_SIZE),
    FIELD_BOOL(3, production_queue, started),
    FIELD_NUMBER(4, production_queue, ticks_done, 0, MOST_AMOUNT),
    FIELD_U32(5, production_queue, reminder_tick),
    FIELD_RECORD(6, production_queue, rally, target_fields),
    FIELD_RECORDS(7, production_queue, waypoints, target_fields),
    FIELD_NUMBERS(8, production_queue, repeats.codes, 0, UINT32_MAX),
};
static const field_table production_fields = FIELD_TABLE(production_queue, production_list);

static const field cooldown_list[] = {
    FIELD_U32(1, item_cooldown, ability),
    FIELD_U32(2, item_cooldown, ready_tick),
};
static const field_table cooldown_fields = FIELD_TABLE(item_cooldown, cooldown_list);

static const field delayed_list[] = {
    FIELD_U32(1, delayed_spell, ability),
    FIELD_NUMBER(2, delayed_spell, rank, 0, ABILITY_LEVEL_LIMIT - 1),
    FIELD_U32(3, delayed_spell, tick),
    FIELD_POINT(4, delayed_spell, at),
};
static const field_table delayed_fields = FIELD_TABLE(delayed_spell, delayed_list);

static const field unit_list[] = {
    FIELD_NUMBER(1, sim_unit, id, 0, UNIT_ID_LIMIT),
    FIELD_U32(2, sim_unit, flags),
    FIELD_NUMBER(3, sim_unit, type, 0, UINT16_MAX),
    FIELD_NUMBER(4, sim_unit, owner, 0, PLAYER_COUNT - 1),
    FIELD_NUMBER(5, sim_unit, colour, 0, PLAYER_COUNT - 1),
    FIELD_NUMBER(6, sim_unit, life, 0, VITAL_LIMIT),
    FIELD_NUMBER(7, sim_unit, max_life, 0, VITAL_LIMIT),
    FIELD_NUMBER(8, sim_unit, mana, 0, VITAL_LIMIT),
    FIELD_NUMBER(9, sim_unit, max_mana, 0, VITAL_LIMIT),
    FIELD_NUMBER(10, sim_unit, activity, 0, ACTIVITY_COUNT - 1),
    FIELD_U32(11, sim_unit, activity_tick),
    FIELD_RECORD(12, sim_unit, order, order_fields),
    FIELD_RECORD(13, sim_unit, task, task_fields),
    FIELD_U32(14, sim_unit, weapon_ready_tick),
    FIELD_POINT(15, sim_unit, post),
    /* Version 1 has it only here. */
    FIELD_U32(16, sim_unit, order.formation),
    FIELD_U32(17, sim_unit, expiry_tick),
    FIELD_U32(18, sim_unit, true_type),
    FIELD_U32(19, sim_unit, summoned_tick),
    FIELD_RECORDS(20, sim_unit, buffs, buff_fields),
    FIELD_U32(21, sim_unit, hits),
    FIELD_U32(22, sim_unit, trainer),
    FIELD_U32(23, sim_unit, container),
    FIELD_NUMBER(24, sim_unit, carried, 0, RESOURCE_COUNT - 1),
    FIELD_NUMBER(25, sim_unit, carried_amount, 0, MOST_AMOUNT),
    FIELD_RECORD(26, sim_unit, workplace, target_fields),
    FIELD_NUMBER(27, sim_unit, gold, 0, RESOURCE_LIMIT),
    FIELD_U32(28, sim_unit, miner),
    FIELD_NUMBER(29, sim_unit, construction, 0, VITAL_LIMIT),
    FIELD_U32(30, sim_unit, worked_tick),
    FIELD_RECORD(31, sim_unit, hero, hero_fields),
    FIELD_RECORDS(32, sim_unit, abilities, ability_fields),
    FIELD_NUMBER(33, sim_unit, queued_count, 0, ORDER_QUEUE_SIZE),
    FIELD_NUMBER(34, sim_unit, passenger_count, 0, SEAT_LIMIT),
    FIELD_RECORDS(35, sim_unit, queued, order_fields),
    FIELD_NUMBERS(36, sim_unit, passengers, 0, UNIT_ID_LIMIT),
    FIELD_RECORD(37, sim_unit, production, production_fields),
    FIELD_RECORD(38, sim_unit, delayed, delayed_fields),
    FIELD_NUMBER(39, sim_unit, life_bonus, -VITAL_LIMIT, VITAL_LIMIT),
    FIELD_NUMBER(40, sim_unit, mana_bonus, -VITAL_LIMIT, VITAL_LIMIT),
    FIELD_NUMBERS(41, sim_unit, items, 0, UNIT_ID_LIMIT),
    FIELD_RECORDS(42, sim_unit, item_cooldowns, cooldown_fields),
    FIELD_NUMBERS(43, sim_unit, gains, -VITAL_LIMIT, VITAL_LIMIT),
    FIELD_NUMBERS(44, sim_unit, drops, 0, UINT32_MAX),
    FIELD_NUMBERS(45, sim_unit, restock_ticks, 0, UINT32_MAX),
    FIELD_RECORD(46, sim_unit, destination, target_fields),
};
const field_table sim_unit_fields = FIELD_TABLE(sim_unit, unit_list);

static const field score_list[] = {
    FIELD_U32(1, player_score, units_trained),   FIELD_U32(2, player_score, units_killed),
    FIELD_U32(3, player_score, units_lost),      FIELD_U32(4, player_score, buildings_built),
    FIELD_U32(5, player_score, buildings_razed), FIELD_U32(6, player_score, buildings_lost),
    FIELD_U32(7, player_score, heroes_killed),   FIELD_U32(8, player_score, experience),
    FIELD_U32(9, player_score, gold_gathered),   FIELD_U32(10, player_score, lumber_gathered),
    FIELD_U32(11, player_score, largest_army),
};
static const field_table score_fields = FIELD_TABLE(player_score, score_list);

static const field player_list[] = {
    FIELD_NUMBER(1, sim_player, gold, 0, RESOURCE_LIMIT),
    FIELD_NUMBER(2, sim_player, lumber, 0, RESOURCE_LIMIT),
    FIELD_NUMBER(3, sim_player, food_limit, INT32_MIN, INT32_MAX),
    FIELD_NUMBER(4, sim_player, hero_limit, INT32_MIN, INT32_MAX),
    FIELD_BOOL(5, sim_player, contends),
    FIELD_NUMBERS(6, sim_player, grants, 0, UINT16_MAX),
    FIELD_NUMBERS(7, sim_player, upgrade_levels, 0, UPGRADE_LEVEL_LIMIT),
    FIELD_NUMBER(8, sim_player, outcome, 0, OUTCOME_DEFEAT),
    FIELD_RECORD(9, sim_player, score, score_fields),
    FIELD_U32(10, sim_player, alert_tick),
    FIELD_POINT(11, sim_player, alert_at),
    FIELD_NUMBER(12, sim_player, start_shift, 0, PLAYER_SLOTS - 1),
};
const field_table sim_player_fields = FIELD_TABLE(sim_player, player_list);

static const field tree_list[] = {
    FIELD_NUMBER(1, sim_tree, lumber, 0, MOST_AMOUNT),
    FIELD_U32(2, sim_tree, feller),
};
const field_table tree_fields = FIELD_TABLE(sim_tree, tree_list);

static const field projectile_list[] = {
    FIELD_U32(1, sim_projectile, id),
    FIELD_NUMBER(2, sim_projectile, kind, 0, LOOK_LIMIT - 1),
    FIELD_NUMBER(3, sim_projectile, owner, 0, PLAYER_COUNT - 1),
    FIELD_U32(4, sim_projectile, source),
    FIELD_U32(5, sim_projectile, target),
    FIELD_POINT(6, sim_projectile, from),
    FIELD_POINT(7, sim_projectile, at),
    FIELD_POINT(8, sim_projectile, goal),
    FIELD_NUMBER(9, sim_projectile, step, FIXED_ONE, MOST_POWER),
    FIELD_NUMBER(10, sim_projectile, damage, 0, VITAL_LIMIT),
    FIELD_NUMBER(11, sim_projectile, splash_radius, 0, MOST_POWER),
    FIELD_NUMBER(12, sim_projectile, attack, 0, ATTACK_KIND_COUNT - 1),
    FIELD_U32(13, sim_projectile, ability),
    FIELD_NUMBER(14, sim_projectile, ability_level, 0, ABILITY_LEVEL_LIMIT),
};
const field_table projectile_fields = FIELD_TABLE(sim_projectile, projectile_list);

static const field fire_list[] = {
    FIELD_NUMBER(1, ground_fire, owner, 0, PLAYER_COUNT - 1),
    FIELD_U32(2, ground_fire, source),
    FIELD_POINT(3, ground_fire, at),
    FIELD_NUMBER(4, ground_fire, radius, 0, MOST_POWER),
    FIELD_NUMBER(5, ground_fire, damage, 0, MOST_POWER),
    FIELD_U32(6, ground_fire, next_tick),
    FIELD_U32(7, ground_fire, end_tick),
    FIELD_NUMBER(8, ground_fire, effect, 0, LOOK_LIMIT - 1),
};
const field_table fire_fields = FIELD_TABLE(ground_fire, fire_list);

static const field item_list[] = {
    FIELD_NUMBER(1, sim_item, id, 1, UNIT_ID_LIMIT),
    FIELD_U32(2, sim_item, code),
    FIELD_NUMBER(3, sim_item, charges, 0, MOST_AMOUNT),
    FIELD_U32(4, sim_item, holder),
    FIELD_POINT(5, sim_item, at),
};
const field_table item_fields = FIELD_TABLE(sim_item, item_list);

static const field hoard_list[] = {
    FIELD_U32(1, sim_hoard, code),
    FIELD_NUMBER(2, sim_hoard, first_tree, 0, MAP_MOST_TREES),
    FIELD_NUMBER(3, sim_hoard, tree_count, 0, MAP_MOST_TREES),
};
const field_table hoard_fields = FIELD_TABLE(sim_hoard, hoard_list);
