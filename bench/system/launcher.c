#include "bench/system/launcher.h"

#include "bench/system/files.h"
#include "bench/system/messages.h"
#include "bench/system/scratch.h"
#include "bench/system/supervise.h"
#include "bench/system/workers.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* This struct is in memory that joust and the helper process share at the same address, so its
 * pointers are valid in both. joust sends the byte RUN or STOP on the channel, and the helper sends
 * a byte back when the run is over. */
struct Helper {
    int channel;
    Launch request;
    Exit ending;
    Words command, environment;
    size_t used; /* bytes of `copies`, which holds the request's texts and lists */
    _Alignas(char *) char copies[256 << 10];
    char errors[2 * ERRORS_KEPT];
};

enum { RUN, STOP };

static Helper *helpers[MOST_WORKERS + 1], *current;

static _Noreturn void serve(Helper *own, int channel) {
    for (char byte; read(channel, &byte, 1) == 1;) {
        if (byte == STOP)
            continue;
        supervise(&own->request, channel, &own->ending, own->errors);
        if (write(channel, &byte, 1) != 1)
            break;
    }
    _Exit(0);
}

static Helper *start_helper(void) {
    Helper *helper = allocate_shared(sizeof(Helper));
    int channel;
    pid_t id = child_fork(CHILD_HELPER, &channel);
    if (id < 0)
        die("cannot start a process: %s", strerror(errno));
    if (id == 0)
        serve(helper, channel);
    helper->channel = channel;
    return helper;
}

void launcher_start_for_workers(int workers) {
    for (int i = 1; i <= workers; i++)
        helpers[i] = helpers[i] ? helpers[i] : start_helper();
}

void launcher_start(int workers) {
    launcher_start_for_workers(workers);
    current = helpers[0] = helpers[0] ? helpers[0] : start_helper();
}

void launcher_use_as_worker(int worker) {
    current = helpers[worker + 1];
}

void launcher_use_new_helper(void) {
    current = start_helper();
}

Helper *launcher_own_helper(void) {
    if (!current)
        launcher_start(0);
    return current;
}

Helper *launcher_partner_helper(void) {
    static Helper *partner;
    static pid_t owner;
    partner = owner == getpid() ? partner : start_helper();
    owner = getpid();
    return partner;
}

/* Copies the bytes into the shared memory, where the helper process can read them. */
static void *share(Helper *helper, const void *bytes, size_t size) {
    size_t taken = (size + sizeof(char *) - 1) / sizeof(char *) * sizeof(char *);
    if (taken > sizeof helper->copies - helper->used)
        die("the command is too long");
    helper->used += taken;
    return memcpy(helper->copies + helper->used - taken, bytes, size);
}

static char *share_text(Helper *helper, const char *text) {
    return text ? share(helper, text, strlen(text) + 1) : NULL;
}

static Words share_words(Helper *helper, const Words *list) {
    if (!list || list->count == 0)
        return (Words){0};
    Words copy = {share(helper, list->words, ((size_t)list->count + 1) * sizeof(char *)),
                  list->count};
    for (int i = 0; i < copy.count; i++)
        copy.words[i] = share_text(helper, copy.words[i]);
    return copy;
}

static void require_helper(const Helper *helper, ssize_t moved) {
    if (moved != 1)
        die("lost the process that runs %s",
            helper->command.words ? helper->command.words[0] : "programs");
}

void launch_begin(Helper *helper, const Launch *request) {
    helper->used = 0;
    helper->ending.process = 0;
    helper->command = share_words(helper, request->command);
    helper->environment = share_words(helper, request->environment);
    Launch *shared = &helper->request;
    *shared = *request;
    shared->command = &helper->command;
    shared->environment = &helper->environment;
    shared->folder = share_text(helper, request->folder);
    shared->input = share_text(helper, request->input);
    shared->output = share_text(helper, request->output);
    require_helper(helper, write(helper->channel, &(char){RUN}, 1));
}

int launch_channel(const Helper *helper) {
    return helper->channel;
}

pid_t launch_process(const Helper *helper) {
    return helper->ending.process;
}

void launch_abort(Helper *helper) {
    require_helper(helper, write(helper->channel, &(char){STOP}, 1));
}

Exit launch_finish(Helper *helper) {
    require_helper(helper, read(helper->channel, &(char){0}, 1));
    return helper->ending;
}

Exit launch(const Launch *request) {
    Helper *helper = launcher_own_helper();
    launch_begin(helper, request);
    return launch_finish(helper);
}

char *output_of(const Words *command) {
    char *path = formatted("%s/output-%ld", scratch_folder(), (long)getpid());
    Exit ending = launch(
        &(Launch){.command = command, .output = path, .errors_to_output = true, .seconds = 30});
    char *output = ended_well(ending) ? file_read(path, SIZE_MAX, NULL) : NULL;
    free(path);
    return output;
}

int64_t stack_granted(int64_t wanted) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    return (int64_t)MIN((rlim_t)wanted, limit.rlim_max);
}
