#include "base/file_source.h"

#include "base/utf8.h"

#include <stdlib.h>

char *source_read_text(const file_source *files, const char *path, size_t limit, error_message *error)
{
    byte_writer contents = {0};
    bool read = files->read(path, limit, &contents, error);
    char *text = read ? utf8_from_file(contents.data, contents.size, error) : NULL;
    if (read && !text)
        error_prefix(error, "%s", path);
    writer_free(&contents);
    return text;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void folder_listing_sort(folder_listing *listing)
{
    if (listing->names)
        qsort(listing->names, listing->count, sizeof(char *), compare_names);
}

void folder_listing_free(folder_listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (folder_listing){0};
}
