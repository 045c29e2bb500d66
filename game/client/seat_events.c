#include "client/seat_events.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/parts.h"
#include "content/rules.h"

#include <stdlib.h>
#include <string.h>

static point point_of(muster_target target)
{
    return (point){fixed_from_real(target.x), fixed_from_real(target.y)};
}

static const view_unit *unit_of(const game_client *client, muster_id id)
{
    return id < TREE_TARGET_BIT ? view_find_unit(client->view.world, (uint32_t)id) : NULL;
}

void seat_events_tell_map(game_client *client, const char *deed)
{
    if (!client->view.world->status.watched || client->connection.watching)
        return;
    char text[MUSTER_COMMAND_SIZE];
    text_format(text, sizeof text, "did %s", deed);
    devices_send(&client->devices, text);
}

static void on_command(game_client *client, const muster_event *event)
{
    interpreter_run_bound(&client->interpreter, event->text);
}

static int compare_ids(const void *a, const void *b)
{
    muster_id first = *(const muster_id *)a, second = *(const muster_id *)b;
    return (first > second) - (first < second);
}

static bool was_greeted(const game_client *client, muster_id unit)
{
    return client->greeted_count && bsearch(&unit, client->greeted, client->greeted_count, sizeof unit, compare_ids);
}

static sound_kind greeting_of(const game_client *client, const view_unit *unit)
{
    const world_view *view = client->view.world;
    const unit_type *type = rules_type(&view->rules, unit->type);
    if (!type || view_stance(view, unit->owner) < STANCE_CONTROLLED)
        return SOUND_CLICK;
    if (type->building)
        return SOUND_SELECT_BUILDING;
    return type_is_hero(type) ? SOUND_SELECT_HERO : SOUND_SELECT;
}

/* Only a newcomer answers, so that a selection which shrinks in battle stays quiet. */
static void on_selection(game_client *client, const muster_event *event)
{
    (void)event;
    muster_ids selection = muster_seat_selection(client->seat);
    for (size_t i = 0; i < selection.count; i++) {
        const view_unit *unit = unit_of(client, selection.ids[i]);
        if (unit && !was_greeted(client, unit->id)) {
            sound_play(&client->sounds, greeting_of(client, unit));
            break;
        }
    }
    client->greeted =
        memory_grow(client->greeted, &client->greeted_capacity, selection.count + 1, sizeof *client->greeted);
    client->greeted_count = selection.count;
    for (size_t i = 0; i < selection.count; i++)
        client->greeted[i] = selection.ids[i];
    qsort(client->greeted, selection.count, sizeof *client->greeted, compare_ids);
}

static void on_used(game_client *client, const muster_event *event)
{
    muster_control used = event->control;
    activity_tell_press(&client->connection, event);
    if (used != MUSTER_CONTROL_GROUP_RECALL && used != MUSTER_CONTROL_GROUP_FOCUS &&
        used != MUSTER_CONTROL_GROUP_MERGE && used != MUSTER_CONTROL_VIEW)
        sound_play(&client->sounds, SOUND_GROUP);
    seat_events_tell_map(client, event->text);
}

static void on_focus(game_client *client, const muster_event *event)
{
    viewport_focus(&client->view, point_of(event->target));
    if (!viewport_over_minimap(&client->view, client->devices.pointer) || !client->devices.selecting)
        seat_events_tell_map(client, "focus");
}

static void on_refused(game_client *client, const muster_event *event)
{
    const view_unit *unit = unit_of(client, event->target.unit);
    const unit_type *type = unit ? rules_type(&client->view.world->rules, unit->type) : NULL;
    if (!type || !type_is_hero(type))
        return;
    char text[NOTICE_SIZE];
    text_format(text, sizeof text, unit->flags & VIEW_DEAD ? "The %s has fallen." : "The %s cannot be selected now.",
                type->face.name);
    notices_tell(&client->notices, NOTICE_REFUSAL, text);
}

static bool commands_mobile_units(const game_client *client)
{
    muster_ids selection = muster_seat_selection(client->seat);
    const view_unit *unit = selection.count ? unit_of(client, selection.ids[0]) : NULL;
    const world_view *view = client->view.world;
    const unit_type *type = unit ? rules_type(&view->rules, unit->type) : NULL;
    return type && type_moves(type) && view_stance(view, unit->owner) >= STANCE_CONTROLLED;
}

/* Shows at once the orders that are never refused. The server's answer shows the others. */
static void on_order(game_client *client, const muster_event *event)
{
    static const struct {
        const char *order;
        marker_kind marker;
    } markers[] = {{"smart", MARKER_MOVE}, {"move", MARKER_MOVE}, {"patrol", MARKER_MOVE}, {"attack", MARKER_ATTACK}};
    if (!commands_mobile_units(client))
        return;
    if (event->target.unit & ITEM_TARGET_BIT)
        scene_mark_point(client->view.scene, point_of(event->target), MARKER_WORK);
    if (event->target.unit >= TREE_TARGET_BIT)
        return;
    for (size_t i = 0; i < COUNT_OF(markers); i++) {
        if (strcasecmp(event->text, markers[i].order) != 0)
            continue;
        if (event->target.unit)
            scene_mark_unit(client->view.scene, (uint32_t)event->target.unit);
        else
            scene_mark_point(client->view.scene, point_of(event->target), markers[i].marker);
    }
}

static void on_button(game_client *client, const muster_event *event)
{
    (void)event;
    sound_play(&client->sounds, SOUND_CLICK);
}

/* The match's menu is the client's. `cmd menu` still goes to the server, which closes its own window for it. */
static void on_sent(game_client *client, const muster_event *event)
{
    screen_stack *stack = &client->menus.stack;
    bool is_menu = strcasecmp(event->text, "menu") == 0;
    bool is_window = is_menu || !strcasecmp(event->text, "quests") || !strcasecmp(event->text, "allies") ||
                     !strcasecmp(event->text, "log");
    if (is_window && stack_top(stack) == SCREEN_MATCH)
        stack_back(stack);
    else if (is_menu && !stack->depth && !muster_seat_get_status(client->seat).cinematic)
        stack_open(stack, SCREEN_MATCH);
}

static void on_print(game_client *client, const muster_event *event)
{
    log_print(&client->log, event->text);
}

static void on_error(game_client *client, const muster_event *event)
{
    log_error(&client->log, event->text);
    notices_tell(&client->notices, NOTICE_REFUSAL, event->text);
}

static void dispatch(game_client *client, const muster_event *event)
{
    static const struct {
        void (*handle)(game_client *client, const muster_event *event);
        muster_event_kind kind;
        bool needs_match;
    } handlers[] = {
        {on_command, MUSTER_EVENT_COMMAND, false}, {on_selection, MUSTER_EVENT_SELECTION, true},
        {on_used, MUSTER_EVENT_USED, true},        {on_focus, MUSTER_EVENT_FOCUS, true},
        {on_refused, MUSTER_EVENT_REFUSED, true},  {on_order, MUSTER_EVENT_ORDER, true},
        {on_button, MUSTER_EVENT_BUTTON, false},   {on_print, MUSTER_EVENT_PRINT, false},
        {on_error, MUSTER_EVENT_ERROR, false},     {on_sent, MUSTER_EVENT_SENT, true},
    };
    for (size_t i = 0; i < COUNT_OF(handlers); i++)
        if (handlers[i].kind == event->kind && (!handlers[i].needs_match || client->view.scene))
            handlers[i].handle(client, event);
}

void seat_events_settle(game_client *client)
{
    muster_event event;
    while (muster_seat_poll(client->seat, &event)) {
        /* A command may poll in its turn, which would take the text from under it. */
        char text[MUSTER_STATEMENT_SIZE];
        text_copy(text, sizeof text, event.text);
        event.text = text;
        dispatch(client, &event);
    }
    parts_reconcile(client);
    parts_send(client);
}
