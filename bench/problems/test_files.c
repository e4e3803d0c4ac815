#include "bench/problems/test_files.h"

#include "bench/system/files.h"
#include "solvers/common/text.h"

#include <string.h>

enum { DEEPEST_EXAMPLES = 4 };

static void find_inputs_within(Words *paths, const char *path, int depth) {
    Words names = folder_list(path);
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s/%s", path, names.words[i]);
        if (is_folder(inner) && depth < DEEPEST_EXAMPLES)
            find_inputs_within(paths, inner, depth + 1);
        else if (strcmp(path_ending(inner), "in") == 0)
            words_add(paths, inner);
        free(inner);
    }
    words_clear(&names);
}

void find_inputs(Words *paths, const char *folder) {
    find_inputs_within(paths, folder, 0);
}

char *answer_beside(const char *input_path) {
    static const char *const endings[] = {"ans", "out"};
    char *answer = NULL;
    for (size_t i = 0; !answer && i < COUNT_OF(endings) && !strcmp(path_ending(input_path), "in");
         i++) {
        char *path = formatted("%.*s%s", (int)strlen(input_path) - 2, input_path, endings[i]);
        answer = file_read(path, SIZE_MAX, NULL);
        free(path);
    }
    if (answer)
        memmove(answer, past_byte_order_mark(answer), strlen(past_byte_order_mark(answer)) + 1);
    return answer;
}
