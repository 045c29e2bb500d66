#include "client/scene/shown/looks.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/icon.h"
#include "content/profile.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LARGEST_BODY = 250,
    MOST_LOOKS = 4096,
    WORD_SIZE = 64
};

static const char *const kind_names[LOOK_KINDS] = {"model", "effect", "missile", "buff"};

static const char *const particle_names[PARTICLE_KINDS] = {
    "ground-light", "scorch",          "shockwave", "cracks", "smoke", "flash",  "debris",
    "pillar",       "rising-sparkles", "flames",    "hail",   "bolt",  "siphon", "ward"};

/* From SOUND_SWORD on. */
static const char *const sound_names[] = {"sword",     "bow",       "cannon", "explosion", "chop", "hammer",
                                          "tree-fall", "coins",     "death",  "collapse",  "heal", "fire",
                                          "frost",     "lightning", "magic",  "level-up"};
_Static_assert(COUNT_OF(sound_names) == SOUND_KINDS - SOUND_SWORD, "each of the world's sounds has a name");

static const look plain = {.sound = SOUND_KINDS, .percent = 100};

static bool read_name(const char *word, const char *const names[], size_t count, size_t *index, error_message *error)
{
    char known[256] = "";
    for (*index = 0; *index < count; ++*index) {
        if (strcasecmp(word, names[*index]) == 0)
            return true;
        text_append(known, sizeof known, "%s%s", *index ? ", " : "", names[*index]);
    }
    return error_set(error, "\"%s\" is none of %s", word, known);
}

/* Takes the next of the values that commas divide, or "". */
static const char *next_value(char **rest)
{
    return *rest ? text_trim(strsep(rest, ",")) : "";
}

static bool read_number(char **rest, int32_t low, int32_t high, int32_t *number, error_message *error)
{
    const char *word = next_value(rest);
    int64_t value = 0;
    if (!text_to_integer(word, low, high, &value))
        return error_set(error, "\"%s\" is not a whole number from %d to %d", word, low, high);
    *number = (int32_t)value;
    return true;
}

static bool read_colour(char **rest, argb *colour, error_message *error)
{
    const char *word = next_value(rest);
    size_t digits = *word == '#' ? strspn(word + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || word[1 + digits])
        return error_set(error, "\"%s\" is not a colour such as #ff8000, or #ff8000c0 with an opacity", word);
    uint32_t value = (uint32_t)strtoul(word + 1, NULL, 16);
    *colour = digits == 6 ? OPAQUE(value) : value >> 8 | value << 24;
    return true;
}

static bool read_size(char **rest, pixel *size, error_message *error)
{
    return read_number(rest, 1, LARGEST_BODY, &size->x, error) && read_number(rest, 1, LARGEST_BODY, &size->y, error);
}

static bool read_layer(char **rest, look *effect, bool on_ground, error_message *error)
{
    if (effect->layer_count == MOST_EFFECT_LAYERS)
        return error_set(error, "an effect has at most %d layers", MOST_EFFECT_LAYERS);
    effect_layer *layer = &effect->layers[effect->layer_count++];
    size_t kind;
    if (!read_name(next_value(rest), particle_names, PARTICLE_KINDS, &kind, error))
        return false;
    *layer = (effect_layer){.kind = (particle_kind)kind, .count = USUAL_PARTICLES, .on_ground = on_ground};
    return read_colour(rest, &layer->colour, error) && (!*rest || read_number(rest, 1, 200, &layer->count, error));
}

static bool read_sound(char **rest, sound_kind *sound, error_message *error)
{
    size_t index;
    bool known = read_name(next_value(rest), sound_names, COUNT_OF(sound_names), &index, error);
    *sound = (sound_kind)(SOUND_SWORD + index);
    return known;
}

typedef enum {
    VALUE_SIZE,
    VALUE_PERCENT,
    VALUE_SCALE,
    VALUE_SWITCH,
    VALUE_COLOUR,
    VALUE_SOUND,
    VALUE_GROUND_LAYER,
    VALUE_AIR_LAYER
} value_kind;

static const struct {
    const char *key;
    look_kind kind;
    value_kind value;
    size_t offset;
} fields[] = {
    {"Body", LOOK_MODEL, VALUE_SIZE, offsetof(look, body)},
    {"Building", LOOK_MODEL, VALUE_SIZE, offsetof(look, building)},
    {"Scale", LOOK_MODEL, VALUE_SCALE, offsetof(look, percent)},
    {"Ground", LOOK_EFFECT, VALUE_GROUND_LAYER, 0},
    {"Air", LOOK_EFFECT, VALUE_AIR_LAYER, 0},
    {"Sound", LOOK_EFFECT, VALUE_SOUND, offsetof(look, sound)},
    {"Arc", LOOK_MISSILE, VALUE_PERCENT, offsetof(look, arc_percent)},
    {"Spins", LOOK_MISSILE, VALUE_SWITCH, offsetof(look, spins)},
    {"Smoke", LOOK_MISSILE, VALUE_COLOUR, offsetof(look, smoke)},
    {"Glow", LOOK_MISSILE, VALUE_COLOUR, offsetof(look, glow)},
    {"Sound", LOOK_MISSILE, VALUE_SOUND, offsetof(look, sound)},
    {"Tint", LOOK_BUFF, VALUE_COLOUR, offsetof(look, tint)},
    {"Bubble", LOOK_BUFF, VALUE_COLOUR, offsetof(look, bubble)},
    {"Aura", LOOK_BUFF, VALUE_COLOUR, offsetof(look, aura)},
    {"Stars", LOOK_BUFF, VALUE_COLOUR, offsetof(look, stars)},
    {"Still", LOOK_BUFF, VALUE_SWITCH, offsetof(look, still)},
};

static bool read_value(char **rest, value_kind kind, void *field, error_message *error)
{
    int32_t on = 0;
    switch (kind) {
    case VALUE_SIZE:
        return read_size(rest, field, error);
    case VALUE_PERCENT:
        return read_number(rest, 0, 100, field, error);
    case VALUE_SCALE:
        return read_number(rest, 25, 100, field, error);
    case VALUE_SWITCH: {
        bool good = read_number(rest, 0, 1, &on, error);
        *(bool *)field = on;
        return good;
    }
    case VALUE_COLOUR:
        return read_colour(rest, field, error);
    case VALUE_SOUND:
        return read_sound(rest, field, error);
    default:
        return read_layer(rest, field, kind == VALUE_GROUND_LAYER, error);
    }
}

static bool read_field(look *entry, const char *key, const char *value, error_message *error)
{
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (fields[i].kind != entry->kind || strcasecmp(fields[i].key, key) != 0)
            continue;
        char *copy = text_duplicate(value), *rest = copy;
        bool good = read_value(&rest, fields[i].value, (char *)entry + fields[i].offset, error) &&
                    (!rest || error_set(error, "\"%s\" is one value too many", rest));
        free(copy);
        return good || error_prefix(error, "%s", key);
    }
    return error_set(error, "no %s has a field \"%s\"", kind_names[entry->kind], key);
}

static bool add_look(look_book *book, const char *section, error_message *error)
{
    char word[WORD_SIZE];
    size_t length = strcspn(section, " "), kind;
    const char *name = section + length + strspn(section + length, " ");
    text_format(word, sizeof word, "%.*s", (int)length, section);
    if (!read_name(word, kind_names, LOOK_KINDS, &kind, error))
        return false;
    if (!*name || looks_find(book, (look_kind)kind, icon_id(name))->id)
        return error_set(error, "[%s] needs a name that no other %s has", section, kind_names[kind]);
    if (book->count == MOST_LOOKS)
        return error_set(error, "there are more than %d looks", MOST_LOOKS);
    book->looks = memory_grow(book->looks, &book->capacity, book->count + 1, sizeof(look));
    look *added = &book->looks[book->count++];
    *added = plain;
    added->kind = (look_kind)kind;
    added->id = icon_id(name);
    text_format(word, sizeof word, "missile-%s", name);
    added->model = kind == LOOK_MISSILE ? icon_id(word) : 0;
    return true;
}

bool looks_parse(look_book *book, const char *name, const void *data, size_t size, error_message *error)
{
    *book = (look_book){0};
    profile_reader reader;
    profile_open_bytes(&reader, name, data, size);
    profile_entry entry;
    bool good = true;
    for (profile_step step; good && (step = profile_next(&reader, &entry, error)) != PROFILE_END;) {
        good = step == PROFILE_ENTRY &&
               ((entry.key ? read_field(&book->looks[book->count - 1], entry.key, entry.value, error)
                           : add_look(book, entry.section, error)) ||
                error_prefix(error, "%s:%d", name, entry.line));
    }
    profile_close(&reader);
    if (!good)
        looks_free(book);
    return good;
}

bool looks_load(look_book *book, error_message *error)
{
    char path[PATH_SIZE];
    byte_writer file = {0};
    bool good = path_in_data(path, "art/looks.txt", error) && file_read(path, PROFILE_MOST_BYTES, &file, error) &&
                looks_parse(book, path, file.data, file.size, error);
    writer_free(&file);
    return good;
}

void looks_free(look_book *book)
{
    free(book->looks);
    *book = (look_book){0};
}

const look *looks_find(const look_book *book, look_kind kind, uint32_t id)
{
    for (size_t i = 0; i < book->count; i++)
        if (book->looks[i].id == id && book->looks[i].kind == kind)
            return &book->looks[i];
    return &plain;
}
