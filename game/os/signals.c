#include "os/signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t came;

static void note_stop(int number)
{
    (void)number;
    came = 1;
}

void stop_signals_catch(void)
{
    /* With no SA_RESTART, a signal also ends a wait or a blocked write. */
    struct sigaction noting = {.sa_handler = note_stop};
    struct sigaction hang_up;
    sigaction(SIGTERM, &noting, NULL);
    sigaction(SIGINT, &noting, NULL);
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &noting, NULL);
    signal(SIGPIPE, SIG_IGN);
}

bool stop_signal_came(void)
{
    return came;
}
