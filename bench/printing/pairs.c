#include "bench/output/json.h"
#include "bench/printing/benchmark.h"

#include <inttypes.h>

static const char *const reasons[] = {[ROW_ONLY_OLD] = "only the old build has it",
                                      [ROW_ONLY_NEW] = "only the new build has it",
                                      [ROW_TOO_LARGE] = "beyond its limit",
                                      [ROW_ANSWERS_DIFFER] =
                                          "THE ANSWERS DIFFER, or one of them crashed",
                                      [ROW_NEW_IS_TOO_SLOW] = "THE NEW ONE RUNS OUT OF TIME"};

static void print_change(const PairRow *row) {
    Estimate ratio = row->ratio;
    int decimals = percent_decimals(ratio);
    char interval[64] = "(too few samples)";
    if (isfinite(ratio.high))
        snprintf(interval, sizeof interval, "(%+.*f%% to %+.*f%%)", decimals, 100 * (ratio.low - 1),
                 decimals, 100 * (ratio.high - 1));
    printf("%+6.*f%% %-20s ", decimals, 100 * (ratio.value - 1), interval);
    if (row->change != CHANGE_UNCLEAR)
        print_outcome(row->change == CHANGE_FASTER, change_names[row->change]);
    else
        fputs(row->is_decided ? "no change" : "unclear", stdout);
}

void print_pairs(const PairRequest *request, const PairComparison *comparison) {
    int changes[3] = {0}, undecided = 0;
    printf("%-8s %-10s %-12s %10s  %s\n", "problem", "variant", "family", "size",
           "new time against old");
    for (const PairRow *row = comparison->rows; row < comparison->rows + comparison->count; row++) {
        printf("%-8s %-10s %-12s %10" PRId64 " ", row->kind.task->name, row->variant,
               family_of(&row->kind), row->kind.size);
        if (row->state == ROW_TIMED) {
            print_change(row);
            changes[row->change] += row->is_decided;
            undecided += !row->is_decided;
        } else {
            printf(" %s", reasons[row->state]);
        }
        putchar('\n');
    }
    printf("\n%d slower, %d faster, %d within %g%%, %d unclear%s.\n", changes[CHANGE_SLOWER],
           changes[CHANGE_FASTER], changes[CHANGE_UNCLEAR], 100 * request->threshold, undecided,
           undecided ? " (--seconds gives more samples)" : "");
}

void print_pairs_json(const PairComparison *comparison) {
    for (const PairRow *row = comparison->rows; row < comparison->rows + comparison->count; row++) {
        if (row->state != ROW_TIMED) {
            note("%s %s, %s, size %" PRId64 ": %s", row->kind.task->name, row->variant,
                 family_of(&row->kind), row->kind.size, reasons[row->state]);
            continue;
        }
        Json *json = &(Json){.out = stdout};
        json_object(json, NULL);
        json_text(json, "problem", row->kind.task->name);
        json_text(json, "variant", row->variant);
        json_text(json, "family", family_of(&row->kind));
        json_integer(json, "size", row->kind.size);
        json_number(json, "ratio", row->ratio.value);
        json_number(json, "low", row->ratio.low);
        json_number(json, "high", row->ratio.high);
        json_text(json, "verdict", change_names[row->change]);
        json_integer(json, "samples", row->visits);
        json_close(json);
    }
}
