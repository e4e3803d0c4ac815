/* The fast variants' shortcuts, each on the inputs that reach it. `stress` covers the rest. */
#include "solvers/camelot/sides.h"
#include "solvers/duel/closure.h"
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
            assert_agree(&duel_problem, "unions", "bitset", duel);
            duel_destroy(duel);
        }
    }
}

/* Arcs that rise or fall, which make crowds on either side, with odds of their own between any two
 * arcs. Long odds leave holes in the rows. */
static Duel *ring_of_arcs(int n, Random *random) {
    enum { ARCS = 5 };
    int arcs = (int)random_between(random, 2, ARCS), odds[ARCS][ARCS];
    bool later_wins[ARCS][ARCS];
    for (int pair = 0; pair < ARCS * ARCS; pair++) {
        odds[pair / ARCS][pair % ARCS] = (int)random_magnitude(random, 2, 2000);
        later_wins[pair / ARCS][pair % ARCS] = random_one_in(random, 2);
    }
    Duel *duel = duel_create(n);
    for (int a = 0; a < n; a++) {
        for (int b = a + 1; b < n; b++) {
            int x = a * arcs / n, y = b * arcs / n;
            bool upset = random_one_in(random, x == y ? 200 * odds[x][y] : odds[x][y]);
            duel_decide(duel, a, b, later_wins[x][y] == upset);
        }
    }
    return duel;
}

/* Whether i can meet the fighter d places on, at [i * (n + 1) + d], by the textbook's recurrence.
 */
static bool *textbook_table(const Duel *duel) {
    int n = duel->n;
    bool *meets = allocate_zeroed((size_t)n * (size_t)(n + 1), sizeof *meets);
    for (int apart = 1; apart <= n; apart++) {
        for (int i = 0; i < n; i++) {
            bool meet = apart == 1;
            for (int step = 1, j = (i + apart) % n; !meet && step < apart; step++) {
                int k = i + step < n ? i + step : i + step - n;
                meet = meets[i * (n + 1) + step] && meets[k * (n + 1) + apart - step] &&
                       (duel_beats(duel, i, k) || duel_beats(duel, j, k));
            }
            meets[i * (n + 1) + apart] = meet;
        }
    }
    return meets;
}

/* A wrong entry seldom changes who can win, so every entry is compared. */
TEST(closure_fills_the_whole_table_where_links_come_in_crowds) {
    Random random = {2};
    for (int trial = 0; trial < 300; trial++) {
        int n = (int)(trial % 60 ? random_between(&random, 30, 200)
                                 : random_between(&random, 513, 600));
        Duel *duel = ring_of_arcs(n, &random);
        bool *expected = textbook_table(duel);
        AT_EACH_ISA (isa) {
            ClosureRow *table = ISA_PICK(closure_fill)(duel);
            for (int i = 0; i < n; i++)
                for (int apart = 1; apart <= n; apart++)
                    if (closure_meets(table, n, i, i + apart) != expected[i * (n + 1) + apart])
                        fail_msg("trial %d: fighter %d, %d places on", trial, i, apart);
            free_aligned(table);
        }
        free(expected);
        duel_destroy(duel);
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
            if (!is_narrow(columns))
                assert_int_equal(knight_distance(board, board->knights[0], board->knights[1]),
                                 table_gather(board).moves);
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

/* Long enough that most rows get their totals from the period, and none from a search. */
TEST(totals_on_a_long_narrow_board_are_the_distances) {
    for (int columns = 1; columns <= 4; columns++) {
        for (int rows = 61; rows <= 64; rows++) {
            Board *board = board_create(rows, columns, 1);
            int16_t *cells = allocate_aligned(field_cells(rows, columns), sizeof *cells);
            Field searched = field_over(cells, rows, columns);
            int32_t totals[64 * 4];
            for (int from = 0; from < rows * columns; from++) {
                board->knights[0] = board_square(board, from);
                assert_true(knights_totals(board, &searched, totals));
                field_distances(&searched, board->knights[0]);
                for (int to = 0; to < rows * columns; to++)
                    assert_int_equal(totals[to], field_at(&searched, board_square(board, to)));
            }
            free_aligned(cells);
            board_destroy(board);
        }
    }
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

/* With the king on a pick-up square outside the window, one inside it must do as well. If so, it
 * does for any king, who loses at most his steps between the two. */
static void assert_window_suffices(const Board *board, Square knight, Square near) {
    for (int far = 0; far < board_squares(board); far++) {
        Square king = board_square(board, far);
        int outside = knight_distance(board, knight, king) + knight_distance(board, king, near),
            inside = INT32_MAX;
        for (int row = -NEAR_WINDOW; row <= NEAR_WINDOW && inside > outside; row++) {
            for (int column = -NEAR_WINDOW; column <= NEAR_WINDOW; column++) {
                Square pickup = square_after(knight, (Square){row, column});
                int walk = MAX(abs(pickup.row - king.row), abs(pickup.column - king.column));
                if (board_has(board, pickup))
                    inside = MIN(inside, walk + knight_distance(board, knight, pickup) +
                                             knight_distance(board, pickup, near));
            }
        }
        assert_true(inside <= outside);
    }
}

/* docs/camelot.md proves the rest: pick-ups over 24 squares away. An edge from 5 to 23 away
 * leaves the same window, and fewer pick-ups. */
TEST(the_window_holds_a_best_pickup_for_every_square_beside_a_knight) {
    static const int margins[] = {0, 1, 2, 3, 4, 24};
    for (int each = 0; each < 6 * 6 * 6 * 6; each++) {
        Square knight = {margins[each % 6], margins[each / 6 % 6]}, near[MOST_EXCEPTIONS];
        Board board = {.rows = knight.row + 1 + margins[each / 36 % 6],
                       .columns = knight.column + 1 + margins[each / 216]};
        if (is_narrow(MIN(board.rows, board.columns)))
            continue;
        for (int i = field_exceptions(board.rows, board.columns, knight, near); i-- > 0;)
            assert_window_suffices(&board, knight, near[i]);
    }
}

/* Enough knights that `table` changes over, and sides longer than a vector. */
TEST(table_and_sides_agree_with_layered_where_pruning_fails) {
    Random random = {3};
    for (const Family *family = generator_of(&camelot_problem)->families; family->name; family++) {
        for (int round = 0; round < 40 && strstr("camps,groups,cloud", family->name); round++) {
            Shape shape = shape_of_size(random_between(&random, 40, 130));
            shape.settings[0] = random_between(&random, 5, 130);
            shape.settings[1] = 2 * random_between(&random, 15, 60);
            Board *board = family_make(family, shape, &random);
            assert_agree(&camelot_problem, "table", "layered", board);
            assert_agree(&camelot_problem, "sides", "layered", board);
            board_destroy(board);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(closure_carries_links_between_strips),
        cmocka_unit_test(closure_fills_the_whole_table_where_links_come_in_crowds),
        cmocka_unit_test(table_knows_every_distance_on_narrow_and_small_boards),
        cmocka_unit_test(totals_on_a_long_narrow_board_are_the_distances),
        cmocka_unit_test(table_rules_out_no_better_carrier),
        cmocka_unit_test(the_window_holds_a_best_pickup_for_every_square_beside_a_knight),
        cmocka_unit_test(table_and_sides_agree_with_layered_where_pruning_fails),
    };
    return cmocka_run_group_tests_name("shortcuts", tests, NULL, NULL);
}
