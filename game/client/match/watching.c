#include "client/match/watching.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

bool watching_forbids(const char *line)
{
    static const char *const commands[] = {"order", "+order", "hotkey", "chat", "+pickcard", "+pickitem", "+picktools"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (text_begins(line, commands[i]) && strchr(" ;", line[strlen(commands[i])]))
            return true;
    return false;
}
