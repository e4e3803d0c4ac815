#include "bench/benchmark/sweeps.h"

#include <string.h>

/* If the largest size is at most the first of these, sizes go up by 2, and if at most the second,
 * by 10. A problem has so low a limit when its solutions' cost grows steeply. */
enum { EXPONENTIAL_LIMIT = 32, STEEP_LIMIT = 128 };

static void add_size(Sizes *sizes, int64_t size, int64_t least, int64_t last) {
    if (size >= MAX(least, 2) && size <= last)
        sizes->each[sizes->count++] = size;
}

Sizes round_sizes(int64_t least, int64_t largest, bool is_sparse) {
    Sizes sizes = {0};
    if (largest <= STEEP_LIMIT) {
        int64_t step = largest <= EXPONENTIAL_LIMIT ? 2 : 10;
        for (int64_t size = 2; size < largest; size += size < step ? 4 : step)
            add_size(&sizes, size, least, largest);
    } else {
        /* Each size is one of these digits times a power of ten. */
        const char *digits = is_sparse ? "13" : "125";
        if (largest > INT32_MAX)
            digits = "1";
        for (int64_t power = largest > 1000 ? 10 : 1; power <= largest / 2; power *= 10) {
            for (const char *digit = digits; *digit; digit++)
                add_size(&sizes, (*digit - '0') * power, least, largest - largest / 4);
            if (power > INT64_MAX / 10)
                break;
        }
    }
    sizes.each[sizes.count++] = largest;
    return sizes;
}

/* Splits the settings into words of the form NAME=N or NAME=N,N,... */
static Words split_settings(const char *settings) {
    Words each = {0};
    for (const char *item; settings && *settings && (item = list_next(&settings));) {
        char *last = each.count && !strchr(item, '=') ? each.words[--each.count] : NULL;
        words_take(&each, last ? formatted("%s,%s", last, item) : copy_text(item));
        free(last);
    }
    return each;
}

/* Joins all the settings but number `left_out`, with each list cut to its last value. */
static char *joined_without(const Words *each, int left_out) {
    Words kept = {0};
    for (int i = 0; i < each->count; i++) {
        const char *setting = each->words[i], *last = strrchr(setting, ',');
        if (i != left_out)
            words_take(&kept,
                       last ? formatted("%.*s=%s", (int)strcspn(setting, "="), setting, last + 1)
                            : copy_text(setting));
    }
    char *joined = lasting(words_joined(&kept, ","));
    words_clear(&kept);
    return joined;
}

const char *without_lists(const char *settings) {
    Words each = split_settings(settings);
    const char *plain = settings ? joined_without(&each, -1) : NULL;
    words_clear(&each);
    return plain;
}

bool has_list(const char *settings) {
    return settings && strcmp(settings, without_lists(settings)) != 0;
}

InputKind *with_each_value(InputKind kind, int *count) {
    Words each = split_settings(kind.settings);
    InputKind *kinds = NULL;
    *count = 0;
    for (int i = 0; i < each.count; i++) {
        const char *values = strchr(each.words[i], '=');
        if (!values || !strchr(++values, ','))
            continue;
        InputKind own = kind;
        own.swept = lasting(formatted("%.*s", (int)(values - 1 - each.words[i]), each.words[i]));
        own.other_settings = joined_without(&each, i);
        for (char *value; (value = list_next(&values));) {
            own.swept_value = parse_number(value, own.swept, INT64_MIN, INT64_MAX);
            own.settings =
                lasting(formatted("%s%s%s=%lld", own.other_settings, *own.other_settings ? "," : "",
                                  own.swept, (long long)own.swept_value));
            APPEND(kinds, *count, own);
        }
    }
    if (*count == 0)
        APPEND(kinds, *count, kind);
    words_clear(&each);
    return lasting(kinds);
}
