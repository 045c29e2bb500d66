#include "server/match/notices.h"

#include "base/text.h"
#include "base/utf8.h"

static void add_to_log(match *game, uint8_t player, const notice *sent)
{
    static const bool logged[NOTICE_COUNT] = {
        [NOTICE_TEXT] = true,     [NOTICE_CHAT] = true,  [NOTICE_CHAT_ALLIES] = true, [NOTICE_ATTACK] = true,
        [NOTICE_COMPLETE] = true, [NOTICE_QUEST] = true, [NOTICE_SPEECH] = true,      [NOTICE_HINT] = true};
    if (!logged[sent->kind] || !sent->text[0])
        return;
    bool is_chat = sent->kind == NOTICE_CHAT || sent->kind == NOTICE_CHAT_ALLIES;
    const char *from = is_chat ? game->map.slots[sent->player].name : sent->title;
    char line[NOTICE_SIZE];
    text_format(line, sizeof line, "%s%s%s%s", utf8_isolate(from).text,
                sent->kind == NOTICE_CHAT_ALLIES ? " (to allies)" : "", from[0] ? ": " : "", sent->text);
    message_log_add(&game->players[player].log, game->world->tick, line);
}

static bool is_person(const match *game, uint8_t player)
{
    return player < PLAYER_SLOTS && (game->map.slots[player].kind == SLOT_PERSON || game->players[player].joined);
}

void notice_show(match *game, uint8_t player, const notice *sent)
{
    if (!is_person(game, player))
        return;
    match_player *who = &game->players[player];
    /* The map's script speaks before anyone has joined. */
    bool early = !who->joined && !who->missing && who->unheard_count < MOST_UNHEARD;
    if (sent->kind == NOTICE_HINT)
        who->hint = *sent;
    else if (early)
        who->unheard[who->unheard_count++] = *sent;
    if (sent->placed)
        muster_authority_alert(game->authority, player, (float)fixed_to_real(sent->at.x),
                               (float)fixed_to_real(sent->at.y));
    match_send(game, player, &(server_message){.kind = SERVER_NOTICE, .notice = *sent});
}

void notice_send(match *game, uint8_t player, const notice *sent)
{
    if (is_person(game, player))
        add_to_log(game, player, sent);
    notice_show(game, player, sent);
}

void notice_tell(match *game, uint8_t player, notice_kind kind, const char *format, ...)
{
    notice sent = {.kind = (uint8_t)kind, .player = player};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(sent.text, sizeof sent.text, format, arguments);
    va_end(arguments);
    notice_send(game, player, &sent);
}

void notice_alert(match *game, uint8_t player, notice_kind kind, point at, const char *format, ...)
{
    notice sent = {.kind = (uint8_t)kind, .player = player, .placed = true, .at = at};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(sent.text, sizeof sent.text, format, arguments);
    va_end(arguments);
    notice_send(game, player, &sent);
}

void notice_tell_all(match *game, const char *format, ...)
{
    notice sent = {.kind = NOTICE_TEXT, .to_all = true};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(sent.text, sizeof sent.text, format, arguments);
    va_end(arguments);
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        notice_send(game, player, &sent);
}

void refusal_wording(const match *game, uint8_t player, uint8_t owner, refusal reason, char text[NOTICE_SIZE])
{
    static const char *const goods[REFUSAL_COUNT] = {
        [REFUSAL_GOLD] = "gold", [REFUSAL_LUMBER] = "lumber", [REFUSAL_FOOD] = "food"};
    if (owner != player && owner < PLAYER_SLOTS && goods[reason])
        text_format(text, NOTICE_SIZE, "%s has too little %s.", game->map.slots[owner].name, goods[reason]);
    else
        text_copy(text, NOTICE_SIZE, refusal_text(reason));
}

void notices_repeat(match *game, uint8_t player)
{
    match_player *who = &game->players[player];
    for (size_t i = 0; i < who->unheard_count; i++)
        match_send(game, player, &(server_message){.kind = SERVER_NOTICE, .notice = who->unheard[i]});
    who->unheard_count = 0;
    if (who->hint.text[0])
        match_send(game, player, &(server_message){.kind = SERVER_NOTICE, .notice = who->hint});
}

bool may_talk(match *game, uint8_t player)
{
    static const rate_limit limit = {.each_second = 2, .at_once = 20};
    if (!game->networked || allowance_spend(&game->players[player].talk, limit, 1, game->clock_ms))
        return true;
    if (game->world)
        notice_tell(game, player, NOTICE_REFUSAL, "You are sending messages too fast.");
    return false;
}

void notices_chat(match *game, uint8_t from, const chat_line *line)
{
    if (!may_talk(game, from))
        return;
    chat_line plain = *line;
    utf8_clean(plain.text);
    notice sent = {.kind = line->allies_only ? NOTICE_CHAT_ALLIES : NOTICE_CHAT, .player = from};
    text_copy(sent.text, sizeof sent.text, text_trim(plain.text));
    for (uint8_t player = 0; player < PLAYER_SLOTS && sent.text[0]; player++)
        if (!line->allies_only || players_are_allied(game->world, from, player))
            notice_send(game, player, &sent);
}

void notices_ping(match *game, uint8_t from, point at)
{
    if (!may_talk(game, from))
        return;
    notice sent = {.kind = NOTICE_PING, .player = from, .placed = true, .at = map_clamp(&game->map, at)};
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++)
        if (players_are_allied(game->world, from, player))
            notice_send(game, player, &sent);
}
