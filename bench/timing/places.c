/* An instruction of the solver's own code belongs to its source line. The steps of a library
 * function are divided among its callers, in proportion to what their calls cost, and so on upwards
 * until they reach a line of the solver's. A library may call the solver back, as a sort calls its
 * comparison, and those steps stay with their own lines. So no step is counted twice. */
#include "bench/timing/places.h"

#include "bench/system/files.h"
#include "bench/system/launcher.h"
#include "bench/system/scratch.h"
#include "solvers/common/memory.h"

#include <inttypes.h>
#include <string.h>

/* Looking an address up takes time. An instruction with a smaller share than this on every input is
 * not looked up, and its steps are handed to its callers as a library's are. */
#define LEAST_SHARE 1e-5

enum {
    NO_LINE = -1,
    /* Steps that have reached no line after this many levels of callers belong to no line. */
    MOST_CALLS_DEEP = 64
};

int line_at(CountedLines *lines, const char *place, const char *function) {
    for (int i = 0; i < lines->count; i++)
        if (strcmp(lines->each[i].place, place) == 0)
            return i;
    APPEND(lines->each, lines->count,
           (CountedLine){.place = copy_text(place), .function = copy_text(function)});
    return lines->count - 1;
}

void lines_release(CountedLines *lines) {
    for (int i = 0; i < lines->count; i++) {
        free(lines->each[i].place);
        free(lines->each[i].function);
    }
    free(lines->each);
    *lines = (CountedLines){0};
}

/* ---- From addresses to lines */

/* A function's name without its parameters, template arguments and return type, or "" if the
 * programmer did not name it. A lambda has no name, and may be listed under that of the library's
 * wrapper. */
static const char *plain_name(char *function) {
    static const char anonymous[] = "(anonymous namespace)::";
    if (strstr(function, "operator") || strstr(function, "{lambda") || strstr(function, "closure"))
        return "";
    if (strstr(function, anonymous))
        function = strstr(function, anonymous) + strlen(anonymous);
    function[strcspn(function, "(<")] = '\0';
    const char *name = strrchr(function, ' ') ? strrchr(function, ' ') + 1 : function;
    return *name == '_' || *name == '?' || strncmp(name, "std::", strlen("std::")) == 0 ? "" : name;
}

/* After an address, addr2line prints a function and a place for each level of inlining, the
 * innermost first. This reads those lines and the next address. Returns the index of the first
 * place that is in the solver's own source, or NO_LINE. */
static int next_line(char **rest, const char *path_part, CountedLines *lines) {
    int found = NO_LINE;
    for (char *function, *place; (function = strsep(rest, "\n")) &&
                                 strncmp(function, "0x", 2) != 0 && (place = strsep(rest, "\n"));) {
        char *remark = strstr(place, " (discriminator");
        if (remark)
            *remark = '\0';
        const char *colon = strrchr(place, ':');
        bool is_own = strstr(place, path_part) && !strstr(place, ".h:");
        if (found == NO_LINE && is_own && colon && strtol(colon + 1, NULL, 10) > 0)
            found = line_at(lines, path_name(place), plain_name(function));
    }
    return found;
}

static bool is_worth_looking_up(const Records *records, const Record *record, const char *binary) {
    if (strcmp(path_name(records->objects.words[record->object]), path_name(binary)) != 0)
        return false;
    for (int i = 0; i < records->input_count; i++)
        if ((double)record->steps[i] > LEAST_SHARE * (double)records->totals[i])
            return true;
    return false;
}

/* The output of addr2line for the addresses that are worth looking up, or NULL if it fails. */
static char *look_up(const Records *records, const char *binary) {
    char *asked = formatted("%s/addresses", process_folder());
    char *answered = formatted("%s.places", asked);
    FILE *file = file_create(asked);
    for (const Record *each = records->each; each < records->each + records->count; each++)
        if (is_worth_looking_up(records, each, binary))
            fprintf(file, "%" PRIx64 "\n", each->address);
    file_close(file, asked);
    Words command = {(char *[]){"addr2line", "-afiCe", (char *)binary, NULL}, 3};
    Exit ending =
        launch(&(Launch){.command = &command, .input = asked, .output = answered, .seconds = 30});
    char *places = ended_well(ending) ? file_read(answered, SIZE_MAX, NULL) : NULL;
    free(asked);
    free(answered);
    return places;
}

/* For each record, the index of its line or NO_LINE. */
static int *lines_of_records(const Records *records, OwnCode own, CountedLines *lines) {
    int *found = reallocate(NULL, records->count, sizeof *found);
    char *places = look_up(records, own.binary), *rest = places;
    strsep(&rest, "\n");
    for (size_t i = 0; i < records->count; i++)
        found[i] = rest && is_worth_looking_up(records, &records->each[i], own.binary)
                       ? next_line(&rest, own.path_part, lines)
                       : NO_LINE;
    free(places);
    return found;
}

/* ---- Handing a library's steps up */

typedef struct {
    double of_calls; /* all that the calls to this function cost */
    double unowned;  /* its steps that belong to no line yet */
    double received; /* the steps that it gets from its callees in this pass */
} Function;

static bool calls_another(const Record *record) {
    return record->callee != NO_CALL && record->callee != record->function;
}

static void share_out(const Records *records, const int *line_of, int input, CountedLines *lines) {
    Function *functions = allocate_zeroed((size_t)records->functions.count, sizeof *functions);
    size_t *calls = NULL, call_count = 0;
    for (size_t i = 0; i < records->count; i++) {
        const Record *record = &records->each[i];
        double steps = (double)record->steps[input];
        if (calls_another(record) && steps > 0) {
            functions[record->callee].of_calls += steps;
            APPEND(calls, call_count, i);
        } else if (record->callee == NO_CALL && line_of[i] != NO_LINE) {
            lines->each[line_of[i]].cost[input] += steps;
        } else if (record->callee == NO_CALL) {
            functions[record->function].unowned += steps;
        }
    }
    for (int pass = 0; pass < MOST_CALLS_DEEP; pass++) {
        for (size_t i = 0; i < call_count; i++) {
            const Record *call = &records->each[calls[i]];
            const Function *callee = &functions[call->callee];
            double handed = callee->unowned * (double)call->steps[input] / callee->of_calls;
            if (line_of[calls[i]] != NO_LINE)
                lines->each[line_of[calls[i]]].cost[input] += handed;
            else
                functions[call->function].received += handed;
        }
        for (Function *each = functions; each < functions + records->functions.count; each++) {
            each->unowned = each->received;
            each->received = 0;
        }
    }
    free(calls);
    free(functions);
}

static bool reads_input(const char *function) {
    static const char *const parts[] = {"scanf", "istream", "getchar",   "getc",          "fgets",
                                        "fread", "getline", "read_line", "read_to_string"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strstr(function, parts[i]))
            return true;
    return false;
}

/* Adds up the steps of calls that read input. Only calls from the solver's own lines count, since
 * the reading functions also call each other. */
static void add_reading(const Records *records, const int *line_of, CountedLines *lines) {
    for (size_t i = 0; i < records->count; i++) {
        const Record *call = &records->each[i];
        if (line_of[i] == NO_LINE || !calls_another(call) ||
            !reads_input(records->functions.words[call->callee]) ||
            reads_input(records->functions.words[call->function]))
            continue;
        for (int input = 0; input < records->input_count; input++)
            lines->reading[input] += (double)call->steps[input];
    }
}

CountedLines find_lines(const Records *records, OwnCode own) {
    CountedLines lines = {0};
    int *line_of = lines_of_records(records, own, &lines);
    for (int input = 0; lines.each && input < records->input_count; input++)
        share_out(records, line_of, input, &lines);
    add_reading(records, line_of, &lines);
    free(line_of);
    return lines;
}
