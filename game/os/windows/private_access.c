#include "os/windows/private_access.h"

#include "base/text.h"

#include <sddl.h>

enum {
    RULES_SIZE = 512
};

SECURITY_ATTRIBUTES private_access(void)
{
    SECURITY_ATTRIBUTES access = {.nLength = sizeof access};
    union {
        TOKEN_USER user;
        uint8_t room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } found;
    char *user = NULL, rules[RULES_SIZE];
    /* The user by name, because what an elevated program creates belongs to the administrators. */
    if (GetTokenInformation(GetCurrentProcessToken(), TokenUser, &found, sizeof found, &(DWORD){0}) &&
        ConvertSidToStringSidA(found.user.User.Sid, &user) &&
        text_format(rules, sizeof rules, "D:P(A;OICI;FA;;;%s)(A;OICI;FA;;;SY)", user))
        ConvertStringSecurityDescriptorToSecurityDescriptorA(rules, SDDL_REVISION_1, &access.lpSecurityDescriptor,
                                                             NULL);
    LocalFree(user);
    return access;
}

void private_access_free(SECURITY_ATTRIBUTES *access)
{
    DWORD failure = GetLastError();
    LocalFree(access->lpSecurityDescriptor);
    SetLastError(failure);
}
