#include "bench/check/counterexample.h"

#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"

#include <errno.h>
#include <string.h>

static char *save_in(const char *folder, const char *name, const char *role, const char *input) {
    char *path = formatted("%s%s%s-%s-%08x.in", folder ? folder : "", folder ? "/" : "", name, role,
                           (unsigned)hash_text(0, input));
    char *existing = file_read(path, SIZE_MAX, NULL);
    bool saved = existing && strcmp(existing, input) == 0;
    FILE *file = saved ? NULL : fopen(path, "wbx");
    if (file)
        saved = !((fputs(input, file) == EOF) | fclose(file));
    int error = errno;
    free(existing);
    if (saved)
        return path;
    if (file)
        remove(path);
    note("cannot save %s: %s", path, strerror(error));
    free(path);
    return NULL;
}

static char *save_as(const char *folder, const char *name, const char *role, const char *input) {
    char *plain = copy_text(name);
    for (char *at = plain; *at; at++)
        *at = (char)(*at == '/' || (at == plain && strchr(".-", *at)) ? '_' : *at);
    char *path = save_in(folder, plain, role, input);
    if (!path)
        path = save_in(temporary_folder(), plain, role, input);
    free(plain);
    return path;
}

char *counterexample_save(const char *folder, const char *name, const char *input) {
    return save_as(folder, name, "counterexample", input);
}

char *warning_input_save(const char *folder, const char *name, const char *input) {
    return save_as(folder, name, "warning", input);
}
