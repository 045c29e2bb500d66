#include "client/match/picker.h"

#include "base/text.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"

#include <math.h>
#include <string.h>

enum {
    /* A stick that springs back passes other directions on the way, so only a firm tilt chooses. */
    FIRM_TILT = PAD_AXIS_MOST * 6 / 10
};

void picker_open(pad_picker *picker, wheel_kind kind)
{
    if (muster_seat_get_status(picker->devices->seat).gated)
        return;
    picker->kind = kind;
    picker->chosen = -1;
    picker->taken = false;
}

void picker_close(pad_picker *picker)
{
    picker->kind = WHEEL_NONE;
}

static void take_choice(pad_picker *picker)
{
    wheel wheel;
    wheel_fill(layers_collect(picker->items), picker->kind, &wheel);
    if (picker->chosen < 0 || picker->chosen >= wheel.count)
        return;
    picker->taken = true;
    if (picker->kind == WHEEL_GROUPS) {
        uint16_t shoulders = picker->devices->pad_modifiers;
        char line[MUSTER_COMMAND_SIZE];
        text_format(line, sizeof line, "group %s%d",
                    shoulders & MUSTER_CTRL ? "assign "
                    : shoulders             ? "add "
                                            : "",
                    wheel_digit(picker->chosen));
        muster_seat_command(picker->devices->seat, line, picker->devices->time_ms);
    } else if (wheel.places[picker->chosen].order[0]) {
        const char *order = wheel.places[picker->chosen].order;
        /* A button's text comes from the server, which must not be able to add a statement to it. */
        if (text_begins(order, "cmd "))
            devices_send(picker->devices, order + strlen("cmd "));
        else
            muster_seat_command(picker->devices->seat, order, picker->devices->time_ms);
    }
}

void picker_release(pad_picker *picker, wheel_kind kind)
{
    if (picker->kind != kind)
        return;
    if (!picker->taken)
        take_choice(picker);
    picker_close(picker);
}

static void choose(pad_picker *picker, int32_t place)
{
    if (place == picker->chosen)
        return;
    picker->chosen = place;
    picker->taken = false;
    sound_play(picker->sounds, SOUND_CLICK);
}

static void turn(pad_picker *picker, int32_t way)
{
    wheel wheel;
    wheel_fill(layers_collect(picker->items), picker->kind, &wheel);
    int32_t place = picker->chosen < 0 && way < 0 ? 0 : picker->chosen;
    for (int32_t tried = 0; tried < wheel.count; tried++) {
        place = (place + way + wheel.count) % wheel.count;
        if (wheel.places[place].caption[0] || wheel.places[place].order[0]) {
            choose(picker, place);
            return;
        }
    }
}

bool picker_key(pad_picker *picker, muster_stroke stroke)
{
    if (picker->kind == WHEEL_NONE)
        return false;
    if (key_is_back(picker->devices, stroke))
        picker_close(picker);
    else if (stroke.key == MUSTER_KEY_PAD_A)
        take_choice(picker);
    else if (stroke.key == MUSTER_KEY_PAD_RIGHT || stroke.key == MUSTER_KEY_PAD_DOWN || stroke.key == KEY_RIGHT)
        turn(picker, 1);
    else if (stroke.key == MUSTER_KEY_PAD_LEFT || stroke.key == MUSTER_KEY_PAD_UP || stroke.key == KEY_LEFT)
        turn(picker, -1);
    else
        return false;
    return true;
}

void picker_follow_stick(pad_picker *picker)
{
    for (size_t stick = STICK_LEFT; stick <= STICK_RIGHT && picker->kind != WHEEL_NONE; stick++) {
        pixel tilt = picker->devices->sticks[stick];
        if (hypot(tilt.x, tilt.y) < (double)FIRM_TILT)
            continue;
        wheel wheel;
        wheel_fill(layers_collect(picker->items), picker->kind, &wheel);
        double turns = atan2(tilt.x, -tilt.y) / (2 * M_PI) + 1;
        choose(picker, (int32_t)lround(turns * wheel.count) % wheel.count);
    }
}
