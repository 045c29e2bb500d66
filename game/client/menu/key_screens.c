/* The key editor: every command with its keys, the capture of a new one, and the warning of a conflict. */
#include "client/menu/screens.h"

#include "base/text.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "client/menu/bindables.h"
#include "client/parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 760,
    HEIGHT = 570,
    INNER_WIDTH = WIDTH - 2 * FORM_MARGIN,
    CELL_WIDTH = 124,
    PAD_CAPTURE_MS = 5000
};

typedef enum {
    CELL_FIRST,
    CELL_SECOND,
    CELL_PAD,
    CELL_COUNT
} key_cell;

static muster_stroke shifted(muster_stroke stroke)
{
    return (muster_stroke){stroke.key, stroke.modifiers | MUSTER_SHIFT};
}

/* A bind that only repeats another with Shift, so that orders can be queued, goes wherever that other one goes. */
static bool is_twin(const game_client *client, muster_stroke stroke, const char *command)
{
    muster_stroke plain = {stroke.key, stroke.modifiers & (uint16_t)~MUSTER_SHIFT};
    return stroke.modifiers & MUSTER_SHIFT && key_runs(client, plain, command);
}

static void find_strokes(const game_client *client, const char *command, muster_stroke cells[CELL_COUNT])
{
    muster_stroke stroke;
    const char *text;
    for (size_t i = 0; (text = muster_seat_bind_at(client->seat, i, &stroke)); i++) {
        key_cell cell = key_is_pad(stroke.key) ? CELL_PAD : cells[CELL_FIRST].key ? CELL_SECOND : CELL_FIRST;
        if (!cells[cell].key && strcasecmp(text, command) == 0 && !is_twin(client, stroke, command))
            cells[cell] = stroke;
    }
}

static void add_bindable(form *page, form_box box, const bindable *entry, int32_t row)
{
    static const char *const cell_names[CELL_COUNT] = {"first", "second", "pad"};
    game_client *client = page->client;
    form_text(page, (form_box){box.x + 8, box.y, box.width - CELL_COUNT * CELL_WIDTH - 12, box.height}, STYLE_LABEL,
              entry->title);
    form_last(page)->tooltip = form_print(page, "%s\n%s", entry->title, entry->command);
    muster_stroke cells[CELL_COUNT] = {{0}};
    find_strokes(client, entry->command, cells);
    for (int32_t cell = 0; cell < CELL_COUNT; cell++) {
        form_box place = {box.x + box.width - (CELL_COUNT - cell) * CELL_WIDTH, box.y + 2, CELL_WIDTH - 4,
                          box.height - 4};
        muster_name label = cells[cell].key ? muster_seat_stroke_label(client->seat, cells[cell]) : (muster_name){""};
        bool pressed = form_button(page, place, form_print(page, "%s %d", cell_names[cell], row), label.text);
        form_last(page)->style = STYLE_KEY_CAP;
        if (!pressed)
            continue;
        key_capture *capture = &client->menus.capture;
        *capture =
            (key_capture){.old = cells[cell], .for_pad = cell == CELL_PAD, .until_ms = client->now_ms + PAD_CAPTURE_MS};
        text_copy(capture->command, sizeof capture->command, entry->command);
        text_copy(capture->title, sizeof capture->title, entry->title);
        menus_open(client, SCREEN_CAPTURE);
    }
}

static void add_tabs(form *page)
{
    static const char *const labels[TAB_COUNT] = {"Orders", "Groups", "Shortcuts", "Camera", "Windows", "Other"};
    int32_t pitch = (INNER_WIDTH + 4) / TAB_COUNT;
    for (int32_t tab = 0; tab < TAB_COUNT; tab++) {
        form_mark_next(page, tab == page->screen->tab);
        if (form_button(page, (form_box){FORM_MARGIN + tab * pitch, FORM_TOP, pitch - 4, 26},
                        form_print(page, "tab %s", labels[tab]), labels[tab])) {
            page->screen->tab = tab;
            page->screen->first_row = 0;
        }
    }
}

static void add_table(form *page)
{
    static const char *const headings[CELL_COUNT] = {"Key", "Second key", "Pad"};
    enum {
        TOP = FORM_TOP + 54
    };
    bindable_list list = bindables_list(page->client);
    int32_t first = 0, count = 0;
    for (size_t i = 0; i < list.count; i++) {
        first += (int32_t)list.items[i].tab < page->screen->tab;
        count += (int32_t)list.items[i].tab == page->screen->tab;
    }
    form_rows rows =
        form_list(page, (form_box){FORM_MARGIN, TOP, INNER_WIDTH, HEIGHT - TOP - FORM_FOOT - 8}, count, 28);
    for (int32_t cell = 0; cell < CELL_COUNT; cell++) {
        int32_t x = rows.first_row.x + rows.first_row.width - (CELL_COUNT - cell) * CELL_WIDTH;
        form_text(page, (form_box){x, TOP - 20, CELL_WIDTH - 4, 20}, STYLE_VALUE, headings[cell]);
        form_last(page)->color = PALETTE_TEXT_DIM;
    }
    for (int32_t row = rows.first; row < rows.end; row++)
        add_bindable(page, form_row_box(rows, row), &list.items[first + row], row);
    free(list.items);
}

static void step_profile(game_client *client, int32_t step)
{
    folder_listing profiles = config_profiles();
    error_message error;
    for (size_t i = 0; i < profiles.count; i++) {
        if (strcasecmp(profiles.names[i], client->config.profile) != 0)
            continue;
        if (!config_use_profile(client, profiles.names[(i + (step < 0 ? profiles.count - 1 : 1)) % profiles.count],
                                &error))
            menus_tell(client, "The profile cannot be used", error.text);
        break;
    }
    folder_listing_free(&profiles);
}

void keys_screen(form *page)
{
    game_client *client = page->client;
    form_window(page, WIDTH, HEIGHT, "Keys");
    add_tabs(page);
    add_table(page);
    int32_t step = form_stepper(page, (form_box){190, HEIGHT - 53, 220, 26}, "profile",
                                form_print(page, "Profile: %s", client->config.profile));
    if (step)
        step_profile(client, step);
    if (form_foot_button(page, 1, "cardkeys", "Card Keys"))
        menus_open(client, SCREEN_CARD_KEYS);
    if (form_foot_button(page, 0, "reset", "Reset"))
        menus_open(client, SCREEN_RESET_KEYS);
    if (form_back(page, "Done"))
        menus_back(client);
}

void reset_keys_screen(form *page)
{
    const char *text =
        form_print(page, "Every key goes back to what it does in the %s profile.", page->client->config.profile);
    if (!form_question(page, "Reset the keys?", text, "Reset"))
        return;
    config_reset_binds(page->client);
    config_autosave(page->client);
}

/* Gives whether it had a twin. */
static bool unbind_with_twin(game_client *client, muster_stroke stroke)
{
    const char *command = stroke.key ? muster_seat_bound(client->seat, stroke) : NULL;
    if (!command)
        return false;
    bool twinned = !(stroke.modifiers & MUSTER_SHIFT) && key_runs(client, shifted(stroke), command);
    if (twinned)
        muster_seat_bind(client->seat, shifted(stroke), NULL);
    muster_seat_bind(client->seat, stroke, NULL);
    return twinned;
}

static void bind_captured(game_client *client)
{
    const key_capture *capture = &client->menus.capture;
    muster_stroke stroke = capture->captured;
    bool used_with_shift = capture->command[0] == '+' || text_begins(capture->command, "cmd action") ||
                           text_begins(capture->command, "order smart");
    bool twinned = unbind_with_twin(client, capture->old) || used_with_shift;
    unbind_with_twin(client, stroke);
    if (muster_seat_bind(client->seat, stroke, capture->command) != MUSTER_OK)
        menus_tell(client, "The key was not bound", "There is no room for more binds.");
    else if (twinned && !key_is_mouse(stroke.key) && !muster_seat_bound(client->seat, shifted(stroke)))
        muster_seat_bind(client->seat, shifted(stroke), capture->command);
    config_autosave(client);
}

static bool is_over_button(game_client *client)
{
    hud_items items = hud_collect(client);
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i].hovered && items.items[i].frame.kind == MUSTER_FRAME_BUTTON)
            return true;
    return false;
}

bool capture_key(game_client *client, muster_stroke stroke)
{
    key_capture *capture = &client->menus.capture;
    bool cancels = stroke.key == MUSTER_KEY_ESCAPE && !stroke.modifiers && strcasecmp(capture->command, "cancel") != 0;
    bool clicks = stroke.key == MUSTER_KEY_MOUSE1 && is_over_button(client);
    if (cancels || clicks || key_is_pad(stroke.key) != capture->for_pad || !muster_stroke_name(stroke).text[0])
        return false;
    capture->captured = stroke;
    menus_back(client);
    if (muster_seat_bound(client->seat, stroke) && !key_runs(client, stroke, capture->command))
        menus_open(client, SCREEN_CONFLICT);
    else
        bind_captured(client);
    return true;
}

void capture_screen(form *page)
{
    enum {
        SMALL_WIDTH = 440
    };
    game_client *client = page->client;
    const key_capture *capture = &client->menus.capture;
    form_window(page, SMALL_WIDTH, 200, capture->title);
    form_text(page, (form_box){FORM_MARGIN, FORM_TOP + 8, SMALL_WIDTH - 2 * FORM_MARGIN, 56}, STYLE_CENTRED,
              capture->for_pad
                  ? "Press a button of the pad, with LB or RB if you like.\nWait a moment to leave it as it is."
                  : "Press a key or a mouse button,\nwith Ctrl, Alt or Shift if you like.");
    if (form_back(page, "Cancel"))
        menus_back(client);
    form_disable_next(page, !capture->old.key);
    if (form_foot_button(page, 0, "unbind", "No Key")) {
        unbind_with_twin(client, capture->old);
        menus_back(client);
    }
}

void conflict_screen(form *page)
{
    game_client *client = page->client;
    const key_capture *capture = &client->menus.capture;
    const char *rival = muster_seat_bound(client->seat, capture->captured);
    bindable_list list = bindables_list(client);
    const bindable *known = rival ? bindables_find(&list, rival) : NULL;
    muster_name key = muster_seat_stroke_label(client->seat, capture->captured);
    const char *text = form_print(page, "It is the key for \"%s\".\nUse it for \"%s\" instead?",
                                  known ? known->title : "", capture->title);
    free(list.items);
    if (form_question(page, form_print(page, "%s is taken", key.text), text, "Replace"))
        bind_captured(client);
}
