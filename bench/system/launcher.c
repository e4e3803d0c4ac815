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

/* Shared with a helper, at the same address, so the pointers hold for both. A byte each way on the
 * channel says "run this" and "done". */
typedef struct {
    int channel;
    Launch request;
    Exit ending;
    Words command, environment;
    size_t used;
    _Alignas(char *) char copies[256 << 10];
    char errors[2 * ERRORS_KEPT];
} Helper;

static Helper *helpers[MOST_WORKERS + 1], *helper;

static _Noreturn void serve(Helper *own, int channel) {
    for (char byte; read(channel, &byte, 1) == 1;) {
        supervise(&own->request, channel, &own->ending, own->errors);
        if (write(channel, &byte, 1) != 1)
            break;
    }
    _Exit(0);
}

void launcher_start(int workers) {
    for (int i = 0; i <= workers; i++) {
        if (helpers[i])
            continue;
        helpers[i] = allocate_shared(sizeof(Helper));
        int channel;
        pid_t id = child_fork(CHILD_HELPER, &channel);
        if (id < 0)
            die("cannot start a process: %s", strerror(errno));
        if (id == 0)
            serve(helpers[i], channel);
        helpers[i]->channel = channel;
    }
    helper = helpers[0];
}

void launcher_use_as_worker(int worker) {
    helper = helpers[worker + 1];
}

static void *share(const void *bytes, size_t size) {
    size_t taken = (size + sizeof(char *) - 1) / sizeof(char *) * sizeof(char *);
    if (taken > sizeof helper->copies - helper->used)
        die("the command is too long");
    helper->used += taken;
    return memcpy(helper->copies + helper->used - taken, bytes, size);
}

static char *share_text(const char *text) {
    return text ? share(text, strlen(text) + 1) : NULL;
}

static Words share_words(const Words *list) {
    if (!list || list->count == 0)
        return (Words){0};
    Words copy = {share(list->words, ((size_t)list->count + 1) * sizeof(char *)), list->count};
    for (int i = 0; i < copy.count; i++)
        copy.words[i] = share_text(copy.words[i]);
    return copy;
}

Exit launch(const Launch *request) {
    if (!helper)
        launcher_start(0);
    helper->used = 0;
    helper->command = share_words(request->command);
    helper->environment = share_words(request->environment);
    Launch *shared = &helper->request;
    *shared = *request;
    shared->command = &helper->command;
    shared->environment = &helper->environment;
    shared->folder = share_text(request->folder);
    shared->input = share_text(request->input);
    shared->output = share_text(request->output);
    char byte = 0;
    if (write(helper->channel, &byte, 1) != 1 || read(helper->channel, &byte, 1) != 1)
        die("lost the process that runs %s", request->command->words[0]);
    return helper->ending;
}

char *output_of(const Words *command) {
    char *path = formatted("%s/output-%ld", scratch_folder(), (long)getpid());
    Exit ending =
        launch(&(Launch){command, .output = path, .errors_to_output = true, .seconds = 30});
    char *output = ended_well(ending) ? file_read(path, SIZE_MAX, NULL) : NULL;
    free(path);
    return output;
}

int64_t stack_granted(int64_t wanted) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    return (int64_t)MIN((rlim_t)wanted, limit.rlim_max);
}
