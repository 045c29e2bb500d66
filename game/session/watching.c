#include "session/watching.h"

#include "base/text.h"
#include "server/archive/archive_folder.h"
#include "server/archive/replay_file.h"
#include "session/viewer/viewer_bar.h"

#include <string.h>

static const char sealed_text[] =
    "The match is not over, so the other views stay hidden until it is finished or its saves are deleted.";

enum {
    SECONDS_PER_MINUTE = 60,
    MOST_SECONDS = 1000 * 3600,
    TIME_SIZE = 32
};

match_viewer *watching_open_replay(const char *user_folder, const char *name, net_link **client_end,
                                   error_message *error)
{
    char named[PATH_SIZE];
    bool is_path = strpbrk(name, PATH_SEPARATORS);
    if (!is_path && !archive_folder_path((archive_folder){user_folder, &replay_format}, name, named, error))
        return NULL;
    const char *path = is_path ? name : named;
    recording tape;
    if (!replay_file_read(&tape, path, error))
        return NULL;
    match_viewer *viewer = viewer_of_replay(tape, client_end, error);
    if (!viewer)
        error_prefix(error, "%s", path);
    return viewer;
}

static viewer_wishes wishes_of(const game_client *client)
{
    return (viewer_wishes){client_setting(client, OVERLAY_SETTING), client_setting(client, FOLLOW_CAMERA_SETTING)};
}

void watching_update(const current_match *current)
{
    muster_seat *seat = client_seat(current->client);
    match_viewer *viewer = current->viewer && client_match_ready(current->client) ? current->viewer : NULL;
    viewer_wishes wishes = current->viewer ? wishes_of(current->client) : (viewer_wishes){0};
    if (current->viewer)
        viewer_set_wishes(current->viewer, wishes);
    if (viewer)
        viewer_show_groups(viewer, seat);
    viewer_bar_show(seat, FIRST_LENT_LAYER, viewer, wishes);
}

/* The client takes what the viewer has for it, so that a command's effect shows at once. */
static bool show(const current_match *current)
{
    viewer_update(current->viewer, current->now_ms);
    client_update(current->client, current->now_ms);
    watching_update(current);
    return true;
}

static void tell_what_is_missing(const current_match *current, const recording *tape)
{
    char text[NOTICE_SIZE] = "";
    if (tape->damaged)
        text_format(text, sizeof text, "The replay is damaged or cut off after %s, and plays up to there. ",
                    text_clock(tape->last_tick / TICKS_PER_SECOND).text);
    if (tape->sealed)
        text_append(text, sizeof text, "%s", sealed_text);
    if (!text[0])
        return;
    client_print(current->client, text_trim(text));
    viewer_tell(current->viewer, text);
}

void watching_begin(current_match *current, match_viewer *viewer, net_link *client_end)
{
    current_match_take_link(current, client_end);
    current->viewer = viewer;
    client_set_watching(current->client, true);
    viewer_set_wishes(viewer, wishes_of(current->client));
    viewer_update(viewer, current->now_ms);
    if (viewer_playback(viewer))
        tell_what_is_missing(current, &viewer_playback(viewer)->tape);
}

static playback *need_replay(const current_match *current, error_message *error)
{
    playback *replay = current_match_replay(current);
    if (!replay)
        error_set(error, current->viewer ? "an observer sees the match at its own pace"
                                         : "this is for a replay; a match has cmd pause and cmd speed");
    return replay;
}

bool watching_pause(const current_match *current, error_message *error)
{
    playback *replay = need_replay(current, error);
    if (!replay)
        return false;
    replay->paused = !replay->paused;
    return show(current);
}

bool watching_set_speed(const current_match *current, const char *percent, error_message *error)
{
    playback *replay = need_replay(current, error);
    int64_t speed = 0;
    if (!replay)
        return false;
    if (!text_to_integer(percent, SLOWEST_SPEED, FASTEST_SPEED, &speed))
        return error_set(error, "a speed is a percentage from %d to %d, not \"%s\"", SLOWEST_SPEED, FASTEST_SPEED,
                         percent);
    playback_set_speed(replay, (uint32_t)speed);
    return show(current);
}

static bool read_seconds(const char *text, int64_t *seconds)
{
    char copy[TIME_SIZE];
    char *rest = copy;
    int64_t minutes = 0;
    if (!text_copy(copy, sizeof copy, text) ||
        (strchr(copy, ':') && !text_to_integer(strsep(&rest, ":"), 0, MOST_SECONDS / SECONDS_PER_MINUTE, &minutes)) ||
        !text_to_integer(rest, 0, MOST_SECONDS, seconds))
        return false;
    *seconds += minutes * SECONDS_PER_MINUTE;
    return true;
}

bool watching_seek(const current_match *current, const char *time, error_message *error)
{
    playback *replay = need_replay(current, error);
    if (!replay)
        return false;
    int64_t direction = (*time == '+') - (*time == '-');
    int64_t seconds = 0;
    if (!read_seconds(time + (direction != 0), &seconds))
        return error_set(error, "a time is like 90 or 1:30, or +10 or -10 from now, not \"%s\"", time);
    int64_t ticks = seconds * TICKS_PER_SECOND;
    int64_t tick = direction ? (replay->seeking ? replay->goal_tick : replay->tick) + direction * ticks : ticks;
    playback_seek(replay, tick > 0 ? (uint32_t)tick : 0);
    return true;
}

bool watching_choose_side(const current_match *current, const char *side, error_message *error)
{
    if (!current->viewer)
        return error_set(error, "this is for a replay or an observer");
    const playback *replay = current_match_replay(current);
    bool all = strcasecmp(side, "all") == 0;
    int64_t player = 0;
    if ((!all && !text_to_integer(side, 0, PLAYER_SLOTS, &player)) ||
        !viewer_watch(current->viewer, (viewpoint){(uint8_t)player, all}))
        return replay && replay->tape.sealed
                   ? error_set(error, "%s", sealed_text)
                   : error_set(error, "there is no player \"%s\" to watch; give all, or a number counted from 0", side);
    show(current);
    const world_view *view = client_view(current->client);
    if (!all && view_sight_at(view, client_camera(current->client)) != SIGHT_VISIBLE)
        viewer_look_at_side(current->viewer);
    return show(current);
}
