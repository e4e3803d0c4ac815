#include "bench/system/files.h"

#include "bench/output/terminal.h"
#include "bench/system/interrupt.h"

#include <errno.h>
#include <ftw.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *scratch_folders[4];
static size_t scratch_count;
static pid_t scratch_owner;

char *file_read(const char *path, size_t most, size_t *size) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    Buffer content;
    FILE *out = buffer_open(&content);
    char block[16384];
    for (size_t got; (got = fread(block, 1, MIN(sizeof block, most), file)) > 0; most -= got)
        fwrite(block, 1, got, out);
    fclose(file);
    buffer_close(&content);
    if (size)
        *size = content.size;
    return content.bytes;
}

static _Noreturn void cannot_write(const char *path) {
    die("cannot write %s: %s", path, strerror(errno));
}

FILE *file_create(const char *path) {
    unlink(path); /* truncating instead would make some file systems wait for the disk */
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

void folder_make(const char *path) {
    char *part = formatted("%s/", path);
    for (char *slash = part; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(part, 0777) != 0 && !file_exists(part))
            die("cannot make the folder %s: %s", part, strerror(errno));
        *slash = '/';
    }
    free(part);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void scratch_remove_all(void) {
    while (scratch_count > 0 && getpid() == scratch_owner) {
        char *folder = scratch_folders[--scratch_count];
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
        free(folder);
    }
}

const char *scratch_create(const char *parent) {
    interrupt_catch();
    if (!scratch_owner)
        atexit(scratch_remove_all);
    scratch_owner = getpid();
    const char *temporary = getenv("TMPDIR");
    const char *place = parent ? parent : temporary && *temporary ? temporary : "/tmp";
    char *pattern = formatted("%s/%sjoust-XXXXXX", place, parent ? "." : "");
    char *folder = mkdtemp(pattern) ? realpath(pattern, NULL) : NULL;
    if (!folder)
        die("cannot write in %s: %s", place, strerror(errno));
    free(pattern);
    return scratch_folders[scratch_count++] = folder;
}

char *save_counterexample(const char *folder, const char *problem, const char *text) {
    uint32_t hash = 2166136261U; /* FNV-1a */
    for (const char *at = text; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 16777619U;
    char *path = formatted("%s%s%s-counterexample-%08x.in", folder ? folder : "", folder ? "/" : "",
                           problem, (unsigned)hash);
    FILE *file = fopen(path, "wb");
    if (file && !((fputs(text, file) == EOF) | fclose(file)))
        return path;
    note("cannot save %s: %s", path, strerror(errno));
    free(path);
    return NULL;
}
