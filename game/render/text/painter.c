#include "render/text/painter.h"

const text_painter *system_painter(void)
{
    return NULL;
}
