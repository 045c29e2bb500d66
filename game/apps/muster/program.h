/* Joins a session to the platform: input and commands go in, and frames and sound come out. */
#ifndef APPS_MUSTER_PROGRAM_H
#define APPS_MUSTER_PROGRAM_H

#include "apps/muster/command_feed.h"
#include "apps/muster/options.h"
#include "os/line_output.h"
#include "platform/platform.h"
#include "session/session.h"

/* Starts zeroed. */
typedef struct {
    const program_options *options;
    platform *platform;
    session *play;
    command_feed feed;
    line_output output;
    /* The match that the command line names is not ready yet. */
    bool starting;
    /* The last frame ran a command, and more may follow at once. */
    bool ran_command;
    bool quitting;
    draw_list list;
    /* When the window was last drawn, and when it last had input. */
    uint32_t drawn_ms, input_ms;
    /* Why the program cannot start or go on. */
    error_message failure;
} program;

/* The options must outlive it. Call program_close whatever the result. */
bool program_open(program *self, const program_options *options);
/* Takes input, and runs the session's frame and the next command. It never waits. False once the program is over. */
bool program_advance(program *self);
/* Draws if a frame is due within that time. False once the program is over. */
bool program_draw(program *self, uint32_t early_ms);
/* Sleeps until the next frame is due, there is input, or there is room for output that waits. */
void program_rest(program *self);
/* Saves the settings and what stopping would lose, without touching the display. False if the match was lost. */
bool program_end_session(program *self);
/* Does that, tells of any failure, frees everything and gives the exit status. */
int program_close(program *self);

#endif
