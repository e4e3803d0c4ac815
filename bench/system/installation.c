#include "bench/system/installation.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char *called_as;

void installation_remember(const char *argv0) {
    called_as = argv0;
}

char *installation_command(void) {
    char *found = strchr(called_as, '/') ? realpath(called_as, NULL) : NULL;
    for (const char *rest = getenv("PATH"); !found && rest;) {
        int length = (int)strcspn(rest, ":");
        char *candidate = formatted("%.*s%s%s", length, rest, length ? "/" : "", called_as);
        found = access(candidate, X_OK) == 0 ? realpath(candidate, NULL) : NULL;
        free(candidate);
        rest = rest[length] ? rest + length + 1 : NULL;
    }
    if (!found)
        die("cannot find where %s is installed", called_as);
    return found;
}

char *installation_script(const char *name) {
    /* From PREFIX/bin, from build, and from a folder inside build. */
    static const char *const places[] = {"../share/joust", "../scripts", "../../scripts"};
    char *folder = installation_command();
    *strrchr(folder, '/') = '\0';
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char *path = formatted("%s/%s/%s", folder, places[i], name);
        if (file_exists(path)) {
            free(folder);
            return path;
        }
        free(path);
    }
    die("cannot find %s near %s; `make install` puts it in place", name, folder);
}

void become_script(const char *script, const Call *call, char *const *operands) {
    char *argv[MOST_OPTIONS + 10] = {"sh", installation_script("python.sh"),
                                     installation_script(script)};
    size_t count = 3;
    for (const Option *option = call->command->options; option->name; option++)
        if (option_text(call, option->name))
            argv[count++] = formatted("--%s=%s", option->name, option_text(call, option->name));
    argv[count++] = "--";
    while (*operands)
        argv[count++] = *operands++;
    execv("/bin/sh", argv);
    die("cannot run /bin/sh: %s", strerror(errno));
}
