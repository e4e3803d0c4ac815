/* Reads options.txt, which holds the options that always apply to a problem folder. An option on
 * the command line overrides the same option in the file. */
#include "bench/commands/choices.h"
#include "bench/system/files.h"

#include <string.h>

static const Option *find_option(const Command *const *known, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (option_index(known[i], name) >= 0)
            return &known[i]->options[option_index(known[i], name)];
    return NULL;
}

/* These options mean one thing to the commands that search, and another to the rest: `gen
 * --cases` is the number of cases in one file, and `bench --seconds` makes a benchmark short. So in
 * options.txt each applies only to the commands listed here. */
static const struct {
    const char *option, *commands;
} search_options[] = {
    {"cases", "check,stress,export"}, {"seconds", "check,stress,export,hunt"}, {"input", "check"}};

static bool is_meant_for(const Command *command, const Option *option, const char *value) {
    for (size_t i = 0; i < COUNT_OF(search_options); i++)
        if (strcmp(search_options[i].option, option->name) == 0)
            return list_has(search_options[i].commands, command->name);
    bool is_a_list = IS_ONE_OF(option->name, "family", "variant", "size") && strchr(value, ',');
    return !is_a_list || option->joined_by == ',';
}

static void add_option(Call *call, const char *folder, const char *name, const char *value) {
    int index = option_index(call->command, name);
    /* --seconds and --cases exclude each other, so typing either one overrides both in the
     * file. */
    bool has_rival = IS_ONE_OF(name, "seconds", "cases") &&
                     (option_is_typed(call, "seconds") || option_is_typed(call, "cases"));
    has_rival |= strcmp(name, "input") == 0 &&
                 (option_is_typed(call, "cases") || option_is_typed(call, "family") ||
                  option_is_typed(call, "tests-only"));
    if (index < 0 || option_is_typed(call, name) || has_rival)
        return;
    const Option *option = &call->command->options[index];
    if (!is_meant_for(call->command, option, value))
        return;
    bool is_inside = option->value && IS_ONE_OF(option->value, "FILE", "DIR") && *value != '/';
    char *earlier = call->values[index];
    call->values[index] = formatted("%s%.*s%s%s%s", earlier && option->joined_by ? earlier : "",
                                    earlier && option->joined_by, &option->joined_by,
                                    is_inside ? folder : "", is_inside ? "/" : "", value);
    call->is_from_folder[index] = true;
    free(earlier);
}

void call_add_folder_options(Call *call, const Command *const *known, size_t known_count) {
    const char *folder = problem_named_in(call);
    if (!folder || generator_named(folder) || option_index(call->command, "spec") < 0)
        return;
    char *path = formatted("%s/options.txt", folder);
    Words lines = file_exists(path) ? file_lines(path) : (Words){0};
    for (int line = 0; line < lines.count; line++) {
        Words words = {0};
        words_split_quoted(&words, lines.words[line]);
        for (int i = 0; i < words.count && *words.words[i] != '#'; i++) {
            char *word = words.words[i], *equals = strchr(word, '=');
            if (equals)
                *equals = '\0';
            const Option *option =
                strncmp(word, "--", 2) == 0 ? find_option(known, known_count, word + 2) : NULL;
            if (!option)
                die("%s, line %d: '%s' is no option of joust's", path, line + 1, word);
            if (option->value && !equals && i + 1 == words.count)
                die("%s, line %d: %s needs a value", path, line + 1, word);
            const char *value = "";
            if (option->value)
                value = equals ? equals + 1 : words.words[++i];
            add_option(call, folder, word + 2, value);
        }
        words_clear(&words);
    }
    words_clear(&lines);
    free(path);
}
