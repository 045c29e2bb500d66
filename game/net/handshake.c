#include "net/handshake.h"

#include "base/text.h"

#include <string.h>

/* The first byte of a packet. The hello's first nine bytes and the refusal stay as they are in every version. */
typedef enum {
    GREETING_HELLO = 1,
    GREETING_CHALLENGE,
    GREETING_PROOF,
    GREETING_REFUSAL
} greeting_kind;

/* A code and not a text, because a refusal comes from someone who has proved nothing. */
typedef enum {
    REFUSED_VERSION = 1,
    REFUSED_PASSWORD
} refusal_code;

enum {
    MAGIC = 0x5254534D /* "MSTR" */
};

static const char not_muster[] = "The other side does not speak Muster's protocol.";
static const char wrong_password[] = "The password is wrong.";

bool password_check(const char *password, error_message *error)
{
    return !password || strlen(password) < PASSWORD_SIZE ||
           error_set(error, "the password is longer than %d bytes", PASSWORD_SIZE - 1);
}

void handshake_as_client(handshake *shake, uint32_t version, const char *password)
{
    *shake = (handshake){.stage = HANDSHAKE_AWAITS_CARRIER, .version = version};
    text_copy(shake->password, sizeof shake->password, password ? password : "");
    seal_begin(&shake->keys);
}

void handshake_as_server(handshake *shake, doorkeeper *door)
{
    *shake = (handshake){.stage = HANDSHAKE_AWAITS_HELLO, .door = door, .version = door->version};
    seal_begin(&shake->keys);
}

void handshake_free(handshake *shake)
{
    writer_free(&shake->greetings);
    seal_forget(shake, sizeof *shake);
}

static void fail(handshake *shake, const char *reason)
{
    shake->stage = HANDSHAKE_FAILED;
    text_copy(shake->failure, sizeof shake->failure, reason);
}

static void fail_on_version(handshake *shake, uint32_t server, uint32_t client)
{
    shake->stage = HANDSHAKE_FAILED;
    text_format(shake->failure, sizeof shake->failure,
                "The server speaks protocol version %u and the client version %u. Update the %s.", server, client,
                server < client ? "server" : "client");
}

static void post(net_link *plain, byte_writer *packet)
{
    link_send(plain, packet);
    writer_free(packet);
}

static void greet(handshake *shake, net_link *plain, byte_writer *packet)
{
    write_bytes(packet, shake->keys.public_key, SEAL_KEY_SIZE);
    write_bytes(&shake->greetings, packet->data, packet->size);
    post(plain, packet);
}

static void refuse(const handshake *shake, net_link *plain, refusal_code code)
{
    byte_writer packet = {0};
    write_u8(&packet, GREETING_REFUSAL);
    write_u8(&packet, (uint8_t)code);
    write_u32(&packet, shake->version);
    post(plain, &packet);
}

static void prove(handshake *shake, net_link *plain)
{
    byte_writer packet = {0};
    write_u8(&packet, GREETING_PROOF);
    seal_record(&shake->keys, &(byte_writer){0}, &packet);
    post(plain, &packet);
}

static void send_hello(handshake *shake, net_link *plain)
{
    byte_writer packet = {0};
    write_u8(&packet, GREETING_HELLO);
    write_u32(&packet, MAGIC);
    write_u32(&packet, shake->version);
    greet(shake, plain, &packet);
    shake->stage = HANDSHAKE_AWAITS_CHALLENGE;
}

static void answer_hello(handshake *shake, net_link *plain, byte_reader hello)
{
    reader_require(&hello, read_u32(&hello) == MAGIC);
    uint32_t version = read_u32(&hello);
    if (!hello.failed && version != shake->version) {
        refuse(shake, plain, REFUSED_VERSION);
        fail_on_version(shake, shake->version, version);
        return;
    }
    const uint8_t *their_key = read_bytes(&hello, SEAL_KEY_SIZE);
    if (!reader_finished(&hello)) {
        fail(shake, not_muster);
        return;
    }
    const password_key *password = &shake->door->password;
    byte_writer packet = {0};
    write_bytes(&shake->greetings, hello.data, hello.size);
    write_u8(&packet, GREETING_CHALLENGE);
    write_u8(&packet, password->required);
    write_bytes(&packet, password->salt, SEAL_SALT_SIZE);
    greet(shake, plain, &packet);
    shake->stage = HANDSHAKE_AWAITS_PROOF;
    if (!seal_agree(&shake->keys, true, their_key, password, &shake->greetings))
        fail(shake, not_muster);
}

static void answer_challenge(handshake *shake, net_link *plain, byte_reader challenge)
{
    bool required = read_at_most(&challenge, 1);
    const uint8_t *salt = read_bytes(&challenge, SEAL_SALT_SIZE);
    const uint8_t *their_key = read_bytes(&challenge, SEAL_KEY_SIZE);
    password_key password;
    write_bytes(&shake->greetings, challenge.data, challenge.size);
    shake->stage = HANDSHAKE_AWAITS_PROOF;
    if (reader_finished(&challenge) && required && !shake->password[0])
        fail(shake, "This server needs a password.");
    else if (reader_finished(&challenge) && !required && shake->password[0])
        fail(shake, "This server has no password, so it may not be the one you meant. To join it, give none.");
    else if (reader_finished(&challenge) && !password_stretch(&password, shake->password, salt))
        fail(shake, "There is not enough memory to check the password.");
    else if (!reader_finished(&challenge) || !seal_agree(&shake->keys, false, their_key, &password, &shake->greetings))
        fail(shake, not_muster);
    else
        prove(shake, plain);
    seal_forget(&password, sizeof password);
    seal_forget(shake->password, sizeof shake->password);
}

static void check_proof(handshake *shake, net_link *plain, byte_reader proof, uint64_t now_ms)
{
    byte_writer contents = {0};
    bool genuine = seal_open(&shake->keys, proof, &contents);
    writer_free(&contents);
    shake->stage = HANDSHAKE_DONE;
    if (!genuine)
        fail(shake, shake->door ? wrong_password : "The server could not prove that it knows the password.");
    if (shake->door && genuine) {
        prove(shake, plain);
    } else if (shake->door) {
        refuse(shake, plain, REFUSED_PASSWORD);
        shake->door->next_guess_ms = now_ms + GUESS_PAUSE_MS;
    }
}

static void hear_refusal(handshake *shake, byte_reader refusal)
{
    uint8_t code = read_u8(&refusal);
    uint32_t version = read_u32(&refusal);
    if (reader_finished(&refusal) && code == REFUSED_VERSION)
        fail_on_version(shake, version, shake->version);
    else
        fail(shake, reader_finished(&refusal) && code == REFUSED_PASSWORD ? wrong_password : not_muster);
}

static void hear(handshake *shake, net_link *plain, byte_reader packet, uint64_t now_ms)
{
    uint8_t kind = read_u8(&packet);
    if (kind == GREETING_HELLO && shake->stage == HANDSHAKE_AWAITS_HELLO)
        answer_hello(shake, plain, packet);
    else if (kind == GREETING_CHALLENGE && shake->stage == HANDSHAKE_AWAITS_CHALLENGE)
        answer_challenge(shake, plain, packet);
    else if (kind == GREETING_PROOF && shake->stage == HANDSHAKE_AWAITS_PROOF)
        check_proof(shake, plain, packet, now_ms);
    else if (kind == GREETING_REFUSAL && !shake->door)
        hear_refusal(shake, packet);
    else
        fail(shake, not_muster);
}

static bool is_listening(const handshake *shake, uint64_t now_ms)
{
    if (shake->stage == HANDSHAKE_AWAITS_PROOF)
        return !shake->door || !shake->door->password.required || now_ms >= shake->door->next_guess_ms;
    return shake->stage == HANDSHAKE_AWAITS_HELLO || shake->stage == HANDSHAKE_AWAITS_CHALLENGE;
}

void handshake_advance(handshake *shake, net_link *plain, uint64_t now_ms)
{
    if (shake->stage == HANDSHAKE_AWAITS_CARRIER && plain->state == LINK_OPEN)
        send_hello(shake, plain);
    byte_reader packet;
    while (is_listening(shake, now_ms) && link_receive(plain, &packet))
        hear(shake, plain, packet, now_ms);
    if (plain->state == LINK_CLOSED && shake->stage < HANDSHAKE_DONE)
        fail(shake, plain->reason);
}
