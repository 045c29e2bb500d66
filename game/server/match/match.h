/* The state of one match: the world, its script, the authority and what each player is told. */
#ifndef SERVER_MATCH_MATCH_H
#define SERVER_MATCH_MATCH_H

#include "ai/computer.h"
#include "base/path.h"
#include "protocol/messages.h"
#include "protocol/publisher.h"
#include "script/script.h"
#include "server/match/allowance.h"
#include "server/match/hud_choices.h"
#include "server/match/message_log.h"
#include "server/report/facts.h"
#include "server/report/plans.h"
#include "server/report/tally.h"
#include "server/report/unit_views.h"
#include "ui/frames.h"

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

/* For a match that is only looked into: its messages and lines go nowhere. */
extern const match_outlet silent_outlet;

typedef struct {
    bool joined;  /* their stream of messages has begun; it goes on when they leave */
    bool missing; /* they have dropped out, and may come back */
    /* A digest of their token, by which a match that is resumed knows them again. */
    uint64_t token_mark;
    bool cinematic, watched;
    uint32_t fade_ms;
    computer_player *computer; /* NULL unless one plays the slot */
    uint8_t pauses_used;
    bool outcome_announced, has_score, has_whole_score;
    unit_id last_hall;
    /* What the script has on screen, for a player who joins later. */
    notice hint, unheard[MOST_UNHEARD];
    size_t unheard_count;
    bool has_camera;
    point camera;
    player_mask offers; /* those to whom they offer an alliance */
    bool formation;     /* their groups march in it (X16) */
    allowance talk, orders;
    hud_choices hud;
    plan_state plans;
    allowance activity;
    control_figures told_usage;
    production_list told_production;
    message_log log;
} match_player;

/* What ties the saves and replays of one match together, however often it is resumed. */
typedef struct {
    uint64_t id;
    /* It began with two people or more. That stays so when computers stand in for them. */
    bool between_people;
    /* It is played on a network. A save that goes from there to one player alone, or back, becomes another match. */
    bool networked;
    /* The folder that lists it as unfinished, or "". */
    char user_folder[PATH_SIZE];
    /* Its epoch, but only in the save with which a network match stops: no later unit can be in anyone's groups. */
    uint32_t stop_epoch;
} match_identity;

/* Only the files of server/ change it. */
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
    player_tally tallies[PLAYER_SLOTS];

    /* By a player's wish, and by an open menu in a match of one. */
    bool paused, held;
    uint16_t speed;
    /* Its server is open to other machines. */
    bool networked;
    const char *bests_folder; /* may be NULL */
    /* Players may make and break alliances. */
    bool free_alliances;
    /* The server's time, for limits that hold during a pause too. */
    uint64_t clock_ms;
    /* The world was changed between two ticks, and the authority or the players have yet to hear of it. */
    bool facts_stale, views_stale;
    size_t events_told;
    uint32_t last_projectile_told;
    reported_facts facts;
    unit_glances glances;

    byte_writer description, message;
    /* Room to work in. */
    uint64_t *visible, *explored;
    frame_list *frames;
} match;

/* Call it after changing the world between ticks. */
void match_mark_changed(match *game);
/* Brings the authority up to date with the world. */
void match_report_facts(match *game);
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

/* In a network match only an ally can be given vision or control, so that nobody can spy for the other side. */
static inline bool may_share_with(const match *game, uint8_t giver, uint8_t receiver)
{
    return !game->networked || players_are_allied(game->world, giver, receiver);
}

static inline bool may_change_sides(const match *game, uint8_t player, uint8_t other)
{
    const sim_player *players = game->world->players;
    return game->free_alliances && game->map.slots[other].kind == SLOT_PERSON &&
           players[player].outcome == OUTCOME_NONE && players[other].outcome == OUTCOME_NONE;
}

#endif
