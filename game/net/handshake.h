/*
 * How two ends come to share keys: hello, challenge, the client's proof and then the server's.
 * Neither says anything of the game until the other has shown that it knows the password.
 */
#ifndef NET_HANDSHAKE_H
#define NET_HANDSHAKE_H

#include "base/error.h"
#include "net/link.h"
#include "net/seal.h"

enum {
    GUESS_PAUSE_MS = 250 /* after a wrong password, no other is looked at for this long */
};

/* What all of a server's handshakes share. */
typedef struct {
    uint32_t version;
    password_key password;
    uint64_t next_guess_ms;
} doorkeeper;

typedef enum {
    HANDSHAKE_AWAITS_CARRIER,
    HANDSHAKE_AWAITS_HELLO,
    HANDSHAKE_AWAITS_CHALLENGE,
    HANDSHAKE_AWAITS_PROOF,
    HANDSHAKE_DONE,
    HANDSHAKE_FAILED
} handshake_stage;

typedef struct {
    handshake_stage stage;
    doorkeeper *door; /* NULL on the client */
    uint32_t version;
    char password[PASSWORD_SIZE]; /* the client's, until it is stretched */
    seal keys;
    byte_writer greetings;
    char failure[LINK_REASON_SIZE];
} handshake;

/* Whether it fits PASSWORD_SIZE. NULL is allowed. */
bool password_check(const char *password, error_message *error);

void handshake_as_client(handshake *shake, uint32_t version, const char *password);
/* The doorkeeper must last until the handshake is done. */
void handshake_as_server(handshake *shake, doorkeeper *door);
/* Reads and answers what has come, and leaves whatever follows the handshake unread. */
void handshake_advance(handshake *shake, net_link *plain, uint64_t now_ms);
void handshake_free(handshake *shake);

#endif
