#include "apps/server/service.h"
#include "base/memory.h"
#include "net/remote/listener.h"
#include "os/command_line.h"
#include "os/process.h"
#include "os/system.h"
#include "script/inspection.h"
#include "server/archive/replay_report.h"
#include "server/server.h"

#include <stdio.h>
#include <stdlib.h>

static const option table[] = {
    TEXT_OPTION("--map", "NAME|PATH", service_options, map, "the map to play"),
    TEXT_OPTION("--resume", "FILE", service_options, resume, "go on with a saved game, in place of --map"),
    FLAG_OPTION("--continue", service_options, continues,
                "go on with the data folder's unfinished match, if it has one"),
    LIST_OPTION("--open-slot", "N[,N...]", service_options, open_slots,
                "give these slots of a saved game, whose tokens are lost, to whoever comes first"),
    TEXT_OPTION("--data-dir", "DIR", service_options, data_dir,
                "for maps, saves and the replay; without it they go to the game's own folder for saves"),
    TEXT_OPTION("--listen", "ADDRESS", service_options, listen, "127.0.0.1 by default; 0.0.0.0 for every address"),
    NUMBER_OPTION("--port", "N", service_options, port, 0, UINT16_MAX, "7461 by default; 0 picks a free one"),
    FLAG_OPTION("--websocket", service_options, websocket,
                "also take browsers and Windows, at that address and port over TCP"),
    TEXT_OPTION("--websocket-listen", "ADDRESS", service_options, websocket_listen,
                "take them at another address, of IPv4 or IPv6"),
    NUMBER_OPTION("--websocket-port", "N", service_options, websocket_port, 1, UINT16_MAX, "take them at another port"),
    LIST_OPTION("--origin", "URL[,URL...]", service_options, origins,
                "let these web pages join, besides those on loopback"),
    NUMBER_OPTION("--players", "N", service_options, players, 1, PLAYER_SLOTS,
                  "begin once this many have joined; 2 by default"),
    NUMBER_OPTION("--observers", "N", service_options, observers, 0, MOST_OBSERVERS,
                  "admit this many; none by default"),
    NUMBER_OPTION("--observer-delay", "SECONDS", service_options, observer_delay, 0, LONGEST_OBSERVER_DELAY_SECONDS,
                  "how late they see the match; 120 by default"),
    FLAG_OPTION("--free-alliances", service_options, free_alliances, "let players make and end alliances in the match"),
    TEXT_OPTION("--password-file", "FILE", service_options, password_file, "its first line is the password"),
    TEXT_OPTION("--units", "DIR", service_options, units, "overlay a folder of Warcraft III unit tables"),
    NUMBER_OPTION("--selection-limit", "N", service_options, selection_limit, 1, MOST_SELECTED, "24 by default"),
    NUMBER_OPTION("--seed", "N", service_options, seed, 1, INT64_MAX, "the match's seed; random by default"),
    TEXT_OPTION("--inspect", "PATH", service_options, inspect, "describe a map, a replay or unit tables as JSON"),
    FLAG_OPTION("--help", service_options, help, "print this"),
    FLAG_OPTION("--version", service_options, version, "print the version"),
};

static int fail(const error_message *error)
{
    fprintf(stderr, "muster-server: %s\n", error->text);
    return EXIT_CANNOT_START;
}

static void print_note(void *context, const char *line)
{
    (void)context;
    fprintf(stderr, "muster-server: %s\n", line);
}

static int inspect_replay(const char *path)
{
    error_message error;
    char *json = replay_report(path, &error);
    if (!json)
        return fail(&error);
    puts(json);
    free(json);
    return EXIT_SUCCESS;
}

static int inspect(const char *path)
{
    if (replay_report_applies(path))
        return inspect_replay(path);
    error_message error;
    char json[INSPECTION_SIZE];
    if (!inspect_path(&this_system, path, (reader_notes){.print = print_note}, json, &error))
        return fail(&error);
    puts(json);
    return EXIT_SUCCESS;
}

int main(int count, char **words)
{
    service_options arguments = {.port = USUAL_PORT, .observer_delay = USUAL_OBSERVER_DELAY_SECONDS};
    error_message error;
    process_prepare();
    for (int at = 1; at < count;)
        if (!read_option(table, COUNT_OF(table), &arguments, count, words, &at, &error))
            return fail(&error);
    if (arguments.help) {
        puts("usage: muster-server --map MAP [OPTION...]\n       muster-server --inspect PATH\n\nServes one match of "
             "Muster, and stops when everyone has left.\n");
        print_options(table, COUNT_OF(table));
    } else if (arguments.version) {
        puts("muster-server " GAME_VERSION);
    } else if (arguments.inspect) {
        return inspect(arguments.inspect);
    } else if (!arguments.map != !arguments.resume) {
        return service_run(&arguments);
    } else {
        error_set(&error, "give either --map or --resume; --help lists the options");
        return fail(&error);
    }
    return EXIT_SUCCESS;
}
