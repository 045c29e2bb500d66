#include "server/play/personal_bests.h"

#include "base/text.h"
#include "os/file.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FILE_BYTES = 1 << 20
};

/* An empty object while there is no file, and NULL on failure. */
static cJSON *read_bests(const char *user_folder, char path[PATH_SIZE], error_message *error)
{
    if (!text_format(path, PATH_SIZE, "%s/bests.json", user_folder)) {
        error_set(error, "%.80s...: the path is too long", user_folder);
        return NULL;
    }
    if (!file_exists(path))
        return cJSON_CreateObject();
    char *text = file_read_text(path, MOST_FILE_BYTES, error);
    cJSON *bests = text ? cJSON_Parse(text) : NULL;
    if (text && !cJSON_IsObject(bests)) {
        error_set(error, "%s: it is damaged; mend or delete it to keep scores again", path);
        cJSON_Delete(bests);
        bests = NULL;
    }
    free(text);
    return bests;
}

static bool best_of(const cJSON *bests, const char *map, int32_t *best)
{
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(bests, map);
    *best = cJSON_IsNumber(found) ? found->valueint : 0;
    return cJSON_IsNumber(found);
}

bool personal_best_find(const char *user_folder, const char *map, int32_t *best)
{
    char path[PATH_SIZE];
    cJSON *bests = read_bests(user_folder, path, NULL);
    bool found = best_of(bests, map, best);
    cJSON_Delete(bests);
    return found;
}

bool personal_best_submit(const char *user_folder, const char *map, int32_t score, error_message *error)
{
    char path[PATH_SIZE];
    cJSON *bests = read_bests(user_folder, path, error);
    bool kept = bests != NULL;
    int32_t best = 0;
    if (bests && (!best_of(bests, map, &best) || score > best)) {
        cJSON_DeleteItemFromObjectCaseSensitive(bests, map);
        cJSON_AddNumberToObject(bests, map, score);
        char *text = cJSON_Print(bests);
        kept = folder_create(user_folder, error) && file_replace(path, text, strlen(text), error);
        cJSON_free(text);
    }
    cJSON_Delete(bests);
    return kept;
}
