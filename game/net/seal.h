/* The cryptography of a link: fresh session keys that depend on the password, and records sealed in sequence. */
#ifndef NET_SEAL_H
#define NET_SEAL_H

#include "base/bytes.h"

enum {
    SEAL_KEY_SIZE = 32,
    SEAL_SALT_SIZE = 16,
    SEAL_OVERHEAD = 16
};

/* Stretching a password is slow on purpose, so a server does it once for all its clients. */
typedef struct {
    bool required; /* false for no password, and then the key is zeros */
    uint8_t salt[SEAL_SALT_SIZE];
    uint8_t key[SEAL_KEY_SIZE];
} password_key;

typedef struct {
    uint8_t public_key[SEAL_KEY_SIZE], secret_key[SEAL_KEY_SIZE];
    uint8_t sending_key[SEAL_KEY_SIZE], receiving_key[SEAL_KEY_SIZE];
    uint8_t fingerprint[SEAL_KEY_SIZE]; /* a digest of the greetings, and so of both public keys */
    uint64_t sent, received;
} seal;

/* With a NULL salt it draws a new one. It fails only for lack of memory. */
bool password_stretch(password_key *stretched, const char *password, const uint8_t *salt);

/* Draws a key pair for this one link, which is why nothing recorded from another can be played again. */
void seal_begin(seal *keys);
/* `greetings` is all that both sides said in the clear, so that tampering with it gives keys that do not match. */
bool seal_agree(seal *keys, bool as_server, const uint8_t their_key[SEAL_KEY_SIZE], const password_key *password,
                const byte_writer *greetings);
/* Both append to `out`. A record that is altered, repeated or out of order does not open, and changes nothing. */
void seal_record(seal *keys, const byte_writer *plain, byte_writer *out);
bool seal_open(seal *keys, byte_reader record, byte_writer *out);
/* Wipes a secret in a way that the compiler cannot leave out. */
void seal_forget(void *secret, size_t size);

#endif
