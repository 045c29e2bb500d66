#include "protocol/figures.h"

#include "content/map.h"

static const field control_list[] = {
    FIELD_U32(1, control_figures, actions),
    FIELD_NUMBERS(2, control_figures, recalls, 0, UINT32_MAX),
    FIELD_U32(3, control_figures, idle_worker_seconds),
    FIELD_U32(4, control_figures, idle_building_seconds),
    FIELD_U32(5, control_figures, unspent_skill_seconds),
    FIELD_U32(6, control_figures, out_of_food_seconds),
    FIELD_U32(7, control_figures, alerts),
    FIELD_U32(8, control_figures, answers),
    FIELD_U32(9, control_figures, answer_ms),
};
const field_table control_figure_fields = FIELD_TABLE(control_figures, control_list);

static const field sample_list[] = {
    FIELD_U32(1, figure_sample, income),
    FIELD_U32(2, figure_sample, army),
    FIELD_U32(3, figure_sample, actions),
};
static const field_table sample_fields = FIELD_TABLE(figure_sample, sample_list);
static const field step_list[] = {FIELD_U32(1, build_step, tick), FIELD_U32(2, build_step, code)};
static const field_table step_fields = FIELD_TABLE(build_step, step_list);

static const field player_list[] = {
    FIELD_BOOL(1, player_figures, present),
    FIELD_BOOL(2, player_figures, by_person),
    FIELD_NUMBER(3, player_figures, player, 0, PLAYER_SLOTS - 1),
    FIELD_RECORD(4, player_figures, controls, control_figure_fields),
    FIELD_NUMBER(5, player_figures, sample_ticks, 0, INT32_MAX),
    FIELD_NUMBER(6, player_figures, sample_count, 0, MOST_SAMPLES),
    FIELD_RECORDS(7, player_figures, samples, sample_fields),
    FIELD_NUMBER(8, player_figures, step_count, 0, MOST_BUILD_STEPS),
    FIELD_RECORDS(9, player_figures, steps, step_fields),
};
const field_table player_figure_fields = FIELD_TABLE(player_figures, player_list);

static const field product_list[] = {
    FIELD_U32(1, product, code),
    FIELD_U32(2, product, start_tick),
    FIELD_U32(3, product, end_tick),
};
static const field_table product_fields = FIELD_TABLE(product, product_list);
static const field production_field_list[] = {
    FIELD_NUMBER(1, production_list, count, 0, MOST_PRODUCTS),
    FIELD_RECORDS(2, production_list, products, product_fields),
};
const field_table production_fields = FIELD_TABLE(production_list, production_field_list);

uint32_t figure_per_minute(uint32_t count, uint32_t ticks)
{
    uint64_t rate = ticks ? ((uint64_t)count * 60 * TICKS_PER_SECOND + ticks / 2) / ticks : 0;
    return rate < UINT32_MAX ? (uint32_t)rate : UINT32_MAX;
}
