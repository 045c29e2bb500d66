/* The permissions of a file or folder that is for its owner alone. */
#ifndef OS_WINDOWS_PRIVATE_ACCESS_H
#define OS_WINDOWS_PRIVATE_ACCESS_H

#include <windows.h>

SECURITY_ATTRIBUTES private_access(void);
/* It leaves the latest failure as it is. */
void private_access_free(SECURITY_ATTRIBUTES *access);

#endif
