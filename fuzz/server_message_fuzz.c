/* A client takes any run of messages in the middle of a match. One that it refuses changes nothing. */
#include "tests/protocol/publishing.h"

#include <stdlib.h>

enum {
    MOST_MESSAGES = 8
};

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

/* Decoding a match's description takes far longer than a run, so the view is emptied and given its first snapshot
 * again. */
static server_feed *fresh_feed(void)
{
    static publishing *show;
    if (!show || show->feeds[0].view.epoch != 1 || show->feeds[0].view.map.width != PUBLISHING_TILES) {
        if (show)
            publishing_free(show);
        show = publishing_create();
        for (uint32_t id = 1; id < 6; id++)
            publishing_report(show, sample_unit(id, id % 2 ? "hfoo" : "htow", id % 3, (int32_t)id * 300, 0));
        publishing_write(show);
    }
    server_feed *feed = &show->feeds[0];
    feed->view.tick = 0;
    feed->view.unit_count = feed->view.effect_count = feed->description.size = 0;
    server_message message;
    if (!feed_receive(feed, reader_of(&show->sent[0]), &message))
        abort();
    return feed;
}

/* The input is a run of blocks, each of them a message. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    server_feed *feed = fresh_feed();
    uint64_t before = feed_digest(feed);
    byte_reader input = reader_over(data, size);
    for (int count = 0; count < MOST_MESSAGES && reader_left(&input); count++) {
        server_message message;
        bool taken = feed_receive(feed, read_block(&input), &message);
        uint64_t after = feed_digest(feed);
        if (!taken && after != before)
            abort();
        before = after;
        check_view(&feed->view);
    }
    return 0;
}
