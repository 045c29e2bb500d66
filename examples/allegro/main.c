/* Rockpool's window and drawing. It prints the selection whenever that changes. */
#include "glue.h"

#include <allegro5/allegro_font.h>
#include <allegro5/allegro_primitives.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    FRAMES_PER_SECOND = 30,
    GRID = 120,
    MAX_ITEMS = 32,
    LINE_SIZE = 512
};

static void draw_creature(species kind, float x, float y, float radius, bool alive)
{
    const species_traits *look = &traits[kind];
    ALLEGRO_COLOR colour = alive ? al_map_rgb(look->red, look->green, look->blue) : al_map_rgb(96, 100, 104);
    int legs = kind == URCHIN ? 12 : 6;
    for (int leg = 0; leg < legs; leg++) {
        float turn = 2 * (float)ALLEGRO_PI * (float)leg / (float)legs;
        al_draw_line(x, y, x + 1.3F * radius * cosf(turn), y + 1.1F * radius * sinf(turn), colour, 2);
    }
    al_draw_filled_ellipse(x, y, radius, radius * 0.75F, colour);
}

static void draw_pool(pool *world, muster_ids selection)
{
    al_clear_to_color(al_map_rgb(18, 58, 70));
    for (int line = -20; line <= 20; line++) {
        float x = view_x(world, (float)(line * GRID));
        float y = view_y(world, (float)(line * GRID));
        al_draw_line(x, 0, x, VIEW_HEIGHT, al_map_rgb(24, 70, 82), 1);
        al_draw_line(0, y, VIEW_WIDTH, y, al_map_rgb(24, 70, 82), 1);
    }
    for (size_t i = 0; i < selection.count; i++) {
        const creature *crab = pool_find(world, selection.ids[i]);
        al_draw_circle(view_x(world, crab->x), view_y(world, crab->y), traits[crab->kind].radius * 1.5F,
                       al_map_rgb(120, 240, 130), 2);
    }
    for (const creature *crab = world->creatures; crab < world->creatures + CREATURE_COUNT; crab++)
        draw_creature(crab->kind, view_x(world, crab->x), view_y(world, crab->y), traits[crab->kind].radius,
                      crab->health > 0);
}

static void draw_button(const muster_item *item, const ALLEGRO_FONT *font)
{
    float x = (float)item->rect.x;
    float y = (float)item->rect.y;
    float size = (float)item->rect.width;
    ALLEGRO_COLOR white = al_map_rgb(240, 240, 230);
    bool lit = item->hovered || (item->frame.flags & MUSTER_FRAME_ACTIVE);
    al_draw_filled_rectangle(x, y, x + size, y + size, al_map_rgb_f(0.05F + 0.7F * item->pulse, 0.1F, 0.12F));
    draw_creature((species)item->frame.image, x + size / 2, y + size / 2, size / 3.4F,
                  !(item->frame.flags & MUSTER_FRAME_DEAD));
    al_draw_rectangle(x, y, x + size, y + size, lit ? white : al_map_rgb(90, 130, 140), 2);
    al_draw_text(font, white, x + 2, y + 2, 0, item->key.text);
    if (item->frame.badge)
        al_draw_textf(font, white, x + size - 1, y + size - 9, ALLEGRO_ALIGN_RIGHT, "%u", item->frame.badge);
    if (item->frame.flags & MUSTER_FRAME_HEALTH)
        al_draw_filled_rectangle(x, y + size + 2, x + size * item->frame.health, y + size + 6,
                                 al_map_rgb(120, 240, 130));
}

static void draw(pool *world, const muster_seat *seat, const ALLEGRO_FONT *font)
{
    draw_pool(world, muster_seat_selection(seat));
    muster_seat_status status = muster_seat_get_status(seat);
    muster_rect box = status.box;
    if (status.dragging)
        al_draw_rectangle((float)box.x, (float)box.y, (float)(box.x + box.width), (float)(box.y + box.height),
                          al_map_rgb(120, 240, 130), 1);
    muster_item items[MAX_ITEMS];
    size_t count = muster_seat_draw(seat, items, MAX_ITEMS);
    for (size_t i = 0; i < count && i < MAX_ITEMS; i++)
        if (items[i].frame.kind == MUSTER_FRAME_BUTTON)
            draw_button(&items[i], font);
    al_draw_text(font, al_map_rgb(170, 200, 205), (float)VIEW_WIDTH / 2, 10, ALLEGRO_ALIGN_CENTER,
                 "Drag to select, right click to walk. Ctrl+1 makes a group. F1, F2: Heroes. F8: idle hermit.");
    al_flip_display();
}

static void print_selection(pool *world, muster_ids selection, char printed[LINE_SIZE])
{
    char line[LINE_SIZE] = "selected:";
    for (size_t i = 0; i < selection.count; i++)
        snprintf(line + strlen(line), sizeof line - strlen(line), " %s",
                 traits[pool_find(world, selection.ids[i])->kind].name);
    if (strcmp(line, printed) != 0) {
        memcpy(printed, line, sizeof line);
        puts(line);
        fflush(stdout);
    }
}

static void play(ALLEGRO_EVENT_QUEUE *queue, controls *glue, const ALLEGRO_FONT *font)
{
    char printed[LINE_SIZE] = "";
    for (ALLEGRO_EVENT event = {0}; event.type != ALLEGRO_EVENT_DISPLAY_CLOSE;) {
        al_wait_for_event(queue, &event);
        if (event.type != ALLEGRO_EVENT_TIMER) {
            controls_input(glue, &event);
            continue;
        }
        pool_step(glue->world, 1.0F / (float)FRAMES_PER_SECOND);
        controls_tick(glue, (uint32_t)(event.timer.timestamp * 1000));
        if (al_is_event_queue_empty(queue))
            draw(glue->world, glue->seat, font);
        print_selection(glue->world, muster_seat_selection(glue->seat), printed);
    }
}

int main(void)
{
    pool world;
    controls glue;
    pool_fill(&world);
    bool ready =
        al_init() && al_install_keyboard() && al_install_mouse() && al_init_primitives_addon() && al_init_font_addon();
    ALLEGRO_DISPLAY *display = ready ? al_create_display(VIEW_WIDTH, VIEW_HEIGHT) : NULL;
    if (!display || !controls_start(&glue, &world)) {
        fputs("rockpool: cannot open a window\n", stderr);
        return 1;
    }
    al_set_window_title(display, "Rockpool");
    ALLEGRO_TIMER *timer = al_create_timer(1.0 / (double)FRAMES_PER_SECOND);
    ALLEGRO_EVENT_QUEUE *queue = al_create_event_queue();
    al_register_event_source(queue, al_get_keyboard_event_source());
    al_register_event_source(queue, al_get_mouse_event_source());
    al_register_event_source(queue, al_get_display_event_source(display));
    al_register_event_source(queue, al_get_timer_event_source(timer));
    al_start_timer(timer);
    play(queue, &glue, al_create_builtin_font());
    controls_stop(&glue);
    return 0;
}
