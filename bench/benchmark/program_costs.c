/* Counts the work of the user's programs on an input that was timed, and says why each is slower
 * than the fastest. The results are entries of run.json's `work`. */
#include "bench/benchmark/benchmark.h"
#include "bench/benchmark/costs.h"
#include "bench/output/json.h"

#include <math.h>
#include <string.h>

/* Only runs shorter than these are counted. Counting is about fifty times slower than running, and
 * three times slower again for an interpreter. */
#define LONGEST_COUNTED_SECONDS 0.08
#define LONGEST_INTERPRETED_SECONDS 0.025

enum {
    MOST_PROGRAMS = 6,
    QUICKER_FOR_INSTRUCTIONS = 3 /* counting only instructions is this many times as quick */
};

typedef struct {
    CostCount *counts;
    const Entry **entries;
    const Point **points;
    int count;
} CostList;

static bool is_quick_to_count(const Entry *entry, int quicker) {
    const Program *program = entry->solver->program;
    bool is_interpreted = program && program->language == python_language;
    return program && entry->subject.count > 0 &&
           entry->once / quicker <
               (is_interpreted ? LONGEST_INTERPRETED_SECONDS : LONGEST_COUNTED_SECONDS);
}

static int count_quick_programs(const Point *point) {
    int count = 0;
    EACH_ENTRY (entry, point)
        count += entry->part == PART_PROCESS && is_quick_to_count(entry, 1);
    return count;
}

/* The largest input of the first family on which two programs are quick enough to count. If there
 * is none, the largest on which one program is. */
static const Point *point_to_count(const Benchmark *benchmark) {
    const Point *first = NULL, *chosen = NULL;
    EACH_POINT (point, benchmark) {
        first = first || point->is_startup ? first : point;
        if (!first || point->kind.task != first->kind.task || point->kind.swept ||
            point->kind.family != first->kind.family || count_quick_programs(point) == 0)
            continue;
        if (!chosen || MIN(count_quick_programs(point), 2) >= MIN(count_quick_programs(chosen), 2))
            chosen = point;
    }
    return chosen;
}

static void list_count(CostList *list, const Point *point, const Entry *entry,
                       bool only_instructions) {
    for (int i = 0; i < list->count; i++)
        if (list->entries[i] == entry)
            return;
    int entries = list->count, points = list->count;
    APPEND(list->entries, entries, entry);
    APPEND(list->points, points, point);
    APPEND(list->counts, list->count,
           (CostCount){.task = point->kind.task,
                       .solver = entry->process.solver,
                       .input = point->input,
                       .only_instructions = only_instructions});
}

static void list_counts(CostList *list, const Point *point, bool only_instructions) {
    int programs = 0;
    EACH_ENTRY (entry, point)
        if (is_quick_to_count(entry, 1) &&
            (entry->part != PART_PROCESS || ++programs <= MOST_PROGRAMS))
            list_count(list, point, entry, only_instructions);
}

/* Lists counts of instructions by which two runs can be compared later. They are made on the
 * largest input of the first family, or of each family that the user named. */
static void list_largest(CostList *list, const Benchmark *benchmark, int first_family) {
    const Point *end = benchmark->points + benchmark->point_count;
    EACH_POINT (point, benchmark) {
        if (point->is_startup || (point + 1 < end && smaller_point(benchmark, point + 1)) ||
            (point->kind.family != first_family && !benchmark->request.inputs.families))
            continue;
        EACH_ENTRY (entry, point)
            if (is_quick_to_count(entry, QUICKER_FOR_INSTRUCTIONS))
                list_count(list, point, entry, true);
    }
}

/* The index of the fastest program whose events were all counted, on the same input and part as
 * `own`. */
static int fastest_rival(const CostList *list, int own) {
    int fastest = own;
    for (int i = 0; i < list->count; i++)
        if (list->points[i] == list->points[own] && !list->counts[i].obstacle &&
            !list->counts[i].only_instructions &&
            list->entries[i]->part == list->entries[own]->part &&
            list->counts[i].cost.cost.seconds < list->counts[fastest].cost.cost.seconds)
            fastest = i;
    return fastest;
}

static void write_explanation(Json *json, const CostList *list, int own) {
    int rival = fastest_rival(list, own);
    Estimate ratio = estimate_ratio(&list->entries[own]->subject, &list->entries[rival]->subject);
    if (rival == own || change_of(ratio, USUAL_THRESHOLD) != CHANGE_SLOWER)
        return;
    Explanation why = explain_difference(&list->counts[own].cost, &list->counts[rival].cost);
    json_object(json, "slower");
    json_text(json, "than", list->entries[rival]->solver->name);
    json_text(json, "cause", cause_names[why.cause]);
    json_text(json, "text", why.text);
    json_close(json);
}

static char *work_as_json(const CostList *list, int own) {
    static const char *const keys[SHOWN_EVENTS] = {"instructions", "cache_misses", "mispredictions",
                                                   "system_calls"};
    const CostCount *count = &list->counts[own];
    const InputKind *kind = &list->points[own]->kind;
    Buffer text;
    Json *json = &(Json){.out = buffer_open(&text)};
    json_object(json, NULL);
    json_text(json, "problem", kind->task->name);
    json_text(json, "variant", list->entries[own]->solver->name);
    json_text(json, "family", family_of(kind));
    json_integer(json, "size", kind->size);
    json_text(json, "settings", settings_label(kind));
    json_text(json, "part", part_name(list->entries[own]));
    json_text(json, "isa", isa_names[ISA_PORTABLE]);
    json_text(json, "not_counted", count->obstacle);
    for (int event = 0; !count->obstacle && event < (count->only_instructions ? 1 : SHOWN_EVENTS);
         event++)
        json_integer(json, keys[event], llround(count->cost.cost.work.counts[event]));
    if (!count->obstacle)
        json_number(json, "reading_share", reading_share(&count->cost));
    if (!count->obstacle && !count->only_instructions)
        write_explanation(json, list, own);
    json_close(json);
    char *line = buffer_close(&text);
    line[strcspn(line, "\n")] = '\0';
    return line;
}

void count_program_costs(Benchmark *benchmark) {
    const Point *point = point_to_count(benchmark);
    if (!point || point->kind.task->grading.interactor)
        return;
    CostList list = {0};
    list_counts(&list, point, false);
    /* Two runs of `joust bench` may choose neighbouring inputs. The next smaller input is counted
     * too, so that they still have one in common. */
    if (smaller_point(benchmark, point))
        list_counts(&list, smaller_point(benchmark, point), true);
    list_largest(&list, benchmark, point->kind.family);
    count_costs(list.counts, list.count, benchmark->request.jobs);
    for (int i = 0; i < list.count; i++) {
        const Entry *entry = list.entries[i];
        Cost *cost = &list.counts[i].cost.cost;
        cost->seconds = estimate_time(&entry->subject).value;
        cost->system_seconds =
            system_part(entry->process.system_seconds, entry->process.cpu_seconds) *
            estimate_time(&entry_at(list.points[i], entry->solver, false)->subject).value;
        cost->waiting_share =
            waiting_share(entry->process.cpu_seconds, entry->process.wall_seconds);
    }
    for (int i = 0; i < list.count; i++)
        words_take(&benchmark->work, work_as_json(&list, i));
    for (int i = 0; i < list.count; i++)
        lines_release(&list.counts[i].cost.lines);
    free(list.counts);
    free(list.entries);
    free(list.points);
}
