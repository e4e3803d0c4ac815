/* joust list: the problems, with their formats, variants, families and settings. */
#include "bench/commands/choices.h"
#include "bench/output/json.h"
#include "solvers/common/isa.h"

#include <inttypes.h>

static void print_default(const Default *fallback) {
    if (fallback->formula)
        fputs(fallback->formula, stdout);
    else
        printf("%" PRId64, fallback->constant);
}

static void print_problem(const Generator *generator) {
    const Problem *problem = generator->problem;
    printf("%s: %s\n  formats:\n", problem->name, problem->summary);
    for (const Format *format = problem->formats; format->name; format++)
        printf("    %-20s %s\n", format->name, format->summary);
    puts("  variants:");
    for (const Variant *const *each = problem->variants; *each; each++)
        printf("    %-20s %s: %s; %s%s%s\n", (*each)->name,
               *each == problem_default(problem) ? "exact, the default"
                                                 : variant_kind_names[(*each)->kind],
               (*each)->summary, (*each)->cost, (*each)->limit ? "; takes " : "",
               (*each)->limit ? (*each)->limit : "");
    printf("  settings:\n    %-20s %s, 1 to %" PRId64 "\n", "size", generator->size_meaning,
           generator->largest_size);
    for (const Setting *setting = generator->settings; setting->name; setting++)
        printf("    %-20s %s, %" PRId64 " to %" PRId64 "\n", setting->name, setting->meaning,
               setting->least, setting->most);
    puts("  families:");
    for (const Family *family = generator->families; family->name; family++) {
        printf("    %-20s %s", family->name, family->reason);
        for (int i = 0; generator->settings[i].name; i++) {
            printf(" [%s: ", generator->settings[i].name);
            print_default(&family->defaults[i]);
            putchar(']');
        }
        putchar('\n');
    }
}

static void print_family_json(const Generator *generator, const Family *family) {
    json_text(stdout, family == generator->families ? "{" : ", {", "name", family->name);
    json_text(stdout, ", ", "reason", family->reason);
    fputs(", \"settings\": {", stdout);
    for (int i = 0; generator->settings[i].name; i++) {
        printf("%s\"%s\": \"", i ? ", " : "", generator->settings[i].name);
        print_default(&family->defaults[i]);
        putchar('"');
    }
    fputs("}}", stdout);
}

static void print_problem_json(const Generator *generator) {
    const Problem *problem = generator->problem;
    json_text(stdout, "{", "name", problem->name);
    json_text(stdout, ", ", "summary", problem->summary);
    json_text(stdout, ", ", "default", problem_default(problem)->name);
    fputs(", \"formats\": [", stdout);
    for (const Format *format = problem->formats; format->name; format++)
        printf("%s\"%s\"", format == problem->formats ? "" : ", ", format->name);
    fputs("], \"variants\": [", stdout);
    for (const Variant *const *each = problem->variants; *each; each++) {
        json_text(stdout, each == problem->variants ? "{" : ", {", "name", (*each)->name);
        json_text(stdout, ", ", "kind", variant_kind_names[(*each)->kind]);
        json_text(stdout, ", ", "summary", (*each)->summary);
        json_text(stdout, ", ", "cost", (*each)->cost);
        json_text(stdout, ", ", "limit", (*each)->limit);
        putchar('}');
    }
    fputs("], \"families\": [", stdout);
    for (const Family *family = generator->families; family->name; family++)
        print_family_json(generator, family);
    fputs("]}", stdout);
}

static void print_isas(const char *quote) {
    for (Isa isa = 0; isa < ISA_COUNT; isa++)
        if (isa_available(isa))
            printf("%s%s%s%s", isa ? ", " : "", quote, isa_names[isa], quote);
}

static ExitStatus run(const Call *call) {
    const Generator *const *problems = choose_problems(call->operands[0]);
    bool json = option_text(call, "json");
    fputs(json ? "{\"problems\": [" : "", stdout);
    for (const Generator *const *each = problems; *each; each++) {
        fputs(each == problems ? "" : json ? ", " : "\n", stdout);
        (json ? print_problem_json : print_problem)(*each);
    }
    fputs(json ? "], \"isas\": [" : "\ninstruction sets of this CPU: ", stdout);
    print_isas(json ? "\"" : "");
    puts(json ? "]}" : "");
    return EXIT_WELL;
}

const Command list_command = {
    .name = "list",
    .operands = "[PROBLEM]",
    .most_operands = 1,
    .summary = "Show the problems with their formats, variants, settings and families.",
    .example = "joust list camelot",
    .options = {OPTION("json", NULL, "print one JSON object")},
    .run = run,
};
