#include "apps/muster/program.h"
#include "os/command_line.h"
#include "os/process.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>

static program self;

/*
 * When its server goes, Xlib calls exit, even if an error handler returns. Only the platform calls Xlib, and never
 * within a frame of the session, which is therefore whole.
 */
static void end_without_display(void)
{
    if (self.play)
        program_end_session(&self);
}

static int play(const program_options *options)
{
    atexit(end_without_display);
    if (program_open(&self, options))
        while (program_advance(&self) && program_draw(&self, 0))
            program_rest(&self);
    return program_close(&self);
}

int main(int count, char **arguments)
{
    program_options options = {0};
    error_message error = {0};
    int status = EXIT_SUCCESS;
    process_prepare();
    stop_signals_catch();
    if (!options_read(&options, count, arguments, &error)) {
        fprintf(stderr, "muster: %s\n", error.text);
        status = EXIT_CANNOT_START;
    } else if (options.help) {
        options_print_help();
    } else if (options.version) {
        puts("muster " GAME_VERSION);
    } else {
        status = play(&options);
    }
    writer_free(&options.commands);
    return status;
}
