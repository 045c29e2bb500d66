/* Config text: statements, strokes and every command of the seat's. A statement that fails changes nothing. */
#include "tests/lib/table.h"

enum {
    MAX_STATEMENTS = 32
};

static void check_stroke(const char *text)
{
    muster_stroke stroke;
    muster_name suggestion;
    if (muster_stroke_parse(text, &stroke, &suggestion)) {
        muster_stroke again = stroke_of(muster_stroke_name(stroke).text);
        assert_true(again.key == stroke.key && again.modifiers == stroke.modifiers);
    } else if (suggestion.text[0]) {
        stroke_of(suggestion.text);
    }
}

static void check_statement(table *t, const muster_statement *statement)
{
    uint64_t before = seat_digest(t);
    muster_result result = muster_seat_run(t->seat, statement, input_time(t));
    assert_true(result == MUSTER_OK || result == MUSTER_UNKNOWN_COMMAND || muster_seat_message(t->seat)[0]);
    exchange(t);
    assert_true(result == MUSTER_OK || seat_digest(t) == before);
    if (statement->error || statement->count < 2)
        return;
    check_stroke(statement->words[1]);
    if (muster_stroke_parse(statement->words[1], &(muster_stroke){0}, NULL))
        press(t, statement->words[1]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static table *t;
    t = t ? t : table_create();
    table_reset(t);
    run(t, "unbindall");
    muster_script script = {.text = (const char *)data, .size = size};
    muster_statement statement;
    for (int i = 0; i < MAX_STATEMENTS && muster_script_next(&script, &statement); i++) {
        assert_true(statement.start <= statement.end && statement.end <= size);
        assert_true(statement.error || statement.count > 0);
        check_statement(t, &statement);
    }

    return 0;
}
