#include "platform/desktop/virtual_pad.h"

#include "base/text.h"

#include <SDL.h>
#include <muster/binds.h>

#include <string.h>

enum {
    MOST_WORDS = 3,
    WORDS_SIZE = 64,
    FULL_TILT = 100
};

static bool plug(virtual_pad *pad, error_message *error)
{
    if (pad->device)
        return true;
    /* A test's window has no focus, if there is a window at all. */
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    pad->device = index >= 0 ? SDL_JoystickOpen(index) : NULL;
    if (!pad->device)
        return error_set(error, "cannot simulate a pad: %s", SDL_GetError());
    SDL_JoystickSetVirtualAxis(pad->device, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad->device, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return true;
}

void virtual_pad_unplug(virtual_pad *pad)
{
    if (!pad->device)
        return;
    SDL_JoystickID id = SDL_JoystickInstanceID(pad->device);
    SDL_JoystickClose(pad->device);
    pad->device = NULL;
    for (int index = SDL_NumJoysticks() - 1; index >= 0; index--)
        if (SDL_JoystickGetDeviceInstanceID(index) == id)
            SDL_JoystickDetachVirtual(index);
}

static bool set_key(virtual_pad *pad, const char *name, bool down, error_message *error)
{
    muster_stroke stroke;
    if (!muster_stroke_parse(name, &stroke, NULL) || stroke.modifiers || stroke.key < MUSTER_KEY_PAD_A ||
        stroke.key > MUSTER_KEY_PAD_RT)
        return error_set(error, "\"%s\" is not a button of the pad, such as PAD_A", name);
    if (stroke.key < MUSTER_KEY_PAD_LT)
        SDL_JoystickSetVirtualButton(pad->device, stroke.key - MUSTER_KEY_PAD_A, down);
    else
        SDL_JoystickSetVirtualAxis(pad->device, SDL_CONTROLLER_AXIS_TRIGGERLEFT + stroke.key - MUSTER_KEY_PAD_LT,
                                   down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    return true;
}

static bool set_stick(virtual_pad *pad, int first_axis, const char *across, const char *down, error_message *error)
{
    int64_t x, y;
    if (!text_to_integer(across, -FULL_TILT, FULL_TILT, &x) || !text_to_integer(down, -FULL_TILT, FULL_TILT, &y))
        return error_set(error, "a stick's tilt is two whole numbers from %d to %d", -FULL_TILT, FULL_TILT);
    SDL_JoystickSetVirtualAxis(pad->device, first_axis, (Sint16)(x * SDL_JOYSTICK_AXIS_MAX / FULL_TILT));
    SDL_JoystickSetVirtualAxis(pad->device, first_axis + 1, (Sint16)(y * SDL_JOYSTICK_AXIS_MAX / FULL_TILT));
    return true;
}

bool virtual_pad_run(virtual_pad *pad, const char *words, error_message *error)
{
    char copy[WORDS_SIZE], *rest = text_copy(copy, sizeof copy, words) ? copy : NULL;
    const char *word[MOST_WORDS + 1] = {""};
    size_t count = 0;
    for (const char *piece; rest && count <= MOST_WORDS && (piece = strsep(&rest, " "));)
        if (*piece)
            word[count++] = piece;
    bool is_key = count == 2 && (strcasecmp(word[0], "down") == 0 || strcasecmp(word[0], "up") == 0);
    bool is_stick = count == 3 && (strcasecmp(word[0], "left") == 0 || strcasecmp(word[0], "right") == 0);
    if (count == 1 && strcasecmp(word[0], "plug") == 0)
        return plug(pad, error);
    if (count == 1 && strcasecmp(word[0], "unplug") == 0) {
        virtual_pad_unplug(pad);
        return true;
    }
    if (!is_key && !is_stick)
        return error_set(error, "pad takes plug, unplug, down BUTTON, up BUTTON, left X Y or right X Y");
    if (!pad->device)
        return error_set(error, "no pad is plugged in; run \"pad plug\" first");
    if (is_key)
        return set_key(pad, word[1], strcasecmp(word[0], "down") == 0, error);
    return set_stick(pad, strcasecmp(word[0], "left") == 0 ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX,
                     word[1], word[2], error);
}
