/* Explains the verdict DISPUTED: why no program is blamed, and what would settle the
 * question. */
#include "bench/output/terminal.h"
#include "bench/printing/verdict.h"
#include "bench/problems/early_exit.h"

#include <inttypes.h>

static const char *in_folder(const Task *task, const char *name) {
    return lasting(printable(lasting(formatted("%s/%s", task->home, name))));
}

void print_unstated_rules(FILE *out, const Task *task) {
    const DraftGaps *gaps = &task->rules.draft;
    fprintf(out, "%s lists %s as not understood, so an input that joust makes may break %s:\n",
            gaps->path, gaps->rules.count > 1 ? "these rules" : "this rule",
            gaps->rules.count > 1 ? "them" : "it");
    for (int i = 0; i < gaps->rules.count; i++)
        print_quoted(out, gaps->rules.words[i], 1);
}

static void print_doubtful_input(FILE *out, const Findings *findings) {
    const Task *task = findings->task;
    bool has_listed_rules = findings->outcome.evidence.input == INPUT_IN_DOUBT;
    if (has_listed_rules)
        print_unstated_rules(out, task);
    else
        fputs("The reference crashes on this input too, so the statement may rule it out.\n", out);
    fprintf(out,
            "If this input breaks a rule, state that rule in %s, or in a program named "
            "validator.py beside it.%s\n",
            task->rules.description_path,
            has_listed_rules ? " Then delete its line \"# Not understood\"." : "");
    Decision decision = decision_on(&findings->outcome);
    if (decision.reason == REASON_INPUT_IN_DOUBT)
        fprintf(out,
                "If this input is legal, confirm it: copy it into %s, under a name that ends with "
                ".in. The verdict on it is then %s.\n",
                in_folder(task, "tests/"), verdict_code(decision.if_legal));
}

static void print_missing_checker(FILE *out, const Findings *findings) {
    const Task *task = findings->task;
    fprintf(out,
            "%s says that several answers may be right, and there is no checker to judge this one. "
            "Add %s, for which there is a skeleton below. If only one answer is right after all, "
            "delete the line \"# To add\" instead.\n",
            task->rules.draft.path, in_folder(task, "checker.py"));
}

static void print_early_exit(FILE *out, const Findings *findings) {
    const Task *task = findings->task;
    int line = line_of_early_exit(task, findings->solver, findings->input);
    const char *name = program_name(task->solvers.reference->program);
    if (line)
        fprintf(out, "Line %d of the reference, %s, looks like an early exit for large inputs.",
                line, name);
    else
        fprintf(out,
                "The reference, %s, seems to skip large inputs: for a random input of the largest "
                "size it prints %s, and it did not do so for any tiny input.",
                name, oracle_largest_sample_is_empty(task) ? "nothing" : "the same value as here");
    fputs(" So its output here may be no real answer, and the program is not blamed.\n"
          "If the reference does skip inputs to save time, make it answer them all. That is safe, "
          "because joust itself stops a reference that takes too long.\n",
          out);
    if (task->home)
        fprintf(out,
                "If the reference's answer is right, copy the input to %s, and write that answer "
                "into %s. The verdict will then be WA.\n",
                in_folder(task, "tests/disputed.in"), in_folder(task, "tests/disputed.ans"));
}

static void print_differing_solutions(FILE *out, const Task *task, const Outcome *outcome) {
    if (outcome->witness)
        fprintf(out,
                "Nothing that is trusted answers this input, so neither this program nor %s is "
                "blamed.%s\n",
                outcome->witness->name,
                task->solvers.reference ? ""
                                        : " If you trust a solution, name it with --reference.");
}

/* A remark such as " (2^55)", since few would know a power of two by its digits; or nothing. */
static const char *as_power_of_two(int64_t number) {
    for (int exponent = 1; exponent < 63; exponent++) {
        int64_t excess = number - (INT64_C(1) << exponent);
        if (excess == 0 || excess == 1)
            return lasting(formatted(" (2^%d%s)", exponent, excess ? " + 1" : ""));
    }
    return "";
}

static void print_surprise(FILE *out, const Findings *findings) {
    const OutputTraits *traits = &findings->outcome.traits;
    const Program *program = findings->solver->program;
    Surprise surprise = findings->outcome.surprise;
    bool has_printf = program && program->language && program->language->is_c_family;
    bool is_always_so =
        oracle_surprise(findings->task, &(OutputTraits){.input_has_minus = true, .negative = "-2"});
    if (surprise == SURPRISE_NEGATIVE)
        fprintf(out,
                "It prints %s. No answer that joust has seen has a number below -1%s. The usual "
                "cause is an overflow: a sum or a product that needs a wider type%s.\n",
                traits->negative, is_always_so ? "" : ", unless the input has a negative number",
                has_printf ? ", or a long long that is cast to int or printed with %d" : "");
    else if (surprise == SURPRISE_CONSTANT)
        fprintf(out,
                "It prints %" PRId64 "%s, which is larger than every answer that joust has seen. "
                "That number is one of the program's own constants, or such a constant plus 1. The "
                "usual cause is an infinity or a bound on a search that is too small.\n",
                traits->constant, as_power_of_two(traits->constant));
    else
        fputs("It prints nothing, and no answer that joust has seen is empty. The usual cause is "
              "that the program gives up, or hides an error.\n",
              out);
}

static void print_unusual_output(FILE *out, const Findings *findings) {
    print_surprise(out, findings);
    if (findings->task->home)
        fprintf(out,
                "If you work out in another way that this output is right after all, make it an "
                "example: copy the input to %s, and write its right answer into %s. "
                "joust will then no longer doubt such outputs.\n",
                in_folder(findings->task, "tests/large.in"),
                in_folder(findings->task, "tests/large.ans"));
}

void print_dispute(FILE *out, const Findings *findings) {
    const Outcome *outcome = &findings->outcome;
    Decision decision = decision_on(outcome);
    if (decision.verdict != VERDICT_DISPUTED)
        return;
    if (decision.reason == REASON_NO_CHECKER)
        print_missing_checker(out, findings);
    if (outcome->evidence.answer == ANSWER_BY_UNSOUND_REFERENCE) {
        fputs("The program is not blamed. Mend this in the reference, and check again:\n", out);
        print_quoted(out, outcome->reference_flaw, 1);
    }
    if (decision.reason == REASON_SKIPPING_REFERENCE)
        print_early_exit(out, findings);
    if (decision.reason == REASON_SOLUTIONS_DIFFER)
        print_differing_solutions(out, findings->task, outcome);
    if (decision.reason == REASON_UNUSUAL_OUTPUT)
        print_unusual_output(out, findings);
    if (decision.reason == REASON_BUSY_MACHINE)
        fprintf(out,
                "It took %s by the clock, because it shared its core with other work. Sharing a "
                "core also raises CPU time, so the program is not blamed. Check again when the "
                "machine is quiet.\n",
                duration_to(outcome->ending.seconds, 2).text);
    if (findings->inconsistency == VARIES_BY_RUN)
        fputs("Its output changes from run to run.\n", out);
    if (findings->inconsistency == DIFFERS_WHEN_ALONE)
        fputs("It answers a case differently when that is alone in the file: is something kept "
              "from one case to the next, or does it stop before the last case?\n",
              out);
    if (findings->inconsistency != IS_CONSISTENT)
        fprintf(out,
                "That is wrong, unless several answers are right. If they are, add a checker that "
                "judges an output, as %s.\n",
                in_folder(findings->task, "checker.py"));
    if (findings->inconsistency == DIFFERS_WHEN_ALONE)
        print_guess_about_cases(out, findings->task, true);
    if (may_be_illegal(outcome->evidence.input))
        print_doubtful_input(out, findings);
}

/* The skeleton's lines are not indented, so that the user can copy them as they stand. The
 * checker crashes until FILL_IN is replaced, so it cannot accept or reject anything by mistake. */
void print_checker_skeleton(FILE *out, const Findings *findings) {
    if (decision_on(&findings->outcome).reason != REASON_NO_CHECKER)
        return;
    fprintf(out,
            "\nSave this as %s, and replace FILL_IN by a test of the output:\n\n"
            "import sys\n"
            "# Three lists of words: the input, the program's output, and one right answer.\n"
            "given, output, answer = (open(path).read().split() for path in sys.argv[1:4])\n"
            "is_right = FILL_IN\n"
            "sys.exit(0 if is_right else 1)\n",
            in_folder(findings->task, "checker.py"));
}
