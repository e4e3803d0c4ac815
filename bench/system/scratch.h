/* Scratch folders: temporary folders that are removed when joust ends. */
#pragma once

#include <sys/types.h>
#include <time.h>

/* Makes a scratch folder inside `parent`, or in the system's temporary folder if `parent` is NULL,
 * and returns its absolute path. Scratch folders that a killed run of joust left in the same place
 * are removed first. */
const char *scratch_create(const char *parent);

/* When the oldest scratch folder inside `parent` was made, by whichever run of joust; or the time
 * now, if there is none. */
time_t scratch_oldest_in(const char *parent);

/* The scratch folder that all callers share, in the system's temporary folder. The first call makes
 * it, and must come before any workers are started. */
const char *scratch_folder(void);

/* The system's folder for temporary files. joust does not remove what a caller puts directly in
 * it. */
const char *temporary_folder(void);

/* Removes a file, or a folder with everything in it. */
void remove_tree(const char *path);

/* This process's own folder inside scratch_folder(). A worker's folder is removed when the worker
 * has ended. */
const char *process_folder(void);
void remove_process_folder(pid_t process);
