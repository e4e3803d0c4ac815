/* Edits that take an input's numbers for the coordinates of points. */
#include "generators/description/edit/edits.h"
#include "generators/description/make/boundaries.h"

/* Treats neighbouring numbers as the coordinates of points, and picks three points. The third is
 * moved onto the line through the other two, to a right angle with that line, or to a short step
 * from the first, usually of whole length. */
void align_points(Mutating *mutating) {
    static const int64_t triples[][2] = {{3, 4}, {4, 3}, {5, 12}, {-4, 3}, {8, -15},
                                         {0, 1}, {1, 0}, {1, 1},  {1, -1}};
    const Column *all = &mutating->editing.columns[mutating->editing.spec->step_count];
    size_t stride = random_one_in(mutating->random, 4) ? 3 : 2, skipped = any_of(mutating, 2);
    if (all->count < 2 * stride + skipped)
        return;
    Node **points[3];
    size_t count = (all->count - skipped) / stride, place = any_of(mutating, count);
    for (int i = 0; i < 3; i++, place += 1 + any_of(mutating, MAX(count / 3, 1)))
        points[i] = all->nodes + all->count - skipped - stride * (1 + place % count);
    Wide dx = (Wide)points[1][0]->value - points[0][0]->value,
         dy = (Wide)points[1][1]->value - points[0][1]->value;
    const int64_t *triple = triples[any_of(mutating, COUNT_OF(triples))];
    int drawn = random_below(mutating->random, 6), way = MAX(drawn - 2, 0);
    Wide times = random_between(mutating->random, way == 3 ? 1 : -2, 3),
         miss = near_miss(mutating->random);
    /* Move the second point towards the first, so that the third is likely to be in range. */
    if (way == 0 && MAX(dx, -dx) > 100) {
        times = random_between(mutating->random, 2, 9);
        points[1][0]->value = fitted(points[0][0]->value + (dx /= times));
        points[1][1]->value = fitted(points[0][1]->value + (dy /= times));
    }
    Wide steps[][2] = {{dx * times, dy * times},
                       {dx + miss, dy + miss},
                       {-dy, dx},
                       {triple[0] * times, triple[1] * times}};
    for (int axis = 0; axis < 2; axis++)
        points[2][axis]->value =
            fitted(points[0][axis]->value + steps[way][axis] + (way != 1 && axis ? miss : 0));
}

typedef struct {
    int64_t legs[2], hypotenuse;
} RightTriangle;

/* A right triangle with whole sides, whose hypotenuse is at most `longest`, which is at least 5. It
 * is a multiple of one that Euclid's formula gives. */
static RightTriangle draw_right_triangle(Random *random, int64_t longest) {
    int64_t most = 2;
    while ((Wide)8 * most * most <= longest)
        most *= 2;
    int64_t m = random_magnitude(random, 2, most), n = random_between(random, 1, m - 1);
    int64_t hypotenuse = m * m + n * n, times = random_between(random, 1, longest / hypotenuse);
    RightTriangle triangle = {.hypotenuse = hypotenuse * times};
    int first = random_below(random, 2);
    triangle.legs[first] = (m * m - n * n) * times;
    triangle.legs[1 - first] = 2 * m * n * times;
    return triangle;
}

/* A radius or a distance usually comes before all the coordinates, or after them. So this picks the
 * first or the last name that could be one. */
static const Column *column_for_radius(Mutating *mutating) {
    enum { LEAST_HYPOTENUSE = 5 };
    const Editing *editing = &mutating->editing;
    bool takes_last = random_one_in(mutating->random, 2);
    const Column *chosen = NULL;
    for (int id = 0; id < editing->spec->step_count && (takes_last || !chosen); id++) {
        const Step *step = editing->spec->steps[id];
        if (editing->columns[id].count > 0 && step->kind == STEP_NUMBER && !step->is_count &&
            step->most >= LEAST_HYPOTENUSE)
            chosen = &editing->columns[id];
    }
    return chosen;
}

/* The input's numbers in order, without the radii. Both lists are in the order of the input. */
static Column numbers_other_than(const Editing *editing, const Column *radii) {
    const Column *all = &editing->columns[editing->spec->step_count];
    Column others = {.nodes = reallocate(NULL, all->count + 1, sizeof(Node *))};
    for (size_t i = 0, radius = 0; i < all->count; i++) {
        if (radius < radii->count && all->nodes[i] == radii->nodes[radius])
            radius++;
        else
            others.nodes[others.count++] = all->nodes[i];
    }
    return others;
}

/* Takes one name for a radius, and pairs up the other numbers as points. One point is moved to a
 * whole distance from the origin or from a second point, and a radius is set to about that
 * distance. Chance gives such a point only among small values. */
void put_point_on_circle(Mutating *mutating) {
    Random *random = mutating->random;
    const Column *radii = column_for_radius(mutating);
    if (!radii)
        return;
    Column others = numbers_other_than(&mutating->editing, radii);
    size_t points = others.count / 2;
    if (points > 0) {
        Node **first = others.nodes + others.count % 2;
        size_t moved = any_of(mutating, points);
        bool has_centre = points > 1 && random_one_in(random, 2);
        size_t centre = has_centre ? (moved + 1 + any_of(mutating, points - 1)) % points : 0;
        RightTriangle triangle = draw_right_triangle(random, step_of(mutating, radii)->most);
        for (size_t axis = 0; axis < 2; axis++) {
            Node *coordinate = first[2 * moved + axis];
            Wide from = has_centre ? first[2 * centre + axis]->value : 0, leg = triangle.legs[axis];
            bool subtracts =
                from - leg >= coordinate->low && (from > 0 || random_one_in(random, 2));
            coordinate->value = fitted(subtracts ? from - leg : from + leg);
        }
        any_node(mutating, radii)->value = fitted((Wide)triangle.hypotenuse + near_miss(random));
    }
    free(others.nodes);
}
