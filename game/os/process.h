/* What a system needs done before a program's own work. */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

/* Call it first in main. In a process that was started for an isolated job, it runs the job and does not return. */
void process_prepare(void);

#endif
