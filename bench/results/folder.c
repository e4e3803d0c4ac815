#include "bench/results/folder.h"

#include "bench/results/records.h"
#include "bench/system/children.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>

/* NULL if there is no such file. */
static char *read_inside(const char *folder, const char *name) {
    char *path = formatted("%s/%s", folder, name), *text = file_read(path, 1 << 24, NULL);
    free(path);
    return text;
}

/* A file exported by hyperfine is joust's own if the folder's run.json names it. */
static bool is_listed(const char *run_json, const char *file) {
    char *quoted = formatted("\"%s\"", file);
    bool listed = run_json && strstr(run_json, quoted);
    free(quoted);
    return listed;
}

static void require_replaceable(const char *folder, const char *name, const char *mark) {
    char *text = read_inside(folder, name);
    if (text && !strstr(text, mark))
        die("%s/%s was not written by joust, and would be replaced; move it, or choose another "
            "--out",
            folder, name);
    free(text);
}

/* The system releases the lock when joust ends, however it ends. */
void results_claim(const char *folder) {
    require_replaceable(folder, "run.json", "\"joust\":");
    require_replaceable(folder, "samples.csv", SAMPLES_HEADER);
    folder_make(folder);
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        die("another joust bench is writing to %s; wait for it, or choose another --out", folder);
    keep_from_children(lock);
}

const char *results_stage(const char *folder, const Benchmark *benchmark) {
    for (int i = 0; i < benchmark->file_count; i++)
        require_replaceable(folder, benchmark->files[i].export, "\"wc -l\"");
    const char *staging = scratch_create(folder);
    char *exports = formatted("%s/process", staging);
    folder_make(exports);
    free(exports);
    return staging;
}

static void stage(const char *staging, const char *name, void (*write)(FILE *, const Benchmark *),
                  const Benchmark *benchmark) {
    char *path = formatted("%s/%s", staging, name);
    FILE *file = file_create(path);
    write(file, benchmark);
    file_close(file, path);
    free(path);
}

static void move_in(const char *staging, const char *folder, const char *name) {
    char *from = formatted("%s/%s", staging, name), *to = formatted("%s/%s", folder, name);
    if (rename(from, to) != 0)
        die("cannot write %s: %s", to, strerror(errno));
    free(from);
    free(to);
}

static void remove_outdated_exports(const char *exports, const char *old_json,
                                    const char *new_json) {
    DIR *entries = opendir(exports);
    for (struct dirent *entry; entries && (entry = readdir(entries));) {
        char *file = formatted("process/%s", entry->d_name),
             *path = formatted("%s/%s", exports, entry->d_name);
        if (is_listed(old_json, file) && !is_listed(new_json, file))
            remove(path);
        free(file);
        free(path);
    }
    if (entries)
        closedir(entries);
}

/* All the files are written first, so that only renaming is left. Ctrl-C is held back during the
 * renaming. */
void results_commit(const char *folder, const char *staging, const Benchmark *benchmark) {
    stage(staging, "samples.csv", write_samples, benchmark);
    stage(staging, "run.json", write_run_json, benchmark);
    char *old_json = read_inside(folder, "run.json"), *new_json = read_inside(staging, "run.json");
    char *exports = formatted("%s/process", folder);
    signals_hold();
    if (benchmark->file_count > 0)
        folder_make(exports);
    for (int i = 0; i < benchmark->file_count; i++)
        move_in(staging, folder, benchmark->files[i].export);
    move_in(staging, folder, "samples.csv");
    move_in(staging, folder, "run.json");
    remove_outdated_exports(exports, old_json, new_json);
    signals_release();
    free(exports);
    free(old_json);
    free(new_json);
}
