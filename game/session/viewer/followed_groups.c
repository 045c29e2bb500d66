#include "session/viewer/followed_groups.h"

#include "base/hash.h"

static uint64_t hash_of(muster_ids members)
{
    return members.count ? hash_bytes(HASH_START, members.ids, members.count * sizeof *members.ids) : 0;
}

void followed_groups_update(followed_groups *groups, muster_seat *seat, const player_stream *followed)
{
    for (uint32_t digit = 0; digit < COUNTED_GROUPS; digit++) {
        uint64_t shown = hash_of(muster_seat_group(seat, digit));
        groups->own[digit] = shown && (groups->own[digit] || shown != groups->shown[digit]);
        if (groups->own[digit])
            continue;
        muster_id ids[MOST_TOLD_MEMBERS];
        muster_ids members = {ids, 0};
        for (size_t i = 0; followed && i < followed->groups[digit].member_count; i++)
            if (followed->groups[digit].members[i])
                ids[members.count++] = followed->groups[digit].members[i];
        if (hash_of(members) == groups->copied[digit] && shown == groups->shown[digit])
            continue;
        muster_seat_set_group(seat, digit, MUSTER_SELECT_REPLACE, members);
        groups->copied[digit] = hash_of(members);
        groups->shown[digit] = hash_of(muster_seat_group(seat, digit));
    }
}
