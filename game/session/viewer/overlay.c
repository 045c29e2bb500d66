#include "session/viewer/overlay.h"

#include "content/icon.h"
#include "content/text_marks.h"
#include "session/viewer/inspector.h"

#include <string.h>

enum {
    /* With more players than this, only the followed one's Heroes and production are shown. */
    MOST_DETAILED_PLAYERS = 4,
    MOST_SHOWN_HEROES = 14,
    HEROES_IN_A_ROW = 3,
    /* With more rows than this in all, those who need several have their Heroes shown without items. */
    MOST_HERO_ROWS = 5,
    BARE_HEROES_IN_A_ROW = 7,
    MOST_SHOWN_PRODUCTS = 8,
    PRESS_TICKS = 3 * TICKS_PER_SECOND
};

static const float top = 0.032f, width = 0.2f, margin = 0.003f, line = 0.0145f;
static const float hero_side = 0.024f, hero_height = 0.03f, item_side = 0.0125f, product_side = 0.021f;

/* Frames hang from the root, which is the first, so that they keep to the window's right edge. */
typedef struct {
    frame_list *list;
    float y;
} column;

static muster_frame *add(const column *place, muster_frame_kind kind, hud_style style, hud_rectangle box)
{
    muster_frame *frame =
        frames_add(place->list, kind, style,
                   (hud_rectangle){width + margin - box.x - box.width, place->y + box.y, box.width, box.height});
    frame->parent = 1;
    frame->flags = MUSTER_FRAME_FROM_RIGHT;
    return frame;
}

typedef struct {
    int32_t fighters, workers;
    long long worth;
    const view_unit *heroes[MOST_SHOWN_HEROES];
    size_t hero_count;
} forces;

static forces forces_of(const world_view *view, uint8_t player)
{
    forces counted = {0};
    const unit_type *type = NULL;
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        if (unit->owner != player)
            continue;
        type = type && type->code == unit->type ? type : rules_type(&view->rules, unit->type);
        if (type && type_is_hero(type) && counted.hero_count < MOST_SHOWN_HEROES)
            counted.heroes[counted.hero_count++] = unit;
        if (!type || type->building || unit->flags & VIEW_DEAD)
            continue;
        counted.workers += type->builds.codes[0] != 0;
        counted.fighters += !type->builds.codes[0];
        if (!type->builds.codes[0])
            counted.worth += (long long)type->cost.gold + type->cost.lumber;
    }
    return counted;
}

static void add_totals(column *place, const world_view *view, uint8_t player, const forces *counted, bool followed)
{
    frame_list *list = place->list;
    const view_status *status = &view->status;
    muster_frame *row =
        add(place, MUSTER_FRAME_BUTTON, STYLE_ROW, (hud_rectangle){line, 0, width - line - margin, line + 0.002f});
    row->flags |= followed ? MUSTER_FRAME_ACTIVE : 0;
    row->command = frames_format(list, "watch %u", player);
    row->text = frames_format(list, "%s\tArmy %d", status->players[player].name, counted->fighters);
    row->tooltip = frames_format(
        list, "%s\n%d workers, and %d fighters that cost %lld in gold and lumber.\nClick to follow this player.",
        status->players[player].name, counted->workers, counted->fighters, counted->worth);
    add(place, MUSTER_FRAME_PANEL, STYLE_SWATCH, (hud_rectangle){margin, 0.003f, line - 0.004f, line - 0.004f})->image =
        map_colour_of(&view->map, player);
    place->y += line + 0.002f;
    const char *food = status->food_unlimited ? frames_format(list, "%d", status->food_used)
                                              : frames_format(list, "%d/%d", status->food_used, status->food_limit);
    add(place, MUSTER_FRAME_TEXT, STYLE_LABEL, (hud_rectangle){line + 0.004f, 0, width - line - 0.008f, line})->text =
        frames_format(list, TOOLTIP_GOLD " %d   " TOOLTIP_LUMBER " %d   " TOOLTIP_FOOD " %s", status->gold,
                      status->lumber, food);
    place->y += line + 0.002f;
}

static void add_hero(const column *place, float x, const world_view *view, const view_unit *hero, bool with_items)
{
    muster_frame *button = add(place, MUSTER_FRAME_BUTTON, STYLE_PLAIN, (hud_rectangle){x, 0, hero_side, hero_height});
    unit_panel_show_on(button, inspector_find(view, hero->id));
    button->flags |= hero->flags & VIEW_DEAD ? MUSTER_FRAME_DEAD : 0;
    button->badge = hero->level;
    button->command = frames_format(place->list, "look %u", hero->id);
    button->tooltip = frames_format(place->list, "%s, level %d\nClick to look at it.", button->tooltip, hero->level);
    hud_rectangle slots = {x + hero_side + 0.001f, 0.002f, 0, 0};
    for (size_t slot = 0; with_items && slot < INVENTORY_SIZE; slot++)
        if (hero->details.items[slot])
            inspector_show_item(
                place->list,
                add(place, MUSTER_FRAME_PANEL, STYLE_SLOT, grid_cell(slots, 3, item_side, item_side, slot)),
                &view->rules, hero, slot);
}

static void add_product(const column *place, float x, const world_view *view, uint8_t player, const product *made)
{
    const button_face *face = rules_face(&view->rules, made->code);
    muster_frame *icon =
        add(place, MUSTER_FRAME_IMAGE, STYLE_PASSIVE, (hud_rectangle){x, 0, product_side, product_side});
    icon->image = icon_id(face->art);
    icon->color = map_colour_of(&view->map, player);
    icon->tooltip = frames_format(place->list, "%s%s", face->name, made->end_tick ? "" : "\nIt waits for food.");
    muster_frame *bar =
        add(place, MUSTER_FRAME_BAR, STYLE_PROGRESS, (hud_rectangle){x, product_side, product_side, 0.004f});
    if (made->end_tick > made->start_tick && view->tick > made->start_tick)
        bar->fill = view->tick >= made->end_tick
                        ? 1
                        : (float)(view->tick - made->start_tick) / (float)(made->end_tick - made->start_tick);
}

static void add_heroes(column *place, const world_view *view, const forces *counted, bool is_crowded)
{
    bool with_items = !is_crowded || counted->hero_count <= HEROES_IN_A_ROW;
    size_t in_a_row = with_items ? HEROES_IN_A_ROW : BARE_HEROES_IN_A_ROW;
    float pitch = hero_side + (with_items ? 3 * item_side : 0) + 0.004f;
    for (size_t i = 0; i < counted->hero_count; i++) {
        add_hero(place, margin + (float)(i % in_a_row) * pitch, view, counted->heroes[i], with_items);
        if ((i + 1) % in_a_row == 0 || i + 1 == counted->hero_count)
            place->y += hero_height + 0.002f;
    }
}

static void add_production(column *place, const player_stream *stream, uint8_t player)
{
    const world_view *view = &stream->feed.view;
    for (size_t i = 0; i < stream->production.count && i < MOST_SHOWN_PRODUCTS; i++)
        add_product(place, margin + (float)i * (product_side + margin), view, player, &stream->production.products[i]);
    place->y += stream->production.count ? product_side + 0.006f : 0;
}

void overlay_lay_out_players(frame_list *list, const stream_state *streams, viewpoint side)
{
    frames_add(list, MUSTER_FRAME_ROOT, STYLE_PLAIN, HUD_CANVAS)->flags = MUSTER_FRAME_WIDE;
    column place = {list, top};
    muster_frame *well = add(&place, MUSTER_FRAME_PANEL, STYLE_INSET, (hud_rectangle){0, 0, width, 0});
    place.y += margin;
    bool all_detailed = __builtin_popcount(stream_state_players(streams)) <= MOST_DETAILED_PLAYERS;
    forces counted[PLAYER_SLOTS];
    size_t hero_rows = 0;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        counted[player] =
            streams->players[player] ? forces_of(&streams->players[player]->feed.view, player) : (forces){0};
        if (all_detailed || player == side.player)
            hero_rows += (counted[player].hero_count + HEROES_IN_A_ROW - 1) / HEROES_IN_A_ROW;
    }
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        const player_stream *stream = streams->players[player];
        if (!stream)
            continue;
        add_totals(&place, &stream->feed.view, player, &counted[player], !side.all && player == side.player);
        if (!all_detailed && player != side.player)
            continue;
        add_heroes(&place, &stream->feed.view, &counted[player], hero_rows > MOST_HERO_ROWS);
        add_production(&place, stream, player);
    }
    well->height = place.y + margin - top;
}

void overlay_add_press(press_list *presses, uint8_t player, const seat_activity *press, uint32_t tick)
{
    shown_press added = {.tick = tick, .count = 1, .player = player, .kind = press->kind, .number = press->number};
    shown_press *last = presses->count ? &presses->presses[presses->count - 1] : NULL;
    if (last && last->player == player && last->kind == added.kind && last->number == added.number &&
        tick - last->tick < PRESS_TICKS) {
        last->count++;
        last->tick = tick;
        return;
    }
    if (presses->count == MOST_SHOWN_PRESSES)
        memmove(presses->presses, presses->presses + 1, --presses->count * sizeof added);
    presses->presses[presses->count++] = added;
}

static const char *label_of(frame_list *list, const shown_press *press)
{
    static const char *const verbs[SEAT_ACTIVITY_KINDS] = {
        [SEAT_PRESS_RECALL] = "Group", [SEAT_PRESS_ASSIGN] = "Assign", [SEAT_PRESS_ADD] = "Add to"};
    const char *label = verbs[press->kind] ? frames_format(list, "%s %d", verbs[press->kind], press->number)
                        : press->kind == SEAT_PRESS_HERO ? "Hero"
                                                         : "Worker";
    return press->count > 1 ? frames_format(list, "%s \u00d7%u", label, press->count) : label;
}

void overlay_lay_out_presses(frame_list *list, const press_list *presses, const world_view *view)
{
    const float press_width = 0.08f, press_height = 0.02f, lowest = 0.425f;
    frames_add(list, MUSTER_FRAME_ROOT, STYLE_PLAIN, HUD_CANVAS)->flags = MUSTER_FRAME_WIDE;
    size_t shown = 0;
    for (size_t i = presses->count; i-- > 0 && view->tick - presses->presses[i].tick < PRESS_TICKS; shown++) {
        const shown_press *press = &presses->presses[i];
        column place = {list, lowest - (float)shown * (press_height + margin)};
        muster_frame *cap = add(&place, MUSTER_FRAME_BUTTON, STYLE_KEY_CAP,
                                (hud_rectangle){width - press_width, 0, press_width, press_height});
        cap->text = label_of(list, press);
        cap->command = frames_format(list, "watch %u", press->player);
        hud_rectangle tab = {width - press_width - 2 * margin, 0.002f, 2 * margin, press_height - 0.004f};
        add(&place, MUSTER_FRAME_PANEL, STYLE_SWATCH, tab)->image = map_colour_of(&view->map, press->player);
    }
}
