/* usage: runner SCENARIO... Plays each through the C API. README.md describes the steps, which every binding shares. */
#include "muster.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    muster_authority *authority;
    muster_seat *seat;
    uint32_t now_ms;
} match;

static void print_ids(const char *title, muster_ids units)
{
    fputs(title, stdout);
    for (size_t i = 0; i < units.count; i++)
        printf(" %" PRIu64, units.ids[i]);
}

static void poll_authority(const match *game)
{
    for (muster_event event; muster_authority_poll(game->authority, &event);) {
        if (event.kind != MUSTER_EVENT_COMMAND)
            continue;
        printf("command %s %" PRIu64, event.text, event.target.unit);
        print_ids(":", muster_authority_selection(game->authority, 0));
        puts("");
    }
}

static void exchange(const match *game)
{
    for (muster_bytes request; (request = muster_seat_send(game->seat)).size; poll_authority(game))
        muster_authority_receive(game->authority, 0, request.data, request.size);
    muster_authority_update(game->authority, game->now_ms);
    poll_authority(game);
    muster_bytes reply = muster_authority_send(game->authority, 0);
    muster_seat_receive(game->seat, reply.data, reply.size);
    muster_seat_update(game->seat, game->now_ms);
}

static void show(const match *game)
{
    print_ids("selection", muster_seat_selection(game->seat));
    print_ids(" | authority", muster_authority_selection(game->authority, 0));
    print_ids(" | panel", muster_seat_panel(game->seat));
    print_ids(" | heroes", muster_seat_heroes(game->seat));
    printf(" | idle %" PRIu32, muster_seat_get_status(game->seat).idle_count);
    for (uint32_t number = 0; number < MUSTER_GROUP_COUNT; number++) {
        if (muster_seat_group(game->seat, number).count) {
            printf(" | group %" PRIu32, number);
            print_ids(":", muster_seat_group(game->seat, number));
        }
    }
    puts("");
}

static uint32_t next_number(char **words)
{
    return (uint32_t)strtoul(*words, words, 10);
}

static void put_unit(const match *game, char *words)
{
    static const struct {
        const char *name;
        muster_unit_flags flag;
    } flags[] = {{"hero", MUSTER_UNIT_HERO},       {"worker", MUSTER_UNIT_WORKER}, {"building", MUSTER_UNIT_BUILDING},
                 {"fighter", MUSTER_UNIT_FIGHTER}, {"busy", MUSTER_UNIT_BUSY},     {"dead", MUSTER_UNIT_DEAD},
                 {"hidden", MUSTER_UNIT_HIDDEN}};
    muster_unit unit = {.id = next_number(&words)};
    unit.owner = next_number(&words);
    unit.type = next_number(&words);
    unit.priority = (int32_t)next_number(&words);
    float x = (float)next_number(&words);
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++)
        unit.flags |= strstr(words, flags[i].name) ? flags[i].flag : 0;
    muster_sighting seen = {
        .owner = unit.owner, .flags = unit.flags, .type = unit.type, .priority = unit.priority, .x = x};
    muster_authority_report(game->authority, &unit);
    muster_seat_sight(game->seat, MUSTER_SELECT_ADD, (muster_ids){&unit.id, 1}, &seen);
}

static void play_step(match *game, const char *verb, char *words)
{
    muster_stroke stroke;
    if (strcmp(verb, "unit") == 0) {
        put_unit(game, words);
    } else if (strcmp(verb, "remove") == 0) {
        muster_id unit = next_number(&words);
        muster_authority_remove(game->authority, unit);
        muster_seat_sight(game->seat, MUSTER_SELECT_REMOVE, (muster_ids){&unit, 1}, NULL);
    } else if (strcmp(verb, "share") == 0) {
        muster_authority_share(game->authority, next_number(&words), 0, true);
    } else if (strcmp(verb, "limit") == 0) {
        muster_authority_set_limit(game->authority, next_number(&words));
    } else if (strcmp(verb, "run") == 0 && muster_seat_command(game->seat, words, game->now_ms) != MUSTER_OK) {
        printf("error %s\n", muster_seat_message(game->seat));
    } else if (strcmp(verb, "key") == 0 && muster_stroke_parse(words, &stroke, NULL)) {
        muster_seat_key(game->seat, stroke, MUSTER_KEY_DOWN, game->now_ms);
        muster_seat_key(game->seat, stroke, MUSTER_KEY_UP, game->now_ms);
    } else if (strcmp(verb, "order") == 0) {
        char *target = words + strcspn(words, " ");
        *target++ = '\0';
        muster_seat_order(game->seat, words, (muster_target){.unit = next_number(&target)}, false, game->now_ms);
    } else if (strcmp(verb, "wait") == 0) {
        game->now_ms += next_number(&words);
        exchange(game);
    } else if (strcmp(verb, "show") == 0) {
        show(game);
    }
    for (muster_event event; muster_seat_poll(game->seat, &event);)
        if (event.kind == MUSTER_EVENT_FOCUS)
            printf("focus %ld\n", lroundf(event.target.x));
}

int main(int count, char **paths)
{
    for (int i = 1; i < count; i++) {
        FILE *file = fopen(paths[i], "r");
        if (!file) {
            perror(paths[i]);
            return EXIT_FAILURE;
        }
        match game = {muster_authority_create(NULL), muster_seat_create(&(muster_seat_config){.max_sightings = 4096}),
                      0};
        muster_authority_connect(game.authority, 0);
        exchange(&game);
        for (char line[MUSTER_STATEMENT_SIZE]; fgets(line, sizeof line, file);) {
            char *words = line + strcspn(line, " \n");
            line[strcspn(line, "\n")] = '\0';
            if (*words)
                *words++ = '\0';
            play_step(&game, line, words);
        }
        fclose(file);
        muster_seat_destroy(game.seat);
        muster_authority_destroy(game.authority);
    }
    return EXIT_SUCCESS;
}
