/* The archive reader, on a valid archive of which the input changes some bytes and cuts the end. */
#include "base/text.h"
#include "content/warcraft/archive/unpacker.h"
#include "os/file.h"
#include "os/system.h"
#include "tests/base/scratch.h"
#include "tests/content/warcraft_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    HEADER_SIZE = 32
};

static pid_t parent;
static void *place;
static byte_writer valid;

/* A fault within StormLib, in the child that unpacks, is the very thing that the reader must survive. */
void __asan_on_error(void) /* NOLINT(bugprone-reserved-identifier): the sanitizer looks for this name. */
{
    if (getpid() != parent)
        _exit(EXIT_FAILURE);
}

static void remove_scratch(void)
{
    scratch_remove(&place);
}

static void prepare(void)
{
    parent = getpid();
    scratch_create(&place);
    atexit(remove_scratch);
    map_members members;
    fixture_build(&members, fixture_editions[0]);
    fixture_write_archive(&members, scratch_path(place, "map.w3x"), 0);
    members_free(&members);
    if (!file_read(scratch_path(place, "map.w3x"), SIZE_MAX / 2, &valid, NULL))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!place)
        prepare();
    byte_reader input = reader_over(data, size);
    byte_writer changed = {0};
    write_bytes(&changed, valid.data, valid.size - read_u8(&input) / 200 * (read_u16(&input) % valid.size));
    while (reader_left(&input) >= 3) {
        uint16_t choice = read_u16(&input);
        size_t span = choice % 2 && changed.size > HEADER_SIZE ? HEADER_SIZE : changed.size;
        changed.data[choice / 2 % span] = read_u8(&input);
    }
    const char *path = scratch_path(place, "map.w3x");
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(changed.data, 1, changed.size, file) != changed.size || fclose(file) != 0)
        abort();
    writer_free(&changed);
    map_members members = {0};
    unpack_members(&members, &this_system, path, NULL);
    members_free(&members);
    return 0;
}
