/* Reads config.cfg. One that the first release kept in UTF-16 is converted to UTF-8 once. */
#ifndef CLIENT_CONFIG_CONFIG_FILE_H
#define CLIENT_CONFIG_CONFIG_FILE_H

#include "base/bytes.h"
#include "base/error.h"

/* `file` starts empty. */
bool config_file_read(const char *path, byte_writer *file, error_message *error);
/* As file_read_text gives a file. */
char *config_file_text(const char *path, error_message *error);

#endif
