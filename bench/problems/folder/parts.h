/* Declarations that the files of bench/problems/folder share. The code for packages uses them too,
 * since a package is a kind of problem folder. */
#pragma once

#include "bench/problems/folder/folder.h"

typedef struct {
    Program *program;
    /* The number of the script's line that calls the generator. 0 if it is not from a script, and
     * is called as `gen SEED SIZE`. */
    int script_line;
    Words arguments; /* the arguments on that line */
} FolderGenerator;

typedef struct {
    Spec *spec; /* the description, or NULL */
    /* The number of the description's families. They come first among the task's families, followed
     * by one family for each generator. */
    int spec_families;
    SpecSmallCases small;
    bool small_is_listed;        /* `small` has been filled in */
    bool is_tried_out;           /* the supporting programs have been built and tried */
    FolderGenerator *generators; /* the lines of a script come last */
    int generator_count, scripted_count;
    /* `other_paths` has the files in the examples' folders that are neither an input nor an
     * answer. */
    Words example_paths, other_paths;
    struct Package *package; /* NULL unless this is a package; private to ../package */
} Folder;

static inline Folder *folder_of(const Task *task) {
    return task->kind_data;
}

/* files.c: opens a problem whose files lie in `root`. `path` is the problem as the user named it.
 * `example_folders` lists, with commas, the names of the subfolders that hold examples. */
Task *folder_open(const char *path, const char *root, const char *example_folders,
                  FolderOptions options);

/* Makes `spec` the task's description. Call this before the task has any family. */
void folder_use_description(Task *task, Spec *spec);

/* scripts.c: reads a script whose lines are calls such as `gen -n 10 7`, and adds a generator for
 * each line. The programs are looked for among `sources`. Returns false if the first call names
 * none of those programs, which means that the file is not a script. */
bool folder_read_script(Task *task, const char *path, const Words *sources, BuildOptions options);

/* inputs.c */
/* Fills in all the parts of the task that deal with inputs. */
void folder_fill_in_inputs(Task *task);
_Noreturn void die_in_description(const Task *task, const SpecFault *fault);

/* Shrinks the input with this description's edits, and keeps only inputs that the validators
 * accept. Returns false if the time ran out first. */
bool shrink_while_valid(Task *task, const Spec *spec, char **input, TryText *try_text,
                        void *context);

/* A valid input like this one, into which the number has been put. NULL if none was found. */
char *folder_plant(Task *task, const char *input, int64_t number, Random *random, double deadline);

/* strategies.c */
void add_folder_strategies(Task *task, Strategy **strategies, int *count);

/* judges.c: fills in the functions of `task->grading`. Call it once the checkers and the interactor
 * are known. */
void folder_choose_judge(Task *task);
Expected run_reference(Task *task, Program *reference, const char *input, double seconds,
                       double deadline, RunPurpose purpose);

/* Tries the checker on outputs that must be wrong, and exits if it accepts them on each of the
 * first few short tests. Does nothing if the task has several checkers, or an interactor. */
void require_strict_checkers(Task *task, const Example *tests, int count);

/* setup.c */
void folder_load_examples(Task *task);

/* These build the supporting programs and try them out, so that their faults are found before any
 * solution runs.
 *
 * folder_try_judge deals with the checkers and the interactor. folder_build_support also builds the
 * validators and loads the examples. folder_try_reference tries the generators, and runs the
 * reference on the smallest input and on the examples. folder_try_out does all of this, once. */
void folder_try_judge(Task *task);
void folder_build_support(Task *task);
void folder_try_reference(Task *task);
void folder_try_out(Task *task);
