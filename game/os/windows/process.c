#include "os/process.h"

#include "base/error.h"
#include "os/windows/isolation.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <winsock2.h>

#include <mmsystem.h>

static UINT earlier_code_page;

static bool is_connected(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/* Wine's freopen refuses a stream that has no file, which is the very one that needs it. */
static bool connect_to(FILE *stream, const char *path, int flags)
{
    int file = _open(path, _O_RDWR | _O_BINARY | _O_NOINHERIT | flags);
    if (file >= 0)
        stream->_file = file;
    return file >= 0;
}

static void show_complaint(void)
{
    char text[2 * ERROR_TEXT_SIZE] = "";
    fflush(stderr);
    if (_lseek(_fileno(stderr), 0, SEEK_SET) == 0 && _read(_fileno(stderr), text, sizeof text - 1) > 0)
        MessageBoxA(NULL, text, "Muster", MB_ICONERROR);
}

/* A game that was started by a click has nowhere to say why it failed, so what it says is shown when it ends. */
static void keep_complaints(void)
{
    char folder[MAX_PATH], path[MAX_PATH];
    if (GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "mus", 0, path) &&
        connect_to(stderr, path, _O_TEMPORARY))
        atexit(show_complaint);
}

/* A click on muster-server.exe gives it a console of its own, which closes before it can be read. */
static bool was_clicked(void)
{
    return __argc == 1 && GetConsoleProcessList(&(DWORD){0}, 1) == 1 &&
           GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_CHAR;
}

static void flush_streams(int number)
{
    (void)number;
    /* NOLINTNEXTLINE(bugprone-signal-handler): only abort raises it, on the thread that calls it. */
    fflush(NULL);
}

/* muster.exe opens no console of its own, and borrows the one that it was started from. */
static void connect_streams(void)
{
    bool has_output = is_connected(STD_OUTPUT_HANDLE), has_error = is_connected(STD_ERROR_HANDLE);
    bool has_console = !(has_output && has_error) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_output)
        connect_to(stdout, has_console ? "CONOUT$" : "NUL", 0);
    if (!has_error && has_console)
        connect_to(stderr, "CONOUT$", 0);
    else if (!has_error || was_clicked())
        keep_complaints();
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Without a buffer, printf hands over one byte at a time, and a console cannot put characters together again. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    signal(SIGABRT, flush_streams);
}

static void restore_code_page(void)
{
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

void process_prepare(void)
{
    isolation_serve_if_asked();
    connect_streams();
    earlier_code_page = GetConsoleOutputCP();
    if (earlier_code_page && SetConsoleOutputCP(CP_UTF8))
        atexit(restore_code_page);
    /* Otherwise a sleep lasts a multiple of 16 ms. */
    timeBeginPeriod(1);
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
}
