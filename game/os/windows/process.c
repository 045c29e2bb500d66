#include "os/process.h"

#include "base/error.h"
#include "os/windows/isolation.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <winsock2.h>

#include <mmsystem.h>

static UINT earlier_code_page;

static bool is_connected(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static void show_complaint(void)
{
    char text[2 * ERROR_TEXT_SIZE] = "";
    rewind(stderr);
    if (fread(text, 1, sizeof text - 1, stderr) > 0)
        MessageBoxA(NULL, text, "Muster", MB_ICONERROR);
}

/* A game that was started by a click has nowhere to say why it failed, so what it says is shown when it ends. */
static void keep_complaints(void)
{
    char folder[MAX_PATH], path[MAX_PATH];
    if (GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "mus", 0, path) &&
        freopen(path, "w+bD", stderr))
        atexit(show_complaint);
}

/* muster.exe opens no console of its own, and borrows the one that it was started from. */
static void connect_streams(void)
{
    bool has_output = is_connected(STD_OUTPUT_HANDLE), has_error = is_connected(STD_ERROR_HANDLE);
    bool has_console = !(has_output && has_error) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_output)
        freopen(has_console ? "CONOUT$" : "NUL", "wb", stdout);
    if (!has_error && has_console)
        freopen("CONOUT$", "wb", stderr);
    else if (!has_error)
        keep_complaints();
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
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
