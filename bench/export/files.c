/* A list in the package has a hash of each file that joust wrote. Only those are ever replaced or
 * removed, and only while they are unchanged. */
#include "bench/system/files.h"
#include "bench/export/export.h"
#include "bench/system/children.h"
#include "bench/system/installation.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

#define LIST_NAME "joust-export.txt"

static char *path_in(const char *folder, const char *name) {
    return lasting(formatted("%s/%s", folder, name));
}

static char *parent_of(const char *path) {
    return lasting(copy_text(dirname(lasting(copy_text(path)))));
}

static char *list_line(const char *name, const char *content) {
    return lasting(formatted("%016" PRIx64 " %s", hash_text(0, content), name));
}

static bool is_own(const char *folder, const Words *list, const char *name) {
    char *content = file_read(path_in(folder, name), SIZE_MAX, NULL);
    bool own = content && words_has(list, list_line(name, content));
    free(content);
    return own;
}

static bool is_zip(const char *path) {
    return IS_ONE_OF(path_ending(path), "zip", "kpp") && !is_folder(path);
}

static bool lies_within(const char *path, const char *folder) {
    const char *inner = lasting(realpath(path, NULL)), *outer = lasting(realpath(folder, NULL));
    return inner && outer && !strncmp(inner, outer, strlen(outer)) &&
           strchr("/", inner[strlen(outer)]);
}

const char *export_prepare_place(const Task *task, const char *path) {
    bool holds_own = task->home && lies_within(task->path, path) && lies_within(path, task->path);
    for (int i = 0; i < task->solvers.count; i++) {
        const Program *program = task->solvers.each[i]->program;
        holds_own |= program && program->source &&
                     lies_within(program->source, path_in(path, "submissions"));
    }
    if (holds_own)
        die("%s is what the package is made from; choose another --out", path);
    /* New folders are made only when the files are ready, so a failed export leaves none behind.
     * Until then the files lie in the nearest folder that is there, from which they can be moved.
     */
    const char *place = is_zip(path) ? parent_of(path) : path;
    while (!file_exists(place) && strcmp(place, parent_of(place)) != 0)
        place = parent_of(place);
    folder_make(place); /* which refuses a file that is in the way */
    char *data = path_in(path, "data");
    if (file_exists(data) && !is_folder(data))
        die("%s was not written by joust, and is in the way; move it, or choose another --out",
            data);
    return path_in(scratch_create(place), task->name);
}

static void remove_own_files(const char *folder, const Words *list) {
    for (int i = 0; i < list->count; i++) {
        const char *name = strchr(list->words[i], ' ');
        if (name++ && !strstr(name, "../") && is_own(folder, list, name)) {
            char *path = path_in(folder, name);
            while (strlen(path) > strlen(folder) + 1 && remove(path) == 0) /* and emptied folders */
                *strrchr(path, '/') = '\0';
        }
    }
}

/* A setter's own problem.yaml or statement stays. A changed test would be lost, or misnamed. */
static bool may_write(Words *remarks, const char *folder, const char *shown, const Words *list,
                      const char *name) {
    if (lstat(path_in(folder, name), &(struct stat){0}) != 0 || is_own(folder, list, name))
        return true;
    if (strncmp(name, "data/", strlen("data/")) == 0)
        die("%s/%s was not written by joust, or has been changed, and would be replaced; move it, "
            "or choose another --out",
            shown, name);
    words_take(remarks, formatted("%s is not as joust wrote it, so it stays as it is.", name));
    return false;
}

/* Adds every file under `prefix` to `files`, as a path relative to `folder`. */
static void list_files(const char *folder, const char *prefix, Words *files) {
    Words names = folder_list(path_in(folder, prefix));
    for (int i = 0; i < names.count; i++) {
        char *name = lasting(formatted("%s%s", prefix, names.words[i]));
        if (is_folder(path_in(folder, name)))
            list_files(folder, lasting(formatted("%s/", name)), files);
        else
            words_add(files, name);
    }
    words_clear(&names);
}

static void copy_files(const char *from, const Words *names, const char *to) {
    for (int i = 0; i < names->count; i++) {
        char *source = path_in(from, names->words[i]), *path = path_in(to, names->words[i]);
        size_t size;
        struct stat status;
        char *content = file_read(source, SIZE_MAX, &size);
        if (!content || stat(source, &status) != 0)
            continue;
        folder_make(parent_of(path));
        FILE *file = file_create(path);
        fwrite(content, 1, size, file);
        file_close(file, path);
        chmod(path, status.st_mode); /* a validator's script must stay executable */
        free(content);
    }
}

/* What the setter has added or changed stays, and may not fit what is new. So a copy of the package
 * as it would be left is judged first. */
static void try_with_kept_files(const char *written, const Words *moved, const char *folder,
                                const Words *list, int jobs) {
    Words present = {0}, kept = {0};
    list_files(folder, "", &present);
    for (int i = 0; i < present.count; i++)
        if (strcmp(present.words[i], LIST_NAME) != 0 && !is_own(folder, list, present.words[i]))
            words_add(&kept, present.words[i]);
    if (kept.count) {
        char *copy = lasting(formatted("%s-left/%s", written, path_name(written)));
        copy_files(written, moved, copy);
        copy_files(folder, &kept, copy);
        export_try_with_kept(copy, &kept, jobs);
    }
    words_clear(&present);
    words_clear(&kept);
}

static void move_into_folder(const char *written, const char *folder, const char *shown, int jobs,
                             Words *remarks) {
    char *list_path = path_in(folder, LIST_NAME);
    Words old_list = file_exists(list_path) ? file_lines(list_path) : (Words){0};
    Words names = {0}, moved = {0};
    list_files(written, "", &names);
    FILE *list = file_create(path_in(written, LIST_NAME));
    for (int i = 0; i < names.count; i++) {
        if (!may_write(remarks, folder, shown, &old_list, names.words[i]))
            continue;
        char *content = file_read_given(path_in(written, names.words[i]), &(size_t){0});
        fprintf(list, "%s\n", list_line(names.words[i], content));
        words_add(&moved, names.words[i]);
        free(content);
    }
    file_close(list, list_path);
    try_with_kept_files(written, &moved, folder, &old_list, jobs);
    words_add(&moved, LIST_NAME);
    signals_hold();
    remove_own_files(folder, &old_list);
    folder_make(path_in(folder, "data/sample"));
    folder_make(path_in(folder, "data/secret"));
    for (int i = 0; i < moved.count; i++) {
        char *path = path_in(folder, moved.words[i]);
        folder_make(parent_of(path));
        if (rename(path_in(written, moved.words[i]), path) != 0)
            die("cannot write %s: %s", path, strerror(errno));
    }
    signals_release();
    words_clear(&names);
    words_clear(&moved);
    words_clear(&old_list);
}

/* A zip file that is there is unpacked first, so that what its owner added is kept. */
void export_move_in(const char *written, const char *path, int jobs, Words *remarks) {
    if (!is_zip(path)) {
        move_into_folder(written, path, path, jobs, remarks);
        return;
    }
    char *folder = lasting(formatted("%s-merged", written));
    folder_make(folder);
    if (file_exists(path))
        script_run("archive.py",
                   &(Words){(char *[]){"--", "unpack", (char *)path, folder, NULL}, 4}, NULL);
    move_into_folder(written, folder, path, jobs, remarks);
    folder_make(parent_of(path));
    script_run("archive.py", &(Words){(char *[]){"--", "pack", (char *)path, folder, NULL}, 4},
               NULL);
}
