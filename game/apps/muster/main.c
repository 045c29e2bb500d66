#include "apps/muster/program.h"
#include "os/command_line.h"
#include "os/process.h"
#include "os/signals.h"

#include <stdio.h>
#include <stdlib.h>

static int play(const program_options *options)
{
    program self = {0};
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
