#include "session/viewer/viewer.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/loopback.h"
#include "session/viewer/followed_groups.h"
#include "session/viewer/merged_view.h"
#include "session/viewer/observer_link.h"
#include "session/viewer/presenter.h"
#include "session/viewer/viewer_hud.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A player's camera is told of a few times a second, and a glide of this length joins the places up. */
    CAMERA_GLIDE_MS = 200
};

struct match_viewer {
    /* The source is one of these two. */
    playback *replay;
    observer_link server;
    stream_state streams;

    viewpoint side;
    viewer_wishes wishes;
    /* Its own, so that the client's groups last through seeks, and none are left from the match itself. */
    uint32_t epoch;
    merged_view merged;
    view_presenter presenter;
    viewer_hud *hud;
    followed_groups groups;
    /* A hash of the tick and the text. */
    uint64_t last_announcement;

    /* The client has had a beginning; it must begin again; it lacks the latest state. */
    bool begun, must_begin, stale;
    /* As the client was told them last. */
    uint16_t shown_speed;
    bool shown_paused;
    bool shows_bare_map;
    /* The client has been given a score since it last began. */
    bool scored;
    /* The camera has been put on a side's units. */
    bool has_looked;
    bool clock_started;
    uint64_t now_ms;
};

static viewer_scene scene_of(const match_viewer *viewer)
{
    return (viewer_scene){&viewer->streams, &viewer->merged.view, viewer->side, viewer->wishes.shows_overlay};
}

static void send_controls(match_viewer *viewer)
{
    for (muster_bytes bytes; (bytes = muster_authority_send(viewer->hud->authority, VIEWER)).size > 0;)
        presenter_send(&viewer->presenter,
                       &(server_message){.kind = SERVER_CONTROLS, .controls = reader_over(bytes.data, bytes.size)});
}

static void send_camera(match_viewer *viewer, uint32_t glide_ms)
{
    const player_stream *stream = viewer->streams.players[viewer->side.player];
    if (viewer->wishes.follows_camera && !viewer->side.all && stream && stream->has_camera)
        presenter_send(&viewer->presenter,
                       &(server_message){.kind = SERVER_CAMERA, .camera = {stream->camera, glide_ms}});
}

/* The map does not say who began where, since start places may have been drawn by lot. */
void viewer_look_at_side(match_viewer *viewer)
{
    const world_view *view = &viewer->merged.view;
    const view_unit *best = NULL;
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        const unit_type *type = rules_type(&view->rules, unit->type);
        if (unit->owner == viewer->side.player && view_unit_is_drawn(unit) &&
            (!best || (type && type->classes & CLASS_TOWN_HALL)))
            best = unit;
    }
    viewer->has_looked |= view->unit_count > 0;
    if (best)
        presenter_send(&viewer->presenter, &(server_message){.kind = SERVER_CAMERA, .camera.to = best->at});
}

/* A person's view tells more than a computer's, which has no selection. */
static uint8_t first_to_follow(const stream_state *streams)
{
    uint8_t first = PLAYER_SLOTS;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        if (streams->players[player] && streams->players[player]->feed.view.map.slots[player].kind == SLOT_PERSON)
            return player;
        first = first == PLAYER_SLOTS && streams->players[player] ? player : first;
    }
    return first;
}

static bool stands_still(const playback *replay)
{
    return replay->paused || playback_is_at_end(replay);
}

static void take_resources(view_status *status, const view_status *from)
{
    status->gold = from->gold;
    status->lumber = from->lumber;
    status->food_used = from->food_used;
    status->food_limit = from->food_limit;
    status->food_unlimited = from->food_unlimited;
}

static void merge(match_viewer *viewer)
{
    merged_view_update(&viewer->merged, &viewer->streams, viewer->side);
    world_view *view = &viewer->merged.view;
    uint32_t tick = viewer->replay ? viewer->replay->tick : viewer->streams.tick;
    /* A damaged stream's own tick could go back, which a client would refuse. */
    view->tick = tick < UINT32_MAX / TICK_MS ? tick : UINT32_MAX / TICK_MS;
    view->status.watched = false;
    view->status.cinematic &= !viewer->side.all;
    uint8_t picked = viewer->side.all ? viewer_hud_picked_side(viewer->hud, view) : PLAYER_SLOTS;
    if (picked < PLAYER_SLOTS && viewer->streams.players[picked])
        take_resources(&view->status, &viewer->streams.players[picked]->feed.view.status);
    /* With all sides shown, nobody's defeat is the viewer's, and anyone's victory ends the match. */
    if (viewer->side.all)
        view->status.outcome = VIEW_UNDECIDED;
    for (uint8_t player = 0; viewer->side.all && player < PLAYER_SLOTS; player++)
        if (view->status.players[player].outcome == VIEW_VICTORY)
            view->status.outcome = VIEW_VICTORY;
    if (viewer->replay) {
        view->status.paused = viewer->shown_paused = stands_still(viewer->replay);
        view->status.speed = viewer->shown_speed = viewer->replay->speed;
    }
}

/* A score that withholds rows comes when one player is out. It is the end only if nobody else can be followed. */
static bool ends_the_watching(const stream_state *streams, const match_score *score)
{
    return !score->withheld || __builtin_popcount(stream_state_players(streams)) == 1;
}

/* A client that begins again forgets the score, and a seek may have passed over it. */
static void restore_score(match_viewer *viewer)
{
    const player_stream *latest = NULL;
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        const player_stream *stream = viewer->streams.players[player];
        if (stream && stream->has_score && viewpoint_shows(viewer->side, player) &&
            ends_the_watching(&viewer->streams, &stream->score) &&
            (!latest || stream->score.ticks > latest->score.ticks))
            latest = stream;
    }
    bool repeated = viewer->scored;
    viewer->scored = latest != NULL;
    if (!latest)
        return;
    const player_figures *figures = latest->feed.view.figures;
    for (size_t player = 0; player < PLAYER_SLOTS; player++)
        if (figures[player].present)
            presenter_send(&viewer->presenter, &(server_message){.kind = SERVER_FIGURES, .figures = figures[player]});
    server_message message = {.kind = SERVER_SCORE, .score = latest->score};
    message.score.repeated = repeated;
    presenter_send(&viewer->presenter, &message);
}

static void show(match_viewer *viewer)
{
    if (!stream_state_players(&viewer->streams))
        return;
    if (!viewer->streams.players[viewer->side.player] || !viewer->presenter.sent.active) {
        viewer->must_begin = true;
        if (!viewer->streams.players[viewer->side.player] || !viewer->begun)
            viewer->side.player = first_to_follow(&viewer->streams);
    }
    if (viewer->must_begin) {
        viewer->last_announcement = 0;
        merged_view_free(&viewer->merged);
        presenter_begin(&viewer->presenter, viewer->streams.description,
                        (match_beginning){.epoch = viewer->epoch, .player = viewer->side.player});
    }
    merge(viewer);
    presenter_show(&viewer->presenter, &viewer->merged.view, viewer->merged.events, viewer->merged.event_count);
    if (!viewer->has_looked)
        viewer_look_at_side(viewer);
    viewer_scene scene = scene_of(viewer);
    if (viewer->must_begin) {
        viewer_hud_restart(viewer->hud, viewer->epoch, &scene);
        send_camera(viewer, 0);
        restore_score(viewer);
    } else {
        viewer_hud_update(viewer->hud, &scene);
    }
    send_controls(viewer);
    viewer->merged.event_count = 0;
    viewer->begun = true;
    viewer->must_begin = viewer->stale = false;
}

/* With all sides shown, chat and pings come from their sender's stream, and what all are told from the first. */
static bool is_news_to_all_sides(match_viewer *viewer, uint8_t player, const notice *told)
{
    if (told->kind == NOTICE_CHAT || told->kind == NOTICE_CHAT_ALLIES || told->kind == NOTICE_PING)
        return told->player == player;
    uint64_t mark = hash_bytes(HASH_START + viewer->streams.tick, told->text, strlen(told->text));
    if (!told->to_all || mark == viewer->last_announcement)
        return false;
    viewer->last_announcement = mark;
    return true;
}

/* A refusal or a hint is about commands, which a viewer has none of. What one player alone was told says to whom. */
static void pass_on_notice(match_viewer *viewer, uint8_t player, server_message *message)
{
    notice *told = &message->notice;
    bool shown = told->kind != NOTICE_REFUSAL && told->kind != NOTICE_HINT &&
                 (!viewer->side.all || is_news_to_all_sides(viewer, player, told));
    if (!told->to_all && told->text[0] && (told->kind == NOTICE_TEXT || told->kind == NOTICE_ATTACK)) {
        const notice personal = *told;
        text_format(told->text, sizeof told->text, "[To %s] %s",
                    viewer->streams.players[player]->feed.view.map.slots[player].name, personal.text);
    }
    told->is_error = false;
    if (shown)
        presenter_send(&viewer->presenter, message);
    if (told->placed && told->kind == NOTICE_ATTACK)
        muster_authority_alert(viewer->hud->authority, VIEWER, (float)fixed_to_real(told->at.x),
                               (float)fixed_to_real(told->at.y));
}

static void pass_on_score(match_viewer *viewer, const server_message *message)
{
    if (!ends_the_watching(&viewer->streams, &message->score))
        return;
    /* The view goes first, since the client announces the outcome that it has. */
    show(viewer);
    presenter_send(&viewer->presenter, message);
    viewer->scored = true;
}

static void take_entry(match_viewer *viewer, const recorded_message *entry)
{
    server_message message;
    if (!stream_state_take(&viewer->streams, entry, &message))
        return;
    viewer->stale = true;
    if (!viewer->begun || !viewpoint_shows(viewer->side, entry->player))
        return;
    if (message.kind == SERVER_SNAPSHOT)
        merged_view_add_events(&viewer->merged, &viewer->streams.players[entry->player]->feed.view);
    else if (message.kind == SERVER_NOTICE)
        pass_on_notice(viewer, entry->player, &message);
    else if (message.kind == SERVER_ACTIVITY && message.activity.kind >= SEAT_PRESS_RECALL)
        overlay_add_press(&viewer->hud->presses, entry->player, &message.activity, viewer->streams.tick);
    else if (message.kind == SERVER_ACTIVITY && message.activity.kind == SEAT_CAMERA)
        send_camera(viewer, CAMERA_GLIDE_MS);
    else if (message.kind == SERVER_FIGURES || (message.kind == SERVER_CAMERA && !viewer->side.all))
        presenter_send(&viewer->presenter, &message);
    else if (message.kind == SERVER_SCORE)
        pass_on_score(viewer, &message);
}

void viewer_tell(match_viewer *viewer, const char *text)
{
    server_message message = {.kind = SERVER_NOTICE, .notice.kind = NOTICE_TEXT};
    text_copy(message.notice.text, sizeof message.notice.text, text);
    presenter_send(&viewer->presenter, &message);
}

static void play_due(match_viewer *viewer)
{
    for (recorded_message entry; playback_next(viewer->replay, &entry);)
        take_entry(viewer, &entry);
    show(viewer);
}

static void update_replay(match_viewer *viewer, uint64_t elapsed_ms)
{
    playback *replay = viewer->replay;
    playback_pass_time(replay, elapsed_ms);
    if (playback_work(replay, &viewer->streams))
        viewer->must_begin = viewer->stale = true;
    while (playback_step(replay)) {
        play_due(viewer);
        if (playback_is_at_end(replay) && replay->tape.damaged)
            viewer_tell(viewer, "The rest of the replay is damaged or cut off.");
    }
    viewer->stale |= viewer->shown_speed != replay->speed || viewer->shown_paused != stands_still(replay);
}

/* Until the delay has passed there is no stream, and the observer looks at the map alone. */
static void begin_unseen(match_viewer *viewer)
{
    presenter_begin(&viewer->presenter, viewer->streams.description, (match_beginning){.epoch = viewer->epoch});
    muster_authority_new_map(viewer->hud->authority, viewer->epoch);
    muster_authority_connect(viewer->hud->authority, VIEWER);
    send_controls(viewer);
    viewer->shows_bare_map = true;
}

static void update_observer(match_viewer *viewer, uint64_t elapsed_ms)
{
    observer_link *server = &viewer->server;
    server_message message;
    for (observer_link_update(server, viewer->now_ms); observer_link_receive(server, &message);) {
        if (message.kind == SERVER_NOTICE && server->has_map && !viewer->begun && !viewer->shows_bare_map)
            begin_unseen(viewer);
        /* What the server says of the delay stays until there is something to see. */
        if (message.kind == SERVER_NOTICE && viewer->shows_bare_map && !viewer->begun)
            message.notice.shown_ms = UINT32_MAX;
        if (message.kind == SERVER_PREVIEW)
            presenter_preview(&viewer->presenter, &server->feed.preview);
        else
            presenter_send(&viewer->presenter, &message);
    }
    observer_link_pass_time(server, elapsed_ms);
    do {
        for (recorded_message entry; observer_link_next(server, &entry);)
            take_entry(viewer, &entry);
        if (viewer->stale)
            show(viewer);
    } while (observer_link_step(server));
    if (observer_link_has_ended(server))
        link_close(viewer->presenter.link, server->link->reason);
}

static void take_request(match_viewer *viewer, byte_reader request)
{
    if (!viewer->begun) {
        muster_authority_receive(viewer->hud->authority, VIEWER, request.data, request.size);
        for (muster_event event; muster_authority_poll(viewer->hud->authority, &event);)
            continue;
        send_controls(viewer);
        return;
    }
    viewer_scene scene = scene_of(viewer);
    uint8_t asked = viewer_hud_receive(viewer->hud, &scene, request);
    send_controls(viewer);
    /* The top bar follows the pick, even in a pause. */
    viewer->stale |= viewer->side.all;
    viewer_watch(viewer, (viewpoint){.player = asked});
}

void viewer_update(match_viewer *viewer, uint64_t now_ms)
{
    uint64_t elapsed_ms = viewer->clock_started && now_ms > viewer->now_ms ? now_ms - viewer->now_ms : 0;
    viewer->clock_started = true;
    viewer->now_ms = now_ms;
    net_link *link = viewer->presenter.link;
    link_update(link, now_ms);
    client_message message;
    for (byte_reader bytes; link_receive(link, &bytes);) {
        if (!client_message_read(bytes, &message))
            continue;
        if (message.kind == CLIENT_CONTROLS)
            take_request(viewer, message.controls);
        else if (message.kind == CLIENT_ACTIVITY && message.activity.kind > SEAT_PRESS_RECALL)
            viewer->groups.own[message.activity.number] = true;
        else if (message.kind == CLIENT_HELLO && !viewer->replay)
            observer_link_greet(&viewer->server, &message.hello);
    }
    if (viewer->replay)
        update_replay(viewer, elapsed_ms);
    else
        update_observer(viewer, elapsed_ms);
    if (viewer->stale)
        show(viewer);
}

static match_viewer *create(net_link **client_end)
{
    match_viewer *viewer = memory_allocate(1, sizeof *viewer);
    loopback_create((loopback_delay){0}, client_end, &viewer->presenter.link);
    viewer->epoch = 2 + randombytes_uniform(UINT32_MAX - 2);
    viewer->hud = viewer_hud_create();
    return viewer;
}

match_viewer *viewer_of_replay(recording tape, net_link **client_end, error_message *error)
{
    match_viewer *viewer = create(client_end);
    viewer->replay = playback_create(tape);
    viewer->streams.description = &viewer->replay->tape.description;
    server_message message;
    for (recorded_message entry; playback_next(viewer->replay, &entry);)
        stream_state_take(&viewer->streams, &entry, &message);
    viewer->stale = true;
    if (stream_state_players(&viewer->streams))
        return viewer;
    link_free(*client_end);
    *client_end = NULL;
    viewer_free(viewer);
    error_set(error, "the file is damaged: its map cannot be read");
    return NULL;
}

match_viewer *viewer_of_server(net_link *to_server, net_link **client_end)
{
    match_viewer *viewer = create(client_end);
    viewer->server.link = to_server;
    viewer->streams.description = &viewer->server.feed.description;
    viewer->side.all = true;
    return viewer;
}

void viewer_free(match_viewer *viewer)
{
    if (!viewer)
        return;
    stream_state_clear(&viewer->streams);
    playback_free(viewer->replay);
    observer_link_free(&viewer->server);
    merged_view_free(&viewer->merged);
    presenter_free(&viewer->presenter);
    viewer_hud_free(viewer->hud);
    free(viewer);
}

void viewer_set_wishes(match_viewer *viewer, viewer_wishes wishes)
{
    bool begins_to_follow = wishes.follows_camera && !viewer->wishes.follows_camera;
    viewer->stale |= wishes.shows_overlay != viewer->wishes.shows_overlay;
    viewer->wishes = wishes;
    if (begins_to_follow && viewer->begun)
        send_camera(viewer, 0);
}

bool viewer_watch(match_viewer *viewer, viewpoint side)
{
    if (!side.all && (side.player >= PLAYER_SLOTS || !viewer->streams.players[side.player]))
        return false;
    viewer->side = side.all ? (viewpoint){viewer->side.player, true} : side;
    viewer->hud->has_own_pick &= side.all;
    viewer->must_begin = true;
    show(viewer);
    return true;
}

void viewer_show_groups(match_viewer *viewer, muster_seat *seat)
{
    followed_groups_update(&viewer->groups, seat,
                           viewer->side.all ? NULL : viewer->streams.players[viewer->side.player]);
}

playback *viewer_playback(const match_viewer *viewer)
{
    return viewer->replay;
}

viewpoint viewer_side(const match_viewer *viewer)
{
    return viewer->side;
}

const stream_state *viewer_streams(const match_viewer *viewer)
{
    return &viewer->streams;
}
