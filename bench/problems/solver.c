#include "bench/problems/solver.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"

#include <string.h>

const char *const role_names[] = {"reference", "exact", "wrong"};

Solver *solver_of_variant(const Variant *variant, Role role) {
    return lasting(duplicate(&(Solver){.name = variant->name, .role = role, .variant = variant}, 1,
                             sizeof(Solver)));
}

static bool is_taken(const char *name, Solver *const *others, int count) {
    for (int i = 0; i < count; i++)
        if (strcmp(others[i]->name, name) == 0)
            return true;
    return false;
}

Solver *solver_of_program(Program *program, Role role, Solver *const *others, int other_count) {
    char *path = printable(program->source ? program->source : program->typed.words[0]);
    char *name = path_stem(path);
    for (int try = 0; is_taken(name, others, other_count); try++) {
        free(name);
        if (try == 0)
            name = copy_text(path_name(path));
        else if (try == 1)
            name = copy_text(path);
        else
            name = formatted("%s-%d", path, try);
    }
    free(path);
    return lasting(
        duplicate(&(Solver){.name = name, .role = role, .program = program}, 1, sizeof(Solver)));
}

const char *solver_kind(const Solver *solver) {
    if (solver->variant)
        return variant_kind_names[solver->variant->kind];
    return solver->role == ROLE_REFERENCE ? "oracle" : role_names[solver->role];
}

const char *solver_summary(const Solver *solver) {
    if (solver->variant)
        return solver->variant->summary;
    const Program *program = solver->program;
    if (!program->source)
        return "a command";
    return lasting(formatted("%s, in %s", path_name(program->source), program->language->name));
}

void use_as_reference(TaskSolvers *solvers, Solver *solver) {
    if (solvers->reference)
        solvers->reference->role = ROLE_EXACT;
    if ((solvers->reference = solver))
        solver->role = ROLE_REFERENCE;
}

bool is_promised_too_slow(const Solver *solver) {
    for (int i = 0; solver->promise.sets_time_limit && i < solver->promise.demand_count; i++)
        if (solver->promise.demands[i].required == 1U << VERDICT_TLE)
            return true;
    return false;
}
