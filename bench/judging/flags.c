#include "bench/judging/flags.h"

#include "solvers/common/memory.h"

#include <fnmatch.h>
#include <string.h>

/* Flags that belong to one language. `flag` and `value` are shell wildcard patterns, separated by
 * spaces. */
typedef struct {
    const char *language;
    const char *flag;
    const char *value; /* matches the next word, if that is the flag's value; otherwise NULL */
} OwnFlag;

/* The first row that fits decides. */
static const OwnFlag own_flags[] = {
    {"C++", "-std=c++* -std=gnu++* --std=c++* --std=gnu++* -stdlib=*", NULL},
    {"C", "-std=* --std=*", NULL},
    {"Java", "-cp -classpath --class-path -sourcepath --source-path -encoding --add-*[a-z]s", "*"},
    {"Java", "--release -source --source -target --target", "[0-9]*"},
    {"Java", "--class-path=* --release=* --enable-preview -parameters -Xlint* -J-* *.java", NULL},
    {"Rust", "-C --codegen --cfg --extern --edition -A", "*"},
    {"Rust", "-L", "*=*"},
    {"Rust", "-C*=* --codegen=* --cfg=* --extern=* --edition=* -L*=*", NULL},
    {"Go", "-tags -gcflags -ldflags", "*"},
    {"Go", "-tags=* -gcflags=* -ldflags=* -race -trimpath", NULL},
    {"Pascal", "-M[a-z]* -C?* -S?* -F[uil]* -Oo* -d[A-Z_]*", NULL},
};

static bool fits_any(const char *patterns, const char *word) {
    Words each = {0};
    bool fits = false;
    words_split(&each, patterns);
    for (int i = 0; word && i < each.count; i++)
        fits |= fnmatch(each.words[i], word, 0) == 0;
    words_clear(&each);
    return fits;
}

/* The row that matches the flag, or NULL for a flag that goes to both C and C++. `next` is the word
 * after the flag, or NULL. */
static const OwnFlag *owner_of(const char *flag, const char *next) {
    for (const OwnFlag *own = own_flags; own < own_flags + COUNT_OF(own_flags); own++)
        if (fits_any(own->flag, flag) && (!own->value || fits_any(own->value, next)))
            return own;
    return NULL;
}

Words flags_for(const Language *language, const char *typed) {
    Words all = {0}, chosen = {0};
    words_split_quoted(&all, typed);
    for (int i = 0; i < all.count;) {
        const OwnFlag *own = owner_of(all.words[i], all.words[i + 1]);
        bool is_chosen = own ? strcmp(own->language, language->name) == 0 : language->is_c_family;
        for (int end = i + (own && own->value ? 2 : 1); i < end; i++)
            if (is_chosen)
                words_add(&chosen, all.words[i]);
    }
    words_clear(&all);
    return chosen;
}

bool flags_have(const Words *flags, const char *patterns) {
    for (int i = 0; i < flags->count; i++)
        if (fits_any(patterns, flags->words[i]))
            return true;
    return false;
}

char *class_path_in(const Words *flags) {
    const char *given = NULL;
    for (int i = 0; i < flags->count; i++) {
        if (fits_any("-cp -classpath --class-path", flags->words[i]))
            given = flags->words[i + 1];
        else if (fits_any("--class-path=*", flags->words[i]))
            given = strchr(flags->words[i], '=') + 1;
    }
    Buffer path;
    FILE *out = buffer_open(&path);
    char *here = realpath(".", NULL);
    for (const char *at = given; at; at = strchr(at, ':') ? strchr(at, ':') + 1 : NULL) {
        bool is_relative = *at != '/' && here;
        fprintf(out, ":%s%s%.*s", is_relative ? here : "", is_relative ? "/" : "",
                (int)strcspn(at, ":"), at);
    }
    free(here);
    return buffer_close(&path);
}
