#include "client/input/watching.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/input/keys.h"
#include "client/parts.h"

#include <string.h>

void client_set_watching(game_client *client, bool watching)
{
    client->input.watching = watching;
    hud_lay_out(client);
}

const char *watching_modal(const game_client *client)
{
    return client->input.watching && !client->menus.depth ? "" : muster_seat_get_status(client->seat).modal;
}

bool watching_forbids(const game_client *client, const char *line)
{
    static const char *const commands[] = {"group", "select", "+select", "order", "hotkey", "cancel", "cmd", "chat"};
    for (size_t i = 0; client->input.watching && i < COUNT_OF(commands); i++)
        if (text_begins(line, commands[i]) && strchr(" ;", line[strlen(commands[i])]))
            return true;
    return false;
}

/* The viewer's own controls get a click. Of the recorded ones, Menu does what its key does, and the rest nothing. */
static bool take_click(game_client *client)
{
    hud_items items = hud_collect(client);
    for (size_t i = 0; i < items.count; i++) {
        const muster_item *item = &items.items[i];
        if (!item->hovered)
            continue;
        if (strcasecmp(item->layer, "replay") == 0 || item->frame.flags & MUSTER_FRAME_MINIMAP)
            return false;
        if (strcasecmp(item->frame.command, "menu") == 0)
            menus_open(client, SCREEN_LEAVE);
        break;
    }
    return true;
}

bool watching_takes(game_client *client, muster_stroke stroke)
{
    if (!client->input.watching || client->menus.depth)
        return false;
    const char *bound = muster_seat_bound(client->seat, stroke);
    if (!bound && key_is_mouse(stroke.key))
        bound = muster_seat_bound(client->seat, (muster_stroke){.key = stroke.key});
    if (!bound)
        return true;
    if (strcasecmp(bound, "+select") == 0)
        return take_click(client);
    if (strcasecmp(bound, "cmd pause") == 0 && interpreter_host_command(client, "pause"))
        interpreter_run_bound(client, "pause");
    else if (strcasecmp(bound, "cmd menu") == 0 || strcasecmp(bound, "cancel") == 0)
        menus_open(client, SCREEN_LEAVE);
    else
        return watching_forbids(client, bound);
    return true;
}
