#include "apps/muster/options.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/carrier/origin.h"
#include "os/command_line.h"
#include "platform/platform.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LAG_MS = 10000,
    MOST_LOSS = 50
};

static const option table[] = {
    TEXT_OPTION("--map", "NAME|PATH", program_options, map, "start a match at once"),
    TEXT_OPTION("--profile", "NAME", program_options, profile, "key profile: warcraft3, classic, starcraft2 or wow"),
    TEXT_OPTION("--config-dir", "DIR", program_options, config_dir, "where config.cfg, maps and saved games are"),
    TEXT_OPTION("--size", "WxH", program_options, size_text, "window size; by default 1280x720, or what fits"),
    TEXT_OPTION("--connect", "ADDRESS", program_options, connect,
                "join a server at HOST:PORT, or at a ws:// or wss:// URL"),
    TEXT_OPTION("--join", "ADDRESS", program_options, join, "open the Join window with that address filled in"),
    LIST_OPTION("--origin", "URL[,URL...]", program_options, origins, "let these web pages join a match that you host"),
    FLAG_OPTION("--observe", program_options, observe, "with --connect, watch the match as an observer"),
    TEXT_OPTION("--password-file", "FILE", program_options, password_file, "the server's password is its first line"),
    TEXT_OPTION("--units", "DIR", program_options, units, "overlay a folder of Warcraft III unit tables"),
    TEXT_OPTION("--custom-keys", "FILE", program_options, custom_keys, "take card keys from a CustomKeys.txt"),
    FLAG_OPTION("--stdin", program_options, from_stdin, "run console commands from standard input"),
    FLAG_OPTION("--headless", program_options, headless, "the same with no display; time passes only in `wait`"),
    NUMBER_OPTION("--lag", "MS", program_options, lag_ms, 0, LONGEST_LAG_MS, "add this to the link's round trip"),
    NUMBER_OPTION("--jitter", "MS", program_options, jitter_ms, 0, LONGEST_LAG_MS,
                  "random extra delay of each message"),
    NUMBER_OPTION("--loss", "PERCENT", program_options, loss_percent, 0, MOST_LOSS,
                  "datagrams to lose, with --connect"),
    NUMBER_OPTION("--seed", "N", program_options, seed, 1, INT64_MAX, "seed of every match"),
    FLAG_OPTION("--help", program_options, help, "print this"),
    FLAG_OPTION("--version", program_options, version, "print the version"),
};

void options_print_help(void)
{
    puts("usage: muster [OPTION...] [+COMMAND ARGUMENT...]...\n\nA real-time strategy game. With no map or server it "
         "opens its main menu.\n");
    print_options(table, COUNT_OF(table));
    print_option("+COMMAND", "ARGUMENT...", "run a console command at start-up");
}

static void write_word(byte_writer *line, const char *word, bool as_typed)
{
    write_u8(line, ' ');
    if (as_typed || (word[0] && !strpbrk(word, " \t;\"") && !strstr(word, "//"))) {
        write_bytes(line, word, strlen(word));
        return;
    }
    write_u8(line, '"');
    for (; *word; word++) {
        if (*word == '"' || *word == '\\')
            write_u8(line, '\\');
        write_u8(line, (uint8_t)*word);
    }
    write_u8(line, '"');
}

/* Takes the command at `first` and its words, and returns the index of the argument after them. */
static int read_command(byte_writer *lines, int count, char **arguments, int first)
{
    const char *name = arguments[first] + 1;
    write_bytes(lines, name, strlen(name));
    int at = first + 1;
    for (; at < count; at++) {
        /* In `+bind L +cameast` the second plus belongs to the bind. */
        bool is_bound_text = strcasecmp(name, "bind") == 0 && at == first + 2;
        if (text_begins(arguments[at], "--") || (arguments[at][0] == '+' && !is_bound_text))
            break;
        write_word(lines, arguments[at], strcasecmp(name, "lua") == 0);
    }
    write_u8(lines, '\0');
    return at;
}

static bool read_size(const char *text, pixel *size, error_message *error)
{
    char copy[sizeof "99999x99999"];
    char *cross = text_copy(copy, sizeof copy, text) ? strpbrk(copy, "xX") : NULL;
    int64_t width = 0;
    int64_t height = 0;
    if (cross)
        *cross = '\0';
    if (!cross || !text_to_integer(copy, WINDOW_LEAST_WIDTH, WINDOW_MOST_SIDE, &width) ||
        !text_to_integer(cross + 1, WINDOW_LEAST_HEIGHT, WINDOW_MOST_SIDE, &height))
        return error_set(error, "--size takes WIDTHxHEIGHT from %dx%d to %dx%d, not \"%s\"", WINDOW_LEAST_WIDTH,
                         WINDOW_LEAST_HEIGHT, WINDOW_MOST_SIDE, WINDOW_MOST_SIDE, text);
    *size = (pixel){(int32_t)width, (int32_t)height};
    return true;
}

static bool find_folders(program_options *options, error_message *error)
{
    if (!options->config_dir) {
        path_of_user_config(options->config_folder);
        path_of_user_data(options->user_folder);
        return true;
    }
    if (file_exists(options->config_dir))
        return error_set(error, "%s: --config-dir takes a folder, and this is a file", options->config_dir);
    return (text_copy(options->config_folder, PATH_SIZE, options->config_dir) &&
            text_copy(options->user_folder, PATH_SIZE, options->config_dir)) ||
           error_set(error, "the path of --config-dir is too long");
}

bool options_read(program_options *options, int count, char **arguments, error_message *error)
{
    for (int at = 1; at < count;) {
        if (arguments[at][0] == '+')
            at = read_command(&options->commands, count, arguments, at);
        else if (!read_option(table, COUNT_OF(table), options, count, arguments, &at, error))
            return false;
    }
    options->from_stdin |= options->headless;
    if (options->observe && !options->connect)
        return error_set(error, "--observe needs --connect HOST:PORT");
    if (options->map && options->connect)
        return error_set(error, "--map starts a match and --connect joins one: give only one of them");
    if (options->join && (options->map || options->connect))
        return error_set(error, "--join opens a window of the main menu: give no --map or --connect with it");
    if (options->units && !folder_exists(options->units))
        return error_set(error, "%s: --units takes a folder, and there is no such folder", options->units);
    return (!options->origins[0] || origins_check(options->origins, error)) &&
           (!options->size_text || read_size(options->size_text, &options->size, error)) &&
           find_folders(options, error);
}
