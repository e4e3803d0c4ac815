/* Descriptions drawn at random: whatever one generates it validates, and so does every edit. */
#include "generators/description/spec.h"
#include "tests/unit/testing.h"

/* Each may use the n and m of the first line. A $ becomes a letter, to keep the names apart. */
static const char *const pieces[] = {
    "a$[n] in -5..1e9\n",
    "a$[m] in 1..n sorted\n",
    "a$[n] in 1..n distinct\n",
    "a$[n] in -2^63..2^63-1 distinct sorted\n",
    "a$[n] in 1..index\n",
    "a$[2*n] in 0..100\nrequire sum(a$) <= 150\n",
    "x$ y$ z$ in 1..n+2 distinct\n",
    "x$ in 0..1 decimals 3, y$ in x$..2.5 decimals 3\n",
    "x$ in 1..100, y$ in 50..100\nrequire x$ + y$ <= 60 and (x$ + y$) % 2 == 0\n",
    "k$ in {2, 8, 4}, a$[k$] in {L, R}\n",
    "s$[1..n] of \"a-c\", \"end\"\nrequire sum(len(s$)) <= 60\n",
    "g$[n][m] of \".#\" with \"S\" 1, \"o\" 0..3\n",
    "d$[n][n] in 1..9 symmetric diagonal 0\n",
    "p$[n-1] in 1..n tree\n",
    "repeat n-1: u$ v$ in 1..n tree, w$ in 1..1e9\n",
    "repeat n-1:\n@    u$ v$ in 0..n-1 tree\n@    require u$ < v$\n",
    "repeat m: u$ v$ in 1..n+1 graph simple\n",
    "repeat m: u$ v$ in 1..n graph connected\n",
    "repeat m: u$ v$ in 1..n+1 graph directed acyclic from 1\n",
    "repeat m: u$ v$ in 1..n graph connected sorted\n",
    "repeat n as i$: k$ in 0..i$-1, a$[k$] in 1..i$-1 distinct\n",
    "w$[m] words[1..4] of \"a-z\" distinct, x$ in 1..9\n",
    "repeat m distinct: x$ y$ in 1..n\n",
    "repeat 1..n: \"+\", x$ in 1..9\n@\"0\"\n",
    "repeat m:\n@    either:\n@        \"1\", k$ in 1..n\n@        \"2\", l$ r$ in 1..n sorted\n",
    "repeat m:\n@    k$ in 0..30, a$[k$] in 1..9\n@    require sum(k$) <= 100\n",
    "require n * m <= 200\n",
    "a$[n+1] in 1..n+1 distinct where a$ != index\n",
    "a$[n] in 1..1e9 where a$ % 3 == 0\nb$[n] in 1..a$[index]\n",
    "a$[n] in 0..9 where index == 1 and a$ == 7 or index > 1 and a$ != a$[index-1]\n",
    "x$ in -99..99 where x$ != 0, y$ z$ in 1..9 where y$ + z$ < 7\n",
    "repeat m: t$ in 1..50 unique rising, x$ y$ in 1..9 unique\n",
    "repeat m: l$ r$ in 1..n sorted rising, s$[1..3] of \"a-z\" unique\n",
    "x$ y$ in -10^25..2^100-1\na$[n] in 1..10^30\n",
    "\"say\", s$[1..12] of \"ab \"\n",
    "repeat n:\n@    x$ y$ in -99..99\n@    require (x$-20)^2 + y$*y$ <= m*m\n",
};

static char *random_description(Random *random) {
    Buffer text;
    FILE *out = buffer_open(&text);
    bool cases = random_one_in(random, 3);
    const char *indent = cases ? "\t" : "";
    fprintf(out, "%s%sn in %d..30, m in 1..40\n", cases ? "t in 1..6\nrepeat t:\n" : "", indent,
            1 + random_below(random, 3));
    for (int letter = 'a' + random_below(random, 3); letter <= 'c'; letter++) {
        fputs(indent, out);
        for (const char *at = pieces[random_below(random, COUNT_OF(pieces))]; *at; at++) {
            if (*at != '@')
                fputc(*at == '$' ? letter : *at, out);
            if (*at == '\n' && at[1])
                fputs(indent, out);
        }
    }
    return buffer_close(&text);
}

static void assert_valid(const Spec *spec, const char *description, const char *input) {
    SpecFault fault;
    char *tidy = spec_tidy(spec, input, strlen(input), &fault);
    if (!tidy) {
        fail_msg("%s\n%s\nline %ld: %s", description, input, fault.line, fault.cause);
        return;
    }
    assert_string_equal(tidy, input);
    free(tidy);
}

typedef struct {
    const Spec *spec;
    const char *description;
    Random *random;
    int trials;
} Shrinking;

static Trial fails_at_random(const char *input, void *context) {
    Shrinking *shrinking = context;
    if (!input)
        return TRIAL_PASSES;
    assert_valid(shrinking->spec, shrinking->description, input);
    if (++shrinking->trials == 30)
        return TRIAL_OUT_OF_TIME;
    return random_one_in(shrinking->random, 3) ? TRIAL_FAILS : TRIAL_PASSES;
}

/* How many of each edit gave an input, so that the test cannot pass for want of any. */
static int edits_made[7], shrinking_trials;

static void assert_family_is_valid(const Spec *spec, const char *description, int family,
                                   Random *random) {
    SpecFault fault;
    SpecRequest request = {.family = family, .size = random_magnitude(random, 1, 50)};
    request.cases = random_one_in(random, 4) ? random_between(random, 1, 30) : 0;
    SpecHints hints = {(int64_t[]){7, 998244353}, (char *[]){"abc", "#"}, 2, 2};
    request.hints = &hints;
    request.mixture = family < 0 ? (Mixture)(-1 - family) : MIXTURE_NONE;
    request.family = MAX(family, SPEC_ANY_FAMILY);
    char *input = spec_make(spec, request, random, &fault);
    if (!input) {
        fail_msg("%s\nfamily %d, size %d: %s", description, family, (int)request.size, fault.cause);
        return;
    }
    assert_valid(spec, description, input);
    char *edits[] = {spec_mutate(spec, input, NULL, random),
                     spec_excerpt(spec, input, 4, random),
                     spec_mutate(spec, input, &hints, random),
                     spec_plant(spec, input, 2, random),
                     spec_nudge(spec, input, random),
                     spec_enlarge(spec, input, 30, random),
                     spec_reduce(spec, input)};
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        if (edits[i])
            assert_valid(spec, description, edits[i]);
        edits_made[i] += edits[i] && strcmp(edits[i], input) != 0;
        free(edits[i]);
    }
    Shrinking shrinking = {spec, description, random, 0};
    if (family == 0 || family == -1)
        spec_shrink(spec, &input, fails_at_random, &shrinking);
    shrinking_trials += shrinking.trials;
    free(input);
}

TEST(whatever_a_random_description_generates_it_validates) {
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        char *description = random_description(&random);
        SpecFault fault;
        Spec *spec = spec_parse(description, strlen(description), &fault);
        if (!spec)
            fail_msg("%s\n%ld:%ld: %s", description, fault.line, fault.column, fault.cause);
        const char *name, *reason;
        for (int family = -1 - MIXTURE_EVEN_KEYS;
             family < 0 || spec_family(spec, family, &name, &reason); family++)
            assert_family_is_valid(spec, description, family, &random);
        spec_destroy(spec);
        free(description);
    }
    for (size_t i = 0; i < COUNT_OF(edits_made); i++)
        assert_true(edits_made[i] > 1000);
    assert_true(shrinking_trials > 1000);
}

static Spec *parsed(const char *description) {
    Spec *spec = spec_parse(description, strlen(description), &(SpecFault){0});
    assert_non_null(spec);
    return spec;
}

static void assert_small_cases(const char *description, size_t first_few, const char *last) {
    Spec *spec = parsed(description);
    SpecSmallCases small = spec_small_cases(spec);
    assert_int_equal(small.count, first_few);
    assert_string_equal(small.inputs[small.count - 1], last);
    for (size_t i = 0; i < small.count; i++)
        free(small.inputs[i]);
    free(small.inputs);
    spec_destroy(spec);
}

/* There are n! permutations, and n^(n-2) trees whose edges have (n-1)! 2^(n-1) listings. */
TEST(every_small_case_comes_once) {
    assert_small_cases("n in 1..4\np[n] in 1..n distinct", 1 + 2 + 6 + 24, "4\n4 3 2 1\n");
    assert_small_cases("n in 2..3\nrepeat n-1: u v in 1..n tree", 2 + 3 * 2 * 4, "3\n3 2\n3 1\n");
    assert_small_cases("n in 2..3\nrepeat n-1: u v in 1..n tree sorted", 1 + 3 * 2,
                       "3\n2 3\n1 3\n");
    assert_small_cases("repeat 3 as i: a[2] in 1..i", 1 * 4 * 9, "1 1\n2 2\n3 3\n");
    assert_small_cases("w[2] words[1] of \"abc\" distinct", 3 * 2, "c b\n");
    /* Derangements of 2, 3 and 4; and the 4 + 6 + 4 subsets of up to three of four. */
    assert_small_cases("n in 2..4\np[n] in 1..n distinct where p != index", 1 + 2 + 9,
                       "4\n4 3 2 1\n");
    assert_small_cases("n in 1..3\nrepeat n: x in 1..4 unique rising", 4 + 6 + 4, "3\n2\n3\n4\n");
}

static Trial fails_with_five_vertices(const char *input, void *context) {
    (void)context;
    return input && strtol(input, NULL, 10) >= 5 ? TRIAL_FAILS : TRIAL_PASSES;
}

TEST(vertices_are_removed_and_the_rest_renumbered) {
    static const char *const descriptions[] = {
        "n in 1..500\nrepeat n-1: u v in 1..n tree", "n in 1..500\np[n-1] in 1..n tree",
        "n in 1..500\np[n] in 1..n distinct",
        "n in 1..500, m in 0..900\nrepeat m: u v in 1..n graph simple connected"};
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        Spec *spec = parsed(descriptions[i]);
        char *input = spec_make(spec, (SpecRequest){.size = 900}, &(Random){i}, &(SpecFault){0});
        assert_true(spec_shrink(spec, &input, fails_with_five_vertices, NULL));
        assert_int_equal(strtol(input, NULL, 10), 5);
        free(input);
        spec_destroy(spec);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_a_random_description_generates_it_validates),
        cmocka_unit_test(every_small_case_comes_once),
        cmocka_unit_test(vertices_are_removed_and_the_rest_renumbered),
    };
    return cmocka_run_group_tests_name("descriptions", tests, NULL, NULL);
}
