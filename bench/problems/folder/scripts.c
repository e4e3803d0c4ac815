/* Reads a script of generator calls in the style of Polygon, with a line such as `gen -n 10 7 > $`
 * for each test. */
#include "bench/problems/folder/parts.h"
#include "bench/system/files.h"
#include "bench/system/messages.h"

#include <string.h>

enum { MOST_LINES = 200 };

static Program *program_named(const Folder *folder, const char *name, const Words *sources,
                              BuildOptions options) {
    const char *path = NULL;
    for (int i = 0; i < sources->count; i++) {
        char *stem = path_stem(sources->words[i]);
        if (!strcmp(stem, path_name(name)) ||
            !strcmp(path_name(sources->words[i]), path_name(name)))
            path = sources->words[i];
        free(stem);
    }
    for (int i = 0; path && i < folder->generator_count; i++)
        if (strcmp(program_name(folder->generators[i].program), path) == 0)
            return folder->generators[i].program;
    return path ? program_from_source(path, options) : NULL;
}

bool folder_read_script(Task *task, const char *path, const Words *sources, BuildOptions options) {
    Folder *folder = folder_of(task);
    Words lines = file_lines(path);
    int before = folder->scripted_count;
    for (int i = 0; i < lines.count; i++) {
        Words words = {0};
        words_split_quoted(&words, lines.words[i]);
        FolderGenerator line = {.script_line = i + 1};
        bool is_call =
            words.count > 0 && *words.words[0] != '#' && strncmp(words.words[0], "<#--", 4) != 0;
        if (is_call && (!strncmp(words.words[0], "<#", 2) || strstr(lines.words[i], "${")))
            die("%s, line %d: loops and variables are not supported; write the lines out", path,
                i + 1);
        line.program = is_call ? program_named(folder, words.words[0], sources, options) : NULL;
        if (is_call && !line.program && folder->scripted_count > before)
            die("%s, line %d: there is no source for %s beside it", path, i + 1, words.words[0]);
        for (int at = 1; line.program && at < words.count && !strchr(">#", *words.words[at]); at++)
            words_add(&line.arguments, words.words[at]);
        words_clear(&words);
        if (is_call && !line.program)
            break;
        if (is_call && ++folder->scripted_count > MOST_LINES)
            die("%s has more than %d calls", path, MOST_LINES);
        if (is_call)
            APPEND(folder->generators, folder->generator_count, line);
    }
    words_clear(&lines);
    return folder->scripted_count > before;
}
