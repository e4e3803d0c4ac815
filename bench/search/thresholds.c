#include "bench/search/thresholds.h"

#include "solvers/common/memory.h"

#include <string.h>

enum { MOST_INPUT_BYTES = 2 << 10 };

struct Bisection {
    char first_input[MOST_INPUT_BYTES]; /* empty if no bisection is under way */
    SpecNumber number;
    bool goes_up, may_turn; /* may_turn: the other direction has not been tried */
    /* These three are distances from the number's first value. `same` is the farthest that has
     * given the first output. `different` is the nearest that has given another output or no valid
     * input, and is at first just past the end of the range. `latest` is the one being tried. */
    uint64_t same, different, latest;
    int steps; /* how many values have been tried in this direction */
    bool has_output;
    uint64_t first_output, latest_output;
};

Bisection *bisection_create(void) {
    return lasting(allocate_zeroed(1, sizeof(Bisection)));
}

static uint64_t room_to_move(const Bisection *bisection) {
    const SpecNumber *number = &bisection->number;
    return bisection->goes_up ? (uint64_t)number->high - (uint64_t)number->value
                              : (uint64_t)number->value - (uint64_t)number->low;
}

static void set_out(Bisection *bisection, bool goes_up) {
    bisection->goes_up = goes_up;
    bisection->same = 0;
    bisection->different = room_to_move(bisection) + 1;
    bisection->steps = 0;
}

void bisection_begin(Bisection *bisection, Task *task, const char *input, Random *random) {
    *bisection = (Bisection){.may_turn = true};
    size_t length = strnlen(input, MOST_INPUT_BYTES);
    if (length == MOST_INPUT_BYTES ||
        !task->edits.pick_number(task, input, random, &bisection->number))
        return;
    memcpy(bisection->first_input, input, length + 1);
    set_out(bisection, random_one_in(random, 2));
}

void bisection_note(Bisection *bisection, uint64_t output_hash) {
    bisection->has_output = true;
    bisection->latest_output = output_hash;
}

/* Narrows the interval by what the latest input gave. If the output is the same at the end of the
 * range, the other direction is tried. Returns false if the bisection is over. */
static bool narrow(Bisection *bisection) {
    bool has_output = bisection->has_output;
    bisection->has_output = false;
    if (bisection->steps == 0 && !has_output)
        return false;
    if (bisection->steps == 0)
        bisection->first_output = bisection->latest_output;
    else if (has_output && bisection->latest_output == bisection->first_output)
        bisection->same = bisection->latest;
    else
        bisection->different = bisection->latest;
    if (bisection->may_turn && bisection->same == room_to_move(bisection)) {
        bisection->may_turn = false;
        set_out(bisection, !bisection->goes_up);
    }
    return bisection->different - bisection->same > 1;
}

/* Most numbers have no threshold. Either every change to them shows in the output, or none does. So
 * the neighbour and the end of the range are tried first, and either may end the bisection. */
static uint64_t next_distance(const Bisection *bisection) {
    if (bisection->steps == 0)
        return 1;
    if (bisection->steps == 1)
        return bisection->different - 1;
    return bisection->same + (bisection->different - bisection->same) / 2;
}

char *bisection_next(Bisection *bisection, Task *task, double deadline) {
    while (*bisection->first_input && narrow(bisection)) {
        bisection->latest = next_distance(bisection);
        bisection->steps++;
        SpecNumber moved = bisection->number;
        uint64_t change = bisection->goes_up ? bisection->latest : -bisection->latest;
        moved.value = (int64_t)((uint64_t)moved.value + change);
        char *input = task->edits.set_number(task, bisection->first_input, moved, deadline);
        if (input)
            return input;
    }
    *bisection->first_input = '\0';
    return NULL;
}
