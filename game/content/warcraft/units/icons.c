#include "content/warcraft/units/icons.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

static const struct {
    const char *theirs, *ours;
} counterparts[] = {
    {"btnpeasant", "hpea"},
    {"btnfootman", "hfoo"},
    {"btnrifleman", "hrif"},
    {"btnknight", "hkni"},
    {"btnmortarteam", "hmtm"},
    {"btngoblinzeppelin", "nzep"},
    {"btnheropaladin", "hpal"},
    {"btnheromountainking", "hmkg"},
    {"btnheroarchmage", "hamg"},
    {"btnherobloodelfprince", "hblm"},
    {"btnnagaseawitch", "nngs"},
    {"btnsummonwaterelemental", "hwat"},
    {"btntownhall", "htow"},
    {"btnfarm", "hhou"},
    {"btnhumanbarracks", "hbar"},
    {"btnaltarofkings", "halt"},
    {"btnhumanlumbermill", "hlum"},
    {"btnguardtower", "hgtw"},
    {"btngoldmine", "ngol"},
    {"btntimberwolf", "nwlf"},
    {"btnbandit", "nban"},
    {"btnspider", "nspd"},
    {"btnogre", "nogr"},
    {"btnrockgolem", "ngrk"},
};

bool icon_for_art(const file_source *files, const char *art, char name[FACE_ART_SIZE])
{
    for (const char *slash; (slash = strpbrk(art, "\\/"));)
        art = slash + 1;
    if (!text_format(name, FACE_ART_SIZE, "%.*s", (int)strcspn(art, "."), art))
        return false;
    for (char *letter = name; *letter; letter++)
        *letter = text_lower(*letter);
    for (size_t i = 0; i < COUNT_OF(counterparts); i++) {
        if (strcmp(name, counterparts[i].theirs) == 0)
            return text_copy(name, FACE_ART_SIZE, counterparts[i].ours);
    }
    char relative[PATH_SIZE], path[PATH_SIZE];
    text_format(relative, sizeof relative, "art/icons/%s.svg", name);
    return files->path_in_data(path, relative, NULL) && files->is_file(path);
}
