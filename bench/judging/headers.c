#include "bench/judging/headers.h"

#include "bench/system/clock.h"
#include "bench/system/files.h"
#include "solvers/common/hash.h"
#include "solvers/common/memory.h"

#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

typedef struct {
    HeaderState state;
    Words users; /* the user's folders, and each folder that holds a header of the user's */
    const Words *system;
    double build_began;
} Examination;

/* A file's times come from a clock that may be one tick, of up to 10 ms, behind. After this wait,
 * any file that is saved gets a later time than the one that this function returns. */
double headers_begin_build(void) {
    double time = seconds_on(CLOCK_REALTIME);
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    return time;
}

/* This uses the file's status-change time (ctime), which also changes when a file is moved into
 * place. */
static bool changed_since(const struct stat *status, double time) {
    const double coarsest_step = 2, far_future = 3600;
    double changed = (double)status->st_ctim.tv_sec + (double)status->st_ctim.tv_nsec / 1e9;
    if (status->st_ctim.tv_nsec == 0) /* this file system rounds its times down */
        changed += coarsest_step;
    return changed > time && changed < time + far_future;
}

/* Makes the hash depend on whether this file exists. If the file changed during the build, the hash
 * is marked as unreliable. */
static void note_presence(Examination *examination, const char *path) {
    struct stat file, link;
    double began = examination->build_began;
    if (stat(path, &file) != 0 || lstat(path, &link) != 0)
        return;
    examination->state.hash = hash_text(examination->state.hash, path);
    if (began > 0 && (changed_since(&file, began) || changed_since(&link, began)))
        examination->state.is_reliable = false;
}

static void look_in_each(Examination *examination, const Words *folders, const char *name) {
    for (int i = 0; i < folders->count; i++) {
        char *path = formatted("%s/%s", folders->words[i], name);
        note_presence(examination, path);
        free(path);
    }
}

/* Looks in the user's folders for files that the compiler might find in place of this header. The
 * compiler's list does not say by which name a header was included, so each suffix of the path is
 * tried: c.h, b/c.h, a/b/c.h. System headers are many and have short names, so only their shortest
 * suffixes are tried. */
static void look_for_namesakes(Examination *examination, const char *header, bool is_system) {
    enum { DEEPEST_SYSTEM_NAME = 3 };
    const char *name = header + strlen(header);
    for (int depth = 0; name > header && !(is_system && depth == DEEPEST_SYSTEM_NAME); depth++) {
        for (name--; name > header && name[-1] != '/';)
            name--;
        look_in_each(examination, &examination->users, name);
    }
}

static bool lies_in_any(const Words *folders, const char *path) {
    for (int i = 0; path && i < folders->count; i++)
        if (strncmp(path, folders->words[i], strlen(folders->words[i])) == 0)
            return true;
    return false;
}

/* The system's folders are known by their resolved paths, but a compiler may list a header by a
 * path that has ".." in it. */
static bool is_system_header(const Examination *examination, const char *path) {
    if (lies_in_any(&examination->users, path)) /* -I in CC puts a folder in both lists */
        return false;
    if (lies_in_any(examination->system, path))
        return true;
    char *real = realpath(path, NULL);
    bool is_system = lies_in_any(examination->system, real);
    free(real);
    return is_system;
}

/* gcc uses a file NAME.gch in place of the header NAME, and then lists neither of them. */
static bool may_use_precompiled_header(const Examination *examination, const char *text) {
    bool found = false;
    for (const char *at = text; (at = strstr(at, "include")); at++) {
        char name[256];
        if (sscanf(at, "include %*1[<\"]%255[^>\"\n]", name) != 1)
            continue;
        for (int i = 0; i < examination->users.count; i++) {
            char *path = formatted("%s/%s.gch", examination->users.words[i], name);
            found |= file_exists(path);
            free(path);
        }
    }
    return found;
}

static void look_for_optional_headers(Examination *examination, const char *text, bool is_system) {
    for (const char *at = text; (at = strstr(at, "__has_include"));) {
        at += strspn(at, "_abcdefghijklmnopqrstuvwxyz"); /* it may be __has_include_next */
        char name[256];
        if (sscanf(at, " ( %*1[<\"]%255[^>\"\n]", name) == 1) {
            look_in_each(examination, &examination->users, name);
            look_in_each(examination, examination->system, name);
            if (*name == '/')
                note_presence(examination, name);
        } else if (!is_system) { /* a macro may hide the header's name, or the whole test */
            examination->state.is_reliable = false;
        }
    }
}

/* The rule is a target, a colon, and then paths, in which a space has a backslash before it. */
static Words paths_in(const char *rule) {
    Words paths = {0};
    const char *at = strstr(rule, ": ");
    char *path = copy_text(rule);
    for (at = at ? at + 1 : ""; *at && *at != '\n';) {
        size_t length = 0;
        for (; *at && *at != ' ' && *at != '\n' && !(at[0] == '\\' && at[1] == '\n'); at++) {
            at +=
                (at[0] == '\\' && (at[1] == ' ' || at[1] == '#')) || (at[0] == '$' && at[1] == '$');
            path[length++] = *at;
        }
        path[length] = '\0';
        at += *at == '\\' ? 2 : *at == ' ';
        /* A copy of the source in one of joust's scratch folders is left out. It will be gone by
         * the next run, and the cache's key already covers its content. */
        if (length > 0 && !strstr(path, "/.joust-"))
            words_add(&paths, path);
    }
    free(path);
    return paths;
}

/* `#include "name"` looks beside the file that has the line, before it looks anywhere else. */
static void add_folders_of(Examination *examination, const Words *paths) {
    for (int i = 0; i < paths->count; i++) {
        const char *path = paths->words[i];
        char *folder = formatted("%.*s.", (int)(path_name(path) - path), path);
        if (!is_system_header(examination, path) && !words_has(&examination->users, folder))
            words_add(&examination->users, folder);
        free(folder);
    }
}

HeaderState headers_examine(const char *list, const HeaderFolders *folders, double build_began) {
    Examination examination = {
        .state.is_reliable = true, .system = &folders->system, .build_began = build_began};
    Words paths = paths_in(list);
    words_add_all(&examination.users, &folders->users);
    add_folders_of(&examination, &paths);
    for (int i = 0; i < paths.count; i++) {
        size_t size;
        char *text = file_read(paths.words[i], SIZE_MAX, &size);
        examination.state.is_reliable &= text != NULL;
        if (!text)
            continue;
        /* The file's time is checked after the file has been read, so that no change is missed. */
        examination.state.hash = hash_bytes(examination.state.hash, text, size);
        note_presence(&examination, paths.words[i]);
        bool is_system = is_system_header(&examination, paths.words[i]);
        look_for_namesakes(&examination, paths.words[i], is_system);
        look_for_optional_headers(&examination, text, is_system);
        if (!is_system && may_use_precompiled_header(&examination, text))
            examination.state.is_reliable = false;
        free(text);
    }
    words_clear(&paths);
    words_clear(&examination.users);
    return examination.state;
}

static void add_own_headers(const char *path, Words *found) {
    enum { MOST_HEADERS = 64 };
    char *text = file_read(path, SIZE_MAX, NULL), name[256];
    for (const char *at = text; at && (at = strchr(at, '#')); at++) {
        if (sscanf(at, "# include \"%255[^\"\n]", name) != 1)
            continue;
        char *beside = formatted("%.*s%s", (int)(path_name(path) - path), path, name);
        if (file_exists(beside) && !words_has(found, beside) && found->count < MOST_HEADERS) {
            words_add(found, beside);
            add_own_headers(beside, found);
        }
        free(beside);
    }
    free(text);
}

Words own_headers_of(const char *source) {
    Words found = {0};
    add_own_headers(source, &found);
    return found;
}
