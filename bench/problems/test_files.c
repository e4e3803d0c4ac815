#include "bench/problems/test_files.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "solvers/common/hash.h"
#include "solvers/common/text.h"

#include <ctype.h>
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

/* Finds "in" or "input" as a whole word in the name of a file that ends in .txt or has no ending.
 * Returns where the word starts and sets `length`, or returns NULL. */
static const char *input_word(const char *path, size_t *length) {
    const char *name = path_name(path);
    if (*path_ending(path) && !has_ending(path, "txt"))
        return NULL;
    for (const char *at = name; *at; at += MAX(*length, 1)) {
        for (*length = 0; is_letter(at[*length]);)
            ++*length;
        if ((*length == strlen("in") || *length == strlen("input")) &&
            !strncasecmp(at, "input", *length))
            return at;
    }
    return NULL;
}

/* The file whose path is the same, but with a word such as "ans" or "output" in place of "in" or
 * "input". NULL if there is no such file. */
static char *with_answer_word(const char *path) {
    static const char *const words[] = {"ans", "answer", "expected", "out", "output"};
    size_t length;
    const char *word = input_word(path, &length);
    for (size_t i = 0; word && i < COUNT_OF(words); i++) {
        char *other = formatted("%.*s%s%s", (int)(word - path), path, words[i], word + length);
        /* The new word copies the capitals of the old: Input gives Ans, and INPUT gives ANS. */
        for (size_t at = 0; at < strlen(words[i]); at++)
            if (isupper((unsigned char)word[MIN(at, 1)]))
                other[word - path + (ptrdiff_t)at] = (char)toupper(words[i][at]);
        if (file_exists(other) && !is_folder(other))
            return other;
        free(other);
    }
    return NULL;
}

static char *answer_path(const char *input_path) {
    if (!has_ending(input_path, "in"))
        return with_answer_word(input_path);
    char *path = with_ending(input_path, "ans");
    return path ? path : with_ending(input_path, "out");
}

/* A file with a name such as in1.txt counts as an input only if its answer file exists too. That
 * keeps out files such as "notes-in-full.txt". */
static bool is_input(const char *path) {
    char *answer = has_ending(path, "in") ? NULL : with_answer_word(path);
    free(answer);
    return answer || has_ending(path, "in");
}

/* Paths are compared without regard to case, because some file systems find NAME.ANS under the name
 * NAME.ans. */
static uint64_t hash_without_case(const char *path) {
    uint64_t hash = 0;
    for (const char *at = path; *at; at++)
        hash = hash_bytes(hash, &(char){(char)tolower((unsigned char)*at)}, 1);
    return hash;
}

/* `visited` lists the folders that have been entered, since a symbolic link may lead back to one of
 * them. */
static void find_within(Words *paths, const char *folder, Words *others, Words *visited) {
    char *real = realpath(folder, NULL);
    bool is_new = real && !words_has(visited, real);
    Words names = is_new ? folder_list(folder) : (Words){0}, rest = {0};
    KeySet answers = {0};
    if (real)
        words_take(visited, real);
    for (int i = 0; i < names.count; i++) {
        char *inner = formatted("%s/%s", folder, names.words[i]), *answer = NULL;
        if (is_folder(inner)) {
            find_within(paths, inner, others, visited);
        } else if (is_input(inner)) {
            words_add(paths, inner);
            answer = answer_path(inner);
        } else {
            words_add(&rest, inner);
        }
        if (answer)
            key_add(&answers, hash_without_case(answer));
        free(answer);
        free(inner);
    }
    for (int i = 0; i < rest.count; i++)
        if (!key_has(&answers, hash_without_case(rest.words[i])))
            words_add(others, rest.words[i]);
    key_set_clear(&answers);
    words_clear(&rest);
    words_clear(&names);
}

void find_inputs(Words *paths, const char *folder, Words *others) {
    Words visited = {0};
    find_within(paths, folder, others, &visited);
    words_clear(&visited);
}

void note_files_not_run(Words *others) {
    enum { MOST_NAMED = 10 };
    Words named = {others->words, MIN(others->count, MOST_NAMED)};
    if (others->count)
        note("warning: not run, since joust takes %s for neither a test nor a test's answer: %s%s. "
             "A test is NAME.in with NAME.ans, or a pair such as in1.txt and ans1.txt",
             others->count > 1 ? "each" : "it",
             (char *)lasting(printable(lasting(words_joined(&named, ", ")))),
             others->count > MOST_NAMED ? ", and more" : "");
    words_clear(others);
}

char *answer_beside(const char *input_path) {
    char *path = answer_path(input_path);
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

/* Moves `at` past the next line that is not blank, and returns the number of tokens on that line.
 * Adds the number of lines passed to `line`. */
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

char *warning_of_line_breaks(const char *path, const char *given, const char *tidy) {
    long line = 0;
    int own = 0, described = 0;
    for (given = past_byte_order_mark(given); *given && own == described;) {
        own = tokens_on_next_line(&given, &line);
        described = tokens_on_next_line(&tidy, &(long){0});
    }
    if (own == described)
        return NULL;
    return formatted("warning: line %ld of %s has %d value%s, where the description has %d. "
                     "Programs get this input with the line breaks that the description has",
                     line, path, own, own == 1 ? "" : "s", described);
}
