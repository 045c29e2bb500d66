/* Writes a replay while a match is played: all that each player is sent, in chunks that reach the disk as they fill. */
#ifndef SERVER_ARCHIVE_RECORDER_H
#define SERVER_ARCHIVE_RECORDER_H

#include "server/archive/seal.h"
#include "server/play/match_flow.h"

typedef struct replay_recorder replay_recorder;

typedef struct {
    const char *map_name;
    const byte_writer *description;
    /* The match's clock, which must outlive the recorder. */
    const uint32_t *tick;
    uint64_t match_id;
} replay_subject;

static inline replay_subject subject_of_match(const match *game)
{
    return (replay_subject){game->map.name, &game->description, &game->world->tick, game->identity.id};
}

/* For a match that has begun and that nobody has joined yet. The file appears in the user's folder of replays. */
replay_recorder *recorder_create(replay_subject subject, const char *user_folder);
/* Call it before the first message. It hides every view but `shown_player`'s under the key, which must outlive it. */
void recorder_seal(replay_recorder *recorder, const seal_key *key, uint8_t shown_player);
/* Writes in the open from now on, and lets go of the file meanwhile, so that it can be replaced with an opened one. */
void recorder_stop_sealing(replay_recorder *recorder);
void recorder_add(replay_recorder *recorder, uint8_t player, byte_reader message);
/* Writes what is due. It fails only once, and the recorder then does nothing more. */
bool recorder_update(replay_recorder *recorder, error_message *error);
/* Writes the rest and frees it. NULL is allowed. */
bool recorder_finish(replay_recorder *recorder, error_message *error);

#endif
