#include "bench/judging/languages.h"

#include "bench/system/files.h"
#include "solvers/common/text.h"

#include <ctype.h>
#include <string.h>

/* valgrind 3.19 cannot read the DWARF 5 that clang writes by default. */
#define C_OUTPUT "-gdwarf-4 -g1 -pthread -lm -MD -MF {folder}/headers.d -o {folder}/program"
#define C_FAMILY                                                                                   \
    .output = C_OUTPUT, .run = "{folder}/program", .serve = "{folder}/program",                    \
    .server_source = "fork_server.c", .empty_program = "int main(void) { return 0; }",             \
    .is_c_family = true, .is_counted = true

/* Lists the compiler's macros, and the folders in which it looks for headers. */
#define C_QUESTION "-E -dM -v -include stdio.h -x "

/* gcc 14 and clang 16 made errors of these warnings, but the judges' compilers take such code. */
#define OLD_C_HABITS                                                                               \
    " -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion "                   \
    "-Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch "                       \
    "-Wno-declaration-missing-parameter-type"

/* A stack trace is cut to 100 calls, so that the exception's name at its top is still in the part
 * of the standard error that joust keeps. */
#define JAVA                                                                                       \
    "{java} -Xmx{memory}m -Xmn{young}m -Xss{stack}k -XX:+UseSerialGC -XX:-UsePerfData "            \
    "-XX:MaxJavaStackTraceDepth=100 "                                                              \
    "-Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true "
#define UNVERIFIED                                                                                 \
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions "                             \
    "-XX:-BytecodeVerificationRemote "
#define NODE "--stack-size={stack} --max-old-space-size={memory} "
#define DIALECT(flags_, name_)                                                                     \
    { .flags = (flags_), .name = (name_) }
#define UNKEPT_DIALECT(flags_, name_)                                                              \
    { .flags = (flags_), .name = (name_), .is_not_kept = true }

static const Dialect c_dialects[] = {
    DIALECT("-std=gnu99 -fgnu89-inline -fcommon" OLD_C_HABITS,
            "as gnu99, which has gets, has no bool, and forgives a missing #include"),
    DIALECT("-std=gnu89 -fcommon" OLD_C_HABITS, "as gnu89, which needs no declarations"),
    DIALECT("-std=gnu2x", "as C23"),
    {0}};

#define HABITS "-include {include}/judges_habits.h"

static const Dialect cpp_dialects[] = {
    DIALECT(HABITS, "with what the judges' libraries declare and this one does not, such as gets"),
    DIALECT("-std=gnu++2b " HABITS, "as C++23"),
    DIALECT("-std=gnu++2a " HABITS, "as C++20"),
    DIALECT("-std=gnu++11 " HABITS, "as gnu++11, which old contest code may need"),
    DIALECT("-std=gnu++14 " HABITS, "as gnu++14, which old contest code may need"),
    DIALECT("-std=gnu++98 -fpermissive", "as gnu++98"),
    {0}};

static const Dialect java_dialects[] = {
    DIALECT("-cp {folder}{libraries}", NULL),
    UNKEPT_DIALECT("-sourcepath {beside}:.", "with the classes beside it"),
    UNKEPT_DIALECT("-sourcepath {beside}:. -encoding ISO-8859-1", "as a file that is not in UTF-8"),
    {0}};

static const Dialect rust_dialects[] = {DIALECT("--edition 2021", NULL),
                                        DIALECT("--edition 2015", "in the 2015 edition"),
                                        DIALECT("--edition 2024", "in the 2024 edition"),
                                        {0}};

static const Dialect pascal_dialects[] = {UNKEPT_DIALECT("", NULL),
                                          UNKEPT_DIALECT("-Mdelphi", "as Delphi"),
                                          UNKEPT_DIALECT("-Mobjfpc", "as Object Pascal"),
                                          {0}};

const Language languages[] = {
    {.name = "C",
     .endings = "c",
     .tool = "cc",
     .variable = "CC",
     .need = "cc",
     .question = C_QUESTION "c /dev/null",
     .compile = "-O2 -DONLINE_JUDGE {source}",
     .dialects = c_dialects,
     C_FAMILY},
    {.name = "C++",
     .endings = "cpp,cc,cxx,c++,C",
     .type_name = "c++",
     .tool = "c++",
     .variable = "CXX",
     .need = "c++",
     .question = C_QUESTION "c++ /dev/null",
     .compile = "-O2 -DONLINE_JUDGE -idirafter {include} {source}",
     .dialects = cpp_dialects,
     C_FAMILY},
    {.name = "Python",
     .endings = "py",
     .tool = "python3",
     .need = "python3",
     .question = "-c 'import sys; print(sys.executable)'",
     .run = "{source}",
     .serve = "{runtime}/python_server.py {source}",
     .is_counted = true},
    {.name = "Java",
     .endings = "java",
     .tool = "javac",
     .need = "javac",
     .question = "-J-XX:-UsePerfData -J-version",
     .compile = "-encoding UTF-8 -nowarn {source}",
     /* With these options javac starts sooner, and leaves no file in /tmp if it is interrupted.
      * stringConcat=inline saves the time that the program would spend, at each start, on linking
      * the code that joins strings. */
     .output = "-J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -XDstringConcat=inline -d {folder}",
     .dialects = java_dialects,
     .run = JAVA "-cp {folder}{libraries} {main}",
     .serve = JAVA UNVERIFIED "-cp {server} joust.JavaServer {folder} {main}",
     .server_source = "JavaServer.java",
     .copied_to = "{main}.java",
     .empty_program = "class Main {}",
     .spare_megabytes = 256,
     .has_own_stack = true},
    {.name = "JavaScript",
     .endings = "js,mjs,cjs",
     .own_ending = "mjs",
     .tool = "node",
     .need = "node",
     .question = "--version",
     .run = NODE "{source}",
     .serve = NODE "{runtime}/node_server.cjs {source}",
     .spare_megabytes = 64},
    {.name = "Rust",
     .endings = "rs",
     .tool = "rustc",
     .need = "rustc",
     .question = "--version",
     .compile = "-O --crate-name main --cfg ONLINE_JUDGE {source}",
     .output = "-C debuginfo=1 --emit link={folder}/program,dep-info={folder}/headers.d",
     .dialects = rust_dialects,
     .run = "{folder}/program",
     .empty_program = "fn main() {}",
     .overflow_checks = "-C overflow-checks=on",
     .is_counted = true},
    {.name = "Go",
     .endings = "go",
     .tool = "go",
     .need = "go",
     .question = "version",
     .compile = "build",
     .output = "-o {folder}/program {source}",
     .run = "{folder}/program",
     .copied_to = "main.go",
     .has_own_stack = true,
     .empty_program = "package main\nfunc main() {}\n"},
    {.name = "Pascal",
     .endings = "pas,pp,dpr,lpr",
     .tool = "fpc",
     .need = "fpc",
     .question = "-iV",
     .compile = "-O2 -dONLINE_JUDGE -v0e -l- {source}",
     .output = "-Fi{beside} -Fu{beside} -FU{folder} -o{folder}/program",
     .dialects = pascal_dialects,
     .run = "{folder}/program",
     .copied_to = "main.pas",
     .empty_program = "begin end."},
    {0},
};

const Language scripted_language = {.name = "a build and a run script",
                                    .endings = "",
                                    .tool = "sh",
                                    .need = "sh",
                                    .compile = "{runtime}/build_folder.sh {beside}",
                                    .output = "{folder}",
                                    .dialects = (const Dialect[]){UNKEPT_DIALECT("", NULL), {0}},
                                    .run = "{folder}/run"};

const Language *const cpp_language = &languages[1], *const python_language = &languages[2],
                      *const java_language = &languages[3];

char *name_with_usual_ending(const char *path) {
    char *name = copy_text(path_name(path)), *dot = strrchr(name, '.');
    if (dot && strcmp(dot, ".C") != 0)
        for (char *at = dot; *at; at++)
            *at = (char)tolower((unsigned char)*at);
    return name;
}

const Language *language_of(const char *path) {
    char *name = name_with_usual_ending(path);
    const Language *language = languages;
    while (language->name && !list_has(language->endings, path_ending(name)))
        language++;
    free(name);
    return language->name ? language : NULL;
}
