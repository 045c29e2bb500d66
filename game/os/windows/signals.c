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

void stop_signals_catch(void)
{
    SetConsoleCtrlHandler(note_stop, TRUE);
}

bool stop_signal_came(void)
{
    return atomic_load(&came);
}
