#include "bench/commands/command.h"

#include "bench/output/terminal.h"
#include "bench/problems/task.h"
#include "bench/system/installation.h"
#include "bench/system/workers.h"

#include <getopt.h>

#include <string.h>

/* Values that getopt_long returns: OPERAND for an argument that is not an option, and
 * FIRST_OPTION + i for the command's option number i. */
enum { OPERAND = 1, FIRST_OPTION = 256 };

void command_help(FILE *out, const Command *command) {
    fprintf(out, "Usage: joust %s [OPTION...] %s\n\n%s\n\nOptions:\n", command->name,
            command->operands, command->summary);
    for (const Option *option = command->options; option->name; option++) {
        int width = option->letter ? fprintf(out, "  -%c, ", option->letter) : fprintf(out, "  ");
        width += fprintf(out, "--%s %s", option->name, option->value ? option->value : "");
        fprintf(out, "%*s  %s\n", MAX(0, 24 - width), "", option->help);
    }
    fprintf(out, "\nExample:\n  %s\n", command->example);
}

static _Noreturn void refuse_option(const Command *command, const char *given) {
    fprintf(stderr, "joust: bad option '%s'; %s takes", given, command->name);
    for (const Option *option = command->options; option->name; option++)
        fprintf(stderr, " --%s,", option->name);
    fputs(" --help\n", stderr);
    give_up();
}

static void store_value(Call *call, int index, const char *value) {
    const Option *option = &call->command->options[index];
    if (value && !*value && IS_ONE_OF(option->value, "FILE", "DIR", "PICTURE"))
        die("--%s needs a path, and was given an empty one", option->name);
    char *earlier = call->values[index];
    call->values[index] = earlier && option->joined_by
                              ? formatted("%s%c%s", earlier, option->joined_by, value)
                              : formatted("%s", value ? value : "");
    free(earlier);
}

static void add_operand(Call *call, int *count, char *operand) {
    if (*count == call->command->most_operands)
        die("unexpected '%s'; usage: joust %s [OPTION...] %s", operand, call->command->name,
            call->command->operands);
    if (!*operand)
        die("an argument is empty; usage: joust %s [OPTION...] %s", call->command->name,
            call->command->operands);
    call->operands[(*count)++] = operand;
}

Call call_parse(const Command *command, int argc, char **argv) {
    struct option table[MOST_OPTIONS + 2] = {{.name = "help", .has_arg = no_argument, .val = 'h'}};
    char letters[2 * MOST_OPTIONS + 4] = "-:h";
    int index_of_letter[FIRST_OPTION] = {0};
    for (int i = 0; command->options[i].name; i++) {
        const Option *option = &command->options[i];
        table[i + 1] = (struct option){
            .name = option->name, .has_arg = option->value != NULL, .val = FIRST_OPTION + i};
        if (option->letter) {
            snprintf(strchr(letters, '\0'), 3, "%c:", option->letter);
            index_of_letter[(int)option->letter] = i;
        }
    }

    Call call = {.command = command, .operands = allocate_zeroed((size_t)argc + 3, sizeof(char *))};
    int operands = 0;
    for (int found, word = 1; (found = getopt_long(argc, argv, letters, table, NULL)) != -1;
         word = optind) {
        if (found == 'h') {
            command_help(stdout, command);
            exit(finish_output(EXIT_WELL));
        }
        if (found == ':')
            die("%s needs a value", argv[word]);
        if (found == '?')
            refuse_option(command, argv[word]);
        if (found == OPERAND)
            add_operand(&call, &operands, optarg);
        else
            store_value(&call,
                        found >= FIRST_OPTION ? found - FIRST_OPTION : index_of_letter[found],
                        optarg);
    }
    while (!command->takes_command && optind < argc)
        add_operand(&call, &operands, argv[optind++]);
    call.after_dashes = argv + optind;
    if (operands < command->least_operands)
        die("usage: joust %s [OPTION...] %s; --help says more", command->name, command->operands);
    return call;
}

void call_release(Call *call) {
    for (int i = 0; i < MOST_OPTIONS; i++)
        free(call->values[i]);
    free(call->operands);
}

int option_index(const Command *command, const char *name) {
    for (int i = 0; command->options[i].name; i++)
        if (strcmp(command->options[i].name, name) == 0)
            return i;
    return -1;
}

const char *option_text(const Call *call, const char *name) {
    if (option_index(call->command, name) < 0)
        abort(); /* a command asked for an option that it does not declare */
    return option_if_any(call, name);
}

const char *option_if_any(const Call *call, const char *name) {
    int index = option_index(call->command, name);
    return index < 0 ? NULL : call->values[index];
}

bool option_is_typed(const Call *call, const char *name) {
    return option_if_any(call, name) && !call->is_from_folder[option_index(call->command, name)];
}

void refuse_options(const Call *call, const char *names, const char *what) {
    for (char *name; (name = list_next(&names));)
        if (option_is_typed(call, name))
            die("--%s does not go with %s", name, what);
}

int64_t option_number(const Call *call, const char *name, int64_t least, int64_t most,
                      int64_t absent) {
    const char *text = option_text(call, name);
    char flag[32];
    snprintf(flag, sizeof flag, "--%s", name);
    return text ? parse_number(text, flag, least, most) : absent;
}

double option_real(const Call *call, const char *name, double least, double most, double absent) {
    const char *text = option_text(call, name);
    char *end = NULL;
    double value = text ? strtod(text, &end) : absent;
    if (text && (*end || end == text || !(value >= least && value <= most)))
        die("--%s must be a number from %g to %g, not '%s'", name, least, most, text);
    return value;
}

double option_seconds(const Call *call, const char *name, double absent) {
    const char *text = option_text(call, name);
    char *end = NULL;
    double value = text ? strtod(text, &end) : absent;
    if (text && (*end || !(value > 0 && value < 1e8)))
        die("--%s must be a positive number of seconds, not '%s'", name, text);
    return value;
}

uint64_t option_seed(const Call *call) {
    return (uint64_t)option_number(call, "seed", 0, INT64_MAX, 1);
}

int option_jobs(const Call *call) {
    return (int)(option_if_any(call, "jobs") ? option_number(call, "jobs", 1, MOST_WORKERS, 0)
                                             : usable_cores());
}

Shard option_shard(const Call *call) {
    const char *given = option_if_any(call, "shard");
    char *shard = lasting(copy_text(given ? given : "1/1"));
    char *slash = strchr(shard, '/');
    if (!slash)
        die("--shard takes I/N, such as 2/8, not '%s'", given);
    *slash = '\0';
    int64_t count = parse_number(slash + 1, "N in --shard I/N", 1, 1000000);
    return (Shard){(uint64_t)parse_number(shard, "I in --shard I/N", 1, count) - 1,
                   (uint64_t)count};
}

void run_script(const char *script, const Call *call, char *const *operands) {
    Words arguments = {0};
    for (int i = 0; call->command->options[i].name; i++) {
        const Option *option = &call->command->options[i];
        if (call->values[i])
            words_take(&arguments, formatted("--%s%s%s", option->name, option->value ? "=" : "",
                                             call->values[i]));
    }
    words_add(&arguments, "--");
    for (; *operands; operands++)
        words_add(&arguments, *operands);
    exec_script(script, &arguments);
}
