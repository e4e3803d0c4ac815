/* What the files of this folder share, with each other and with a package, which is a folder too.
 */
#pragma once

#include "bench/problems/folder/folder.h"

typedef struct {
    Program *program;
    int script_line; /* 0 for one that is called as `gen SEED SIZE` */
    Words arguments; /* those on that line */
} FolderGenerator;

typedef struct {
    Spec *spec;
    int spec_families; /* they come first, and each generator is one more */
    SpecSmallCases small;
    bool small_is_listed, is_tried_out;
    FolderGenerator *generators; /* those of a script come last */
    int generator_count, scripted_count;
    Words example_paths, other_paths; /* the second are files beside them that are no tests */
    struct Package *package;          /* if it is one; only ../package looks inside */
} Folder;

static inline Folder *folder_of(const Task *task) {
    return task->kind_data;
}

/* files.c. The files lie in `root`, and the examples in those of its folders that the list names.
 */
Task *folder_open(const char *path, const char *root, const char *example_folders,
                  FolderOptions options);

/* Before it has any family. */
void folder_use_description(Task *task, Spec *spec);

/* scripts.c: adds a generator for each line of a script such as `gen -n 10 7`, with the programs
 * found among these paths. False if its first line names none, so that it is no script. */
bool folder_read_script(Task *task, const char *path, const Words *strategies,
                        BuildOptions options);

/* inputs.c */
void folder_fill_in_inputs(Task *task); /* all the parts of the task that are about its inputs */
_Noreturn void die_in_description(const Task *task, const SpecFault *fault);

bool shrink_while_valid(Task *task, const Spec *spec, char **input, TryText *try_text,
                        void *context);

/* A valid input like this one, with the number in it; or NULL. */
char *folder_plant(Task *task, const char *input, int64_t number, Random *random, double deadline);

/* The same with one small change, for a climb. */
char *folder_nudge(Task *task, const char *input, Random *random, double deadline);

/* strategies.c */
void add_folder_strategies(Task *task, Strategy **strategies, int *count);

/* judges.c: fills in the judge's methods, once its programs are known. */
void folder_choose_judge(Task *task);
Expected run_reference(Task *task, Program *reference, const char *input, double seconds,
                       double deadline, RunPurpose purpose);

/* Tries each checker on outputs that must be wrong, and exits if it passes them on all of the first
 * few short tests. */
void require_strict_checkers(Task *task, const Example *tests, int count);

/* setup.c */
void folder_load_examples(Task *task);

/* The supporting programs are built, and tried on the examples and on the smallest input,
 * so that their faults are found before any solution runs. The last does all of it. */
void folder_try_judge(Task *task);
void folder_build_support(Task *task);
void folder_try_reference(Task *task);
void folder_try_out(Task *task);
