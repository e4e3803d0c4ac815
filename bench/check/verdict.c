#include "bench/check/verdict.h"

#include "bench/output/json.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"

#include <inttypes.h>

void verdict_begin_json(const Checking *checking, Verdict verdict, const char *input,
                        const char *expected, const char *got) {
    json_text(stdout, "{", "verdict", verdict_codes[verdict]);
    printf(", \"cases\": %" PRIu64, checking->cases);
    json_text(stdout, ", ", "input", input);
    json_text(stdout, ", ", "expected", expected);
    json_text(stdout, ", ", "got", got);
    json_text(stdout, ", ", "format",
              checking->source.format ? checking->source.format->name : NULL);
    json_text(stdout, ", ", "warning", checking->warning[0] ? checking->warning : NULL);
}

void verdict_print_headline(Verdict verdict) {
    print_outcome(verdict == VERDICT_AC, verdict_codes[verdict]);
    printf(": %s", verdict_meanings[verdict]);
}

void verdict_print_warning(const Call *call, const Checking *checking) {
    if (!checking->warning[0])
        return;
    puts("Warning from the sanitizer build:");
    print_quoted(stdout, checking->warning, 1);
    if (checking->warned.count == 0)
        return;
    char *text = batch_text(&checking->warned, checking->source.format);
    char *path =
        save_counterexample(option_text(call, "save"), checking->warned.problem->name, text);
    if (path)
        printf("    on the input saved as %s\n", path);
    free(path);
    free(text);
}

void print_compile_error(const Call *call, const Checking *checking) {
    if (option_text(call, "json")) {
        verdict_begin_json(checking, VERDICT_CE, NULL, NULL, NULL);
        json_text(stdout, ", ", "errors", checking->program.compile_error);
        puts("}");
    } else {
        verdict_print_headline(VERDICT_CE);
        putchar('\n');
    }
    fflush(stdout);
    fputs(checking->program.compile_error, stderr);
}
