#include "bench/judging/program.h"

#include "bench/judging/cache.h"
#include "bench/judging/flags.h"
#include "bench/judging/headers.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/messages.h"
#include "solvers/common/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* Whether the file is in this language, with an ending such as .Cpp that its tool may not know. */
static bool has_unusual_ending(const char *path, const Language *language) {
    return language_of(path) == language && !list_has(language->endings, path_ending(path));
}

Program *program_from_source(const char *source, BuildOptions options) {
    return program_in_language(source, language_of(source), options);
}

Program *program_in_language(const char *source, const Language *language, BuildOptions options) {
    Program program = {.source = lasting(copy_text(source)),
                       .language = language,
                       .options = options,
                       .absolute = realpath(source, NULL)};
    if (!program.absolute || is_folder(source))
        die("cannot open %s: %s", source, strerror(program.absolute ? EISDIR : errno));
    if (!program.language)
        die("%s is not a .c, .cpp, .py, .java, .js, .rs, .go or .pas file; to run any other "
            "program, give its command after --",
            source);
    if (language->own_ending && has_unusual_ending(source, language) &&
        strcasecmp(path_ending(source), language->own_ending) == 0)
        program_set_alone(&program);
    return lasting(duplicate(&program, 1, sizeof program));
}

Program *program_from_command(char *const *command) {
    Program program = {.is_built = true};
    if (strcmp(path_name(command[0]), "java") == 0)
        program.language = java_language;
    for (; *command; command++)
        words_add(&program.typed, *command);
    return lasting(duplicate(&program, 1, sizeof program));
}

/* Whether the source includes files that lie beside it, and all of them are headers. A source that
 * includes another program would be using someone else's solution. */
static bool includes_only_headers(const Program *program) {
    Words included =
        program->language->is_c_family ? own_headers_of(program->absolute) : (Words){0};
    bool only_headers = included.count > 0;
    for (int i = 0; i < included.count; i++)
        only_headers &= !language_of(included.words[i]);
    words_clear(&included);
    return only_headers;
}

void program_set_alone(Program *program) {
    if (includes_only_headers(program))
        program->headers_folder = lasting(formatted(
            "%.*s", (int)(path_name(program->absolute) - program->absolute), program->absolute));
    size_t size;
    char *text = file_read_given(program->absolute, &size);
    char *name = name_with_usual_ending(program->absolute);
    char *copy = cache_keep_file(name, text, size);
    free(program->absolute);
    program->absolute = copy;
    program->is_alone = true;
    free(name);
    free(text);
}

const char *chosen_tool(const BuildOptions *options, const Language *language) {
    if (language == python_language)
        return options->python;
    if (!language->is_c_family)
        return NULL;
    return language == cpp_language ? options->cxx : options->cc;
}

bool program_find_tool(Program *program) {
    const Language *language = program->language;
    const char *named = language->variable ? getenv(language->variable) : NULL;
    const char *chosen = chosen_tool(&program->options, language);
    const Tool *tool = tool_for(language, chosen ? chosen : named);
    if (!tool->fault) {
        program->tool = tool;
        return true;
    }
    const char *name = tool->command.words[0];
    char *advice = setup_advice(strncmp(name, "pypy", 4) == 0 ? "pypy3" : language->need);
    note("cannot run %s%s, which %s needs%s%s%s", language->compile ? "the compiler " : "", name,
         program->source, language->variable ? "; " : "",
         language->variable ? language->variable : "", language->variable ? " names another" : "");
    fprintf(stderr, "%s%s", tool->fault, advice ? advice : "");
    free(advice);
    return false;
}

bool program_starts_quickly(const Program *program) {
    const Language *language = program->language;
    return program->source && language->serve && !program->starts_fresh &&
           (program->server_folder || !language->server_source);
}

int64_t program_stack(const Program *program, int64_t wanted) {
    return program->language && program->language->has_own_stack ? wanted : stack_granted(wanted);
}

static const char *own_folder(const char *name, char **found) {
    *found = *found ? *found : installation_find(name);
    return *found ? *found : ".";
}

static bool is_named(const char *placeholder, const char *name) {
    return strncmp(placeholder + 1, name, strlen(name)) == 0;
}

static void fill(FILE *out, const char *placeholder, const Program *program, const char *folder,
                 const char *source, int64_t memory_bytes) {
    enum { USUAL_MEGABYTES = 4096, MOST_STACK_MEGABYTES = 1024 };
    static char *include, *runtime;
    int64_t memory = MAX(memory_bytes ? memory_bytes >> 20 : USUAL_MEGABYTES, 8);
    if (is_named(placeholder, "source") || is_named(placeholder, "folder"))
        fputs(placeholder[1] == 's' ? source : folder, out);
    else if (is_named(placeholder, "main") || is_named(placeholder, "server"))
        fputs(placeholder[1] == 'm' ? program->main_class : program->server_folder, out);
    else if (is_named(placeholder, "beside"))
        fwrite(program->absolute, 1, (size_t)(path_name(program->absolute) - program->absolute),
               out);
    else if (is_named(placeholder, "libraries"))
        fputs(lasting(class_path_in(&program->flags)), out);
    else if (is_named(placeholder, "java"))
        fputs(program->tool ? program->tool->java : "java", out);
    else if (is_named(placeholder, "include"))
        fputs(own_folder("include", &include), out);
    else if (is_named(placeholder, "runtime"))
        fputs(own_folder("runtime", &runtime), out);
    else if (is_named(placeholder, "stack")) /* the runtime needs part of the stack for itself */
        fprintf(out, "%" PRId64,
                program_stack(program, MIN(memory, MOST_STACK_MEGABYTES) << 20) / 1024 / 8 * 7);
    else
        fprintf(out, "%" PRId64, is_named(placeholder, "young") ? memory / 8 : memory);
}

void program_expand(const Program *program, const char *pattern, const char *folder,
                    const char *source, int64_t memory_bytes, Words *command) {
    Words words = {0};
    words_split(&words, pattern);
    for (int i = 0; i < words.count; i++) {
        const char *word = words.words[i], *type = program->language->type_name;
        bool names_type =
            type && strcmp(word, "{source}") == 0 && has_unusual_ending(source, program->language);
        if (names_type) {
            words_add(command, "-x");
            words_add(command, type);
        }
        Buffer filled;
        FILE *out = buffer_open(&filled);
        for (const char *open; (open = strchr(word, '{')); word = strchr(open, '}') + 1) {
            fwrite(word, 1, (size_t)(open - word), out);
            fill(out, open, program, folder, source, memory_bytes);
        }
        fputs(word, out);
        words_take(command, buffer_close(&filled));
        if (names_type)
            words_split(command, "-x none");
    }
    words_clear(&words);
}

void program_expand_portably(const Program *program, const char *pattern, const char *folder,
                             const char *source, Words *command) {
    Words words = {0};
    words_split(&words, pattern);
    for (int i = 0; i < words.count; i++)
        if (!strstr(words.words[i], "{include}") &&
            !(i + 1 < words.count && strstr(words.words[i + 1], "{include}")))
            program_expand(program, words.words[i], folder, source, 0, command);
    words_clear(&words);
}

char *program_file_name(const Program *program) {
    if (program->language != java_language)
        return copy_text(program->language->copied_to ? program->language->copied_to
                                                      : path_name(program->source));
    char *text = file_read_given(program->absolute, &(size_t){0});
    JavaNames names = java_names(past_byte_order_mark(text));
    char *name = formatted("%s.java", names.file_class);
    free(names.file_class);
    free(names.main_class);
    free(text);
    return name;
}

/* Adds a word of the user's command. The path "." and paths through ".." cannot be linked into the
 * working folder (workspace.h), so they are made absolute. */
static void add_typed(Words *command, const char *word) {
    bool unlinkable = strcmp(word, ".") == 0 || strncmp(word, "..", 2) == 0 || strstr(word, "/../");
    char *absolute = unlinkable ? realpath(word, NULL) : NULL;
    words_take(command, absolute ? absolute : copy_text(word));
}

/* Adds joust's usual Java options to a `java` command. The options that the user typed come after
 * these, and so override them. */
static void add_java_options(int64_t memory_bytes, Words *command) {
    Words usual = {0};
    const char *named = getenv("CLASSPATH");
    char *here = realpath(".", NULL);
    char *classes = formatted("%s%s%s", here ? here : ".", named ? ":" : "", named ? named : "");
    program_expand(&(Program){.language = java_language, .main_class = ""}, java_language->run,
                   classes, "", memory_bytes, &usual);
    for (int i = 1; i + 1 < usual.count; i++)
        /* The user may name a garbage collector, and naming two would be an error. */
        if (strncmp(usual.words[i], "-XX:+Use", 8) != 0)
            words_add(command, usual.words[i]);
    words_clear(&usual);
    free(classes);
    free(here);
}

Words program_command(const Program *program, BuildKind kind, bool serves, int64_t memory_bytes) {
    Words command = {0};
    for (int i = 0; i < program->typed.count; i++) {
        add_typed(&command, program->typed.words[i]);
        if (i == 0 && program->language)
            add_java_options(memory_bytes, &command);
    }
    if (!program->source || !program->language)
        return command;
    if (kind == BUILD_MEMCHECKED)
        words_split(&command, "valgrind --command-line-only=yes -q");
    if (program->marked_beside && program->language == python_language) {
        const char *usual = getenv("PYTHONPATH");
        words_add(&command, "env");
        program_expand(program, "PYTHONPATH={folder}:{runtime}{source}", program->marked_beside,
                       usual ? lasting(formatted(":%s", usual)) : "", 0, &command);
    }
    if (!program->language->compile)
        words_add_all(&command, &program->tool->command);
    program_expand(program, serves ? program->language->serve : program->language->run,
                   program->folders[program_has_sanitizers(program) ? kind : BUILD_PLAIN],
                   program->absolute, memory_bytes, &command);
    /* Classes that were compiled with this flag also need it to run. The flag must come before the
     * name of the main class. */
    if (command.count > 0 && words_has(&program->flags, "--enable-preview")) {
        char **last = &command.words[command.count - 1], *main_class = *last;
        *last = copy_text("--enable-preview");
        words_take(&command, main_class);
    }
    return command;
}

bool source_has_any(const Program *program, const char *const *signs) {
    char *text = program && program->source ? file_read(program->absolute, SIZE_MAX, NULL) : NULL;
    bool has = text && contains_any(text, signs);
    free(text);
    return has;
}
