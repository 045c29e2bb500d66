/* Any bytes from a WebSocket. The packets that come of them do not depend on how the bytes were cut into messages. */
#include "net/carrier/stream_link.h"
#include "net/sealed_link.h"

#include <assert.h>
#include <string.h>

static void move(stream_link *stream, uint64_t now_ms)
{
}

static void write_nowhere(stream_link *stream, byte_reader bytes)
{
}

static size_t nothing_unsent(const stream_link *stream)
{
    return 0;
}

static void let_go(stream_link *stream)
{
}

static const stream_kind idle_kind = {move, write_nowhere, nothing_unsent, let_go, let_go};

static byte_writer packets_of(const uint8_t *data, size_t size, size_t piece_size)
{
    stream_link stream;
    byte_writer packets = {0};
    stream_link_begin(&stream, &idle_kind, SIZE_MAX, (line_quality){0});
    stream_link_hear_open(&stream);
    for (size_t at = 0; at < size; at += piece_size) {
        stream_link_hear_bytes(&stream, reader_over(data + at, size - at < piece_size ? size - at : piece_size));
        link_update(&stream.link, at);
        for (byte_reader packet; link_receive(&stream.link, &packet);) {
            assert(packet.size <= SEALED_PACKET_SIZE);
            write_block(&packets, packet.data, packet.size);
        }
    }
    link_free(&stream.link);
    return packets;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    byte_writer whole = packets_of(data, size, size), cut = packets_of(data, size, 1U + data[size - 1]);
    assert(whole.size == cut.size && (whole.size == 0 || memcmp(whole.data, cut.data, whole.size) == 0));
    writer_free(&whole);
    writer_free(&cut);
    return 0;
}
