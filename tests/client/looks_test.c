#include "tests/base/testing.h"

#include "base/memory.h"
#include "client/scene/shown/looks.h"
#include "content/icon.h"

#include <string.h>

static void a_look_is_read_from_a_file_as_an_editor_saves_it(void **state)
{
    (void)state;
    const char text[] =
        "\xef\xbb\xbf// Caf\xe9\r\n[Effect  Quake]\r\nground = Cracks, #102030, 5\r\nAir=smoke,#FFEEDD80\r\n"
        "Sound=collapse\r\n[buff quake]\r\nStill=1";
    look_book book;
    assert_true(looks_parse(&book, "looks.txt", text, strlen(text), NULL));
    const look *quake = looks_find(&book, LOOK_EFFECT, icon_id("quake"));
    assert_int_equal(quake->layer_count, 2);
    assert_true(quake->layers[0].kind == PARTICLES_CRACKS && quake->layers[0].on_ground);
    assert_int_equal(quake->layers[0].colour, 0xff102030);
    assert_int_equal(quake->layers[0].count, 5);
    assert_int_equal(quake->layers[1].colour, 0x80ffeedd);
    assert_int_equal(quake->sound, SOUND_COLLAPSE);
    assert_true(looks_find(&book, LOOK_BUFF, icon_id("quake"))->still);
    assert_int_equal(looks_find(&book, LOOK_MISSILE, icon_id("quake"))->sound, SOUND_KINDS);
    looks_free(&book);
}

static void a_fault_names_its_line_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Body=1,2", "looks.txt:1: \"Body\" is not under a [section]"},
        {"[spell x]", "looks.txt:1: \"spell\" is none of model, effect, missile, buff"},
        {"[buff]", "looks.txt:1: [buff] needs a name"},
        {"[buff x]\n[buff X]", "looks.txt:2: [buff X] needs a name that no other buff has"},
        {"[buff x]\nArc=1", "looks.txt:2: no buff has a field \"Arc\""},
        {"[buff x]\nTint=red", "looks.txt:2: Tint: \"red\" is not a colour"},
        {"[model x]\nBody=30", "looks.txt:2: Body: \"\" is not a whole number from 1 to 250"},
        {"[model x]\nBody=30,40,50", "\"50\" is one value too many"},
        {"[effect x]\nAir=mist,#ffffff", "\"mist\" is none of ground-light, scorch"},
        {"[effect x]\nAir=hail,#ffffff,0", "\"0\" is not a whole number from 1 to 200"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        look_book book;
        error_message error;
        assert_false(looks_parse(&book, "looks.txt", cases[i][0], strlen(cases[i][0]), &error));
        assert_contains(error.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_is_read_from_a_file_as_an_editor_saves_it),
        cmocka_unit_test(a_fault_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
