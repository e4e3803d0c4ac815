#include "bench/judging/addresses.h"

#include "solvers/common/memory.h"

#include <regex.h>
#include <string.h>

#define GAP "[[:space:]]*"
#define NAME "[A-Za-z_][A-Za-z0-9_.>-]*"

static bool has_match(const char *text, const char *pattern) {
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        out_of_memory();
    bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

/* What stands before the & shows that it is no bitwise "and". */
bool takes_address_of_element(const char *text) {
    Buffer others;
    FILE *out = buffer_open(&others);
    const char *rest = text;
    for (const char *call; (call = strstr(rest, "scanf")); rest = call + strcspn(call, ";\n"))
        fprintf(out, "%.*s", (int)(call - rest), rest);
    fputs(rest, out);
    bool takes = has_match(buffer_close(&others), "(^|[(,=?:{<>+-]|\\*" GAP "\\)|return)" GAP
                                                  "&[( ]*" NAME "\\)?" GAP "\\[");
    free(others.bytes);
    return takes;
}

bool takes_range_of_rows(const char *text) {
    return has_match(text, "\\[0\\]" GAP "," GAP NAME "\\[[^]]*\\]" GAP "[,)]");
}
