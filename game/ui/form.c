#include "ui/form.h"

#include "base/fixed.h"

#include <assert.h>
#include <string.h>

enum {
    WELL_PADDING = 5,
    SCROLL_WIDTH = 20,
    LEAST_THUMB = 8,
    LABEL_WIDTH = 130,
    TAB_GAP = 4,
    BUTTON_GAP = 10
};

form form_over(frame_list *frames)
{
    return (form){.frames = frames, .prefix = "", .window = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}};
}

const char *form_print(form *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = frames_format_list(page->frames, format, arguments);
    va_end(arguments);
    return text;
}

muster_frame *form_last(form *page)
{
    assert(page->last);
    return page->last;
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
    return (hud_rectangle){(float)(page->window.x + box.x) / (float)CANVAS_UNITS,
                           (float)(page->window.y + box.y) / (float)CANVAS_UNITS,
                           (float)box.width / (float)CANVAS_UNITS, (float)box.height / (float)CANVAS_UNITS};
}

static muster_frame *add_frame(form *page, muster_frame_kind kind, form_box box, hud_style style)
{
    page->last = frames_add(page->frames, kind, style, place_of(page, box));
    page->last->flags = page->next_flags;
    page->next_flags = 0;
    return page->last;
}

void form_panel(form *page, form_box box, hud_style style)
{
    add_frame(page, MUSTER_FRAME_PANEL, box, style);
}

void form_text(form *page, form_box box, hud_style style, const char *text)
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

void form_over_world(form *page)
{
    page->window.y = (int32_t)(HUD_TOP_BAR.height * (float)CANVAS_UNITS);
    page->window.height = (int32_t)(HUD_CONSOLE.y * (float)CANVAS_UNITS) - page->window.y;
}

void form_window(form *page, int32_t width, int32_t height, const char *title)
{
    frames_add(page->frames, MUSTER_FRAME_PANEL, STYLE_SHADE, HUD_CANVAS)->flags = MUSTER_FRAME_WIDE;
    form_box area = page->window;
    page->window =
        (form_box){area.x + (area.width - width) / 2, area.y + max_i32(area.height - height, 0) / 2, width, height};
    form_panel(page, (form_box){0, 0, width, height}, STYLE_WINDOW);
    form_text(page, (form_box){FORM_MARGIN, 22, width - 2 * FORM_MARGIN, 32}, STYLE_TITLE, title);
}

static bool add_button(form *page, form_box box, hud_style style, const char *name, const char *label)
{
    muster_frame *frame = add_frame(page, MUSTER_FRAME_BUTTON, box, style);
    frame->text = form_print(page, "%s", label);
    frame->command = form_print(page, "%s%s", page->prefix, name);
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

bool form_tabs(form *page, form_box box, const char *const *labels, int32_t count, int32_t *open)
{
    int32_t pitch = (box.width + TAB_GAP) / count, before = *open;
    for (int32_t tab = 0; tab < count; tab++) {
        form_mark_next(page, tab == before);
        if (form_button(page, form_within(box, tab * pitch, 0, pitch - TAB_GAP, box.height),
                        form_print(page, "tab %s", labels[tab]), labels[tab]))
            *open = tab;
    }
    return *open != before;
}

void form_field(form *page, form_box box, const char *name, uint32_t field)
{
    assert(field > 0 && field < 32);
    page->fields |= 1U << field;
    form_mark_next(page, page->focus == field);
    if (add_button(page, box, STYLE_FIELD, name, ""))
        page->pressed_field = field;
    page->last->image = field;
}

void form_labelled_field(form *page, form_box *box, const char *name, const char *label, uint32_t field)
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

bool form_exit(form *page, const char *name, const char *label)
{
    bool pressed = form_button(page, foot_box(page, FORM_MARGIN), name, label);
    page->last->hotkey = MUSTER_HOTKEY_CANCEL;
    return pressed;
}

static void follow_drag(const form *page, form_box track, int32_t thumb, int32_t last_first, int32_t *first)
{
    int32_t x = page->drag.from_x - page->window.x - track.x, y = page->drag.from_y - page->window.y - track.y;
    int32_t travel = track.height - thumb;
    if (!page->drag.held || x < 0 || x >= track.width || y < 0 || y >= track.height || travel <= 0)
        return;
    int32_t along = clamp_i32(page->drag.to_y - page->window.y - track.y - thumb / 2, 0, travel);
    *first = (along * last_first + travel / 2) / travel;
}

static void add_scroll_bar(form *page, form_box bar, int32_t count, int32_t shown, int32_t *first)
{
    form_disable_next(page, *first == 0);
    if (form_button(page, (form_box){bar.x, bar.y, bar.width, bar.width}, "up", "\u25b4"))
        *first = max_i32(*first - shown + 1, 0);
    form_disable_next(page, *first == count - shown);
    if (form_button(page, (form_box){bar.x, bar.y + bar.height - bar.width, bar.width, bar.width}, "down", "\u25be"))
        *first = min_i32(*first + shown - 1, count - shown);
    int32_t track = bar.height - 2 * bar.width - 4, thumb = max_i32(scale_i32(track, shown, count), LEAST_THUMB);
    follow_drag(page, (form_box){bar.x, bar.y + bar.width + 2, bar.width, track}, thumb, count - shown, first);
    int32_t offset = scale_i32(track - thumb, *first, count - shown);
    form_panel(page, (form_box){bar.x + bar.width / 3, bar.y + bar.width + 2 + offset, bar.width / 3, thumb},
               STYLE_THUMB);
}

form_rows form_list(form *page, form_box box, int32_t count, int32_t pitch, int32_t *first_row)
{
    form_panel(page, box, STYLE_INSET);
    form_box inside = {box.x + WELL_PADDING, box.y + WELL_PADDING, box.width - 2 * WELL_PADDING,
                       box.height - 2 * WELL_PADDING};
    int32_t shown = min_i32(inside.height / pitch, count);
    *first_row = clamp_i32(*first_row, 0, count - shown);
    if (shown < count) {
        inside.width -= SCROLL_WIDTH + 2;
        add_scroll_bar(page, (form_box){inside.x + inside.width + 2, inside.y, SCROLL_WIDTH, inside.height}, count,
                       shown, first_row);
    }
    return (form_rows){*first_row, *first_row + shown, {inside.x, inside.y, inside.width, pitch}};
}
