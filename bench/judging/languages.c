#include "bench/judging/languages.h"

#include "bench/system/files.h"

#define C_OUTPUT "-g1 -lm -MD -MF {folder}/headers.d -o {folder}/program"
#define C_RUN                                                                                      \
    "{folder}/program", "{folder}/program", "fork_server.c", .is_c_family = true, .is_counted = true
#define JAVA                                                                                       \
    "java -Xmx{memory}m -Xmn{young}m -Xss{stack}k -XX:+UseSerialGC -XX:-UsePerfData "              \
    "-Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true "
#define UNVERIFIED                                                                                 \
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions "                             \
    "-XX:-BytecodeVerificationRemote "
#define NODE "--stack-size={stack} --max-old-space-size={memory} "
#define DIALECT(flags_, name_)                                                                     \
    { .flags = (flags_), .name = (name_) }
#define UNKEPT_DIALECT(flags_, name_)                                                              \
    { .flags = (flags_), .name = (name_), .is_not_kept = true }

const Language languages[] = {
    {"C", "c", "cc", "CC", "cc", "-O2 -DONLINE_JUDGE {source}", C_OUTPUT,
     (const Dialect[]){
         DIALECT("-std=gnu99 -fgnu89-inline -fcommon", "as gnu99, which has gets and no bool"),
         DIALECT("-std=gnu89 -fcommon", "as gnu89, which needs no declarations"),
         DIALECT("-std=gnu2x", "as C23"),
         {0}},
     C_RUN},
    {"C++", "cpp,cc,cxx,c++,C,CPP", "c++", "CXX", "c++",
     "-O2 -DONLINE_JUDGE -idirafter {include} {source}", C_OUTPUT,
     (const Dialect[]){DIALECT("-std=gnu++2b", "as C++23"),
                       DIALECT("-std=gnu++2a", "as C++20"),
                       DIALECT("-std=gnu++11", "as gnu++11, which old contest code may need"),
                       DIALECT("-std=gnu++17 -include {include}/gets.h", "as C++17, with gets"),
                       DIALECT("-std=gnu++98 -fpermissive", "as gnu++98"),
                       {0}},
     C_RUN},
    {"Python", "py", "python3", .need = "python3", .run = "{source}",
     .serve = "{runtime}/python_server.py {source}", .is_counted = true},
    /* Joining strings inline spares each start the linking of a call site. */
    {"Java", "java", "javac", NULL, "javac", "-encoding UTF-8 -nowarn {source}",
     "-XDstringConcat=inline -d {folder}",
     (const Dialect[]){DIALECT("-cp {folder}", NULL),
                       UNKEPT_DIALECT("-sourcepath {beside}:.", "with the classes beside it"),
                       UNKEPT_DIALECT("-sourcepath {beside}:. -encoding ISO-8859-1",
                                      "as a file that is not in UTF-8"),
                       {0}},
     JAVA "-cp {folder} {main}", JAVA UNVERIFIED "-cp {server} joust.JavaServer {folder} {main}",
     "JavaServer.java", .copied_to = "{main}.java", .spare_megabytes = 256},
    {"JavaScript", "js,mjs,cjs", "node", .need = "node", .run = NODE "{source}",
     .serve = NODE "{runtime}/node_server.cjs {source}", .spare_megabytes = 64},
    {"Rust", "rs", "rustc", NULL, "rustc", "-O --crate-name main --cfg ONLINE_JUDGE {source}",
     "-C debuginfo=1 --emit link={folder}/program,dep-info={folder}/headers.d",
     (const Dialect[]){DIALECT("--edition 2021", NULL),
                       DIALECT("--edition 2015", "in the 2015 edition"),
                       DIALECT("--edition 2024", "in the 2024 edition"),
                       {0}},
     .run = "{folder}/program", .is_counted = true},
    {"Go", "go", "go", NULL, "go", "build", "-o {folder}/program {source}",
     .run = "{folder}/program", .copied_to = "main.go"},
    {"Pascal", "pas,pp,dpr,lpr", "fpc", NULL, "fpc", "-O2 -dONLINE_JUDGE -v0e -l- {source}",
     "-Fi{beside} -Fu{beside} -FU{folder} -o{folder}/program",
     (const Dialect[]){UNKEPT_DIALECT("", NULL),
                       UNKEPT_DIALECT("-Mdelphi", "as Delphi"),
                       UNKEPT_DIALECT("-Mobjfpc", "as Object Pascal"),
                       {0}},
     "{folder}/program", .copied_to = "main.pas"},
    {0},
};

const Language scripted_language = {"a build and a run script",
                                    "",
                                    "sh",
                                    NULL,
                                    "sh",
                                    "{runtime}/build_folder.sh {beside}",
                                    "{folder}",
                                    (const Dialect[]){UNKEPT_DIALECT("", NULL), {0}},
                                    .run = "{folder}/run"};

const Language *const cpp_language = &languages[1], *const python_language = &languages[2],
                      *const java_language = &languages[3];

const Language *language_of(const char *path) {
    for (const Language *language = languages; language->name; language++)
        if (list_has(language->endings, path_ending(path)))
            return language;
    return NULL;
}
