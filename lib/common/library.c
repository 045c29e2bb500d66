/* What the library tells of itself. */
#include <muster/controls.h>

uint32_t muster_version(void)
{
    return MUSTER_VERSION;
}

const char *muster_result_text(muster_result result)
{
    static const char *const texts[] = {
        [MUSTER_OK] = "no error",
        [MUSTER_BAD_ARGUMENT] = "an argument is out of range",
        [MUSTER_BAD_MESSAGE] = "the bytes are malformed",
        [MUSTER_STALE] = "the request is from an earlier map or connection, or came twice",
        [MUSTER_FULL] = "a limit was reached",
        [MUSTER_NOT_CONNECTED] = "the player is not connected",
        [MUSTER_UNKNOWN_COMMAND] = "unknown command",
        [MUSTER_BAD_COMMAND] = "the command is wrong",
        [MUSTER_NEWER_VERSION] = "the bytes come from a later version",
        [MUSTER_GAP] = "an earlier request was lost, and the seat will send it again",
    };
    return (size_t)result < sizeof texts / sizeof texts[0] ? texts[result] : "unknown result";
}
