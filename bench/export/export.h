/* From a set of tests to a package where the user wants it: it is written aside, judged there as a
 * judge would, and only then moved in. Each step adds remarks on what the package lacks. */
#pragma once

#include "bench/export/test_set.h"

/* manifest.c: has scripts/export.py write it into an empty folder. */
void export_write(const TestSet *set, Limits limits, const char *folder, Words *remarks);

/* trial.c: takes out a solution that does not get the verdict that it is filed under. It exits if
 * that leaves none accepted, or if the package's own validators refuse a test. */
void export_try(const TestSet *set, const char *folder, int jobs, Words *remarks);

/* The same for the package as it will be with the setter's own files, which `kept` lists. Nothing
 * can be taken out of that one, so it exits if any solution breaks its promise. */
void export_try_with_kept(const char *folder, const Words *kept, int jobs);

/* files.c. `path` is of a folder or a zip file. They exit, before changing anything, if that holds
 * the task's own files, or a test that is not as joust wrote it, or if the package would not work
 * with the files that the setter has added or changed. The first gives an empty folder to write the
 * package in. */
const char *export_prepare_place(const Task *task, const char *path);
void export_move_in(const char *written, const char *path, int jobs, Words *remarks);
