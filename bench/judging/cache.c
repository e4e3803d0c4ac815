#include "bench/judging/cache.h"

#include "bench/judging/cache_limit.h"
#include "bench/system/files.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"
#include "solvers/common/memory.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>
#include <utime.h>

/* Whether the folder can be written and has enough room. Otherwise a build there could fail, and
 * the failure would be taken for a compile error. */
static bool can_build_in(const char *folder) {
    const uint64_t room = 200 << 20;
    struct statvfs disk;
    char *probe = formatted("%s/.probe-XXXXXX", folder);
    bool can = folder_try_make(folder) && statvfs(folder, &disk) == 0 &&
               (uint64_t)disk.f_bavail * disk.f_frsize > room && mkdtemp(probe) && !rmdir(probe);
    free(probe);
    return can;
}

/* Builds are made in this folder, and then moved into the cache. It is removed when joust ends, and
 * until then it tells other runs of joust that the cache is in use. */
static const char *staging;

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
    staging = scratch_create(root);
    return root;
}

static const char *staging_folder(void) {
    cache_root();
    return staging;
}

void add_cache_environment(Words *environment) {
    if (!cache_lasts())
        words_take(environment, formatted("GOCACHE=%s/go", cache_root()));
    words_take(environment, formatted("TMPDIR=%s", staging_folder()));
}

/* Hashes a folder with everything in it. For a very large file, such as a precompiled header, only
 * the beginning and the length are hashed. */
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
        if (content)
            hash = hash_bytes(hash + (uint64_t)status.st_size, content, size);
        else if (S_ISDIR(status.st_mode))
            hash = hash_folder(hash, path);
        free(content);
        free(path);
    }
    words_clear(&names);
    return hash;
}

/* The path of a cached build's seal: an empty file that is named after the hash of all the other
 * files. If one of those is later damaged or removed, the seal's name no longer matches. */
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

/* A build's path in the cache depends on its key and on the state of its headers. Returns NULL if
 * that state is not reliable, so that the build cannot be kept. */
static char *entry_path(uint64_t key, const char *list, const HeaderFolders *folders,
                        double build_began) {
    HeaderState headers = headers_examine(list, folders, build_began);
    return headers.is_reliable ? cache_path(hash_bytes(headers.hash, &key, sizeof key), "") : NULL;
}

char *cache_find(uint64_t key, const HeaderFolders *folders) {
    char *list_path = cache_path(key, ".d"), *list = file_read(list_path, SIZE_MAX, NULL);
    char *folder = list ? entry_path(key, list, folders, 0) : NULL;
    if (folder && (utime(folder, NULL) != 0 || utime(list_path, NULL) != 0 || !is_whole(folder))) {
        free(folder);
        folder = NULL;
    }
    free(list);
    free(list_path);
    return folder;
}

char *cache_new_folder(void) {
    static int made;
    char *folder = formatted("%s/%ld-%d", staging_folder(), (long)getpid(), ++made);
    folder_make(folder);
    return folder;
}

char *cache_store(uint64_t key, const char *folder, const HeaderFolders *folders,
                  double build_began) {
    char *own_list = formatted("%s/headers.d", folder), *staged = formatted("%s.d", folder);
    char *list = file_read(own_list, SIZE_MAX, NULL), *list_path = cache_path(key, ".d");
    char *entry = entry_path(key, list ? list : "", folders, build_began);
    if (entry) {
        file_write(lasting(seal_of(folder)), "");
        if (!is_whole(entry))
            remove_tree(entry);
        file_write(staged, list ? list : "");
    }
    bool stored =
        entry && (rename(folder, entry) == 0 || is_folder(entry)) && rename(staged, list_path) == 0;
    if (!entry || (!stored && is_folder(folder))) {
        free(entry);
        entry = copy_text(folder);
    }
    if (stored && cache_lasts())
        cache_trim(cache_root());
    free(own_list);
    free(staged);
    free(list);
    free(list_path);
    return entry;
}
