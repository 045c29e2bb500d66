/* The viewer's end of the link to the client. It keeps what the client has, and sends the differences. */
#ifndef SESSION_VIEWER_PRESENTER_H
#define SESSION_VIEWER_PRESENTER_H

#include "net/link.h"
#include "protocol/messages.h"

/* Starts zeroed but for the link, which it owns. */
typedef struct {
    net_link *link;
    /* Only its tick, units, sight and felled trees are kept. It is active once a snapshot has been sent. */
    world_view sent;
    byte_writer message;
} view_presenter;

void presenter_free(view_presenter *presenter);
void presenter_send(view_presenter *presenter, const server_message *message);
void presenter_preview(view_presenter *presenter, const game_map *map);
/* Empties the client's view. It is needed before the time goes back or the side changes. */
void presenter_begin(view_presenter *presenter, const byte_writer *description, match_beginning beginning);
void presenter_show(view_presenter *presenter, const world_view *view, const view_event *events, size_t event_count);

#endif
