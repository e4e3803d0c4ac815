#include "bench/judging/languages.h"

#include "bench/system/files.h"

#define C_OUTPUT "-lm -MD -MF {folder}/headers.d -o {folder}/program"

const Language languages[] = {
    {"C", "c", "cc", "CC", "cc", "-O2 -DONLINE_JUDGE {source}", C_OUTPUT,
     (const Dialect[]){
         {"-std=gnu99 -fgnu89-inline -fcommon", "as gnu99, which has gets and no bool"},
         {"-std=gnu89 -fcommon", "as gnu89, which needs no declarations"},
         {"-std=gnu2x", "as C23"},
         {0}},
     "{folder}/program", .is_c_family = true},
    {"C++", "cpp,cc,cxx,c++,C,CPP", "c++", "CXX", "c++",
     "-O2 -DONLINE_JUDGE -idirafter {include} {source}", C_OUTPUT,
     (const Dialect[]){{"-std=gnu++2b", "as C++23"},
                       {"-std=gnu++2a", "as C++20"},
                       {"-std=gnu++11", "as gnu++11, which old contest code may need"},
                       {"-std=gnu++17 -include {include}/gets.h", "as C++17, with gets"},
                       {"-std=gnu++98 -fpermissive", "as gnu++98"},
                       {0}},
     "{folder}/program", .is_c_family = true},
    {"Python", "py", "python3", .need = "python3", .run = "{source}"},
    {"Java", "java", "javac", NULL, "javac", "-encoding UTF-8 -nowarn {source}", "-d {folder}",
     (const Dialect[]){{"-encoding ISO-8859-1", "as a file that is not in UTF-8"}, {0}},
     "java -Xmx{memory}m -Xmn{young}m -Xss{stack}k -XX:+UseSerialGC -XX:-UsePerfData "
     "-DONLINE_JUDGE=true -cp {folder} {main}",
     .copied_to = "{main}.java", .spare_megabytes = 256},
    {"JavaScript", "js,mjs,cjs", "node", .need = "node",
     .run = "--stack-size={stack} --max-old-space-size={memory} {source}", .spare_megabytes = 64},
    {"Rust", "rs", "rustc", NULL, "rustc", "-O --crate-name main --cfg ONLINE_JUDGE {source}",
     "--emit link={folder}/program,dep-info={folder}/headers.d",
     (const Dialect[]){{"--edition 2021", NULL},
                       {"--edition 2015", "in the 2015 edition"},
                       {"--edition 2024", "in the 2024 edition"},
                       {0}},
     .run = "{folder}/program"},
    {"Go", "go", "go", NULL, "go", "build", "-o {folder}/program {source}",
     .run = "{folder}/program", .copied_to = "main.go"},
    {"Pascal", "pas,pp,dpr,lpr", "fpc", NULL, "fpc", "-O2 -dONLINE_JUDGE -v0e -l- {source}",
     "-o{folder}/program",
     (const Dialect[]){{"-Mdelphi", "as Delphi"}, {"-Mobjfpc", "as Object Pascal"}, {0}},
     "{folder}/program", .copied_to = "main.pas"},
    {0},
};

const Language *const python_language = &languages[2], *const java_language = &languages[3];

const Language *language_of(const char *path) {
    for (const Language *language = languages; language->name; language++)
        if (list_has(language->endings, path_ending(path)))
            return language;
    return NULL;
}
