#include "bench/judging/own_files.h"

#include "bench/system/files.h"
#include "solvers/common/text.h"

#include <string.h>

enum { MOST_NAMES = 8, LONGEST_NAME = 80, MOST_TEXT = 8 << 20 };

#define TRIAL_SECONDS 1.0
static const char *const data_endings[] = {"in",  "out", "txt", "inp", "dat", "ans",
                                           "sol", "res", "ok",  "IN",  "OUT", "TXT",
                                           "INP", "DAT", "ANS", "SOL", "RES", NULL};

static bool is_quote(char byte) {
    return byte == '"' || byte == '\'' || byte == '`' || byte == '\0';
}

static bool is_path_byte(char byte) {
    return is_letter(byte) || is_digit(byte) || (byte && strchr("_-./\\", byte));
}

static void add_name(Words *names, const char *name) {
    if (names->count < MOST_NAMES && !words_has(names, name) && *name != '/' && !strstr(name, ".."))
        words_add(names, name);
}

/* The possible file names in a text: quoted words that have a data file's ending. A quoted ending
 * by itself, such as ".in", is joined to each quoted word that has no ending, since a program may
 * build the name from the two. */
static Words names_in(const char *text, size_t size) {
    Words names = {0}, stems = {0}, endings = {0};
    for (const char *at = text; at < text + size; at++) {
        char word[LONGEST_NAME];
        size_t length = 0;
        const char *end = at + 1;
        for (; is_quote(*at) && is_path_byte(*end) && length + 1 < sizeof word; end++) {
            end += end[0] == '\\' && end[1] == '\\';
            word[length++] = *end;
        }
        word[length] = '\0';
        if (length == 0 || !is_quote(*end))
            continue;
        if (is_among(path_ending(word), data_endings))
            add_name(strrchr(word, '.') == word ? &endings : &names, word);
        else if (length > 1 && !strchr(word, '.') && !strchr(word, '\\'))
            add_name(&stems, word);
    }
    for (int i = 0; i < stems.count * endings.count; i++) {
        char *name =
            formatted("%s%s", stems.words[i / endings.count], endings.words[i % endings.count]);
        add_name(&names, name);
        free(name);
    }
    words_clear(&stems);
    words_clear(&endings);
    return names;
}

typedef struct {
    char *output;        /* what the program printed, or wrote to a file */
    const char *written; /* the name of that file, or NULL */
    int status;
} Result;

static Result try_with(Program *program, const Words *names, const char *input_name,
                       const char *input, Limits limits) {
    limits.seconds = MIN(limits.seconds, TRIAL_SECONDS);
    limits.files[0] = input_name ? input_name : limits.files[0];
    for (int i = 0; i < names->count; i++) /* an output file's folder must exist */
        limits.files[1] =
            strchr(names->words[i], '/') && strcmp(names->words[i], limits.files[0]) != 0
                ? names->words[i]
                : limits.files[1];
    Execution run = run_program(program, input, NULL, limits, RUN_JUDGED);
    Result result = {.output = run.output, .written = NULL, .status = run.ending.status};
    for (int i = 0; i < names->count; i++) {
        const char *name = names->words[i];
        char *path = formatted("%s/%s", program_workspace(program), name),
             *content = file_read(path, MOST_TEXT, NULL);
        bool is_output = !strcmp(name, limits.files[1]) || !*result.output;
        if (content && *content && is_output && strcmp(name, limits.files[0]) != 0) {
            free(result.output);
            result = (Result){.output = content, .written = name, .status = result.status};
        } else {
            free(content);
        }
        free(path);
    }
    return result;
}

void find_files_among(Program *program, const char *text, size_t size, const char *input,
                      Limits limits, char *files[2]) {
    Words names = names_in(text, size);
    if (names.count == 0)
        return;
    Result without = try_with(program, &names, NULL, input, limits);
    const char *written = without.written;
    for (int i = 0; !files[0] && i < names.count; i++) {
        const char *name = names.words[i];
        if (name == without.written || !strcmp(name, limits.files[0]) ||
            !strcmp(name, limits.files[1]))
            continue;
        Result with = try_with(program, &names, name, input, limits);
        if (*with.output &&
            (with.status != without.status || strcmp(with.output, without.output) != 0)) {
            files[0] = copy_text(name);
            written = with.written;
        }
        free(with.output);
    }
    if (written && !files[1] && strcmp(written, limits.files[1]) != 0)
        files[1] = copy_text(written);
    free(without.output);
    words_clear(&names);
}

void program_find_own_files(Program *program, const char *input, Limits limits) {
    for (int i = program->source ? -1 : 0; i < program->typed.count && !program->own_files[0];
         i++) {
        const char *path = i < 0 ? program->absolute : program->typed.words[i];
        size_t size;
        /* A word of the command that is an absolute path is skipped, since it is likely to be an
         * interpreter or another of the system's programs. */
        char *text = i < 0 || *path != '/' ? file_read(path, MOST_TEXT, &size) : NULL;
        char *files[2] = {NULL, program->own_files[1]};
        if (text)
            find_files_among(program, text, size, input, limits, files);
        program->own_files[0] = files[0];
        program->own_files[1] = files[1];
        free(text);
    }
}
