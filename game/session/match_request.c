#include "session/match_request.h"

#include "base/text.h"

bool match_request_begin(match_request *request, request_kind kind, const char *name, const char *password,
                         error_message *error)
{
    *request = (match_request){.kind = kind};
    if (!text_copy(request->name, sizeof request->name, name))
        return error_set(error, "%.80s...: the name is too long", name);
    return text_copy(request->password, sizeof request->password, password) ||
           error_set(error, "a password has at most %d bytes", PASSWORD_SIZE - 1);
}
