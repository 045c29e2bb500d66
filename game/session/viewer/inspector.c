#include "session/viewer/inspector.h"

#include "content/icon.h"

static const float margin = 0.01f, subtitle_y = 0.029f, body_y = 0.051f, icon_side = 0.03f, buff_side = 0.02f;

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

/* A snapshot has no upgrades or bonuses, so these are the type's own figures. */
static void add_combat(frame_list *list, const unit_type *type, int32_t level)
{
    const weapon_type *weapon = &type->weapon;
    long long bonus = weapon->bonus;
    if (type_is_hero(type))
        bonus += type->attributes[type->primary] +
                 (long long)type->attribute_growth[type->primary] * max_i32(level - 1, 0) / FIXED_ONE;
    hud_rectangle place = within(HUD_INFO, margin, body_y, 0.17f, icon_side);
    if (weapon->enabled) {
        unit_panel_add_statistic(
            list, place, "attack", "Base damage",
            frames_format(list, "%lld - %lld", bonus + weapon->dice, bonus + (long long)weapon->dice * weapon->sides));
        place.y += icon_side + margin;
    }
    if (!type_is_hero(type))
        unit_panel_add_statistic(list, place, "rhar", "Base armour",
                                 frames_format(list, "%d", fixed_round(type->armour)));
}

static void add_buffs(frame_list *list, const game_rules *rules, uint32_t buffs)
{
    enum {
        COLUMNS = 6,
        MOST_SHOWN = 3 * COLUMNS
    };
    size_t shown = 0;
    for (uint32_t buff = 0; buff < rules->buff_count && buff < 32 && shown < MOST_SHOWN; buff++) {
        if (!(buffs >> buff & 1))
            continue;
        hud_rectangle place =
            grid_cell(within(HUD_INFO, 0.19f, body_y, 0, 0), COLUMNS, buff_side + 0.004f, buff_side, shown++);
        muster_frame *icon = frames_add(list, MUSTER_FRAME_IMAGE, STYLE_PASSIVE, place);
        icon->image = icon_id(rules->buffs[buff].face.art);
        icon->tooltip = frames_format(list, "%s\n%s", rules->buffs[buff].face.name, rules->buffs[buff].face.tooltip);
    }
}

void inspector_lay_out(frame_list *list, const world_view *view, const view_unit *unit)
{
    frames_add(list, MUSTER_FRAME_PANEL, STYLE_INSET, HUD_INFO);
    const unit_type *type = unit ? rules_type(&view->rules, unit->type) : NULL;
    if (!type)
        return;
    float width = HUD_INFO.width - 2 * margin;
    frames_add_text(list, STYLE_TITLE, within(HUD_INFO, margin, 0.001f, width, TITLE_HEIGHT), type->face.name);
    frames_add_text(list, STYLE_CENTRED, within(HUD_INFO, margin, subtitle_y, width, LINE_HEIGHT),
                    subtitle_of(list, view, unit, type));
    if (unit->flags & VIEW_UNDER_CONSTRUCTION) {
        muster_frame *bar = frames_add(list, MUSTER_FRAME_BAR, STYLE_PROGRESS,
                                       within(HUD_INFO, 0.05f, 0.076f, HUD_INFO.width - 0.1f, LINE_HEIGHT));
        bar->text = "Being built";
        bar->fill = (float)unit->progress / (float)PROGRESS_FULL;
    } else if (!type_is_mine(type)) {
        add_combat(list, type, unit->level);
        add_buffs(list, &view->rules, unit->buffs);
    }
}

void inspector_show_item(frame_list *list, muster_frame *frame, const game_rules *rules, const view_unit *holder,
                         size_t slot)
{
    if (!holder->items[slot])
        return;
    const button_face *face = &rules->items[holder->items[slot] - 1].face;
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
    for (size_t slot = 0; slot < INVENTORY_SIZE; slot++)
        inspector_show_item(list,
                            frames_add(list, MUSTER_FRAME_PANEL, STYLE_SLOT, grid_cell(area, 2, pitch, side, slot)),
                            &view->rules, unit, slot);
}
