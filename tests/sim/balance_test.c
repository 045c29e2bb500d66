/* Armies of equal cost meet on open ground, and the one that the tooltips favour wins. */
#include "tests/sim/skirmish.h"

#include "base/memory.h"
#include "tests/base/testing.h"

static void each_soldier_has_a_counter(void **state)
{
    (void)state;
    static const char *const wins[][2] = {{"hfoo", "hkni"}, {"hkni", "hrif"}, {"hrif", "hfoo"}, {"hkni", "hmtm"},
                                          {"hrif", "hgry"}, {"hgry", "hfoo"}, {"hkni", "hmpr"}, {"hkni", "hsor"}};
    static const int32_t budgets[] = {1300, 2600, 3900};
    for (size_t i = 0; i < COUNT_OF(wins); i++) {
        for (size_t j = 0; j < COUNT_OF(budgets); j++) {
            int32_t kept = skirmish_margin(wins[i][0], wins[i][1], budgets[j], j + 1);
            if (kept <= 0)
                fail_msg("%s lose to %s by %d%% at a cost of %d", wins[i][0], wins[i][1], -kept, budgets[j]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_soldier_has_a_counter)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
