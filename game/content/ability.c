#include "content/ability.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

void ability_describe(const ability_type *ability, int32_t level, char text[FACE_TOOLTIP_SIZE])
{
    int32_t rank = clamp_i32(level, 1, ABILITY_LEVEL_LIMIT) - 1;
    const struct {
        const char *mark;
        double value;
    } blanks[] = {
        {"<DataA>", fixed_to_real(ability->power[rank])},
        {"<DataB>", fixed_to_real(ability->extra[rank])},
        {"<Area>", fixed_to_real(ability->area[rank])},
        {"<Dur>", ability->duration_ticks[rank] / (double)TICKS_PER_SECOND},
    };
    text[0] = '\0';
    for (const char *rest = ability->face.tooltip; *rest;) {
        size_t blank = 0;
        while (blank < COUNT_OF(blanks) && !text_begins(rest, blanks[blank].mark))
            blank++;
        if (blank < COUNT_OF(blanks)) {
            double value = blanks[blank].value;
            text_append(text, FACE_TOOLTIP_SIZE, value < 100 ? "%.3g" : "%.0f", value);
            rest += strlen(blanks[blank].mark);
        } else {
            int plain = 1 + (int)strcspn(rest + 1, "<");
            text_append(text, FACE_TOOLTIP_SIZE, "%.*s", plain, rest);
            rest += plain;
        }
    }
}

price upgrade_price(const upgrade_type *upgrade, int32_t level)
{
    return (price){.gold = upgrade->cost.gold + level * upgrade->cost_step.gold,
                   .lumber = upgrade->cost.lumber + level * upgrade->cost_step.lumber};
}

int32_t upgrade_ticks(const upgrade_type *upgrade, int32_t level)
{
    return upgrade->ticks + level * upgrade->ticks_step;
}
