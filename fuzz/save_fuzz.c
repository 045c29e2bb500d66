/* Takes the bytes as a saved game's file, and as its content behind the checksum. What loads must play and save. */
#include "server/archive/container.h"
#include "server/archive/save.h"
#include "sim/validation.h"

#include <sodium.h>
#include <stdlib.h>

enum {
    TICKS = 12
};

static void read_as_file(byte_reader file)
{
    archive_chunk chunk;
    byte_writer content = {0};
    if (archive_open(&file, &save_format, NULL) && archive_need(&file, &chunk, NULL))
        archive_unpack(&chunk, &content);
    writer_free(&content);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (sodium_init() < 0)
        abort();
    read_as_file(reader_over(data, size));
    error_message error = {0};
    match *game = save_decode(reader_over(data, size), silent_outlet, &error);
    if (!game) {
        if (!error.text[0])
            abort();
        return 0;
    }
    match_join(game, 0);
    for (int tick = 0; tick < TICKS; tick++)
        match_tick(game);
    world_validate(game->world);
    byte_writer again = {0};
    save_encode(game, (byte_reader){0}, &again, NULL);
    writer_free(&again);
    match_free(game);
    return 0;
}
