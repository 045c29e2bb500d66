/*
 * Either end of a sealed link against a peer that says anything: in place of the handshake, or properly sealed after
 * it. The first byte chooses which, and the rest is blocks, one for each packet.
 */
#include "net/loopback.h"
#include "net/sealed_link.h"

#include <stdlib.h>

enum {
    STEP_MS = 700
};

static void drain(net_link *link, size_t limit)
{
    for (byte_reader message; link_receive(link, &message);) {
        if (message.size > limit)
            abort();
        link_send(link, &(byte_writer){.data = (uint8_t *)message.data, .size = message.size});
    }
    for (const char *letter = link->reason; *letter; letter++)
        if ((unsigned char)*letter < ' ')
            abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    byte_reader input = reader_over(data, size);
    uint8_t mode = read_u8(&input);
    bool against_server = mode & 1, shakes_hands = mode & 2;
    doorkeeper door = {.version = 1};
    net_link *plain, *peer;
    handshake shake;
    loopback_create((loopback_delay){0}, &plain, &peer);
    net_link *link = against_server ? sealed_link_to_client(plain, &door) : sealed_link_to_server(plain, 1, NULL);
    if (against_server)
        handshake_as_client(&shake, 1, NULL);
    else
        handshake_as_server(&shake, &door);
    while (shakes_hands && (link->state == LINK_CONNECTING || shake.stage != HANDSHAKE_DONE)) {
        handshake_advance(&shake, peer, 0);
        link_update(link, 0);
    }
    byte_writer sealed = {0};
    for (uint64_t now_ms = 0; reader_left(&input); now_ms += STEP_MS) {
        byte_reader block = read_block(&input);
        byte_writer packet = {.data = (uint8_t *)block.data, .size = reader_left(&block)};
        sealed.size = 0;
        seal_record(&shake.keys, &packet, &sealed);
        link_send(peer, shakes_hands ? &sealed : &packet);
        link_update(link, now_ms);
        if (!shakes_hands && link->state == LINK_OPEN)
            abort();
        drain(link, against_server ? CLIENT_MESSAGE_LIMIT : SERVER_MESSAGE_LIMIT);
    }
    writer_free(&sealed);
    handshake_free(&shake);
    link_free(link);
    link_free(peer);
    return 0;
}
