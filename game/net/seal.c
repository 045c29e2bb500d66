#include "net/seal.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* Part of the wire format, so they must not follow libsodium's recommendations as those change. */
enum {
    STRETCH_PASSES = 3,
    STRETCH_MEMORY = 32 << 20,
    NONCE_SIZE = crypto_aead_chacha20poly1305_ietf_NPUBBYTES
};

static_assert(SEAL_KEY_SIZE == crypto_kx_PUBLICKEYBYTES, "a public key");
static_assert(SEAL_KEY_SIZE == crypto_aead_chacha20poly1305_ietf_KEYBYTES, "a session key");
static_assert(SEAL_SALT_SIZE == crypto_pwhash_SALTBYTES, "a salt");
static_assert(SEAL_OVERHEAD == crypto_aead_chacha20poly1305_ietf_ABYTES, "a tag");

/* It fails only where the system has no source of randomness, and then nothing can be kept secret. */
static void start_sodium(void)
{
    if (sodium_init() < 0)
        abort();
}

bool password_stretch(password_key *stretched, const char *password, const uint8_t *salt)
{
    *stretched = (password_key){.required = password && password[0]};
    if (!password || !stretched->required)
        return true;
    start_sodium();
    if (salt)
        memcpy(stretched->salt, salt, SEAL_SALT_SIZE);
    else
        randombytes_buf(stretched->salt, SEAL_SALT_SIZE);
    char *normal = utf8_normalised(password);
    size_t size = strlen(normal);
    int failure = crypto_pwhash(stretched->key, SEAL_KEY_SIZE, normal, size, stretched->salt, STRETCH_PASSES,
                                STRETCH_MEMORY, crypto_pwhash_ALG_ARGON2ID13);
    sodium_memzero(normal, size);
    free(normal);
    return failure == 0;
}

void seal_begin(seal *keys)
{
    start_sodium();
    *keys = (seal){0};
    crypto_kx_keypair(keys->public_key, keys->secret_key);
}

static void bind_key(uint8_t key[SEAL_KEY_SIZE], const password_key *password, const byte_writer *greetings)
{
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, password->key, SEAL_KEY_SIZE, SEAL_KEY_SIZE);
    crypto_generichash_update(&hash, key, SEAL_KEY_SIZE);
    crypto_generichash_update(&hash, greetings->data, greetings->size);
    crypto_generichash_final(&hash, key, SEAL_KEY_SIZE);
    sodium_memzero(&hash, sizeof hash);
}

bool seal_agree(seal *keys, bool as_server, const uint8_t their_key[SEAL_KEY_SIZE], const password_key *password,
                const byte_writer *greetings)
{
    int failure = (as_server ? crypto_kx_server_session_keys : crypto_kx_client_session_keys)(
        keys->receiving_key, keys->sending_key, keys->public_key, keys->secret_key, their_key);
    sodium_memzero(keys->secret_key, SEAL_KEY_SIZE);
    crypto_generichash(keys->fingerprint, SEAL_KEY_SIZE, greetings->data, greetings->size, NULL, 0);
    bind_key(keys->receiving_key, password, greetings);
    bind_key(keys->sending_key, password, greetings);
    return failure == 0;
}

static void make_nonce(uint8_t nonce[NONCE_SIZE], uint64_t count)
{
    for (size_t i = 0; i < NONCE_SIZE; i++, count >>= 8)
        nonce[i] = (uint8_t)count;
}

static uint8_t *room_for(byte_writer *out, size_t size)
{
    out->data = memory_grow(out->data, &out->capacity, out->size + size, 1);
    return out->data + out->size;
}

void seal_record(seal *keys, const byte_writer *plain, byte_writer *out)
{
    uint8_t nonce[NONCE_SIZE];
    make_nonce(nonce, keys->sent++);
    crypto_aead_chacha20poly1305_ietf_encrypt(room_for(out, plain->size + SEAL_OVERHEAD), NULL, plain->data,
                                              plain->size, NULL, 0, NULL, nonce, keys->sending_key);
    out->size += plain->size + SEAL_OVERHEAD;
}

bool seal_open(seal *keys, byte_reader record, byte_writer *out)
{
    uint8_t nonce[NONCE_SIZE];
    size_t size = reader_left(&record);
    make_nonce(nonce, keys->received);
    if (size < SEAL_OVERHEAD ||
        crypto_aead_chacha20poly1305_ietf_decrypt(room_for(out, size), NULL, NULL, read_bytes(&record, size), size,
                                                  NULL, 0, nonce, keys->receiving_key) != 0)
        return false;
    keys->received++;
    out->size += size - SEAL_OVERHEAD;
    return true;
}

void seal_forget(void *secret, size_t size)
{
    sodium_memzero(secret, size);
}
