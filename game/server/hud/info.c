#include "server/hud/info.h"

#include "content/icon.h"
#include "content/palette.h"
#include "server/hud/selection.h"
#include "server/hud/tooltips.h"
#include "server/hud/unit_sheet.h"
#include "sim/state/buffs.h"
#include "sim/units/cargo.h"
#include "sim/units/hero.h"

static hud_rectangle info_row(const hud_layout *layout, float y, float height)
{
    return within(HUD_INFO, INFO_MARGIN, y, layout->info.width - 2 * INFO_MARGIN, height);
}

static muster_frame *add_bar(const hud_layout *layout, hud_style style, hud_rectangle place, const char *text)
{
    muster_frame *bar = frames_add(layout->list, MUSTER_FRAME_BAR, style, place);
    bar->text = text;
    return bar;
}

static float progress_of(const hud_layout *layout)
{
    return (float)fixed_to_real(unit_progress(layout->world, layout->leader));
}

static void add_experience(const hud_layout *layout, hud_rectangle place)
{
    const hero_state *hero = &layout->leader->hero;
    muster_frame *bar = add_bar(layout, STYLE_EXPERIENCE, place, frames_format(layout->list, "Level %d", hero->level));
    bar->fill = 1;
    if (hero->level >= HERO_LEVEL_LIMIT)
        return;
    int32_t from = hero_experience_for(hero->level);
    int32_t to = hero_experience_for(hero->level + 1);
    bar->fill = (float)clamp_i32(hero->experience - from, 0, to - from) / (float)(to - from);
    bar->tooltip = frames_format(
        layout->list, "Experience\n%d of the %d that level %d takes. Heroes earn it when enemies fall near them.",
        hero->experience, to, hero->level + 1);
}

static void add_subtitle(const hud_layout *layout)
{
    const sim_unit *unit = layout->leader;
    hud_rectangle place = within(HUD_INFO, 0.05f, INFO_SUBTITLE_Y, layout->info.width - 0.1f, LINE_HEIGHT);
    const char *text = "";
    if (type_is_hero(layout->type) && layout->controlled)
        add_experience(layout, place);
    else if (type_is_hero(layout->type) && unit->owner < PLAYER_SLOTS)
        text = frames_format(layout->list, "%s, level %d", layout->game->map.slots[unit->owner].name, unit->hero.level);
    else if (unit->owner == PLAYER_NEUTRAL_AGGRESSIVE)
        text = frames_format(layout->list, "Wild, level %d", layout->type->level);
    else if (unit->owner != layout->player && unit->owner < PLAYER_SLOTS)
        text = layout->game->map.slots[unit->owner].name;
    else if (unit->expiry_tick && layout->controlled)
        add_bar(layout, STYLE_PROGRESS, place, "Time left")->fill = 1 - progress_of(layout);
    if (text[0])
        frames_add_text(layout->list, STYLE_CENTRED, place, text);
}

static uint32_t upgrade_badge(const hud_layout *layout, stat_kind stat)
{
    int32_t levels = 0;
    for (uint32_t i = 0; i < code_list_count(&layout->type->upgrades); i++) {
        const upgrade_type *upgrade = rules_upgrade(layout->world->rules, layout->type->upgrades.codes[i]);
        if (upgrade && modifiers_affect(&upgrade->modifiers, stat))
            levels += player_upgrade_level(layout->world, layout->leader->owner, upgrade);
    }
    return (uint32_t)levels;
}

static void add_statistics(const hud_layout *layout)
{
    const sim_unit *unit = layout->leader;
    unit_sheet sheet = {.rules = layout->world->rules,
                        .type = layout->type,
                        .stats = unit_stats_of(layout->world, unit),
                        .buffs = unit_buff_mask(layout->world, unit),
                        .invulnerable = unit_is_invulnerable(layout->world, unit),
                        .damage_upgrades = upgrade_badge(layout, STAT_DAMAGE),
                        .armour_upgrades = upgrade_badge(layout, STAT_ARMOUR),
                        .narrow = layout->holder};
    unit_sheet_lay_out(layout->list, &sheet);
    if (type_is_hero(layout->type))
        return;
    if (unit->carried_amount > 0 && layout->controlled)
        unit_sheet_add_amount(layout->list, unit->carried == RESOURCE_GOLD ? "gold" : "lumber", "Carrying",
                              unit->carried_amount);
    else if (layout->type->food_made > 0)
        unit_sheet_add_amount(layout->list, "food", "Feeds", layout->type->food_made);
}

static void add_queue_entry(const hud_layout *layout, hud_rectangle place, size_t index)
{
    const production_queue *queue = &layout->leader->production;
    if (index >= queue->count) {
        frames_add(layout->list, MUSTER_FRAME_PANEL, STYLE_SLOT, place);
        return;
    }
    const button_face *face = rules_face(layout->world->rules, queue->entries[index].code);
    muster_frame *button = frames_add(layout->list, MUSTER_FRAME_BUTTON, STYLE_PLAIN, place);
    button->image = icon_id(face->art);
    button->color = map_colour_of(layout->world->map, layout->leader->colour);
    button->command = frames_format(layout->list, "cancel %zu", index + 1);
    button->tooltip = frames_format(layout->list, "%s\nClick to cancel, and have the price back.", face->name);
}

static void add_queue(const hud_layout *layout)
{
    const production_queue *queue = &layout->leader->production;
    const production_entry *first = &queue->entries[0];
    const float large = 0.046f;
    const float text_x = 0.05f + large + 0.008f;
    const char *doing = !queue->started                                          ? "Waiting for food"
                        : first->hero                                            ? "Reviving"
                        : code_list_has(&layout->type->upgrades_to, first->code) ? "Upgrading"
                        : rules_type(layout->world->rules, first->code)          ? "Training"
                                                                                 : "Researching";
    add_queue_entry(layout, within(HUD_INFO, 0.05f, 0.034f, large, large), 0);
    frames_add_text(layout->list, STYLE_PLAIN, within(HUD_INFO, text_x, 0.038f, 0.24f, LINE_HEIGHT),
                    frames_format(layout->list, "%s: %s", doing, rules_face(layout->world->rules, first->code)->name));
    int32_t seconds_left = (first->ticks - queue->ticks_done + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    add_bar(layout, STYLE_PROGRESS, within(HUD_INFO, text_x, 0.059f, 0.2f, LINE_HEIGHT),
            frames_format(layout->list, "%d s", seconds_left))
        ->fill = progress_of(layout);
    for (size_t i = 1; i < PRODUCTION_QUEUE_SIZE; i++)
        add_queue_entry(
            layout, grid_cell(within(HUD_INFO, 0.05f, 0.087f, 0, 0), PRODUCTION_QUEUE_SIZE, 0.0436f, 0.036f, i - 1), i);
}

static hud_rectangle seat_place(size_t seats, size_t index)
{
    const float pitch = 0.048f;
    size_t columns = (seats + 1) / 2;
    hud_rectangle area = within(HUD_INFO, (HUD_INFO.width - (float)columns * pitch) / 2, 0.031f, 0, 0);
    return grid_cell(area, columns, pitch, pitch - 0.004f, index);
}

/* Only free seats are drawn, so that a transport that is full of large passengers looks full. */
static void add_cargo(const hud_layout *layout)
{
    const sim_unit *transport = layout->leader;
    size_t seats = (size_t)clamp_i32(layout->type->seats, transport->passenger_count, SEAT_LIMIT);
    int32_t free_seats = unit_free_seats(layout->world, transport);
    size_t shown = 0;
    for (size_t i = 0; i < transport->passenger_count; i++) {
        const sim_unit *passenger = world_unit(layout->world, transport->passengers[i]);
        if (!passenger)
            continue;
        muster_frame *seat = frames_add(layout->list, MUSTER_FRAME_BUTTON, STYLE_PLAIN, seat_place(seats, shown++));
        show_unit_on(seat, layout->world, passenger);
        seat->command = frames_format(layout->list, "unload %u", passenger->id);
        seat->tooltip = frames_format(layout->list, "%s\nClick to set it down.", seat->tooltip);
    }
    for (; free_seats > 0 && shown < seats; free_seats--)
        frames_add(layout->list, MUSTER_FRAME_PANEL, STYLE_SLOT, seat_place(seats, shown++));
}

static void add_customer(const hud_layout *layout)
{
    const sim_unit *customer = shop_customer(layout->world, layout->player, layout->shop, 0, layout->hud->patron);
    frames_add_text(layout->list, STYLE_CENTRED, info_row(layout, INFO_SUBTITLE_Y + 0.004f, 3 * LINE_HEIGHT),
                    layout->type->face.tooltip);
    frames_add_text(
        layout->list, STYLE_CENTRED, info_row(layout, 0.1f, LINE_HEIGHT),
        customer ? frames_format(layout->list, "It serves the %s.", unit_type_of(layout->world, customer)->face.name)
                 : "Bring a unit near to trade.")
        ->color = customer ? PALETTE_GOLD : 0;
}

void lay_out_info(const hud_layout *layout)
{
    const sim_unit *unit = layout->leader;
    if (layout->panel.count > 1)
        return;
    frames_add(layout->list, MUSTER_FRAME_PANEL, STYLE_INSET, layout->info);
    if (!unit)
        return;
    frames_add_text(layout->list, STYLE_TITLE, info_row(layout, 0.001f, TITLE_HEIGHT), layout->type->face.name);
    if (layout->controlled && unit->production.count > 0) {
        add_queue(layout);
    } else if (layout->controlled && unit->passenger_count > 0) {
        add_cargo(layout);
    } else if (layout->shop && !unit_has(unit, UNIT_UNFINISHED)) {
        add_customer(layout);
    } else if (type_is_mine(layout->type)) {
        unit_sheet_lay_out_mine(layout->list, unit->gold);
    } else if (unit_has(unit, UNIT_UNFINISHED)) {
        bool worked_on = layout->world->tick - unit->worked_tick <= TICKS_PER_SECOND;
        add_subtitle(layout);
        frames_add_text(layout->list, STYLE_CENTRED, info_row(layout, INFO_BODY_Y + 0.006f, LINE_HEIGHT),
                        worked_on ? "Being built" : "Waiting for a worker");
        add_bar(layout, STYLE_PROGRESS, within(HUD_INFO, 0.05f, 0.076f, HUD_INFO.width - 0.1f, LINE_HEIGHT), "")->fill =
            progress_of(layout);
    } else {
        add_subtitle(layout);
        add_statistics(layout);
    }
}
