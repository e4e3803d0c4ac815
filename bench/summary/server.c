#include "bench/summary/server.h"

#include "bench/output/json.h"
#include "bench/summary/causes.h"
#include "bench/summary/summary.h"
#include "bench/system/messages.h"
#include "solvers/common/memory.h"

#include <string.h>

/* ---- Requests */

static char *read_word(void) {
    char word[64];
    if (scanf("%63s", word) != 1)
        die("a request for a summary is cut short");
    return copy_text(word);
}

static double read_number(void) {
    char *word = read_word();
    double number = strtod(word, NULL);
    free(word);
    return number;
}

static int64_t read_integer(void) {
    char *word = read_word();
    int64_t integer = strtoll(word, NULL, 10);
    free(word);
    return integer;
}

static Subject read_samples(void) {
    Subject subject = {0};
    for (int64_t left = read_integer(); left > 0; left--) {
        Sample sample = {.round = (int)read_integer()};
        sample.seconds = read_number();
        APPEND(subject.samples, subject.count, sample);
    }
    if (subject.count == 0)
        die("a request for a summary has a row with no samples");
    return subject;
}

static SummaryInput read_input(void) {
    SummaryInput input;
    input.family = lasting(read_word());
    input.settings = lasting(read_word());
    input.format = lasting(read_word());
    input.size = read_integer();
    input.extent = read_integer();
    input.sum_of_counts = read_integer();
    input.has_caption = read_integer();
    input.is_usual_family = read_integer();
    input.is_setting_swept = read_integer();
    return input;
}

static SummaryRow read_row(void) {
    SummaryRow row;
    row.input = (int)read_integer();
    row.solver = (int)read_integer();
    row.kind = (RowKind)read_integer();
    row.samples = read_samples();
    row.peak_bytes = read_integer();
    return row;
}

static SummaryStop read_stop(void) {
    SummaryStop stop;
    stop.input = (int)read_integer();
    stop.solver = (int)read_integer();
    stop.at_least = read_number();
    return stop;
}

static Timings read_timings(void) {
    Timings timings = {.solver_count = (int)read_integer()};
    timings.baseline = (int)read_integer();
    timings.are_processes = read_integer();
    for (int64_t left = read_integer(); left > 0; left--)
        APPEND(timings.inputs, timings.input_count, read_input());
    for (int64_t left = read_integer(); left > 0; left--)
        APPEND(timings.rows, timings.row_count, read_row());
    for (int64_t left = read_integer(); left > 0; left--)
        APPEND(timings.stops, timings.stop_count, read_stop());
    return timings;
}

/* ---- Replies */

/* Writes the number as a JSON string, so that no digit is lost and infinity can be written. */
static void write_exactly(Json *json, const char *key, double value) {
    char text[32];
    snprintf(text, sizeof text, "%.17g", value);
    json_text(json, key, text);
}

static void write_estimate(Json *json, const char *key, Estimate estimate) {
    json_object(json, key);
    write_exactly(json, "median", estimate.value);
    write_exactly(json, "low", estimate.low);
    write_exactly(json, "high", estimate.high);
    json_integer(json, "digits", supported_digits(estimate));
    json_close(json);
}

static void write_ratio_on(Json *json, const char *key, RatioOn ratio) {
    if (ratio.input == NONE)
        return;
    json_object(json, key);
    json_integer(json, "input", ratio.input);
    write_estimate(json, "ratio", ratio.ratio);
    json_close(json);
}

static void write_standing(Json *json, const Standing *standing) {
    json_object(json, NULL);
    json_integer(json, "solver", standing->solver);
    json_integer(json, "timed_count", standing->timed_count);
    json_integer(json, "featured", standing->featured);
    json_integer(json, "featured_stage", standing->featured_stage);
    json_integer(json, "quickest", standing->quickest);
    json_integer(json, "slowest", standing->slowest);
    write_ratio_on(json, "gain", standing->gain);
    write_ratio_on(json, "least_gain", standing->least_gain);
    write_ratio_on(json, "most_gain", standing->most_gain);
    json_integer(json, "peak_bytes", standing->peak_bytes);
    json_integer(json, "stop", standing->stop);
    json_integer(json, "time_out", standing->time_out);
    write_ratio_on(json, "worst_beside_best", standing->worst_beside_best);
    json_close(json);
}

static void write_stage_pair(Json *json, const StagePair *pair) {
    json_object(json, NULL);
    json_integer(json, "input", pair->input);
    json_integer(json, "first", pair->first);
    json_integer(json, "second", pair->second);
    write_estimate(json, "gain_alone", pair->gain_alone);
    write_estimate(json, "gain_whole", pair->gain_whole);
    json_number(json, "first_share", pair->first_share);
    json_number(json, "second_share", pair->second_share);
    json_close(json);
}

static void write_size(Json *json, const SizeSummary *size) {
    json_object(json, NULL);
    json_array(json, "inputs");
    for (int i = 0; i < size->input_count; i++)
        json_integer(json, NULL, size->inputs[i]);
    json_close(json);
    json_integer(json, "untimed_count", size->untimed_count);
    json_bool(json, "is_main", size->is_main);
    json_integer(json, "featured", size->featured);
    json_integer(json, "baseline", size->baseline);
    json_integer(json, "best", size->best);
    json_integer(json, "recommended", size->recommended);
    json_array(json, "standings");
    for (int i = 0; i < size->standing_count; i++)
        write_standing(json, &size->standings[i]);
    json_close(json);
    json_array(json, "stages");
    for (int i = 0; i < size->stage_count; i++)
        write_stage_pair(json, &size->stages[i]);
    json_close(json);
    json_close(json);
}

static void answer_summary(Json *json) {
    Timings timings = read_timings();
    Summary summary = summarise(&timings);
    json_object(json, NULL);
    json_array(json, "rows");
    for (const RowFigures *row = summary.rows; row < summary.rows + timings.row_count; row++) {
        json_object(json, NULL);
        json_integer(json, "reference", row->reference);
        write_estimate(json, "gain", row->gain);
        json_bool(json, "is_front_runner", row->is_front_runner);
        json_close(json);
    }
    json_close(json);
    json_array(json, "sizes");
    for (int i = 0; i < summary.size_count; i++)
        write_size(json, &summary.sizes[i]);
    json_close(json);
    json_close(json);
    summary_release(&summary);
    for (int i = 0; i < timings.row_count; i++)
        subject_release(&timings.rows[i].samples);
    free(timings.inputs);
    free(timings.rows);
    free(timings.stops);
}

static void answer_estimate(Json *json, bool is_ratio) {
    Subject first = read_samples(), second = is_ratio ? read_samples() : (Subject){0};
    write_estimate(json, NULL, is_ratio ? estimate_ratio(&first, &second) : estimate_time(&first));
    subject_release(&first);
    subject_release(&second);
}

static Cost read_cost(void) {
    Cost cost = {.seconds = read_number()};
    for (Event event = 0; event < EVENT_SYSTEM_CALLS; event++)
        cost.work.counts[event] = read_number();
    return cost;
}

static void answer_pace(Json *json) {
    Cost slower = read_cost();
    json_object(json, NULL);
    json_text(json, "cause", cause_names[cause_of_slower_pace(slower, read_cost())]);
    json_close(json);
}

void serve_summaries(void) {
    for (char request[16]; scanf("%15s", request) == 1; fflush(stdout)) {
        Json *json = &(Json){.out = stdout};
        if (strcmp(request, "summary") == 0)
            answer_summary(json);
        else if (strcmp(request, "pace") == 0)
            answer_pace(json);
        else
            answer_estimate(json, strcmp(request, "ratio") == 0);
    }
}
