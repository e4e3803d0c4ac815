/* A problem of the user's own: a folder with a description, generators and programs. */
#pragma once

#include "bench/problems/folder/support.h"

/* Files that stand in for those of the folder; each may be NULL. */
typedef struct {
    const char *spec, *reference, *generators, *checker, *validator, *interactor;
    Leniency leniency;
    BuildOptions build;
} FolderOptions;

/* Nothing is compiled until it is needed. */
Task *task_of_folder(const char *path, FolderOptions options);

/* Exit unless inputs can be made, and unless answers can be had. */
void folder_require_inputs(const Task *task);
void folder_require_reference(const Task *task);

/* The output of one of its solvers. Exits if there is none. */
char *folder_solve(Task *task, const Solver *solver, const char *input, double seconds);

/* For NAME.in, the content of NAME.ans or NAME.out; or NULL. */
char *folder_answer_beside(const char *input_path);

/* Adds the files NAME.in in this folder and those inside it. */
void find_inputs(Words *paths, const char *folder);

/* Loads the examples alone, with their answers. */
void folder_load_examples(Task *task);

typedef struct {
    Program *program;
    int script_line; /* 0 for one that is called as `gen SEED SIZE` */
    Words arguments; /* those on that line */
} FolderGenerator;

/* What the files named folder*.c share. */
typedef struct Folder {
    const char *spec_path;
    Spec *spec;
    int spec_families; /* they come first, and each generator is one more */
    SpecSmallCases small;
    bool small_is_listed, is_tried_out;
    FolderGenerator *generators; /* those of a script come last */
    int generator_count, scripted_count;
    Validator *validators;
    int validator_count;
    Program *second_reference;
    Words example_paths;
} Folder;

extern const TaskMethods folder_methods;

/* Adds a generator for each line of a script such as `gen -n 10 7`, with the programs found among
 * these paths (scripts.c). False if its first line names none, so that it is no script. */
bool folder_read_script(Task *task, const char *path, const Words *sources, BuildOptions options);

/* NULL if every validator accepts it. */
char *folder_validator_objection(Task *task, const char *input, bool is_described);

/* Builds the supporting programs, and tries them on the examples and on the smallest input
 * (setup.c). */
void folder_try_out(Task *task);

/* A valid input like a small valid one, with some values related to others; or NULL. */
char *folder_relate(Task *task, const char *input, const SpecHints *hints, Random *random);

/* The same, with this number in it. */
char *folder_plant(Task *task, const char *input, int64_t number, Random *random);

_Noreturn void die_in_description(const Folder *folder, const SpecFault *fault);
