/* Later builds are compared with this one through these lines, so they must not change:
 *
 *   hello                         TIMING_GREETING
 *   load PROBLEM VARIANT PATH     "answers HASH", "absent" or "too large"
 *   time BATCH ROUND              the CPU seconds of so many solves
 *
 * The files are PATH-0, PATH-1 and so on, each with one case in the problem's default format. */
#include "bench/benchmark/pairs.h"
#include "bench/system/files.h"
#include "bench/timing/subjects.h"
#include "solvers/common/hash.h"

#include <inttypes.h>
#include <string.h>

static const Variant *find_variant(const char *problem, const char *variant, Batch *batch) {
    const Generator *generator = generator_named(problem);
    batch->problem = generator ? generator->problem : NULL;
    return generator ? problem_variant(batch->problem, variant) : NULL;
}

static void load(const char *line, Batch *batch, InProcess *timed) {
    char problem[128], name[128];
    int path_at = 0;
    const Variant *variant = sscanf(line, "load %127s %127s %n", problem, name, &path_at) == 2
                                 ? find_variant(problem, name, batch)
                                 : NULL;
    for (bool more = variant; more;) {
        size_t size;
        char *path = formatted("%s-%zu", line + path_at, batch->count),
             *text = file_read(path, SIZE_MAX, &size);
        more = text && batch_parse(batch, batch->problem->formats, text, size);
        free(text);
        free(path);
    }
    if (!variant || batch->count == 0 || !variant_takes(variant, batch->instances[0])) {
        puts(variant ? "too large" : "absent");
        return;
    }
    Buffer answers;
    FILE *out = buffer_open(&answers);
    for (size_t i = 0; i < batch->count; i++) {
        Answer answer = variant->solve(batch->instances[i]);
        answer_write(out, &(Format){.lists_members = answer.members}, &answer);
        free(answer.members);
    }
    printf("answers %016" PRIx64 "\n", hash_text(0, buffer_close(&answers)));
    free(answers.bytes);
    *timed = in_process(variant, batch->instances, (int)batch->count);
}

void serve_timings(void) {
    Batch batch = {0};
    InProcess timed = {0};
    for (char line[8192], *rest; fgets(line, sizeof line, stdin); fflush(stdout)) {
        line[strcspn(line, "\n")] = '\0';
        if (strncmp(line, "load ", 5) == 0 && batch.count == 0) {
            load(line, &batch, &timed);
        } else if (strncmp(line, "time ", 5) == 0 && timed.variant) {
            int repeats = (int)strtol(line + 5, &rest, 10);
            printf("%.9g\n",
                   timed.subject.run(&timed.subject, repeats, (int)strtol(rest, NULL, 10)));
        } else {
            puts(TIMING_GREETING);
        }
    }
    batch_clear(&batch);
}
