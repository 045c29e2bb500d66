#include "server/play/player_command.h"

#include "base/text.h"
#include "server/match/notices.h"

void command_refuse(const player_command *command, const char *why)
{
    notice_tell(command->game, command->player, NOTICE_REFUSAL, "%s", why);
}

void command_fail(const player_command *command, const char *why)
{
    notice sent = {.kind = NOTICE_REFUSAL, .player = command->player, .is_error = true};
    text_format(sent.text, sizeof sent.text, "cmd %s: %s", command->event->text, why);
    notice_send(command->game, command->player, &sent);
}

point command_place(const player_command *command)
{
    muster_target target = command->event->target;
    return map_clamp(&command->game->map, (point){fixed_from_real(target.x), fixed_from_real(target.y)});
}
