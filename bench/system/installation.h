/* Finds the joust executable and the files that are installed with it, and runs joust's own
 * scripts. */
#pragma once

#include "bench/system/words.h"

/* Call this first, so that the other functions can find the executable. */
void installation_remember(const char *argv0);

/* The absolute path of the running command. */
const char *installation_command(void);

/* The path of a script or an example, whether joust is installed or in its build folder. If the
 * file is missing, installation_find returns NULL, and installation_file exits with a message. */
char *installation_find(const char *name);
char *installation_file(const char *name);

/* The advice of scripts/setup.sh on how to install a tool such as "javac", or NULL if the script
 * fails. */
char *setup_advice(const char *need);

/* Runs one of joust's Python scripts, with its standard output going to the file `output`. If the
 * script fails, joust prints the script's errors and exits. */
void script_run(const char *script, const Words *arguments, const char *output);

/* Replaces this process with one of joust's Python scripts. The script finds the path of joust in
 * the environment variable JOUST. */
_Noreturn void exec_script(const char *script, const Words *arguments);
