#include "platform/desktop/input_clock.h"

#include "base/fixed.h"

#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/extensions/XInput2.h>
#endif

enum {
    /* An event that seems older than this tells of a clock that has jumped, as after a suspend. */
    LONGEST_STALL_MS = 60000
};

/* A stamp on the server's clock, or 0, and the type of SDL event that it may belong to. */
typedef struct {
    uint32_t ms, type;
} native_stamp;

#ifdef SDL_VIDEO_DRIVER_X11
static const XEvent *native_of(const SDL_Event *event)
{
    bool from_x11 = event->type == SDL_SYSWMEVENT && event->syswm.msg->subsystem == SDL_SYSWM_X11;
    return from_x11 && !event->syswm.msg->msg.x11.event.xany.send_event ? &event->syswm.msg->msg.x11.event : NULL;
}

/* XInput2 numbers these four as the core protocol does. */
static uint32_t type_caused_by(int native_type)
{
    static const uint32_t types[] = {[KeyPress] = SDL_KEYDOWN,
                                     [KeyRelease] = SDL_KEYUP,
                                     [ButtonPress] = SDL_MOUSEBUTTONDOWN,
                                     [ButtonRelease] = SDL_MOUSEBUTTONUP};
    return native_type >= KeyPress && native_type <= ButtonRelease ? types[native_type] : 0;
}

/* SDL 3, and so sdl2-compat, takes clicks from XInput2. Only a watcher sees such an event while its data lasts. */
static int keep_cookie(void *context, SDL_Event *event)
{
    input_clock *clock = context;
    const XEvent *native = native_of(event);
    if (native && native->type == GenericEvent && native->xcookie.data && type_caused_by(native->xcookie.evtype)) {
        size_t place = clock->cookie_count++ % KEPT_COOKIES;
        clock->cookies[place].cookie = native->xcookie.cookie;
        clock->cookies[place].stamp_ms = (uint32_t)((const XIEvent *)native->xcookie.data)->time;
    }
    return 1;
}

static native_stamp stamp_of(const input_clock *clock, const SDL_Event *event)
{
    const XEvent *native = native_of(event);
    switch (native ? native->type : 0) {
    case KeyPress:
    case KeyRelease:
        return (native_stamp){(uint32_t)native->xkey.time, type_caused_by(native->type)};
    case ButtonPress:
    case ButtonRelease:
        return (native_stamp){(uint32_t)native->xbutton.time, type_caused_by(native->type)};
    case MotionNotify:
        return (native_stamp){(uint32_t)native->xmotion.time, SDL_MOUSEMOTION};
    case PropertyNotify:
        return (native_stamp){(uint32_t)native->xproperty.time, 0};
    case GenericEvent:
        for (size_t i = 0; i < KEPT_COOKIES && type_caused_by(native->xcookie.evtype); i++)
            if (clock->cookies[i].cookie == native->xcookie.cookie)
                return (native_stamp){clock->cookies[i].stamp_ms, type_caused_by(native->xcookie.evtype)};
        return (native_stamp){0};
    default:
        return (native_stamp){0};
    }
}
#elif defined(SDL_VIDEO_DRIVER_WINDOWS)
/* Only a watcher runs while a message is the current one. It puts the time into SDL's copy, in place of a parameter. */
static int keep_cookie(void *context, SDL_Event *event)
{
    (void)context;
    if (event->type == SDL_SYSWMEVENT)
        event->syswm.msg->msg.win.lParam = GetMessageTime();
    return 1;
}

static native_stamp stamp_of(const input_clock *clock, const SDL_Event *event)
{
    (void)clock;
    uint32_t stamp_ms = (uint32_t)event->syswm.msg->msg.win.lParam;
    switch (event->syswm.msg->msg.win.msg) {
    case WM_KEYDOWN:
    case WM_SYSKEYDOWN:
        return (native_stamp){stamp_ms, SDL_KEYDOWN};
    case WM_KEYUP:
    case WM_SYSKEYUP:
        return (native_stamp){stamp_ms, SDL_KEYUP};
    case WM_LBUTTONDOWN:
    case WM_RBUTTONDOWN:
    case WM_MBUTTONDOWN:
    case WM_XBUTTONDOWN:
    case WM_MOUSEWHEEL:
        return (native_stamp){stamp_ms, SDL_MOUSEBUTTONDOWN};
    case WM_LBUTTONUP:
    case WM_RBUTTONUP:
    case WM_MBUTTONUP:
    case WM_XBUTTONUP:
        return (native_stamp){stamp_ms, SDL_MOUSEBUTTONUP};
    case WM_MOUSEMOVE:
        return (native_stamp){stamp_ms, SDL_MOUSEMOTION};
    default:
        return (native_stamp){0};
    }
}
#else
static int keep_cookie(void *context, SDL_Event *event)
{
    (void)context;
    (void)event;
    return 1;
}

static native_stamp stamp_of(const input_clock *clock, const SDL_Event *event)
{
    (void)clock;
    (void)event;
    return (native_stamp){0};
}
#endif

void input_clock_start(input_clock *clock)
{
    SDL_AddEventWatch(keep_cookie, clock);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

void input_clock_stop(input_clock *clock)
{
    SDL_DelEventWatch(keep_cookie, clock);
}

static void take_stamp(input_clock *clock, native_stamp stamp, uint32_t read_ms)
{
    clock->stamped_type = stamp.ms ? stamp.type : 0;
    if (!stamp.ms)
        return;
    /* No event is read before it happens, so the smallest offset yet seen is the nearest to the truth. */
    int32_t delay_ms = (int32_t)(read_ms - stamp.ms - clock->offset_ms);
    if (!clock->offset_known || delay_ms < 0 || delay_ms > LONGEST_STALL_MS)
        clock->offset_ms = read_ms - stamp.ms;
    clock->offset_known = true;
    clock->stamp_ms = stamp.ms + clock->offset_ms;
}

static bool is_press_or_release(uint32_t type)
{
    return type == SDL_KEYDOWN || type == SDL_KEYUP || type == SDL_MOUSEBUTTONDOWN || type == SDL_MOUSEBUTTONUP ||
           type == SDL_CONTROLLERBUTTONDOWN || type == SDL_CONTROLLERBUTTONUP || type == SDL_CONTROLLERAXISMOTION;
}

void input_clock_note(input_clock *clock, const SDL_Event *event)
{
    uint32_t time_ms = (uint32_t)max_i32((int32_t)(event->common.timestamp - clock->epoch_ms), 0);
    if (event->type == SDL_SYSWMEVENT) {
        take_stamp(clock, stamp_of(clock, event), time_ms);
        return;
    }
    if (clock->stamped_type == (event->type == SDL_MOUSEWHEEL ? SDL_MOUSEBUTTONDOWN : event->type)) {
        time_ms = clock->stamp_ms;
        clock->stamped_type = 0;
    } else if (!is_press_or_release(event->type) && (clock->offset_known || event->type != SDL_MOUSEWHEEL)) {
        /* The time of its reading would drag the true times of the presses behind it up to its own. */
        return;
    }
    if ((int32_t)(time_ms - clock->latest_ms) > 0)
        clock->latest_ms = time_ms;
}
