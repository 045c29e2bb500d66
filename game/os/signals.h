/* Turns the signals that ask a program to stop into a flag, so that it can save its work first. */
#ifndef OS_SIGNALS_H
#define OS_SIGNALS_H

#include <stdbool.h>

/* Catches SIGTERM, SIGINT and, unless nohup has it ignored, SIGHUP. A write to a closed pipe then merely fails. */
void stop_signals_catch(void);
bool stop_signal_came(void);

#endif
