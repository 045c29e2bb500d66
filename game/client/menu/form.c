#include "client/menu/form.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/parts.h"

#include <string.h>

enum {
    WELL_PADDING = 5,
    SCROLL_WIDTH = 20,
    LEAST_THUMB = 8,
    LABEL_WIDTH = 130,
    BUTTON_GAP = 10
};

form *form_create(game_client *client, open_screen *screen, const char *pressed)
{
    form *page = memory_allocate(1, sizeof *page);
    page->client = client;
    page->screen = screen;
    page->pressed = pressed;
    page->window = (form_box){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    return page;
}

const char *form_print(form *page, const char *format, ...)
{
    if (FORM_TEXT_SIZE - page->text_size < MUSTER_TEXT_SIZE)
        return "";
    char *text = page->text + page->text_size;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, MUSTER_TEXT_SIZE, format, arguments);
    va_end(arguments);
    page->text_size += strlen(text) + 1;
    return text;
}

muster_frame *form_last(form *page)
{
    return &page->frames[page->count < FORM_MOST_FRAMES ? page->count - 1 : FORM_MOST_FRAMES];
}

void form_disable_next(form *page, bool disabled)
{
    page->next_flags |= disabled ? MUSTER_FRAME_DISABLED : 0;
}

void form_mark_next(form *page, bool active)
{
    page->next_flags |= active ? MUSTER_FRAME_ACTIVE : 0;
}

static hud_rectangle place_of(const form *page, form_box box)
{
    return (hud_rectangle){(float)(page->window.x + box.x) / CANVAS_UNITS,
                           (float)(page->window.y + box.y) / CANVAS_UNITS, (float)box.width / CANVAS_UNITS,
                           (float)box.height / CANVAS_UNITS};
}

static muster_frame *add_frame(form *page, muster_frame_kind kind, form_box box, uint32_t style)
{
    muster_frame *frame = &page->frames[page->count];
    page->count += page->count < FORM_MOST_FRAMES;
    hud_rectangle place = place_of(page, box);
    *frame = (muster_frame){.kind = kind,
                            .style = style,
                            .flags = page->next_flags,
                            .x = place.x,
                            .y = place.y,
                            .width = place.width,
                            .height = place.height};
    page->next_flags = 0;
    return frame;
}

void form_panel(form *page, form_box box, uint32_t style)
{
    add_frame(page, MUSTER_FRAME_PANEL, box, style);
}

void form_text(form *page, form_box box, uint32_t style, const char *text)
{
    add_frame(page, MUSTER_FRAME_TEXT, box, style)->text = form_print(page, "%s", text);
}

void form_picture(form *page, form_box box, uint32_t icon)
{
    add_frame(page, MUSTER_FRAME_IMAGE, box, STYLE_PASSIVE)->image = icon;
}

void form_gauge(form *page, form_box box, float fill, const char *text)
{
    muster_frame *frame = add_frame(page, MUSTER_FRAME_BAR, box, STYLE_PROGRESS);
    frame->fill = fill;
    frame->text = form_print(page, "%s", text);
}

void form_heading(form *page, form_box box, const char *text)
{
    form_text(page, (form_box){box.x, box.y, box.width, box.height - 3}, STYLE_HEADING, text);
    form_panel(page, (form_box){box.x, box.y + box.height - 2, box.width, 2}, STYLE_RULE);
}

void form_window(form *page, int32_t width, int32_t height, const char *title)
{
    page->next_flags = MUSTER_FRAME_WIDE;
    form_panel(page, page->window, STYLE_SHADE);
    page->window = (form_box){(CANVAS_WIDTH - width) / 2, (CANVAS_HEIGHT - height) / 2, width, height};
    form_panel(page, (form_box){0, 0, width, height}, STYLE_WINDOW);
    form_text(page, (form_box){FORM_MARGIN, 22, width - 2 * FORM_MARGIN, 32}, STYLE_TITLE, title);
}

static bool add_button(form *page, form_box box, uint32_t style, const char *name, const char *label)
{
    muster_frame *frame = add_frame(page, MUSTER_FRAME_BUTTON, box, style);
    frame->text = form_print(page, "%s", label);
    frame->command = form_print(page, "press %s", name);
    if (page->found || !page->pressed || strcasecmp(page->pressed, name) != 0 || frame->flags & MUSTER_FRAME_DISABLED)
        return false;
    page->found = true;
    return true;
}

bool form_button(form *page, form_box box, const char *name, const char *label)
{
    return add_button(page, box, STYLE_TEXT_BUTTON, name, label);
}

bool form_row(form *page, form_box box, const char *name, const char *label)
{
    return add_button(page, box, STYLE_ROW, name, label);
}

bool form_checkbox(form *page, form_box box, const char *name, const char *label, bool ticked)
{
    form_mark_next(page, ticked);
    return add_button(page, box, STYLE_CHECKBOX, name, label);
}

int32_t form_stepper(form *page, form_box box, const char *name, const char *value)
{
    int32_t side = box.height;
    bool less = form_button(page, (form_box){box.x, box.y, side, side}, form_print(page, "%s less", name), "\u25c2");
    bool more = form_button(page, (form_box){box.x + box.width - side, box.y, side, side},
                            form_print(page, "%s more", name), "\u25b8");
    form_text(page, (form_box){box.x + side, box.y, box.width - 2 * side, side}, STYLE_VALUE, value);
    return more - less;
}

void form_field(form *page, form_box box, const char *name, menu_field field)
{
    game_client *client = page->client;
    page->fields |= 1U << field;
    form_mark_next(page, page->screen->focus == field);
    bool pressed = add_button(page, box, STYLE_FIELD, name, "");
    form_last(page)->image = field;
    if (!pressed)
        return;
    page->screen->focus = field;
    if (client->input.pad_in_use && page->screen->kind != SCREEN_KEYBOARD) {
        menus_open(client, SCREEN_KEYBOARD);
        client->menus.stack[client->menus.depth - 1].focus = field;
    }
}

void form_labelled_field(form *page, form_box *box, const char *name, const char *label, menu_field field)
{
    form_text(page, (form_box){box->x, box->y, LABEL_WIDTH, box->height}, STYLE_LABEL, label);
    form_field(page, (form_box){box->x + LABEL_WIDTH, box->y, box->width - LABEL_WIDTH, box->height}, name, field);
    box->y += box->height + BUTTON_GAP;
}

static form_box foot_box(const form *page, int32_t x)
{
    return (form_box){x, page->window.height - FORM_MARGIN - BUTTON_HEIGHT + 4, BUTTON_WIDTH, BUTTON_HEIGHT};
}

bool form_foot_button(form *page, int32_t place, const char *name, const char *label)
{
    int32_t x = page->window.width - FORM_MARGIN - BUTTON_WIDTH - place * (BUTTON_WIDTH + BUTTON_GAP);
    return form_button(page, foot_box(page, x), name, label);
}

bool form_back(form *page, const char *label)
{
    return form_button(page, foot_box(page, FORM_MARGIN), "back", label);
}

bool form_question(form *page, const char *title, const char *text, const char *yes)
{
    form_window(page, 400, 200, title);
    form_text(page, (form_box){FORM_MARGIN, FORM_TOP + 8, 400 - 2 * FORM_MARGIN, 60}, STYLE_CENTRED, text);
    bool declined = form_back(page, "Cancel"), agreed = form_foot_button(page, 0, "yes", yes);
    if (declined || agreed)
        menus_back(page->client);
    return agreed;
}

static void follow_drag(form *page, form_box track, int32_t thumb, int32_t last_first)
{
    const game_client *client = page->client;
    pixel_rect rect = canvas_rect(client->size, place_of(page, track));
    int32_t thumb_pixels = scale_i32(thumb, rect.height, track.height), travel = rect.height - thumb_pixels;
    if (!client->input.selecting || !rect_contains(rect, client->input.pressed_at) || travel <= 0)
        return;
    int32_t along = clamp_i32(client->input.pointer.y - rect.y - thumb_pixels / 2, 0, travel);
    page->screen->first_row = (along * last_first + travel / 2) / travel;
}

static void add_scroll_bar(form *page, form_box bar, int32_t count, int32_t shown)
{
    int32_t *first = &page->screen->first_row;
    form_disable_next(page, *first == 0);
    if (form_button(page, (form_box){bar.x, bar.y, bar.width, bar.width}, "up", "\u25b4"))
        *first = max_i32(*first - shown + 1, 0);
    form_disable_next(page, *first == count - shown);
    if (form_button(page, (form_box){bar.x, bar.y + bar.height - bar.width, bar.width, bar.width}, "down", "\u25be"))
        *first = min_i32(*first + shown - 1, count - shown);
    int32_t track = bar.height - 2 * bar.width - 4, thumb = max_i32(scale_i32(track, shown, count), LEAST_THUMB);
    follow_drag(page, (form_box){bar.x, bar.y + bar.width + 2, bar.width, track}, thumb, count - shown);
    int32_t offset = scale_i32(track - thumb, *first, count - shown);
    form_panel(page, (form_box){bar.x + bar.width / 3, bar.y + bar.width + 2 + offset, bar.width / 3, thumb},
               STYLE_THUMB);
}

form_rows form_list(form *page, form_box box, int32_t count, int32_t pitch)
{
    form_panel(page, box, STYLE_INSET);
    form_box inside = {box.x + WELL_PADDING, box.y + WELL_PADDING, box.width - 2 * WELL_PADDING,
                       box.height - 2 * WELL_PADDING};
    int32_t shown = min_i32(inside.height / pitch, count);
    page->screen->first_row = clamp_i32(page->screen->first_row, 0, count - shown);
    if (shown < count) {
        inside.width -= SCROLL_WIDTH + 2;
        add_scroll_bar(page, (form_box){inside.x + inside.width + 2, inside.y, SCROLL_WIDTH, inside.height}, count,
                       shown);
    }
    int32_t first = page->screen->first_row;
    return (form_rows){first, first + shown, {inside.x, inside.y, inside.width, pitch}};
}
