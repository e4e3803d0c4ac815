#include "bench/check/desk.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/launcher.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define BLANKS " \t\r\n\f\v"

const char *const verdict_codes[] = {"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE"};
const char *const verdict_meanings[] = {
    "accepted",       "wrong answer",          "time limit exceeded", "memory limit exceeded",
    "run-time error", "output limit exceeded", "compile error"};

Desk desk_open(const char *scratch, const char *name, const Program *program,
               const Limits *limits) {
    Desk desk = {.limits = limits, .folder = formatted("%s/%s", scratch, name)};
    desk.input = formatted("%s/%s", desk.folder, limits->files[0]);
    desk.output_file = formatted("%s/%s", desk.folder, limits->files[1]);
    desk.output = formatted("%s.stdout", desk.folder);
    desk.errors = formatted("%s.stderr", desk.folder);
    folder_make(desk.folder);
    program_link_paths(program, desk.folder, limits->files);
    return desk;
}

void desk_close(Desk *desk) {
    free(desk->folder);
    free(desk->input);
    free(desk->output_file);
    free(desk->output);
    free(desk->errors);
}

size_t count_tokens(const char *text) {
    size_t count = 0;
    for (text += strspn(text, BLANKS); *text; text += strspn(text, BLANKS), count++)
        text += strcspn(text, BLANKS);
    return count;
}

static bool same_tokens(const char *expected, const char *got, size_t *matched) {
    for (*matched = 0;; ++*matched) {
        expected += strspn(expected, BLANKS);
        got += strspn(got, BLANKS);
        size_t length = strcspn(expected, BLANKS);
        if (length != strcspn(got, BLANKS) || memcmp(expected, got, length) != 0)
            return false;
        if (length == 0)
            return true;
        expected += length;
        got += length;
    }
}

/* An allocation too large to be granted never shows in the resident memory. */
static bool says_out_of_memory(const char *errors) {
    return strstr(errors, "std::bad_alloc") || strstr(errors, "MemoryError");
}

static Verdict verdict_of(const Exit *ending, int64_t memory_bytes, size_t output_bytes,
                          const char *errors) {
    if (memory_bytes && ending->peak_bytes > memory_bytes)
        return VERDICT_MLE;
    if (output_bytes >= OUTPUT_LIMIT ||
        (WIFSIGNALED(ending->status) && WTERMSIG(ending->status) == SIGXFSZ))
        return VERDICT_OLE;
    if (ending->timed_out)
        return VERDICT_TLE;
    if (ending->status != 0)
        return says_out_of_memory(errors) ? VERDICT_MLE : VERDICT_RE;
    return VERDICT_AC;
}

/* A zero byte would end the text early and hide what follows it. */
static char *read_text(const char *path, size_t most, size_t *size) {
    char *text = file_read(path, most, size);
    for (size_t i = 0; text && i < *size; i++)
        if (!text[i])
            text[i] = '?';
    return text;
}

void desk_judge(const Desk *desk, Attempt attempt, const Batch *batch, const Format *format,
                Outcome *outcome) {
    FILE *input = file_create(desk->input);
    batch_write(input, batch, format);
    file_close(input, desk->input);
    unlink(desk->output_file);

    Launch request = {.argv = (const char *const *)attempt.command->words,
                      .folder = desk->folder,
                      .input = desk->input,
                      .output = desk->output,
                      .errors = desk->errors,
                      .setting = attempt.sanitized ? "ASAN_OPTIONS=detect_leaks=0" : NULL,
                      .seconds = attempt.seconds,
                      .memory_bytes = attempt.sanitized ? 0 : desk->limits->memory_bytes,
                      .stack_bytes = desk->limits->memory_bytes,
                      .output_bytes = OUTPUT_LIMIT};
    Exit ending = launch(&request);
    if (ending.start_error)
        die("cannot run %s: %s", request.argv[0], strerror(ending.start_error));

    size_t size = 0, error_size;
    char *got = read_text(file_exists(desk->output_file) ? desk->output_file : desk->output,
                          OUTPUT_LIMIT, &size);
    char *errors = read_text(desk->errors, KEPT_BYTES, &error_size);
    snprintf(outcome->output, KEPT_BYTES, "%s", got ? got : "");
    snprintf(outcome->errors, KEPT_BYTES, "%s", errors ? errors : "");
    outcome->status = ending.status;
    outcome->seconds = ending.seconds;
    outcome->peak_bytes = ending.peak_bytes;
    outcome->verdict = verdict_of(&ending, request.memory_bytes, size, outcome->errors);

    char *expected = batch_answers(batch, format);
    if (!same_tokens(expected, got ? got : "", &outcome->tokens_matched) &&
        outcome->verdict == VERDICT_AC)
        outcome->verdict = VERDICT_WA;
    free(expected);
    free(got);
    free(errors);
}
