#include "bench/judging/toolchain.h"

#include "bench/judging/cache.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/launcher.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"

#include <string.h>
#include <sys/stat.h>

enum { ANSWER_SECONDS = 60, FAULT_LINES = 4 };

void add_tool_environment(Words *environment) {
    words_split(environment,
                "LC_ALL=C.UTF-8 LANGUAGE JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS");
    add_cache_environment(environment);
}

/* Runs the command with the words of `question` added, and returns what it prints. If the command
 * fails, this returns NULL and sets the tool's `fault`. */
static char *ask(Tool *tool, const Words *command, const char *question) {
    Words asking = {0}, environment = {0};
    words_add_all(&asking, command);
    words_split_quoted(&asking, question);
    add_tool_environment(&environment);
    char *path = formatted("%s/tool-answer", process_folder());
    Exit ending = launch(&(Launch){.command = &asking,
                                   .environment = &environment,
                                   .output = path,
                                   .errors_to_output = true,
                                   .seconds = ANSWER_SECONDS});
    char *answer = file_read(path, SIZE_MAX, NULL);
    if (!answer || !ended_well(ending)) {
        Buffer fault;
        fputs(answer && *answer ? "The command exists, but running it gave this error:\n" : "",
              buffer_open(&fault));
        print_quoted_end(fault.stream, answer ? answer : "", FAULT_LINES);
        tool->fault = buffer_close(&fault);
        free(answer);
        answer = NULL;
    }
    words_clear(&asking);
    words_clear(&environment);
    free(path);
    return answer;
}

/* ---- C and C++ */

/* The value of a macro in the compiler's list of them, or 0 if it is not defined. */
static long macro_value(const char *answer, const char *name) {
    char *definition = formatted("#define %s ", name);
    const char *found = strstr(answer, definition);
    long value = found ? strtol(found + strlen(definition), NULL, 10) : 0;
    free(definition);
    return value;
}

/* With -v, a compiler lists its folders of headers under a heading, each with a space before it. */
static Words listed_folders(const char *answer) {
    Words folders = {0};
    const char *list = strstr(answer, "#include <...> search starts here:");
    for (const char *end = list ? strchr(list, '\n') : NULL; end && end[1] == ' ';
         end = strchr(end + 1, '\n')) {
        char *listed = formatted("%.*s", (int)strcspn(end + 2, "\n"), end + 2);
        char *real = realpath(listed, NULL);
        if (real)
            words_take(&folders, real);
        free(listed);
    }
    return folders;
}

static bool names_a_standard(const Words *command) {
    for (int i = 1; i < command->count; i++)
        if (strncmp(command->words[i], "-std=", strlen("-std=")) == 0)
            return true;
    return false;
}

/* Tells whether the command ends well, whatever it prints. */
static bool succeeds(const Words *command) {
    Tool unused = {0};
    char *answer = ask(&unused, command, "");
    bool has_answered = answer;
    free(unused.fault);
    free(answer);
    return has_answered;
}

static bool run_thread_trial(const Tool *tool, const char *source) {
    char *binary = formatted("%s/thread-trial", process_folder());
    Words build = {0};
    words_add_all(&build, &tool->command);
    words_add(&build, source);
    words_split(&build, "-static -pthread -o");
    words_add(&build, binary);
    bool works = succeeds(&build) && succeeds(&(Words){(char *[]){binary, NULL}, 1});
    words_clear(&build);
    free(binary);
    return works;
}

/* A C++ library that was itself built for an old glibc, as conda's is, cannot start a thread when
 * it is linked statically. Only a trial build shows that, so the trial's result is kept in the
 * cache. */
static bool has_static_threads(const Tool *tool) {
    char *note_path = cache_path(tool->fingerprint, ".static");
    char *noted = file_read(note_path, SIZE_MAX, NULL);
    char *source = installation_find("runtime/thread_trial.cpp");
    bool works = noted ? strcmp(noted, "yes") == 0 : source && run_thread_trial(tool, source);
    if (!noted && source)
        file_replace(note_path, works ? "yes" : "no", works ? strlen("yes") : strlen("no"));
    free(note_path);
    free(noted);
    free(source);
    return works;
}

static void learn_of_c_compiler(Tool *tool, const char *answer) {
    tool->system_folders = listed_folders(answer);
    tool->is_clang = macro_value(answer, "__clang__");
    /* Judges offer C++17 or later. Apple's clang has defaulted to C++98, and clang 15 to C++14. */
    long standard = macro_value(answer, "__cplusplus");
    bool knows_cpp17 = tool->is_clang || macro_value(answer, "__GNUC__") >= 7;
    if (standard && standard < 201703 && knows_cpp17 && !names_a_standard(&tool->command))
        words_add(&tool->command, "-std=gnu++17");
    /* Linked statically with a glibc before 2.34, a program crashes if it starts a thread. */
    long glibc = 100 * macro_value(answer, "__GLIBC__") + macro_value(answer, "__GLIBC_MINOR__");
    tool->can_link_statically = glibc >= 234 && (!standard || has_static_threads(tool));
}

/* ---- Java */

/* From a line such as: openjdk version "17.0.2". Java 8 calls itself 1.8. */
static long java_release(const char *answer) {
    const char *version = answer ? strstr(answer, "version \"") : NULL;
    if (!version)
        return 0;
    version += strlen("version \"");
    return strtol(strncmp(version, "1.", 2) == 0 ? version + 2 : version, NULL, 10);
}

static bool runs_classes_of(const char *java, long release) {
    Tool runtime = {0};
    char *answer = ask(&runtime, &(Words){(char *[]){(char *)java, NULL}, 1}, "-version");
    bool runs = answer && java_release(answer) >= release;
    free(runtime.fault);
    free(answer);
    return runs;
}

/* The `java` on the PATH is used if it is new enough, and otherwise the one that came with javac.
 */
static void choose_java(Tool *tool, const char *javac, const char *answer) {
    char *real = realpath(javac, NULL), *on_path = find_command("java");
    char *beside =
        formatted("%.*sjava", real ? (int)(path_name(real) - real) : 0, real ? real : "");
    long release = java_release(answer);
    if (on_path && runs_classes_of(on_path, release))
        tool->java = copy_text(on_path);
    else if (runs_classes_of(beside, release))
        tool->java = copy_text(beside);
    else
        tool->fault = formatted("It compiles for Java %ld, but no `java` of that version or a "
                                "later one is on the PATH.\n",
                                release);
    free(real);
    free(on_path);
    free(beside);
}

/* ---- Python */

/* Replaces the command with the path of the real interpreter, which is the last line of the answer.
 * A wrapper script, such as pyenv's, would add its delay to every run. */
static void use_real_python(Tool *tool, char *answer) {
    if (*answer)
        answer[strlen(answer) - 1] = '\0';
    char *path = find_command(strrchr(answer, '\n') ? strrchr(answer, '\n') + 1 : answer);
    if (!path) {
        tool->fault = copy_text("It is there, but it does not answer as Python does.\n");
        return;
    }
    free(tool->command.words[0]);
    tool->command.words[0] = path;
}

/* ---- Any tool */

/* Each word that names a program counts, since CC may be "ccache gcc". */
static uint64_t hash_files_of(const Words *command, uint64_t hash) {
    for (int i = 0; i < command->count; i++) {
        char *path = find_command(command->words[i]);
        struct stat status;
        if (path && stat(path, &status) == 0) {
            int64_t facts[] = {status.st_size, status.st_mtime, (int64_t)status.st_ino};
            hash = hash_bytes(hash_text(hash, path), facts, sizeof facts);
        }
        hash = hash_text(hash, command->words[i]);
        free(path);
    }
    return hash;
}

static void examine(Tool *tool, const Language *language, const char *path) {
    char *answer =
        language->question ? ask(tool, &tool->command, language->question) : copy_text("");
    if (!answer)
        return;
    /* Before its macros, a C compiler also prints things that change, such as the current folder.
     */
    const char *macros = strstr(answer, "#define ");
    tool->fingerprint = hash_files_of(&tool->command, hash_text(0, macros ? macros : answer));
    if (language->is_c_family && !macros) {
        tool->fault = copy_text("It is there, but it does not answer as a C compiler does.\n");
    } else if (language->is_c_family) {
        learn_of_c_compiler(tool, answer);
    } else if (language == java_language) {
        choose_java(tool, path, answer);
    } else if (language == python_language) {
        use_real_python(tool, answer);
    } else if (!language->compile) {
        free(tool->command.words[0]); /* runs start in another folder, so use the absolute path */
        tool->command.words[0] = copy_text(path);
    }
    free(answer);
}

const Tool *tool_for(const Language *language, const char *command) {
    static KeySet known;
    static Tool **tools;
    static size_t count;
    size_t number = key_number(&known, hash_text(hash_text(0, language->name), command));
    if (number < count)
        return tools[number];
    Tool *tool = allocate_zeroed(1, sizeof *tool);
    APPEND(tools, count, tool);
    words_split(&tool->command, command);
    if (tool->command.count == 0)
        words_add(&tool->command, language->tool);
    char *path = find_command(tool->command.words[0]);
    if (path)
        examine(tool, language, path);
    else
        tool->fault = copy_text("");
    free(path);
    return tool;
}
