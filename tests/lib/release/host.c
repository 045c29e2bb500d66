/*
 * A host as the first release knew them. That release's headers come first, so their guards keep today's out.
 * The files beside it were written by this host with that release's library, and must never be made again.
 */
#include "tests/lib/release/muster/controls.h"

#include "tests/lib/release/muster/binds.h"

#include "tests/lib/release/muster/hud.h"

#include "tests/lib/release/host.h"

#include <inttypes.h>
#include <string.h>

#ifdef MUSTER_VERSION
#error "today's headers have been included"
#endif

enum {
    UNIT_COUNT = 12,
    SPACING = 40
};

typedef struct {
    muster_authority *authority;
    muster_seat *seat;
    muster_unit units[UNIT_COUNT];
    const released_files *files;
    uint32_t now_ms;
} old_game;

static bool can_see(void *host, uint32_t player, muster_id unit)
{
    (void)host;
    return player == 0 && unit != UNIT_COUNT;
}

static bool find_unit(void *host, muster_id id, muster_sighting *sighting)
{
    if (id < 1 || id > UNIT_COUNT)
        return false;
    const muster_unit *unit = &((old_game *)host)->units[id - 1];
    *sighting = (muster_sighting){
        unit->owner, unit->flags, unit->type, unit->priority, 0, unit->icon, (float)(SPACING * id + 200), 200};
    return true;
}

static size_t units_in(void *host, muster_rect area, muster_id *ids, size_t capacity)
{
    (void)host;
    size_t count = 0;
    for (int32_t id = 1; id <= UNIT_COUNT && count < capacity; id++)
        if (SPACING * id + 210 > area.x && SPACING * id + 190 < area.x + area.width && area.y <= 200)
            ids[count++] = (muster_id)id;
    return count;
}

static void ground_at(void *host, int32_t pixel_x, int32_t pixel_y, float *x, float *y)
{
    (void)host;
    *x = (float)pixel_x;
    *y = (float)pixel_y;
}

static void write_ids(FILE *file, const char *title, muster_ids units)
{
    fprintf(file, " %s", title);
    for (size_t i = 0; i < units.count; i++)
        fprintf(file, " %" PRIu64, units.ids[i]);
}

static void write_event(FILE *file, const char *side, const muster_event *event)
{
    fprintf(file, "  %s %d \"%s\" %" PRIu64 " %g %g %u\n", side, (int)event->kind, event->text, event->target.unit,
            (double)event->target.x, (double)event->target.y, event->flags & (MUSTER_COMMAND_GATED * 2 - 1));
}

static void serve(old_game *game)
{
    for (muster_event event; muster_authority_poll(game->authority, &event);) {
        write_event(game->files->transcript, "authority", &event);
        muster_frame attack = {
            MUSTER_FRAME_BUTTON, 0, MUSTER_FRAME_AIMS, 0.7F, 0.5F, 0.04F, 0.04F, .text = "Attack", .command = "attack",
            .hotkey = 'A'};
        if (event.kind == MUSTER_EVENT_SELECTION)
            muster_authority_set_layer(
                game->authority, 0, 0,
                &(muster_layer){"card", 0, 0, &attack, muster_authority_subgroup(game->authority, 0).count > 0});
        else if (strcmp(event.text, "attack") == 0 && !(event.flags & MUSTER_COMMAND_TARGETED))
            muster_authority_aim(game->authority, 0, event.text, false);
    }
}

void write_seat_as_released(FILE *file, const muster_seat *seat)
{
    muster_item items[16];
    muster_seat_status status = muster_seat_get_status(seat);
    write_ids(file, " selection", muster_seat_selection(seat));
    fprintf(file, " limit %u aim \"%s\"\n", status.selection_limit, status.aim);
    for (size_t i = 0, count = muster_seat_draw(seat, items, 16); i < count; i++)
        if (strcmp(items[i].layer, "groups") != 0)
            fprintf(file, "  %s \"%s\" \"%s\" %u %u %d %d\n", items[i].layer, items[i].frame.command,
                    items[i].frame.tooltip, items[i].frame.badge, items[i].frame.flags, items[i].rect.x,
                    items[i].rect.y);
}

static void tick(old_game *game, const char *step)
{
    FILE *transcript = game->files->transcript;
    fprintf(transcript, "%s\n", step);
    for (muster_bytes request; (request = muster_seat_send(game->seat)).size; serve(game))
        fprintf(transcript, "  result %d\n",
                (int)muster_authority_receive(game->authority, 0, request.data, request.size));
    for (size_t i = 0; i < UNIT_COUNT; i++)
        muster_authority_report(game->authority, &game->units[i]);
    muster_authority_update(game->authority, game->now_ms += 100);
    serve(game);
    muster_bytes reply = muster_authority_send(game->authority, 0);
    fwrite((uint8_t[]){reply.size & 0xFF, reply.size >> 8}, 1, 2, game->files->messages);
    fwrite(reply.data ? reply.data : (const uint8_t *)"", 1, reply.size, game->files->messages);
    muster_seat_receive(game->seat, reply.data, reply.size);
    muster_seat_update(game->seat, game->now_ms);
    for (muster_event event; muster_seat_poll(game->seat, &event);)
        write_event(transcript, "seat", &event);
    write_ids(transcript, " group", muster_seat_group(game->seat, 1));
    write_ids(transcript, "and", muster_seat_group(game->seat, 2));
    write_seat_as_released(transcript, game->seat);
    write_seat_as_released(game->files->listened, game->seat);
}

static void type(old_game *game, const char *line)
{
    muster_seat_command(game->seat, line, game->now_ms);
    tick(game, line);
}

static void drag(old_game *game, int32_t from_x, int32_t to_x, muster_key button)
{
    muster_seat_set_pointer(game->seat, from_x, 195);
    muster_seat_key(game->seat, (muster_stroke){button, 0}, MUSTER_KEY_DOWN, game->now_ms);
    muster_seat_set_pointer(game->seat, to_x, 195);
    muster_seat_key(game->seat, (muster_stroke){button, 0}, MUSTER_KEY_UP, game->now_ms);
    tick(game, "the pointer");
}

void play_as_released(const released_files *files)
{
    static const uint32_t flags[] = {MUSTER_UNIT_HERO, MUSTER_UNIT_WORKER, MUSTER_UNIT_FIGHTER, MUSTER_UNIT_BUILDING};
    old_game game = {.files = files};
    game.authority = muster_authority_create(&(muster_authority_config){3, .can_see = can_see});
    game.seat = muster_seat_create(&(muster_seat_config){find_unit, units_in, ground_at, &game});
    for (uint32_t i = 0; i < UNIT_COUNT; i++)
        game.units[i] =
            (muster_unit){i + 1, i / 5, flags[i % 4], i % 4, -(int32_t)(i % 4), .name = "Warden", .skill_points = i};
    muster_authority_share(game.authority, 1, 0, true);
    muster_authority_reserve_heroes(game.authority, 3);
    muster_authority_set_limit(game.authority, 12);
    muster_authority_connect(game.authority, 0);
    type(&game, "bind MOUSE1 +select; bind MOUSE2 order smart");
    drag(&game, 230, 380, MUSTER_KEY_MOUSE1);
    type(&game, "group assign 1; hotkey A");
    drag(&game, 640, 640, MUSTER_KEY_MOUSE1);
    drag(&game, 900, 900, MUSTER_KEY_MOUSE2);
    type(&game, "cmd idleworker; group auto 2; view save 3");
    type(&game, "cmd herokey 3; cmd herokey 3");
    type(&game, "select 12");
    type(&game, "select 11");
    game.units[2].flags |= MUSTER_UNIT_DEAD;
    game.units[0].hits++;
    type(&game, "group 1; group 1; cmd subgroup next; custom words");
    uint8_t exported[4096];
    fwrite(exported, 1, muster_authority_export(game.authority, exported, sizeof exported), files->authority);
    fwrite(exported, 1, muster_seat_export(game.seat, exported, sizeof exported), files->seat);
    muster_seat_destroy(game.seat);
    muster_authority_destroy(game.authority);
}
