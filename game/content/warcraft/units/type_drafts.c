#include "content/warcraft/units/type_drafts.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "content/rules_text.h"
#include "content/warcraft/formats/markup.h"
#include "content/warcraft/units/icons.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void drafts_free(type_drafts *drafts)
{
    for (size_t i = 0; i < drafts->count; i++) {
        for (type_field field = 0; field < TYPE_FIELD_COUNT; field++) {
            free(drafts->items[i].values[field].text);
            free(drafts->items[i].values[field].place);
        }
    }
    free(drafts->items);
    *drafts = (type_drafts){0};
}

/* Newest first, since a file says all about one type before it goes on to the next. */
static type_draft *find_masked(const type_drafts *drafts, rawcode code, rawcode ignored_bits)
{
    for (size_t i = drafts->count; i-- > 0;) {
        if ((drafts->items[i].code | ignored_bits) == (code | ignored_bits))
            return &drafts->items[i];
    }
    return NULL;
}

type_draft *drafts_find(const type_drafts *drafts, rawcode code)
{
    const uint8_t case_bit = 'a' - 'A';
    type_draft *exact = find_masked(drafts, code, 0);
    return exact ? exact : find_masked(drafts, code, RAWCODE(case_bit, case_bit, case_bit, case_bit));
}

type_draft *drafts_open(type_drafts *drafts, rawcode code, rawcode base, error_message *error)
{
    type_draft *draft = find_masked(drafts, code, 0);
    if (draft)
        return draft;
    if (drafts->count == UNIT_TYPE_LIMIT) {
        error_set(error, "it is too large; the limit is %d unit types", UNIT_TYPE_LIMIT);
        return NULL;
    }
    drafts->items = memory_grow(drafts->items, &drafts->capacity, drafts->count + 1, sizeof *draft);
    drafts->items[drafts->count] = (type_draft){.code = code, .base = base};
    return &drafts->items[drafts->count++];
}

void draft_set(type_draft *draft, type_field field, const char *text, const char *place)
{
    assert(field < TYPE_FIELD_COUNT);
    free(draft->values[field].text);
    free(draft->values[field].place);
    draft->values[field] = (draft_value){text_duplicate(text), text_duplicate(place)};
}

bool value_is_blank(const char *text)
{
    return !text[0] || strcmp(text, "-") == 0 || strcmp(text, "_") == 0;
}

static bool draft_is_blank(const type_draft *draft, type_field field)
{
    return draft->values[field].text && value_is_blank(draft->values[field].text);
}

static const char *text_of(const type_draft *draft, type_field field)
{
    return draft->values[field].text ? draft->values[field].text : "";
}

/* The next code of a list with commas, or 0 at its end. Whatever is not a code, such as "_", is passed over. */
static rawcode next_code(const char **rest)
{
    rawcode code = 0;
    while (**rest && !code) {
        char piece[FACE_NAME_SIZE];
        size_t size = strcspn(*rest, ",");
        text_format(piece, sizeof piece, "%.*s", (int)size, *rest);
        code = rawcode_of(text_trim(piece));
        *rest += size + ((*rest)[size] == ',');
    }
    return code;
}

bool draft_is_hero(const type_draft *draft)
{
    const char *primary = text_of(draft, TYPE_FIELD_PRIMARY);
    return strcasecmp(primary, "STR") == 0 || strcasecmp(primary, "AGI") == 0 || strcasecmp(primary, "INT") == 0;
}

bool draft_is_worker(const type_draft *draft)
{
    const char *builds = text_of(draft, TYPE_FIELD_BUILDS), *abilities = text_of(draft, TYPE_FIELD_ABILITIES);
    for (rawcode code; (code = next_code(&abilities));) {
        if (code == rawcode_of("Ahar"))
            return true;
    }
    return next_code(&builds) != 0;
}

static type_role role_of(const type_draft *draft)
{
    if (strcmp(text_of(draft, TYPE_FIELD_BUILDING), "1") == 0)
        return ROLE_BUILDING;
    return draft_is_hero(draft) ? ROLE_HERO : draft_is_worker(draft) ? ROLE_WORKER : ROLE_UNKNOWN;
}

static bool add_type(const type_draft *draft, game_rules *rules, stand_in_list *stand_ins, error_message *error)
{
    /* Of its stand-in, a type from tables keeps only the looks, and the numbers that the tables leave out. */
    static const char *const roles[] = {"Primary",      "Builds", "Trains", "abilList",
                                        "heroAbilList", "prio",   "level",  "isbldg"};
    if (draft->unlisted || rules_type(rules, draft->code))
        return true;
    rawcode base = draft->base;
    if (!rules_type(rules, base))
        base = stand_in_for(stand_ins, base ? base : draft->code, role_of(draft));
    if (!rules_add_type(rules, draft->code, base, error))
        return false;
    for (size_t i = 0; !draft->base && i < COUNT_OF(roles); i++)
        rules_set_field(rules, rawcode_name(draft->code).text, roles[i], "", NULL);
    return true;
}

/* Real lists are longer than ours may be, but mostly name what we lack. One such code keeps a builder a worker. */
static void keep_known_codes(const game_rules *rules, type_field field, const char *list, char *kept, size_t capacity)
{
    bool of_abilities = field == TYPE_FIELD_ABILITIES || field == TYPE_FIELD_HERO_ABILITIES;
    rawcode code = next_code(&list), first = code;
    kept[0] = '\0';
    for (size_t count = 0; code && count < CODE_LIST_SIZE; code = next_code(&list)) {
        if (of_abilities ? rules_ability(rules, code) != NULL : rules_type(rules, code) != NULL)
            text_append(kept, capacity, "%s%s", count++ ? "," : "", rawcode_name(code).text);
    }
    if (!kept[0] && first && field == TYPE_FIELD_BUILDS)
        text_copy(kept, capacity, rawcode_name(first).text);
}

/* Warcraft III's workers have a range for finding a fight too, and another rule keeps them from using it. */
static bool is_peaceful_worker(const unit_type *type)
{
    return type && !type->weapon.acquire_range &&
           (type->builds.codes[0] || code_list_has(&type->abilities, rawcode_of("Ahar")));
}

/* A map gives the column and the row apart, and often only one of them. */
static void complete_place(const unit_type *type, type_field field, const char *number, char *place, size_t capacity)
{
    button_place usual = type ? type->face.button : (button_place){0};
    if (field == TYPE_FIELD_BUTTON_COLUMN)
        text_format(place, capacity, "%s,%d", number, usual.row);
    else
        text_format(place, capacity, "%d,%s", usual.column, number);
}

/* Our units have one weapon, which hits whatever either of theirs would. */
static void join_targets(const type_draft *draft, char *targets, size_t capacity)
{
    const char *weapons = text_of(draft, TYPE_FIELD_WEAPONS);
    bool has_second = strcasecmp(weapons, "2") == 0 || strcasecmp(weapons, "3") == 0;
    text_format(targets, capacity, "%s,%s", text_of(draft, TYPE_FIELD_TARGETS),
                has_second ? text_of(draft, TYPE_FIELD_SECOND_TARGETS) : "");
}

/* Puts a value as the rules take it. Returns the field to set with it, or TYPE_FIELD_COUNT for none. */
static type_field translate(const type_draft *draft, type_field field, const game_rules *rules,
                            const file_source *files, char text[FACE_TOOLTIP_SIZE])
{
    const char *given = draft->values[field].text;
    const unit_type *type = rules_type(rules, draft->code);
    switch (field) {
    case TYPE_FIELD_ART:
        return icon_for_art(files, given, text) ? field : TYPE_FIELD_COUNT;
    case TYPE_FIELD_BUILDS:
    case TYPE_FIELD_TRAINS:
    case TYPE_FIELD_ABILITIES:
    case TYPE_FIELD_HERO_ABILITIES:
        keep_known_codes(rules, field, given, text, FACE_TOOLTIP_SIZE);
        return field;
    case TYPE_FIELD_BUTTON_COLUMN:
    case TYPE_FIELD_BUTTON_ROW:
        complete_place(type, field, given, text, FACE_TOOLTIP_SIZE);
        return TYPE_FIELD_BUTTON_PLACE;
    case TYPE_FIELD_TARGETS:
        join_targets(draft, text, FACE_TOOLTIP_SIZE);
        return field;
    case TYPE_FIELD_LIFE:
        /* No unit has zero life. */
        text_copy(text, FACE_TOOLTIP_SIZE, given);
        return draft_is_blank(draft, field) ? TYPE_FIELD_COUNT : field;
    case TYPE_FIELD_SECOND_TARGETS:
        return TYPE_FIELD_COUNT;
    default:
        markup_strip(text, FACE_TOOLTIP_SIZE, given);
        return field == TYPE_FIELD_ACQUIRE && is_peaceful_worker(type) ? TYPE_FIELD_COUNT : field;
    }
}

static bool apply_value(const type_draft *draft, type_field field, game_rules *rules, const file_source *files,
                        error_message *error)
{
    if (!utf8_require(draft->values[field].text, error))
        return error_prefix(error, "%s", type_field_key(field));
    char text[FACE_TOOLTIP_SIZE];
    type_field ours = translate(draft, field, rules, files, text);
    return ours == TYPE_FIELD_COUNT || rules_set_field(rules, rawcode_name(draft->code).text, type_field_key(ours),
                                                       text, error) != SETTING_BAD_VALUE;
}

static void complain(const type_draft *draft, type_field field, error_message *complaint, reader_notes *notes)
{
    error_prefix(complaint, "%s: %s", draft->values[field].place, rawcode_name(draft->code).text);
    notes_complain(notes, complaint);
}

static void tell_of_blank(const type_draft *draft, type_field field, const char *result, reader_notes *notes)
{
    error_message complaint;
    error_set(&complaint, "%s is blank, which means 0, so the unit %s", type_field_key(field), result);
    if (draft_is_blank(draft, field))
        complain(draft, field, &complaint, notes);
}

/* A blank is more often an oversight than a written 0 is. */
static void tell_of_blanks(const type_draft *draft, const unit_type *before, const unit_type *after,
                           reader_notes *notes)
{
    bool is_free = !after->cost.gold && !after->cost.lumber;
    if (before->cost.gold && !after->cost.gold && draft_is_blank(draft, TYPE_FIELD_GOLD))
        tell_of_blank(draft, TYPE_FIELD_GOLD, is_free ? "is free" : "costs no gold", notes);
    else if (before->cost.lumber && is_free)
        tell_of_blank(draft, TYPE_FIELD_LUMBER, "is free", notes);
    if (type_moves(before) && !after->building && !after->speed)
        tell_of_blank(draft, TYPE_FIELD_SPEED, "is immobile", notes);
}

static void apply_draft(const type_draft *draft, game_rules *rules, const file_source *files, reader_notes *notes)
{
    const unit_type *type = rules_type(rules, draft->code);
    unit_type before = type ? *type : (unit_type){0};
    for (type_field field = 0; field < TYPE_FIELD_COUNT; field++) {
        error_message complaint;
        if (draft->values[field].text && !apply_value(draft, field, rules, files, &complaint))
            complain(draft, field, &complaint, notes);
    }
    if (type)
        tell_of_blanks(draft, &before, type, notes);
}

bool drafts_apply(const type_drafts *drafts, game_rules *rules, const file_source *files, stand_in_list *stand_ins,
                  reader_notes *notes, error_message *error)
{
    game_rules changed;
    rules_copy(&changed, rules);
    /* Every type is added first, since a new one copies its base as that was before the map changed it. */
    bool added = stand_ins_add_types(&changed, error);
    for (size_t i = 0; added && i < drafts->count; i++)
        added = add_type(&drafts->items[i], &changed, stand_ins, error);
    for (size_t i = 0; added && i < drafts->count; i++)
        apply_draft(&drafts->items[i], &changed, files, notes);
    rules_free(added ? rules : &changed);
    if (added)
        *rules = changed;
    return added;
}
