#include "content/warcraft/archive/unpacker.h"

#include "base/memory.h"
#include "content/warcraft/archive/storm.h"
#include "content/warcraft/formats/binary.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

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
    MOST_PROCESSOR_SECONDS = 10
};

/* The child sends one for the archive, and then one for each member, followed by its bytes. */
typedef struct {
    uint32_t result, size;
} unpack_report;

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
    for (uint32_t start = 0; fseek(file, start, SEEK_SET) == 0 && fread(bytes, sizeof bytes, 1, file);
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

static bool check_archive_file(const char *path, error_message *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return error_set(error, "%s", strerror(errno));
    if (!S_ISREG(status.st_mode))
        return error_set(error, "it is not a regular file");
    if (status.st_size > (off_t)ARCHIVE_MOST_MB << 20)
        return error_set(error, "it is too large; the limit is %d MB", ARCHIVE_MOST_MB);
    FILE *file = fopen(path, "rb");
    if (!file)
        return error_set(error, "%s", strerror(errno));
    bool sound = check_header(file, (uint64_t)status.st_size, error);
    fclose(file);
    return sound;
}

static void send_report(FILE *output, storm_result result, const uint8_t *data, size_t size)
{
    unpack_report report = {result, (uint32_t)size};
    if (!fwrite(&report, sizeof report, 1, output) || (size && !fwrite(data, size, 1, output)) || fflush(output) != 0)
        _exit(EXIT_FAILURE);
}

static _Noreturn void run_child(const char *path, int pipe_end)
{
    static const int faults[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        signal(faults[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_PROCESSOR_SECONDS, MOST_PROCESSOR_SECONDS});
    /* The parent says what went wrong, and better than the C library's last words would. */
    FILE *output = fdopen(pipe_end, "wb");
    if (!output || dup2(open("/dev/null", O_WRONLY), STDERR_FILENO) < 0)
        _exit(EXIT_FAILURE);
    storm_archive *archive = storm_open(path);
    send_report(output, archive ? STORM_READ : STORM_DAMAGED, NULL, 0);
    for (map_member member = 0; archive && member < MEMBER_COUNT; member++) {
        uint8_t *data = NULL;
        size_t size = 0;
        storm_result result = storm_read(archive, member_name(member), MEMBER_MOST_BYTES, &data, &size);
        send_report(output, result, data, size);
        free(data);
    }
    _exit(EXIT_SUCCESS);
}

static bool receive(int input, void *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        ssize_t count = read(input, (uint8_t *)bytes + at, size - at);
        if (count == 0 || (count < 0 && errno != EINTR))
            return false;
        at += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool receive_member(int input, byte_writer *contents, error_message *error)
{
    unpack_report report = {0};
    bool whole = receive(input, &report, sizeof report) && report.size <= MEMBER_MOST_BYTES;
    if (whole && report.result == STORM_TOO_LARGE)
        return error_set(error, "it is too large; the limit is %d MB", MEMBER_MOST_MB);
    if (whole) {
        *contents = (byte_writer){memory_allocate(report.size, 1), report.size, report.size};
        whole = report.result != STORM_DAMAGED && receive(input, contents->data, report.size);
    }
    return whole || error_set(error, "it cannot be unpacked; the map is damaged or protected");
}

static bool receive_members(int input, map_members *members, error_message *error)
{
    unpack_report opening = {0};
    if (!receive(input, &opening, sizeof opening) || opening.result != STORM_READ)
        return error_set(error, NOT_AN_ARCHIVE);
    for (map_member member = 0; member < MEMBER_COUNT; member++) {
        if (!receive_member(input, &members->contents[member], error))
            return error_prefix(error, "%s", member_name(member));
    }
    return true;
}

bool unpack_members(map_members *members, const char *path, error_message *error)
{
    int ends[2];
    if (!check_archive_file(path, error))
        return false;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return error_set(error, "no pipe for unpacking it: %s", strerror(errno));
    pid_t child = fork();
    if (child == 0)
        run_child(path, ends[1]);
    bool done = child > 0 || error_set(error, "no process for unpacking it: %s", strerror(errno));
    close(ends[1]);
    done = done && receive_members(ends[0], members, error);
    close(ends[0]);
    if (child > 0)
        kill(child, SIGKILL);
    while (child > 0 && waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    return done;
}
