#include "bench/benchmark/inputs.h"

#include "bench/benchmark/sweeps.h"
#include "bench/check/steps.h"
#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "solvers/common/hash.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const InputChoice *choice;
    Task *task;
    const char *settings; /* the user's settings, or NULL if this task has none of them */
    InputList list;
} Planner;

const char *family_of(const InputKind *kind) {
    return kind->file ? kind->file : kind->task->inputs.families[kind->family].name;
}

Recipe recipe_of(const InputKind *kind, uint64_t seed) {
    return (Recipe){.family = kind->family,
                    .size = kind->size,
                    .settings = *kind->settings ? kind->settings : NULL,
                    .seed = seed};
}

char *make_input(const InputKind *kind, uint64_t seed) {
    return kind->file ? copy_text(kind->text)
                      : kind->task->inputs.make(kind->task, recipe_of(kind, seed));
}

void *make_instance(const InputKind *kind, uint64_t seed, int number) {
    Recipe recipe = recipe_of(kind, seed);
    recipe.number = (uint64_t)number;
    return kind->task->in_process->make_instance(kind->task, recipe);
}

const char *input_name(const InputKind *kind) {
    return kind->file ? kind->file
                      : lasting(formatted("%s at size %" PRId64, family_of(kind), kind->size));
}

bool is_same_input(const InputKind *a, const InputKind *b) {
    return a->task == b->task && a->family == b->family && a->size == b->size &&
           strcmp(a->settings, b->settings) == 0;
}

static int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

int by_series(const void *a, const void *b) {
    const InputKind *first = a, *second = b;
    const int keys[] = {
        compare_numbers(first->family, second->family),
        strcmp(first->swept ? first->swept : "", second->swept ? second->swept : ""),
        /* Inputs with the family's own settings come last, as they reach the largest sizes. */
        !*first->settings - !*second->settings,
        strcmp(first->swept ? first->other_settings : first->settings,
               second->swept ? second->other_settings : second->settings),
        compare_numbers(first->size, second->size),
        compare_numbers(first->swept_value, second->swept_value)};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i] != 0)
            return keys[i];
    return 0;
}

static Planner planner_for(const InputChoice *choice, Task *task) {
    Planner planner = {.choice = choice, .task = task};
    const char *settings = without_lists(choice->settings), *value;
    for (const char *name; (name = setting_next(&settings, &value));)
        if (words_has(&task->inputs.settings, name))
            planner.settings = choice->settings;
    return planner;
}

static InputList finished(Planner *planner) {
    if (planner->list.count > 0)
        qsort(lasting(planner->list.each), (size_t)planner->list.count, sizeof(PlannedInput),
              by_series);
    return planner->list;
}

static PlannedInput input_at(const Planner *planner, int family, int64_t size) {
    return (PlannedInput){
        .kind = {
            .task = planner->task, .family = family, .size = size, .settings = planner->settings}};
}

static bool is_chosen(const Planner *planner, int family) {
    const char *names = planner->choice->families;
    return !names || list_has(names, planner->task->inputs.families[family].name);
}

/* An input that two sweeps have is listed once, with what either of them asks for. */
static void add_one(InputList *list, PlannedInput input) {
    for (PlannedInput *each = list->each; each && each < list->each + list->count; each++) {
        if (!is_same_input(&each->kind, &input.kind))
            continue;
        each->caption = each->caption ? each->caption : input.caption;
        each->times_stages |= input.times_stages;
        each->times_every_isa |= input.times_every_isa;
        return;
    }
    APPEND(list->each, list->count, input);
}

/* Adds one input for each value of a list in its settings. If the size does not fit the settings,
 * that is an error with `is_asked_for`. Otherwise only a plan chose the size, and it is skipped. */
static void add(Planner *planner, PlannedInput input, bool is_asked_for) {
    int count;
    const InputKind *kinds = with_each_value(input.kind, &count);
    for (int i = 0; i < count; i++) {
        input.kind = kinds[i];
        input.kind.settings = input.kind.settings ? input.kind.settings : "";
        const Task *task = planner->task;
        const char *refusal = planner->choice->is_for_processes
                                  ? NULL
                                  : task->in_process->refusal(task, recipe_of(&input.kind, 0));
        if (is_asked_for)
            refuse_settings(task, input.kind.size, refusal);
        if (!refusal)
            add_one(&planner->list, input);
    }
}

static void add_named_sizes(Planner *planner, int family) {
    const Task *task = planner->task;
    bool is_for_processes = planner->choice->is_for_processes;
    int64_t least = task->inputs.least_size, most = largest_size_to_time(task);
    const char *sizes = planner->choice->sizes;
    for (char *item; (item = list_next(&sizes));) {
        int64_t size = parse_number(item, "--size", 1,
                                    is_for_processes ? INT64_MAX : task->in_process->largest_size);
        PlannedInput input = input_at(planner, family, size);
        input.times_stages = !is_for_processes;
        if (is_for_processes && task->inputs.origin == FROM_DESCRIPTION &&
            (size > most || size < least))
            note("size %s is left out for %s: its inputs have sizes from %" PRId64 " to %" PRId64,
                 item, task->formats ? task_format_name(task) : task->name, least, most);
        else
            add(planner, input, true);
    }
}

/* ---- For the variants in joust's own process: the sweeps of the problem's plan */

static const Sweep *sweeps_of(const Task *task, bool is_quick) {
    const Plan *plan = task->in_process->plan;
    return is_quick && plan->quick_sweeps ? plan->quick_sweeps : plan->sweeps;
}

static bool sweep_has(const Sweep *sweep, const char *family) {
    return (!sweep->families || list_has(sweep->families, family)) &&
           !list_has(sweep->except, family);
}

static void add_planned_sweeps(Planner *planner, int family) {
    const Sweep *sweeps = sweeps_of(planner->task, planner->choice->quick);
    const char *name = planner->task->inputs.families[family].name;
    bool is_named = planner->choice->families;
    if (has_list(planner->settings)) {
        if (is_named || sweep_has(sweeps, name))
            add(planner, input_at(planner, family, USUAL_SIZE), true);
        return;
    }
    for (const Sweep *sweep = sweeps; sweep->sizes[0]; sweep++) {
        bool applies = sweep_has(sweep, name) || (is_named && sweep == sweeps);
        for (const int64_t *size = sweep->sizes; applies && *size; size++) {
            PlannedInput input = input_at(planner, family, *size);
            input.times_stages = sweep->steps;
            input.times_every_isa = sweep->every_isa;
            if (!planner->settings) {
                input.kind.settings = sweep->settings;
                input.caption = sweep->caption;
            }
            add(planner, input, false);
        }
    }
}

/* ---- For whole processes: round sizes, up to the largest that a judge sends */

/* Some families are swept, and the others are timed only at the largest size. A family is swept if
 * the user names it, or if a built-in problem's plan sweeps it. In a problem folder, the first
 * family is swept, and so is each generator that takes a size. */
static bool is_swept(const Planner *planner, int family) {
    const Task *task = planner->task;
    const char *name = task->inputs.families[family].name;
    if (planner->choice->families)
        return true;
    if (!task->in_process)
        return family == 0 || (task->inputs.families[family].is_generator &&
                               !task->inputs.families[family].is_script_line);
    for (const Sweep *sweep = sweeps_of(task, planner->choice->quick); sweep->sizes[0]; sweep++)
        if (sweep->sizes[1] && sweep_has(sweep, name))
            return true;
    return family == 0 && !task->in_process->plan->sweeps->sizes[0];
}

static void sweep_sizes(Planner *planner, int family, bool is_sparse) {
    const Task *task = planner->task;
    Sizes sizes = round_sizes(task->inputs.least_size, largest_size_to_time(task), is_sparse);
    for (int i = 0; i < sizes.count; i++)
        add(planner, input_at(planner, family, sizes.each[i]), false);
}

/* Adds a sweep for each count, such as n or q. The other counts stay as in the largest input. */
static void sweep_counts(Planner *planner, int family) {
    enum { WIDEST_SWEEP = 3000 };
    Task *task = planner->task;
    PlannedInput largest = input_at(planner, family, largest_size_to_time(task));
    Recipe recipe = {.family = family, .size = largest.kind.size, .seed = planner->choice->seed};
    char *input = task->inputs.make(task, recipe);
    Counts counts = task_counts(task, recipe, input);
    free(input);
    largest.is_optional = true;
    for (int i = 0; counts.each[1].symbol && i < MOST_COUNTS && counts.each[i].symbol; i++) {
        int64_t most = counts.each[i].value;
        Sizes values = round_sizes(most / WIDEST_SWEEP, most, true);
        if (!counts.each[i].setting || values.count < 3)
            continue;
        Buffer list;
        FILE *out = buffer_open(&list);
        fputs(counts.each[i].setting, out);
        for (int at = 0; at < values.count; at++)
            fprintf(out, "%c%" PRId64, at ? ',' : '=', values.each[at]);
        largest.kind.settings = lasting(buffer_close(&list));
        add(planner, largest, false);
    }
}

static void add_sweeps_for_processes(Planner *planner, int family) {
    bool is_quick = planner->choice->quick;
    sweep_sizes(planner, family, is_quick && !planner->task->in_process);
    if (!planner->settings && !is_quick)
        sweep_counts(planner, family);
}

/* The sweep of a problem that has only fixed tests. It takes the largest test, and then each test
 * that is clearly shorter than the last one taken. */
static void sweep_tests(Planner *planner) {
    const TaskInputs *inputs = &planner->task->inputs;
    const double factor = planner->choice->quick ? 4 : 1.5;
    for (int64_t size = inputs->largest_size, next; size > 0; size = next) {
        add(planner, (PlannedInput){.kind = {.task = planner->task, .size = size}}, false);
        next = 0;
        for (int i = 0; i < planner->task->examples.count; i++) {
            int64_t own = (int64_t)strlen(planner->task->examples.each[i].input);
            next = (double)own * factor <= (double)size ? MAX(next, own) : next;
        }
    }
}

static void add_for_processes(Planner *planner, int family) {
    const Task *task = planner->task;
    bool sweeps_a_setting = has_list(planner->settings);
    PlannedInput largest = input_at(planner, family, largest_size_to_time(task));
    if (task->inputs.origin == FROM_TESTS) {
        if (family == 0)
            sweep_tests(planner);
    } else if (is_swept(planner, family)) {
        if (sweeps_a_setting)
            add(planner, largest, false);
        else
            add_sweeps_for_processes(planner, family);
    } else if (!sweeps_a_setting && !(planner->choice->quick && task->in_process)) {
        add(planner, largest, false);
    }
}

/* ---- The lists */

/* A list with only the user's file. The file's size is that of its largest case if a description
 * tells that, and otherwise its length in bytes. */
static InputList only_the_file(const InputChoice *choice, Task *task) {
    Findings findings = {.task = task, .format_state = FORMAT_KNOWN};
    const char *text = lasting(read_given_input(&findings, choice->file));
    PlannedInput input = {
        .kind = {.task = task,
                 .size = MAX(task->measures.measure(task, text, (int64_t)strlen(text)).size, 1),
                 .settings = "",
                 .file = lasting(printable(path_name(choice->file))),
                 .text = text}};
    return (InputList){lasting(duplicate(&input, 1, sizeof input)), 1};
}

InputList plan_inputs(const InputChoice *choice, Task *task) {
    if (choice->file)
        return only_the_file(choice, task);
    Planner planner = planner_for(choice, task);
    for (int family = 0; family < task->inputs.family_count; family++) {
        if (!is_chosen(&planner, family))
            continue;
        if (choice->sizes)
            add_named_sizes(&planner, family);
        else if (choice->is_for_processes)
            add_for_processes(&planner, family);
        else
            add_planned_sweeps(&planner, family);
    }
    return finished(&planner);
}

InputList plan_sweeps(const InputChoice *choice, Task *task, int family) {
    Planner planner = planner_for(choice, task);
    add_sweeps_for_processes(&planner, family);
    return finished(&planner);
}

InputList plan_sizes_to_compare(const InputChoice *choice, Task *task) {
    if (choice->file)
        return only_the_file(choice, task);
    Planner planner = planner_for(choice, task);
    const Sweep *sweep = choice->is_for_processes ? NULL : sweeps_of(task, true);
    for (int family = 0; family < task->inputs.family_count; family++) {
        bool is_usual = !sweep || sweep_has(sweep, task->inputs.families[family].name);
        if (choice->families ? !is_chosen(&planner, family) : !is_usual)
            continue;
        if (choice->sizes)
            add_named_sizes(&planner, family);
        else if (!sweep)
            sweep_sizes(&planner, family, false);
        else
            for (const int64_t *size = sweep->sizes; *size; size++)
                add(&planner, input_at(&planner, family, *size), false);
    }
    return finished(&planner);
}

static bool has_unusual_format(const Task *task) {
    return task->formats && task->formats->current != task->formats->all;
}

const char *settings_label(const InputKind *kind) {
    Buffer label;
    FILE *out = buffer_open(&label);
    for (const char *at = kind->settings; *at; at++)
        if (*at > ' ')
            fputc(*at == ',' ? ' ' : *at, out);
    if (has_unusual_format(kind->task))
        fprintf(out, "%sformat=%s", *kind->settings ? " " : "", task_format_name(kind->task));
    return lasting(buffer_close(&label));
}

char *command_to_make(const InputKind *kind, uint64_t seed, int cases) {
    Buffer command;
    FILE *out = buffer_open(&command);
    fputs("joust gen ", out);
    print_shell_word(out, kind->task->path);
    fputs(" --family ", out);
    print_shell_word(out, family_of(kind));
    fprintf(out, " --size %" PRId64 "%s%s --seed %" PRIu64, kind->size,
            *kind->settings ? " --set " : "", kind->settings, seed);
    if (kind->task->in_process)
        fprintf(out, " --cases %d", cases);
    if (has_unusual_format(kind->task))
        fprintf(out, " --format %s", task_format_name(kind->task));
    return buffer_close(&command);
}

const char *hash_of_input(const char *text) {
    return lasting(formatted("%016" PRIx64, hash_text(0, text)));
}
