#include "platform/gamepads.h"

#include <SDL.h>
#include <math.h>
#include <muster/binds.h>

enum {
    DEAD_ZONE = 7000,
    /* Apart, so that a trigger that rests near one of them does not chatter. */
    TRIGGER_PRESSED = 20000,
    TRIGGER_RELEASED = 12000
};

void gamepads_start(gamepads *all)
{
    all->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

void gamepads_stop(gamepads *all)
{
    for (size_t i = 0; i < MOST_GAMEPADS; i++)
        if (all->pads[i].device)
            SDL_GameControllerClose(all->pads[i].device);
    if (all->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    *all = (gamepads){0};
}

static gamepad *find(gamepads *all, SDL_JoystickID id)
{
    for (size_t i = 0; i < MOST_GAMEPADS; i++)
        if (all->pads[i].device && all->pads[i].id == id)
            return &all->pads[i];
    return NULL;
}

static void set_key(gamepad *pad, int32_t key, bool down, event_queue *queue)
{
    uint32_t bit = 1u << (key - MUSTER_KEY_PAD_A);
    if (down != ((pad->held & bit) != 0))
        queue_key(queue, key, down);
    pad->held = down ? pad->held | bit : pad->held & ~bit;
}

/* The dead zone is round, so that a slight diagonal is not bent onto an axis. */
static void set_stick(gamepad *pad, pad_stick stick, pixel raw, event_queue *queue)
{
    float length = hypotf((float)raw.x, (float)raw.y), beyond = fminf(length, PAD_AXIS_MOST) - (float)DEAD_ZONE;
    float gain = beyond > 0 ? beyond / (PAD_AXIS_MOST - DEAD_ZONE) * ((float)PAD_AXIS_MOST / length) : 0;
    pixel tilt = {(int32_t)lroundf((float)raw.x * gain), (int32_t)lroundf((float)raw.y * gain)};
    if (tilt.x != pad->tilt[stick].x || tilt.y != pad->tilt[stick].y)
        queue_event(queue, (input_event){.kind = INPUT_STICK, .stick = stick, .tilt = tilt});
    pad->raw[stick] = raw;
    pad->tilt[stick] = tilt;
}

static void take_axis(gamepad *pad, const SDL_ControllerAxisEvent *motion, event_queue *queue)
{
    if (motion->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        if (motion->value >= TRIGGER_PRESSED || motion->value <= TRIGGER_RELEASED)
            set_key(pad, motion->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? MUSTER_KEY_PAD_LT : MUSTER_KEY_PAD_RT,
                    motion->value >= TRIGGER_PRESSED, queue);
        return;
    }
    pad_stick stick = motion->axis < SDL_CONTROLLER_AXIS_RIGHTX ? STICK_LEFT : STICK_RIGHT;
    pixel raw = pad->raw[stick];
    set_stick(pad, stick, motion->axis % 2 ? (pixel){raw.x, motion->value} : (pixel){motion->value, raw.y}, queue);
}

static void plug_in(gamepads *all, int device, event_queue *queue)
{
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    for (size_t i = 0; i < MOST_GAMEPADS && !find(all, id); i++) {
        if (all->pads[i].device)
            continue;
        all->pads[i] = (gamepad){.device = SDL_GameControllerOpen(device), .id = id};
        if (all->pads[i].device)
            queue_event(queue, (input_event){.kind = INPUT_PAD_CONNECTED});
        return;
    }
}

static void unplug(gamepad *pad, event_queue *queue)
{
    for (int32_t key = MUSTER_KEY_PAD_A; key <= MUSTER_KEY_PAD_RT; key++)
        set_key(pad, key, false, queue);
    set_stick(pad, STICK_LEFT, (pixel){0, 0}, queue);
    set_stick(pad, STICK_RIGHT, (pixel){0, 0}, queue);
    SDL_GameControllerClose(pad->device);
    pad->device = NULL;
    queue_event(queue, (input_event){.kind = INPUT_PAD_DISCONNECTED});
}

void gamepads_take(gamepads *all, const SDL_Event *event, event_queue *queue)
{
    bool is_button = event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        plug_in(all, event->cdevice.which, queue);
    else if (event->type == SDL_CONTROLLERDEVICEREMOVED && find(all, event->cdevice.which))
        unplug(find(all, event->cdevice.which), queue);
    else if (event->type == SDL_CONTROLLERAXISMOTION && find(all, event->caxis.which))
        take_axis(find(all, event->caxis.which), &event->caxis, queue);
    else if (is_button && event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT && find(all, event->cbutton.which))
        set_key(find(all, event->cbutton.which), MUSTER_KEY_PAD_A + event->cbutton.button,
                event->cbutton.state == SDL_PRESSED, queue);
}
