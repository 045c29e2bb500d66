#include "client/services/services.h"

#include <string.h>

const lent_command *services_command(const client_services *services, const char *name)
{
    for (size_t i = 0; i < services->command_count; i++)
        if (strcasecmp(services->commands[i].name, name) == 0)
            return &services->commands[i];
    return NULL;
}

bool services_run(const client_services *services, const char *name, const char *word, error_message *error)
{
    const lent_command *command = services_command(services, name);
    if (!command)
        return error_set(error, "this program has no command \"%s\"", name);
    return command->run(services->context, &(command_call){&word, word != NULL, ""}, error);
}

listed_file *services_list(const client_services *services, listing_kind kind, size_t *count)
{
    *count = 0;
    return services->list ? services->list(services->context, kind, count) : NULL;
}

network_role services_role(const client_services *services)
{
    return services->role ? services->role(services->context) : ROLE_ALONE;
}
