#include "tests/session/booth.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>

static void print(void *context, const char *line)
{
    booth *s = context;
    text_append(s->printed, sizeof s->printed, "%s|", line);
}

static uint64_t real_ms(void *context)
{
    return ((booth *)context)->now_ms;
}

int booth_create(void **state)
{
    booth *s = *state = memory_allocate(1, sizeof *s);
    scratch_create(&s->scratch);
    const char *folder = ((scratch *)s->scratch)->folder;
    session_options options = {.config_folder = folder,
                               .user_folder = folder,
                               .size = {800, 600},
                               .delay = {.lag_ms = 100},
                               .program = {.context = s, .print = print, .real_ms = real_ms}};
    s->play = session_create(&options, NULL);
    s->client = session_client(s->play);
    return 0;
}

int booth_remove(void **state)
{
    booth *s = *state;
    session_destroy(s->play);
    scratch_remove(&s->scratch);
    draw_list_free(&s->list);
    free(s);
    return 0;
}

void run_frames(booth *s, int count)
{
    for (; count > 0; count--) {
        s->now_ms += FRAME_MS;
        session_run_frame(s->play);
    }
}

void run_to_the_end(booth *s, const char *line)
{
    client_run(s->client, line);
    for (int frames = 0; client_is_awaiting(s->client); frames++) {
        assert_true(frames < MOST_FRAMES_WAITED);
        run_frames(s, 1);
    }
}

bool shows(booth *s, const char *text)
{
    byte_writer json = {0};
    client_write_state(s->client, NULL, &json);
    write_u8(&json, 0);
    bool found = strstr((const char *)json.data, text);
    writer_free(&json);
    return found;
}

void booth_draw(booth *s)
{
    client_draw(s->client, &s->list, NULL);
}
