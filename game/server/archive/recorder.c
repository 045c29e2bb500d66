#include "server/archive/recorder.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file_stream.h"
#include "server/archive/archive_folder.h"
#include "server/archive/recording.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    /* A crash loses no more than this. A match that is left sooner leaves no file. */
    CHUNK_TICKS = 5 * TICKS_PER_SECOND,
    CHUNK_BYTES = 1 << 20,
    MOST_NAMESAKES = 1000
};

struct replay_recorder {
    const uint32_t *tick;
    char map_name[MAP_NAME_SIZE];
    char *user_folder;
    /* It is "" until the file has been created. */
    char path[PATH_SIZE];
    FILE *file;
    bool failed;
    uint32_t written_tick;
    size_t written_bytes;
    byte_writer records, unwritten;
    /* While there is a key, `shown` has those of the records that are not hidden. */
    const seal_key *key;
    uint8_t shown_player;
    byte_writer shown;
};

replay_recorder *recorder_create(replay_subject subject, const char *user_folder)
{
    replay_recorder *recorder = memory_allocate(1, sizeof *recorder);
    recorder->tick = subject.tick;
    text_copy(recorder->map_name, sizeof recorder->map_name, subject.map_name);
    recorder->user_folder = text_duplicate(user_folder);
    recorder->written_tick = *subject.tick;
    archive_summary summary = {.tick = *subject.tick, .match_id = subject.match_id};
    text_copy(summary.map_name, sizeof summary.map_name, subject.map_name);
    archive_begin(&recorder->unwritten, &replay_format, summary);
    archive_add(&recorder->unwritten, *subject.tick, subject.description);
    return recorder;
}

void recorder_seal(replay_recorder *recorder, const seal_key *key, uint8_t shown_player)
{
    assert(recorder->records.size == 0 && !recorder->path[0]);
    recorder->key = key;
    recorder->shown_player = shown_player;
}

static void close_file(replay_recorder *recorder)
{
    if (recorder->file)
        fclose(recorder->file);
    recorder->file = NULL;
}

void recorder_stop_sealing(replay_recorder *recorder)
{
    recorder->key = NULL;
    close_file(recorder);
}

void recorder_add(replay_recorder *recorder, uint8_t player, byte_reader message)
{
    if (recorder->failed || !recording_keeps(message))
        return;
    recorded_message entry = {.player = player, .tick = *recorder->tick, .message = message};
    fields_write(&recorder->records, &recorded_message_fields, &entry);
    if (recorder->key && player == recorder->shown_player)
        fields_write(&recorder->shown, &recorded_message_fields, &entry);
}

/* The date, the time and the map's name, with nothing that the console would need quotes for. */
static void name_after_match(const char *map_name, char name[ARCHIVE_NAME_SIZE])
{
    struct tm calendar = clock_local_date(time(NULL));
    size_t length = strftime(name, ARCHIVE_NAME_SIZE - MAP_NAME_SIZE, "%Y%m%d-%H%M%S-", &calendar);
    for (const char *letter = map_name; *letter; letter++) {
        char lower = text_lower(*letter);
        if ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9'))
            name[length++] = lower;
        else if (length && name[length - 1] != '-')
            name[length++] = '-';
    }
    name[length - (length && name[length - 1] == '-')] = '\0';
}

static bool create_file(replay_recorder *recorder, error_message *error)
{
    char base[ARCHIVE_NAME_SIZE];
    name_after_match(recorder->map_name, base);
    for (int number = 1; number <= MOST_NAMESAKES; number++) {
        char name[ARCHIVE_NAME_SIZE];
        text_copy(name, sizeof name, base);
        if (number > 1)
            text_append(name, sizeof name, "-%d", number);
        if (!archive_folder_prepare((archive_folder){recorder->user_folder, &replay_format}, name, recorder->path,
                                    error))
            return false;
        recorder->file = stream_create_private(recorder->path);
        if (recorder->file || errno != EEXIST)
            break;
    }
    return recorder->file || error_set(error, "%s: %s", recorder->path, strerror(errno));
}

static bool append(replay_recorder *recorder, error_message *error)
{
    const byte_writer *bytes = &recorder->unwritten;
    if (!recorder->path[0] && !create_file(recorder, error))
        return false;
    if (!recorder->file)
        recorder->file = stream_open_to_write(recorder->path);
    if (!recorder->file || fseek(recorder->file, 0, SEEK_END) != 0)
        return error_set(error, "%s: %s", recorder->path, strerror(errno));
    recorder->written_bytes += bytes->size;
    if (recorder->written_bytes > ARCHIVE_MOST_BYTES)
        return error_set(error, "%s: it has reached %d MB", recorder->path, ARCHIVE_MOST_BYTES >> 20);
    if (fwrite(bytes->data, 1, bytes->size, recorder->file) != bytes->size || fflush(recorder->file) != 0)
        return error_set(error, "%s: %s", recorder->path, strerror(errno));
    return true;
}

static bool write_chunk(replay_recorder *recorder, error_message *error)
{
    recorder->written_tick = *recorder->tick;
    if (recorder->key)
        seal_add_chunk(&recorder->unwritten, recorder->written_tick, &recorder->records, &recorder->shown,
                       recorder->key);
    else
        archive_add(&recorder->unwritten, recorder->written_tick, &recorder->records);
    recorder->failed = !append(recorder, error);
    recorder->records.size = recorder->shown.size = recorder->unwritten.size = 0;
    return !recorder->failed || error_prefix(error, "the replay is no longer recorded");
}

bool recorder_update(replay_recorder *recorder, error_message *error)
{
    bool due = *recorder->tick - recorder->written_tick >= CHUNK_TICKS || recorder->records.size >= CHUNK_BYTES;
    return recorder->failed || !due || write_chunk(recorder, error);
}

bool recorder_finish(replay_recorder *recorder, error_message *error)
{
    if (!recorder)
        return true;
    bool whole = recorder->failed || !recorder->path[0] || !recorder->records.size || write_chunk(recorder, error);
    close_file(recorder);
    writer_free(&recorder->records);
    writer_free(&recorder->shown);
    writer_free(&recorder->unwritten);
    free(recorder->user_folder);
    free(recorder);
    return whole;
}
