/* joust draw: solves one case, and hands it to scripts/draw.py as JSON on standard input. */
#include "bench/commands/case_file.h"
#include "bench/commands/choices.h"
#include "bench/output/explanation.h"
#include "bench/output/terminal.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static void write_scene(FILE *out, const Call *call, const Problem *problem, const void *instance,
                        long case_number) {
    char *crowded = problem->explainer->too_large_to_draw
                        ? problem->explainer->too_large_to_draw(instance)
                        : NULL;
    if (crowded)
        die("%s", crowded);
    Answer answer = problem_default(problem)->solve(instance);
    int32_t member = choose_member(problem, &answer, option_number(call, "winner", 1, INT32_MAX, 0),
                                   case_number);
    Json *json = &(Json){.out = out};
    json_object(json, NULL);
    answer_as_json(json, problem, &answer);
    explain_as_json(json, problem, instance, &answer, member);
    problem->explainer->write_scene(out, instance);
    json_close(json);
    free(answer.members);
}

static ExitStatus run(const Call *call) {
    const Problem *problem = choose_problem(call->operands[0])->problem;
    if (!option_text(call, "output"))
        die("name the picture with -o, as in -o solution.svg");
    if (!problem->explainer)
        die("%s has no solutions to draw", problem->name);
    int64_t wanted = option_number(call, "case", 1, MOST_CASES, 1);
    FILE *scene = tmpfile();
    if (!scene)
        die("cannot make a temporary file: %s", strerror(errno));

    CaseFile input;
    case_file_open(&input, call->operands[1], problem,
                   choose_format(problem, option_text(call, "format")));
    for (void *instance; (instance = case_file_next(&input)); problem->destroy(instance))
        if (input.text.case_number == wanted)
            write_scene(scene, call, problem, instance, input.text.case_number);
    if (wanted > input.cases.count)
        die("there is no case %" PRId64 ": %s has %" PRId64, wanted, input.text.name,
            input.cases.count);
    if (input.cases.count > 1 && !option_text(call, "case"))
        note("drawing the first of %" PRId64 " cases; --case picks another", input.cases.count);
    case_file_close(&input);

    if (fflush(scene) != 0 || ferror(scene) || dup2(fileno(scene), STDIN_FILENO) < 0 ||
        lseek(STDIN_FILENO, 0, SEEK_SET) != 0)
        die("cannot write a temporary file: %s", strerror(errno));
    run_script("draw.py", call, (char *const[]){call->operands[0], NULL});
}

const Command draw_command = {
    .name = "draw",
    .operands = "PROBLEM [FILE] -o PICTURE",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Draw a case with its solution, as SVG or PNG.",
    .example = "echo D4A3A8H1H8 | joust draw camelot -o board.svg",
    .options = {OUTPUT_OPTION("PICTURE", "the picture's name, ending in .svg or .png"),
                OPTION("format", "F", "the input's format (default: the problem's first)"),
                OPTION("case", "K", "which case of the file (default: 1)"),
                OPTION("winner", "K",
                       "the fighter who is to win a duel (default: the first who can)")},
    .run = run,
};
