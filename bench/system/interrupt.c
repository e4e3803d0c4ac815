#include "bench/system/interrupt.h"

#include "bench/output/terminal.h"
#include "bench/system/files.h"
#include "bench/system/workers.h"

#include <signal.h>

static volatile sig_atomic_t *caught;

static void remember(int signal_number) {
    if (!*caught)
        *caught = signal_number;
}

void interrupt_catch(void) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    if (caught)
        return;
    caught = allocate_shared(sizeof *caught);
    struct sigaction action = {.sa_handler = remember, .sa_flags = SA_RESTART}, before;
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &action, &before);
        if (signals[i] == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before, NULL);
    }
}

bool interrupted(void) {
    return caught && *caught;
}

void interrupt_check(void) {
    if (!interrupted())
        return;
    progress_clear();
    scratch_remove_all();
    signal(*caught, SIG_DFL);
    raise(*caught);
    _Exit(EXIT_BAD_CALL);
}
