#include "session/network.h"

static bool lacks_network(error_message *error)
{
    return error_set(error, "this build has no network link");
}

bool session_connect(session *play, const char *address, const char *password, error_message *error)
{
    return network_join(play, address, password, error);
}

bool network_join(session *play, const char *address, const char *password, error_message *error)
{
    (void)play, (void)address, (void)password;
    return lacks_network(error);
}

bool network_host(session *play, const char *map, const hosting_options *options, error_message *error)
{
    (void)play, (void)map, (void)options;
    return lacks_network(error);
}

bool network_reconnect(session *play, error_message *error)
{
    (void)play;
    return lacks_network(error);
}

bool network_is_open(const session *play)
{
    return play->network.listener != NULL;
}

void network_update(session *play)
{
    (void)play;
}

void network_close(session *play)
{
    (void)play;
}
