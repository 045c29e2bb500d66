/* `click PROGRAM [OPTION...]` starts a program as Explorer does, with no console and no streams to inherit. */
#include <windows.h>

#include <shlwapi.h>

int main(void)
{
    FreeConsole();
    SetStdHandle(STD_INPUT_HANDLE, NULL);
    SetStdHandle(STD_OUTPUT_HANDLE, NULL);
    SetStdHandle(STD_ERROR_HANDLE, NULL);
    PROCESS_INFORMATION started;
    DWORD status = 1;
    if (CreateProcessW(NULL, PathGetArgsW(GetCommandLineW()), NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL,
                       &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW)}, &started)) {
        WaitForSingleObject(started.hProcess, INFINITE);
        GetExitCodeProcess(started.hProcess, &status);
    }
    return (int)status;
}
