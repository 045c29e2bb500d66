#include "client/match/watching.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

bool watching_forbids(const char *line)
{
    static const char *const commands[] = {"group",  "select", "+select", "order", "+order",
                                           "hotkey", "cancel", "cmd",     "chat"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (text_begins(line, commands[i]) && strchr(" ;", line[strlen(commands[i])]))
            return true;
    return false;
}

/* The viewer's own controls get a click. Of the recorded ones, Menu does what its key does, and the rest nothing. */
static watcher_input judge_click(const muster_item *item)
{
    if (!item)
        return WATCHER_IS_IGNORED;
    if (strcmp(item->layer, "replay") == 0 || strcmp(item->layer, "progress") == 0 ||
        item->frame.flags & MUSTER_FRAME_MINIMAP)
        return WATCHER_RUNS_BIND;
    return strcmp(item->frame.command, "menu") == 0 ? WATCHER_LEAVES : WATCHER_IS_IGNORED;
}

watcher_input watching_judge(const char *bound, item_buffer *items)
{
    if (!bound)
        return WATCHER_IS_IGNORED;
    if (strcasecmp(bound, "+select") == 0)
        return judge_click(layers_hovered(layers_collect(items)));
    if (strcasecmp(bound, "cmd pause") == 0)
        return WATCHER_PAUSES;
    if (strcasecmp(bound, "cmd menu") == 0 || strcasecmp(bound, "cancel") == 0)
        return WATCHER_LEAVES;
    return watching_forbids(bound) ? WATCHER_IS_IGNORED : WATCHER_RUNS_BIND;
}
