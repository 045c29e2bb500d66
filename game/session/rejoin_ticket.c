#include "session/rejoin_ticket.h"

#include "base/text.h"
#include "os/file.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    MOST_TICKETS = PLAYER_SLOTS,
    RECORD_SIZE = TICKET_ADDRESS_SIZE + TOKEN_SIZE,
    OWNER_ONLY = 0600
};

/* Opens and locks the file with that number. */
static bool take_file(rejoin_ticket *ticket, const char *folder, int number, int flags)
{
    char path[PATH_SIZE];
    if (!text_format(path, sizeof path, "%s/rejoin-%d", folder, number))
        return false;
    ticket->file = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | flags, OWNER_ONLY);
    ticket->has_file = ticket->file >= 0;
    if (ticket->has_file && flock(ticket->file, LOCK_EX | LOCK_NB) != 0)
        ticket_close(ticket);
    return ticket->has_file;
}

void ticket_open(rejoin_ticket *ticket, const char *folder, const char *address)
{
    ticket_close(ticket);
    *ticket = (rejoin_ticket){0};
    text_copy(ticket->address, sizeof ticket->address, address);
    for (int number = 1; folder && number <= MOST_TICKETS; number++) {
        uint8_t record[RECORD_SIZE];
        if (take_file(ticket, folder, number, 0) && read(ticket->file, record, sizeof record) == RECORD_SIZE &&
            memcmp(record, ticket->address, TICKET_ADDRESS_SIZE) == 0) {
            memcpy(ticket->token, record + TICKET_ADDRESS_SIZE, TOKEN_SIZE);
            return;
        }
        ticket_close(ticket);
    }
}

void ticket_keep(rejoin_ticket *ticket, const char *folder, const uint8_t token[TOKEN_SIZE])
{
    memcpy(ticket->token, token, TOKEN_SIZE);
    if (!folder || !folder_create(folder, NULL))
        return;
    for (int number = 1; !ticket->has_file && number <= MOST_TICKETS; number++)
        take_file(ticket, folder, number, O_CREAT);
    uint8_t record[RECORD_SIZE];
    memcpy(record, ticket->address, TICKET_ADDRESS_SIZE);
    memcpy(record + TICKET_ADDRESS_SIZE, token, TOKEN_SIZE);
    if (ticket->has_file && pwrite(ticket->file, record, sizeof record, 0) != RECORD_SIZE)
        ticket_close(ticket);
}

void ticket_close(rejoin_ticket *ticket)
{
    if (ticket->has_file)
        close(ticket->file);
    ticket->has_file = false;
}
