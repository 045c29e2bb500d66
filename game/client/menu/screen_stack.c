#include "client/menu/screen_stack.h"

#include "base/text.h"
#include "protocol/messages.h"

#include <assert.h>

void stack_create(screen_stack *stack, uint16_t usual_port)
{
    static const size_t sizes[FIELD_COUNT] = {
        [FIELD_NAME] = PLAYER_NAME_SIZE, [FIELD_ADDRESS] = 256, [FIELD_PORT] = sizeof "65535",
        [FIELD_PASSWORD] = 128,          [FIELD_SAVE] = 64,     [FIELD_CHAT] = CHAT_SIZE};
    for (size_t i = 0; i < FIELD_COUNT; i++)
        stack->fields[i].size = sizes[i];
    char port[sizeof "65535"];
    text_format(port, sizeof port, "%d", usual_port);
    field_set(&stack->fields[FIELD_PORT], port);
    stack_open(stack, SCREEN_MAIN);
}

screen_kind stack_top(const screen_stack *stack)
{
    return stack->depth ? stack->screens[stack->depth - 1].kind : SCREEN_NONE;
}

/* Windows of one family share what they list. */
static screen_kind family_of(screen_kind screen)
{
    if (screen == SCREEN_LOAD || screen == SCREEN_REPLAYS)
        return SCREEN_SAVE;
    return screen == SCREEN_HOST || screen == SCREEN_LOBBY_MAP ? SCREEN_PLAY : screen;
}

open_screen *stack_open(screen_stack *stack, screen_kind screen)
{
    assert(screen > SCREEN_NONE && screen < SCREEN_COUNT);
    for (size_t i = 0; i < stack->depth; i++)
        if (family_of(stack->screens[i].kind) == family_of(screen))
            stack->depth = i;
    stack->depth -= stack->depth == MOST_OPEN_SCREENS;
    stack->screens[stack->depth] = (open_screen){.kind = screen};
    stack->top_changed = true;
    return &stack->screens[stack->depth++];
}

void stack_back(screen_stack *stack)
{
    if (stack->depth > (stack->over_match ? 0U : 1U))
        stack->depth--;
    stack->top_changed = stack->wants_config_saved = true;
}

void stack_close_all(screen_stack *stack)
{
    stack->depth = stack->over_match ? 0 : 1;
    stack->top_changed = true;
}

void stack_show_only(screen_stack *stack, screen_kind screen)
{
    stack->depth = 0;
    stack_open(stack, screen);
}

void stack_tell(screen_stack *stack, const char *title, const char *text)
{
    text_copy(stack->message_title, sizeof stack->message_title, title);
    error_set(&stack->message, "%s%s", text, text_ends(text, ".") || text_ends(text, "?") ? "" : ".");
    stack->message.text[0] = text_upper(stack->message.text[0]);
    stack_open(stack, SCREEN_MESSAGE);
}

void stack_await(screen_stack *stack, bool begun, const char *failure_title, const error_message *error)
{
    stack->awaited = begun ? stack->latest_operation : 0;
    stack->failure_title = failure_title;
    if (!begun)
        stack_tell(stack, failure_title, error->text);
}

menu_field stack_focus(const screen_stack *stack)
{
    return stack->depth ? stack->screens[stack->depth - 1].focus : FIELD_NONE;
}

text_field *stack_focused_field(screen_stack *stack)
{
    menu_field focus = stack_focus(stack);
    return focus == FIELD_NONE ? NULL : &stack->fields[focus];
}

void stack_add_back(screen_stack *stack, form *page, const char *label)
{
    if (form_exit(page, "back", label))
        stack_back(stack);
}

bool stack_ask(screen_stack *stack, form *page, const char *title, const char *text, const char *yes)
{
    form_window(page, 400, 200, title);
    form_text(page, (form_box){FORM_MARGIN, FORM_TOP + 8, 400 - 2 * FORM_MARGIN, 60}, STYLE_CENTRED, text);
    stack_add_back(stack, page, "Cancel");
    bool agreed = form_foot_button(page, 0, "yes", yes);
    if (agreed)
        stack_back(stack);
    return agreed;
}
