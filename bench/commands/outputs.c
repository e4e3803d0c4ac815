/* Stops an output from overwriting a source file or an input. If the user forgets the output's
 * name, as in `--csv *.py`, the first source file would otherwise be taken for it. */
#include "bench/commands/command.h"
#include "bench/judging/languages.h"
#include "bench/system/files.h"

static bool is_named_as_input(const Call *call, const char *path) {
    bool is_named = is_same_file(path, "/dev/stdin");
    for (char *const *operand = call->operands; *operand; operand++)
        is_named |= is_same_file(path, *operand);
    for (char *const *word = call->after_dashes; *word; word++)
        is_named |= is_same_file(path, *word);
    for (int i = 0; call->command->options[i].name; i++)
        is_named |= call->values[i] && !call->command->options[i].is_written &&
                    is_same_file(path, call->values[i]);
    return is_named;
}

void call_require_safe_outputs(const Call *call) {
    for (int i = 0; call->command->options[i].name; i++) {
        const char *path = call->values[i], *name = call->command->options[i].name;
        if (!path || !call->command->options[i].is_written || !is_same_file(path, path))
            continue;
        const char *real = lasting(realpath(path, NULL));
        if (real &&
            (language_of(real) || language_of(path) ||
             IS_ONE_OF(path_ending(real), "h", "hh", "hpp", "spec", "yaml", "ctd", "zip", "kpp")))
            die("--%s would replace the source %s; is the name of its file missing?", name, path);
        if (is_named_as_input(call, path))
            die("--%s would replace %s, which this command reads", name, path);
    }
}
