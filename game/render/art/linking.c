#include "render/art/linking.h"

#include "base/text.h"
#include "content/icon.h"

#include <string.h>

static const node *find_shared_part(const art_library *art, const char *id)
{
    const picture_list *parts = &art->folders[FOLDER_PARTS];
    const node *found = NULL;
    for (size_t i = 0; !found && i < parts->count; i++)
        found = picture_find(&parts->pictures[i], id);
    return found;
}

/* "#id" is in the same file or among the shared parts, and "../folder/name.svg#id" is in that file. */
static const node *find_target(const art_library *art, const picture *linked, const char *reference)
{
    const char *mark = strchr(reference, '#');
    if (!mark)
        return NULL;
    if (mark == reference) {
        const node *own = picture_find(linked, mark + 1);
        return own ? own : find_shared_part(art, mark + 1);
    }
    for (art_folder kind = 0; kind < ART_FOLDERS; kind++)
        for (size_t i = 0; i < art->folders[kind].count; i++) {
            const picture *other = &art->folders[kind].pictures[i];
            char path[2 * PICTURE_NAME_SIZE];
            text_format(path, sizeof path, "../%s/%s.svg#", library_folder_name(kind), other->name);
            if (text_begins(reference, path))
                return picture_find(other, mark + 1);
        }
    return NULL;
}

static bool inherit_rigs(const art_library *art, picture *linked, error_message *error)
{
    const xml_element *root = linked->document.elements;
    const char *list = xml_value(root, "data-rig");
    for (char name[PICTURE_NAME_SIZE]; xml_next_word(&list, name, sizeof name);) {
        const picture *rig = library_find(art, FOLDER_RIGS, icon_id(name));
        if (!rig)
            return error_set(error, "%u: there is no rigs/%s.svg", root->line, name);
        for (int i = 0; i < ART_ANIMATIONS; i++)
            motion_inherit(&linked->motions[i], &rig->motions[i]);
    }
    return true;
}

bool linking_resolve(const art_library *art, picture *linked, error_message *error)
{
    for (size_t i = 0; i < linked->document.element_count; i++) {
        node *use = &linked->nodes[i];
        if (use->kind != NODE_USE)
            continue;
        const char *reference = xml_value(use->element, "href");
        use->target = reference ? find_target(art, linked, reference) : NULL;
        if (!use->target)
            return error_set(error, "%u: href \"%s\" leads nowhere", use->element->line, reference ? reference : "");
    }
    return inherit_rigs(art, linked, error);
}

static bool survey(const node *shape, int depth, int *budget, art_model_facts *facts)
{
    if (depth > DEEPEST_NODE)
        return false;
    facts->has_team |= shape->material != INHERITED && shape->material < TEAM_MATERIALS;
    facts->turns |= shape->reverses || shape->away_transform || ((shape->when | shape->unless) & STATE_AWAY);
    for (int copy = 0; copy < shape->copies; copy++) {
        if (--*budget < 0 || (shape->target && !survey(shape->target, depth + 1, budget, facts)))
            return false;
        for (const node *child = shape->first_child; child; child = child->next)
            if (!survey(child, depth + 1, budget, facts))
                return false;
    }
    return true;
}

bool linking_survey(const art_library *art, picture *linked, error_message *error)
{
    (void)art;
    if (linked->motions[ART_STAND].timing.frames == 0)
        linked->motions[ART_STAND].timing = (art_timing){.frames = 1, .loops = true, .duration_ms = 1000};
    for (art_animation animation = 0; animation < ART_ANIMATIONS; animation++)
        linked->facts.timings[animation] = linked->motions[linking_shown_animation(linked, animation)].timing;
    int budget = MOST_NODES;
    return survey(linked->nodes, 0, &budget, &linked->facts) ||
           error_set(error, "%u: the picture uses itself, nests more than %d deep or has more than %d shapes",
                     linked->document.elements->line, DEEPEST_NODE, MOST_NODES);
}

art_animation linking_shown_animation(const picture *linked, art_animation animation)
{
    if (animation >= ART_ANIMATIONS)
        return ART_STAND;
    if (linked->motions[animation].timing.frames)
        return animation;
    bool strikes_instead = animation == ART_CAST || animation == ART_WORK;
    return strikes_instead && linked->motions[ART_ATTACK].timing.frames ? ART_ATTACK : ART_STAND;
}
