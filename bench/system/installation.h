/* Where joust and its scripts are. */
#pragma once

#include "bench/commands/command.h"

void installation_remember(const char *argv0);

/* The absolute path of the running command. */
char *installation_command(void);

/* The path of a file among the scripts, whether joust is installed or in its build folder. */
char *installation_script(const char *name);

/* Becomes a Python script, which gets the options of the call as --name=value, and then
 * `operands`, which end with NULL. */
_Noreturn void become_script(const char *script, const Call *call, char *const *operands);
