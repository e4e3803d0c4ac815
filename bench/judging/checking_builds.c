/* Makes the extra builds of a C, C++ or Rust program, which look for mistakes that the program's
 * output may not show. */
#include "bench/judging/addresses.h"
#include "bench/judging/build.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"

/* A run is not stopped at an overflow, since the overflow may be harmless and a later flaw may be
 * serious. */
#define SANITIZERS "-g -O0 -fsanitize=address,undefined"
#define COUNTED SANITIZERS " -fsanitize-coverage=trace-pc"
#define INDEX_CHECKS "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"
#define NARROWING                                                                                  \
    "-g -O1 -fsanitize=implicit-integer-truncation,unsigned-integer-overflow "                     \
    "-fno-sanitize-link-runtime -gdwarf-4 -no-pie"

/* With some C libraries, such as musl, a program links with the sanitizers but cannot start. */
static bool sanitized_programs_start(const Program *program) {
    char *log = NULL, *folder = build_empty_program(program, (Words){0}, SANITIZERS, &log);
    Words command = {0}, environment = {0};
    words_take(&command, formatted("%s/program", folder ? folder : ""));
    words_add(&environment, "ASAN_OPTIONS=detect_leaks=0");
    bool starts = folder && ended_well(launch(&(Launch){.command = &command,
                                                        .environment = &environment,
                                                        .seconds = COMPILE_SECONDS}));
    words_clear(&command);
    words_clear(&environment);
    free(folder);
    free(log);
    return starts;
}

/* The flags that make the C++ libraries of GCC and LLVM check each index. If the source takes the
 * address of an element (addresses.h), an index past the end is only reported and does not end the
 * run, and AddressSanitizer watches the unused capacity of each vector. */
static char *library_checks(const Program *program) {
    char *text = file_read_given(program->absolute, &(size_t){0});
    bool takes_addresses =
        takes_address_of_element(text) || own_header_takes_address(program->source);
    free(text);
    if (!takes_addresses)
        return copy_text(INDEX_CHECKS);
    Buffer flags;
    fputs(INDEX_CHECKS " -D_GLIBCXX_SANITIZE_VECTOR -isystem ", buffer_open(&flags));
    print_shell_word(flags.stream, lasting(installation_file("include/addresses")));
    return buffer_close(&flags);
}

/* Several sets of flags are tried, for three reasons. Without optimisation, a plain `inline`
 * function in C has no body to link. Some compilers cannot count the code that is reached. And some
 * do not know `filling`, the flag that fills uninitialised variables. */
static char *build_sanitized(const Program *program, const char *filling) {
    static const char *const ways[] = {COUNTED, COUNTED " -fgnu89-inline", SANITIZERS " -O2"};
    if (!sanitized_programs_start(program))
        return NULL;
    char *folder = NULL, *checks = library_checks(program);
    for (size_t i = 0; !folder && i < 2 * COUNT_OF(ways); i++) {
        char *flags = formatted("%s %s %s", ways[i / 2], checks, i % 2 ? "" : filling);
        folder = find_or_compile(program, program->dialect, flags);
        free(flags);
    }
    free(checks);
    return folder;
}

static char *build_memchecked(const Program *program) {
    char *valgrind = find_command("valgrind");
    bool has_valgrind = valgrind;
    free(valgrind);
    return has_valgrind ? find_or_compile(program, program->dialect, "-O0") : NULL;
}

/* Only clang can report an integer that is truncated, or an unsigned one that overflows. */
static char *build_narrowing(Program program) {
    program.tool =
        tool_for(program.language, program.language == cpp_language ? "clang++" : "clang");
    program.server_folder = program.tool->fault ? NULL : build_runtime(&program, "narrowing.c");
    return program.server_folder ? find_or_compile(&program, program.dialect, NARROWING) : NULL;
}

static char *build_of_kind(const Program *program, BuildKind kind) {
    const char *overflow_checks = program->language->overflow_checks;
    if (overflow_checks)
        return kind == BUILD_TRACED ? find_or_compile(program, program->dialect, overflow_checks)
                                    : NULL;
    switch (kind) {
    case BUILD_TRACED:
        return build_sanitized(program, "-ftrivial-auto-var-init=pattern");
    case BUILD_ZEROED:
        return build_sanitized(program, "-ftrivial-auto-var-init=zero");
    case BUILD_MEMCHECKED:
        return build_memchecked(program);
    default:
        return build_narrowing(*program);
    }
}

bool program_build_as(Program *program, BuildKind kind) {
    if (!program_has_sanitizers(program))
        return program->source && kind == BUILD_TRACED && program_starts_quickly(program);
    progress(0, "building %s with the sanitizers", program->source);
    if (!program->folders[kind])
        program->folders[kind] = build_of_kind(program, kind);
    progress_clear();
    return program->folders[kind];
}
