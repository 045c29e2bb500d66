/* What client and server say to each other. A message is its kind in one byte, then that kind's fields. */
#ifndef PROTOCOL_MESSAGES_H
#define PROTOCOL_MESSAGES_H

#include "protocol/activity.h"
#include "protocol/setup.h"
#include "protocol/world_view.h"

enum {
    PROTOCOL_VERSION = 2,
    CHAT_SIZE = 256,
    NOTICE_SIZE = 1024,
    TOKEN_SIZE = 32,
    DESCRIPTION_PIECE = 16384,
    MOST_CARD_KEYS = 512,
    CARD_NAME_SIZE = 24
};

typedef enum {
    SERVER_WELCOME = 1,  /* `token` */
    SERVER_LOBBY,        /* `lobby` */
    SERVER_LOADING,      /* `loading`: a piece of the match's description has come */
    SERVER_BEGIN,        /* `begin`: the view now holds a new match, or the same one again after a rejoin */
    SERVER_SNAPSHOT,     /* the view has changed */
    SERVER_CONTROLS,     /* `controls` is for the seat */
    SERVER_NOTICE,       /* `notice` */
    SERVER_CAMERA,       /* `camera` */
    SERVER_SCORE,        /* `score`, after the viewer's outcome */
    SERVER_PLAN,         /* `plan`, which the view now holds too */
    SERVER_INTRODUCTION, /* `token_proofs`, first on every link of a network match */
    SERVER_PREVIEW,      /* the feed now holds the lobby's map */
    SERVER_ACTIVITY,     /* `activity`: the player's own, for their replay */
    SERVER_USAGE,        /* `usage`: the player's own control figures so far */
    SERVER_PRODUCTION,   /* `production`: the player's own */
    SERVER_FIGURES,      /* `figures` of one player, before the score; the view now holds them too */
    SERVER_RECORDED,     /* `recorded`: entries of the players' streams, for an observer */
    SERVER_MESSAGE_END
} server_message_kind;

typedef enum {
    NOTICE_TEXT, /* from the map or the server */
    NOTICE_CHAT, /* from `player` */
    NOTICE_CHAT_ALLIES,
    NOTICE_REFUSAL,  /* "Not enough gold." */
    NOTICE_ATTACK,   /* "Our town is under attack." */
    NOTICE_COMPLETE, /* something is built, trained or learnt */
    NOTICE_QUEST,
    NOTICE_PING,   /* from `player`; it has no text */
    NOTICE_SPEECH, /* `title` says it; in a cinematic it is the subtitle */
    NOTICE_HINT,   /* it stays on screen under `title` until the next hint, and an empty one removes it */
    NOTICE_CLEAR,  /* takes the texts off the screen */
    NOTICE_COUNT
} notice_kind;

typedef struct {
    uint8_t kind; /* notice_kind */
    uint8_t player;
    bool is_error; /* the player's command made no sense, so the console reports it too */
    bool to_all;   /* every player is told the same */
    bool placed;   /* the minimap pings `at` */
    point at;
    uint32_t shown_ms; /* 0 for the client's usual time */
    rawcode speaker;   /* the type of the unit that speaks, or 0 */
    char title[MAP_NAME_SIZE];
    char text[NOTICE_SIZE]; /* but in chat, {command} stands for the key that is bound to the command */
} notice;

typedef struct {
    point to;
    uint32_t glide_ms;
} camera_move;

typedef enum {
    SCORE_UNITS_TRAINED,
    SCORE_UNITS_KILLED,
    SCORE_UNITS_LOST,
    SCORE_BUILDINGS_RAISED,
    SCORE_BUILDINGS_RAZED,
    SCORE_GOLD,
    SCORE_LUMBER,
    SCORE_HERO_LEVELS,
    SCORE_TOTAL,
    SCORE_COLUMNS
} score_column;

typedef struct {
    int32_t columns[SCORE_COLUMNS];
} score_row;

typedef struct {
    uint32_t ticks;
    score_row players[PLAYER_SLOTS];
    /* The bit 1 << player for each row that is left empty until the match ends. */
    uint32_t withheld;
    /* A viewer's client, which begins again at each seek and change of side, has announced the outcome already. */
    bool repeated;
} match_score;

typedef struct {
    uint32_t received, total; /* in bytes */
} loading_progress;

typedef struct {
    uint32_t epoch;
    uint8_t player;
    /* The player's start is that of the slot so many places further on. The view's map swaps the two. */
    uint8_t start_shift;
} match_beginning;

typedef struct {
    server_message_kind kind;
    union {
        uint8_t token[TOKEN_SIZE];
        uint64_t token_proofs[PLAYER_SLOTS];
        lobby_view lobby;
        loading_progress loading;
        match_beginning begin;
        byte_reader controls;
        notice notice;
        camera_move camera;
        match_score score;
        view_plan plan;
        seat_activity activity;
        control_figures usage;
        production_list production;
        player_figures figures;
        byte_reader recorded;
    };
} server_message;

/* Starts zeroed. */
typedef struct {
    world_view view;
    byte_writer description; /* the pieces so far */
    /* The lobby's map until the match begins, or zeros. The version rises with each. */
    game_map preview;
    uint32_t preview_version;
} server_feed;

void feed_free(server_feed *feed);
/* Decodes one message, and applies it if it concerns the view. A malformed one gives false and changes nothing. */
bool feed_receive(server_feed *feed, byte_reader bytes, server_message *message);

typedef enum {
    CLIENT_HELLO = 1, /* `hello`, first on every link */
    CLIENT_CONTROLS,  /* `controls` is for the authority */
    CLIENT_CHAT,      /* `chat` */
    CLIENT_PING,      /* `ping` */
    CLIENT_CARD_KEYS, /* `card_keys` replaces the player's earlier ones */
    CLIENT_SLOT,      /* `slot`: a lobby's host sets any, and a guest the team and readiness of their own */
    CLIENT_START,     /* a lobby's host begins the match */
    CLIENT_FORMATION, /* `formation`: whether the player's later orders keep it */
    CLIENT_ACTIVITY,  /* `activity` */
    CLIENT_MESSAGE_END
} client_message_kind;

typedef struct {
    uint32_t version;
    char name[PLAYER_NAME_SIZE];
    uint8_t token[TOKEN_SIZE]; /* zeros, or one that SERVER_INTRODUCTION has a proof of */
    bool observes;
} hello;

typedef struct {
    bool allies_only;
    char text[CHAT_SIZE];
} chat_line;

/*
 * A player's own key or place for one card button. The name is a rawcode, or one of CustomKeys.txt's for the
 * common orders ("CmdMove", "CmdAttack"). Letter case is ignored.
 */
typedef struct {
    char name[CARD_NAME_SIZE];
    bool learning; /* it is for the ability's button in the skill menu */
    char letter;   /* 0 keeps the usual one */
    uint8_t place; /* 1 + row * CARD_COLUMNS + column, or 0 to keep the usual one */
} card_key;

typedef struct {
    char grid[CARD_COLUMNS * CARD_ROWS]; /* the key for each place, or 0 to leave it to the button */
    uint32_t count;
    card_key keys[MOST_CARD_KEYS];
} card_keys;

typedef struct {
    uint8_t index;
    setup_slot slot;
} slot_choice;

typedef struct {
    client_message_kind kind;
    union {
        hello hello;
        byte_reader controls;
        chat_line chat;
        point ping;
        card_keys card_keys;
        slot_choice slot;
        seat_activity activity;
        bool formation;
    };
} client_message;

/* Each replaces what the writer held. The server's LOADING, PREVIEW and SNAPSHOT have writers of their own. */
void client_message_write(byte_writer *writer, const client_message *message);
void server_message_write(byte_writer *writer, const server_message *message);
void preview_write(byte_writer *writer, const game_map *map);
/* What a client needs to know of a match before it begins. */
void description_write(byte_writer *description, const game_map *map, const game_rules *rules);
/* Writes the SERVER_LOADING message from that offset, and returns the offset of the next. */
size_t description_piece_write(byte_writer *writer, const byte_writer *description, size_t offset);
/* False for a malformed message. */
bool client_message_read(byte_reader bytes, client_message *message);
/* The same for a kind whose body is a record. It applies nothing. */
bool server_message_read(byte_reader bytes, server_message *message);

#endif
