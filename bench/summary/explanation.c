#include "bench/summary/explanation.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"

#include <math.h>
#include <string.h>

/* Two counts that differ by less than this fraction are called the same. */
#define SAME_COUNT 0.02

static const char *const event_words[SHOWN_EVENTS] = {"instructions", "cache misses",
                                                      "mispredicted branches", "system calls"};

static Event event_of(Cause cause) {
    return (Event)(cause - CAUSE_INSTRUCTIONS);
}

/* ---- Finding the line at fault */

static const char *text_of(const CountedLine *line, const Words *source) {
    long number = strtol(strrchr(line->place, ':') + 1, NULL, 10);
    const char *text = number >= 1 && number <= source->count ? source->words[number - 1] : "";
    return text + strspn(text, " \t");
}

/* The faster program's count for the line that corresponds to this one. A line with nearly the same
 * count is taken to be this line, perhaps reworded. Otherwise a line with the same text is used.
 * Returns 0 if there is neither. */
static double count_of_counterpart(const CountedLine *line, const char *text, Event event,
                                   const ProgramCost *faster, const Words *faster_source) {
    double same_text = 0;
    for (int i = 0; i < faster->lines.count; i++) {
        const CountedLine *other = &faster->lines.each[i];
        if (fabs(other->cost[event] - line->cost[event]) < SAME_COUNT * line->cost[event])
            return line->cost[event];
        if (strcmp(text, text_of(other, faster_source)) == 0)
            same_text = MAX(same_text, other->cost[event]);
    }
    return same_text;
}

/* The place of the slower program's line with the most extra events. NULL if no line has a large
 * part of them. */
static const char *place_of_extra(const ProgramCost *slower, const ProgramCost *faster,
                                  Event event) {
    const double good_part = 0.3;
    Words source = file_lines(slower->program->absolute);
    Words faster_source = file_lines(faster->program->absolute);
    double most = good_part * (slower->cost.work.counts[event] - faster->cost.work.counts[event]);
    const char *place = NULL;
    for (int i = 0; i < slower->lines.count; i++) {
        const CountedLine *line = &slower->lines.each[i];
        double extra = line->cost[event] - count_of_counterpart(line, text_of(line, &source), event,
                                                                faster, &faster_source);
        if (extra > most) {
            most = extra;
            place = line->place;
        }
    }
    words_clear(&source);
    words_clear(&faster_source);
    return place;
}

/* ---- The words */

static void print_count_beside(FILE *out, const Work *slower, const Work *faster, Event event) {
    double ratio = (slower->counts[event] + 1) / (faster->counts[event] + 1);
    if (fabs(ratio - 1) < SAME_COUNT)
        fprintf(out, "the same %s", event_words[event]);
    else if (ratio < 2)
        fprintf(out, "%.0f%% %s %s", 100 * fabs(ratio - 1), ratio > 1 ? "more" : "fewer",
                event_words[event]);
    else
        fprintf(out, "%s times the %s", rounded(ratio, 2).text, event_words[event]);
}

static void print_all_counts(FILE *out, const Work *slower, const Work *faster) {
    fputs("the counts do not explain it. It has ", out);
    for (int event = 0; event < SHOWN_EVENTS; event++) {
        if (event > 0)
            fputs(event + 1 < SHOWN_EVENTS ? ", " : " and ", out);
        print_count_beside(out, slower, faster, (Event)event);
    }
}

/* Prints what else is known about the difference, when no count is its cause. */
static void print_other_signs(FILE *out, Cost slower, Cost faster) {
    if (is_mostly_in_system(slower, faster))
        fputs(". Most of the extra time is in the operating system, as when a program touches much "
              "new memory",
              out);
    else if (may_wait_for_slow_instructions(slower, faster))
        fputs(". It also has more divisions, square roots or atomic operations, which take far "
              "longer than other instructions",
              out);
    else
        fputs(". A count is named as the cause only if it alone could take most of the extra time",
              out);
}

/* Prints the count that is the cause, and always the instructions too. If the instructions differ
 * little they come first, so that the contrast shows. Otherwise they come last, so that they are
 * not taken for the cause. `place` may be NULL. */
static void print_cause(FILE *out, const Work *slower, const Work *faster, Event event,
                        const char *place) {
    bool has_far_more = slower->counts[EVENT_INSTRUCTIONS] > 2 * faster->counts[EVENT_INSTRUCTIONS];
    if (event != EVENT_INSTRUCTIONS && !has_far_more) {
        print_count_beside(out, slower, faster, EVENT_INSTRUCTIONS);
        fputs(", but ", out);
    }
    print_count_beside(out, slower, faster, event);
    if (place)
        fprintf(out, ", at %s", (char *)lasting(printable(place)));
    if (event != EVENT_INSTRUCTIONS && has_far_more) {
        fputs(". It also has ", out);
        print_count_beside(out, slower, faster, EVENT_INSTRUCTIONS);
        fputs(", which explain less of the time", out);
    }
}

Explanation explain_difference(const ProgramCost *slower, const ProgramCost *faster) {
    const Work *own = &slower->cost.work, *other = &faster->cost.work;
    Cost costs[] = {slower->cost, faster->cost};
    /* The time in the operating system is known only for a whole run. For marked parts, the time
     * that both programs spend there is assumed to lie outside the marks. */
    double shared = MIN(costs[0].system_seconds, costs[1].system_seconds);
    for (int i = 0; slower->program->marked_beside && i < 2; i++)
        costs[i].system_seconds = MIN(costs[i].system_seconds - shared, costs[i].seconds);
    Cause cause = cause_of(costs[0], costs[1]);
    Buffer text;
    FILE *out = buffer_open(&text);
    if (cause == CAUSE_NONE) {
        print_all_counts(out, own, other);
        print_other_signs(out, costs[0], costs[1]);
    } else {
        print_cause(out, own, other, event_of(cause),
                    place_of_extra(slower, faster, event_of(cause)));
    }
    return (Explanation){cause, lasting(buffer_close(&text))};
}

double reading_share(const ProgramCost *cost) {
    return cost->lines.reading[EVENT_INSTRUCTIONS] / cost->cost.work.counts[EVENT_INSTRUCTIONS];
}
