/* Keeps every rejoin token that this game was given, on disk too, so that a restarted game can take its slots again. */
#ifndef SESSION_TOKEN_STORE_H
#define SESSION_TOKEN_STORE_H

#include "net/link.h"
#include "os/file_lock.h"
#include "protocol/messages.h"

/* Starts zeroed but for its folder. */
typedef struct {
    /* The user's folder. Where it is NULL or cannot be written, tokens last as long as the process. */
    const char *folder;
    /* Those that this process has used. */
    byte_writer used;
    /* On the file of the token in use, so that a second game with the same folder joins as another player. */
    file_lock lock;
} token_store;

void token_store_free(token_store *store);
/* Keeps a token that was just given to a player of that name. */
void token_store_add(token_store *store, const uint8_t token[TOKEN_SIZE], const char *name);
/* Gives the token that one of a server's proofs on that link is for, or zeros. */
void token_store_find(token_store *store, const uint64_t proofs[PLAYER_SLOTS], const net_link *link, const char *name,
                      uint8_t token[TOKEN_SIZE]);
/* The slots whose tokens it has, given the marks that a saved game keeps of them. */
player_mask token_store_slots(const token_store *store, const uint64_t marks[PLAYER_SLOTS]);

#endif
