/*
 * Shows a recorded match to a client: a replay, or what a server sends an observer. It stands where a server would,
 * at the other end of the client's link, and nothing that the client asks of it reaches the match.
 */
#ifndef SESSION_VIEWER_VIEWER_H
#define SESSION_VIEWER_VIEWER_H

#include "net/link.h"
#include "session/viewer/playback.h"
#include "session/viewer/viewpoint.h"

typedef struct match_viewer match_viewer;

typedef struct {
    bool shows_overlay;
    /* The client's camera goes where the followed player's went. */
    bool follows_camera;
} viewer_wishes;

/* Each takes over its first argument, and gives the link for the client. The first is NULL if no view can be read. */
match_viewer *viewer_of_replay(recording tape, net_link **client_end, error_message *error);
match_viewer *viewer_of_server(net_link *to_server, net_link **client_end);
/* NULL is allowed. */
void viewer_free(match_viewer *viewer);

/* Takes what has come from both sides, lets the time pass, and sends. */
void viewer_update(match_viewer *viewer, uint64_t now_ms);
void viewer_set_wishes(match_viewer *viewer, viewer_wishes wishes);
/* False for a player who has no stream. The viewer's own pick ends. */
bool viewer_watch(match_viewer *viewer, viewpoint side);
/* Moves the camera to the followed player's hall, or else to a unit of theirs. */
void viewer_look_at_side(match_viewer *viewer);
/* Puts the followed player's groups on the client's seat, beside those that the viewer has made. */
void viewer_show_groups(match_viewer *viewer, muster_seat *seat);
/* Shows a line among the messages of the match. */
void viewer_tell(match_viewer *viewer, const char *text);

/* NULL for an observer. What is changed in it shows with the next update. */
playback *viewer_playback(const match_viewer *viewer);
viewpoint viewer_side(const match_viewer *viewer);
const stream_state *viewer_streams(const match_viewer *viewer);

#endif
