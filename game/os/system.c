#include "os/system.h"

#include "base/memory.h"
#include "os/file.h"
#include "os/file_stream.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_PROCESSOR_SECONDS = 10,
    PIECE_SIZE = 64 << 10
};

static int64_t processor_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void write_to_parent(void *pipe, const void *bytes, size_t size)
{
    if ((size && !fwrite(bytes, size, 1, pipe)) || fflush(pipe) != 0)
        _exit(EXIT_FAILURE);
}

static _Noreturn void run_child(isolated_job *job, const char *path, int pipe_end)
{
    static const int faults[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        signal(faults[i], SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_PROCESSOR_SECONDS, MOST_PROCESSOR_SECONDS});
    /* The parent says what went wrong, and better than the C library's last words would. */
    FILE *pipe = fdopen(pipe_end, "wb");
    if (!pipe || dup2(open("/dev/null", O_WRONLY), STDERR_FILENO) < 0)
        _exit(EXIT_FAILURE);
    job(path, (byte_sink){pipe, write_to_parent});
    _exit(EXIT_SUCCESS);
}

static void read_from_child(int pipe_end, size_t limit, byte_writer *output)
{
    uint8_t piece[PIECE_SIZE];
    for (ssize_t count; limit > 0 && (count = read(pipe_end, piece, limit < sizeof piece ? limit : sizeof piece));) {
        if (count > 0) {
            write_bytes(output, piece, (size_t)count);
            limit -= (size_t)count;
        } else if (errno != EINTR) {
            return;
        }
    }
}

static bool run_isolated(isolated_job *job, const char *path, size_t limit, byte_writer *output, error_message *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    pid_t child = fork();
    if (child == 0)
        run_child(job, path, ends[1]);
    bool started = child > 0 || error_set(error, "cannot start a process: %s", strerror(errno));
    close(ends[1]);
    if (started) {
        read_from_child(ends[0], limit, output);
        kill(child, SIGKILL);
        while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    close(ends[0]);
    return started;
}

const system_access this_system = {&disk_files, stream_open_to_read, run_isolated, processor_ms};
