#include "bench/problems/kinds.h"

#include "bench/problems/builtin/builtin.h"
#include "bench/problems/package/package.h"
#include "bench/system/files.h"

Task *open_built_in_problem(const Generator *generator, const Format *format) {
    return task_built_in(generator, format);
}

bool is_problem_on_disk(const char *path) {
    return is_folder(path) || is_package(path);
}

Task *open_problem_on_disk(const char *path, FolderOptions options) {
    return is_package(path) ? task_of_package(path, options) : task_of_folder(path, options);
}
