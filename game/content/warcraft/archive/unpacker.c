#include "content/warcraft/archive/unpacker.h"

#include "content/warcraft/archive/storm.h"
#include "content/warcraft/formats/binary.h"

#include <inttypes.h>
#include <stdlib.h>

#define NOT_AN_ARCHIVE "it is not a Warcraft III map, or its archive is truncated or protected"

enum {
    ARCHIVE_MOST_MB = 512,
    HEADER_SIZE = 32,
    HEADER_ALIGNMENT = 512,
    /* The game ignores the top four bits. */
    TABLE_SIZE_MASK = 0x0fffffff,
    TABLE_ENTRY_SIZE = 16,
    MOST_TABLE_ENTRIES = 1 << 20,
    MOST_SECTOR_SHIFT = 16,
    REPORT_SIZE = 1 + WORD_SIZE,
    MOST_UNPACKED_BYTES = REPORT_SIZE + MEMBER_COUNT * (REPORT_SIZE + MEMBER_MOST_BYTES)
};

/*
 * StormLib forgives a table that the file ends within, and its members then seem to be missing. A protected map may
 * overstate a table too, but does not make the archive's size agree.
 */
static bool table_is_cut(uint32_t at, uint32_t entries, uint64_t archive_end, uint64_t file_size)
{
    return at + (uint64_t)entries * TABLE_ENTRY_SIZE == archive_end && archive_end > file_size;
}

/* StormLib allocates whatever the header asks for. Protected maps put false headers first, which it passes over. */
static bool check_header(FILE *file, uint64_t file_size, error_message *error)
{
    uint8_t bytes[HEADER_SIZE];
    for (uint32_t start = 0; fseek(file, (long)start, SEEK_SET) == 0 && fread(bytes, sizeof bytes, 1, file);
         start += HEADER_ALIGNMENT) {
        byte_reader header = reader_over(bytes, sizeof bytes);
        if (read_rawcode(&header) != RAWCODE('M', 'P', 'Q', 0x1a) || read_u32(&header) < HEADER_SIZE)
            continue;
        uint64_t end = (uint64_t)start + read_u32(&header);
        read_u16(&header);
        uint32_t sector_shift = read_u16(&header) & UINT8_MAX;
        uint32_t hashes_at = start + read_u32(&header), blocks_at = start + read_u32(&header);
        uint32_t hashes = read_u32(&header) & TABLE_SIZE_MASK, blocks = read_u32(&header) & TABLE_SIZE_MASK;
        if (hashes_at > file_size || blocks_at > file_size)
            continue;
        if (table_is_cut(hashes_at, hashes, end, file_size) || table_is_cut(blocks_at, blocks, end, file_size))
            return error_set(error, "it is truncated: it has %" PRIu64 " of its %" PRIu64 " bytes", file_size, end);
        return (hashes <= MOST_TABLE_ENTRIES && blocks <= MOST_TABLE_ENTRIES && sector_shift <= MOST_SECTOR_SHIFT) ||
               error_set(error, "its archive's tables are too large; the map is damaged or protected");
    }
    return error_set(error, NOT_AN_ARCHIVE);
}

static bool check_archive_file(const system_access *system, const char *path, error_message *error)
{
    FILE *file = system->open_to_read(path, error);
    if (!file)
        return false;
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    bool sound = size >= 0 && size <= (long)ARCHIVE_MOST_MB << 20
                     ? check_header(file, (uint64_t)size, error)
                     : error_set(error, "it is too large; the limit is %d MB", ARCHIVE_MOST_MB);
    fclose(file);
    return sound;
}

/* A report is a result, a size and that many bytes. */
static void send_report(byte_sink output, storm_result result, const uint8_t *data, size_t size)
{
    byte_writer head = {0};
    write_u8(&head, (uint8_t)result);
    write_u32(&head, (uint32_t)size);
    output.write(output.context, head.data, head.size);
    output.write(output.context, data, size);
    writer_free(&head);
}

/* It sends one report for the archive, and then one for each member. */
static void unpack(const char *path, byte_sink output)
{
    storm_archive *archive = storm_open(path);
    send_report(output, archive ? STORM_READ : STORM_DAMAGED, NULL, 0);
    if (!archive)
        return;
    for (map_member member = 0; member < MEMBER_COUNT; member++) {
        uint8_t *data = NULL;
        size_t size = 0;
        storm_result result = storm_read(archive, member_name(member), MEMBER_MOST_BYTES, &data, &size);
        send_report(output, result, data, size);
        free(data);
    }
    storm_close(archive);
}

/* A report that a crash has cut short, or left out, counts as damage. */
static storm_result receive_report(byte_reader *reports, byte_writer *contents)
{
    uint8_t result = read_u8(reports);
    uint32_t size = read_u32(reports);
    const uint8_t *data = read_bytes(reports, size);
    if (!reader_require(reports, result < STORM_DAMAGED && size <= (contents ? MEMBER_MOST_BYTES : 0)))
        return STORM_DAMAGED;
    if (size)
        write_bytes(contents, data, size);
    return (storm_result)result;
}

static bool receive_members(byte_reader reports, map_members *members, error_message *error)
{
    if (receive_report(&reports, NULL) != STORM_READ)
        return error_set(error, NOT_AN_ARCHIVE);
    for (map_member member = 0; member < MEMBER_COUNT; member++) {
        storm_result result = receive_report(&reports, &members->contents[member]);
        if (result == STORM_TOO_LARGE)
            return error_set(error, "%s: it is too large; the limit is %d MB", member_name(member), MEMBER_MOST_MB);
        if (result == STORM_DAMAGED)
            return error_set(error, "%s: it cannot be unpacked; the map is damaged or protected", member_name(member));
    }
    return true;
}

bool unpack_members(map_members *members, const system_access *system, const char *path, error_message *error)
{
    byte_writer reports = {0};
    bool done = check_archive_file(system, path, error) &&
                system->run_isolated(unpack, path, MOST_UNPACKED_BYTES, &reports, error) &&
                receive_members(reader_of(&reports), members, error);
    writer_free(&reports);
    return done;
}
