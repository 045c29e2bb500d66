#include "os/signals.h"

#include <stdatomic.h>
#include <windows.h>

static atomic_bool came;

static BOOL WINAPI note_stop(DWORD event)
{
    atomic_store(&came, true);
    /* When a console is closed, the process ends as soon as this returns, or else after five seconds. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

/* The same holds when the user signs out or shuts down, of which a program with windows hears only through one. */
static LRESULT CALLBACK note_end_of_session(HWND window, UINT message, WPARAM is_ending, LPARAM detail)
{
    if (message == WM_ENDSESSION && is_ending)
        note_stop(CTRL_LOGOFF_EVENT);
    return DefWindowProcA(window, message, is_ending, detail);
}

static DWORD WINAPI keep_hidden_window(void *unused)
{
    (void)unused;
    WNDCLASSA kind = {.lpfnWndProc = note_end_of_session, .lpszClassName = "muster-stop"};
    if (RegisterClassA(&kind) && CreateWindowA(kind.lpszClassName, "", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL))
        for (MSG message; GetMessageA(&message, NULL, 0, 0) > 0;)
            DispatchMessageA(&message);
    return 0;
}

void stop_signals_catch(void)
{
    CreateThread(NULL, 0, keep_hidden_window, NULL, 0, NULL);
    SetConsoleCtrlHandler(note_stop, TRUE);
}

bool stop_signal_came(void)
{
    return atomic_load(&came);
}
