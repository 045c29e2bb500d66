#include "os/name_lookup.h"

#include "base/memory.h"
#include "base/text.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <netdb.h>
#endif

struct name_lookup {
    char *name;
    char answer[INET6_ADDRSTRLEN];
    atomic_bool answered;
    /* A lookup cannot be interrupted, so whichever of its thread and its caller lets go last frees it. */
    atomic_int holders;
};

void name_lookup_free(name_lookup *lookup)
{
    if (!lookup || atomic_fetch_sub(&lookup->holders, 1) > 1)
        return;
    free(lookup->name);
    free(lookup);
}

static void look_up(name_lookup *lookup)
{
    struct addrinfo *found = NULL;
    if (getaddrinfo(lookup->name, NULL, NULL, &found) == 0) {
        const struct addrinfo *chosen = found;
        while (chosen->ai_family != AF_INET && chosen->ai_next)
            chosen = chosen->ai_next;
        getnameinfo(chosen->ai_addr, (socklen_t)chosen->ai_addrlen, lookup->answer, sizeof lookup->answer, NULL, 0,
                    NI_NUMERICHOST);
        freeaddrinfo(found);
    }
    atomic_store(&lookup->answered, true);
}

static void *run_thread(void *lookup)
{
    look_up(lookup);
    name_lookup_free(lookup);
    return NULL;
}

name_lookup *name_lookup_begin(const char *name)
{
    name_lookup *lookup = memory_allocate(1, sizeof *lookup);
    lookup->name = text_duplicate(name);
    atomic_init(&lookup->holders, 2);
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_thread, lookup) == 0) {
        pthread_detach(thread);
    } else {
        atomic_store(&lookup->holders, 1);
        look_up(lookup);
    }
    return lookup;
}

const char *name_lookup_answer(const name_lookup *lookup)
{
    return atomic_load(&lookup->answered) ? lookup->answer : NULL;
}
