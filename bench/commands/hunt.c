/* joust hunt: looks for an input that makes a solver slow. */
#include "bench/search/hunt.h"
#include "bench/commands/choices.h"
#include "bench/commands/programs.h"
#include "bench/output/terminal.h"

#include <inttypes.h>

/* The default of --size for a built-in variant. */
enum { VARIANT_SIZE = 500 };

/* Chooses the solver to hunt for. In a folder the default is the last solver that is meant to be
 * right, or the reference if there is no such solver. */
static Solver *choose_target(const Call *call, Task *task) {
    if (call->operands[1]) {
        refuse_options(call, "variant", "a source file");
        return add_source(call, task, call->operands[1]);
    }
    for (int i = task->solvers.count;
         !task->solvers.fastest && !option_text(call, "variant") && i-- > 0;)
        if (task->solvers.each[i]->role == ROLE_EXACT)
            return task->solvers.each[i];
    return choose_solver(task, option_text(call, "variant"));
}

/* Returns the task from which the inputs come. A user's program gets only inputs that its judge
 * may send, in the format that the program uses. A built-in variant has no such limits. */
static Task *task_for(const Call *call, Task *task, Solver *solver) {
    if (solver->variant)
        return task_without_limits(task);
    task_build(task, solver->program, "the program");
    CheckRequest brief = choose_trial(call, task, 0.05);
    const Findings *findings = check_solver(&brief, solver);
    if (findings->format_state != FORMAT_KNOWN)
        die("%s passes no format's sample; `joust check` says more", solver->name);
    if (!was_accepted(findings))
        note("warning: %s fails on a small input (%s); `joust check` says more", solver->name,
             verdict_code(verdict_of(&findings->outcome)));
    return findings->task;
}

/* Says how the found input was made, in words that can follow "came from". */
static const char *origin_of(const HuntRequest *request, const HuntFindings *found) {
    static const char *const hacks[MIXTURE_KINDS] = {
        [MIXTURE_NEAR_TOP] = "values near the top of their ranges",
        [MIXTURE_OWN_ENDS] = "values at the ends of their ranges",
        [MIXTURE_COLLIDING_KEYS] = "keys that collide in an unordered_map",
        [MIXTURE_EVEN_KEYS] = "keys that are multiples of a power of two",
        [MIXTURE_DICT_KEYS] = "keys that collide in Python's dict",
        [MIXTURE_MANY_DIVISORS] = "numbers with many divisors",
        [MIXTURE_PRIMES] = "large primes",
        [MIXTURE_CONSECUTIVE] = "consecutive numbers",
        [MIXTURE_AGAINST_MIDDLE_PIVOT] = "an order made against a quicksort with a middle pivot",
        [MIXTURE_AGAINST_MEDIAN_PIVOT] = "an order made against a quicksort with a median of three",
        [MIXTURE_ORGAN_PIPE] = "values that rise and then fall"};
    Recipe recipe = found->recipe;
    if (recipe.size && hacks[recipe.mixture])
        return hacks[recipe.mixture];
    if (recipe.size && recipe.mixture == MIXTURE_NONE && recipe.family >= 0)
        return lasting(
            formatted("the family %s", request->task->inputs.families[recipe.family].name));
    return found->origin;
}

static void report_slowest(const HuntRequest *request, const HuntFindings *found) {
    const double least_clear_ratio = 1.05;
    const char *name = request->solver->name;
    const char *family = request->task->inputs.families[request->first.family].name;
    uint64_t tried = found->tried + 1;
    if (found->ratio < least_clear_ratio)
        note("of %" PRIu64 " input%s, none was clearly slower than the first, which was of the "
             "family %s. On the one printed, %s takes %s of CPU time",
             tried, plural(tried), family, name, duration_to(found->seconds, 2).text);
    else
        note("the slowest of %" PRIu64 " inputs came from %s. On it, %s takes %s of CPU time. That "
             "is %.1f times its time on the first input, which was of the family %s",
             tried, origin_of(request, found), name, duration_to(found->seconds, 2).text,
             found->ratio, family);
    if (found->ran_out_in_a_solve)
        note("the time for the search ran out while %s was still working on an input", name);
}

static void report(const HuntRequest *request, const HuntFindings *found) {
    const char *name = request->solver->name;
    Decision decision = decide(found->evidence, POLICY_TRIAL);
    if (decision.verdict != VERDICT_AC)
        note("%s fails on this input, which came from %s: %s", name, origin_of(request, found),
             decision_meaning(decision));
    else if (found->seconds == 0)
        note("%s did not finish the first input in %g s, so that is the one printed", name,
             request->seconds);
    else
        report_slowest(request, found);
    if (found->evidence.end == END_OUT_OF_TIME && found->seconds > found->first_seconds)
        note("it was stopped after %s of CPU time. The first input took %s",
             duration_to(found->seconds, 2).text, duration_to(found->first_seconds, 2).text);
    if (found->place)
        note("%s", found->place);
}

static ExitStatus run(const Call *call) {
    prepare_to_run_programs(option_jobs(call));
    Task *task = choose_task(call, call->operands[0]);
    Solver *solver = choose_target(call, task);
    int family = choose_family(task, option_text(call, "family"));
    require_known((Tasks){&task, 1}, SETTING_NAMES, option_text(call, "set"));
    task = task_for(call, task, solver);
    int64_t size = option_number(
        call, "size", 1, task->in_process ? task->inputs.largest_size : INT64_MAX,
        solver->variant ? MIN(VARIANT_SIZE, task->inputs.largest_size) : task->inputs.largest_size);
    HuntRequest request = {.task = task,
                           .solver = solver,
                           .first = {.family = family,
                                     .size = size,
                                     .settings = option_text(call, "set"),
                                     .seed = option_seed(call)},
                           .keeps_family = option_text(call, "family"),
                           .limits = choose_limits(call, task),
                           .seconds = option_seconds(call, "seconds", 10)};
    if (task->in_process)
        refuse_settings(task, size, task->in_process->refusal(task, request.first));
    HuntFindings found = hunt(&request);
    report(&request, &found);
    fputs(found.input, stdout);
    free(found.input);
    free(found.place);
    return found.evidence.end == END_WELL ? EXIT_WELL : EXIT_FINDING;
}

const Command hunt_command = {
    .name = "hunt",
    .operands = "PROBLEM [SOURCE]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Search for an input that makes a solver slow, and print the slowest found.",
    .example = "joust hunt duel --family upsets --seconds 60 > slow.in",
    .options = {OPTION("variant", "V", "the solver (default: the fastest)"),
                OPTION("family", "F", "search only within this family (default: try them all)"),
                OPTION("size", "N", "the input's size (default: 500; for a program, the largest)"),
                LIST_OPTION("set", "NAME=N", "change a setting of the family; may be repeated"),
                OPTION("seconds", "T", "how long to search (default: 10)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("format", "F",
                       "the format (default: the program's, or the problem's first)"),
                LIMIT_OPTIONS(
                    "the limit on one run of a program; passing it ends the search (default: 10)"),
                FOLDER_OPTIONS},
    .run = run,
};
