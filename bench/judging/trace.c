#include "bench/judging/trace.h"

#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "solvers/common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_LINES = 1 << 16, RANGES_SHOWN = 6 };

/* The parts of the slots for an interpreted language. The lines come first. */
enum { PART_SLOTS = 1 << 16, BRANCHES_AT = PART_SLOTS, PYTHON_CODE_AT = 2 * PART_SLOTS };

enum { TRACE_BYTES = TRACE_SLOTS + sizeof(int64_t) };

typedef enum { LINE_WITHOUT_CODE, LINE_UNREACHED, LINE_REACHED } LineState;

static const char *trace_path(void) {
    static pid_t owner;
    static const char *path;
    if (owner != getpid())
        path = lasting(formatted("%s/trace", process_folder()));
    owner = getpid();
    return path;
}

void trace_add_variables(Words *environment) {
    static const struct {
        const char *name;
        size_t value;
    } layout[] = {{"BYTES", TRACE_BYTES},      {"SLOTS", TRACE_SLOTS},
                  {"PART_SLOTS", PART_SLOTS},  {"BRANCHES_AT", BRANCHES_AT},
                  {"CODE_AT", PYTHON_CODE_AT}, {"STEPS_AT", TRACE_SLOTS}};
    words_take(environment, formatted("JOUST_TRACE=%s", trace_path()));
    for (size_t i = 0; i < COUNT_OF(layout); i++)
        words_take(environment, formatted("JOUST_TRACE_%s=%zu", layout[i].name, layout[i].value));
}

unsigned char *trace_counts(void) {
    static const char *mapped_path;
    static unsigned char *counts;
    if (mapped_path == trace_path())
        return counts;
    int file = open(mapped_path = trace_path(), O_RDWR | O_CREAT, 0600);
    if (file < 0 || ftruncate(file, TRACE_BYTES) != 0 ||
        (counts = mmap(NULL, TRACE_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)) ==
            MAP_FAILED)
        die("cannot write %s: %s", mapped_path, strerror(errno));
    close(file);
    return counts;
}

void trace_clear(void) {
    memset(trace_counts(), 0, TRACE_BYTES);
}

int64_t trace_steps(void) {
    int64_t steps;
    memcpy(&steps, trace_counts() + TRACE_SLOTS, sizeof steps);
    return steps;
}

long line_in_source(const char *text, const char *source) {
    const char *name = path_name(source);
    for (const char *at = text; (at = strstr(at, name)); at++)
        if (at[strlen(name)] == ':' && (at == text || strchr("/( \n", at[-1])))
            return strtol(at + strlen(name) + 1, NULL, 10);
    return 0;
}

/* Finds the state of each source line from objdump's disassembly. A basic block begins after each
 * call of the coverage hook, and a line is reached if any block with code from that line is. The
 * start of a function, before its first call of the hook, is skipped. */
static void read_listing(char *listing, const Program *program, const unsigned char *counts,
                         LineState *lines) {
    LineState block = LINE_WITHOUT_CODE;
    bool after_hook = false;
    long line = 0;
    char *rest;
    for (char *row = strtok_r(listing, "\n", &rest); row; row = strtok_r(NULL, "\n", &rest)) {
        if (*row != ' ') {
            block = strstr(row, ">:") ? LINE_WITHOUT_CODE : block;
            line = *row == '/' ? line_in_source(row, program->source) % MOST_LINES : line;
            continue;
        }
        if (after_hook)
            block =
                counts[strtoul(row, NULL, 16) / 4 % TRACE_SLOTS] ? LINE_REACHED : LINE_UNREACHED;
        after_hook = strstr(row, "<__sanitizer_cov_trace_pc");
        /* The call of the hook is skipped, since its line belongs to the block that follows. */
        if (!after_hook)
            lines[line] = MAX(lines[line], block);
    }
}

static void find_states(const Program *program, const unsigned char *counts, LineState *lines) {
    if (!program->language->is_c_family) {
        /* A count for line 0 means that the trace is not complete. */
        for (int line = 1; !counts[0] && line < MOST_LINES; line++) {
            if (counts[line])
                lines[line] = LINE_REACHED;
            else if (counts[PYTHON_CODE_AT + line])
                lines[line] = LINE_UNREACHED;
        }
        return;
    }
    char *binary = formatted("%s/program", program->folders[BUILD_TRACED]);
    char *listing =
        output_of(&(Words){(char *[]){"objdump", "-dl", "--no-show-raw-insn", binary, NULL}, 4});
    if (listing)
        read_listing(listing, program, counts, lines);
    free(listing);
    free(binary);
}

char *unreached_lines(const Program *program, const unsigned char *counts) {
    LineState *lines = allocate_zeroed(MOST_LINES, sizeof *lines);
    find_states(program, counts, lines);
    char *source = file_read_given(program->absolute, &(size_t){0});
    Words ranges = {0};
    bool any_reached = false;
    long line = 1, first = 0;
    for (const char *at = source; *at && line < MOST_LINES; line++) {
        /* A lone brace has only the code that tidies up after an exception. */
        bool is_bare = at[strspn(at, " \t\r{};")] == '\n';
        any_reached |= lines[line] == LINE_REACHED;
        first = lines[line] == LINE_REACHED ? 0 : first;
        if (lines[line] == LINE_UNREACHED && !is_bare && first) {
            free(ranges.words[ranges.count - 1]);
            ranges.words[ranges.count - 1] = formatted("%ld-%ld", first, line);
        } else if (lines[line] == LINE_UNREACHED && !is_bare && ranges.count <= RANGES_SHOWN) {
            first = ranges.count < RANGES_SHOWN ? line : 0;
            words_take(&ranges, first ? formatted("%ld", line) : copy_text("and more"));
        }
        at += strcspn(at, "\n");
        at += *at != '\0';
    }
    char *text = any_reached && ranges.count ? words_joined(&ranges, ", ") : NULL;
    words_clear(&ranges);
    free(source);
    free(lines);
    return text;
}
