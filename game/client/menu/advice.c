#include "client/menu/advice.h"

#include <math.h>

static const struct {
    const char *title, *text;
} habits[HABIT_COUNT] = {
    [HABIT_GROUPS] =
        {"Use groups",
         "Put the army in a group with {group assign 1}. Then {group 1} selects it, and a second tap looks at it."},
    [HABIT_WORKERS] = {"Keep workers busy",
                       "Press {cmd idleworker} whenever the idle worker button shows, and give that worker a job."},
    [HABIT_PRODUCTION] = {"Keep training", "Press {cmd idlebuilding} to find a building that stands idle, or keep them "
                                           "in a group with {group assign 5}."},
    [HABIT_ALERTS] = {"Answer a Hero's alerts",
                      "When a Hero's button pulses red, tap {cmd herokey 0} twice to select that Hero and look there."},
    [HABIT_SKILLS] =
        {"Spend skill points",
         "When a number shows on a Hero's button, press {cmd herokey 0}, then Ctrl with a skill's letter."},
    [HABIT_FOOD] =
        {"Build Farms early",
         "Before the food count turns red, take a worker with {cmd idleworker} or from the trees, and build a Farm."},
};

const char *advice_title(play_habit habit)
{
    return habits[habit].title;
}

const char *advice_text(play_habit habit)
{
    return habits[habit].text;
}

static uint32_t total_recalls(const control_figures *figures)
{
    uint32_t total = 0;
    for (size_t digit = 0; digit < COUNTED_GROUPS; digit++)
        total += figures->recalls[digit];
    return total;
}

/* Each is scaled so that 1 is a plain fault: no recall at all, one worker idle throughout, and so on. */
static void weigh(const control_figures *figures, double seconds, double weights[HABIT_COUNT])
{
    const double good_recalls_a_second = 10 / 60.0, slow_answer_ms = 5000;
    double missed = figures->alerts > figures->answers ? figures->alerts - figures->answers : 0;
    weights[HABIT_GROUPS] = fmax(1 - total_recalls(figures) / seconds / good_recalls_a_second, 0);
    weights[HABIT_WORKERS] = figures->idle_worker_seconds / seconds;
    /* Few players can afford to keep every building at work. */
    weights[HABIT_PRODUCTION] = figures->idle_building_seconds / seconds / 2;
    weights[HABIT_ALERTS] = figures->alerts ? (missed + figures->answer_ms / slow_answer_ms) / figures->alerts : 0;
    weights[HABIT_SKILLS] = figures->unspent_skill_seconds / seconds * 3;
    weights[HABIT_FOOD] = figures->out_of_food_seconds / seconds * 5;
}

void advice_choose(const control_figures *figures, uint32_t match_seconds, play_habit chosen[ADVISED_HABITS])
{
    double weights[HABIT_COUNT];
    weigh(figures, fmax(match_seconds, 1), weights);
    for (size_t place = 0; place < ADVISED_HABITS; place++) {
        play_habit worst = 0;
        for (play_habit habit = 0; habit < HABIT_COUNT; habit++)
            worst = weights[habit] > weights[worst] ? habit : worst;
        chosen[place] = worst;
        weights[worst] = -1;
    }
}
