/* A client takes any run of messages in the middle of a match. One that it refuses changes nothing. */
#include "tests/protocol/broadcast.h"

#include <stdlib.h>

static void check_view(const world_view *view)
{
    for (size_t i = 0; i < view->unit_count; i++) {
        const view_unit *unit = &view->units[i];
        if ((i > 0 && unit[-1].id >= unit->id) || !rules_type(&view->rules, unit->type) || unit->max_life < 1)
            abort();
        view_sight_at(view, unit->at);
        view_stance(view, unit->owner);
    }
}

/* The input is a run of blocks, each of them a message. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static broadcast *show;
    if (!show) {
        show = broadcast_create();
        for (uint32_t id = 1; id < 6; id++)
            broadcast_report(show, sample_unit(id, id % 2 ? "hfoo" : "htow", id % 3, (int32_t)id * 300, 0));
    }
    show->tick = 0;
    broadcast_join(show, 0);
    broadcast_write(show);
    server_feed *feed = &show->feeds[0];
    server_message message;
    if (!feed_receive(feed, reader_over(show->sent[0].data, show->sent[0].size), &message))
        abort();
    byte_reader input = reader_over(data, size);
    for (byte_reader bytes = read_block(&input); !bytes.failed; bytes = read_block(&input)) {
        uint64_t before = feed_digest(feed);
        if (!feed_receive(feed, bytes, &message) && feed_digest(feed) != before)
            abort();
        check_view(&feed->view);
    }
    return 0;
}
