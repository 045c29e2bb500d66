/* A gamepad that SDL simulates, so that a script can play through the same path as a real one. */
#ifndef PLATFORM_DESKTOP_VIRTUAL_PAD_H
#define PLATFORM_DESKTOP_VIRTUAL_PAD_H

#include "base/error.h"

#include <SDL_joystick.h>

/* Starts zeroed, and unplugged. */
typedef struct {
    SDL_Joystick *device;
} virtual_pad;

/* The words are those of platform_drive_pad. */
bool virtual_pad_run(virtual_pad *pad, const char *words, error_message *error);
void virtual_pad_unplug(virtual_pad *pad);

#endif
