/* Finds the compiler or the interpreter that a program needs. */
#include "bench/judging/program.h"
#include "bench/system/files.h"
#include "bench/system/installation.h"
#include "bench/system/messages.h"

#include <string.h>

static void say_missing(const Program *program, const char *tool) {
    const Language *language = program->language;
    char *advice = setup_advice(strncmp(tool, "pypy", 4) == 0 ? "pypy3" : language->need);
    note("cannot run %s%s, which %s needs%s%s%s", language->compile ? "the compiler " : "", tool,
         program->source, language->variable ? "; " : "",
         language->variable ? language->variable : "", language->variable ? " names another" : "");
    fputs(advice ? advice : "", stderr);
    free(advice);
}

/* Asks Python where it is: a version manager's stand-in would add its delay to every run. */
static char *find_python(const char *name) {
    static char *asked, *found; /* a class's programs all have the same */
    Words question = {(char *[]){(char *)name, "-c", "import sys; print(sys.executable)", NULL}, 3};
    if (!asked || strcmp(asked, name) != 0) {
        free(asked);
        free(found);
        asked = copy_text(name);
        if ((found = output_of(&question)))
            found[strlen(found) - (*found != '\0')] = '\0';
    }
    const char *last_line = found ? strrchr(found, '\n') : NULL;
    return found ? find_command(last_line ? last_line + 1 : found) : NULL;
}

bool program_find_tool(Program *program) {
    const Language *language = program->language;
    if (program->tool.count > 0)
        return true;
    const char *named = language == python_language ? program->options.python
                        : language->variable        ? getenv(language->variable)
                                                    : NULL;
    words_split(&program->tool, named);
    if (program->tool.count == 0)
        words_add(&program->tool, language->tool);
    char **name = program->tool.words;
    char *path = language == python_language ? find_python(*name) : find_command(*name);
    if (!path) {
        say_missing(program, *name);
        words_clear(&program->tool);
        return false;
    }
    if (language->compile) {
        free(path);
    } else {
        free(*name);
        *name = path;
    }
    return true;
}
