#include "bench/judging/headers.h"

#include "bench/system/files.h"
#include "solvers/common/hash.h"
#include "solvers/common/memory.h"

#include <string.h>

/* A new header of the same name in one of these folders may be found first. */
static uint64_t hash_namesakes(uint64_t hash, const char *header, const Words *folders) {
    enum { DEEPEST_NAME = 3 };
    const char *name = header + strlen(header);
    for (int depth = 0; depth < DEEPEST_NAME && name > header; depth++) {
        for (name--; name > header && name[-1] != '/';)
            name--;
        for (int i = 0; i < folders->count; i++) {
            char *rival = formatted("%s/%s", folders->words[i], name);
            hash = file_exists(rival) ? hash_text(hash, rival) : hash;
            free(rival);
        }
    }
    return hash;
}

/* The list is a rule for make: a target, a colon, then paths in which a space has a backslash.
 * A source that was copied into its build's folder is gone by the next run, and is in the key. */
uint64_t hash_headers(uint64_t hash, const char *list, const Words *folders) {
    const char *at = strstr(list, ": ");
    char *path = copy_text(list);
    for (at = at ? at + 1 : ""; *at && *at != '\n';) {
        size_t length = 0, size = 0;
        for (; *at && *at != ' ' && *at != '\n' && !(at[0] == '\\' && at[1] == '\n'); at++) {
            at +=
                (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
            path[length++] = *at;
        }
        path[length] = '\0';
        at += *at == '\\' ? 2 : *at == ' ';
        char *content =
            length && !strstr(path, "/.joust-") ? file_read(path, SIZE_MAX, &size) : NULL;
        hash = content ? hash_namesakes(hash_bytes(hash, content, size), path, folders) : hash;
        free(content);
    }
    free(path);
    return hash;
}
