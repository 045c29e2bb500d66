"""Damaged Warcraft III archives."""
import bz2
import struct
from pathlib import Path

# What fixture_write_archive in tests/content/warcraft_fixture.c writes.
WHOLE = Path(__file__).with_name("fixture.w3x").read_bytes()
WORD = 0xffffffff
HEADER_SIZE, NAME_A, NAME_B, TABLE_KEY = 32, 1, 2, 3
BZIP2, EXISTS_COMPRESSED_IN_ONE_PIECE = b"\x10", 0x81000200


def with_blank_members():
    header = WHOLE.index(b"MPQ\x1a")
    tables = header + struct.unpack_from("<I", WHOLE, header + 16)[0]
    return WHOLE[:header + 40] + bytes(tables - header - 40) + WHOLE[tables:]


def cipher_table():
    table, seed = {}, 0x100001
    for byte in range(256):
        for kind in range(5):
            high = (seed * 125 + 3) % 0x2aaaab
            seed = (high * 125 + 3) % 0x2aaaab
            table[kind, byte] = (high & 0xffff) << 16 | seed & 0xffff
    return table


CIPHER = cipher_table()


def hashed(name, kind):
    first, second = 0x7fed7fed, 0xeeeeeeee
    for byte in name.upper().encode():
        first = (CIPHER[kind, byte] ^ first + second) & WORD
        second = (byte + first + 33 * second + 3) & WORD
    return first


def enciphered(name, *words):
    key, seed, result = hashed(name, TABLE_KEY), 0xeeeeeeee, b""
    for word in words:
        seed += CIPHER[4, key & 0xff]
        result += struct.pack("<I", (word ^ key + seed) & WORD)
        key, seed = ((~key << 21) + 0x11111111 | key >> 11) & WORD, (word + 33 * seed + 3) & WORD
    return result


def with_cut_bzip2(name):
    """StormLib waits for ever for the rest of such a member."""
    plain = bytes(1000)
    packed = BZIP2 + bz2.compress(plain)[:20]
    tables = HEADER_SIZE + len(packed)
    return (b"MPQ\x1a" + struct.pack("<IIHHIIII", HEADER_SIZE, tables + 32, 0, 3, tables, tables + 16, 1, 1) + packed +
            enciphered("(hash table)", hashed(name, NAME_A), hashed(name, NAME_B), 0, 0) +
            enciphered("(block table)", HEADER_SIZE, len(packed), len(plain), EXISTS_COMPRESSED_IN_ONE_PIECE))
