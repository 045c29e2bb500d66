#include "content/warcraft/units/stand_ins.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/rules_text.h"
#include "content/warcraft/formats/code_pattern.h"
#include "content/warcraft/units/creeps.h"

#include <stdlib.h>

typedef struct {
    const char *ours;
    type_role role;
    const char *theirs;
} likeness;

/* The first match counts. */
static const likeness likenesses[] = {
    {"ngol", ROLE_BUILDING, "egol ugol"},
    {"htow", ROLE_BUILDING, "hcas ogre ostr ofrt unpl unp1 unp2 etol etoa etoe nntt"},
    {"hhou", ROLE_BUILDING, "otrb uzig emow nnfm"},
    {"hbar", ROLE_BUILDING, "harm hars hgra obar obea osld otto usep utod uslh ubon eaom eaoe eaow edos nnsg nnsa"},
    {"halt", ROLE_BUILDING, "oalt uaod eate nnad"},
    {"hlum", ROLE_BUILDING, "hbla ofor ugrv edob"},
    {"hgtw", ROLE_BUILDING, "hwtw hctw hatw owtw uzg1 uzg2 etrp nntg"},
    {"nfoh", ROLE_BUILDING, "nbfl ndfl"},
    {"ngme", ROLE_BUILDING, "hvlt ovln utom eden"},
    {"nmer", ROLE_BUILDING,
     "nmr0 nmr1 nmr2 nmr3 nmr4 nmr5 nmr6 nmr7 nmr8 nmr9 nmra nmrb nmrc nmrd nmre nmrf ndrk ndru ndrz ndrg ndro ndrr"},
    {PLAIN_BUILDING, ROLE_BUILDING,
     "bDNR usap nshp nfh? nmh? nth? ntn2 ntnt ntt2 ngnh ngt2 nfr1 nfr2 nhns nct? ndh? nmg?"},

    {"Hmkg", ROLE_HERO, "Otch Obla Ucrl Npbm Nbst Nalc Nplh Ntin Edem"},
    {"Hamg", ROLE_HERO, "Ofar Oshd Ulic Ekee"},
    {"Hblm", ROLE_HERO, "Udre Nfir"},
    {"Nngs", ROLE_HERO, "Emoo Nbrn Ewar"},
    {"hpea", ROLE_WORKER, "opeo uaco ewsp nmpe nhew ncpn"},

    {"hrif", ROLE_UNKNOWN, "hspt ohun otbk ucry uskm earc esen edry nhea"},
    {"hmpr", ROLE_UNKNOWN, "odoc ospw uobs"},
    {"hsor", ROLE_UNKNOWN, "oshm unec uban edot"},
    {"hgry", ROLE_UNKNOWN, "hdhw hgyr owyv otbr ugar ufro ubsp efdr ehpr echm"},
    {"hkni", ROLE_UNKNOWN, "otau orai okod uabo edoc edcm emtg"},
    {"hmtm", ROLE_UNKNOWN, "hmtt hrtt ocat umtw ebal"},

    {HARMLESS_ANIMAL, ROLE_BYSTANDER,
     "nshe nshf nsha nshw npig nder nrat nrac nfro necr nech nsno nalb nvul nsea npng npnw ncrb nhmc ndog nskk nfbr "
     "ndwm nvil nvlw nvlk nvl2 nvk2"},
};

static rawcode choose(rawcode code, type_role role)
{
    static const char *const by_role[] = {
        [ROLE_UNKNOWN] = "hfoo", [ROLE_BUILDING] = PLAIN_BUILDING,  [ROLE_HERO] = "Hpal", [ROLE_WORKER] = "hpea",
        [ROLE_CREEP] = "nban",   [ROLE_BYSTANDER] = HARMLESS_ANIMAL};
    rawcode creep = creep_like(code);
    if (creep)
        return creep;
    for (size_t i = 0; i < COUNT_OF(likenesses); i++) {
        bool is_building = likenesses[i].role == ROLE_BUILDING;
        bool contradicted = (role == ROLE_HERO || role == ROLE_WORKER) && is_building;
        if (!contradicted && code_matches(code, likenesses[i].theirs))
            return rawcode_of(likenesses[i].ours);
    }
    char initial = rawcode_name(code).text[0];
    if (initial >= 'A' && initial <= 'Z' && role != ROLE_BUILDING && role != ROLE_WORKER)
        role = ROLE_HERO;
    return rawcode_of(by_role[role == ROLE_UNKNOWN && initial == 'n' ? ROLE_CREEP : role]);
}

static rawcode record(stand_in_list *list, substitution made)
{
    if (made.ours == made.theirs)
        return made.ours;
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
    list->items[list->count++] = made;
    return made.ours;
}

rawcode stand_in_for(stand_in_list *list, rawcode code, type_role role)
{
    return record(list, (substitution){choose(code, role), code});
}

rawcode stand_in_for_level(stand_in_list *list, rawcode code, uint8_t level)
{
    return record(list, (substitution){creep_for_level(level), code});
}

rawcode stand_in_for_item(stand_in_list *list, rawcode code)
{
    return record(list, (substitution){ITEM_STAND_IN, code});
}

static int compare_substitutions(const void *first, const void *second)
{
    const substitution *a = first, *b = second;
    if (a->ours != b->ours)
        return a->ours < b->ours ? -1 : 1;
    return (a->theirs > b->theirs) - (a->theirs < b->theirs);
}

void stand_ins_report(stand_in_list *list, const game_rules *rules, reader_notes *notes)
{
    enum {
        LINE_SIZE = 2048
    };
    substitution *made = list->items;
    size_t count = list->count;
    if (count)
        qsort(made, count, sizeof *made, compare_substitutions);
    char line[LINE_SIZE] = "";
    for (size_t i = 0; i < count; i++) {
        const unit_type *ours = rules_type(rules, made[i].ours);
        const item_type *item = rules_item(rules, made[i].ours);
        if (!line[0])
            text_format(line, sizeof line, "stand-in: %s for",
                        ours   ? ours->face.name
                        : item ? item->face.name
                               : "nothing");
        if (i == 0 || compare_substitutions(&made[i - 1], &made[i]) != 0)
            text_append(line, sizeof line, " %s", rawcode_name(made[i].theirs).text);
        if (i + 1 == count || made[i + 1].ours != made[i].ours) {
            notes_print(notes, line);
            line[0] = '\0';
        }
    }
}

bool stand_ins_add_types(game_rules *rules, error_message *error)
{
    static const char types[] = "[" PLAIN_BUILDING "]\n"
                                "Name=Lodge\nUbertip=Nobody is at home.\nArt=nbld\nModel=nbld\n"
                                "isbldg=1\nFootprint=6\nHP=600\ndefType=fort\nsight=300\n"
                                "[" HARMLESS_ANIMAL "]\n"
                                "Name=Stray\nUbertip=It means no harm.\nArt=nwlf\nModel=nwlf\n"
                                "HP=20\nspd=120\nsight=300\n";
    return rules_type(rules, rawcode_of(HARMLESS_ANIMAL)) ||
           rules_read_text(rules, RULES_UNITS, "stand-ins", types, error);
}
