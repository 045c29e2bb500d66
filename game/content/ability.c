#include "content/ability.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

ability_use ability_use_of(const ability_type *ability)
{
    static const ability_use uses[ABILITY_KIND_COUNT] = {
        [ABILITY_HARVEST] = USE_ON_UNIT,      [ABILITY_REPAIR] = USE_ON_UNIT,     [ABILITY_HEAL] = USE_ON_UNIT,
        [ABILITY_ARMOUR_AURA] = USE_PASSIVE,  [ABILITY_MANA_AURA] = USE_PASSIVE,  [ABILITY_SANCTUARY] = USE_INSTANT,
        [ABILITY_BOLT] = USE_ON_UNIT,         [ABILITY_BLAST] = USE_ON_POINT,     [ABILITY_SLAM] = USE_INSTANT,
        [ABILITY_TRANSFORM] = USE_INSTANT,    [ABILITY_FIELD] = USE_ON_POINT,     [ABILITY_STORM] = USE_ON_POINT,
        [ABILITY_DRAIN] = USE_ON_UNIT,        [ABILITY_SUMMON] = USE_INSTANT,     [ABILITY_FORK] = USE_ON_UNIT,
        [ABILITY_FROST_ATTACK] = USE_ON_UNIT, [ABILITY_MANA_SHIELD] = USE_TOGGLE,
    };
    return uses[ability->kind];
}

bool ability_autocasts(const ability_type *ability)
{
    return ability->kind == ABILITY_REPAIR || ability->kind == ABILITY_HEAL || ability->kind == ABILITY_FROST_ATTACK;
}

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
