#include "bench/commands/choices.h"

#include "bench/output/terminal.h"
#include "solvers/common/isa.h"

#include <inttypes.h>
#include <string.h>

bool list_next(const char **list, ListItem item) {
    if (!*list)
        return false;
    size_t length = strcspn(*list, ",");
    snprintf(item, sizeof(ListItem), "%.*s", (int)length, *list);
    *list = (*list)[length] ? *list + length + 1 : NULL;
    return true;
}

bool list_has(const char *list, const char *name) {
    for (ListItem item; list_next(&list, item);)
        if (strcmp(item, name) == 0)
            return true;
    return false;
}

static void begin_refusal(const char *kind, const char *name) {
    fprintf(stderr, "joust: unknown %s '%s'; choose from:", kind, name);
}

static _Noreturn void end_refusal(void) {
    fputc('\n', stderr);
    give_up();
}

const Generator *choose_problem(const char *name) {
    for (const Generator *const *generator = generators; *generator; generator++)
        if (strcmp((*generator)->problem->name, name) == 0)
            return *generator;
    begin_refusal("problem", name);
    for (const Generator *const *generator = generators; *generator; generator++)
        fprintf(stderr, " %s", (*generator)->problem->name);
    end_refusal();
}

const Generator *const *choose_problems(const char *name) {
    static const Generator *one[2];
    if (!name)
        return generators;
    one[0] = choose_problem(name);
    return one;
}

const Format *choose_format(const Problem *problem, const char *name) {
    const Format *found = name ? problem_format(problem, name) : NULL;
    if (!name || found)
        return found;
    begin_refusal("format", name);
    for (const Format *format = problem->formats; format->name; format++)
        fprintf(stderr, " %s", format->name);
    end_refusal();
}

/* NULL for the index after the last. */
static const char *name_at(const Generator *generator, NameKind kind, int index) {
    const Variant *const *variants = generator->problem->variants;
    if (kind == VARIANT_NAMES)
        return variants[index] ? variants[index]->name : NULL;
    return kind == FAMILY_NAMES ? generator->families[index].name : generator->settings[index].name;
}

static int index_of(const Generator *generator, NameKind kind, const char *name) {
    for (int index = 0; name_at(generator, kind, index); index++)
        if (strcmp(name_at(generator, kind, index), name) == 0)
            return index;
    return -1;
}

static int require_name(const Generator *const *problems, NameKind kind, const char *name) {
    static const char *const kinds[] = {"variant", "family", "setting"};
    for (const Generator *const *generator = problems; *generator; generator++)
        if (index_of(*generator, kind, name) >= 0)
            return index_of(*generator, kind, name);
    begin_refusal(kinds[kind], name);
    for (const Generator *const *generator = problems; *generator; generator++) {
        for (int index = 0; name_at(*generator, kind, index); index++)
            fprintf(stderr, " %s", name_at(*generator, kind, index));
        fprintf(stderr, " (%s)", (*generator)->problem->name);
    }
    end_refusal();
}

void require_known(const Generator *const *problems, NameKind kind, const char *list) {
    for (ListItem item; list_next(&list, item);) {
        if (kind == SETTING_NAMES)
            item[strcspn(item, "=")] = '\0';
        require_name(problems, kind, item);
    }
}

const Variant *choose_variant(const Generator *generator, const char *name) {
    const Generator *only[] = {generator, NULL};
    return name ? generator->problem->variants[require_name(only, VARIANT_NAMES, name)]
                : problem_default(generator->problem);
}

const Family *choose_family(const Generator *generator, const char *name) {
    const Generator *only[] = {generator, NULL};
    return &generator->families[name ? require_name(only, FAMILY_NAMES, name) : 0];
}

void choose_isa(const char *name) {
    if (!name)
        return;
    bool known = false;
    for (Isa isa = 0; isa < ISA_COUNT; isa++) {
        known |= strcmp(isa_names[isa], name) == 0;
        if (strcmp(isa_names[isa], name) == 0 && isa_available(isa)) {
            isa_select(isa);
            return;
        }
    }
    if (known)
        fprintf(stderr, "joust: this CPU does not have %s; choose from:", name);
    else
        begin_refusal("instruction set", name);
    for (Isa isa = 0; isa < ISA_COUNT; isa++)
        if (isa_available(isa))
            fprintf(stderr, " %s", isa_names[isa]);
    end_refusal();
}

Shape choose_shape(const Generator *generator, int64_t size, const char *settings) {
    Shape shape = shape_of_size(size);
    for (ListItem item; list_next(&settings, item);) {
        char *equals = strchr(item, '=');
        if (!equals)
            die("--set takes NAME=N, not '%s'", item);
        *equals = '\0';
        int index = index_of(generator, SETTING_NAMES, item);
        if (index >= 0)
            shape.settings[index] = parse_number(equals + 1, item, generator->settings[index].least,
                                                 generator->settings[index].most);
    }
    return shape;
}

void require_possible(const Generator *generator, const Family *family, Shape shape) {
    const char *name = generator->problem->name;
    if (shape.size > generator->largest_size)
        die("size %" PRId64 " is too large for %s: the limit is %" PRId64, shape.size, name,
            generator->largest_size);
    shape = shape_complete(family, shape);
    if (generator->refuse && generator->refuse(&shape))
        die("no %s input of size %" PRId64 " has those settings: %s", name, shape.size,
            generator->refuse(&shape));
}
