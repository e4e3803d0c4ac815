#include "bench/timing/slow_instructions.h"

#include "bench/system/files.h"
#include "bench/system/launcher.h"
#include "bench/timing/events.h"
#include "solvers/common/memory.h"

#include <inttypes.h>
#include <string.h>

/* An instruction with a smaller share of all that were run cannot account for much of the time. */
#define LEAST_SHARE 2e-3

/* Busy instructions that lie this close together are listed by one call of objdump. */
enum { NEAR_BYTES = 4096, LONGEST_INSTRUCTION = 16 };

typedef struct {
    int64_t address, runs;
} Busy;

static int by_address(const void *a, const void *b) {
    int64_t first = ((const Busy *)a)->address, second = ((const Busy *)b)->address;
    return (first > second) - (first < second);
}

/* A line of objdump's listing looks like "401a2c: divsd %xmm1,%xmm0", with spaces before it. */
static bool is_slow(const char *listing, int64_t address) {
    char label[32], name[32] = "", operands[64] = "";
    snprintf(label, sizeof label, " %" PRIx64 ":", (uint64_t)address);
    const char *line = strstr(listing, label);
    if (line)
        sscanf(line + strlen(label), "%31s%63[^\n]", name, operands);
    /* On x86 an exchange with memory is atomic even without the prefix `lock`. */
    bool is_atomic = IS_ONE_OF(name, "lock", "mfence", "dmb", "ldaxr", "stlr") ||
                     (strcmp(name, "xchg") == 0 && strchr(operands, '('));
    return is_atomic || strstr(name, "div") || strstr(name, "sqrt");
}

static double slow_among(const Busy *busy, size_t count, const char *binary) {
    Words command = {0};
    words_split(&command, "objdump -d --no-show-raw-insn");
    words_take(&command, formatted("--start-address=%" PRId64, busy[0].address));
    words_take(&command,
               formatted("--stop-address=%" PRId64, busy[count - 1].address + LONGEST_INSTRUCTION));
    words_add(&command, binary);
    char *listing = output_of(&command);
    double slow = 0;
    for (size_t i = 0; listing && i < count; i++)
        slow += is_slow(listing, busy[i].address) ? (double)busy[i].runs : 0;
    words_clear(&command);
    free(listing);
    return slow;
}

double count_slow_instructions(const Records *records, const char *binary) {
    Busy *busy = NULL;
    size_t count = 0;
    for (const Record *each = records->each; each < records->each + records->count; each++) {
        int64_t runs = each->steps[EVENT_INSTRUCTIONS];
        if (each->callee == NO_CALL &&
            (double)runs > LEAST_SHARE * (double)records->totals[EVENT_INSTRUCTIONS] &&
            strcmp(path_name(records->objects.words[each->object]), path_name(binary)) == 0)
            APPEND(busy, count, (Busy){each->address, runs});
    }
    if (!busy)
        return 0;
    qsort(busy, count, sizeof *busy, by_address);
    double slow = 0;
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && busy[end].address - busy[end - 1].address < NEAR_BYTES)
            end++;
        slow += slow_among(busy + first, end - first, binary);
    }
    free(busy);
    return slow;
}
