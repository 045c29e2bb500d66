/*
 * The game reserves room for the most units that it allows, and touches little of it. A desktop's calloc leaves such
 * pages unused, but Emscripten's writes to them all, so the linker puts this in its place.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker calls it by this name. */
void *__wrap_calloc(size_t count, size_t size);

void *__wrap_calloc(size_t count, size_t size)
{
    /* The heap never shrinks, so all beyond its present end is as zero as the browser made it. */
    uintptr_t unused = (uintptr_t)sbrk(0);
    size_t bytes;
    char *block = __builtin_mul_overflow(count, size, &bytes) ? NULL : malloc(bytes);
    if (block && (uintptr_t)block < unused)
        memset(block, 0, unused - (uintptr_t)block < bytes ? unused - (uintptr_t)block : bytes);
    return block;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
