#include "apps/muster/program.h"

#include "base/memory.h"
#include "client/input/key_names.h"
#include "client/input/keys.h"
#include "protocol/world_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    FRAME_MS = 16,
    /* A paused game that nobody touches needs few frames. */
    DOZING_FRAME_MS = 250,
    DOZE_AFTER_MS = 2000,
    PASTE_SIZE = 4096,
    NANOSECONDS_IN_MS = 1000000
};

static void print_line(void *context, const char *line)
{
    program *self = context;
    /* With nobody left to read the output, a script has no reason to go on. */
    if ((puts(line) == EOF || fflush(stdout) == EOF) && self->headless)
        self->quitting = true;
}

static uint64_t real_ms(void *context)
{
    return platform_now_ms(((const program *)context)->platform);
}

static bool take_screenshot(void *context, const char *path, error_message *error)
{
    program *self = context;
    client_draw(session_client(self->play), &self->list, platform_meter(self->platform));
    return platform_screenshot(self->platform, &self->list, path, error);
}

/* On a layout with no Latin letters, Ctrl+V is where a US keyboard has it. */
static bool is_paste(const game_client *client, const input_event *event)
{
    return event->kind == INPUT_KEY_DOWN && client_is_typing(client) &&
           ((event->modifiers == MUSTER_CTRL && key_letter(client, event->key) == 'V') ||
            (event->modifiers == MUSTER_SHIFT && event->key == KEY_INSERT));
}

static void take_event(program *self, const input_event *event)
{
    game_client *client = session_client(self->play);
    self->input_ms = event->time_ms;
    if (event->kind == INPUT_LAYOUT_CHANGED) {
        keyboard_layout layout;
        platform_layout(self->platform, &layout);
        client_set_layout(client, &layout);
    }
    if (is_paste(client, event)) {
        char text[PASTE_SIZE];
        platform_paste(self->platform, text, sizeof text);
        client_paste(client, text);
    } else {
        client_input(client, event);
    }
}

/* A command that an input ran may let time pass. Later input then waits its turn, but closing the window does not. */
static bool take_input(program *self)
{
    for (input_event event; platform_poll(self->platform, &event);) {
        self->quitting |= event.kind == INPUT_QUIT;
        self->events = memory_grow(self->events, &self->event_capacity, self->event_count + 1, sizeof event);
        self->events[self->event_count++] = event;
    }
    if (self->in_input || self->event_count == 0)
        return false;
    self->in_input = true;
    for (size_t i = 0; i < self->event_count; i++) {
        input_event event = self->events[i];
        take_event(self, &event);
    }
    self->event_count = 0;
    self->in_input = false;
    return true;
}

static bool drive_pad(void *context, const char *words, uint64_t now_ms, error_message *error)
{
    program *self = context;
    if (!platform_drive_pad(self->platform, words, error))
        return false;
    /* A window's events are taken with the next frame. */
    for (input_event event; self->headless && platform_poll(self->platform, &event);) {
        event.time_ms = (uint32_t)now_ms;
        take_event(self, &event);
    }
    return true;
}

static void show_frame(program *self)
{
    game_client *client = session_client(self->play);
    platform_set_fullscreen(self->platform, client_setting(client, "vid_fullscreen"));
    platform_confine_pointer(self->platform, client_setting(client, "vid_grab") && client_match_ready(client));
    platform_set_typing(self->platform, client_is_typing(client));
    platform_play(self->platform, client_sounds(client), client_setting(client, "s_volume"));
    if (!platform_visible(self->platform))
        return;
    client_draw(client, &self->list, platform_meter(self->platform));
    self->quitting |= !platform_present(self->platform, &self->list, &self->failure);
}

static void sleep_for(uint32_t duration_ms)
{
    nanosleep(&(struct timespec){duration_ms / 1000, (long)(duration_ms % 1000) * NANOSECONDS_IN_MS}, NULL);
}

static void keep_window_alive(program *self, uint32_t most_ms)
{
    uint32_t start_ms = platform_now_ms(self->platform);
    if (take_input(self))
        session_update(self->play);
    bool dozing = client_view(session_client(self->play))->status.paused &&
                  platform_now_ms(self->platform) - self->input_ms > DOZE_AFTER_MS;
    uint32_t period_ms = dozing ? DOZING_FRAME_MS : FRAME_MS;
    if (start_ms - self->frame_ms >= period_ms) {
        self->frame_ms = start_ms;
        show_frame(self);
    }
    uint32_t until_frame_ms = period_ms - (start_ms - self->frame_ms);
    uint32_t rest_ms = most_ms < until_frame_ms ? most_ms : until_frame_ms;
    uint32_t spent_ms = platform_now_ms(self->platform) - start_ms;
    if (spent_ms < rest_ms)
        platform_wait(self->platform, rest_ms - spent_ms);
}

bool program_idle(program *self, uint32_t most_ms)
{
    if (self->headless)
        sleep_for(most_ms);
    else
        keep_window_alive(self, most_ms);
    return !self->quitting && !client_wants_quit(session_client(self->play));
}

static bool idle(void *context, uint32_t most_ms)
{
    return program_idle(context, most_ms);
}

session_program program_services(program *self)
{
    return (session_program){self, print_line, real_ms, idle, take_screenshot, drive_pad};
}

void program_free(program *self)
{
    session_destroy(self->play);
    draw_list_free(&self->list);
    if (self->platform)
        platform_close(self->platform);
    free(self->events);
}
