#include "server/hud/unit_sheet.h"

#include "content/icon.h"

#define STAT_ICON 0.03f
#define STAT_PITCH 0.04f
#define STAT_WIDTH 0.15f
#define BUFF_ICON 0.02f
#define RIGHT_COLUMN 0.19f

static const char *const attack_names[ATTACK_KIND_COUNT] = {"Normal", "Piercing", "Siege", "Hero",
                                                            "Magic",  "Spell",    "Chaos"};
static const char *const armour_names[ARMOUR_KIND_COUNT] = {"No", "Light", "Medium", "Heavy", "Fortified", "Hero"};

static float right_column(const unit_sheet *sheet)
{
    return sheet->narrow ? 0.136f : RIGHT_COLUMN;
}

static hud_rectangle statistic_place(float x, int32_t row)
{
    return within(HUD_INFO, x, INFO_BODY_Y + (float)row * STAT_PITCH, STAT_WIDTH, STAT_ICON);
}

/* An icon, with a heading and a value beside it. Returns the icon. */
static muster_frame *add_statistic(frame_list *list, hud_rectangle place, const char *icon, const char *heading,
                                   const char *value)
{
    const float indent = place.height + 0.006f;
    frames_add_text(list, STYLE_HEADING, within(place, indent, 0, place.width - indent, LINE_HEIGHT), heading);
    frames_add_text(list, STYLE_PLAIN, within(place, indent, LINE_HEIGHT, place.width - indent, LINE_HEIGHT), value);
    muster_frame *picture =
        frames_add(list, MUSTER_FRAME_IMAGE, STYLE_PASSIVE, within(place, 0, 0, place.height, place.height));
    picture->image = icon_id(icon);
    return picture;
}

static void add_combat(frame_list *list, const unit_sheet *sheet)
{
    const unit_stats *stats = &sheet->stats;
    const weapon_type *weapon = &sheet->type->weapon;
    int32_t row = 0;
    if (weapon->enabled) {
        muster_frame *damage = add_statistic(list, statistic_place(INFO_MARGIN, row++), "attack", "Damage",
                                             frames_format(list, "%d - %d", stats->least_damage, stats->most_damage));
        damage->badge = sheet->damage_upgrades;
        damage->tooltip =
            frames_format(list, "%s damage\nStrikes every %.2f seconds, at a range of %d.%s",
                          attack_names[weapon->kind], (double)stats->cooldown_ticks / (double)TICKS_PER_SECOND,
                          fixed_round(weapon->range), weapon->targets & TARGETS_AIR ? "\nHits what flies." : "");
    }
    const char *value = sheet->invulnerable ? "Invulnerable" : frames_format(list, "%d", fixed_round(stats->armour));
    muster_frame *armour = add_statistic(list, statistic_place(INFO_MARGIN, row), "rhar", "Armour", value);
    armour->badge = sheet->armour_upgrades;
    armour->tooltip = frames_format(
        list, "%s armour\nEach point lessens the damage taken.%s", armour_names[sheet->type->armour_class],
        stats->speed > 0 ? frames_format(list, "\nMoves at a speed of %d.", fixed_round(stats->speed)) : "");
}

static void add_attributes(frame_list *list, const unit_sheet *sheet)
{
    static const struct {
        const char *name, *effect;
    } attributes[ATTRIBUTE_COUNT] = {[ATTRIBUTE_STRENGTH] = {"Strength", "Gives life, and mends it."},
                                     [ATTRIBUTE_AGILITY] = {"Agility", "Gives armour and quicker blows."},
                                     [ATTRIBUTE_INTELLECT] = {"Intellect", "Gives mana, and restores it."}};
    for (hero_attribute kind = ATTRIBUTE_STRENGTH; kind < ATTRIBUTE_COUNT; kind++) {
        hud_rectangle row = within(HUD_INFO, right_column(sheet),
                                   INFO_BODY_Y + (float)(kind - 1) * (LINE_HEIGHT + 0.001f), 0.12f, LINE_HEIGHT);
        bool primary = kind == sheet->type->primary;
        frames_add_text(list, STYLE_RIGHT, row, frames_format(list, "%d", sheet->stats.attributes[kind]));
        frames_add_text(list, primary ? STYLE_PLAIN : STYLE_DIM, row, attributes[kind].name)->tooltip =
            frames_format(list, "%s\n%s%s", attributes[kind].name, attributes[kind].effect,
                          primary ? " As this Hero's main attribute, it adds to damage too." : "");
    }
}

static void add_buffs(frame_list *list, const unit_sheet *sheet)
{
    enum {
        MOST_SHOWN = 5
    };
    const game_rules *rules = sheet->rules;
    hud_rectangle row = within(HUD_INFO, right_column(sheet), 0.103f, 0, 0);
    size_t shown = 0;
    for (size_t buff = 0; buff < rules->buff_count && shown < MOST_SHOWN; buff++) {
        if (!(sheet->buffs >> buff & 1))
            continue;
        muster_frame *icon = frames_add(list, MUSTER_FRAME_IMAGE, STYLE_PASSIVE,
                                        grid_cell(row, MOST_SHOWN, BUFF_ICON + 0.004f, BUFF_ICON, shown++));
        icon->image = icon_id(rules->buffs[buff].face.art);
        icon->tooltip = frames_format(list, "%s\n%s", rules->buffs[buff].face.name, rules->buffs[buff].face.tooltip);
    }
}

void unit_sheet_lay_out(frame_list *list, const unit_sheet *sheet)
{
    add_combat(list, sheet);
    add_buffs(list, sheet);
    if (type_is_hero(sheet->type))
        add_attributes(list, sheet);
}

void unit_sheet_lay_out_mine(frame_list *list, int32_t gold)
{
    add_statistic(list, statistic_place(0.13f, 0), "gold", "Gold left", frames_format(list, "%d", gold));
}

void unit_sheet_add_amount(frame_list *list, const char *icon, const char *heading, int32_t amount)
{
    add_statistic(list, statistic_place(RIGHT_COLUMN, 0), icon, heading, frames_format(list, "%d", amount));
}
