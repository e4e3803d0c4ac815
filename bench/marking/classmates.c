#include "bench/marking/classmates.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"

#include <string.h>
#include <strings.h>

static bool share_a_folder(const Program *a, const Program *b) {
    size_t length = (size_t)(path_name(a->absolute) - a->absolute);
    return path_name(b->absolute) == b->absolute + length &&
           strncmp(a->absolute, b->absolute, length) == 0;
}

static bool share_a_stem(const Program *a, const Program *b) {
    char *first = path_stem(a->source), *second = path_stem(b->source);
    bool same = strcasecmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

void keep_apart(Solver *const *class, int count) {
    bool *has_neighbour = allocate_zeroed((size_t)count, sizeof *has_neighbour);
    /* Files of the same name in different folders mean that each student has a folder. */
    bool owners_are_folders = false;
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < count; other++) {
            const Program *a = class[i]->program, *b = class[other]->program;
            has_neighbour[i] |= a != b && share_a_folder(a, b);
            owners_are_folders |= !share_a_folder(a, b) && share_a_stem(a, b);
        }
    }
    for (int i = 0; i < count; i++) {
        if (owners_are_folders) {
            lasting((char *)class[i] -> name);
            class[i]->name = printable(class[i] -> program -> source);
        }
        if (has_neighbour[i])
            program_set_alone(class[i] -> program);
    }
    free(has_neighbour);
}
