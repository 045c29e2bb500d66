#include "content/warcraft/map/bridges.h"

#include "base/memory.h"
#include "content/warcraft/formats/code_pattern.h"
#include "content/warcraft/map/strip.h"

/* These come in fours, one for each direction, and the fours in threes: short, long and wide. */
#define NUMBERED_BRIDGES "LT0? LT1? YT0? YT1? YT2? YT3? YT4? YT5? YY1? YY2? EB0? EB1? NB0? NB1? OG0? OG1? RW0? RW1?"
/* Of ice, force and fallen trees, and other single pieces. */
#define OTHER_BRIDGES "ITib ITi2 ITi3 ITi4 DTsb DTs0 DTs1 DTs2 DTs3 LTt? ATt0 ATt1 YT66 YT67"

enum {
    DIRECTIONS = 4,
    FIRST_EXTRA_WIDE = 48,
    /* The sizes below are near the real ones only, so an end may go this much further to find its bank. */
    STRETCH = FIXED(2 * TILE_SIZE),
    /* Enough to close the cliff that a raised deck has on either side. */
    PARAPET = FIXED(6 * CELL_SIZE)
};

typedef enum {
    DECK_SHORT,
    DECK_LONG,
    DECK_WIDE,
    DECK_EXTRA_WIDE
} deck_size;

/* Between the parapets, in path cells. */
static const struct {
    int32_t length, width;
} decks[] = {[DECK_SHORT] = {20, 8}, [DECK_LONG] = {32, 10}, [DECK_WIDE] = {32, 14}, [DECK_EXTRA_WIDE] = {40, 18}};

static const angle directions[DIRECTIONS] = {QUARTER_TURN, QUARTER_TURN + EIGHTH_TURN, 0, EIGHTH_TURN};

typedef struct {
    game_map *map;
    map_strip deck;
    /* Behind and ahead. */
    bool lands[2];
    uint8_t levels[2];
} bridge_plan;

/* It is negative for a code that has none. */
static int32_t number_of(rawcode code)
{
    rawcode_text name = rawcode_name(code);
    if (!code_matches(code, NUMBERED_BRIDGES) || name.text[3] < '0' || name.text[3] > '9')
        return -1;
    return (name.text[2] - '0') * 10 + (name.text[3] - '0');
}

bool is_bridge(rawcode code)
{
    return number_of(code) >= 0 || code_matches(code, OTHER_BRIDGES);
}

static void find_bank(bridge_plan *plan, bool is_ahead)
{
    fixed *end = is_ahead ? &plan->deck.ahead : &plan->deck.behind;
    for (fixed reach = *end; reach <= *end + STRETCH; reach += FIXED(CELL_SIZE)) {
        point at = strip_point(&plan->deck, is_ahead ? reach : -reach, 0);
        if (!(map_cell_at(plan->map, at) & CELL_NO_WALK)) {
            plan->lands[is_ahead] = true;
            plan->levels[is_ahead] = map_level_at(plan->map, at);
            /* One cell more, since a diagonal end meets the cells at their corners. */
            *end = reach + FIXED(CELL_SIZE);
            return;
        }
    }
}

static bridge_plan plan_bridge(game_map *map, point at, angle direction, deck_size size)
{
    bridge_plan plan = {.map = map, .deck = strip_around(map, at, direction, decks[size].length, decks[size].width)};
    find_bank(&plan, false);
    find_bank(&plan, true);
    for (int end = 0; end < 2; end++) {
        if (!plan.lands[end])
            plan.levels[end] = plan.levels[!end];
    }
    return plan;
}

static int32_t fit_of(const bridge_plan *plan)
{
    return (plan->lands[0] + plan->lands[1]) * 2 * (MAP_HIGHEST_LEVEL + 1) + plan->levels[0] + plan->levels[1];
}

/* A number tells north from east; between the diagonals, and for a bridge with no number, the banks decide. */
static bridge_plan choose_plan(game_map *map, rawcode code, point at)
{
    int32_t number = number_of(code), first = number < 0 ? 0 : number % DIRECTIONS;
    deck_size size = number < 0                   ? DECK_LONG
                     : number >= FIRST_EXTRA_WIDE ? DECK_EXTRA_WIDE
                                                  : (deck_size)(number / DIRECTIONS % 3);
    bridge_plan best = plan_bridge(map, at, directions[first], size);
    static const int32_t turns[] = {2, 1, 3};
    size_t rivals = number < 0 ? COUNT_OF(turns) : (size_t)(first % 2);
    for (size_t i = 0; i < rivals; i++) {
        bridge_plan rival = plan_bridge(map, at, directions[(first + turns[i]) % DIRECTIONS], size);
        if (fit_of(&rival) > fit_of(&best))
            best = rival;
    }
    return best;
}

static void close_if_below_deck(void *context, strip_cell cell)
{
    const bridge_plan *plan = context;
    if (map_level_at(plan->map, cell.centre) < plan->levels[cell.is_ahead])
        *cell.flags |= CELL_NO_WALK | CELL_NO_BUILD;
}

static void pave(void *context, strip_cell cell)
{
    const bridge_plan *plan = context;
    if (*cell.flags & CELL_NO_FLY)
        return;
    *cell.flags = CELL_NO_BUILD;
    map_vertex *vertex = map_vertex_near(plan->map, cell.centre);
    uint8_t level = plan->levels[cell.is_ahead];
    bool slopes = plan->levels[0] != plan->levels[1] || !plan->lands[0] || !plan->lands[1];
    *vertex = (map_vertex){.ground = GROUND_ROAD,
                           .level = vertex->level > level ? vertex->level : level,
                           .water = WATER_NONE,
                           .ramp = vertex->ramp || slopes};
}

void bridge_lay(game_map *map, rawcode code, point at)
{
    bridge_plan plan = choose_plan(map, code, at);
    map_strip with_parapets = plan.deck;
    with_parapets.aside += PARAPET;
    strip_visit(&with_parapets, map, close_if_below_deck, &plan);
    strip_visit(&plan.deck, map, pave, &plan);
}
