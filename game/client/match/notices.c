#include "client/match/notices.h"

#include "base/text.h"
#include "base/utf8.h"
#include "client/input/key_names.h"
#include "content/palette.h"

#include <string.h>

enum {
    MOMENT_MS = 3000,
    ALERT_MS = 6000,
    READING_MS = 12000
};

static const struct {
    uint32_t shown_ms;
    sound_kind sound;     /* SOUND_KINDS for none */
    uint32_t ping_colour; /* 0 for the sender's */
} manners[NOTICE_COUNT] = {
    [NOTICE_TEXT] = {READING_MS, SOUND_MESSAGE, PALETTE_TEXT},
    [NOTICE_CHAT] = {READING_MS, SOUND_MESSAGE, 0},
    [NOTICE_CHAT_ALLIES] = {READING_MS, SOUND_MESSAGE, 0},
    [NOTICE_REFUSAL] = {MOMENT_MS, SOUND_REFUSE, PALETTE_WARNING},
    [NOTICE_ATTACK] = {ALERT_MS, SOUND_ALERT, PALETTE_DANGER},
    [NOTICE_COMPLETE] = {ALERT_MS, SOUND_READY, PALETTE_HEALTH},
    [NOTICE_QUEST] = {READING_MS, SOUND_QUEST, PALETTE_GOLD},
    [NOTICE_PING] = {0, SOUND_PING, 0},
    [NOTICE_SPEECH] = {ALERT_MS, SOUND_KINDS, PALETTE_GOLD},
    [NOTICE_HINT] = {UINT32_MAX, SOUND_KINDS, PALETTE_GOLD},
    [NOTICE_CLEAR] = {0, SOUND_KINDS, PALETTE_TEXT},
};

void notices_reset(notice_board *board, bool expires)
{
    *board =
        (notice_board){.devices = board->devices, .sounds = board->sounds, .now_ms = board->now_ms, .expires = expires};
}

bool notice_is_chat(const notice *notice)
{
    return notice->kind == NOTICE_CHAT || notice->kind == NOTICE_CHAT_ALLIES;
}

static bool says_the_same(const notice *a, const notice *b)
{
    return a->kind == b->kind && strcmp(a->title, b->title) == 0 && strcmp(a->text, b->text) == 0;
}

/* A line that comes again moves to the end of the list with a count, and does not fill it. A lobby keeps its order. */
static void add_line(notice_board *board, shown_notice added)
{
    size_t kept = 0;
    for (size_t i = 0; i < board->line_count; i++) {
        const shown_notice *old = &board->lines[i];
        if (board->expires && !notice_is_shown(board, old))
            continue;
        if (says_the_same(&old->notice, &added.notice) && (board->expires || !notice_is_chat(&old->notice)))
            added.repeats = old->repeats + 1;
        else
            board->lines[kept++] = *old;
    }
    if (kept == NOTICE_LINES)
        memmove(board->lines, board->lines + 1, --kept * sizeof *board->lines);
    board->lines[kept] = added;
    board->line_count = kept + 1;
}

static void show(notice_board *board, const notice *notice)
{
    uint32_t shown_ms =
        notice->shown_ms && notice->kind != NOTICE_HINT ? notice->shown_ms : manners[notice->kind].shown_ms;
    shown_notice shown = {.notice = *notice, .from_ms = board->now_ms, .until_ms = board->now_ms + shown_ms};
    switch (notice->kind) {
    case NOTICE_REFUSAL:
        board->refusal = shown;
        break;
    case NOTICE_SPEECH:
        board->speech = shown;
        break;
    case NOTICE_HINT:
        /* Only a new text makes it flash, so that a clock can run in its title. */
        if (strcmp(board->hint.notice.text, notice->text) == 0)
            shown.from_ms = board->hint.from_ms;
        board->hint = shown;
        break;
    case NOTICE_CLEAR:
        board->line_count = 0;
        board->speech.until_ms = 0;
        break;
    default:
        if (notice->text[0])
            add_line(board, shown);
    }
}

void notices_post(notice_board *board, const notice *notice)
{
    show(board, notice);
    if (manners[notice->kind].sound != SOUND_KINDS)
        sound_play(board->sounds, manners[notice->kind].sound);
}

argb notice_ping_colour(const notice *notice, const game_map *map)
{
    uint32_t colour = manners[notice->kind].ping_colour;
    return OPAQUE(colour ? colour : palette_team(map_colour_of(map, notice->player)));
}

void notices_tell(notice_board *board, notice_kind kind, const char *text)
{
    notice told = {.kind = (uint8_t)kind};
    text_copy(told.text, sizeof told.text, text);
    notices_post(board, &told);
}

void notices_announce_outcome(notice_board *board, bool victory)
{
    board->banner_until_ms = board->now_ms + OUTCOME_BANNER_MS;
    sound_play(board->sounds, victory ? SOUND_VICTORY : SOUND_DEFEAT);
}

bool notice_is_shown(const notice_board *board, const shown_notice *shown)
{
    return shown->notice.text[0] && board->now_ms < shown->until_ms;
}

void notice_put_keys(const input_devices *devices, const char *from, char text[NOTICE_SIZE])
{
    text[0] = '\0';
    for (const char *open, *close; (open = strchr(from, '{')) && (close = strchr(open, '}')); from = close + 1) {
        char command[MUSTER_COMMAND_SIZE];
        text_format(command, sizeof command, "%.*s", (int)(close - open - 1), open + 1);
        muster_name key = key_name_for(devices, command);
        text_append(text, NOTICE_SIZE, "%.*s[%s]", (int)(open - from), from, key.text[0] ? key.text : command);
    }
    text_append(text, NOTICE_SIZE, "%s", from);
}

void notice_wording(const notice_board *board, const notice *notice, char text[NOTICE_SIZE])
{
    if (notice_is_chat(notice))
        text_format(text, NOTICE_SIZE, "%s%s: %s", notice->kind == NOTICE_CHAT_ALLIES ? "[Allies] " : "",
                    utf8_isolate(notice->title).text, notice->text);
    else
        notice_put_keys(board->devices, notice->text, text);
}
