/* What saved games and replays have in common: a mark, a version, and chunks that are compressed and checksummed. */
#ifndef SERVER_ARCHIVE_CONTAINER_H
#define SERVER_ARCHIVE_CONTAINER_H

#include "base/error.h"
#include "content/map.h"

enum {
    ARCHIVE_MARK_SIZE = 8,
    ARCHIVE_MOST_BYTES = 512 << 20,
    CHUNK_MOST_BYTES = 128 << 20
};

typedef struct {
    char mark[ARCHIVE_MARK_SIZE + 1];
    /* The latest, which is the one that is written. */
    uint32_t version;
    /* What errors call it, where such files are kept, and how their names end. */
    const char *noun, *folder, *suffix;
} archive_format;

extern const archive_format save_format, replay_format;

/* The first chunk of every file, which is all that a list of files reads. */
typedef struct {
    char map_name[MAP_NAME_SIZE];
    /* In seconds since 1970. */
    int64_t written_at;
    uint32_t nanoseconds;
    uint32_t tick;
    /* The same in all files of one match, however often it is resumed. It is 0 where it is not known. */
    uint64_t match_id;
    /* It is an autosave. */
    bool automatic;
    /* It is the save of a match on a network. */
    bool networked;
} archive_summary;

typedef struct {
    uint32_t tick, unpacked_size;
    byte_reader packed;
} archive_chunk;

typedef enum {
    CHUNK_FOUND,
    CHUNK_END,
    CHUNK_CUT_SHORT,
    CHUNK_DAMAGED
} chunk_result;

/* Writes the mark, the version and the summary, which it dates now. */
void archive_begin(byte_writer *file, const archive_format *format, archive_summary summary);
/* `content` must be within CHUNK_MOST_BYTES. */
void archive_add(byte_writer *file, uint32_t tick, const byte_writer *content);

/* Checks mark and version, and passes over the summary. */
bool archive_open(byte_reader *file, const archive_format *format, error_message *error);
chunk_result archive_next(byte_reader *file, archive_chunk *chunk);
/* The same for a chunk that must be there. */
bool archive_need(byte_reader *file, archive_chunk *chunk, error_message *error);
/* Replaces what `content` held. */
bool archive_unpack(const archive_chunk *chunk, byte_writer *content);

/* Reads only as much of the file as the summary needs. */
bool archive_peek(const char *path, const archive_format *format, archive_summary *summary, error_message *error);
/* The tick of the last whole chunk, or 0. It reads only the chunks' heads. */
uint32_t archive_last_tick(const char *path);

#endif
