/* The checkers of solutions must be able to fail, for each rule that they enforce. */
#include "solvers/camelot/solution.h"
#include "solvers/duel/solution.h"
#include "solvers/snakes/solution.h"
#include "tests/unit/testing.h"

static void assert_fault(const char *fault, const char *expected) {
    assert_string_equal(fault ? fault : "none", expected);
}

/* Four fighters, and the lower number always wins. */
static const char *replay_fights(int count, const Fight *fights) {
    Duel *duel = parse_one(&duel_problem, "poi", "4 1111 0111 0011 0001");
    DuelSolution *solution = allocate_zeroed(1, sizeof *solution + (size_t)count * sizeof *fights);
    solution->count = count;
    memcpy(solution->fights, fights, (size_t)count * sizeof *fights);
    const char *fault = duel_replay(duel, solution, 1);
    free(solution);
    duel_destroy(duel);
    return fault;
}

TEST(duel_rules_are_enforced) {
    assert_fault(replay_fights(3, (Fight[]){{0, 3}, {1, 2}, {0, 1}}), "none");
    assert_fault(replay_fights(1, (Fight[]){{0, 2}}), "two fighters are not neighbours");
    assert_fault(replay_fights(1, (Fight[]){{1, 0}}),
                 "the table gives a fight to the other fighter");
    assert_fault(replay_fights(2, (Fight[]){{0, 1}, {1, 2}}), "a fighter is not in the ring");
    assert_fault(replay_fights(2, (Fight[]){{0, 1}, {0, 2}}), "the winner is not left alone");
}

TEST(camelot_rules_are_enforced) {
    Board *board = parse_one(&camelot_problem, "ioi", "A1B2");
    Square walk[] = {{0, 0}, {1, 1}}, ride[] = {{1, 1}, {2, 3}};
    CamelotSolution *solution = allocate_zeroed(1, sizeof *solution + sizeof(Route));
    *solution = (CamelotSolution){.gather = {2, 3}, .king = {1, walk}, .knight_count = 1};
    solution->knights[0] = (Route){1, ride};
    assert_fault(camelot_replay(board, solution, 2), "none");
    assert_fault(camelot_replay(board, solution, 1), "the moves do not add up to the answer");
    solution->carrier = NO_CARRIER;
    assert_fault(camelot_replay(board, solution, 2), "the king does not arrive");
    solution->carrier = 0;
    walk[1] = (Square){0, 1};
    assert_fault(camelot_replay(board, solution, 2), "the king does not arrive");
    ride[1] = (Square){3, 2};
    assert_fault(camelot_replay(board, solution, 2), "a knight does not arrive");
    ride[1] = (Square){-1, 2};
    assert_fault(camelot_replay(board, solution, 2), "a knight's route breaks the rules");
    ride[1] = (Square){2, 2};
    assert_fault(camelot_replay(board, solution, 2), "a knight's route breaks the rules");
    walk[1] = (Square){0, 2};
    assert_fault(camelot_replay(board, solution, 2), "the king's route breaks the rules");
    free(solution);
    board_destroy(board);
}

/* Sixteen squares, with a ladder from 3 to 10 and a snake from 10 to 2. */
static const char *replay_rolls(const char *digits, int64_t answer) {
    Track *track = parse_one(&snakes_problem, "anarc", "1  4 1 1  10 2  3 10");
    SnakesSolution *solution = allocate_zeroed(1, sizeof *solution + strlen(digits));
    for (; *digits; digits++)
        solution->rolls[solution->count++] = (uint8_t)(*digits - '0');
    const char *fault = snakes_replay(track, solution, answer);
    free(solution);
    track_destroy(track);
    return fault;
}

TEST(snakes_rules_are_enforced) {
    assert_fault(replay_rolls("26", 2), "none");
    assert_fault(replay_rolls("233", 2), "the number of rolls is not the answer");
    assert_fault(replay_rolls("78", 2), "a roll is not on the die");
    assert_fault(replay_rolls("636", 3), "the token does not end on the last square");
    assert_fault(replay_rolls("255", 3), "the token does not end on the last square");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(duel_rules_are_enforced),
        cmocka_unit_test(camelot_rules_are_enforced),
        cmocka_unit_test(snakes_rules_are_enforced),
    };
    return cmocka_run_group_tests_name("replay", tests, NULL, NULL);
}
