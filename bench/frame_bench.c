/*
 * Times whole frames of a real battle, HUD included, from client_draw to the last pixel. The column `baker` is the
 * mean that the thread which bakes sprites adds to a frame, if it has no core of its own.
 * `frame_bench FOLDER` also writes each case's last frame there.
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
#include <time.h>

enum {
    FRAMES = 600
};

typedef struct {
    const char *name, *map;
    pixel size;
    /* Two armies of this many rows and columns each, which meet in the middle of the view. */
    int32_t rows, columns, spacing;
    /* The camera jumps to new ground every this many frames, or never. */
    int32_t jump_frames;
} frame_case;

static const frame_case cases[] = {
    {"200 units fight", "sandbox", {640, 480}, 10, 10, 64, 0},
    {"1,012 units fight", "sandbox", {1280, 720}, 22, 23, 48, 0},
    {"1,012 units fight", "sandbox", {1920, 1080}, 22, 23, 48, 0},
    {"camera jumps twice a second", "skirmish", {1280, 720}, 0, 0, 0, 30},
};

/* The soldiers are healed all the time, so that all of them fight to the end. */
static const char muster_armies[] =
    "lua A = {} local types = {'hfoo', 'hrif', 'hfoo', 'hpea'} for side = 0, 1 do for i = 0, ROWS * COLUMNS - 1 do "
    "local x, y = (side * 2 - 1) * (60 + i // ROWS * SPACING), (i % ROWS - ROWS // 2) * SPACING - 40 "
    "local u = CreateUnit(Player(side), FourCC(types[i % 4 + 1]), x, y, side * 180) A[#A + 1] = u "
    "IssuePointOrder(u, 'attack', -x, y) end end";
static const char heal_armies[] =
    "lua for _, u in ipairs(A) do SetUnitState(u, UNIT_STATE_LIFE, GetUnitState(u, UNIT_STATE_MAX_LIFE) - 1) end";

static double time_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1000000;
}

/* All that the process has spent on other threads, which is the baking of sprites. */
static double baker_ms(void)
{
    return time_ms(CLOCK_PROCESS_CPUTIME_ID) - time_ms(CLOCK_THREAD_CPUTIME_ID);
}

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
    client_run(session_client(play), "camera 0 0");
    return play;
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
    text_format(path, sizeof path, "%s/%s-%d.png", folder, test->map, test->size.y);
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
    double times[FRAMES], baker_before = baker_ms();
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        play_on(play, test, frame);
        double start = time_ms(CLOCK_THREAD_CPUTIME_ID);
        client_draw(session_client(play), &list, fonts_meter(renderer.fonts));
        renderer_paint(&renderer, &list, target, true);
        times[frame] = time_ms(CLOCK_THREAD_CPUTIME_ID) - start;
    }
    double first = times[0];
    qsort(times + 1, FRAMES - 1, sizeof *times, compare_times);
    printf("%-28s %4dx%-4d %7zu %7.1f %7.1f %7.1f %7.1f %7.0f %7.1f\n", test->name, test->size.x, test->size.y,
           sprites_within(&list), times[FRAMES / 2], times[FRAMES * 9 / 10], times[FRAMES * 99 / 100],
           times[FRAMES - 1], first, (baker_ms() - baker_before) / FRAMES);
    if (folder)
        save_frame(test, &list, folder);
    draw_list_free(&list);
    free(target.texels);
    renderer_free(&renderer);
    session_destroy(play);
}

int main(int count, char **arguments)
{
    printf("%-38s %7s %7s %7s %7s %7s %7s %7s\n", "CPU ms for a frame", "sprites", "median", "90%", "99%", "worst",
           "first", "baker");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        run_case(&cases[i], count > 1 ? arguments[1] : NULL);
    return 0;
}
