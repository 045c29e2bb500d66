/* A session's matches over UDP: joining, hosting and coming back. */
#ifndef SESSION_NETWORK_H
#define SESSION_NETWORK_H

#include "session/state.h"

/* Both return at once, with the client on its way to the lobby. On failure the running match is left alone. */
bool network_join(session *play, const char *address, const char *password, error_message *error);
bool network_host(session *play, const char *map, const hosting_options *options, error_message *error);
/* For the console. Where a script gives the commands, these two wait for the server's answer. */
bool network_connect(session *play, const char *address, const char *password, error_message *error);
bool network_reconnect(session *play, error_message *error);

/* The match is on a network, so its clock is real. */
bool network_is_open(const session *play);
/* Lets newcomers in. */
void network_update(session *play);
/* For the client's host, whose context is the session: records a guest's replay. */
void network_hear(void *context, byte_reader message);
/* Stops listening. The last server's address is kept for network_reconnect. */
void network_close(session *play);

#endif
