/*
 * Stands in for the event loop that libwebsockets 4.1 has on Windows. That one writes past an array from its 64th
 * socket on, serves one socket in a turn, and waits on the wrong event once a socket has closed. This one uses select.
 */
#include "private-lib-core.h"

typedef struct {
    fd_set readable, writable, failed;
} socket_sets;

static int is_connecting(const struct lws *socket)
{
    return socket && lwsi_state(socket) == LRS_WAITING_CONNECT;
}

int lws_plat_change_pollfd(struct lws_context *context, struct lws *wsi, struct lws_pollfd *pfd)
{
    return 0;
}

int _lws_plat_service_forced_tsi(struct lws_context *context, int tsi)
{
    struct lws_context_per_thread *thread = &context->pt[tsi];
    int pending = lws_service_flag_pending(context, tsi);
    /* From the end, because the last entry takes the place of one that closes. */
    for (unsigned i = thread->fds_count; i-- > 0;)
        if (i < thread->fds_count && thread->fds[i].revents && lws_service_fd_tsi(context, &thread->fds[i], tsi) < 0)
            return -1;
    lws_service_do_ripe_rxflow(thread);
    return pending;
}

static void watch(struct lws_context *context, const struct lws_pollfd *entry, socket_sets *sets)
{
    FD_SET(entry->fd, &sets->failed);
    if (entry->events & LWS_POLLIN)
        FD_SET(entry->fd, &sets->readable);
    if (entry->events & LWS_POLLOUT || is_connecting(wsi_from_fd(context, entry->fd)))
        FD_SET(entry->fd, &sets->writable);
}

static void take_news(struct lws_context *context, struct lws_pollfd *entry, socket_sets *sets)
{
    struct lws *socket = wsi_from_fd(context, entry->fd);
    int writable = FD_ISSET(entry->fd, &sets->writable);
    entry->revents = 0;
    if (FD_ISSET(entry->fd, &sets->failed))
        entry->revents = LWS_POLLHUP;
    else if (writable && is_connecting(socket))
        lws_client_connect_3_connect(socket, NULL, NULL, LWS_CONNECT_COMPLETION_GOOD, NULL);
    else
        entry->revents =
            (SHORT)((FD_ISSET(entry->fd, &sets->readable) ? LWS_POLLIN : 0) | (writable ? LWS_POLLOUT : 0));
}

/* As on other systems, a negative timeout means no wait, and any other a wait until the next timer. */
int _lws_plat_service_tsi(struct lws_context *context, int timeout_ms, int tsi)
{
    struct lws_context_per_thread *thread = &context->pt[tsi];
    lws_usec_t wait_us = __lws_sul_service_ripe(thread->pt_sul_owner, LWS_COUNT_PT_SUL_OWNERS, lws_now_usecs());
    if (timeout_ms < 0 || !lws_service_adjust_timeout(context, 1, tsi))
        wait_us = 0;
    socket_sets sets = {0};
    for (unsigned i = 0; i < thread->fds_count; i++)
        watch(context, &thread->fds[i], &sets);
    struct timeval wait = {(long)(wait_us / LWS_US_PER_SEC), (long)(wait_us % LWS_US_PER_SEC)};
    if (select(0, &sets.readable, &sets.writable, &sets.failed, &wait) > 0)
        for (unsigned i = thread->fds_count; i-- > 0;)
            take_news(context, &thread->fds[i], &sets);
    return _lws_plat_service_forced_tsi(context, tsi) < 0 ? -1 : 0;
}

int lws_plat_service(struct lws_context *context, int timeout_ms)
{
    return _lws_plat_service_tsi(context, timeout_ms, 0);
}
