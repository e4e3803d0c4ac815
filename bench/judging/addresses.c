#include "bench/judging/addresses.h"

#include "bench/judging/headers.h"
#include "bench/system/files.h"
#include "bench/system/words.h"
#include "solvers/common/memory.h"
#include "solvers/common/text.h"

#include <ctype.h>
#include <string.h>

/* The length of the comment or quoted literal that begins here; 0 if none does. */
static size_t length_of_non_code(const char *at) {
    if (strncmp(at, "//", 2) == 0)
        return strcspn(at, "\n");
    if (strncmp(at, "/*", 2) == 0)
        return strstr(at + 2, "*/") ? (size_t)(strstr(at + 2, "*/") + 2 - at) : strlen(at);
    if (*at != '"' && *at != '\'')
        return 0;
    size_t length = 1;
    while (at[length] && at[length] != *at && at[length] != '\n')
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return at[length] == *at ? length + 1 : 0; /* a lone ' may separate digits */
}

/* Turns `#define END(a) &a[n]` into `#,,,,,,,,,,,,, &a[n]`. Otherwise the & would seem to follow a
 * value, and be taken for a bitwise "and". */
static void hide_macro_names(char *code) {
    for (char *at = code; (at = strchr(at, '#')); at++) {
        int length = 0;
        sscanf(at, "# define %n", &length);
        if (length == 0)
            continue;
        length += (int)name_length(at + length);
        if (at[length] == '(')
            length += (int)strcspn(at + length, ")\n");
        length += at[length] == ')';
        if ((size_t)length <= strcspn(at, "\n"))
            memset(at + 1, ',', (size_t)length - 1);
    }
}

/* A copy in which comments and quoted literals are replaced by spaces, and the names in #define
 * lines are hidden. Every other byte keeps its position. */
static char *only_code(const char *text) {
    char *code = copy_text(text);
    for (char *at = code; *at;) {
        size_t length = length_of_non_code(at);
        for (size_t i = 0; i < length; i++)
            at[i] = at[i] == '\n' ? '\n' : ' ';
        at += MAX(length, 1);
    }
    hide_macro_names(code);
    return code;
}

/* The next functions scan leftwards from `at`, which is an offset in bytes into the code. */

static size_t before_spaces(const char *code, size_t at) {
    while (at > 0 && (isspace((unsigned char)code[at - 1]) || code[at - 1] == '\\'))
        at--;
    return at;
}

static bool follows(const char *code, size_t at, const char *word) {
    size_t end = before_spaces(code, at), length = strlen(word);
    return end >= length && strncmp(code + end - length, word, length) == 0;
}

/* The offset of the innermost bracket that is open at `at`, or else of the statement's start. */
static size_t open_bracket(const char *code, size_t at) {
    for (int depth = 0; at > 0 && code[at - 1] != ';'; at--) {
        depth += code[at - 1] == ')' || code[at - 1] == ']';
        if ((code[at - 1] == '(' || code[at - 1] == '[') && depth-- == 0)
            return at - 1;
    }
    return at;
}

/* Where an expression such as `g.back()[i]` or `(*p)[i]` begins, from a place inside it. */
static size_t start_of_expression(const char *code, size_t at) {
    while (at > 0) {
        char last = code[at - 1];
        if (last == ')' || last == ']')
            at = open_bracket(code, at - 1);
        else if (at > 1 &&
                 (strncmp(code + at - 2, "->", 2) == 0 || strncmp(code + at - 2, "::", 2) == 0))
            at -= 2;
        else if (is_in_name(last) || last == '.')
            at--;
        else
            break;
    }
    return at;
}

/* Whether the expression at `start` is the operand of a unary & or of addressof. An & after a value
 * is a bitwise "and" instead, but a cast to a pointer does not count as a value. */
static bool is_after_address_operator(const char *code, size_t start) {
    if (follows(code, start, "(") && follows(code, before_spaces(code, start) - 1, "addressof"))
        return true;
    while (follows(code, start, "("))
        start = before_spaces(code, start) - 1;
    if (!follows(code, start, "&"))
        return false;
    size_t sign = before_spaces(code, start) - 1, end = before_spaces(code, sign);
    if (follows(code, sign, ")"))
        return follows(code, end - 1, "*");
    return end == 0 || follows(code, sign, "return") ||
           !(is_in_name(code[end - 1]) || code[end - 1] == ']' || code[end - 1] == '&');
}

/* Whether the code between `from` and `to` takes the address of an element, if `bracket` is '[', or
 * of a call's result, if it is '('. */
static bool has_address_between(const char *code, char bracket, const char *from, const char *to) {
    for (const char *at = from; (at = strchr(at, bracket)) && at < to; at++) {
        size_t end = before_spaces(code, (size_t)(at - code)),
               start = start_of_expression(code, end);
        bool is_call_or_subscript = bracket == '[' || start < end;
        if (is_call_or_subscript && is_after_address_operator(code, start) &&
            !follows(code, open_bracket(code, start), "scanf"))
            return true;
    }
    return false;
}

/* Whether the address of this name is taken anywhere, as in `&last`. */
static bool has_address_of_name(const char *code, const char *name, size_t length) {
    for (const char *at = code; *at; at += MAX(name_length(at), 1))
        if (at != name && name_length(at) == length && strncmp(at, name, length) == 0 &&
            is_after_address_operator(code, (size_t)(at - code)))
            return true;
    return false;
}

/* Whether the code between `from` and `to` declares a reference, as in `int &last = a[n]`, whose
 * address is taken somewhere else, as in `&last`. */
static bool names_element_for_address(const char *code, const char *from, const char *to) {
    for (const char *at = from; (at = strchr(at, '&')) && at < to; at++) {
        const char *name = at + 1 + strspn(at + 1, " "), *after = name + name_length(name);
        after += strspn(after, " ");
        if (name_length(name) > 0 && after[0] == '=' && after[1] != '=' &&
            has_address_of_name(code, name, name_length(name)))
            return true;
    }
    return false;
}

/* Whether the code between `from` and `to` has a `return`, as in `return a[i]`, while the source
 * takes the address of some call's result, as in `&at(n)`. */
static bool returns_element_for_address(const char *code, const char *from, const char *to) {
    const char *word = strstr(from, "return");
    return word && word < to && has_address_between(code, '(', code, code + strlen(code));
}

static bool takes_address_between(const char *code, const char *from, const char *to) {
    return has_address_between(code, '[', from, to) || names_element_for_address(code, from, to) ||
           returns_element_for_address(code, from, to);
}

bool takes_address_of_element(const char *text) {
    char *code = only_code(text);
    bool takes = takes_address_between(code, code, code + strlen(code));
    free(code);
    return takes;
}

/* NULL if the code has fewer lines. */
static const char *start_of_line(const char *code, long line) {
    while (code && --line > 0)
        code = strchr(code, '\n') ? strchr(code, '\n') + 1 : NULL;
    return code;
}

/* A backslash at the end of a line continues the macro on the next. */
static const char *end_of_macro(const char *at) {
    bool is_continued = false;
    for (; *at && (*at != '\n' || is_continued); at++)
        is_continued = *at == '\\' || (is_continued && *at == '\r');
    return at;
}

static bool has_name_between(const char *from, const char *to, const char *name) {
    for (const char *at = from; at < to; at += MAX(name_length(at), 1))
        if (name_length(at) == name_length(name) && strncmp(at, name, name_length(name)) == 0)
            return true;
    return false;
}

/* Like takes_address_between, but also looks into the macros that are used between `from` and `to`.
 * The macros' names are read from the original `text`, since they are hidden in `code`. */
static bool takes_address_with_macros(const char *text, const char *code, const char *from,
                                      const char *to, int depth) {
    enum { DEEPEST_MACRO = 4 };
    if (takes_address_between(code, from, to))
        return true;
    for (const char *at = code; depth < DEEPEST_MACRO && (at = strstr(at, "#,")); at++) {
        int name = 0;
        sscanf(text + (at - code), "# define %n", &name);
        if (name > 0 && has_name_between(from, to, text + (at - code) + name) &&
            takes_address_with_macros(text, code, at, end_of_macro(at), depth + 1))
            return true;
    }
    return false;
}

bool line_may_take_address(const char *text, long line) {
    char *code = only_code(text);
    const char *from = start_of_line(code, line);
    bool may = !from;
    if (from) {
        const char *to = from + strcspn(from, "\n");
        if (!follows(code, (size_t)(to - code), ";"))
            to += strcspn(to, ";{");
        while (from > code && !strchr(";{}", from[-1]))
            from--;
        may = takes_address_with_macros(text, code, from, to, 0);
    }
    free(code);
    return may;
}

bool own_header_takes_address(const char *source) {
    Words headers = own_headers_of(source);
    bool takes = false;
    for (int i = 0; !takes && i < headers.count; i++) {
        char *text = file_read(headers.words[i], SIZE_MAX, NULL);
        takes = text && takes_address_of_element(text);
        free(text);
    }
    words_clear(&headers);
    return takes;
}

static int count_subscripts(const char *expression) {
    int count = 0, depth = 0;
    for (const char *at = expression + strcspn(expression, "["); *at == '[' || (*at && depth > 0);
         at++) {
        count += *at == '[' && depth == 0;
        depth += (*at == '[') - (*at == ']');
    }
    return count;
}

bool only_forms_address(const char *text, long line, long column, int dimensions) {
    char *code = only_code(text);
    const char *row = start_of_line(code, line);
    bool only_forms = false;
    if (row && column > 0 && (size_t)column <= strcspn(row, "\n")) {
        /* gcc points at a bracket of the subscript, and clang at the start of the expression. */
        size_t at = (size_t)(row - code + column - 1);
        size_t start = start_of_expression(code, at + (code[at] == ']'));
        int subscripts = count_subscripts(code + start);
        only_forms =
            is_after_address_operator(code, start) || (subscripts > 0 && subscripts < dimensions);
    }
    free(code);
    return only_forms;
}
