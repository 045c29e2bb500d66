#include "session/replays.h"

#include "base/text.h"
#include "protocol/world_view.h"
#include "server/archive/archive_folder.h"
#include "server/archive/unfinished.h"
#include "session/replay_bar.h"

#include <string.h>

static const char sealed_text[] =
    "The match is not over, so the other views stay hidden until it is finished or its saves are deleted.";

enum {
    SECONDS_PER_MINUTE = 60,
    MOST_SECONDS = 1000 * 3600,
    TIME_SIZE = 32
};

/* The client takes what the replay has just queued for it, so that a command's effect shows at once. */
static bool show(const current_match *current)
{
    client_update(current->client, current->now_ms);
    replay_bar_show(current->client);
    return true;
}

playback *replays_open(const char *user_folder, const char *name, error_message *error)
{
    char named[PATH_SIZE];
    bool is_path = strchr(name, '/');
    if (!is_path && !archive_folder_path((archive_folder){user_folder, &replay_format}, name, named, error))
        return NULL;
    const char *path = is_path ? name : named;
    /* A replay lies one below the folder that lists its match as unfinished, which need not be this user's. */
    char above[PATH_SIZE];
    if (text_format(above, sizeof above, "%.*s..", (int)(path_name(path) - path), path))
        unfinished_end_abandoned(above);
    return playback_open(path, error);
}

static void tell_what_is_missing(game_client *client, playback *viewer)
{
    playback_status status = playback_status_of(viewer);
    uint32_t seconds = status.last_tick / TICKS_PER_SECOND;
    char text[NOTICE_SIZE] = "";
    if (status.damaged)
        text_format(text, sizeof text, "The replay is damaged or cut off after %u:%02u, and plays up to there. ",
                    seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
    if (status.sealed)
        text_append(text, sizeof text, "%s", sealed_text);
    if (!text[0])
        return;
    client_print(client, text_trim(text));
    playback_tell(viewer, text);
}

void replays_watch(current_match *current, playback *viewer)
{
    current_match_take_link(current, playback_link(viewer));
    client_set_watching(current->client, true);
    tell_what_is_missing(current->client, viewer);
}

static playback *need_replay(const current_match *current, error_message *error)
{
    playback *viewer = playback_of(client_link(current->client));
    if (!viewer)
        error_set(error, "this is for a replay, and none is playing");
    return viewer;
}

bool replays_pause(const current_match *current, error_message *error)
{
    playback *viewer = need_replay(current, error);
    if (!viewer)
        return false;
    playback_pause(viewer, !playback_status_of(viewer).paused);
    return show(current);
}

bool replays_set_speed(const current_match *current, const char *percent, error_message *error)
{
    playback *viewer = need_replay(current, error);
    int64_t speed = 0;
    if (!viewer)
        return false;
    if (!text_to_integer(percent, SLOWEST_SPEED, FASTEST_SPEED, &speed))
        return error_set(error, "a speed is a percentage from %d to %d, not \"%s\"", SLOWEST_SPEED, FASTEST_SPEED,
                         percent);
    playback_set_speed(viewer, (uint32_t)speed);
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

bool replays_seek(const current_match *current, const char *time, error_message *error)
{
    playback *viewer = need_replay(current, error);
    if (!viewer)
        return false;
    int64_t direction = (*time == '+') - (*time == '-');
    int64_t seconds = 0;
    if (!read_seconds(time + (direction != 0), &seconds))
        return error_set(error, "a time is like 90 or 1:30, or +10 or -10 from now, not \"%s\"", time);
    int64_t ticks = seconds * TICKS_PER_SECOND;
    int64_t tick = direction ? playback_status_of(viewer).tick + direction * ticks : ticks;
    playback_seek(viewer, tick > 0 ? (uint32_t)tick : 0);
    return show(current);
}

bool replays_choose_view(const current_match *current, const char *player, error_message *error)
{
    playback *viewer = need_replay(current, error);
    int64_t slot = 0;
    if (!viewer)
        return false;
    if (!text_to_integer(player, 0, PLAYER_SLOTS, &slot) || !playback_watch(viewer, (uint32_t)slot))
        return playback_status_of(viewer).sealed
                   ? error_set(error, "%s", sealed_text)
                   : error_set(error, "this replay has no player \"%s\"; they are counted from 0", player);
    show(current);
    const world_view *view = client_view(current->client);
    if (view->active && view_sight_at(view, client_camera(current->client)) != SIGHT_VISIBLE)
        client_look_at(current->client, view->map.slots[slot].start);
    return true;
}
