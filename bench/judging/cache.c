#include "bench/judging/cache.h"

#include "bench/judging/headers.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"
#include "solvers/common/memory.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

enum { KEY_DIGITS = 16 };
#define DAYS_KEPT 30

/* A build must not fail, and be taken for a compile error, because of where it was put. */
static bool can_build_in(const char *folder) {
    const uint64_t room = 200 << 20;
    struct statvfs disk;
    char *probe = formatted("%s/.probe-XXXXXX", folder);
    bool can = folder_try_make(folder) && statvfs(folder, &disk) == 0 &&
               (uint64_t)disk.f_bavail * disk.f_frsize > room && mkdtemp(probe) && !rmdir(probe);
    free(probe);
    return can;
}

static const char *cache_root(void) {
    static char *root;
    const char *named = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (root)
        return root;
    if (named && *named == '/')
        root = formatted("%s/joust", named);
    else if (home && *home == '/')
        root = formatted("%s/.cache/joust", home);
    if (!root || !can_build_in(root)) {
        free(root);
        root = copy_text(scratch_folder());
    }
    return root;
}

/* Builds are made here, and then moved into the cache. It is removed when joust ends. */
static const char *staging_folder(void) {
    static const char *staging;
    return staging ? staging : (staging = scratch_create(cache_root()));
}

void add_cache_environment(Words *environment) {
    words_take(environment, formatted("TMPDIR=%s", staging_folder()));
    if (!cache_lasts())
        words_take(environment, formatted("GOCACHE=%s/go", cache_root()));
}

/* Of a very large file, such as a precompiled header, only the start and the length count. */
static uint64_t hash_folder(uint64_t hash, const char *folder) {
    enum { MOST_BYTES = 8 << 20 };
    Words names = folder_list(folder);
    for (int i = 0; i < names.count; i++) {
        size_t size = 0;
        struct stat status = {0};
        char *path = formatted("%s/%s", folder, names.words[i]);
        char *content = file_read(path, MOST_BYTES, &size);
        lstat(path, &status);
        hash = hash_text(hash, names.words[i]) + status.st_mode;
        hash = content ? hash_bytes(hash + (uint64_t)status.st_size, content, size)
               : S_ISDIR(status.st_mode) ? hash_folder(hash, path)
                                         : hash;
        free(content);
        free(path);
    }
    words_clear(&names);
    return hash;
}

/* An empty file in a kept build, named after the hash of all the others. */
static char *seal_of(const char *folder) {
    return formatted("%s/.%016" PRIx64, folder, hash_folder(0, folder));
}

static bool is_whole(const char *folder) {
    char *seal = seal_of(folder);
    bool is_sealed = file_exists(seal);
    free(seal);
    return is_sealed;
}

char *cache_path(uint64_t key, const char *ending) {
    return formatted("%s/%016" PRIx64 "%s", cache_root(), key, ending);
}

bool cache_lasts(void) {
    return strcmp(cache_root(), scratch_folder()) != 0;
}

char *cache_keep_file(const char *name, const char *bytes, size_t size) {
    size_t kept_size = 0;
    char *folder = cache_path(hash_bytes(hash_text(0, name), bytes, size), ".source");
    char *path = formatted("%s/%s", folder, name), *kept = file_read(path, SIZE_MAX, &kept_size);
    folder_make(folder);
    if (!kept || kept_size != size || memcmp(kept, bytes, size) != 0)
        file_replace(path, bytes, size);
    utime(folder, NULL);
    free(folder);
    free(kept);
    return path;
}

char *cache_find(uint64_t key, const Words *header_folders) {
    char *list_path = cache_path(key, ".d"), *list = file_read(list_path, SIZE_MAX, NULL);
    char *folder = list ? cache_path(hash_headers(key, list, header_folders), "") : NULL;
    if (folder && (utime(folder, NULL) != 0 || utime(list_path, NULL) != 0 || !is_whole(folder))) {
        free(folder);
        folder = NULL;
    }
    free(list);
    free(list_path);
    return folder;
}

static void remove_unused(void) {
    Words names = folder_list(cache_root());
    for (int i = 0; i < names.count; i++) {
        char *path = formatted("%s/%s", cache_root(), names.words[i]);
        struct stat status;
        if (strspn(names.words[i], "0123456789abcdef") == KEY_DIGITS && stat(path, &status) == 0 &&
            difftime(time(NULL), status.st_mtime) > DAYS_KEPT * 86400.0)
            remove_tree(path);
        free(path);
    }
    words_clear(&names);
}

char *cache_new_folder(void) {
    static int made;
    if (made == 0)
        remove_unused();
    char *folder = formatted("%s/%ld-%d", staging_folder(), (long)getpid(), ++made);
    folder_make(folder);
    return folder;
}

char *cache_store(uint64_t key, const char *folder, const Words *header_folders) {
    char *own_list = formatted("%s/headers.d", folder), *staged = formatted("%s.d", folder);
    char *list = file_read(own_list, SIZE_MAX, NULL), *list_path = cache_path(key, ".d");
    char *entry = cache_path(hash_headers(key, list ? list : "", header_folders), "");
    file_write(lasting(seal_of(folder)), "");
    if (!is_whole(entry))
        remove_tree(entry);
    file_write(staged, list ? list : "");
    bool stored = (rename(folder, entry) == 0 || is_folder(entry)) && !rename(staged, list_path);
    if (!stored && is_folder(folder)) {
        free(entry);
        entry = copy_text(folder);
    }
    free(own_list);
    free(staged);
    free(list);
    free(list_path);
    return entry;
}
