#include "tests/base/testing.h"

#include "base/memory.h"
#include "content/icon.h"
#include "render/art/bake.h"
#include "render/art/lighting.h"
#include "render/art/loader.h"
#include "tests/base/scratch.h"

#define ROOT "<svg viewBox=\"-20 -20 40 40\">\n"

/* Opens a folder whose only real picture is models/test.svg. */
static art_library *open_with(scratch *place, const char *materials, const char *model, error_message *error)
{
    static const char *const stand_ins[] = {"models/unknown.svg", "icons/unknown.svg", "cursors/pointer.svg",
                                            "skins/panel.svg"};
    for (art_folder folder = 0; folder < ART_FOLDERS; folder++)
        assert_true(folder_create(scratch_path(place, library_folder_name(folder)), NULL));
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        scratch_write(place, stand_ins[i], ROOT "</svg>");
    scratch_write(place, "materials.css", materials);
    scratch_write(place, "models/test.svg", model);
    return art_open(place->folder, error);
}

static void a_fault_names_its_file_line_and_cause(void **state)
{
    static const char *const cases[][2] = {
        {"", "test.svg:1: no element found"},
        {"<svg/>", "test.svg:1: the root must be an <svg> with a viewBox"},
        {ROOT "<g>\n</svg>", "test.svg:3: mismatched tag"},
        {ROOT "<path d=\"M0 0/></svg>", "test.svg:2: not well-formed"},
        {ROOT "<path d='&quot;/>'/></svg>", "test.svg:2: a value holds a double quote"},
        {"<!DOCTYPE svg [<!ENTITY a '<g/>'>]>\n" ROOT "&a;</svg>", "test.svg:1: a DOCTYPE may not declare"},
        {ROOT "<path class=\"stele\"/></svg>", "test.svg:2: class \"stele\""},
        {ROOT "<g data-when=\"raining\"/></svg>", "test.svg:2: data-when: unknown state \"raining\""},
        {ROOT "<g data-part=\"arm 1\"/></svg>", "test.svg:2: data-part"},
        {ROOT "<g data-repeat=\"0\"/></svg>", "test.svg:2: data-repeat"},
        {ROOT "\n<use href=\"#ghost\"/></svg>", "test.svg:3: href \"#ghost\" leads nowhere"},
        {ROOT "<g id=\"a\"><use href=\"#a\"/></g></svg>", "test.svg:1: the picture uses itself"},
        {ROOT "<g data-repeat=\"200\"><g data-repeat=\"200\"/></g></svg>", "more than 20000 shapes"},
        {ROOT "<motion name=\"walk\" frames=\"99\" ms=\"1\"/></svg>", "test.svg:2: a <motion> needs frames from 1 to"},
        {"<svg viewBox=\"0 0 9 9\" data-rig=\"eel\"/>", "test.svg:1: there is no rigs/eel.svg"},
    };
    error_message error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_null(open_with(*state, "", cases[i][0], &error));
        assert_contains(error.text, cases[i][1]);
    }
    assert_null(open_with(*state, "\n.steel { fill: #abc }", ROOT "</svg>", &error));
    assert_contains(error.text, "materials.css:2: expected");
    assert_null(art_open(scratch_path(*state, "absent"), &error));
    assert_contains(error.text, "absent/materials.css");
}

static void a_part_turns_about_its_pivot_in_a_file_as_an_editor_saves_it(void **state)
{
    error_message error;
    art_library *art =
        open_with(*state, "/* One. */\r\n.red{fill:#FF0000;}",
                  "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE svg SYSTEM 'svg11.dtd'>\r\n<!-- <a> -->\r\n" ROOT
                  "<title>A 'bar'</title>"
                  "<motion name='attack' frames='2' ms='100'><move part='arm' turn='0, 90'/></motion>"
                  "<rect\r\n\tclass = 'red flat' data-part='arm 2 0' x='2' width='10' height='4' /></svg>",
                  &error);
    if (!art)
        fail_msg("%s", error.text);
    art_pose pose = {.model = icon_id("test"), .animation = ART_CAST, .frame = 1, .scale = 1};
    art_sprite sprite = art_bake_model(art, &pose);
    assert_in_range(sprite.surface->w, 4, 6);
    assert_in_range(sprite.surface->h, 10, 12);
    assert_int_equal(surface_row(sprite.surface, sprite.anchor_y + 8)[sprite.anchor_x - 1], 0xffff0000);
    SDL_FreeSurface(sprite.surface);
    art_close(art);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_fault_names_its_file_line_and_cause, scratch_create, scratch_remove),
        cmocka_unit_test_setup_teardown(a_part_turns_about_its_pivot_in_a_file_as_an_editor_saves_it, scratch_create,
                                        scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
