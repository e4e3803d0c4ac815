/* An AC: what it covers, what it does not, and how the program ranks. */
#include "bench/check/ranking.h"
#include "bench/check/verdict.h"
#include "bench/output/json.h"
#include "bench/output/terminal.h"

#include <inttypes.h>

static double megabytes(int64_t bytes) {
    return (double)bytes / (1 << 20);
}

/* One line for each thing that was left out. */
static char *describe_gaps(const Checking *checking) {
    const Generator *generator = checking->source.generator;
    Buffer text;
    FILE *out = buffer_open(&text);
    uint64_t files = inputs_pass_length(&checking->source, STREAM_EVERY),
             done = checking->files[STREAM_EVERY];
    if (done < files)
        fprintf(out, "every small case: it got %" PRIu64 "%% of the way through them\n",
                100 * done / files);
    uint64_t reached = checking->files[STREAM_LARGEST];
    for (uint64_t number = MAX(reached, 1);
         number < inputs_pass_length(&checking->source, STREAM_LARGEST); number++)
        fprintf(out, "%s%s",
                number == MAX(reached, 1) ? "a whole file of the largest size for the families "
                                          : ", ",
                inputs_largest_family(&checking->source, number)->name);
    fputs(reached < inputs_pass_length(&checking->source, STREAM_LARGEST) ? "\n" : "", out);
    if (checking->files[STREAM_MIXED] == 0)
        fputs("cases of mixed sizes\n", out);
    if (generator->extremes && checking->files[STREAM_EXTREME] == 0)
        fputs("the search for extreme cases\n", out);
    return buffer_close(&text);
}

static void print_ranking(const Checking *checking, const Ranking *ranking) {
    printf("At the judge's largest (size %" PRId64
           ", %zu case%s) it is slowest on the family %s:\n",
           checking->source.judge->most.size, ranking->cases, ranking->cases == 1 ? "" : "s",
           ranking->family->name);
    for (const Place *place = ranking->places; place < ranking->places + ranking->count; place++)
        printf("    %-14s %9s %8.1f MB\n", place->name,
               place->seconds < INFINITY ? duration(place->seconds).text : "stopped",
               megabytes(place->peak_bytes));
}

static void print_json(const Checking *checking, const char *gaps, const Ranking *ranking) {
    verdict_begin_json(checking, VERDICT_AC, NULL, NULL, NULL);
    printf(", \"seconds\": %.3f, \"time_limit\": %g, \"memory_limit\": %g", checking->elapsed,
           checking->limits.seconds, megabytes(checking->limits.memory_bytes));
    json_text(stdout, ", ", "left_out", gaps);
    json_text(stdout, ", ", "slowest_family", ranking->family ? ranking->family->name : NULL);
    fputs(", \"ranking\": [", stdout);
    for (size_t i = 0; i < ranking->count; i++) {
        const Place *place = &ranking->places[i];
        json_text(stdout, i ? ", {" : "{", "name", place->name);
        printf(", \"peak_bytes\": %" PRId64, place->peak_bytes);
        if (place->seconds < INFINITY)
            printf(", \"seconds\": %.6f}", place->seconds);
        else
            fputs(", \"seconds\": null}", stdout);
    }
    puts("]}");
}

static void print_words(const Call *call, const Checking *checking, const char *gaps,
                        const Ranking *ranking) {
    verdict_print_headline(VERDICT_AC);
    printf(", %" PRIu64 " case%s in the %s format\n", checking->cases,
           checking->cases == 1 ? "" : "s", checking->source.format->name);
    printf("Limits on each run: %g s, %g MB of memory and of stack, %d MB of output.\n",
           checking->limits.seconds, megabytes(checking->limits.memory_bytes), OUTPUT_LIMIT >> 20);
    if (*gaps) {
        printf("%g s did not allow (--seconds gives more):\n", checking->seconds);
        print_quoted(stdout, gaps, INT32_MAX);
    }
    if (checking->sanitizer_missing)
        puts("The compiler could not make a sanitizer build, so none was run.");
    else if (checking->sanitized_files && !checking->warning[0])
        printf("The sanitizer build found nothing in %" PRIu64 " files.\n",
               checking->sanitized_files);
    verdict_print_warning(call, checking);
    if (ranking->family)
        print_ranking(checking, ranking);
}

void print_acceptance(const Call *call, Checking *checking) {
    char *gaps = option_text(call, "input") ? formatted("%s", "") : describe_gaps(checking);
    Ranking ranking = ranking_make(checking);
    progress_clear();
    if (option_text(call, "json"))
        print_json(checking, gaps, &ranking);
    else
        print_words(call, checking, gaps, &ranking);
    free(gaps);
    free(ranking.places);
}
