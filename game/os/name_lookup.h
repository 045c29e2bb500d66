/* Finds a machine's IP address by its name, without waiting for the name servers. */
#ifndef OS_NAME_LOOKUP_H
#define OS_NAME_LOOKUP_H

typedef struct name_lookup name_lookup;

name_lookup *name_lookup_begin(const char *name);
/* NULL until there is an answer. That is an address in numbers, of IPv4 if the machine has one, or "" if there is no
 * such machine. */
const char *name_lookup_answer(const name_lookup *lookup);
/* It returns at once, with an answer or without. NULL is allowed. */
void name_lookup_free(name_lookup *lookup);

#endif
