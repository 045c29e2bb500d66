/* One match: the world, its script, the authority and what each player is told. It has no clock and no links. */
#ifndef SERVER_MATCH_H
#define SERVER_MATCH_H

#include "ai/computer.h"
#include "base/path.h"
#include "protocol/messages.h"
#include "protocol/publisher.h"
#include "script/script.h"
#include "server/allowance.h"
#include "server/hud/state.h"
#include "server/message_log.h"
#include "server/plans.h"
#include "sim/world.h"

#include <muster/muster.h>

enum {
    MOST_UNHEARD = 4
};

typedef struct {
    void *context;
    /* Gets every message for a player who has joined. */
    void (*send)(void *context, uint8_t player, const byte_writer *message);
    /* A line from the map's script, or a fault in it. */
    void (*print)(void *context, const char *line, bool is_error);
} match_outlet;

typedef struct {
    /* A map's name or path. Either folder may be NULL. */
    const char *map, *maps_folder, *units_folder;
    uint64_t seed;
} match_source;

typedef struct {
    bool joined;
    bool missing; /* they have dropped out, and may come back */
    bool hosts;   /* the match runs in their own game */
    /* A digest of their token, by which a match that is resumed knows them again. */
    uint64_t token_mark;
    bool cinematic, watched;
    computer_player *computer; /* NULL unless one plays the slot */
    uint8_t pauses_used;
    bool outcome_announced, has_score, has_whole_score;
    unit_id last_hall;
    /* What the script has on screen, for a player who joins later. */
    notice hint, unheard[MOST_UNHEARD];
    size_t unheard_count;
    bool has_camera;
    point camera;
    allowance talk;
    hud_state hud;
    plan_state plans;
    message_log log;
} match_player;

/* What ties the saves and replays of one match together, however often it is resumed. */
typedef struct {
    uint64_t id;
    /* It began with two people or more. That stays so when computers stand in for them. */
    bool between_people;
    /* The folder that lists it as unfinished, or "". */
    char user_folder[PATH_SIZE];
    /* Its epoch, but only in the save with which a network match stops: no later unit can be in anyone's groups. */
    uint32_t stop_epoch;
} match_identity;

/* The files of server/ share this. Everything else only reads it. */
typedef struct match {
    match_outlet outlet;
    match_identity identity;
    uint32_t epoch;
    uint64_t seed;
    game_rules rules;
    game_map map;
    map_script *script;
    /* NULL until the match begins. */
    game_world *world;
    muster_authority *authority;
    publisher *publisher;
    match_player players[PLAYER_SLOTS];

    /* By a player's wish, and by an open menu in a match of one. */
    bool paused, held;
    uint16_t speed;
    /* Its server is open to other machines. */
    bool networked;
    /* The server's time, for limits that hold during a pause too. */
    uint64_t clock_ms;
    /* The world was changed between two ticks, and the authority or the players have yet to hear of it. */
    bool facts_stale, views_stale;
    /* For each owner, as the authority has it. */
    player_mask controllers[PLAYER_COUNT];
    size_t events_told;
    uint32_t last_projectile_told;
    /* Dead Heroes, for the altars' cards. */
    unit_id *fallen;
    size_t fallen_count, fallen_capacity;

    byte_writer description, message;
    uint64_t *visible, *explored;
    /* For each slot of the world. */
    struct unit_glance *glances;
    size_t glance_capacity;
    frame_list *frames;
} match;

/* Reads the rules and the map. NULL on failure. */
match *match_load(const match_source *source, match_outlet outlet, error_message *error);
void match_free(match *game);
/* The slots as the map has them. */
match_setup match_default_setup(const match *game);
/* Creates the world and runs the map's script. The setup has one slot for each of the map's. */
void match_begin(match *game, const match_setup *setup);
/* Sets up everything around a world that has just been made or read. match_begin does it itself. */
void match_surround_world(match *game);

/* For an identity. It is never 0. */
uint64_t match_fresh_id(void);

/* Sends the player the whole match, as to a client that has nothing. */
void match_join(match *game, uint8_t player);
/* The player's selection and HUD are kept for their return. */
void match_leave(match *game, uint8_t player);
/* Takes a message from a player who has joined. Card keys may come sooner. */
void match_receive(match *game, uint8_t player, const client_message *message);

/* Runs one tick and tells the players. */
void match_tick(match *game);
/* Tells the players whatever has changed since the last tick. */
void match_catch_up(match *game);
/* Call it after changing the world between ticks. */
void match_mark_changed(match *game);

bool match_run_lua(match *game, const char *code, error_message *error);
void match_set_selection_limit(match *game, uint32_t limit);
void match_surrender(match *game, uint8_t player);

/* Does nothing for a player who has not joined. */
void match_send(match *game, uint8_t player, const server_message *message);
/* How many of the slots were begun with a person in them. */
uint32_t match_people(const match *game);
/* Every person has won or lost. */
bool match_is_over(const match *game);

/* One person plays it, on their own machine. */
static inline bool match_is_private(const match *game)
{
    return !game->networked && match_people(game) <= 1;
}

/* Teams are fixed in a network match, so that nobody can spy for the other side. */
static inline bool may_share_with(const match *game, uint8_t giver, uint8_t receiver)
{
    return !game->networked || players_are_allied(game->world, giver, receiver);
}

static inline uint32_t match_time_ms(const match *game)
{
    return game->world->tick * TICK_MS;
}

#endif
