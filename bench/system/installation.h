/* Where joust and the files that come with it are. */
#pragma once

#include "bench/system/words.h"

void installation_remember(const char *argv0);

/* The absolute path of the running command. */
const char *installation_command(void);

/* The path of a script or an example, whether joust is installed or in its build folder. The
 * first gives NULL where the second would exit. */
char *installation_find(const char *name);
char *installation_file(const char *name);

/* What the set-up script says would install one of its needs, or NULL. */
char *setup_advice(const char *need);

/* Runs a script to its end, with its output in that file. If it fails, joust ends with its words.
 */
void script_run(const char *script, const Words *arguments, const char *output);

/* The script finds this command in the variable JOUST. */
_Noreturn void exec_script(const char *script, const Words *arguments);
