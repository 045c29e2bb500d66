#include "content/warcraft/map/info.h"

#include "base/text.h"
#include "content/warcraft/formats/binary.h"

#include <inttypes.h>

/* The version that brought each part. */
enum {
    OLDEST_VERSION = 18,
    WITH_FOG = 23,
    WITH_WEATHER = 25,
    WITH_GAME_VERSION = 27,
    WITH_SCRIPT_LANGUAGE = 28,
    WITH_SKINS = 31,
    WITH_CAMERA_ZOOM = 32,
    WITH_LEAST_ZOOM = 33,
    NEWEST_VERSION = 33
};

enum {
    /* Camera bounds, margins and the playable size. */
    BOUNDS_WORDS = 14,
    FOG_WORDS = 5,
    LEAST_PLAYER_SIZE = 33,
    LEAST_FORCE_SIZE = 9
};

static void skip_presentation(byte_reader *reader, uint32_t version)
{
    /* The loading screen and the prologue: a number, perhaps a model, and three texts each. */
    for (int screen = 0; screen < 2; screen++) {
        skip_words(reader, 1);
        skip_strings(reader, version >= WITH_FOG ? 4 : 3);
    }
    if (version >= WITH_FOG) {
        skip_words(reader, FOG_WORDS + (version >= WITH_WEATHER));
        /* The sound, the light and the water's colour. */
        skip_strings(reader, 1);
        read_bytes(reader, 1 + WORD_SIZE);
    }
    skip_words(reader, version >= WITH_SCRIPT_LANGUAGE);
    skip_words(reader, version >= WITH_SKINS ? 2 : 0);
    skip_words(reader, version >= WITH_CAMERA_ZOOM ? 2 : 0);
    skip_words(reader, version >= WITH_LEAST_ZOOM);
}

static void read_player(map_info *info, uint32_t index, byte_reader *reader, const string_table *strings)
{
    warcraft_player *player = &info->players[index];
    player->number = read_u32(reader);
    reader_require(reader, player->number < WARCRAFT_PLAYERS);
    skip_words(reader, 3);
    string_table_resolve(strings, read_string(reader), "war3map.w3i: a player's name", player->slot.name,
                         sizeof player->slot.name);
    if (!player->slot.name[0])
        text_format(player->slot.name, sizeof player->slot.name, "Player %" PRIu32, index + 1);
    player->slot.start = read_point(reader);
    player->slot.kind = index ? SLOT_COMPUTER : SLOT_PERSON;
    player->slot.team = (uint8_t)index;
    skip_words(reader, info->has_skins ? 4 : 2);
}

/* A team takes the index of its first player. One force of all, which is the editor's default, makes no team. */
static void read_forces(map_info *info, byte_reader *reader)
{
    uint32_t assigned = 0, everyone = (UINT32_C(1) << info->player_count) - 1;
    for (uint32_t left = read_record_count(reader, LEAST_FORCE_SIZE); left && !reader->failed; left--) {
        skip_words(reader, 1);
        uint32_t numbers = read_u32(reader), members = 0;
        skip_strings(reader, 1);
        for (uint32_t i = 0; i < info->player_count; i++)
            members |= (numbers >> info->players[i].number & 1) << i;
        members &= ~assigned;
        for (uint32_t i = 0; members != everyone && i < info->player_count; i++) {
            if (members >> i & 1)
                info->players[i].slot.team = (uint8_t)__builtin_ctz(members);
        }
        assigned |= members == everyone ? 0 : members;
    }
}

bool info_read(map_info *info, byte_reader reader, const string_table *strings, error_message *error)
{
    uint32_t version = 0;
    if (!expect_version(&reader, OLDEST_VERSION, NEWEST_VERSION, &version, error))
        return false;
    *info = (map_info){.has_skins = version >= WITH_SKINS};
    skip_words(&reader, version >= WITH_GAME_VERSION ? 6 : 2);
    string_table_resolve(strings, read_string(&reader), "war3map.w3i: name", info->name, sizeof info->name);
    string_table_resolve(strings, read_string(&reader), "war3map.w3i: author", info->author, sizeof info->author);
    string_table_resolve(strings, read_string(&reader), "war3map.w3i: description", info->description,
                         sizeof info->description);
    skip_strings(&reader, 1);
    skip_words(&reader, BOUNDS_WORDS);
    skip_words(&reader, 1);
    read_u8(&reader);
    skip_presentation(&reader, version);
    info->player_count = read_record_count(&reader, LEAST_PLAYER_SIZE);
    if (!reader.failed && (info->player_count < 1 || info->player_count > WARCRAFT_PLAYERS))
        return error_set(error, "it has %" PRIu32 " players, not 1 to %d", info->player_count, WARCRAFT_PLAYERS);
    for (uint32_t i = 0; i < info->player_count; i++)
        read_player(info, i, &reader, strings);
    if (!reader.failed)
        read_forces(info, &reader);
    item_tables_read(&info->drops, reader);
    return expect_whole(&reader, error);
}
