#include "bench/summary/server.h"

#include "bench/system/messages.h"
#include "bench/timing/estimates.h"

#include "solvers/common/memory.h"

#include <string.h>

static double read_number(void) {
    char word[64];
    if (scanf("%63s", word) != 1)
        die("a request for an estimate is cut short");
    return strtod(word, NULL);
}

static int read_count(void) {
    double count = read_number();
    if (!(count >= 1 && count < INT32_MAX))
        die("a request for an estimate has no values");
    return (int)count;
}

static Subject read_samples(void) {
    Subject subject = {0};
    for (int left = read_count(); left > 0; left--) {
        Sample sample = {.round = (int)read_number()};
        sample.seconds = read_number();
        APPEND(subject.samples, subject.count, sample);
    }
    return subject;
}

static Estimate read_typical(void) {
    int count = read_count();
    Estimate *ordered = reallocate(NULL, (size_t)count, sizeof *ordered);
    for (Estimate *each = ordered; each < ordered + count; each++) {
        each->value = read_number();
        each->low = read_number();
        each->high = read_number();
    }
    Estimate typical = estimate_typical(ordered, count);
    free(ordered);
    return typical;
}

static Estimate read_time(bool is_ratio) {
    Subject first = read_samples(), second = is_ratio ? read_samples() : (Subject){0};
    Estimate estimate = is_ratio ? estimate_ratio(&first, &second) : estimate_time(&first);
    subject_release(&first);
    subject_release(&second);
    return estimate;
}

void serve_estimates(void) {
    for (char request[16]; scanf("%15s", request) == 1; fflush(stdout)) {
        Estimate estimate = strcmp(request, "typical") == 0
                                ? read_typical()
                                : read_time(strcmp(request, "ratio") == 0);
        printf("%.17g %.17g %.17g %d\n", estimate.value, estimate.low, estimate.high,
               supported_digits(estimate));
    }
}
