/* joust stress: cross-checks the variants, and shrinks any disagreement. */
#include "bench/commands/choices.h"
#include "bench/output/terminal.h"
#include "bench/stress/run.h"
#include "bench/system/clock.h"
#include "bench/system/files.h"

#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static bool record_failure(Stress *stress, uint64_t index) {
    for (uint64_t lowest = stress->failure; index < lowest;)
        if (atomic_compare_exchange_weak(&stress->failure, &lowest, index))
            return true;
    return false;
}

static void work(void *context, int worker) {
    Stress *stress = context;
    while (now() - stress->started < stress->seconds && !worker_dismissed()) {
        uint64_t index = stress->in_hand[worker] = stress->next++;
        if (index >= stress->end || index > stress->failure)
            return;
        if (!campaign_includes(&stress->campaign, index))
            continue;
        alarm(HANG_SECONDS);
        void *instance = campaign_case(&stress->campaign, index);
        CheckResult result = crosscheck(&stress->selection, instance, key_of(stress, index), NULL);
        stress->out_of_reach += result == CHECK_OUT_OF_REACH;
        if (result == CHECK_FAILED && record_failure(stress, index))
            stress->death = 0;
        stress->selection.generator->problem->destroy(instance);
    }
}

static void died(void *context, int worker, int status) {
    Stress *stress = context;
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_BAD_CALL)
        give_up(); /* out of memory, and it said so */
    if (record_failure(stress, stress->in_hand[worker]))
        stress->death = status;
}

static void tick(void *context) {
    Stress *stress = context;
    uint64_t done = stress->next - stress->first;
    double by_cases = (double)done / (double)(stress->end - stress->first);
    progress(MAX(by_cases, (now() - stress->started) / stress->seconds), "%s: %" PRIu64 " cases",
             stress->selection.generator->problem->name, done);
}

static Campaign choose_campaign(const Call *call, const Generator *generator) {
    const char *given = option_text(call, "shard");
    ListItem shard;
    snprintf(shard, sizeof shard, "%s", given ? given : "1/1");
    char *slash = strchr(shard, '/');
    if (!slash)
        die("--shard takes I/N, such as 2/8, not '%s'", given);
    *slash = '\0';
    int64_t shards = parse_number(slash + 1, "N in --shard I/N", 1, 1000000);
    int64_t own = parse_number(shard, "I in --shard I/N", 1, shards);
    return campaign_plan(generator, option_seed(call), (uint64_t)own - 1, (uint64_t)shards);
}

static bool stress_problem(const Call *call, const Generator *generator, double seconds) {
    const int64_t endless = INT64_C(1) << 60;
    Stress *stress = allocate_shared(sizeof *stress);
    stress->selection = (Selection){generator, option_text(call, "variant")};
    stress->campaign = choose_campaign(call, generator);
    int64_t usual =
        option_text(call, "seconds") ? endless : (int64_t)campaign_full_length(&stress->campaign);
    stress->next = stress->first = (uint64_t)option_number(call, "start", 0, endless, 0);
    stress->end = stress->first + (uint64_t)option_number(call, "cases", 1, endless, usual);
    stress->failure = NO_FAILURE;
    stress->seconds = seconds;
    stress->started = now();
    workers_run(&(Job){work, died, tick, stress}, option_jobs(call));
    progress_clear();
    (stress->failure == NO_FAILURE ? report_success : report_failure)(call, stress);
    return stress->failure == NO_FAILURE;
}

static bool takes_part(const Generator *generator, const char *named) {
    for (const Variant *const *each = generator->problem->variants; *each; each++)
        if (!named || list_has(named, (*each)->name))
            return true;
    return false;
}

static ExitStatus run(const Call *call) {
    const Generator *const *problems = choose_problems(call->operands[0]);
    const char *named = option_text(call, "variant");
    require_known(problems, VARIANT_NAMES, named);
    if (option_text(call, "cases") && option_text(call, "seconds"))
        die("give --cases or --seconds, not both");
    if (option_text(call, "save"))
        folder_make(option_text(call, "save"));
    int count = 0;
    for (const Generator *const *each = problems; *each; each++)
        count += takes_part(*each, named);
    bool agreed = true;
    for (const Generator *const *each = problems; *each; each++)
        if (takes_part(*each, named))
            agreed &=
                stress_problem(call, *each, option_seconds(call, "seconds", INFINITY) / count);
    return agreed ? EXIT_WELL : EXIT_FINDING;
}

const Command stress_command = {
    .name = "stress",
    .operands = "[PROBLEM]",
    .most_operands = 1,
    .summary = "Cross-check the variants, and shrink any input on which they disagree.\nBy default "
               "it runs every small case, and every family at growing sizes.",
    .example = "joust stress camelot --variant wrong-near-pickup",
    .options = {LIST_OPTION("variant", "V,...",
                            "check these against an exact one (default: all but the wrong ones)"),
                OPTION("seed", "S", "the seed (default: 1)"),
                OPTION("cases", "K", "run this many cases of each problem, over all shards"),
                OPTION("seconds", "T", "or run for this long, over all problems"),
                OPTION("start", "I", "begin at case number I (default: 0)"),
                OPTION("jobs", "J", "processes to use (default: one per core)"),
                OPTION("shard", "I/N", "run only share I of N, counting from 1"),
                OPTION("save", "DIR", "where a counterexample is saved (default: here)"),
                OPTION("json", NULL, "print one JSON object per problem")},
    .run = run,
};
