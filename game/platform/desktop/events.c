#include "platform/desktop/events.h"

#include "base/memory.h"
#include "base/text.h"

#include <SDL.h>
#include <muster/binds.h>

enum {
    MOST_NOTCHES = 8
};

/* Rule K11: a key that the system has turned into a named one, such as Caps Lock into Escape, is that key. */
static uint16_t key_of(SDL_Keysym keysym)
{
    static const struct {
        SDL_Keycode code;
        SDL_Scancode place;
    } named[] = {{SDLK_ESCAPE, SDL_SCANCODE_ESCAPE}, {SDLK_RETURN, SDL_SCANCODE_RETURN},
                 {SDLK_TAB, SDL_SCANCODE_TAB},       {SDLK_BACKSPACE, SDL_SCANCODE_BACKSPACE},
                 {SDLK_DELETE, SDL_SCANCODE_DELETE}, {SDLK_SPACE, SDL_SCANCODE_SPACE}};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (keysym.sym == named[i].code)
            return (uint16_t)named[i].place;
    int32_t meant = keysym.sym & SDLK_SCANCODE_MASK ? keysym.sym & ~SDLK_SCANCODE_MASK : 0;
    if (meant >= SDL_SCANCODE_CAPSLOCK && meant < INPUT_KEYBOARD_KEYS)
        return (uint16_t)meant;
    return (int32_t)keysym.scancode < INPUT_KEYBOARD_KEYS ? (uint16_t)keysym.scancode : 0;
}

/* SDL reads all that is waiting at once, and calls this for each event before it reads the next. */
static int begin_typing_early(void *context, SDL_Event *event)
{
    const event_source *source = context;
    if (event->type == SDL_KEYDOWN && source->typing.after[key_of(event->key.keysym)] && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    return 0;
}

void events_set_typing(event_source *source, typing_wish wish)
{
    source->typing = wish;
    if (wish.now && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!wish.now && SDL_IsTextInputActive() && !SDL_HasEvent(SDL_KEYDOWN))
        SDL_StopTextInput();
}

void events_start(event_source *source)
{
    queue_event(&source->queue, (input_event){.kind = INPUT_LAYOUT_CHANGED});
    gamepads_start(&source->pads);
    SDL_AddEventWatch(begin_typing_early, source);
    input_clock_start(&source->clock);
}

void events_stop(event_source *source)
{
    SDL_DelEventWatch(begin_typing_early, source);
    input_clock_stop(&source->clock);
    gamepads_stop(&source->pads);
}

static uint8_t modifiers_of(uint32_t held)
{
    return (uint8_t)((held & KMOD_CTRL ? MUSTER_CTRL : 0) | (held & KMOD_ALT ? MUSTER_ALT : 0) |
                     (held & KMOD_SHIFT ? MUSTER_SHIFT : 0));
}

static void take_key(event_source *source, const SDL_KeyboardEvent *key)
{
    /* SDL's own state is that of the last event pumped, which may be far ahead of this one. */
    source->modifiers = modifiers_of(key->keysym.mod);
    if (key_of(key->keysym))
        queue_event(&source->queue, (input_event){.kind = key->state == SDL_PRESSED ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                                                  .key = key_of(key->keysym),
                                                  .repeat = key->repeat});
}

static void take_button(event_source *source, const SDL_MouseButtonEvent *button)
{
    static const muster_key keys[] = {
        [SDL_BUTTON_LEFT] = MUSTER_KEY_MOUSE1,   [SDL_BUTTON_RIGHT] = MUSTER_KEY_MOUSE2,
        [SDL_BUTTON_MIDDLE] = MUSTER_KEY_MOUSE3, [SDL_BUTTON_X1] = MUSTER_KEY_MOUSE4,
        [SDL_BUTTON_X2] = MUSTER_KEY_MOUSE5,
    };
    source->pointer = (pixel){button->x, button->y};
    if (button->button >= SDL_BUTTON_LEFT && button->button <= SDL_BUTTON_X2)
        queue_key(&source->queue, keys[button->button], button->state == SDL_PRESSED);
}

static void take_wheel(event_source *source, const SDL_MouseWheelEvent *wheel)
{
    int32_t notches = clamp_i32(wheel->y, -MOST_NOTCHES, MOST_NOTCHES);
    for (int32_t i = 0; i < 2 * abs(notches); i++)
        queue_key(&source->queue, notches > 0 ? MUSTER_KEY_WHEEL_UP : MUSTER_KEY_WHEEL_DOWN, i % 2 == 0);
}

static void take_text(event_source *source, input_kind kind, const char *text)
{
    input_event event = {.kind = kind};
    text_copy(event.text, sizeof event.text, text);
    queue_event(&source->queue, event);
}

static void take_window(event_source *source, const SDL_WindowEvent *window)
{
    source->exposed = true;
    if (window->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        queue_event(&source->queue, (input_event){.kind = INPUT_RESIZED, .size = {window->data1, window->data2}});
    } else if (window->event == SDL_WINDOWEVENT_LEAVE) {
        queue_event(&source->queue, (input_event){.kind = INPUT_POINTER_LEFT});
    } else if (window->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        source->modifiers = 0;
        queue_event(&source->queue, (input_event){.kind = INPUT_FOCUS_LOST});
    }
}

static void take(event_source *source, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        take_key(source, &event->key);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        take_button(source, &event->button);
        break;
    case SDL_MOUSEMOTION:
        source->pointer = (pixel){event->motion.x, event->motion.y};
        queue_event(&source->queue, (input_event){.kind = INPUT_POINTER_MOVED});
        break;
    case SDL_MOUSEWHEEL:
        take_wheel(source, &event->wheel);
        break;
    case SDL_TEXTINPUT:
        take_text(source, INPUT_TEXT, event->text.text);
        break;
    case SDL_TEXTEDITING:
        take_text(source, INPUT_COMPOSITION, event->edit.text);
        break;
    case SDL_TEXTEDITING_EXT:
        take_text(source, INPUT_COMPOSITION, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
    case SDL_WINDOWEVENT:
        take_window(source, &event->window);
        break;
    case SDL_KEYMAPCHANGED:
        queue_event(&source->queue, (input_event){.kind = INPUT_LAYOUT_CHANGED});
        break;
    case SDL_QUIT:
        queue_event(&source->queue, (input_event){.kind = INPUT_QUIT});
        break;
    default:
        gamepads_take(&source->pads, event, &source->queue);
    }
}

bool events_next(event_source *source, input_event *event)
{
    while (!queue_take(&source->queue, event)) {
        SDL_Event native;
        if (!SDL_PollEvent(&native))
            return false;
        input_clock_note(&source->clock, &native);
        take(source, &native);
    }
    event->time_ms = source->clock.latest_ms;
    event->pointer = source->pointer;
    event->modifiers = source->modifiers;
    return true;
}

void events_read_layout(keyboard_layout *layout)
{
    for (int32_t key = 0; key < INPUT_KEYBOARD_KEYS; key++) {
        SDL_Keycode typed = SDL_GetKeyFromScancode((SDL_Scancode)key);
        bool printable = typed >= ' ' && typed != SDLK_DELETE && !(typed & SDLK_SCANCODE_MASK);
        layout->characters[key] = printable ? (uint32_t)typed : 0;
    }
}
