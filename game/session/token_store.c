#include "session/token_store.h"

#include "base/text.h"
#include "net/token.h"
#include "os/file.h"

#include <inttypes.h>
#include <string.h>

#define FILE_PREFIX "rejoin-"
#define SUBFOLDER "tokens"

enum {
    LABEL_SIZE = 272
};

/* The whole of a file. The label is the player's name; the first release put the server's address there. */
typedef struct {
    char label[LABEL_SIZE];
    uint8_t token[TOKEN_SIZE];
} token_file;

/* Two players of one match may share a folder, so a token that fits is not always the right one. */
typedef enum {
    FIT_NONE,
    FIT_PROOF,
    FIT_NAME,
    FIT_USED_HERE
} token_fit;

typedef struct {
    const uint64_t *proofs;
    const net_link *link;
    const char *name;
    file_lock *lock;
    token_fit best;
    uint8_t token[TOKEN_SIZE];
} token_search;

void token_store_free(token_store *store)
{
    file_lock_release(&store->lock);
    writer_free(&store->used);
}

void token_store_add(token_store *store, const uint8_t token[TOKEN_SIZE], const char *name)
{
    write_bytes(&store->used, token, TOKEN_SIZE);
    file_lock_release(&store->lock);
    token_file file = {0};
    text_copy(file.label, sizeof file.label, name);
    memcpy(file.token, token, TOKEN_SIZE);
    uint8_t unique[TOKEN_SIZE];
    token_draw(unique);
    char path[PATH_SIZE];
    if (store->folder && text_format(path, sizeof path, "%s/" SUBFOLDER, store->folder) && folder_create(path, NULL) &&
        text_append(path, sizeof path, "/" FILE_PREFIX "%" PRIu64, token_mark(unique)) &&
        file_replace_private(path, &file, sizeof file, NULL))
        file_lock_try(&store->lock, path);
}

static bool is_proved(const token_search *search, const uint8_t token[TOKEN_SIZE])
{
    uint64_t proof = token_proof(token_mark(token), search->link);
    for (size_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (search->proofs[slot] == proof)
            return true;
    return false;
}

static void consider_file(void *context, const char *path, const token_file *file)
{
    token_search *search = context;
    bool in_use_here = search->best == FIT_USED_HERE && memcmp(search->token, file->token, TOKEN_SIZE) == 0;
    token_fit fit = in_use_here ? FIT_USED_HERE : strncmp(file->label, search->name, LABEL_SIZE) ? FIT_PROOF : FIT_NAME;
    file_lock lock = {0};
    if ((fit <= search->best && !in_use_here) || !is_proved(search, file->token) || !file_lock_try(&lock, path))
        return;
    file_lock_release(search->lock);
    *search->lock = lock;
    search->best = fit;
    memcpy(search->token, file->token, TOKEN_SIZE);
}

typedef void token_visitor(void *context, const char *path, const token_file *file);

static void visit_folder(const char *user_folder, const char *subfolder, token_visitor *visit, void *context)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    folder_listing listing = {0};
    if (!text_format(folder, sizeof folder, "%s/%s", user_folder, subfolder) || !folder_list(folder, &listing, NULL))
        return;
    for (size_t i = 0; i < listing.count; i++) {
        byte_writer bytes = {0};
        if (text_begins(listing.names[i], FILE_PREFIX) &&
            text_format(path, sizeof path, "%s/%s", folder, listing.names[i]) &&
            file_read(path, sizeof(token_file), &bytes, NULL) && bytes.size == sizeof(token_file))
            visit(context, path, (const token_file *)bytes.data);
        writer_free(&bytes);
    }
    folder_listing_free(&listing);
}

static void visit_files(const char *user_folder, token_visitor *visit, void *context)
{
    if (!user_folder)
        return;
    visit_folder(user_folder, SUBFOLDER, visit, context);
    visit_folder(user_folder, ".", visit, context); /* where the first release kept them */
}

void token_store_find(token_store *store, const uint64_t proofs[PLAYER_SLOTS], const net_link *link, const char *name,
                      uint8_t token[TOKEN_SIZE])
{
    token_search search = {.proofs = proofs, .link = link, .name = name, .lock = &store->lock};
    file_lock_release(&store->lock);
    for (size_t at = 0; at < store->used.size; at += TOKEN_SIZE) {
        if (is_proved(&search, store->used.data + at)) {
            search.best = FIT_USED_HERE;
            memcpy(search.token, store->used.data + at, TOKEN_SIZE);
        }
    }
    visit_files(store->folder, consider_file, &search);
    if (search.best == FIT_PROOF || search.best == FIT_NAME)
        write_bytes(&store->used, search.token, TOKEN_SIZE);
    memcpy(token, search.token, TOKEN_SIZE);
}

typedef struct {
    const uint64_t *marks;
    player_mask held;
} slot_search;

static void note_token(slot_search *search, const uint8_t token[TOKEN_SIZE])
{
    uint64_t mark = token_mark(token);
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (search->marks[slot] == mark)
            search->held |= player_bit(slot);
}

static void note_file(void *search, const char *path, const token_file *file)
{
    (void)path;
    note_token(search, file->token);
}

player_mask token_store_slots(const token_store *store, const uint64_t marks[PLAYER_SLOTS])
{
    slot_search search = {.marks = marks};
    for (size_t at = 0; at < store->used.size; at += TOKEN_SIZE)
        note_token(&search, store->used.data + at);
    visit_files(store->folder, note_file, &search);
    return search.held;
}
