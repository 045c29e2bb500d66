/* Sets armies of equal cost against each other, each of one type: fight_bench [COST]. */
#include "tests/sim/skirmish.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    int32_t cost = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 2600;
    printf("The percentage of its life that the row's army keeps, less that of the column's.\n%4s", "");
    for (size_t column = 0; column < SOLDIER_TYPE_COUNT; column++)
        printf(" %5s", soldier_types[column]);
    for (size_t row = 0; row < SOLDIER_TYPE_COUNT; row++) {
        printf("\n%4s", soldier_types[row]);
        for (size_t column = 0; column < SOLDIER_TYPE_COUNT; column++)
            printf(" %5d", row == column ? 0 : skirmish_margin(soldier_types[row], soldier_types[column], cost, 1));
    }
    printf("\n");
    return 0;
}
