#include "apps/muster/line_input.h"
#include "apps/muster/options.h"
#include "apps/muster/program.h"
#include "server/command_line.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool goes_on(const program *self)
{
    return !self->quitting && !client_wants_quit(session_client(self->play));
}

static bool start(program *self, const program_options *options, error_message *error)
{
    char password[PASSWORD_SIZE];
    if (!read_password_file(options->password_file, password, error))
        return false;
    if (options->units && !folder_exists(options->units))
        return error_set(error, "%s: --units takes a folder, and there is no such folder", options->units);
    self->headless = options->headless;
    self->platform = platform_open((platform_options){options->size, options->headless}, error);
    if (!self->platform)
        return false;
    session_options wanted = {
        .config_folder = options->config_folder[0] ? options->config_folder : NULL,
        .user_folder = options->user_folder[0] ? options->user_folder : NULL,
        .profile = options->profile,
        .units_folder = options->units,
        .custom_keys = options->custom_keys,
        .size = platform_size(self->platform),
        .headless = options->headless,
        .scripted = options->from_stdin,
        .delay = {(uint32_t)options->lag_ms, (uint32_t)options->jitter_ms, (uint64_t)options->seed},
        .loss_percent = (uint32_t)options->loss_percent,
        .seed = (uint64_t)options->seed,
        .program = program_services(self)};
    self->play = session_create(&wanted, error);
    if (!self->play)
        return false;
    if (options->connect)
        return session_connect(self->play, options->connect, password, error);
    return !options->map || session_start_match(self->play, options->map, NULL, error);
}

static void run_start_up_commands(program *self, const byte_writer *commands)
{
    for (size_t at = 0; at < commands->size && goes_on(self);) {
        const char *line = (const char *)commands->data + at;
        client_run_unsaved(session_client(self->play), line);
        session_update(self->play);
        at += strlen(line) + 1;
    }
}

static void run_standard_input(program *self)
{
    game_client *client = session_client(self->play);
    line_input input = {0};
    while (goes_on(self)) {
        const char *line = NULL;
        line_result result = line_input_next(&input, self->headless ? session_rest_ms(self->play) : 0, &line);
        if (result == LINE_END_OF_INPUT)
            break;
        if (!self->headless)
            program_idle(self, result == LINE_NOT_YET ? session_rest_ms(self->play) : 0);
        session_update(self->play);
        if (result == LINE_READ)
            client_run(client, line);
        else if (result == LINE_TOO_LONG)
            client_print_error(client, "the line is longer than the limit of 1 MiB");
        else if (result == LINE_NOT_TEXT)
            client_print_error(client, "the line holds a zero byte; commands must be UTF-8 text");
    }
    session_update(self->play);
    writer_free(&input.bytes);
}

static int fail(const error_message *error, int status)
{
    fprintf(stderr, "muster: %s\n", error->text);
    return status;
}

static int play(program *self, const program_options *options)
{
    error_message error = {0};
    if (!start(self, options, &error))
        return fail(&error, EXIT_CANNOT_START);
    run_start_up_commands(self, &options->commands);
    if (options->from_stdin)
        run_standard_input(self);
    else
        while (program_idle(self, session_rest_ms(self->play)))
            session_update(self->play);
    if (self->failure.text[0])
        return fail(&self->failure, EXIT_FAILURE);
    return options->from_stdin && client_error_count(session_client(self->play)) > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int count, char **arguments)
{
    program_options options = {0};
    program self = {0};
    error_message error = {0};
    int status = EXIT_SUCCESS;
    signal(SIGPIPE, SIG_IGN);
    if (!options_read(&options, count, arguments, &error))
        status = fail(&error, EXIT_CANNOT_START);
    else if (options.help)
        options_print_help();
    else if (options.version)
        puts("muster " GAME_VERSION);
    else
        status = play(&self, &options);
    program_free(&self);
    writer_free(&options.commands);
    return status;
}
