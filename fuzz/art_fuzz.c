/* Reads the input as materials and as a picture. A picture that is accepted must compose to text in every pose. */
#include "base/utf8.h"
#include "render/art/compose.h"
#include "render/art/linking.h"

#include <stdlib.h>
#include <string.h>

static void compose_all(const art_library *art, const picture *subject)
{
    byte_writer svg = {0};
    for (art_animation animation = 0; animation < ART_ANIMATIONS; animation++) {
        if (linking_shown_animation(subject, animation) != animation)
            continue;
        composition plan = {.subject = subject,
                            .materials = &art->materials,
                            .animation = animation,
                            .frame = (uint8_t)animation,
                            .states = animation % 2 ? STATE_AWAY : STATE_CLOSE,
                            .width = 64,
                            .height = 64,
                            .zoom = 1,
                            .extra = {5, 9}};
        for (composition_layer layer = LAYER_COLOUR; layer <= LAYER_DEPTH; layer++) {
            svg.size = 0;
            compose_svg(&plan, layer, &svg);
            if (strlen((const char *)svg.data) + 1 != svg.size)
                abort();
        }
    }
    writer_free(&svg);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = utf8_from_file(data, size, NULL);
    if (!text)
        return 0;
    art_library art = {0};
    materials_parse(&art.materials, text, NULL);
    picture subject;
    if (picture_parse(&subject, text, &art.materials, NULL) && linking_resolve(&art, &subject, NULL) &&
        linking_survey(&art, &subject, NULL))
        compose_all(&art, &subject);
    picture_free(&subject);
    free(text);
    return 0;
}
