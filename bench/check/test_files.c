/* A list beside the tests has a hash of each file that joust wrote. Only those are ever replaced or
 * removed, and only while they are unchanged. */
#include "bench/check/test_set.h"
#include "bench/system/children.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "solvers/common/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#define LIST_NAME ".joust-export"

static char *list_line(const char *name, const char *content) {
    return formatted("%016" PRIx64 " %s\n", hash_text(0, content), name);
}

static bool is_own(const char *folder, const char *list, const char *name) {
    char *path = formatted("%s/%s", folder, name), *content = file_read(path, SIZE_MAX, NULL);
    char *line = content ? list_line(name, content) : NULL;
    bool own = list && line && strstr(list, line);
    free(line);
    free(content);
    free(path);
    return own;
}

void test_files_require_place(const char *folder) {
    folder_make(folder);
    char *data = formatted("%s/data", folder);
    if (file_exists(data) && !is_folder(data))
        die("%s was not written by joust, and is in the way; move it, or choose another --out",
            data);
    free(data);
}

static char *file_name_of(const Test *test, const char *ending, const Words *taken) {
    for (int copy = 1;; copy++) {
        char number[16] = "";
        if (copy > 1)
            snprintf(number, sizeof number, "-%d", copy);
        char *name = formatted("data/%s/%s%s.%s", test->is_sample ? "sample" : "secret", test->name,
                               number, ending);
        if (!words_has(taken, name))
            return name;
        free(name);
    }
}

static void remove_outdated(const char *folder, const char *list, const Words *names) {
    static const char *const parts[] = {"data/sample", "data/secret"};
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        char *inner = formatted("%s/%s", folder, parts[part]);
        Words present = folder_list(inner);
        for (int i = 0; i < present.count; i++) {
            char *name = formatted("%s/%s", parts[part], present.words[i]),
                 *path = formatted("%s/%s", folder, name);
            if (!words_has(names, name) && is_own(folder, list, name))
                remove(path);
            free(name);
            free(path);
        }
        folder_make(inner);
        words_clear(&present);
        free(inner);
    }
}

void test_files_write(const TestSet *set, const char *folder) {
    char *list_path = formatted("%s/" LIST_NAME, folder),
         *old_list = file_read(list_path, SIZE_MAX, NULL);
    const char *staging = scratch_create(folder);
    Words names = {0}, staged = {0};
    Buffer list;
    FILE *out = buffer_open(&list);
    for (int i = 0; i < 2 * set->test_count; i++) {
        const Test *test = &set->tests[i / 2];
        const char *content = i % 2 ? test->answer : test->input;
        words_take(&names, file_name_of(test, i % 2 ? "ans" : "in", &names));
        char *path = formatted("%s/%s", folder, names.words[i]),
             *line = list_line(names.words[i], content);
        if (lstat(path, &(struct stat){0}) == 0 && !is_own(folder, old_list, names.words[i]))
            die("%s was not written by joust, or has been changed, and would be replaced; move it, "
                "or choose another --out",
                path);
        words_take(&staged, formatted("%s/%d", staging, i));
        file_write(staged.words[i], content);
        fputs(line, out);
        free(line);
        free(path);
    }
    signals_hold();
    remove_outdated(folder, old_list, &names);
    buffer_close(&list);
    file_replace(list_path, list.bytes, list.size);
    for (int i = 0; i < names.count; i++) {
        char *path = formatted("%s/%s", folder, names.words[i]);
        if (rename(staged.words[i], path) != 0)
            die("cannot write %s: %s", path, strerror(errno));
        free(path);
    }
    signals_release();
    words_clear(&names);
    words_clear(&staged);
    free(list.bytes);
    free(old_list);
    free(list_path);
}
