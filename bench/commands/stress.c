/* joust stress: cross-checks the variants, and shrinks any disagreement. */
#include "bench/printing/stress.h"
#include "bench/check/counterexample.h"
#include "bench/commands/choices.h"
#include "bench/commands/programs.h"
#include "bench/printing/package.h"
#include "bench/system/files.h"

#include <string.h>

#define ENDLESS (INT64_C(1) << 60)

enum { HANG_SECONDS = 60, FOLDER_SECONDS = 10, PACKAGE_SECONDS = 5 };

static bool stress_built_in(const Call *call, Task *task, double seconds) {
    Shard shard = option_shard(call);
    Generator whole = generator_completed(generator_named(task->name));
    const Generator *generator = lasting(duplicate(&whole, 1, sizeof whole));
    StressRequest request = {.task = task,
                             .selection = {generator, option_text(call, "variant")},
                             .campaign = campaign_plan(generator, option_seed(call), shard),
                             .first = (uint64_t)option_number(call, "start", 0, ENDLESS, 0),
                             .seconds = seconds,
                             .hang_seconds = option_seconds(call, "time-limit", HANG_SECONDS),
                             .jobs = option_jobs(call)};
    int64_t usual =
        option_text(call, "seconds") ? ENDLESS : (int64_t)campaign_full_length(&request.campaign);
    request.end = request.first + (uint64_t)option_number(call, "cases", 1, ENDLESS, usual);
    StressFindings *found = lasting(allocate_zeroed(1, sizeof *found));
    *found = stress_variants(&request);
    char *path = found->agreed
                     ? NULL
                     : counterexample_save(option_text(call, "save"), task->name, found->input);
    print_stress(&request, found, path, option_text(call, "json"));
    free(path);
    return found->agreed;
}

static int list_unrejected(Findings *const *all, int count, Solver **kept) {
    int kept_count = 0;
    for (int i = 0; i < count; i++)
        if (all[i]->solver->role == ROLE_EXACT &&
            (was_accepted(all[i]) || verdict_of(&all[i]->outcome) == VERDICT_DISPUTED))
            kept[kept_count++] = all[i]->solver;
    return kept_count;
}

/* Checks each solution in a folder as `joust check` would, with the others as its witnesses.
 * Returns whether all were accepted. */
static bool stress_folder(const Call *call, Task *task) {
    const char *named = option_text(call, "variant");
    refuse_options(call, "start", "a folder");
    task_require_inputs(task);
    Solver **chosen = NULL;
    int count = 0;
    for (int i = 0; i < task->solvers.count; i++)
        if (named ? list_has(named, task->solvers.each[i]->name)
                  : task->solvers.each[i]->role == ROLE_EXACT)
            APPEND(chosen, count, task->solvers.each[i]);
    if (count == 0 && task->solvers.not_run.count)
        die("none of the solutions of %s can be run, such as %s", task->path,
            task->solvers.not_run.words[0]);
    if (count == 0)
        die("%s has no solution to hold to %s; put one in the folder, or name a wrong one with "
            "--variant",
            task->path, task->solvers.reference ? task->solvers.reference->name : "the others");
    CheckRequest request =
        choose_check(call, task, option_seconds(call, "seconds", FOLDER_SECONDS * count) / count);
    for (int i = 0; i < count; i++)
        task_build(task, chosen[i]->program, "the variant");
    Findings **all = lasting(allocate_zeroed((size_t)count, sizeof(Findings *)));
    choose_witnesses(&request, true);
    request.policy = POLICY_STRESS;
    for (int i = 0; i < count; i++)
        all[i] = check_solver(&request, chosen[i]);
    /* A disagreement with a solution that has since been rejected does not count. So a solution
     * that is in dispute is checked again, with only the remaining solutions as witnesses. */
    request.others = chosen;
    request.other_count = list_unrejected(all, count, chosen);
    bool agreed = true;
    for (int i = 0; i < count; i++) {
        if (decision_on(&all[i]->outcome).reason == REASON_SOLUTIONS_DIFFER &&
            request.other_count < count)
            all[i] = check_solver(&request, all[i]->solver);
        require_enough_evidence(all[i]);
        save_findings(call, &request, all[i], all[i]->solver->name);
        agreed &= was_accepted(all[i]);
    }
    print_folder_stress((CheckContext){&request, options_to_repeat(call)}, all, count,
                        option_text(call, "json"));
    free(chosen);
    return agreed;
}

/* Whether any solution has a promise: the verdict that a package says it should get. */
static bool has_promises(const Task *task) {
    for (int i = 0; i < task->solvers.count; i++)
        if (task->solvers.each[i]->promise.name)
            return true;
    return false;
}

static bool stress_promises(const Call *call, Task *task) {
    refuse_options(call, "start", "a package");
    CheckRequest request =
        choose_check(call, task, option_seconds(call, "seconds", PACKAGE_SECONDS));
    request.policy = POLICY_JUDGE;
    const PackageReport *report =
        stress_package(&request, option_text(call, "variant"),
                       option_text(call, "time-limit") || task->grading.time.stated > 0,
                       option_text(call, "seconds"));
    bool agreed = true;
    for (const SolutionReport *own = report->solutions;
         own && own < report->solutions + report->count; own++) {
        if (own->searched)
            save_findings(call, &request, own->searched, own->marks.solver->name);
        agreed &= solution_is_sound(own);
    }
    if (option_text(call, "json"))
        print_package_json(task, report);
    else
        print_package_report((CheckContext){&request, options_to_repeat(call)}, report);
    return agreed;
}

static bool takes_part(const Task *task, const char *named) {
    for (int i = 0; i < task->solvers.count; i++)
        if (!named || list_has(named, task->solvers.each[i]->name))
            return true;
    return false;
}

static ExitStatus run(const Call *call) {
    if (call->operands[0] && !generator_named(call->operands[0]))
        prepare_to_run_programs(option_jobs(call));
    Tasks problems = choose_tasks(call, call->operands[0]);
    const char *named = option_text(call, "variant");
    require_known(problems, VARIANT_NAMES, named);
    if (option_text(call, "cases") && option_text(call, "seconds"))
        die("give --cases or --seconds, not both");
    if (option_text(call, "save"))
        folder_make(option_text(call, "save"));
    if (has_promises(problems.tasks[0]))
        return stress_promises(call, problems.tasks[0]) ? EXIT_WELL : EXIT_FINDING;
    if (!problems.tasks[0]->in_process)
        return stress_folder(call, problems.tasks[0]) ? EXIT_WELL : EXIT_FINDING;
    int count = 0;
    for (int i = 0; i < problems.count; i++)
        count += takes_part(problems.tasks[i], named);
    bool agreed = true;
    for (int i = 0; i < problems.count; i++)
        if (takes_part(problems.tasks[i], named))
            agreed &= stress_built_in(call, problems.tasks[i],
                                      option_seconds(call, "seconds", INFINITY) / count);
    return agreed ? EXIT_WELL : EXIT_FINDING;
}

const Command stress_command = {
    .name = "stress",
    .operands = "[PROBLEM]",
    .most_operands = 1,
    .summary = "Cross-check the variants, and shrink any input on which they disagree.\nBy default "
               "it runs every small case, and every family at growing sizes.",
    .example = "joust stress camelot --variant wrong-near-pickup",
    .options = {LIST_OPTION(
                    "variant", "V,...",
                    "check these variants against a right one (default: all but the wrong ones)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("cases", "K",
                       "run this many cases of each problem, counting all shards together"),
                OPTION("seconds", "T", "run for this long instead, shared between the problems"),
                OPTION("start", "I", "begin at case number I (default: 0)"),
                OPTION("jobs", "J", "processes to use (default: one per core)"),
                OPTION("shard", "I/N", "run only part I of N of the cases, counting from 1"),
                OPTION("save", "DIR", "where a counterexample is saved (default: here)"),
                OPTION("json", NULL, "print one JSON object per problem"),
                LIMIT_OPTIONS("a case that takes longer fails (default: 60; in a folder, 10)"),
                FOLDER_OPTIONS, JUDGING_OPTIONS},
    .run = run,
};
