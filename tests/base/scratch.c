#include "tests/base/scratch.h"

#include "base/memory.h"
#include "base/text.h"
#include "tests/base/testing.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

int scratch_create(void **state)
{
    scratch *place = memory_allocate(1, sizeof *place);
    *state = place;
    text_copy(place->folder, sizeof place->folder, P_tmpdir "/muster-test-XXXXXX");
    return mkdtemp(place->folder) ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_remove(void **state)
{
    enum {
        OPEN_FOLDERS = 8
    };
    scratch *place = *state;
    int result = nftw(place->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(place);
    return result;
}

const char *scratch_path(scratch *place, const char *name)
{
    assert_true(text_format(place->path, sizeof place->path, "%s/%s", place->folder, name));
    return place->path;
}

const char *scratch_write(scratch *place, const char *name, const char *text)
{
    assert_true(file_replace(scratch_path(place, name), text, strlen(text), NULL));
    return place->path;
}
