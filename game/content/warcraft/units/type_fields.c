#include "content/warcraft/units/type_fields.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

/* Requirements and research are left out: they name buildings and upgrades that no player could get here. */
static const struct {
    const char *key, *id;
} fields[] = {
    [TYPE_FIELD_NAME] = {"Name", "unam"},
    [TYPE_FIELD_TOOLTIP] = {"Ubertip", "utub"},
    [TYPE_FIELD_ART] = {"Art", "uico"},
    [TYPE_FIELD_PRIMARY] = {"Primary", "upra"},
    [TYPE_FIELD_BUILDING] = {"isbldg", "ubdg"},
    [TYPE_FIELD_BUILDS] = {"Builds", "ubui"},
    [TYPE_FIELD_TRAINS] = {"Trains", "utra"},
    [TYPE_FIELD_ABILITIES] = {"abilList", "uabi"},
    [TYPE_FIELD_HERO_ABILITIES] = {"heroAbilList", "uhab"},
    [TYPE_FIELD_ACQUIRE] = {"acquire", "uacq"},
    [TYPE_FIELD_LIFE] = {"HP", "uhpm"},
    [TYPE_FIELD_GOLD] = {"goldcost", "ugol"},
    [TYPE_FIELD_LUMBER] = {"lumbercost", "ulum"},
    [TYPE_FIELD_SPEED] = {"spd", "umvs"},
    [TYPE_FIELD_WEAPONS] = {"weapsOn", "uaen"},
    [TYPE_FIELD_TARGETS] = {"targs1", "ua1g"},
    [TYPE_FIELD_BUTTON_PLACE] = {"Buttonpos", ""},
    [TYPE_FIELD_BUTTON_COLUMN] = {"", "ubpx"},
    [TYPE_FIELD_BUTTON_ROW] = {"", "ubpy"},
    [TYPE_FIELD_SECOND_TARGETS] = {"targs2", "ua2g"},
    {"Hotkey", "uhot"},
    {"prio", "upri"},
    {"level", "ulev"},
    {"hideHeroBar", "uhhb"},
    {"fused", "ufoo"},
    {"fmade", "ufma"},
    {"bldtm", "ubld"},
    {"bountyplus", "ubba"},
    {"manaN", "umpm"},
    {"regenHP", "uhpr"},
    {"regenMana", "umpr"},
    {"def", "udef"},
    {"defType", "udty"},
    {"movetp", "umvt"},
    {"sight", "usid"},
    {"cargoSize", "ucar"},
    {"atkType1", "ua1t"},
    {"dmgplus1", "ua1b"},
    {"dice1", "ua1d"},
    {"sides1", "ua1s"},
    {"cool1", "ua1c"},
    {"dmgpt1", "udp1"},
    {"rangeN1", "ua1r"},
    {"Harea1", "ua1h"},
    {"STR", "ustr"},
    {"AGI", "uagi"},
    {"INT", "uint"},
    {"STRplus", "ustp"},
    {"AGIplus", "uagp"},
    {"INTplus", "uinp"},
};

_Static_assert(COUNT_OF(fields) == TYPE_FIELD_COUNT, "TYPE_FIELD_COUNT must be the table's length");

const char *type_field_key(type_field field)
{
    assert(field < TYPE_FIELD_COUNT);
    return fields[field].key;
}

type_field type_field_by_key(const char *key)
{
    type_field field = key[0] ? 0 : TYPE_FIELD_COUNT;
    while (field < TYPE_FIELD_COUNT && strcasecmp(key, fields[field].key) != 0)
        field++;
    return field;
}

type_field type_field_by_id(rawcode id)
{
    type_field field = id ? 0 : TYPE_FIELD_COUNT;
    while (field < TYPE_FIELD_COUNT && id != rawcode_of(fields[field].id))
        field++;
    return field;
}
