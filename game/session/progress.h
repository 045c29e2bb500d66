/* Shows what is being loaded, or how far a long wait has come, on a strip whose button cancels it. */
#ifndef SESSION_PROGRESS_H
#define SESSION_PROGRESS_H

#include "session/agenda.h"

/* Takes the strip away when there is nothing to show. The wait for a server has a window of the client's own. */
void progress_show(const session_agenda *agenda, const current_match *current);

#endif
