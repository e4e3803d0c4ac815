#include "bench/problems/folder/support.h"

#include "bench/judging/exceptions.h"
#include "bench/output/terminal.h"
#include "bench/problems/folder/endings.h"

#include <inttypes.h>
#include <string.h>

enum { SMALL_SIZE = 100 };

/* If the search's deadline stops a run on a small input after at least this long, the run counts as
 * a hang. */
#define LEAST_HANG_SECONDS 3.0

static bool was_only_cut_short(const Execution *run, bool is_small) {
    return run->ending.was_cut && !(is_small && run->ending.seconds >= LEAST_HANG_SECONDS);
}

char *run_generator(Task *task, Program *generator, const Words *arguments, int64_t size,
                    bool may_fail, double deadline) {
    task_build(task, generator, "the generator");
    Limits limits =
        support_limits(task, size <= SMALL_SIZE ? SMALL_SECONDS : LARGE_SECONDS, deadline);
    Execution run = run_program(generator, "", arguments, limits, RUN_QUICK);
    bool has_failed = run.end != END_WELL || count_tokens(run.output) == 0;
    bool was_cut = was_only_cut_short(&run, size <= SMALL_SIZE);
    if (!has_failed)
        return run.output;
    if (!was_cut && !may_fail)
        task_fault(task, generator, NULL, "the generator, %s %s, %s%s", program_name(generator),
                   words_joined(arguments, " "),
                   run.end == END_WELL ? "printed nothing" : "failed: ",
                   run.end == END_WELL ? "" : describe_failure(&run, limits));
    task->inputs.why_no_input = was_cut ? "the generator did not finish in the time" : NULL;
    free(run.output);
    return NULL;
}

static char *last_line_of(const char *text) {
    Buffer said;
    print_quoted_end(buffer_open(&said), text, 1);
    char *line = buffer_close(&said), *last;
    line[said.size - (said.size > 0)] = '\0';
    line = (last = strrchr(line, '\n')) ? last + 1 : line;
    line = copy_text(line + strspn(line, " "));
    free(said.bytes);
    return line;
}

char *run_validator(Task *task, const Validator *own, const char *input, bool is_described,
                    double deadline) {
    Program *validator = own->program;
    task_build(task, validator, "the validator");
    bool is_small = strnlen(input, SMALL_BYTES) < SMALL_BYTES;
    Limits limits = support_limits(task, is_small ? SMALL_SECONDS : LARGE_SECONDS, deadline);
    Execution run = run_program(validator, input, &own->arguments, limits, RUN_QUICK_STATUS);
    int status = status_of(&run);
    char *objection = NULL;
    if (was_only_cut_short(&run, is_small)) {
        objection =
            copy_text(task->inputs.why_no_input = "the validator did not finish in the time");
    } else if (status != PACKAGE_ACCEPTS && (status != 0 || follows_package(validator))) {
        /* A package's validator refuses an input by ending in any way but status 42, even by a
         * failed assertion or a hang. For any other validator, a crash or a hang is its own
         * fault. */
        if (!follows_package(validator) &&
            (status < 0 || crashed_by_exception(run.ending.errors, !is_described)))
            task_fault(task, validator, input, "the validator, %s, failed: %s",
                       program_name(validator), describe_failure(&run, limits));
        char *line = run.end == END_OUT_OF_TIME
                         ? describe_failure(&run, limits)
                         : last_line_of(*run.ending.errors ? run.ending.errors : run.output);
        objection =
            formatted("%s rejects it%s%s", program_name(validator), *line ? ": " : "", line);
        task->inputs.why_no_input = VALIDATOR_REFUSED;
        free(line);
    }
    free(run.output);
    return objection;
}

char *run_validators(Task *task, const char *input, bool is_described, double deadline) {
    char *objection = NULL;
    for (int i = 0; !objection && i < task->rules.validator_count; i++)
        objection = run_validator(task, &task->rules.validators[i], input, is_described, deadline);
    return objection;
}

char *if_valid(Task *task, char *input, bool is_described, double deadline) {
    char *objection = input ? run_validators(task, input, is_described, deadline) : NULL;
    free(objection ? input : NULL);
    free(objection);
    return objection ? NULL : input;
}
