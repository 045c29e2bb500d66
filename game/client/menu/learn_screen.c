#include "client/menu/learn_screen.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 620,
    CHOICE_WIDTH = 160,
    CHOICE_PITCH = 42,
    GAP = 14,
    BEST_WIDTH = 76
};

static const struct {
    /* The heading above it, if it begins a part of the list. */
    const char *heading;
    const char *map, *label, *summary;
} exercises[EXERCISE_COUNT] = {
    {"Tutorial", "tutorial", "The Basics", "Selecting, groups, Heroes and idle workers."},
    {NULL, "tutorial-2", "Further Controls", "Queues, lines, filters, formation and zoom."},
    {"Drills of two minutes", "drill-production", "Production", "Train by groups while you move an army."},
    {NULL, "drill-rescue", "Rescue", "Save a Hero on its alert."},
    {NULL, "drill-workers", "Workers", "Keep your workers busy."},
    {NULL, "drill-wounded", "Wounded", "Pull wounded units out of a fight."},
};

void learn_enter(best_scores *bests, const client_services *services)
{
    *bests = (best_scores){0};
    size_t count = 0;
    listed_file *scored = services_list(services, LISTING_BESTS, &count);
    for (size_t line = 0; line < EXERCISE_COUNT; line++)
        for (size_t i = 0; i < count; i++)
            if (strcmp(scored[i].name, exercises[line].map) == 0)
                text_copy(bests->texts[line], LISTING_DETAIL_SIZE, scored[i].detail);
    free(scored);
}

void learn_screen(form *page, screen_stack *stack, const best_scores *bests, const client_services *services)
{
    const int32_t inner = WIDTH - 2 * FORM_MARGIN, headings = 2;
    form_window(page, WIDTH, FORM_TOP + EXERCISE_COUNT * CHOICE_PITCH + headings * CHOICE_PITCH + FORM_FOOT,
                "Learn the Controls");
    int32_t y = FORM_TOP;
    for (size_t i = 0; i < EXERCISE_COUNT; i++, y += CHOICE_PITCH) {
        if (exercises[i].heading) {
            form_heading(page, (form_box){FORM_MARGIN, y + GAP / 2, inner, ROW_HEIGHT}, exercises[i].heading);
            y += CHOICE_PITCH;
        }
        error_message error;
        if (form_button(page, (form_box){FORM_MARGIN, y, CHOICE_WIDTH, BUTTON_HEIGHT}, exercises[i].map,
                        exercises[i].label))
            stack_await(stack, services_run(services, "map", exercises[i].map, &error), "The map cannot start", &error);
        form_box beside = {FORM_MARGIN + CHOICE_WIDTH + GAP, y, inner - CHOICE_WIDTH - GAP - BEST_WIDTH, BUTTON_HEIGHT};
        form_text(page, beside, STYLE_LABEL, exercises[i].summary);
        form_text(page, (form_box){beside.x + beside.width, y, BEST_WIDTH, BUTTON_HEIGHT}, STYLE_VALUE,
                  bests->texts[i]);
    }
    stack_add_back(stack, page, "Back");
}
