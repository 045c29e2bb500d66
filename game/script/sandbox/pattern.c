#include "script/sandbox/pattern.h"

#include "script/sandbox/sandbox.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

enum {
    STEPS_PER_INSTRUCTION = 8,
    MOST_UNPAID_STEPS = 1 << 16,
    DEEPEST_MATCH = 200,
    LAST_ASCII = 127
};

/* A piece of the pattern that stands for one character, such as "a", ".", "%d" or "[^,;]". */
typedef struct {
    size_t start, end;
} character_class;

static size_t match_rest(pattern_matcher *matcher, size_t at, size_t item);

void pattern_pay(pattern_matcher *matcher)
{
    sandbox_charge(matcher->lua, (int64_t)(matcher->unpaid_steps / STEPS_PER_INSTRUCTION));
    matcher->unpaid_steps = 0;
}

void pattern_count(pattern_matcher *matcher, size_t steps)
{
    matcher->unpaid_steps += steps;
    if (matcher->unpaid_steps > MOST_UNPAID_STEPS)
        pattern_pay(matcher);
}

/* The pattern's character there, or -1 past its end. */
static int symbol_at(const pattern_matcher *matcher, size_t item)
{
    return item < matcher->pattern_size ? (uint8_t)matcher->pattern[item] : -1;
}

/* Outside the text it is a zero, as a frontier needs. */
static int character_at(const pattern_matcher *matcher, size_t at)
{
    return at < matcher->text_size ? (uint8_t)matcher->text[at] : 0;
}

static character_class read_class(pattern_matcher *matcher, size_t start)
{
    size_t end = start + 1;
    if (symbol_at(matcher, start) == '%' && end++ == matcher->pattern_size)
        sandbox_fail(matcher->lua, "malformed pattern (ends with '%%')");
    if (symbol_at(matcher, start) == '[') {
        end += symbol_at(matcher, end) == '^';
        /* The first member may be a "]". */
        do {
            if (end >= matcher->pattern_size)
                sandbox_fail(matcher->lua, "malformed pattern (missing ']')");
            end += symbol_at(matcher, end) == '%' ? 2 : 1;
        } while (symbol_at(matcher, end) != ']');
        pattern_count(matcher, ++end - start);
    }
    return (character_class){start, end};
}

static int is_zero(int character)
{
    return character == 0;
}

/* Whether "%" and that symbol stand for the character. The classes are ASCII's in every locale. */
static bool escape_has(int symbol, int character)
{
    static int (*const tests[LAST_ASCII + 1])(int) = {
        ['a'] = isalpha, ['c'] = iscntrl, ['d'] = isdigit, ['g'] = isgraph,  ['l'] = islower, ['p'] = ispunct,
        ['s'] = isspace, ['u'] = isupper, ['w'] = isalnum, ['x'] = isxdigit, ['z'] = is_zero};
    bool inverted = symbol >= 'A' && symbol <= 'Z';
    int (*test)(int) = symbol >= 0 && symbol <= LAST_ASCII ? tests[inverted ? symbol - 'A' + 'a' : symbol] : NULL;
    return test ? (character <= LAST_ASCII && test(character)) != inverted : symbol == character;
}

static bool set_has(pattern_matcher *matcher, character_class set, int character)
{
    bool inverted = symbol_at(matcher, set.start + 1) == '^', found = false;
    size_t item = set.start + 1 + inverted, last = set.end - 1;
    for (; !found && item < last; item++) {
        int symbol = symbol_at(matcher, item);
        if (symbol == '%') {
            found = escape_has(symbol_at(matcher, ++item), character);
        } else if (item + 2 < last && symbol_at(matcher, item + 1) == '-') {
            item += 2;
            found = symbol <= character && character <= symbol_at(matcher, item);
        } else {
            found = symbol == character;
        }
    }
    pattern_count(matcher, (item - set.start) / 2);
    return found != inverted;
}

static bool class_matches(pattern_matcher *matcher, character_class class, size_t at)
{
    pattern_count(matcher, 1);
    if (at >= matcher->text_size)
        return false;
    int symbol = symbol_at(matcher, class.start), character = character_at(matcher, at);
    if (symbol == '[')
        return set_has(matcher, class, character);
    if (symbol == '%')
        return escape_has(symbol_at(matcher, class.start + 1), character);
    return symbol == '.' || symbol == character;
}

/* The class matches at `at`, and is followed by that one of "*+-?". */
static size_t match_repeated(pattern_matcher *matcher, size_t at, character_class class, int repetition)
{
    size_t least = at + (repetition == '+'), end = NO_MATCH;
    if (repetition == '-') {
        while ((end = match_rest(matcher, at, class.end + 1)) == NO_MATCH && class_matches(matcher, class, at))
            at++;
        return end;
    }
    for (at++; repetition != '?' && class_matches(matcher, class, at);)
        at++;
    while ((end = match_rest(matcher, at, class.end + 1)) == NO_MATCH && at > least)
        at--;
    return end;
}

static size_t open_capture(pattern_matcher *matcher, size_t at, size_t item)
{
    if (matcher->capture_count == MOST_CAPTURES)
        sandbox_fail(matcher->lua, "too many captures");
    bool is_position = symbol_at(matcher, item + 1) == ')';
    matcher->captures[matcher->capture_count++] =
        (pattern_capture){is_position ? CAPTURE_POSITION : CAPTURE_OPEN, at, at};
    size_t end = match_rest(matcher, at, item + 1 + is_position);
    matcher->capture_count -= end == NO_MATCH;
    return end;
}

static size_t close_capture(pattern_matcher *matcher, size_t at, size_t item)
{
    int open = matcher->capture_count - 1;
    while (open >= 0 && matcher->captures[open].kind != CAPTURE_OPEN)
        open--;
    if (open < 0)
        sandbox_fail(matcher->lua, "invalid pattern capture");
    matcher->captures[open].end = at;
    matcher->captures[open].kind = CAPTURE_TEXT;
    size_t end = match_rest(matcher, at, item + 1);
    if (end == NO_MATCH)
        matcher->captures[open].kind = CAPTURE_OPEN;
    return end;
}

static size_t match_bytes(pattern_matcher *matcher, size_t at, const char *bytes, size_t size)
{
    size_t same = 0;
    while (size <= matcher->text_size - at && same < size && matcher->text[at + same] == bytes[same])
        same++;
    pattern_count(matcher, same + 1);
    return same == size ? at + size : NO_MATCH;
}

/* Each of these three matches an item that begins with "%" and offers no choice, and moves `item` past it. */
static size_t match_balanced(pattern_matcher *matcher, size_t at, size_t *item)
{
    int opener = symbol_at(matcher, *item + 2), closer = symbol_at(matcher, *item + 3);
    if (closer < 0)
        sandbox_fail(matcher->lua, "malformed pattern (missing arguments to '%%b')");
    *item += 4;
    if (character_at(matcher, at) != opener)
        return NO_MATCH;
    for (size_t open = 1; ++at < matcher->text_size;) {
        pattern_count(matcher, 1);
        if (character_at(matcher, at) != closer)
            open += character_at(matcher, at) == opener;
        else if (--open == 0)
            return at + 1;
    }
    return NO_MATCH;
}

static size_t match_frontier(pattern_matcher *matcher, size_t at, size_t *item)
{
    if (symbol_at(matcher, *item + 2) != '[')
        sandbox_fail(matcher->lua, "missing '[' after '%%f' in pattern");
    character_class set = read_class(matcher, *item + 2);
    *item = set.end;
    bool was_inside = set_has(matcher, set, at ? character_at(matcher, at - 1) : 0);
    return !was_inside && set_has(matcher, set, character_at(matcher, at)) ? at : NO_MATCH;
}

static size_t match_earlier_capture(pattern_matcher *matcher, size_t at, size_t *item)
{
    int number = symbol_at(matcher, *item + 1) - '0';
    *item += 2;
    if (number < 1 || number > matcher->capture_count || matcher->captures[number - 1].kind == CAPTURE_OPEN)
        sandbox_fail(matcher->lua, "invalid capture index %%%d", number);
    pattern_capture earlier = matcher->captures[number - 1];
    if (earlier.kind == CAPTURE_POSITION)
        return NO_MATCH;
    return match_bytes(matcher, at, matcher->text + earlier.start, earlier.end - earlier.start);
}

/* Goes through the items that offer no choice, and leaves the rest of the pattern to the first that does. */
static size_t match_items(pattern_matcher *matcher, size_t at, size_t item)
{
    while (at != NO_MATCH && item < matcher->pattern_size) {
        pattern_count(matcher, 1);
        int symbol = symbol_at(matcher, item), escaped = symbol == '%' ? symbol_at(matcher, item + 1) : -1;
        if (symbol == '(' || symbol == ')')
            return (symbol == '(' ? open_capture : close_capture)(matcher, at, item);
        if (symbol == '$' && item + 1 == matcher->pattern_size)
            return at == matcher->text_size ? at : NO_MATCH;
        if (escaped == 'b' || escaped == 'f') {
            at = (escaped == 'b' ? match_balanced : match_frontier)(matcher, at, &item);
            continue;
        }
        if (escaped >= '0' && escaped <= '9') {
            at = match_earlier_capture(matcher, at, &item);
            continue;
        }
        character_class class = read_class(matcher, item);
        int repetition = symbol_at(matcher, class.end);
        bool optional = repetition == '*' || repetition == '-' || repetition == '?';
        bool matches = class_matches(matcher, class, at);
        if (matches && (optional || repetition == '+'))
            return match_repeated(matcher, at, class, repetition);
        if (!optional)
            at = matches ? at + 1 : NO_MATCH;
        item = class.end + optional;
    }
    return at;
}

static size_t match_rest(pattern_matcher *matcher, size_t at, size_t item)
{
    if (matcher->depth++ == DEEPEST_MATCH)
        sandbox_fail(matcher->lua, "pattern too complex");
    size_t end = match_items(matcher, at, item);
    matcher->depth--;
    return end;
}

size_t pattern_match(pattern_matcher *matcher, size_t start)
{
    assert(start <= matcher->text_size && matcher->depth == 0);
    matcher->capture_count = 0;
    pattern_count(matcher, 1);
    return matcher->plain ? match_bytes(matcher, start, matcher->pattern, matcher->pattern_size)
                          : match_rest(matcher, start, 0);
}
