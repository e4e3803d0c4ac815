/* A list in the package has a hash of each file that joust wrote. Only those are ever replaced or
 * removed, and only while they are unchanged. */
#include "bench/system/files.h"
#include "bench/export/exported.h"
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
#define HIDDEN_LIST_NAME ".joust-export" /* of earlier releases; problemtools refuses it */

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
    return list_has("zip,kpp", path_ending(path)) && !is_folder(path);
}

void exported_require_place(const char *path) {
    folder_make(is_zip(path) ? parent_of(path) : path);
    char *data = path_in(path, "data");
    if (file_exists(data) && !is_folder(data))
        die("%s was not written by joust, and is in the way; move it, or choose another --out",
            data);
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
static bool may_write(Exported *package, const char *folder, const char *shown, const Words *list,
                      const char *name) {
    if (lstat(path_in(folder, name), &(struct stat){0}) != 0 || is_own(folder, list, name))
        return true;
    if (strncmp(name, "data/", strlen("data/")) == 0)
        die("%s/%s was not written by joust, or has been changed, and would be replaced; move it, "
            "or choose another --out",
            shown, name);
    words_take(&package->remarks,
               formatted("%s is not as joust wrote it, so it stays as it is.", name));
    return false;
}

static void write_folder(Exported *package, const char *folder, const char *staging,
                         const char *shown) {
    char *list_path = path_in(folder, LIST_NAME), *hidden = path_in(folder, HIDDEN_LIST_NAME);
    Words old_list = file_exists(list_path) ? file_lines(list_path)
                     : file_exists(hidden)  ? file_lines(hidden)
                                            : (Words){0};
    Words names = {0}, staged = {0};
    Buffer list;
    FILE *out = buffer_open(&list);
    for (const ExportedFile *file = package->files; file < package->files + package->count;
         file++) {
        if (!may_write(package, folder, shown, &old_list, file->name))
            continue;
        char *path = formatted("%s/%d", staging, staged.count);
        file_write(path, file->content);
        if (strncmp(file->content, "#!", 2) == 0 &&
            strncmp(file->name, "data/", strlen("data/")) != 0)
            chmod(path, 0755);
        words_take(&staged, path);
        words_add(&names, path_in(folder, file->name));
        fprintf(out, "%s\n", list_line(file->name, file->content));
    }
    words_add(&staged, path_in(staging, LIST_NAME));
    words_add(&names, list_path);
    file_write(staged.words[staged.count - 1], buffer_close(&list));
    signals_hold();
    remove_own_files(folder, &old_list);
    remove(hidden);
    folder_make(path_in(folder, "data/sample"));
    folder_make(path_in(folder, "data/secret"));
    for (int i = 0; i < names.count; i++) {
        folder_make(parent_of(names.words[i]));
        if (rename(staged.words[i], names.words[i]) != 0)
            die("cannot write %s: %s", names.words[i], strerror(errno));
    }
    signals_release();
    words_clear(&names);
    words_clear(&staged);
    words_clear(&old_list);
    free(list.bytes);
}

/* A zip file that is there is unpacked first, so that what its owner added is kept. */
void exported_write(Exported *package, const char *path) {
    if (!is_zip(path)) {
        write_folder(package, path, scratch_create(path), path);
        return;
    }
    const char *staging = scratch_create(parent_of(path));
    char *folder = path_in(staging, "package");
    folder_make(folder);
    if (file_exists(path))
        script_run("archive.py",
                   &(Words){(char *[]){"--", "unpack", (char *)path, folder, NULL}, 4}, NULL);
    write_folder(package, folder, staging, path);
    script_run("archive.py", &(Words){(char *[]){"--", "pack", (char *)path, folder, NULL}, 4},
               NULL);
}
