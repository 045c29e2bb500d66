/* The interface's sounds, which the client asks for and the platform makes. */
#ifndef CLIENT_SOUND_CUE_H
#define CLIENT_SOUND_CUE_H

#include "base/rawcode.h"

typedef enum {
    CUE_CLICK,
    CUE_SELECT, /* this and the next two are a unit's answer */
    CUE_ORDER,
    CUE_ORDER_ATTACK,
    CUE_GROUP, /* a group or a bookmark was stored */
    CUE_REFUSAL,
    CUE_ALERT,
    CUE_COMPLETE,
    CUE_QUEST,
    CUE_CHAT,
    CUE_PING,
    CUE_VICTORY,
    CUE_DEFEAT,
    CUE_COUNT
} cue_kind;

typedef struct {
    cue_kind kind;
    rawcode voice; /* the type of the unit that answers, or 0 */
} sound_cue;

#endif
