#include "session/viewer/inspector.h"

#include "content/icon.h"
#include "server/hud/unit_sheet.h"

shown_unit inspector_find(const void *view, muster_id id)
{
    const view_unit *unit = id <= UINT32_MAX ? view_find_unit(view, (uint32_t)id) : NULL;
    if (!unit)
        return (shown_unit){0};
    return (shown_unit){.type = rules_type(&((const world_view *)view)->rules, unit->type),
                        .id = unit->id,
                        .colour = unit->colour,
                        .life = unit->life,
                        .max_life = unit->max_life,
                        .mana = unit->mana,
                        .max_mana = unit->max_mana};
}

static const char *subtitle_of(frame_list *list, const world_view *view, const view_unit *unit, const unit_type *type)
{
    const char *owner = view->status.players[unit->owner].name;
    if (unit->owner == PLAYER_NEUTRAL_AGGRESSIVE)
        return frames_format(list, "Wild, level %d", type->level);
    return type_is_hero(type) && owner[0] ? frames_format(list, "%s, level %d", owner, unit->level) : owner;
}

static unit_stats stats_of(const view_unit *unit, const unit_type *type)
{
    const view_gains *gains = &unit->details.gains;
    unit_stats stats = stats_base(type, min_i32(unit->level, HERO_LEVEL_LIMIT));
    stats.least_damage = max_i32(stats.least_damage + gains->damage, 0);
    stats.most_damage += gains->damage;
    stats.cooldown_ticks += gains->cooldown_ticks;
    stats.armour = FIXED(fixed_round(stats.armour) + gains->armour);
    stats.speed = FIXED(fixed_round(stats.speed) + gains->speed);
    for (hero_attribute kind = ATTRIBUTE_STRENGTH; kind < ATTRIBUTE_COUNT; kind++)
        stats.attributes[kind] += gains->attributes[kind - ATTRIBUTE_STRENGTH];
    return stats;
}

void inspector_lay_out(frame_list *list, const world_view *view, const view_unit *unit)
{
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_INSET, HUD_INFO);
    const unit_type *type = unit ? rules_type(&view->rules, unit->type) : NULL;
    if (!type)
        return;
    float width = HUD_INFO.width - 2 * INFO_MARGIN;
    frames_add_text(list, STYLE_TITLE, within(HUD_INFO, INFO_MARGIN, 0.001f, width, TITLE_HEIGHT), type->face.name);
    frames_add_text(list, STYLE_CENTRED, within(HUD_INFO, INFO_MARGIN, INFO_SUBTITLE_Y, width, LINE_HEIGHT),
                    subtitle_of(list, view, unit, type));
    if (unit->flags & VIEW_UNDER_CONSTRUCTION) {
        muster_frame *bar = frames_add(list, MUSTER_FRAME_BAR, STYLE_PROGRESS,
                                       within(HUD_INFO, 0.05f, 0.076f, HUD_INFO.width - 0.1f, LINE_HEIGHT));
        bar->text = "Being built";
        bar->fill = (float)unit->progress / (float)PROGRESS_FULL;
    } else if (!type_is_mine(type)) {
        unit_sheet_lay_out(list, &(unit_sheet){.rules = &view->rules,
                                               .type = type,
                                               .stats = stats_of(unit, type),
                                               .buffs = unit->buffs,
                                               .invulnerable = unit->flags & VIEW_INVULNERABLE});
    } else if (unit->details.gold > 0) {
        unit_sheet_lay_out_mine(list, unit->details.gold);
    }
}

void inspector_show_item(frame_list *list, muster_frame *frame, const game_rules *rules, const view_unit *holder,
                         size_t slot)
{
    if (!holder->details.items[slot])
        return;
    const button_face *face = &rules->items[holder->details.items[slot] - 1].face;
    frame->kind = MUSTER_FRAME_IMAGE;
    frame->style = STYLE_PASSIVE;
    frame->image = icon_id(face->art);
    frame->tooltip = frames_format(list, "%s\n%s", face->name, face->tooltip);
}

/* A viewer has no card, so the slots take its place. */
void inspector_lay_out_inventory(frame_list *list, const world_view *view, const view_unit *unit)
{
    const float side = 0.038f, pitch = 0.041f;
    const unit_type *type = unit ? rules_type(&view->rules, unit->type) : NULL;
    if (!type || !type_is_hero(type) || view->rules.item_count == 0)
        return;
    hud_rectangle area = within(HUD_CARD, 0, (HUD_CARD.height - 2 * pitch - side) / 2, 0, 0);
    for (size_t slot = 0; slot < INVENTORY_SIZE; slot++) {
        muster_frame *frame = frames_add(list, MUSTER_FRAME_PANEL, STYLE_SLOT, grid_cell(area, 2, pitch, side, slot));
        inspector_show_item(list, frame, &view->rules, unit, slot);
        frame->badge = unit->details.charges[slot];
    }
}
