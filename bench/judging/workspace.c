#include "bench/judging/workspace.h"

#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *inner_name(const Workspace *workspace, const char *path) {
    return path + strlen(workspace->path) + 1;
}

static const char *past_dot_folders(const char *path) {
    while (strncmp(path, "./", 2) == 0)
        path += 1 + strspn(path + 1, "/");
    return path;
}

/* Whether the name is the first part of the path, as "data" is of "./data/in.txt". */
static bool begins_path(const char *name, const char *path) {
    path = past_dot_folders(path);
    return strncmp(path, name, strlen(name)) == 0 && strchr("/", path[strlen(name)]);
}

static void add_link(Workspace *workspace, const char *folder, const char *name) {
    char *target = formatted("%s/%s", folder, name);
    char *link = formatted("%s/%s", workspace->path, name);
    if (symlink(target, link) != 0 && errno != EEXIST)
        die("cannot link %s into the scratch folder: %s", name, strerror(errno));
    words_add(&workspace->links, name);
    free(target);
    free(link);
}

static void link_folder(Workspace *workspace, const char *folder, const char *const reserved[2]) {
    char *absolute = folder ? realpath(folder, NULL) : NULL;
    Words names = absolute ? folder_list(absolute) : (Words){0};
    for (int i = 0; i < names.count; i++)
        if (!begins_path(names.words[i], reserved[0]) && !begins_path(names.words[i], reserved[1]))
            add_link(workspace, absolute, names.words[i]);
    words_clear(&names);
    free(absolute);
}

/* Links what a command names in the current folder, so that relative paths work in another. */
static void link_named_paths(Workspace *workspace, const Words *command,
                             const char *const reserved[2]) {
    /* Each word is also split at spaces, to find the paths inside the script of `sh -c`. */
    Words named = {0};
    for (int i = 0; i < command->count; i++) {
        words_add(&named, command->words[i]);
        words_split(&named, command->words[i]);
    }
    char *here = realpath(".", NULL);
    for (int i = 0; here && i < named.count; i++) {
        char *name = named.words[i];
        name += past_dot_folders(name) - name;
        name[strcspn(name, "/")] = '\0';
        if (!*name || !file_exists(name) || begins_path(name, reserved[0]) ||
            begins_path(name, reserved[1]))
            continue;
        add_link(workspace, here, name);
    }
    free(here);
    words_clear(&named);
}

static void make_folder_of(const char *path) {
    char *folder = formatted("%.*s", (int)(path_name(path) - path), path);
    folder_make(folder);
    free(folder);
}

void workspace_open(Workspace *workspace, const char *const files[2], const Words *command,
                    const char *beside) {
    static int made;
    char *path = formatted("%s/run-%d", process_folder(), ++made);
    *workspace = (Workspace){.path = path,
                             .input_path = formatted("%s/%s", path, files[0]),
                             .output_path = formatted("%s/%s", path, files[1])};
    make_folder_of(workspace->input_path);
    link_named_paths(workspace, command, files);
    link_folder(workspace, beside, files);
    workspace->input_file = open(workspace->input_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
}

void workspace_close(Workspace *workspace) {
    if (!workspace->path)
        return;
    close(workspace->input_file);
    remove_tree(workspace->path);
    free(workspace->path);
    free(workspace->input_path);
    free(workspace->output_path);
    words_clear(&workspace->links);
    *workspace = (Workspace){0};
}

/* The folder's modification time is set to 0 before a run, so one stat call shows whether the run
 * made any file. A change inside a subfolder would not show, so a workspace whose input or output
 * is in a subfolder always counts as changed. */
static bool may_have_changed(const Workspace *workspace) {
    struct stat status;
    return strchr(inner_name(workspace, workspace->input_path), '/') ||
           strchr(inner_name(workspace, workspace->output_path), '/') ||
           stat(workspace->path, &status) != 0 || status.st_mtime != 0;
}

bool workspace_serves(const Workspace *workspace, const char *const files[2]) {
    struct stat named, held;
    return workspace->path && !strcmp(inner_name(workspace, workspace->input_path), files[0]) &&
           !strcmp(inner_name(workspace, workspace->output_path), files[1]) &&
           lstat(workspace->input_path, &named) == 0 && fstat(workspace->input_file, &held) == 0 &&
           named.st_ino == held.st_ino;
}

static void remove_leftovers(const Workspace *workspace) {
    Words names = folder_list_all(workspace->path);
    for (int i = 0; i < names.count; i++) {
        char *path = formatted("%s/%s", workspace->path, names.words[i]);
        if (!words_has(&workspace->links, names.words[i]) &&
            !begins_path(names.words[i], inner_name(workspace, workspace->input_path)))
            remove_tree(path);
        free(path);
    }
    words_clear(&names);
    remove_tree(workspace->output_path);
    make_folder_of(workspace->output_path);
    utimensat(AT_FDCWD, workspace->path, (struct timespec[2]){{0}}, 0);
}

/* The input file is overwritten in place, since a server holds it open. */
void workspace_put_input(Workspace *workspace, const char *input) {
    if (may_have_changed(workspace))
        remove_leftovers(workspace);
    size_t size = strlen(input);
    errno = ENOSPC; /* what a short write means */
    if (pwrite(workspace->input_file, input, size, 0) != (ssize_t)size ||
        ftruncate(workspace->input_file, (off_t)size) != 0)
        die("cannot write %s: %s", workspace->input_path, strerror(errno));
}

void workspace_drop_input(const Workspace *workspace) {
    if (ftruncate(workspace->input_file, 0) != 0)
        die("cannot write %s: %s", workspace->input_path, strerror(errno));
}

char *workspace_output(const Workspace *workspace, size_t most, size_t *size) {
    if (!may_have_changed(workspace))
        return NULL;
    char *text = file_read(workspace->output_path, most, size);
    char *path = formatted("%s/" OUTPUT_PATH_NAME, workspace->path);
    if (!text && (text = file_read(path, most, size)) && *size == 0) {
        free(text);
        text = NULL;
    }
    free(path);
    return text;
}
