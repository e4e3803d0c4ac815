/* A separate cleaner process removes the folders, since a signal handler could not do that
 * safely. */
#include "bench/system/scratch.h"

#include "bench/system/children.h"
#include "bench/system/messages.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each scratch folder has this file, which stays locked for as long as the run of joust that made
 * the folder lasts. */
#define LOCK_NAME "joust.lock"
#define HIDDEN_PREFIX ".joust-"

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void remove_tree(const char *path) {
    if (unlink(path) != 0 && errno != ENOENT)
        nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static _Noreturn void clean_up_afterwards(int channel) {
    Buffer paths;
    FILE *out = buffer_open(&paths);
    char block[1024];
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        if (descriptor != channel)
            close(descriptor);
    for (ssize_t got; (got = read(channel, block, sizeof block)) > 0;)
        fwrite(block, 1, (size_t)got, out);
    buffer_close(&paths);
    for (char *path = paths.bytes; path < paths.bytes + paths.size; path += strlen(path) + 1)
        remove_tree(path);
    _Exit(0);
}

static void remove_abandoned(const char *place, const char *prefix) {
    DIR *entries = opendir(place);
    for (struct dirent *entry; entries && (entry = readdir(entries));) {
        if (strncmp(entry->d_name, prefix, strlen(prefix)) != 0)
            continue;
        char *folder = formatted("%s/%s", place, entry->d_name);
        char *lock_path = formatted("%s/" LOCK_NAME, folder);
        struct stat status;
        bool own =
            lstat(folder, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == getuid();
        int lock = own ? open(lock_path, O_RDWR | O_NONBLOCK) : -1;
        if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
            remove_tree(folder);
        if (lock >= 0)
            close(lock);
        free(lock_path);
        free(folder);
    }
    if (entries)
        closedir(entries);
}

/* The lock file gets its real name only once it is locked. Otherwise another run of joust could
 * find it unlocked, and remove the folder as abandoned. */
static void lock_folder(const char *folder) {
    char *unnamed = formatted("%s/new.lock", folder), *named = formatted("%s/" LOCK_NAME, folder);
    int lock = open(unnamed, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX) == 0)
        rename(unnamed, named);
    free(unnamed);
    free(named);
}

const char *temporary_folder(void) {
    const char *named = getenv("TMPDIR");
    return named && *named ? named : "/tmp";
}

const char *scratch_create(const char *parent) {
    static int cleaner = -1;
    if (cleaner < 0 && child_fork(CHILD_CLEANER, &cleaner) == 0)
        clean_up_afterwards(cleaner);
    const char *prefix = parent ? HIDDEN_PREFIX : "joust-";
    const char *place = parent ? parent : temporary_folder();
    remove_abandoned(place, prefix);

    signals_hold();
    char *pattern = formatted("%s/%sXXXXXX", place, prefix);
    char *folder = cleaner >= 0 && mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
    if (!folder || write(cleaner, folder, strlen(folder) + 1) < 0)
        die("cannot write in %s: %s", place, strerror(errno));
    lock_folder(folder);
    signals_release();
    free(pattern);
    return lasting(folder);
}

time_t scratch_oldest_in(const char *parent) {
    time_t oldest = time(NULL);
    DIR *entries = opendir(parent);
    for (struct dirent *entry; entries && (entry = readdir(entries));) {
        if (strncmp(entry->d_name, HIDDEN_PREFIX, strlen(HIDDEN_PREFIX)) != 0)
            continue;
        char *lock_path = formatted("%s/%s/" LOCK_NAME, parent, entry->d_name);
        struct stat status;
        if (stat(lock_path, &status) == 0)
            oldest = MIN(oldest, status.st_mtime);
        free(lock_path);
    }
    if (entries)
        closedir(entries);
    return oldest;
}

static const char *scratch;

const char *scratch_folder(void) {
    return scratch ? scratch : (scratch = scratch_create(NULL));
}

const char *process_folder(void) {
    static pid_t owner;
    static const char *folder;
    if (owner != getpid()) {
        folder = lasting(formatted("%s/%ld", scratch_folder(), (long)(owner = getpid())));
        mkdir(folder, 0700);
    }
    return folder;
}

void remove_process_folder(pid_t process) {
    char *folder = scratch ? formatted("%s/%ld", scratch, (long)process) : NULL;
    if (folder)
        remove_tree(folder);
    free(folder);
}
