/* Turns a set of tests into a problem package. The package is written in a scratch folder,
 * judged there as a judge would, and only then moved to where the user wants it. Each stage adds
 * remarks on what the package lacks. */
#pragma once

#include "bench/export/test_set.h"

/* Has scripts/export.py write the package into an empty folder. Defined in manifest.c. */
void export_write(const TestSet *set, Limits limits, const char *folder, Words *remarks);

/* Judges the package, and removes each solution that does not get the verdict that it is filed
 * under. Exits if that removes every accepted solution, or if the package's own validators
 * refuse a test. Defined in trial.c. */
void export_try(const TestSet *set, const char *folder, int jobs, Words *remarks);

/* Judges the package together with the setter's own files, which `kept` lists. No solution can
 * be removed here, so it exits if any solution does not get the verdict that it is filed under. */
void export_try_with_kept(const char *folder, const Words *kept, int jobs);

/* In these two functions from files.c, `path` names a folder or a zip file.
 * export_prepare_place() returns an empty folder to write the package in, and export_move_in()
 * moves the package to `path`. They exit before changing anything if `path` holds the task's own
 * files or a test that is not as joust wrote it, or if the package would not work with the files
 * that the setter has added or changed. */
const char *export_prepare_place(const Task *task, const char *path);
void export_move_in(const char *written, const char *path, int jobs, Words *remarks);
