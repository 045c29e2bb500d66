/* Says which match the player wants to be in. */
#ifndef SESSION_MATCH_REQUEST_H
#define SESSION_MATCH_REQUEST_H

#include "base/error.h"
#include "base/path.h"
#include "net/carrier/address.h"
#include "net/link.h"
#include "protocol/setup.h"

typedef enum {
    REQUEST_MAP,
    REQUEST_SAVE,
    REQUEST_REPLAY,
    REQUEST_SERVER
} request_kind;

typedef struct {
    request_kind kind;
    /* The name or path of the file, or the server's address. */
    char name[PATH_SIZE];
    char password[PASSWORD_SIZE];
    /* Where the server's host was found, if the address gives it by name. */
    char ip[IP_SIZE];
    /* For a map. With no slots it stands for the map's own. */
    match_setup setup;
    /* A map or a save opens a lobby at that port: on loopback, or if it is public on every address. */
    bool hosts, public;
    uint16_t port;
    /* The slots of a hosted save that go to whoever comes first, and not to their tokens. */
    player_mask opened_slots;
    /* A server is joined as an observer. */
    bool observes;
    /* It is not done in a lobby, but only once the match has begun. */
    bool outwaits_lobby;
    /* The player means to throw the running match away. */
    bool restarts;
} match_request;

/* Starts a request with everything else zeroed. It fails if a text is too long. */
bool match_request_begin(match_request *request, request_kind kind, const char *name, const char *password,
                         error_message *error);

#endif
