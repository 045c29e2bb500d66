#include "content/look_names.h"

#include "base/text.h"
#include "content/icon.h"

#include <string.h>
#include <strings.h>

void look_names_begin(look_list lists[LOOK_LISTS])
{
    static const char *const first[LOOK_LISTS][LOOK_LIMIT] = {
        [EFFECT_LOOKS] = {"", "heal", "slam", "transform", "fire-field", "drain", "ice-storm", "summon", "lightning",
                          "explosion", "level-up", "revive", "shield-hit"},
        [MISSILE_LOOKS] = {"", "arrow", "shell", "hammer", "fireball", "frost", "water", "magic", "web", "rock"},
        [BUFF_LOOKS] = {"", "stunned", "slowed", "sanctuary", "mana-shield", "armour-aura", "mana-aura"},
    };
    for (size_t kind = 0; kind < LOOK_LISTS; kind++)
        for (size_t number = 0; first[kind][number]; number++)
            text_copy(lists[kind].names[number].text, LOOK_NAME_SIZE, first[kind][number]);
}

static bool add_look(look_list *list, const char *name, error_message *error)
{
    for (size_t number = 1; number < LOOK_LIMIT; number++) {
        char *place = list->names[number].text;
        if (!place[0] || strcasecmp(place, name) == 0)
            return text_copy(place, LOOK_NAME_SIZE, name) ||
                   error_set(error, "\"%s\" is longer than %d bytes", name, LOOK_NAME_SIZE - 1);
    }
    return error_set(error, "there are more than %d looks of this kind", LOOK_LIMIT - 1);
}

bool look_names_declare(look_list lists[LOOK_LISTS], const char *heading, error_message *error)
{
    static const char *const kinds[LOOK_LISTS] = {
        [EFFECT_LOOKS] = "effect ", [MISSILE_LOOKS] = "missile ", [BUFF_LOOKS] = "buff "};
    for (size_t kind = 0; kind < LOOK_LISTS; kind++)
        if (text_begins(heading, kinds[kind]))
            return add_look(&lists[kind], heading + strlen(kinds[kind]), error);
    return true;
}

uint32_t look_id(const look_list *list, uint32_t number)
{
    return number < LOOK_LIMIT ? icon_id(list->names[number].text) : 0;
}
