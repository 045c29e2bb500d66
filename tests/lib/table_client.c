/* The table's client: the seat's view of the world, its events, and the player's hands. */
#include "tests/lib/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    UNIT_RADIUS = 10,
    INVISIBLE = MUSTER_UNIT_HIDDEN | MUSTER_UNIT_CARGO | MUSTER_UNIT_TRAINING | MUSTER_UNIT_IN_MINE |
                MUSTER_UNIT_FOGGED | MUSTER_UNIT_DEAD,
    PROFILE_SIZE = 16384,
};

static bool find_unit(void *host, muster_id unit, muster_sighting *sighting)
{
    const chair *client = host;
    for (size_t i = 0; i < client->view_count; i++) {
        if (client->view[i].id == unit) {
            *sighting = client->view[i].sighting;
            return true;
        }
    }
    return false;
}

static bool touches(float centre, int32_t start, int32_t length)
{
    return centre + UNIT_RADIUS >= (float)start && centre - UNIT_RADIUS < (float)start + (float)length;
}

static size_t units_in(void *host, muster_rect area, muster_id *ids, size_t capacity)
{
    const chair *client = host;
    size_t count = 0;
    for (size_t i = 0; i < client->view_count && count < capacity; i++) {
        const muster_sighting *unit = &client->view[i].sighting;
        if (!(unit->flags & INVISIBLE) && touches(unit->x, area.x, area.width) && touches(unit->y, area.y, area.height))
            ids[count++] = client->view[i].id;
    }
    return count;
}

static void ground_at(void *host, int32_t pixel_x, int32_t pixel_y, float *x, float *y)
{
    (void)host;
    *x = (float)pixel_x;
    *y = (float)pixel_y;
}

muster_seat_config client_config(chair *client, table_shape shape)
{
    muster_seat_config config = {find_unit, units_in, ground_at, client, TABLE_HEROES, TABLE_FRAMES, shape.units};
    if (client->pushed_ids)
        config =
            (muster_seat_config){.max_heroes = TABLE_HEROES, .max_frames = TABLE_FRAMES, .max_sightings = shape.units};
    config.max_selection = shape.max_selection;
    config.groups = shape.groups;
    config.double_tap_ms = shape.double_tap_ms;
    config.options = shape.options;
    return config;
}

void client_sees(chair *client, muster_bytes snapshot)
{
    memcpy(client->view, snapshot.data, snapshot.size);
    client->view_count = snapshot.size / sizeof *client->view;
    if (!client->pushed_ids)
        return;
    for (size_t i = 0; i < client->view_count; i++) {
        muster_sighting *unit = &client->pushed_sightings[i];
        client->pushed_ids[i] = client->view[i].id;
        *unit = client->view[i].sighting;
        if (unit->flags & INVISIBLE)
            continue;
        unit->left = (int16_t)(unit->x - UNIT_RADIUS);
        unit->top = (int16_t)(unit->y - UNIT_RADIUS);
        unit->right = (int16_t)(unit->x + UNIT_RADIUS + 1);
        unit->bottom = (int16_t)(unit->y + UNIT_RADIUS + 1);
    }
    assert_ok(muster_seat_sight(client->seat, MUSTER_SELECT_REPLACE,
                                (muster_ids){client->pushed_ids, client->view_count}, client->pushed_sightings));
}

void log_text(char log[LOG_SIZE], const char *text)
{
    size_t length = strlen(log);
    if (length + strlen(text) + 2 > LOG_SIZE)
        length = 0;
    snprintf(log + length, LOG_SIZE - length, "%s|", text);
}

void attend(chair *client)
{
    muster_event event;
    while (muster_seat_poll(client->seat, &event)) {
        assert_non_null(event.text);
        assert_in_range(event.kind, MUSTER_EVENT_COMMAND, MUSTER_EVENT_SENT);
        client->events[event.kind]++;
        client->last[event.kind] = event;
        client->controls[event.control] += event.kind == MUSTER_EVENT_USED;
        if (event.kind == MUSTER_EVENT_FOCUS)
            client->camera = event.target;
        else if (event.kind == MUSTER_EVENT_COMMAND)
            log_text(client->commands, event.text);
        else if (event.kind == MUSTER_EVENT_USED)
            log_text(client->used, event.text);
        else if (event.kind == MUSTER_EVENT_PRINT || event.kind == MUSTER_EVENT_ERROR)
            log_text(client->printed, event.text);
    }
}

static muster_result run_profile(table *t, const char *name)
{
    char path[1024], text[PROFILE_SIZE];
    snprintf(path, sizeof path, "%s/data/profiles/%s.cfg", SOURCE_FOLDER, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_true(feof(file));
    fclose(file);
    bool was_reading = t->reads_profile;
    t->reads_profile = true;
    muster_result result = attempt(t, text);
    t->reads_profile = was_reading;
    return result;
}

static muster_result run_statement(table *t, const muster_statement *statement)
{
    muster_result result = muster_seat_run(t->seat, statement, input_time(t));
    if (result != MUSTER_UNKNOWN_COMMAND)
        return result;
    if (statement->count == 2 && strcmp(statement->words[0], "exec") == 0)
        return run_profile(t, statement->words[1]);
    if (strcmp(statement->words[0], "set") == 0 && statement->count == 3 &&
        strncmp(statement->words[1], "cl_", 3) == 0 && t->reads_profile)
        return MUSTER_OK; /* One of the game's own settings. */
    if (statement->count != 3 || strcmp(statement->words[1], "wc3_selection_limit") != 0)
        return result;
    set_limit(t, (uint32_t)strtoul(statement->words[2], NULL, 10));
    return MUSTER_OK;
}

muster_result attempt(table *t, const char *text)
{
    muster_script script = {.text = text, .size = strlen(text)};
    muster_statement statement;
    muster_result result = MUSTER_OK;
    while (result == MUSTER_OK && muster_script_next(&script, &statement)) {
        result = run_statement(t, &statement);
        if (result == MUSTER_OK)
            attend(t->me);
    }
    return result;
}

void run(table *t, const char *format, ...)
{
    char text[MUSTER_STATEMENT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (t->tells)
        print_error("%" PRIu64 " ms: %s\n", t->now_ms, text);
    muster_result result = attempt(t, text);
    if (result != MUSTER_OK)
        fail_msg("%s: %s: %s", text, muster_result_text(result), muster_seat_message(t->seat));
    exchange(t);
}

muster_stroke stroke_of(const char *name)
{
    muster_stroke stroke = {0};
    if (!muster_stroke_parse(name, &stroke, NULL))
        fail_msg("\"%s\" is no stroke", name);
    return stroke;
}

void key_event(table *t, const char *stroke, muster_key_action action)
{
    if (t->tells && action == MUSTER_KEY_DOWN)
        print_error("%" PRIu64 " ms: %s\n", t->now_ms, stroke);
    muster_seat_key(t->seat, stroke_of(stroke), action, input_time(t));
    exchange(t);
}

void press(table *t, const char *stroke)
{
    key_event(t, stroke, MUSTER_KEY_DOWN);
    key_event(t, stroke, MUSTER_KEY_UP);
}

void press_twice(table *t, const char *stroke, uint32_t gap_ms)
{
    press(t, stroke);
    pass_time(t, gap_ms);
    press(t, stroke);
}

void pick(table *t, muster_ids units)
{
    assert_ok(muster_seat_select(t->seat, MUSTER_SELECT_REPLACE, units, input_time(t)));
    exchange(t);
}

void make_group(table *t, uint32_t digit, muster_ids units)
{
    pick(t, units);
    run(t, "group assign %u", digit);
}

void move_pointer(table *t, int32_t x, int32_t y)
{
    muster_seat_set_ground(t->seat, (float)x, (float)y);
    muster_seat_set_pointer(t->seat, x, y);
}

void click_at(table *t, int32_t x, int32_t y, const char *stroke)
{
    move_pointer(t, x, y);
    press(t, stroke);
}

void click(table *t, muster_id unit, const char *stroke)
{
    click_at(t, (int32_t)body_of(t, unit)->x, (int32_t)body_of(t, unit)->y, stroke);
}

void click_item(table *t, const muster_item *item, const char *stroke)
{
    click_at(t, item->rect.x + item->rect.width / 2, item->rect.y + item->rect.height / 2, stroke);
}

void drag(table *t, muster_rect box, const char *stroke)
{
    move_pointer(t, box.x, box.y);
    key_event(t, stroke, MUSTER_KEY_DOWN);
    move_pointer(t, box.x + box.width, box.y + box.height);
    key_event(t, stroke, MUSTER_KEY_UP);
}

void drag_over(table *t, muster_id first, muster_id last, const char *stroke)
{
    const body *from = body_of(t, first), *to = body_of(t, last);
    int32_t margin = UNIT_RADIUS + 2;
    drag(t,
         (muster_rect){(int32_t)from->x - margin, (int32_t)from->y - margin, (int32_t)(to->x - from->x) + 2 * margin,
                       (int32_t)(to->y - from->y) + 2 * margin},
         stroke);
}

void look_at(table *t, float x, float y)
{
    t->me->camera = (muster_target){0, x, y};
    muster_seat_camera_moved(t->seat, x, y);
}
