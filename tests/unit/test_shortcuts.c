/* The fast variants' shortcuts, each on the inputs that reach it. `stress` covers the rest. */
#include "solvers/camelot/camelot.h"
#include "solvers/duel/duel.h"
#include "tests/unit/testing.h"

/* Past one strip of 512 columns, links and crowds are carried from strip to strip. */
TEST(closure_carries_links_between_strips) {
    Random random = {1};
    for (const Family *family = generator_of(&duel_problem)->families; family->name; family++) {
        for (int upsets = 0; upsets <= 30; upsets += 30) {
            Shape shape = shape_of_size(random_between(&random, 513, 1100));
            shape.settings[0] = upsets;
            Duel *duel = family_make(family, shape, &random);
            assert_agree(&duel_problem, "closure", "bitset", duel);
            duel_destroy(duel);
        }
    }
}

/* A king on the first knight's square adds nothing, so the answer is the two knights' distance. */
static void assert_every_distance(int rows, int columns) {
    Board *board = board_create(rows, columns, 2);
    for (int from = 0; from < rows * columns; from++) {
        for (int to = 0; to <= from; to++) {
            board->king = board->knights[0] = board_square(board, from);
            board->knights[1] = board_square(board, to);
            assert_agree(&camelot_problem, "table", "layered", board);
        }
    }
    board_destroy(board);
}

TEST(table_knows_every_distance_on_narrow_and_small_boards) {
    for (int columns = 1; columns <= 4; columns++)
        for (int rows = columns; rows <= 18; rows++)
            assert_every_distance(rows, columns);
    for (int side = 5; side <= 9; side++)
        assert_every_distance(side, side);
}

/* With many knights in two camps, most of them are ruled out by bounds and never examined. */
TEST(table_rules_out_no_better_carrier) {
    Random random = {2};
    for (const Family *family = generator_of(&camelot_problem)->families; family->name; family++) {
        for (int round = 0; round < 60; round++) {
            Shape shape = shape_of_size(random_between(&random, 10, 70));
            shape.settings[0] = random_magnitude(&random, 3, 70);
            shape.settings[1] = 2 * random_magnitude(&random, 2, 14);
            Board *board = family_make(family, shape, &random);
            assert_agree(&camelot_problem, "table", "layered", board);
            board_destroy(board);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closure_carries_links_between_strips),
        cmocka_unit_test(table_knows_every_distance_on_narrow_and_small_boards),
        cmocka_unit_test(table_rules_out_no_better_carrier),
    };
    return cmocka_run_group_tests_name("shortcuts", tests, NULL, NULL);
}
