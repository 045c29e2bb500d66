#include "apps/muster/program.h"

#include "os/clock.h"
#include "os/command_line.h"
#include "os/signals.h"
#include "os/standard_input.h"
#include "protocol/world_view.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FRAME_MS = 16,
    /* A paused game that nobody touches needs few frames. */
    DOZING_FRAME_MS = 250,
    DOZE_AFTER_MS = 2000,
    /* A signal that comes just before a sleep does not end it. */
    LONGEST_REST_MS = 250,
    PASTE_SIZE = 4096
};

static void print_line(void *context, const char *line)
{
    line_output_add(&((program *)context)->output, line);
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

static void take_event(program *self, const input_event *event)
{
    game_client *client = session_client(self->play);
    self->input_ms = event->time_ms;
    self->quitting |= event->kind == INPUT_QUIT;
    if (event->kind == INPUT_LAYOUT_CHANGED) {
        keyboard_layout layout;
        platform_layout(self->platform, &layout);
        client_set_layout(client, &layout);
    }
    if (client_wants_paste(client, event)) {
        char text[PASTE_SIZE];
        platform_paste(self->platform, text, sizeof text);
        client_paste(client, text);
    } else {
        client_input(client, event);
    }
}

static bool drive_pad(void *context, const char *words, uint64_t now_ms, error_message *error)
{
    program *self = context;
    if (!platform_drive_pad(self->platform, words, error))
        return false;
    /* A window's events are taken with the next frame. */
    for (input_event event; self->options->headless && platform_poll(self->platform, &event);) {
        event.time_ms = (uint32_t)now_ms;
        take_event(self, &event);
    }
    return true;
}

static bool ask_for_match(program *self, const char *password)
{
    const program_options *options = self->options;
    match_request request;
    if (!match_request_begin(&request, options->connect ? REQUEST_SERVER : REQUEST_MAP,
                             options->connect ? options->connect : options->map, password, &self->failure))
        return false;
    request.observes = options->observe;
    request.outwaits_lobby = options->from_stdin;
    session_start(self->play, &request);
    return true;
}

bool program_open(program *self, const program_options *options)
{
    self->options = options;
    self->starting = true;
    self->feed = (command_feed){.commands = reader_of(&options->commands), .reads_input = options->from_stdin};
    self->output = (line_output){.stream = STREAM_OUTPUT, .lossless = options->from_stdin};
    char password[PASSWORD_SIZE];
    if (!read_password_file(options->password_file, password, sizeof password, &self->failure))
        return false;
    self->platform = platform_open((platform_options){options->size, options->headless}, &self->failure);
    if (!self->platform)
        return false;
    session_options wanted = {
        .config_folder = options->config_folder[0] ? options->config_folder : NULL,
        .user_folder = options->user_folder[0] ? options->user_folder : NULL,
        .profile = options->profile,
        .units_folder = options->units,
        .custom_keys = options->custom_keys,
        .origins = options->origins[0] ? options->origins : NULL,
        .size = platform_size(self->platform),
        .headless = options->headless,
        .scripted = options->from_stdin,
        .delay = {(uint32_t)options->lag_ms, (uint32_t)options->jitter_ms, (uint64_t)options->seed},
        .loss_percent = (uint32_t)options->loss_percent,
        .seed = (uint64_t)options->seed,
        .program = {self, print_line, real_ms, take_screenshot, drive_pad}};
    self->play = session_create(&wanted, &self->failure);
    if (!self->play)
        return false;
    self->failure = (error_message){0};
    command_feed_configure(&self->feed, session_client(self->play));
    if (options->join)
        client_offer_server(session_client(self->play), options->join);
    self->starting = options->map || options->connect;
    return !self->starting || ask_for_match(self, password);
}

static void follow_start(program *self)
{
    const operation_result *result = session_start_result(self->play);
    if (operation_has_failed(result)) {
        self->failure = result->cause;
        self->quitting = true;
    } else {
        self->starting = result->outcome == OPERATION_PENDING;
    }
}

static bool goes_on(const program *self)
{
    /* With nobody left to read the output, a script has no reason to go on. */
    if (self->output.broken && self->options->headless)
        return false;
    return !self->quitting && !client_wants_quit(session_client(self->play)) && !stop_signal_came();
}

static bool takes_commands(const program *self)
{
    return !self->starting && !client_is_awaiting(session_client(self->play)) && !line_output_lags(&self->output);
}

static uint32_t until_drawing_ms(const program *self)
{
    uint32_t now_ms = platform_now_ms(self->platform);
    bool dozing = client_view(session_client(self->play))->status.paused && now_ms - self->input_ms > DOZE_AFTER_MS;
    uint32_t period_ms = dozing ? DOZING_FRAME_MS : FRAME_MS;
    return now_ms - self->drawn_ms < period_ms ? period_ms - (now_ms - self->drawn_ms) : 0;
}

static void draw(program *self)
{
    self->drawn_ms = platform_now_ms(self->platform);
    game_client *client = session_client(self->play);
    platform_set_fullscreen(self->platform, client_setting(client, "vid_fullscreen"));
    platform_confine_pointer(self->platform, client_setting(client, "vid_grab") && client_match_ready(client));
    platform_set_typing(self->platform, client_typing(client));
    platform_play(self->platform, client_sounds(client), client_setting(client, "s_volume"));
    if (!platform_visible(self->platform))
        return;
    client_draw(client, &self->list, platform_meter(self->platform));
    self->quitting |= !platform_present(self->platform, &self->list, &self->failure);
}

bool program_advance(program *self)
{
    bool has_window = !self->options->headless;
    for (input_event event; has_window && platform_poll(self->platform, &event);)
        take_event(self, &event);
    session_run_frame(self->play);
    line_output_flush(&self->output, 0);
    if (self->starting)
        follow_start(self);
    feed_result fed = goes_on(self) && takes_commands(self)
                          ? command_feed_run_next(&self->feed, session_client(self->play))
                          : FEED_EMPTY;
    self->ran_command = fed == FEED_RAN;
    self->quitting |= fed == FEED_ENDED;
    return goes_on(self);
}

bool program_draw(program *self, uint32_t early_ms)
{
    if (!self->options->headless && (until_drawing_ms(self) <= early_ms || session_is_about_to_load(self->play)))
        draw(self);
    return goes_on(self);
}

void program_rest(program *self)
{
    uint32_t rest_ms = self->ran_command ? 0 : session_rest_ms(self->play);
    uint32_t most_ms = self->options->headless ? LONGEST_REST_MS : until_drawing_ms(self);
    rest_ms = rest_ms < most_ms ? rest_ms : most_ms;
    if (rest_ms == 0)
        return;
    if (!self->options->headless)
        platform_wait(self->platform, rest_ms);
    else if (!line_output_is_empty(&self->output))
        line_output_flush(&self->output, rest_ms);
    else if (takes_commands(self))
        standard_input_wait(rest_ms);
    else
        clock_sleep_ms(rest_ms);
}

bool program_end_session(program *self)
{
    error_message error;
    bool saved = !self->play || session_stop(self->play, &error);
    session_destroy(self->play);
    self->play = NULL;
    line_output_close(&self->output);
    if (!saved)
        fprintf(stderr, "muster: %s\n", error.text);
    return saved;
}

int program_close(program *self)
{
    int status = EXIT_SUCCESS;
    if (self->failure.text[0])
        status = self->starting ? EXIT_CANNOT_START : EXIT_FAILURE;
    else if (self->options->from_stdin && client_error_count(session_client(self->play)) > 0)
        status = EXIT_FAILURE;
    if (!program_end_session(self))
        status = EXIT_FAILURE;
    if (self->failure.text[0])
        fprintf(stderr, "muster: %s\n", self->failure.text);
    draw_list_free(&self->list);
    writer_free(&self->feed.input.bytes);
    if (self->platform)
        platform_close(self->platform);
    return status;
}
