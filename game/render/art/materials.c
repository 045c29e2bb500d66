#include "render/art/materials.h"

#include "base/text.h"
#include "content/palette.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_comment(const char *line)
{
    return !*line || (text_begins(line, "/*") && text_ends(line, "*/"));
}

static bool read_rule(material_table *materials, const char *line, error_message *error)
{
    char name[MATERIAL_NAME_SIZE], digits[sizeof "rrggbb"], end[sizeof "; }"];
    if (sscanf(line, ".%23[a-z0-9-] { fill : #%6[0-9a-fA-F] %3[; }]", name, digits, end) != 3 ||
        strlen(digits) != sizeof digits - 1 || !strchr(end, '}'))
        return error_set(error, "expected a line such as \".steel { fill: #a0b0c0 }\"");
    int material = materials_find(materials, name);
    if (material < 0 && materials->count == MOST_MATERIALS)
        return error_set(error, "there are more than %d materials", MOST_MATERIALS);
    if (material < 0)
        material = materials->count++;
    text_copy(materials->names[material], MATERIAL_NAME_SIZE, name);
    materials->colours[material] = (uint32_t)strtoul(digits, NULL, 16);
    return true;
}

bool materials_parse(material_table *materials, const char *text, error_message *error)
{
    *materials = (material_table){.names = {"team", "team-dark", "team-light"}, .count = TEAM_MATERIALS};
    char *copy = text_duplicate(text), *rest = copy, *line;
    bool good = true;
    for (int number = 1; good && (line = strsep(&rest, "\n")); number++) {
        line = text_trim(line);
        good = is_comment(line) || read_rule(materials, line, error) || error_prefix(error, "%d", number);
    }
    free(copy);
    return good;
}

int materials_find(const material_table *materials, const char *name)
{
    for (int i = 0; i < materials->count; i++)
        if (strcmp(materials->names[i], name) == 0)
            return i;
    return -1;
}

uint32_t materials_colour(const material_table *materials, int material, uint8_t team)
{
    switch (material) {
    case MATERIAL_TEAM:
        return palette_team(team);
    case MATERIAL_TEAM_DARK:
        return palette_mix(palette_team(team), PALETTE_SHADOW, 0.4f);
    case MATERIAL_TEAM_LIGHT:
        return palette_mix(palette_team(team), PALETTE_TEXT, 0.3f);
    default:
        return materials->colours[material];
    }
}
