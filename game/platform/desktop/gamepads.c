#include "platform/desktop/gamepads.h"

#include <SDL.h>
#include <muster/binds.h>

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

static void take_axis(gamepad *pad, const SDL_ControllerAxisEvent *motion, event_queue *queue)
{
    /* SDL numbers the axes as pad_axis does. */
    if (motion->axis < PAD_AXES)
        pad_set_axis(&pad->state, (pad_axis)motion->axis, motion->value, queue);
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
    SDL_GameControllerClose(pad->device);
    pad->device = NULL;
    pad_unplug(&pad->state, queue);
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
        pad_set_key(&find(all, event->cbutton.which)->state, MUSTER_KEY_PAD_A + event->cbutton.button,
                    event->cbutton.state == SDL_PRESSED, queue);
}
