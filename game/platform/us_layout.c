#include "platform/us_layout.h"

#include <muster/binds.h>
#include <stddef.h>

keyboard_layout us_layout(void)
{
    /* From the usage of A on. Those that type nothing are marked with a tab. */
    static const char typed[] = "abcdefghijklmnopqrstuvwxyz1234567890\t\t\t\t -=[]\\\t;'`,./";
    keyboard_layout layout = {0};
    for (size_t i = 0; typed[i]; i++)
        layout.characters[MUSTER_KEY_A + i] = typed[i] == '\t' ? 0 : (uint32_t)typed[i];
    return layout;
}
