/* Prints the results of `joust compare`, as a plain table, as Markdown or as JSON. */
#include "bench/output/json.h"
#include "bench/printing/benchmark.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

static const char *const reasons[] = {[ROW_ONLY_OLD] = "only the old build has it",
                                      [ROW_ONLY_NEW] = "only the new build has it",
                                      [ROW_TOO_LARGE] = "too large for both",
                                      [ROW_ANSWERS_DIFFER] =
                                          "THE ANSWERS DIFFER, or one of them crashed",
                                      [ROW_NEW_RUNS_OUT] = "THE NEW ONE RUNS OUT OF TIME OR MEMORY",
                                      [ROW_OLD_RUNS_OUT] = "only the new one finished"};

#define EACH_ROW(row, comparison)                                                                  \
    for (const PairRow *(row) = (comparison)->rows;                                                \
         (row) && (row) < (comparison)->rows + (comparison)->count; (row)++)

/* ---- Cells */

/* Formats a ratio as a change in percent, such as +12%. Gives "" if the ratio was not
 * measured. */
static Figure percent_change(double ratio, int decimals) {
    Figure shown = {""};
    double scale = pow(10, decimals), percent = round(100 * (ratio - 1) * scale) / scale;
    if (!isnan(ratio)) /* adding 0 turns -0 into 0 */
        snprintf(shown.text, sizeof shown.text, "%+.*f%%", decimals, percent + 0.0);
    return shown;
}

static const char *interval_of(Estimate ratio) {
    int decimals = percent_decimals(ratio);
    if (!isfinite(ratio.high))
        return "(too few samples)";
    return lasting(formatted("(%s to %s)", percent_change(ratio.low, decimals).text,
                             percent_change(ratio.high, decimals).text));
}

static const char *finding_of(const PairRequest *request, const PairRow *row) {
    static const char *const words[][3] = {
        [BY_TIME] = {"no change", "slower", "faster"},
        [BY_STEPS] = {"no change", "more steps", "fewer steps"},
        [BY_MEMORY] = {"no change", "more memory", "less memory"}};
    return row->is_decided ? words[request->by][change_by_criterion(request, row)] : "unclear";
}

static const char *reason_of(const PairRow *row) {
    if (row->failure && row->state == ROW_ANSWERS_DIFFER)
        return lasting(formatted("FAILED: %s", row->failure));
    return reasons[row->state];
}

static double whole_ratio(const PairRow *row) {
    return quantile(row->whole_ratios, row->visits, 0.5);
}

/* ---- Sentences */

static void print_failures(const PairRequest *request, const PairComparison *comparison) {
    enum { MOST_SHOWN = 3 };
    int shown = 0;
    bool has_given_input = false;
    EACH_ROW (row, comparison) {
        if (!row->failure || shown++ >= MOST_SHOWN)
            continue;
        printf("On %s, %s.\n", input_name(&row->kind), row->failure);
        if (has_given_input || !is_finding(request, row))
            continue;
        has_given_input = true;
        if (!row->kind.file)
            printf("That input: %s\n",
                   (char *)lasting(command_to_make(&row->kind, request->inputs.seed, 1)));
        puts(
            "To see the outputs, and any fault that the sanitizers find, give that input to `joust "
            "check` with --input FILE.");
    }
    if (is_marked(request))
        puts("Both versions have joust:start and joust:stop, so the marked part decides.");
    if (shown > 0 || is_marked(request))
        putchar('\n');
}

/* Warns if a row passes although the whole program is plainly slower. That can happen when
 * steps, memory or the time of the marked part decide the result. */
static void print_slowdown_that_passes(const PairRequest *request, const PairRow *row) {
    if (!request->programs[NEW] || !(whole_ratio(row) > PLAINLY_SLOWER))
        return;
    if (request->by == BY_TIME && !is_marked(request))
        return;
    printf("Warning: on %s the whole program takes %s times as long. %s\n", input_name(&row->kind),
           rounded(whole_ratio(row), BRIEF_DIGITS).text,
           request->by == BY_TIME ? "That is outside the marks, so it does not decide."
                                  : "With this --by, time does not decide.");
}

static void print_totals(const PairRequest *request, const PairComparison *comparison) {
    static const char *const forms[] = {[BY_TIME] = "\n%d slower, %d faster",
                                        [BY_STEPS] = "\n%d with more steps, %d with fewer",
                                        [BY_MEMORY] = "\n%d with more memory, %d with less"};
    int changes[3] = {0}, undecided = 0, failed = 0;
    EACH_ROW (row, comparison) {
        if (row->state == ROW_TIMED && row->is_decided)
            changes[change_by_criterion(request, row)]++;
        undecided += row->state == ROW_TIMED && !row->is_decided;
        failed += row->state != ROW_TIMED && is_finding(request, row);
    }
    printf(forms[request->by], changes[CHANGE_SLOWER], changes[CHANGE_FASTER]);
    printf(", %d within %g%%, %d unclear%s", changes[CHANGE_UNCLEAR], 100 * request->threshold,
           undecided, undecided ? " (--seconds gives more samples)" : "");
    if (failed > 0)
        printf(", %d FAILED", failed);
    puts(".");
    EACH_ROW (row, comparison)
        if (row->state == ROW_TIMED && !is_finding(request, row))
            print_slowdown_that_passes(request, row);
    if (request->programs[NEW] && are_inputs_named(&request->inputs))
        puts("Only the inputs that you named were compared. Without --size and --input, both "
             "versions are also run on the largest inputs.");
    if (comparison->largest_left_out > 0)
        printf(
            "On %d more of the families, the largest input was not tried; --family asks for one.\n",
            comparison->largest_left_out);
}

static void print_cause(const PairRow *row) {
    bool is_new_slower = row->ratio.value > 1;
    double ratio = is_new_slower ? row->ratio.value : 1 / row->ratio.value;
    printf("On %s the %s version is ", input_name(&row->kind), is_new_slower ? "new" : "old");
    if (ratio < 2)
        printf("%.0f%% slower", 100 * (ratio - 1));
    else
        printf("%s times slower", rounded(ratio, BRIEF_DIGITS).text);
    printf(": %s.\n", row->explanation.text);
}

void print_pair_counts(const PairRequest *request, const PairComparison *comparison) {
    const double most_of_the_steps = 0.5;
    bool needs_advice_on_marks = !is_marked(request);
    EACH_ROW (row, comparison)
        needs_advice_on_marks &= row->state == ROW_TIMED || !is_finding(request, row);
    EACH_ROW (row, comparison) {
        if (row->not_counted && request->by == BY_TIME)
            printf("The steps were not counted, so no cause is given: %s.\n", row->not_counted);
        if (row->explanation.text)
            print_cause(row);
        if (request->by == BY_TIME && !isnan(steps_ratio(row)) && !row->explanation.text)
            printf("On %s the steps (machine instructions) change by %s.\n", input_name(&row->kind),
                   percent_change(steps_ratio(row), 1).text);
        bool is_plain_to_see = row->change == CHANGE_SLOWER && row->ratio.value > PLAINLY_SLOWER;
        if (row->reading_share > most_of_the_steps && needs_advice_on_marks && !is_plain_to_see) {
            printf("Reading the input is at least %.0f%% of each version's steps, which hides a "
                   "change in the rest. To compare only the solve, put these two comments round it "
                   "in both, each on a line of its own:\n    // joust:start\n    // joust:stop\n",
                   floor(100 * row->reading_share));
            needs_advice_on_marks = false;
        }
    }
}

/* ---- Tables */

static void print_figures(const PairRequest *request, const PairRow *row) {
    printf("%7s %-20s ", percent_change(row->ratio.value, percent_decimals(row->ratio)).text,
           interval_of(row->ratio));
    if (is_marked(request))
        printf("%7s ", percent_change(whole_ratio(row), 0).text);
    if (request->by == BY_STEPS)
        printf("%8s ", percent_change(steps_ratio(row), 1).text);
    if (request->programs[NEW])
        printf("%7s  ", percent_change(memory_ratio(row), 0).text);
    Change change = change_by_criterion(request, row);
    if (change == CHANGE_UNCLEAR)
        fputs(finding_of(request, row), stdout);
    else
        print_outcome(change == CHANGE_FASTER, finding_of(request, row));
}

void print_pairs(const PairRequest *request, const PairComparison *comparison) {
    print_failures(request, comparison);
    printf("%-8s %-10s %-12s %10s  %-27s%s%s%s\n", "problem", "variant", "family", "size",
           is_marked(request) ? "marked part, new against old" : "new time against old",
           is_marked(request) ? "  whole" : "", request->by == BY_STEPS ? "    steps" : "",
           request->programs[NEW] ? "  memory" : "");
    EACH_ROW (row, comparison) {
        printf("%-8s %-10s %-12s %10" PRId64 " ", row->kind.task->name, row->variant,
               family_of(&row->kind), row->kind.size);
        if (row->state == ROW_TIMED)
            print_figures(request, row);
        else
            printf(" %s", reason_of(row));
        putchar('\n');
    }
    print_totals(request, comparison);
}

/* Prints a Markdown cell. Punctuation is escaped, so that a name is not taken for markup. */
static void print_cell(const char *text) {
    fputs("| ", stdout);
    for (; *text; text++)
        printf("%s%c", ispunct((unsigned char)*text) && !strchr("-.", *text) ? "\\" : "", *text);
    putchar(' ');
}

void print_pairs_markdown(const PairRequest *request, const PairComparison *comparison) {
    print_failures(request, comparison);
    puts("| Problem | Variant | Family | Size | Time | Interval | Steps | Memory | Verdict |\n"
         "|---|---|---|--:|--:|---|--:|--:|---|");
    EACH_ROW (row, comparison) {
        print_cell(row->kind.task->name);
        print_cell(row->variant);
        print_cell(family_of(&row->kind));
        printf("| %" PRId64 " ", row->kind.size);
        if (row->state == ROW_TIMED)
            printf("| %s | %s | %s | %s | %s |\n",
                   percent_change(row->ratio.value, percent_decimals(row->ratio)).text,
                   interval_of(row->ratio), percent_change(steps_ratio(row), 1).text,
                   percent_change(memory_ratio(row), 0).text, finding_of(request, row));
        else
            printf("| | | | | %s |\n", reason_of(row));
    }
    print_totals(request, comparison);
}

/* A row that was not timed gets a note on standard error instead of a JSON object. */
void print_pairs_json(const PairRequest *request, const PairComparison *comparison) {
    EACH_ROW (row, comparison) {
        if (row->state != ROW_TIMED) {
            note("%s %s, %s: %s", row->kind.task->name, row->variant, input_name(&row->kind),
                 row->failure ? row->failure : reasons[row->state]);
            continue;
        }
        Json *json = &(Json){.out = stdout};
        json_object(json, NULL);
        json_text(json, "problem", row->kind.task->name);
        json_text(json, "variant", row->variant);
        json_text(json, "family", family_of(&row->kind));
        json_integer(json, "size", row->kind.size);
        if (request->programs[NEW])
            json_text(json, "part", is_marked(request) ? "marked" : "process");
        json_number(json, "ratio", row->ratio.value);
        json_number(json, "low", row->ratio.low);
        json_number(json, "high", row->ratio.high);
        json_text(json, "verdict", change_names[change_by_criterion(request, row)]);
        json_integer(json, "samples", row->visits);
        if (is_marked(request))
            json_number(json, "whole_ratio", whole_ratio(row));
        json_number(json, "steps_ratio", steps_ratio(row));
        json_number(json, "memory_ratio", memory_ratio(row));
        json_text(json, "cause", cause_names[row->explanation.cause]);
        json_close(json);
    }
}
