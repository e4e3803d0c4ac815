/* Prints the parts that every verdict has, such as its first line. */
#include "bench/printing/verdict.h"

#include "bench/output/terminal.h"

#include <inttypes.h>

const char *spoken_format(const Findings *findings) {
    bool known = findings->format_state != FORMAT_UNKNOWN || was_accepted(findings);
    return known ? task_format_name(findings->task) : NULL;
}

void print_headline(const CheckRequest *request, const Findings *findings) {
    Decision decision = decision_on(&findings->outcome);
    Verdict verdict = decision.verdict;
    RunEnd end = findings->outcome.evidence.end;
    print_outcome(verdict == VERDICT_AC, verdict_code(verdict));
    /* Rust defines what an overflow does, so there it is no undefined behaviour. */
    bool is_defined = verdict == VERDICT_UB && findings->solver->program->language->overflow_checks;
    printf(": %s", is_defined ? "an integer overflows" : decision_meaning(decision));
    if (end != END_WELL && end != END_REJECTED_IN_DIALOGUE && end != END_NOT_COMPILED) {
        char *cause = describe_ending(end, findings->outcome.ending, request->limits);
        printf(" (%s)", cause);
        free(cause);
    }
    /* An inconsistency is looked for after the search, whose count says nothing of it. */
    if (verdict != VERDICT_CE && findings->inconsistency == IS_CONSISTENT)
        printf(", %s%" PRIu64 " case%s", verdict == VERDICT_AC ? "" : "after ", findings->cases,
               plural(findings->cases));
    if (verdict != VERDICT_CE && spoken_format(findings))
        printf(" in the %s format", spoken_format(findings));
    if (verdict == VERDICT_AC && !findings->passed.has_compared)
        fputs(", but no answer was compared", stdout);
    if (verdict == VERDICT_AC && findings->narrows_unchecked)
        printf(", %s it may be wrong on large inputs, where a value does not fit its type",
               findings->passed.has_compared ? "but" : "and");
    putchar('\n');
}

void print_stack_advice(FILE *out, const Solver *solver, Limits limits) {
    int64_t stack =
        solver->program ? program_stack(solver->program, limits.memory_bytes) : INT64_MAX;
    if (stack < limits.memory_bytes)
        fprintf(out,
                "This system gives a program only %.0f MB of stack, where a judge may give %g MB. "
                "If %s "
                "recurses deeply, that may be why it crashed here.\n",
                megabytes(stack), megabytes(limits.memory_bytes), solver->name);
}

const char *warning_of(const Findings *findings) {
    return findings->flaw.kind == FLAW_NONE ? NULL : findings->flaw.text;
}

void print_warning(const Findings *findings) {
    if (!warning_of(findings))
        return;
    if (failure_of(&findings->outcome) == VERDICT_UB)
        puts("What is wrong:");
    else if (findings->input && !findings->flawed_input)
        puts("The sanitizers find this on the same input, and it may be the cause:");
    else
        puts("Warning from the sanitizer build:");
    print_quoted(stdout, warning_of(findings), 1);
    if (findings->warning_saved_as)
        printf("    on the input saved as %s\n", findings->warning_saved_as);
    if (findings->flawed_input &&
        (!findings->warning_saved_as || fits_on_screen(findings->flawed_input))) {
        puts("That input:");
        print_quoted(stdout, findings->flawed_input, 40);
    }
    if (findings->narrows_unchecked && was_accepted(findings))
        puts("Use a wider type on that line. If the value is meant to be cut or to wrap round, as "
             "in a hash, compute it in 64 bits and write an explicit cast.");
}

void print_guess_about_cases(FILE *out, const Task *task, bool even_if_sure) {
    const char *name = task->inputs.case_counter, *path = task->rules.description_path;
    CaseGuess guess = task->inputs.case_guess;
    if (!name || !path || (are_surely_cases(guess) && !even_if_sure))
        return;
    fprintf(out, "joust took %s for the number of separate test cases, because ", name);
    if (guess == CASES_BY_SUM)
        fprintf(out, "%s uses case_sum.\n", path);
    else if (guess == CASES_BY_SIZE)
        fprintf(out,
                "one list of that many items could have over 12.5 million values. If the input is "
                "one list, limit the total of each count in %s. Write the repeat's items on "
                "indented lines of their own, and add a line such as \"require sum(c) <= 1e6\" for "
                "a count c, or \"require sum(len(s)) <= 1e6\" for a word s. You may do so even if "
                "the statement has no such limit; joust then just makes no larger inputs.\n",
                path);
    else
        fprintf(out,
                "%s. If the input is really one list, such as a list of points or of words, call "
                "that number n, m or k in %s.\n",
                guess == CASES_AS_USUAL ? "that is a usual name for it"
                                        : "it is not called n, m or k",
                path);
    if (!are_surely_cases(guess) && !task_can_judge(task))
        fputs("If that number does count test cases, call it t. joust will then also run each case "
              "alone, to see "
              "whether the program keeps something from one case to the next.\n",
              out);
}

void print_reference_crash(FILE *out, const Task *task, const char *saved_as) {
    uint64_t crashes = oracle_crashes(task);
    if (crashes == 0)
        return;
    fprintf(out, "The reference, %s, crashed on %" PRIu64 " input%s%s%s%s: %s%s\n",
            program_name(task->solvers.reference->program), crashes, plural(crashes),
            task_doubts_its_inputs(task) ? " that may be illegal" : "",
            saved_as ? ", such as " : "", saved_as ? saved_as : "", oracle_crash_report(task),
            task_doubts_its_inputs(task) ? "" : advice_on_made_input(task));
}
