/* Compiles a program. The dialects of its language (languages.h) are tried in turn until one works,
 * and builds are kept in the cache. */
#include "bench/judging/build.h"

#include "bench/judging/cache.h"
#include "bench/judging/compile_errors.h"
#include "bench/judging/flags.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "solvers/common/hash.h"
#include "solvers/common/text.h"

#include <errno.h>
#include <string.h>

enum { LOG_BYTES = 1 << 20, ERROR_LINES = 12 };

/* The dialect that adds no flags. */
static const Dialect as_it_is = {.flags = ""};

/* For the parts of scripts/runtime that are linked into a C or C++ program. */
static const Language c_object = {.name = "C",
                                  .compile = "-x c -std=gnu11 -O2 -fPIE -c {source}",
                                  .output = "-MD -MF {folder}/headers.d -o {folder}/runtime.o"};

/* For precompiling the headers that a C++ source includes. clang refuses precompiled headers whose
 * source has moved, so this source is not copied. */
static const Language cpp_headers = {
    .name = "C++",
    .compile = "-O2 -DONLINE_JUDGE -idirafter {include} -c -x c++-header {source}",
    .output = "-gdwarf-4 -g1 -pthread -MD -MF {folder}/headers.d -o {folder}/headers.h.gch",
    .is_c_family = true};

static Words compile_command(const Program *program, const Dialect *dialect, const char *more,
                             const char *folder, const char *source) {
    Words command = {0};
    words_add_all(&command, &program->tool->command);
    program_expand(program, program->language->compile, folder, source, 0, &command);
    words_add_all(&command, &program->flags);
    if (!flags_have(&program->flags, "--edition*")) /* rustc refuses to be given two */
        program_expand(program, dialect->flags, folder, source, 0, &command);
    words_split_quoted(&command, more);
    if (program->server_folder && program->language->is_c_family)
        program_expand(program, "-x none {server}/runtime.o", folder, source, 0, &command);
    program_expand(program, program->language->output, folder, source, 0, &command);
    return command;
}

/* Whether the flag brings a library or another file into the build. Such a file is not on the
 * compiler's list of what it read, so the cache could not tell when it changes. */
static bool brings_in_a_file(const char *flag) {
    static const char *const beginnings[] = {
        "-l",           "@",           "-Wl,",          "-cp",     "-classpath",
        "--class-path", "-sourcepath", "--source-path", "--extern"};
    for (size_t i = 0; i < COUNT_OF(beginnings); i++)
        if (strncmp(flag, beginnings[i], strlen(beginnings[i])) == 0)
            return strcmp(flag, "-lm") != 0;
    return file_exists(flag) && !is_folder(flag);
}

static bool can_be_cached(const Program *program, const Dialect *dialect) {
    for (int i = 0; i < program->flags.count; i++)
        if (brings_in_a_file(program->flags.words[i]))
            return false;
    return !dialect->is_not_kept;
}

/* Runs of joust in different folders can usually share a build, because the cache compares every
 * header that went into it. The exception is a flag that is not known here, which might bring in
 * some other file by a relative path. */
static bool may_depend_on_current_folder(const Program *program) {
    for (int i = 0; i < program->flags.count; i++) {
        const char *flag = program->flags.words[i];
        bool is_known =
            flag[0] != '-' || strchr("DUOIgm", flag[1]) || !strncmp(flag, "-std=", strlen("-std="));
        if (!is_known && program->language != &cpp_headers)
            return true;
    }
    return false;
}

static uint64_t key_of(const Program *program, const Dialect *dialect, const char *more) {
    static const char *const variables[] = {"CPATH",    "C_INCLUDE_PATH",   "CPLUS_INCLUDE_PATH",
                                            "GOFLAGS",  "RUSTUP_TOOLCHAIN", "LIBRARY_PATH",
                                            "CLASSPATH"};
    size_t size;
    char *text = file_read_given(program->absolute, &size), *here = realpath(".", NULL);
    uint64_t key = hash_bytes(program->tool->fingerprint, text, size) + program->is_alone;
    key = hash_text(key, may_depend_on_current_folder(program) ? here : NULL);
    Words command = compile_command(program, dialect, more, "", program->source);
    for (int i = 0; i < command.count; i++)
        key = hash_text(key, command.words[i]);
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        key = hash_text(key, getenv(variables[i]));
    words_clear(&command);
    free(text);
    free(here);
    return key;
}

/* The caller must clear the list `users` of the result. */
static HeaderFolders header_folders(const Program *program) {
    static const char *const options[] = {"-I", "-iquote", "-isystem", "-idirafter"};
    static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};
    Words folders = {0}, flags = {0};
    words_add_all(&flags, &program->tool->command);
    words_add_all(&flags, &program->flags);
    for (size_t kind = 0; kind < COUNT_OF(options); kind++) {
        size_t length = strlen(options[kind]);
        for (int i = 0; i < flags.count; i++)
            if (!strncmp(flags.words[i], options[kind], length) &&
                (flags.words[i][length] || i + 1 < flags.count))
                words_add(&folders,
                          flags.words[i][length] ? flags.words[i] + length : flags.words[i + 1]);
    }
    for (size_t kind = 0; kind < COUNT_OF(variables); kind++) {
        for (const char *at = getenv(variables[kind]); at;
             at = strchr(at, ':') ? strchr(at, ':') + 1 : NULL)
            words_take(&folders, formatted("%.*s", (int)strcspn(at, ":"), at));
    }
    words_clear(&flags);
    return (HeaderFolders){.users = folders, .system = program->tool->system_folders};
}

static char *find_kept(const Program *program, const Dialect *dialect, const char *more) {
    HeaderFolders folders = header_folders(program);
    char *folder = can_be_cached(program, dialect)
                       ? cache_find(key_of(program, dialect, more), &folders)
                       : NULL;
    words_clear(&folders.users);
    return folder;
}

/* Copies the source into `folder` if its language requires that, and returns the path to give the
 * compiler. */
static char *place_source(const Program *program, const char *folder) {
    if (!program->language->copied_to && program->is_alone)
        return copy_text(program->absolute);
    if (!program->language->copied_to)
        return formatted("%s%s", strchr("-@", program->source[0]) ? "./" : "", program->source);
    char *text = file_read_given(program->absolute, &(size_t){0});
    char *path = formatted("%s/%s", folder, (char *)lasting(program_file_name(program)));
    file_write(path, past_byte_order_mark(text));
    free(text);
    return path;
}

/* Returns the folder of what was built. On failure it returns NULL, and `log` gets the compiler's
 * output. */
static char *compile(const Program *program, const Dialect *dialect, const char *more, char **log) {
    uint64_t key = key_of(program, dialect, more);
    char *folder = cache_new_folder(), *source = place_source(program, folder);
    char *log_path = formatted("%s.log", folder), *built = NULL;
    Words command = compile_command(program, dialect, more, folder, source);
    Words environment = {0};
    add_tool_environment(&environment);
    double began = headers_begin_build();
    Exit ending = launch(&(Launch){.command = &command,
                                   .environment = &environment,
                                   .output = log_path,
                                   .errors_to_output = true,
                                   .seconds = COMPILE_SECONDS});
    if (ending.start_error)
        die("cannot run the compiler %s: %s", command.words[0], strerror(ending.start_error));
    if (!ended_well(ending)) {
        char *said = ending.timed_out ? NULL : file_read(log_path, LOG_BYTES, NULL);
        if (said && (strstr(said, strerror(ENOSPC)) || strstr(said, strerror(EDQUOT))))
            die("cannot build %s: there is no room left for %s", program->source, folder);
        *log = with_replaced(said ? said : "error: the compiler did not finish", source,
                             program->source);
        free(said);
    } else {
        bool unchanged = key == key_of(program, dialect, more);
        HeaderFolders folders = header_folders(program);
        built = unchanged && can_be_cached(program, dialect)
                    ? cache_store(key, folder, &folders, began)
                    : copy_text(folder);
        words_clear(&folders.users);
    }
    words_clear(&command);
    words_clear(&environment);
    free(folder);
    free(source);
    free(log_path);
    return built;
}

/* Programs are linked statically where possible, because loading shared libraries takes longer than
 * solving a small input. */
static const char *link_flags(const Program *program) {
    for (int i = 0; i < program->flags.count; i++)
        if (strstr(program->flags.words[i], "-fsanitize"))
            return "";
    return program->tool->can_link_statically ? "-static" : "";
}

/* Not every system or library allows static linking, so after a linker error the build is tried
 * again without it. */
static char *compile_and_link(const Program *program, const Dialect *dialect, char **log) {
    char *built = compile(program, dialect, link_flags(program), log);
    if (built || !*log || !*link_flags(program) || !(strstr(*log, "ld:") || strstr(*log, "linker")))
        return built;
    free(*log);
    *log = NULL;
    return compile(program, dialect, "", log);
}

static char *find_built(const Program *program, const Dialect *dialect) {
    char *folder = find_kept(program, dialect, link_flags(program));
    return folder || !*link_flags(program) ? folder : find_kept(program, dialect, "");
}

char *find_or_compile(const Program *program, const Dialect *dialect, const char *more) {
    char *log = NULL, *folder = find_kept(program, dialect, more);
    folder = folder ? folder : compile(program, dialect, more, &log);
    free(log);
    return folder;
}

static void add_shown_flags(const Program *program, const char *source, Words *shown) {
    Words flags = {0};
    program_expand_portably(program, program->language->compile, "", source, &flags);
    for (int i = 0; i < flags.count; i++)
        if (*flags.words[i])
            words_add(shown, flags.words[i]);
    words_clear(&flags);
}

static void announce(const Program *program, const Dialect *dialect, bool cached) {
    if (!program->options.is_named)
        return;
    if (dialect && dialect->name) {
        note("%s does not compile that way; trying once more %s", program->source, dialect->name);
        return;
    }
    Words command = {0};
    words_add_all(&command, &program->tool->command);
    add_shown_flags(program, program->source, &command);
    words_add_all(&command, &program->flags);
    progress_clear();
    print_command(stderr, &command);
    fputs(cached ? " (cached)\n" : "\n", stderr);
    words_clear(&command);
}

Toolchain program_toolchain(const Program *program) {
    Words command = {0}, flags = {0};
    words_add_all(&command, &program->tool->command);
    words_add(&command, "--version");
    char *version = output_of(&command);
    const char *tool = version ? version : path_name(command.words[0]);
    if (program->language->compile) {
        add_shown_flags(program, "", &flags);
        words_add_all(&flags, &program->flags);
        if (program->language != java_language)
            program_expand_portably(program, program->dialect->flags, "", "", &flags);
    }
    for (int i = 1; i < program->tool->command.count; i++)
        words_add(&flags, program->tool->command.words[i]);
    Toolchain used = {lasting(formatted("%.*s", (int)strcspn(tool, "\n"), tool)),
                      lasting(words_joined(&flags, " "))};
    words_clear(&command);
    words_clear(&flags);
    free(version);
    return used;
}

/* The dialects in the order in which they are tried, and NULL after the last. Index 0 is the usual
 * way to compile: the language's first dialect if that has no name, and otherwise no extra
 * flags. */
static const Dialect *dialect_at(const Language *language, int index) {
    const Dialect *dialects = language->dialects;
    if (dialects && !dialects[0].name)
        index++;
    if (index == 0)
        return &as_it_is;
    return dialects && dialects[index - 1].flags ? &dialects[index - 1] : NULL;
}

/* A user who names the language standard, or turns warnings into errors, wants to know what a judge
 * with those flags would say. So no dialect with another standard is tried then. */
static bool goes_against_flags(const Program *program, const Dialect *dialect) {
    return strstr(dialect->flags, "-std=") &&
           flags_have(&program->flags, "-std=* --std=* -ansi -Werror -pedantic-errors");
}

/* The `#include <...>` lines with which a source begins. */
static char *leading_includes(const char *text) {
    Buffer lines;
    FILE *out = buffer_open(&lines);
    for (const char *at = past_byte_order_mark(text); *(at += strspn(at, " \t\r\n"));) {
        char name[128];
        int length = 0;
        if (sscanf(at, "# include <%127[^>\n]>%n", name, &length) == 1 && length > 0)
            fprintf(out, "#include <%s>\n", name);
        else if (strncmp(at, "//", 2) == 0)
            length = (int)strcspn(at, "\n");
        else if (strncmp(at, "/*", 2) == 0 && strstr(at + 2, "*/"))
            length = (int)(strstr(at + 2, "*/") + 2 - at);
        else
            break;
        at += length;
    }
    return buffer_close(&lines);
}

/* Most of the time of a C++ build goes on the headers, so this precompiles them once, keeps them in
 * the cache, and builds the program with them. Returns NULL if that does not apply, or does not
 * work. */
static char *build_with_kept_headers(const Program *program) {
    if (!program->options.is_edited || program->language != cpp_language || !cache_lasts() ||
        !can_be_cached(program, &as_it_is))
        return NULL;
    char *text = file_read_given(program->absolute, &(size_t){0}), *lines = leading_includes(text);
    char *path = *lines ? cache_keep_file("headers.h", lines, strlen(lines)) : NULL, *built = NULL;
    Program headers = {.source = path,
                       .language = &cpp_headers,
                       .options = program->options,
                       .absolute = path,
                       .tool = program->tool,
                       .flags = program->flags};
    /* clang refuses precompiled headers that were built for another kind of linking. Without
     * -fno-pch-timestamp, it also refuses them once a header has been saved again unchanged. */
    char *more = formatted("%s %s", link_flags(program),
                           program->tool->is_clang ? "-Xclang -fno-pch-timestamp" : "");
    char *kept = path ? find_or_compile(&headers, &as_it_is, more) : NULL;
    free(more);
    if (kept) {
        Buffer flags;
        fprintf(buffer_open(&flags), "%s -include ", link_flags(program));
        print_shell_word(flags.stream, lasting(formatted("%s/headers.h", kept)));
        built = find_or_compile(program, &as_it_is, lasting(buffer_close(&flags)));
    }
    free(text);
    free(lines);
    free(path);
    free(kept);
    return built;
}

char *build_empty_program(const Program *program, Words flags, const char *more, char **log) {
    const Language *language = program->language;
    char *name = formatted("empty.%.*s", (int)strcspn(language->endings, ","), language->endings);
    char *path = cache_keep_file(name, language->empty_program, strlen(language->empty_program));
    Program empty = {.source = path,
                     .absolute = path,
                     .language = language,
                     .tool = program->tool,
                     .flags = flags};
    char *built = find_kept(&empty, dialect_at(language, 0), more);
    built = built ? built : compile(&empty, dialect_at(language, 0), more, log);
    free(path);
    free(name);
    return built;
}

/* Exits with a message if the compiler cannot build even an empty program, since its errors then
 * say nothing about the user's program. The compiler may have no linker, or may refuse a flag. If
 * any flag names a file, the trial uses no flags, because that file may define main. */
static void require_working_compiler(const Program *program) {
    if (!program->language->empty_program)
        return;
    Words flags = program->flags;
    for (int i = 0; i < program->flags.count; i++)
        if (file_exists(program->flags.words[i]) && !is_folder(program->flags.words[i]))
            flags = (Words){0};
    char *log = NULL, *built = build_empty_program(program, flags, "", &log);
    if (!built) {
        note("the compiler %s cannot build even an empty program%s%s, so %s gets no verdict:",
             program->tool->command.words[0], flags.count ? " with the flags " : "",
             (char *)lasting(words_joined(&flags, " ")), program->source);
        print_quoted(stderr, first_error(log), ERROR_LINES);
        give_up();
    }
    free(built);
}

/* If no dialect compiles, the errors shown are those of the dialect with the fewest errors. */
static void build_in_some_dialect(Program *program) {
    const Language *language = program->language;
    for (int i = 0; (program->dialect = dialect_at(language, i)); i++) {
        if (!goes_against_flags(program, program->dialect) &&
            (program->folders[BUILD_PLAIN] = find_built(program, program->dialect))) {
            announce(program, dialect_at(language, 0), true);
            if (i > 0)
                announce(program, program->dialect, true);
            return;
        }
    }
    char *nearest = NULL;
    announce(program, program->dialect = dialect_at(language, 0), false);
    program->folders[BUILD_PLAIN] = build_with_kept_headers(program);
    for (int i = 0; !program->folders[BUILD_PLAIN] && (program->dialect = dialect_at(language, i));
         i++) {
        if (goes_against_flags(program, program->dialect))
            continue;
        char *log = NULL;
        program->folders[BUILD_PLAIN] = compile_and_link(program, program->dialect, &log);
        if (program->folders[BUILD_PLAIN] && i > 0)
            announce(program, program->dialect, false);
        bool nearer = log && (!nearest || count_errors(log) < count_errors(nearest));
        free(nearer ? nearest : log);
        nearest = nearer ? log : nearest;
    }
    if (!program->folders[BUILD_PLAIN]) {
        require_working_compiler(program);
        Buffer lines;
        print_quoted(buffer_open(&lines), first_error(nearest ? nearest : ""), ERROR_LINES);
        advise_on_missing_header(lines.stream, nearest ? nearest : "");
        program->compile_error = buffer_close(&lines);
    }
    free(nearest);
}

static void find_main_class(Program *program) {
    char *text = file_read_given(program->absolute, &(size_t){0});
    JavaNames names = java_names(past_byte_order_mark(text));
    program->main_class = names.main_class;
    free(names.file_class);
    free(text);
}

const char *build_runtime(const Program *program, const char *name) {
    char *inner = formatted("runtime/%s", name), *path = installation_find(inner);
    Program part = {.source = path, .absolute = path, .tool = program->tool};
    part.language = program->language->is_c_family ? &c_object : program->language;
    char *folder = path ? find_or_compile(&part, dialect_at(part.language, 0), "") : NULL;
    free(inner);
    free(path);
    return folder ? lasting(folder) : NULL;
}

/* Tells the user, once for each language, which flags its compiler does not get, so that nobody
 * assumes that they were used. */
static void note_flags_left_out(const Program *program) {
    static KeySet noted;
    const Language *language = program->language;
    Words others = flags_for(cpp_language, program->options.cflags);
    if (others.count && program->options.is_named && !language->is_c_family &&
        key_add(&noted, hash_text(0, language->name)))
        note("%s does not get the flags that are for C and C++: %s", language->tool,
             (char *)lasting(words_joined(&others, " ")));
    words_clear(&others);
}

bool program_build(Program *program) {
    const Language *language = program->language;
    if (program->is_built)
        return !program->compile_error;
    program->is_built = true;
    if (!program_find_tool(program))
        give_up();
    if (language == java_language)
        find_main_class(program);
    if (!language->compile)
        return true;
    program->flags = flags_for(language, program->options.cflags);
    if (program->headers_folder) { /* searched last, so that a stray math.h there is not used */
        words_add(&program->flags, "-idirafter");
        words_add(&program->flags, program->headers_folder);
    }
    note_flags_left_out(program);
    progress(0, "building %s", program->source);
    /* Java gets no server with these flags. The server would share a library's static state between
     * runs, and it does not support preview features. */
    if (language->server_source &&
        !flags_have(&program->flags, "-cp -*class*path* --enable-preview"))
        program->server_folder = build_runtime(program, language->server_source);
    build_in_some_dialect(program);
    progress_clear();
    return !program->compile_error;
}
