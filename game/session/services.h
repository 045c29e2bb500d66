/* The commands, settings and lists that a session lends its client. */
#ifndef SESSION_SERVICES_H
#define SESSION_SERVICES_H

#include "session/state.h"

client_services services_of(session *play);

#endif
