#include "bench/problems/test_files.h"

#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "solvers/common/text.h"

#include <string.h>
#include <strings.h>

static bool has_ending(const char *path, const char *ending) {
    return strcasecmp(path_ending(path), ending) == 0;
}

/* The file with the same stem and this ending, in any letter case; or NULL. */
static char *with_ending(const char *path, const char *ending) {
    int length = (int)strlen(ending), stem = (int)(path_ending(path) - path);
    char *other = formatted("%.*s%s", stem, path, ending);
    for (int capitals = 0; capitals < 1 << length; capitals++) {
        for (int i = 0; i < length; i++)
            other[stem + i] = (char)(ending[i] ^ (capitals >> i & 1) << 5);
        if (file_exists(other) && !is_folder(other))
            return other;
    }
    free(other);
    return NULL;
}

/* `visited` has the folders so far, since a link may lead back to one. */
static void find_within(Words *paths, const char *folder, Words *visited) {
    char *real = realpath(folder, NULL);
    bool is_new = real && !words_has(visited, real);
    Words names = is_new ? folder_list(folder) : (Words){0};
    if (real)
        words_take(visited, real);
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s/%s", folder, names.words[i]), *input = NULL;
        if (is_folder(inner))
            find_within(paths, inner, visited);
        else if (has_ending(inner, "in"))
            words_add(paths, inner);
        else if ((has_ending(inner, "ans") || has_ending(inner, "out")) &&
                 !(input = with_ending(inner, "in")))
            note("warning: %s has no input NAME.in beside it, so it is no test", inner);
        free(input);
        free(inner);
    }
    words_clear(&names);
}

void find_inputs(Words *paths, const char *folder) {
    Words visited = {0};
    find_within(paths, folder, &visited);
    words_clear(&visited);
}

char *answer_beside(const char *input_path) {
    char *path = has_ending(input_path, "in") ? with_ending(input_path, "ans") : NULL;
    path = path || !has_ending(input_path, "in") ? path : with_ending(input_path, "out");
    if (!path)
        return NULL;
    size_t size;
    char *answer = file_read_given(path, &size);
    if (strlen(answer) != size)
        die("%s has a zero byte; if it is in UTF-16, save it as UTF-8", path);
    memmove(answer, past_byte_order_mark(answer), strlen(past_byte_order_mark(answer)) + 1);
    free(path);
    return answer;
}

/* Of the next line that has any. `line` counts the lines that are passed. */
static int tokens_on_next_line(const char **at, long *line) {
    static const char spaces[] = " \t\v\f\x1a\xc2\xa0";
    int tokens = 0;
    for (; **at && !tokens; ++*line) {
        const char *end = *at + strcspn(*at, "\r\n");
        for (const char *byte = *at; byte < end; byte++)
            tokens += !strchr(spaces, *byte) && (byte == *at || strchr(spaces, byte[-1]));
        *at = end + (*end != '\0') + !strncmp(end, "\r\n", 2);
    }
    return tokens;
}

void compare_line_breaks(const char *path, const char *given, const char *tidy) {
    long line = 0;
    int own = 0, described = 0;
    for (given = past_byte_order_mark(given); *given && own == described;) {
        own = tokens_on_next_line(&given, &line);
        described = tokens_on_next_line(&tidy, &(long){0});
    }
    if (own != described)
        note("warning: line %ld of %s has %d value%s, where the description has %d. Programs are "
             "sent the description's lines",
             line, path, own, own == 1 ? "" : "s", described);
}
