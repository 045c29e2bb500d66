/* Keeps a server's token on disk, so that a game that was restarted can take its slot again. */
#ifndef SESSION_REJOIN_TICKET_H
#define SESSION_REJOIN_TICKET_H

#include "protocol/messages.h"

enum {
    TICKET_ADDRESS_SIZE = 272
};

/* Starts zeroed. Its file stays locked, so that two games with one folder never use the same. */
typedef struct {
    char address[TICKET_ADDRESS_SIZE];
    uint8_t token[TOKEN_SIZE]; /* zeros if that server gave none */
    bool has_file;
    int file;
} rejoin_ticket;

/* Finds the token of an earlier visit, if there was one. `folder` may be NULL. */
void ticket_open(rejoin_ticket *ticket, const char *folder, const char *address);
/* Where the folder cannot be written, the token lasts only as long as the process. */
void ticket_keep(rejoin_ticket *ticket, const char *folder, const uint8_t token[TOKEN_SIZE]);
void ticket_close(rejoin_ticket *ticket);

#endif
