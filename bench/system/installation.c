#include "bench/system/installation.h"

#include "bench/system/children.h"
#include "bench/system/files.h"
#include "bench/system/launcher.h"
#include "bench/system/messages.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char *called_as = "joust";

void installation_remember(const char *argv0) {
    called_as = argv0;
}

const char *installation_command(void) {
    static char *resolved;
    char *found = resolved ? NULL : find_command(called_as);
    if (!resolved && !(found && (resolved = realpath(found, NULL))))
        die("cannot find where %s is installed", called_as);
    free(found);
    return resolved;
}

char *installation_find(const char *name) {
    /* These are relative to the executable's folder, which may be PREFIX/bin, build, or a folder
     * inside build. */
    static const char *const places[] = {"../share/joust", "../scripts", "../docs", "../../scripts",
                                         "../../docs",     "..",         "../.."};
    const char *command = installation_command();
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char *path =
            formatted("%.*s%s/%s", (int)(path_name(command) - command), command, places[i], name);
        if (file_exists(path))
            return path;
        free(path);
    }
    return NULL;
}

char *installation_file(const char *name) {
    char *path = installation_find(name);
    if (!path)
        die("cannot find %s near %s; `make install` puts it in place", name,
            installation_command());
    return path;
}

char *setup_advice(const char *need) {
    char *setup = installation_find("setup.sh");
    char *advice =
        setup ? output_of(&(Words){(char *[]){"/bin/sh", setup, "--advise", (char *)need, NULL}, 4})
              : NULL;
    free(setup);
    return advice;
}

static Words script_command(const char *script, const Words *arguments) {
    Words command = {0};
    words_add(&command, "/bin/sh");
    words_take(&command, installation_file("python.sh"));
    words_take(&command, installation_file(script));
    words_add_all(&command, arguments);
    return command;
}

void script_run(const char *script, const Words *arguments, const char *output) {
    Words command = script_command(script, arguments);
    Exit ending = launch(&(Launch){.command = &command, .output = output});
    words_clear(&command);
    if (ended_well(ending))
        return;
    fputs(*ending.errors ? ending.errors
                         : "joust: one of joust's own scripts failed without a message\n",
          stderr);
    give_up();
}

void exec_script(const char *script, const Words *arguments) {
    Words command = script_command(script, arguments);
    children_end_all();
    setenv("JOUST", installation_command(), 1);
    execv("/bin/sh", command.words);
    die("cannot run /bin/sh: %s", strerror(errno));
}
