/* A whole host in a terminal. Type strokes (F1, CTRL+1, F8) or commands (select 4 5; cmd work), and see what follows.
 */
#include "muster.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

static const char *const names[] = {"", "Warden", "Thane", "Settler", "Settler", "Settler", "Guard", "Guard"};
static const char *const binds[] = {
    "bind F1 cmd herokey 0; bind F2 cmd herokey 1; bind F8 cmd idleworker; bind W cmd work; bind S cmd stop",
    "bind 1 group 1; bind CTRL+1 group assign 1; bind SHIFT+1 group add 1; bind 2 group 2; bind CTRL+2 group assign 2"};

/* The host owns the units, and reports each whenever it may have changed. */
static void report(muster_authority *authority, muster_id id, bool busy)
{
    uint32_t role = id <= 2 ? MUSTER_UNIT_HERO : id <= 5 ? MUSTER_UNIT_WORKER : MUSTER_UNIT_FIGHTER;
    muster_unit unit = {.id = id, .type = role, .flags = role | (busy ? MUSTER_UNIT_BUSY : 0), .name = names[id]};
    muster_authority_report(authority, &unit);
}

static bool find_unit(void *host, muster_id id, muster_sighting *sighting)
{
    (void)host;
    sighting->x = 100 * (float)id;
    return id < sizeof names / sizeof *names;
}

/* With both sides in one process the bytes go straight across. Over a network they would be two sockets. */
static void exchange(muster_authority *authority, muster_seat *seat)
{
    muster_event event;
    muster_bytes bytes;
    do {
        while (muster_authority_poll(authority, &event)) {
            muster_ids selected = muster_authority_selection(authority, event.player);
            for (size_t i = 0; event.kind == MUSTER_EVENT_COMMAND && i < selected.count; i++)
                report(authority, selected.ids[i], strcmp(event.text, "stop") != 0);
        }
        muster_authority_update(authority, 0);
        while ((bytes = muster_authority_send(authority, 0)).size)
            muster_seat_receive(seat, bytes.data, bytes.size);
        while (muster_seat_poll(seat, &event))
            if (event.kind == MUSTER_EVENT_FOCUS)
                printf("camera: %g\n", event.target.x);
            else if (event.kind == MUSTER_EVENT_COMMAND)
                printf("error: unknown command \"%s\"\n", event.text);
            else if (event.kind == MUSTER_EVENT_PRINT || event.kind == MUSTER_EVENT_ERROR)
                puts(event.text);
        bytes = muster_seat_send(seat);
    } while (bytes.size && muster_authority_receive(authority, 0, bytes.data, bytes.size) == MUSTER_OK);
}

static void draw(muster_seat *seat)
{
    muster_item items[32];
    muster_seat_update(seat, 0);
    for (size_t i = 0, count = muster_seat_draw(seat, items, 32); i < count && i < 32; i++)
        if (items[i].frame.kind == MUSTER_FRAME_BUTTON)
            printf(items[i].frame.badge ? "[%s: %s x%u] " : "[%s: %s] ", items[i].key.text,
                   items[i].frame.unit ? names[items[i].frame.unit] : "group", items[i].frame.badge);
    muster_ids selected = muster_seat_selection(seat);
    printf("\nselected:");
    for (size_t i = 0; i < selected.count; i++)
        printf(" %s#%u", names[selected.ids[i]], (unsigned)selected.ids[i]);
    puts("");
}

int main(void)
{
    muster_authority *authority = muster_authority_create(NULL);
    muster_seat *seat = muster_seat_create(&(muster_seat_config){.find_unit = find_unit});
    for (muster_id id = 1; id < sizeof names / sizeof *names; id++)
        report(authority, id, false);
    muster_authority_connect(authority, 0);
    for (size_t i = 0; i < sizeof binds / sizeof *binds; i++)
        muster_seat_command(seat, binds[i], 0);
    puts("Type a stroke such as F1 or CTRL+1, or a command such as \"select 6 7\" or \"bindlist\". End with Ctrl+D.");
    char line[MUSTER_COMMAND_SIZE] = "";
    do {
        struct timespec now;
        timespec_get(&now, TIME_UTC);
        uint32_t now_ms = (uint32_t)(now.tv_sec * 1000 + now.tv_nsec / 1000000);
        line[strcspn(line, "\r\n")] = '\0';
        muster_stroke stroke;
        if (muster_stroke_parse(line, &stroke, NULL)) {
            muster_seat_key(seat, stroke, MUSTER_KEY_DOWN, now_ms);
            muster_seat_key(seat, stroke, MUSTER_KEY_UP, now_ms);
        } else if (muster_seat_command(seat, line, now_ms) != MUSTER_OK || *muster_seat_message(seat)) {
            puts(muster_seat_message(seat));
        }
        exchange(authority, seat);
        draw(seat);
    } while (fgets(line, sizeof line, stdin));
    muster_seat_destroy(seat);
    muster_authority_destroy(authority);
}
