#include "bench/system/files.h"

#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"
#include "solvers/common/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* `expected` is only a first guess at the size. Returns NULL after a read error. */
static char *read_to_end(int descriptor, size_t expected, size_t most, size_t *size) {
    size_t room = MIN(MAX(expected + 1, 64), most), filled = 0;
    char *bytes = reallocate(NULL, room + 1, 1);
    ssize_t got = 0;
    while (filled < most && (got = read(descriptor, bytes + filled, room - filled)) > 0) {
        filled += (size_t)got;
        if (filled == room) {
            room = MIN(2 * room, most);
            bytes = reallocate(bytes, room + 1, 1);
        }
    }
    bytes[filled] = '\0';
    if (size)
        *size = filled;
    if (got >= 0)
        return bytes;
    free(bytes);
    return NULL;
}

char *file_read(const char *path, size_t most, size_t *size) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    struct stat status;
    if (descriptor < 0)
        return NULL;
    char *bytes = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)
                      ? read_to_end(descriptor, (size_t)status.st_size, most, size)
                      : NULL;
    close(descriptor);
    return bytes;
}

/* The files that file_read_given has read, which file_replace must not overwrite. */
static KeySet given_files;

static uint64_t identity_of(const struct stat *status) {
    return hash_bytes((uint64_t)status->st_dev, &status->st_ino, sizeof status->st_ino);
}

char *file_read_given(const char *path, size_t *size) {
    enum { MOST_BYTES = 1 << 30 };
    bool piped = !path || strcmp(path, "-") == 0;
    int descriptor = piped ? STDIN_FILENO : open(path, O_RDONLY);
    if (descriptor < 0)
        die("cannot open %s: %s", path, strerror(errno));
    char *bytes = read_to_end(descriptor, 1 << 16, MOST_BYTES, size);
    if (!bytes || *size == MOST_BYTES)
        die("cannot read %s: %s", piped ? "standard input" : path,
            bytes ? "it is past the limit of 1 GB" : strerror(errno));
    struct stat status;
    if (fstat(descriptor, &status) == 0)
        key_add(&given_files, identity_of(&status));
    if (!piped)
        close(descriptor);
    return bytes;
}

static _Noreturn void cannot_write(const char *path) {
    die("cannot write %s: %s", path, strerror(errno));
}

Words file_lines(const char *path) {
    size_t size;
    char *text = file_read_given(path, &size);
    if (strlen(text) != size)
        die("%s has a zero byte; if it is in UTF-16, save it as UTF-8", path);
    Words lines = {0};
    for (const char *at = past_byte_order_mark(text); *at;) {
        size_t length = strcspn(at, "\r\n\x1a");
        words_take(&lines, formatted("%.*s", (int)length, at));
        at += length + (at[length] != '\0') + (at[length] == '\r' && at[length + 1] == '\n');
    }
    free(text);
    return lines;
}

FILE *file_create(const char *path) {
    remove_tree(path); /* truncating instead would make some file systems wait for the disk */
    FILE *file = fopen(path, "wb");
    if (!file)
        cannot_write(path);
    return file;
}

void file_close(FILE *file, const char *path) {
    if (ferror(file) | fclose(file))
        cannot_write(path);
}

void file_write(const char *path, const char *text) {
    FILE *file = file_create(path);
    fputs(text, file);
    file_close(file, path);
}

static void write_in_place(const char *path, const char *shown, const char *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file)
        cannot_write(shown);
    fwrite(bytes, 1, size, file);
    file_close(file, shown);
}

void file_replace(const char *path, const char *bytes, size_t size) {
    struct stat old;
    bool existed = stat(path, &old) == 0;
    if (existed && !S_ISREG(old.st_mode)) { /* a device or a pipe has no content to keep */
        write_in_place(path, path, bytes, size);
        return;
    }
    if (existed && key_has(&given_files, identity_of(&old)))
        die("%s is not overwritten, since this command reads it", path);
    char *target = existed ? realpath(path, NULL) : formatted("%s", path);
    if (!target || (existed && access(target, W_OK) != 0))
        cannot_write(path);
    char *folder = formatted("%s", target);
    char *staged = formatted("%s/new", scratch_create(dirname(folder)));
    write_in_place(staged, path, bytes, size);
    if ((existed && chmod(staged, old.st_mode) != 0) || rename(staged, target) != 0)
        cannot_write(path);
    free(staged);
    free(folder);
    free(target);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           identity_of(&first) == identity_of(&second);
}

bool folder_try_make(const char *path) {
    char *part = formatted("%s/", path);
    int error = *path ? 0 : ENOENT;
    for (char *slash = part; !error && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(part, 0777) != 0)
            error = errno == EEXIST ? ENOTDIR : errno;
        error = error && !is_folder(part) ? error : 0;
        *slash = '/';
    }
    free(part);
    errno = error;
    return !error;
}

void folder_make(const char *path) {
    if (!folder_try_make(path))
        die("cannot make the folder %s: %s", path, strerror(errno));
}

static Words names_in(const char *path, bool lists_hidden) {
    Words names = {0};
    struct dirent **entries = NULL;
    for (int count = scandir(path, &entries, NULL, alphasort), i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (name[0] != '.' || (lists_hidden && !IS_ONE_OF(name, ".", "..")))
            words_add(&names, name);
        free(entries[i]);
    }
    free(entries);
    return names;
}

Words folder_list(const char *path) {
    return names_in(path, false);
}

Words folder_list_all(const char *path) {
    return names_in(path, true);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

char *path_stem(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return formatted("%.*s", (int)(dot && dot > name ? (size_t)(dot - name) : strlen(name)), name);
}

/* Symbolic links are not resolved, because a launcher such as rustup chooses what to do by the name
 * under which it was called. */
static char *absolute_if_runnable(const char *path) {
    if (access(path, X_OK) != 0 || is_folder(path))
        return NULL;
    char *here = *path == '/' ? NULL : realpath(".", NULL);
    char *absolute = formatted("%s%s%s", here ? here : "", here ? "/" : "", path);
    free(here);
    return absolute;
}

char *find_command(const char *name) {
    if (strchr(name, '/'))
        return absolute_if_runnable(name);
    char *found = NULL;
    for (const char *rest = getenv("PATH") ? getenv("PATH") : "/usr/bin:/bin"; !found && rest;) {
        int length = (int)strcspn(rest, ":");
        char *candidate = formatted("%.*s%s%s", length, rest, length ? "/" : "", name);
        found = absolute_if_runnable(candidate);
        free(candidate);
        rest = rest[length] ? rest + length + 1 : NULL;
    }
    return found;
}
