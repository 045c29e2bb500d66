#include "platform/events.h"

#include "base/text.h"

#include <SDL.h>
#include <SDL_syswm.h>
#include <muster/binds.h>

enum {
    /* An event that seems older than this tells of a clock that has jumped, as after a suspend. */
    LONGEST_STALL_MS = 60000,
    MOST_NOTCHES = 8
};

uint32_t input_clock_map(input_clock *clock, uint32_t stamp_ms, uint32_t read_ms)
{
    /* No event is read before it happens, so the smallest offset yet seen is the nearest to the truth. */
    int32_t delay_ms = (int32_t)(read_ms - stamp_ms - clock->offset_ms);
    if (!clock->known || delay_ms < 0 || delay_ms > LONGEST_STALL_MS)
        clock->offset_ms = read_ms - stamp_ms;
    clock->known = true;
    return stamp_ms + clock->offset_ms;
}

void events_start(event_source *source)
{
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    queue_event(&source->queue, (input_event){.kind = INPUT_LAYOUT_CHANGED});
    gamepads_start(&source->pads);
}

void events_stop(event_source *source)
{
    gamepads_stop(&source->pads);
}

static uint32_t own_time(const event_source *source, const SDL_Event *event)
{
    return (uint32_t)max_i32((int32_t)(event->common.timestamp - source->epoch_ms), 0);
}

/* SDL stamps an event when it is pumped, so after a stall two slow presses would read as a double tap. */
static void note_true_time(event_source *source, const SDL_Event *event)
{
#ifdef SDL_VIDEO_DRIVER_X11
    if (event->syswm.msg->subsystem != SDL_SYSWM_X11)
        return;
    const XEvent *native = &event->syswm.msg->msg.x11.event;
    Time stamp = CurrentTime;
    if (native->type == KeyPress || native->type == KeyRelease)
        stamp = native->xkey.time;
    else if (native->type == ButtonPress || native->type == ButtonRelease)
        stamp = native->xbutton.time;
    else if (native->type == MotionNotify)
        stamp = native->xmotion.time;
    else if (native->type == PropertyNotify)
        stamp = native->xproperty.time;
    if (stamp == CurrentTime || native->xany.send_event)
        return;
    source->stamp_ms = input_clock_map(&source->clock, (uint32_t)stamp, own_time(source, event));
#else
    (void)source;
    (void)event;
#endif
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
    if (key->keysym.scancode > SDL_SCANCODE_UNKNOWN && (int32_t)key->keysym.scancode < INPUT_KEYBOARD_KEYS)
        queue_event(&source->queue, (input_event){.kind = key->state == SDL_PRESSED ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                                                  .key = (uint16_t)key->keysym.scancode,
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

static void take_text(event_source *source, const SDL_TextInputEvent *typed)
{
    input_event event = {.kind = INPUT_TEXT};
    text_copy(event.text, sizeof event.text, typed->text);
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
        take_text(source, &event->text);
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

/*
 * Only the player's input moves the time on: any other event that bore the time of its reading would drag the true
 * times of the presses behind it up to its own.
 */
static void note_time(event_source *source, const SDL_Event *event)
{
    bool from_server = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP || event->type == SDL_MOUSEMOTION ||
                       event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP ||
                       event->type == SDL_MOUSEWHEEL;
    bool from_pad = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP ||
                    event->type == SDL_CONTROLLERAXISMOTION;
    uint32_t time_ms = from_server && source->clock.known ? source->stamp_ms : own_time(source, event);
    if ((from_server || from_pad) && (int32_t)(time_ms - source->latest_ms) > 0)
        source->latest_ms = time_ms;
}

bool events_next(event_source *source, input_event *event)
{
    event_queue *queue = &source->queue;
    while (queue->taken == queue->count) {
        SDL_Event native;
        queue->taken = queue->count = 0;
        if (!SDL_PollEvent(&native))
            return false;
        if (native.type == SDL_SYSWMEVENT) {
            note_true_time(source, &native);
        } else {
            note_time(source, &native);
            take(source, &native);
        }
    }
    *event = queue->events[queue->taken++];
    event->time_ms = source->latest_ms;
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

void events_us_layout(keyboard_layout *layout)
{
    /* From the usage of A on. Those that type nothing are marked with a tab. */
    static const char typed[] = "abcdefghijklmnopqrstuvwxyz1234567890\t\t\t\t -=[]\\\t;'`,./";
    *layout = (keyboard_layout){0};
    for (size_t i = 0; typed[i]; i++)
        layout->characters[MUSTER_KEY_A + i] = typed[i] == '\t' ? 0 : (uint32_t)typed[i];
}
