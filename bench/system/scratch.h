/* Folders that do not outlive joust. */
#pragma once

#include <sys/types.h>
#include <time.h>

/* Made inside `parent`, or for NULL among the temporary files. The path is absolute. Any that a
 * killed run left in the same place are removed first. */
const char *scratch_create(const char *parent);

/* When the oldest scratch folder inside `parent` was made, by whichever run of joust; or the time
 * now, if there is none. */
time_t scratch_oldest_in(const char *parent);

/* One among the temporary files, which all callers share. Make it before starting workers. */
const char *scratch_folder(void);

/* Where the system keeps temporary files. What is put there stays. */
const char *temporary_folder(void);

/* Whatever it is, with all that is in it. */
void remove_tree(const char *path);

/* The part of it that is this process's own; a worker's goes when the worker has ended. */
const char *process_folder(void);
void remove_process_folder(pid_t process);
