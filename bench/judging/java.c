/* Finds the class names in a Java source. The source may have been saved under any file name, so
 * the names must come from its text. */
#include "bench/judging/languages.h"
#include "solvers/common/text.h"

#include <string.h>

enum { DEEPEST = 32 };

static bool is_name_byte(char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '$' || byte == '.' ||
           (unsigned char)byte >= 0x80;
}

static const char *past(const char *at, const char *closer, bool escapes) {
    while (*at && strncmp(at, closer, strlen(closer)) != 0)
        at += 1 + (escapes && at[0] == '\\' && at[1]);
    return *at ? at + strlen(closer) : at;
}

/* Splits the source into names and single symbols, and leaves out comments and quoted text. */
static Words tokens_of(const char *at) {
    Words tokens = {0};
    while (*at) {
        const char *start = at++;
        if (start[0] == '/' && (*at == '/' || *at == '*')) {
            at = past(at + 1, *at == '/' ? "\n" : "*/", false);
        } else if (strncmp(start, "\"\"\"", 3) == 0) {
            at = past(start + 3, "\"\"\"", true);
        } else if (*start == '"' || *start == '\'') {
            at = past(at, *start == '"' ? "\"" : "'", true);
        } else if ((unsigned char)*start > ' ') {
            while (is_name_byte(*start) && is_name_byte(*at))
                at++;
            words_take(&tokens, formatted("%.*s", (int)(at - start), start));
        }
    }
    return tokens;
}

/* The name by which Java runs a nested class, such as "pkg.Outer$Inner". */
static char *qualified(const char *package, const char *const *classes, int depth) {
    Buffer name;
    FILE *out = buffer_open(&name);
    fprintf(out, "%s%s", package ? package : "", package ? "." : "");
    for (int i = 0; i < depth; i++)
        fprintf(out, "%s%s", i ? "$" : "", classes[i] ? classes[i] : "1");
    return buffer_close(&name);
}

JavaNames java_names(const char *source_text) {
    Words tokens = tokens_of(source_text);
    const char *classes[DEEPEST] = {0}, *declared = NULL, *package = NULL, *public_class = NULL;
    char *main_class = NULL;
    bool is_public = false;
    for (int i = 0, depth = 0; i + 1 < tokens.count; i++) {
        const char *word = tokens.words[i], *next = tokens.words[i + 1];
        if (*word == '{') {
            classes[MIN(depth, DEEPEST - 1)] = declared;
            depth++;
            declared = NULL;
            is_public = false;
        } else if (*word == '}') {
            depth = MAX(depth - 1, 0);
        } else if (IS_ONE_OF(word, "class", "interface", "enum", "record") && is_name_byte(*next)) {
            declared = next;
            public_class = depth == 0 && is_public ? next : public_class;
        } else if (strcmp(word, "package") == 0) {
            package = next;
        } else if (!strcmp(word, "void") && !strcmp(next, "main") && depth > 0 && depth < DEEPEST &&
                   (!main_class || (depth == 1 && classes[0] == public_class))) {
            free(main_class);
            main_class = qualified(package, classes, depth);
        }
        is_public |= depth == 0 && strcmp(word, "public") == 0;
    }
    const char *file_class = public_class ? public_class : "Main";
    JavaNames names = {copy_text(file_class), main_class ? main_class : copy_text(file_class)};
    words_clear(&tokens);
    return names;
}
