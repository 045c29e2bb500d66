/* Turns the signals that ask a program to stop into a flag, so that it can save its work first. */
#ifndef OS_SIGNALS_H
#define OS_SIGNALS_H

#include <stdbool.h>

/*
 * Catches SIGTERM, SIGINT and, unless nohup has it ignored, SIGHUP. A write to a closed pipe then merely fails.
 * On Windows it catches Ctrl+C, the closing of the console and the end of the session.
 */
void stop_signals_catch(void);
bool stop_signal_came(void);

#endif
