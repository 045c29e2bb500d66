#include "session/replays.h"

#include "base/text.h"
#include "protocol/world_view.h"
#include "server/archive/playback.h"
#include "server/archive/shelf.h"
#include "server/archive/unfinished.h"
#include "session/replay_bar.h"

#include <string.h>

#define SEALED_TEXT                                                                                                    \
    "The match is not over, so the other views stay hidden until it is finished or its saves are deleted."

enum {
    SECONDS_PER_MINUTE = 60,
    MOST_SECONDS = 1000 * 3600,
    TIME_SIZE = 32
};

/* The client takes what the replay has just queued for it, so that a command's effect shows at once. */
static bool show(session *play)
{
    session_update(play);
    return true;
}

/* A replay lies in a subfolder of the user's folder that lists its match, which need not be this user's. */
static playback *open_replay(const char *path, error_message *error)
{
    char user_folder[PATH_SIZE];
    if (text_format(user_folder, sizeof user_folder, "%.*s..", (int)(path_name(path) - path), path))
        unfinished_end_abandoned(user_folder);
    return playback_open(path, error);
}

static void tell_what_is_missing(session *play, playback *viewer)
{
    playback_status status = playback_status_of(viewer);
    uint32_t seconds = status.last_tick / TICKS_PER_SECOND;
    char text[NOTICE_SIZE] = "";
    if (status.damaged)
        text_format(text, sizeof text, "The replay is damaged or cut off after %u:%02u, and plays up to there. ",
                    seconds / SECONDS_PER_MINUTE, seconds % SECONDS_PER_MINUTE);
    if (status.sealed)
        text_append(text, sizeof text, "%s", SEALED_TEXT);
    if (!text[0])
        return;
    client_print(play->client, text_trim(text));
    playback_tell(viewer, text);
}

bool replays_run_replay(void *context, const command_call *call, error_message *error)
{
    session *play = context;
    const char *name = call->words[0];
    char path[PATH_SIZE];
    bool is_path = strchr(name, '/');
    if (!is_path && !shelf_path((shelf){play->options.user_folder, &replay_format}, name, path, error))
        return false;
    playback *viewer = open_replay(is_path ? name : path, error);
    if (!viewer)
        return false;
    session_leave(play);
    /* A replay of the match just left would pass for a rejoin, and keep its groups. */
    muster_seat_clear(client_seat(play->client));
    client_attach(play->client, playback_link(viewer));
    client_set_watching(play->client, true);
    tell_what_is_missing(play, viewer);
    return show(play);
}

static playback *need_replay(const session *play, error_message *error)
{
    playback *viewer = playback_of(client_link(play->client));
    if (!viewer)
        error_set(error, "this is for a replay, and none is playing");
    return viewer;
}

bool replays_run_pause(void *context, const command_call *call, error_message *error)
{
    (void)call;
    playback *viewer = need_replay(context, error);
    if (!viewer)
        return false;
    playback_pause(viewer, !playback_status_of(viewer).paused);
    return show(context);
}

bool replays_run_speed(void *context, const command_call *call, error_message *error)
{
    playback *viewer = need_replay(context, error);
    int64_t percent = 0;
    if (!viewer)
        return false;
    if (!text_to_integer(call->words[0], SLOWEST_SPEED, FASTEST_SPEED, &percent))
        return error_set(error, "a speed is a percentage from %d to %d, not \"%s\"", SLOWEST_SPEED, FASTEST_SPEED,
                         call->words[0]);
    playback_set_speed(viewer, (uint32_t)percent);
    return show(context);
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

bool replays_run_seek(void *context, const command_call *call, error_message *error)
{
    playback *viewer = need_replay(context, error);
    if (!viewer)
        return false;
    const char *text = call->words[0];
    int64_t direction = (*text == '+') - (*text == '-');
    int64_t seconds = 0;
    if (!read_seconds(text + (direction != 0), &seconds))
        return error_set(error, "a time is like 90 or 1:30, or +10 or -10 from now, not \"%s\"", text);
    int64_t ticks = seconds * TICKS_PER_SECOND;
    int64_t tick = direction ? playback_status_of(viewer).tick + direction * ticks : ticks;
    playback_seek(viewer, tick > 0 ? (uint32_t)tick : 0);
    return show(context);
}

bool replays_run_watch(void *context, const command_call *call, error_message *error)
{
    playback *viewer = need_replay(context, error);
    int64_t player = 0;
    if (!viewer)
        return false;
    if (!text_to_integer(call->words[0], 0, PLAYER_SLOTS, &player) || !playback_watch(viewer, (uint32_t)player))
        return playback_status_of(viewer).sealed
                   ? error_set(error, SEALED_TEXT)
                   : error_set(error, "this replay has no player \"%s\"; they are counted from 0", call->words[0]);
    session *play = context;
    session_update(play);
    const world_view *view = client_view(play->client);
    if (view->active && view_sight_at(view, client_camera(play->client)) != SIGHT_VISIBLE)
        client_look_at(play->client, view->map.slots[player].start);
    return true;
}

void replays_update(session *play)
{
    const playback *viewer = playback_of(client_link(play->client));
    if (viewer)
        replay_bar_lay_out(play->client, playback_status_of(viewer));
    else if (play->watching)
        replay_bar_remove(play->client);
    play->watching = viewer != NULL;
}
