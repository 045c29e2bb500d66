#include "os/windows/isolation.h"

#include "base/text.h"
#include "os/windows/thread_time.h"
#include "os/windows/wide_text.h"

#include <signal.h>
#include <stdlib.h>
#include <wchar.h>

#define COPY_COMMAND_LINE L"muster --isolated-job"

enum {
    MOST_PROCESSOR_MS = 10000,
    WATCH_INTERVAL_MS = 100,
    PIECE_SIZE = 64 << 10
};

typedef struct {
    uintptr_t job_offset; /* from isolation_run, because the copy may be loaded at another address */
    char path[PATH_SIZE];
} job_order;

typedef struct {
    HANDLE reading, writing;
} pipe_ends;

/* The parent says what went wrong, and no crash may open a window. */
static _Noreturn void end_copy(void)
{
    for (;;)
        TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

static LONG WINAPI end_on_fault(EXCEPTION_POINTERS *fault)
{
    (void)fault;
    end_copy();
}

static void end_on_signal(int number)
{
    (void)number;
    _Exit(EXIT_FAILURE);
}

static DWORD WINAPI end_when_overdue(void *job_thread)
{
    while (thread_processor_ms(job_thread) < MOST_PROCESSOR_MS)
        Sleep(WATCH_INTERVAL_MS);
    end_copy();
}

static void write_to_parent(void *pipe, const void *bytes, size_t size)
{
    DWORD written = 0;
    if (size > 0 && (!WriteFile(pipe, bytes, (DWORD)size, &written, NULL) || written != size))
        end_copy();
}

void isolation_serve_if_asked(void)
{
    if (wcscmp(GetCommandLineW(), COPY_COMMAND_LINE) != 0)
        return;
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    SetUnhandledExceptionFilter(end_on_fault);
    signal(SIGABRT, end_on_signal);
    job_order order;
    DWORD size = 0;
    HANDLE self = OpenThread(THREAD_QUERY_INFORMATION, FALSE, GetCurrentThreadId());
    if (ReadFile(GetStdHandle(STD_INPUT_HANDLE), &order, sizeof order, &size, NULL) && size == sizeof order && self &&
        CreateThread(NULL, 0, end_when_overdue, self, 0, NULL)) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address has come through a pipe. */
        isolated_job *job = (isolated_job *)((uintptr_t)isolation_run + order.job_offset);
        job(order.path, (byte_sink){GetStdHandle(STD_OUTPUT_HANDLE), write_to_parent});
    }
    end_copy();
}

static bool start_copy(HANDLE input, HANDLE output, PROCESS_INFORMATION *copy)
{
    wchar_t program[PATH_SIZE], command_line[] = COPY_COMMAND_LINE;
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                          .hStdInput = input,
                          .hStdOutput = output};
    return GetModuleFileNameW(NULL, program, PATH_SIZE) &&
           SetHandleInformation(input, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
           SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
           CreateProcessW(program, command_line, NULL, NULL, TRUE, DETACHED_PROCESS, NULL, NULL, &start, copy);
}

static void read_from_copy(HANDLE pipe, size_t limit, byte_writer *output)
{
    uint8_t piece[PIECE_SIZE];
    for (DWORD count;
         limit > 0 && ReadFile(pipe, piece, limit < PIECE_SIZE ? (DWORD)limit : PIECE_SIZE, &count, NULL);) {
        write_bytes(output, piece, count);
        limit -= count;
    }
}

static void close_if_open(HANDLE handle)
{
    if (handle)
        CloseHandle(handle);
}

bool isolation_run(isolated_job *job, const char *path, size_t limit, byte_writer *output, error_message *error)
{
    job_order order = {.job_offset = (uintptr_t)job - (uintptr_t)isolation_run};
    text_copy(order.path, sizeof order.path, path);
    pipe_ends orders = {0}, results = {0};
    PROCESS_INFORMATION copy = {0};
    bool started = (CreatePipe(&orders.reading, &orders.writing, NULL, 2 * sizeof order) &&
                    WriteFile(orders.writing, &order, sizeof order, &(DWORD){0}, NULL) &&
                    CreatePipe(&results.reading, &results.writing, NULL, PIECE_SIZE) &&
                    start_copy(orders.reading, results.writing, &copy)) ||
                   error_set(error, "cannot start a process: %s", last_cause().text);
    close_if_open(results.writing);
    if (started) {
        read_from_copy(results.reading, limit, output);
        TerminateProcess(copy.hProcess, EXIT_FAILURE);
        WaitForSingleObject(copy.hProcess, INFINITE);
    }
    HANDLE rest[] = {orders.reading, orders.writing, results.reading, copy.hThread, copy.hProcess};
    for (size_t i = 0; i < ARRAYSIZE(rest); i++)
        close_if_open(rest[i]);
    return started;
}
