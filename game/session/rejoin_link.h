/* A client's link to a network match, which shows and keeps rejoin tokens so that the client never handles one. */
#ifndef SESSION_REJOIN_LINK_H
#define SESSION_REJOIN_LINK_H

#include "session/token_store.h"

/* Takes over `beneath`, and opens once the server has introduced itself. The store must outlive it. */
net_link *rejoin_link_create(net_link *beneath, token_store *store);

#endif
