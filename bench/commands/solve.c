/* joust solve: prints the answers for an input file. */
#include "bench/commands/case_file.h"
#include "bench/commands/choices.h"
#include "bench/output/explanation.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const Problem *problem;
    const Variant *variant;
    bool json, explain;
    int64_t wanted_member;
} Request;

static void write_result(FILE *out, const Request *request, const CaseFile *input,
                         const void *instance, const Answer *answer) {
    const Problem *problem = request->problem;
    long case_number = input->text.case_number;
    int32_t member =
        request->explain ? choose_member(problem, answer, request->wanted_member, case_number) : 0;
    if (request->json) {
        Json *json = &(Json){.out = out};
        json_object(json, NULL);
        answer_as_json(json, problem, answer);
        if (request->explain)
            explain_as_json(json, problem, instance, answer, member);
        json_close(json);
    } else if (request->explain) {
        if (input->cases.count > 1)
            fprintf(out, "%sCase %ld\n", case_number > 1 ? "\n" : "", case_number);
        fprintf(out, "Answer: %" PRId64 "\n", answer->value);
        print_members(out, problem, answer);
        explain_in_words(out, problem, instance, answer, member);
    } else {
        answer_write(out, input->cases.format, answer);
    }
}

static void solve_all(FILE *out, const Request *request, CaseFile *input) {
    const Variant *variant = request->variant;
    for (void *instance; (instance = case_file_next(input));) {
        if (!variant_takes(variant, instance))
            die("%s, case %ld: too large for %s, which takes %s; --variant %s can take it",
                input->text.name, input->text.case_number, variant->name, variant->limit,
                problem_default(request->problem)->name);
        Answer answer = variant->solve(instance);
        write_result(out, request, input, instance, &answer);
        free(answer.members);
        request->problem->destroy(instance);
    }
}

static void solve_in_folder(FILE *out, const Call *call, Task *task) {
    enum { SECONDS = 60 };
    Solver *solver = choose_solver(task, option_text(call, "variant"));
    const char *path =
        call->operands[1] && strcmp(call->operands[1], "-") != 0 ? call->operands[1] : NULL;
    size_t size;
    char *raw = file_read_given(path, &size), *reason = NULL,
         *input = task->rules.tidy(task, raw, size, &reason);
    if (!input || (reason = task->rules.objection(task, input, strlen(input))))
        die("%s, %s", path ? path : "standard input", reason);
    char *output = task->grading.solve(task, solver, input, SECONDS);
    if (option_text(call, "json")) {
        Json *json = &(Json){.out = out};
        json_object(json, NULL);
        json_text(json, "answer", output);
        json_close(json);
    } else {
        fputs(output, out);
    }
    free(raw);
    free(input);
    free(output);
}

/* Finds the variant without opening a task, which would take longer than solving a small file. A
 * task is opened only if the name is unknown, to list the known names. */
static const Variant *choose_variant(const Generator *generator, const char *name) {
    const Variant *found =
        name ? problem_variant(generator->problem, name) : problem_default(generator->problem);
    return found ? found : choose_solver(open_built_in_problem(generator, NULL), name)->variant;
}

static void solve_built_in(FILE *out, const Call *call, const Generator *generator) {
    const Problem *problem = generator->problem;
    const Variant *variant = choose_variant(generator, option_text(call, "variant"));
    refuse_options(call, "spec,reference,generator,validator", "a built-in problem");
    Request request = {.problem = problem,
                       .variant = variant,
                       .json = option_text(call, "json"),
                       .explain = option_text(call, "explain"),
                       .wanted_member = option_number(call, "winner", 1, INT32_MAX, 0)};
    if (request.wanted_member && !request.explain)
        die("--winner goes with --explain");
    if (request.explain && !problem->explainer)
        die("%s has no solutions to show", problem->name);
    if (request.explain && request.variant->kind == VARIANT_WRONG)
        die("--explain shows how a right answer comes about, and %s is wrong on purpose",
            request.variant->name);
    choose_isa(option_text(call, "isa"));

    CaseFile input;
    case_file_open(&input, call->operands[1], problem,
                   choose_format(problem, option_text(call, "format")));
    solve_all(out, &request, &input);
    case_file_close(&input);
}

/* The answers are kept in a buffer, so that nothing is printed if a later case turns out to be
 * bad. */
static ExitStatus run(const Call *call) {
    const Generator *generator = generator_named(call->operands[0]);
    Buffer results;
    if (generator)
        solve_built_in(buffer_open(&results), call, generator);
    else
        solve_in_folder(buffer_open(&results), call, choose_task(call, call->operands[0]));
    buffer_close(&results);
    const char *path = option_text(call, "output");
    if (path && strcmp(path, "-") != 0)
        file_replace(path, results.bytes, results.size);
    else
        fwrite(results.bytes, 1, results.size, stdout);
    free(results.bytes);
    return EXIT_WELL;
}

const Command solve_command = {
    .name = "solve",
    .operands = "PROBLEM [FILE]",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Print the answers for a file, or for standard input.",
    .example = "echo D4A3A8H1H8 | joust solve camelot --explain",
    .options =
        {OUTPUT_OPTION("FILE", "write the answers to this file; a failed run leaves it as it was"),
         OPTION("variant", "V", "the solver (default: the fastest; in a folder, the reference)"),
         OPTION("format", "F", "the format of input and output (default: the problem's first)"),
         OPTION("isa", "I",
                "the instruction set: portable, avx2, avx512 or neon (default: this CPU's best)"),
         OPTION("explain", NULL, "also show how the answer is reached"),
         OPTION("winner", "K",
                "with --explain, the fighter who is to win a duel (default: the first who can)"),
         OPTION("json", NULL, "print one JSON object a line"), FOLDER_OPTIONS},
    .run = run,
};
