#include "session/viewer/presenter.h"

#include "base/memory.h"
#include "server/archive/view_delta.h"

#include <stdlib.h>
#include <string.h>

void presenter_free(view_presenter *presenter)
{
    link_free(presenter->link);
    view_free(&presenter->sent);
    writer_free(&presenter->message);
}

void presenter_send(view_presenter *presenter, const server_message *message)
{
    server_message_write(&presenter->message, message);
    link_send(presenter->link, &presenter->message);
}

void presenter_preview(view_presenter *presenter, const game_map *map)
{
    preview_write(&presenter->message, map);
    link_send(presenter->link, &presenter->message);
}

void presenter_begin(view_presenter *presenter, const byte_writer *description, match_beginning beginning)
{
    for (size_t offset = 0; offset < description->size;) {
        offset = description_piece_write(&presenter->message, description, offset);
        link_send(presenter->link, &presenter->message);
    }
    presenter_send(presenter, &(server_message){.kind = SERVER_BEGIN, .begin = beginning});
    view_free(&presenter->sent);
}

void presenter_show(view_presenter *presenter, const world_view *view, const view_event *events, size_t event_count)
{
    world_view *sent = &presenter->sent;
    view_delta_write(&presenter->message, sent->active ? sent : NULL, view, events, event_count);
    link_send(presenter->link, &presenter->message);

    size_t vertices = (size_t)(view->map.width + 1) * (size_t)(view->map.height + 1);
    if (!sent->active) {
        sent->sight = memory_allocate(vertices, sizeof *sent->sight);
        sent->felled = memory_allocate(view->map.tree_count, sizeof *sent->felled);
    }
    sent->active = true;
    sent->tick = view->tick;
    sent->units = memory_grow(sent->units, &sent->unit_capacity, view->unit_count + 1, sizeof *sent->units);
    sent->unit_count = view->unit_count;
    if (view->unit_count > 0)
        memcpy(sent->units, view->units, view->unit_count * sizeof *sent->units);
    free(sent->items);
    sent->items = memory_duplicate(view->items, view->item_count, sizeof *view->items);
    sent->item_count = view->item_count;
    memcpy(sent->sight, view->sight, vertices);
    for (size_t tree = 0; tree < view->map.tree_count; tree++)
        sent->felled[tree] |= view->felled[tree];
}
