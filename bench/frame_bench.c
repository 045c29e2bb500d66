/*
 * Times whole frames of a real battle, HUD included, from client_draw to the last pixel. The column `baker` is the
 * mean that baking ahead adds to a frame, if it has no core of its own, and `match` is the mean for server and
 * simulation. `frame_bench NAME` runs the cases whose names hold NAME, and `frame_bench NAME FOLDER` also writes the
 * last frame of each there.
 */
#include "base/memory.h"
#include "base/text.h"
#include "draw/draw_item.h"
#include "os/file.h"
#include "platform/platform.h"
#include "render/renderer.h"
#include "session/session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    FRAMES = 600,
    /* What a frame leaves of a 60th of a second. */
    SPARE_MS = 12
};

typedef struct {
    const char *name, *map;
    pixel size;
    /* Two armies of this many rows and columns each, which meet in the middle of the view. */
    int32_t rows, columns, spacing;
    /* The camera jumps to new ground every this many frames, or never. */
    int32_t jump_frames;
    /* With 0 the wheel is turned from end to end and back, with a rest after every few notches. */
    int32_t zoom;
} frame_case;

static const frame_case cases[] = {
    {"200 units fight", "sandbox", {640, 480}, 10, 10, 64, 0, 100},
    {"1,012 units at zoom 100", "sandbox", {1280, 720}, 22, 23, 48, 0, 100},
    {"1,012 units at zoom 50", "sandbox", {1280, 720}, 22, 23, 48, 0, 50},
    {"1,012 units while zooming", "sandbox", {1280, 720}, 22, 23, 48, 0, 0},
    {"1,012 units in full HD", "sandbox", {1920, 1080}, 22, 23, 48, 0, 100},
    {"200 in woods while zooming", "skirmish", {1280, 720}, 10, 10, 64, 0, 0},
    {"camera jumps twice a second", "skirmish", {1280, 720}, 0, 0, 0, 30, 100},
};

/* The soldiers are healed all the time, so that all of them fight to the end. */
static const char muster_armies[] =
    "lua A = {} local types = {'hfoo', 'hrif', 'hfoo', 'hpea'} for side = 0, 1 do for i = 0, ROWS * COLUMNS - 1 do "
    "local x, y = (side * 2 - 1) * (60 + i // ROWS * SPACING), (i % ROWS - ROWS // 2) * SPACING - 40 "
    "local u = CreateUnit(Player(side), FourCC(types[i % 4 + 1]), x, y, side * 180) A[#A + 1] = u "
    "IssuePointOrder(u, 'attack', -x, y) end end";
static const char heal_armies[] =
    "lua for _, u in ipairs(A) do SetUnitState(u, UNIT_STATE_LIFE, GetUnitState(u, UNIT_STATE_MAX_LIFE) - 1) end";

#ifdef __EMSCRIPTEN__
#include "os/web/idle.h"

#include <emscripten.h>

/* A page bakes within its frames, for as long as game/apps/muster/web/main.c gives a full one. */
static void bake_within_frame(void)
{
    workers_run_for(3);
}

static void bake_between_frames(void)
{
    workers_run_for(SPARE_MS);
}

/* Node's other threads compile and collect garbage. Asking for the process's time brings this thread's up to date. */
static double thread_ms(void)
{
    return emscripten_run_script_int("process.cpuUsage(), "
                                     "parseInt(require('fs').readFileSync('/proc/thread-self/schedstat')) / 1000") /
           1000.0;
}

static double baker_ms(void)
{
    return 0;
}
#else
static void bake_within_frame(void)
{
}

static void bake_between_frames(void)
{
    nanosleep(&(struct timespec){.tv_nsec = SPARE_MS * 1000000L}, NULL);
}

static double time_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1000000;
}

static double thread_ms(void)
{
    return time_ms(CLOCK_THREAD_CPUTIME_ID);
}

/* All that the process has spent on other threads. */
static double baker_ms(void)
{
    return time_ms(CLOCK_PROCESS_CPUTIME_ID) - thread_ms();
}
#endif

static void print_line(void *context, const char *line)
{
    (void)context;
    fprintf(stderr, "%s\n", line);
}

static uint64_t no_time(void *context)
{
    (void)context;
    return 0;
}

static void require(bool succeeded, const error_message *error)
{
    if (succeeded)
        return;
    fprintf(stderr, "frame_bench: %s\n", error->text);
    exit(EXIT_FAILURE);
}

static session *begin(const frame_case *test)
{
    error_message error;
    char line[128];
    session_options options = {
        .size = test->size, .headless = true, .scripted = true, .program = {.print = print_line, .real_ms = no_time}};
    session *play = session_create(&options, &error);
    match_request request;
    require(play && match_request_begin(&request, REQUEST_MAP, test->map, "", &error), &error);
    session_start(play, &request);
    while (session_start_result(play)->outcome == OPERATION_PENDING)
        session_run_frame(play);
    require(session_start_result(play)->outcome == OPERATION_DONE, &session_start_result(play)->cause);
    text_format(line, sizeof line, "lua ROWS, COLUMNS, SPACING = %d, %d, %d", test->rows, test->columns, test->spacing);
    client_run(session_client(play), line);
    client_run(session_client(play), muster_armies);
    text_format(line, sizeof line, "camera 0 0; set cl_zoom %d; wait 500", test->zoom ? test->zoom : 100);
    client_run(session_client(play), line);
    while (client_is_awaiting(session_client(play)))
        session_run_frame(play);
    return play;
}

static bool is_turning(int32_t frame)
{
    return frame % 40 < 20;
}

static void play_on(session *play, const frame_case *test, int32_t frame)
{
    game_client *client = session_client(play);
    char line[64];
    if (test->jump_frames && frame % test->jump_frames == 0) {
        int32_t jump = frame / test->jump_frames;
        text_format(line, sizeof line, "camera %d %d", jump % 5 * 2600 - 5200, jump / 5 * 2800 - 4200);
        client_run(client, line);
    }
    if (!test->zoom && frame % 4 == 0 && is_turning(frame)) {
        int32_t notch = (frame / 40 * 5 + frame % 40 / 4 + 6) % 20;
        text_format(line, sizeof line, "set cl_zoom %d", 150 - 10 * abs(notch - 10));
        client_run(client, line);
    }
    if (frame % 15 == 0)
        client_run(client, heal_armies);
    client_run(client, "wait 16");
    while (client_is_awaiting(client))
        session_run_frame(play);
}

static size_t sprites_within(const draw_list *list)
{
    size_t count = 0;
    for (const draw_item *item = list->items; item < list->items + list->count; item++)
        count += item->kind == DRAW_SPRITE && rects_overlap(item->rect, (pixel_rect){0, 0, list->size.x, list->size.y});
    return count;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void save_frame(const frame_case *test, const draw_list *list, const char *folder)
{
    char path[PATH_SIZE];
    error_message error;
    text_format(path, sizeof path, "%s/%s.png", folder, test->name);
    platform *unseen = platform_open((platform_options){test->size, true}, &error);
    require(unseen && platform_screenshot(unseen, list, path, &error), &error);
    platform_close(unseen);
}

static void run_case(const frame_case *test, const char *folder)
{
    session *play = begin(test);
    renderer renderer;
    error_message error;
    renderer_create(&renderer);
    require(renderer_load(&renderer, &error), &error);
    canvas target = {memory_allocate((size_t)test->size.x * (size_t)test->size.y, sizeof(texel)),
                     test->size.x,
                     {0, 0, test->size.x, test->size.y}};
    draw_list list = {0};
    double times[FRAMES], baker_before = baker_ms(), match_ms = 0;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        double before = thread_ms();
        play_on(play, test, frame);
        double start = thread_ms();
        match_ms += start - before;
        client_draw(session_client(play), &list, fonts_meter(renderer.fonts));
        renderer_paint(&renderer, &list, target, true);
        bake_within_frame();
        times[frame] = thread_ms() - start;
        /* Otherwise the wheel would turn again before the picture is sharp, and sharpening would go unmeasured. */
        if (!test->zoom && !is_turning(frame))
            bake_between_frames();
    }
    double first = times[0];
    qsort(times + 1, FRAMES - 1, sizeof *times, compare_times);
    printf("%-28s %4dx%-4d %7zu %7.1f %7.1f %7.1f %7.1f %7.0f %7.1f %7.2f\n", test->name, test->size.x, test->size.y,
           sprites_within(&list), times[FRAMES / 2], times[FRAMES * 9 / 10], times[FRAMES * 99 / 100],
           times[FRAMES - 1], first, (baker_ms() - baker_before) / FRAMES, match_ms / FRAMES);
    if (folder)
        save_frame(test, &list, folder);
    draw_list_free(&list);
    free(target.texels);
    renderer_free(&renderer);
    session_destroy(play);
}

int main(int count, char **arguments)
{
    printf("%-38s %7s %7s %7s %7s %7s %7s %7s %7s\n", "CPU ms for a frame", "sprites", "median", "90%", "99%", "worst",
           "first", "baker", "match");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (count < 2 || strstr(cases[i].name, arguments[1]))
            run_case(&cases[i], count > 2 ? arguments[2] : NULL);
    return 0;
}
