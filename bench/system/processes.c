#include "bench/system/processes.h"

#include "solvers/common/memory.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    long id, parent, group, ticks, resident_pages;
    char state;
} Process;

/* NULL where the system does not describe its processes as Linux does. */
static DIR *list_processes(void) {
    return CAN_WATCH_PROCESSES ? opendir("/proc") : NULL;
}

static bool read_line(const char *path, char *line, size_t room) {
    int file = open(path, O_RDONLY);
    ssize_t length = file < 0 ? 0 : read(file, line, room - 1);
    if (file >= 0)
        close(file);
    line[MAX(length, 0)] = '\0';
    return length > 0;
}

/* Reads the next process. After the last one, it closes `all` and returns false. */
static bool next_process(DIR *all, Process *process) {
    enum { PARENT = 4, GROUP = 5, TIMES = 14, RESIDENT = 24 }; /* fields of /proc/N/stat */
    for (struct dirent *entry; all && (entry = readdir(all));) {
        char path[64], line[1024];
        long id = strtol(entry->d_name, NULL, 10), fields[RESIDENT + 1];
        snprintf(path, sizeof path, "/proc/%ld/stat", id);
        char *at = id > 0 && read_line(path, line, sizeof line) ? strrchr(line, ')') : NULL;
        if (!at)
            continue;
        char state = at[2];
        at += strlen(") S");
        for (int field = PARENT; field <= RESIDENT; field++)
            fields[field] = strtol(at, &at, 10);
        long ticks = fields[TIMES] + fields[TIMES + 1] + fields[TIMES + 2] + fields[TIMES + 3];
        *process = (Process){.id = id,
                             .parent = fields[PARENT],
                             .group = fields[GROUP],
                             .ticks = ticks,
                             .resident_pages = fields[RESIDENT],
                             .state = state};
        return true;
    }
    if (all)
        closedir(all);
    return false;
}

GroupUse group_use(pid_t group) {
    DIR *all = list_processes();
    GroupUse use = {0};
    for (Process process; next_process(all, &process);) {
        if (process.group != group)
            continue;
        use.resident_bytes += (int64_t)process.resident_pages * sysconf(_SC_PAGESIZE);
        use.cpu_seconds += (double)process.ticks / (double)sysconf(_SC_CLK_TCK);
        use.wants_to_run |= process.state == 'R';
    }
    return use;
}

static Activity thread_activity(long process, long thread) {
    char path[96], line[1024];
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/stat", process, thread);
    const char *name_end = read_line(path, line, sizeof line) ? strrchr(line, ')') : NULL;
    if (!name_end || name_end[2] != 'S')
        return ACTIVITY_RUNNING;
    snprintf(path, sizeof path, "/proc/%ld/task/%ld/wchan", process, thread);
    read_line(path, line, sizeof line);
    return strstr(line, "nanosleep") ? ACTIVITY_NAPPING : ACTIVITY_WAITING;
}

Activity group_activity(pid_t group) {
    DIR *all = list_processes();
    Activity most = ACTIVITY_WAITING;
    int threads_seen = 0;
    if (!all)
        return ACTIVITY_NAPPING;
    for (Process process; next_process(all, &process);) {
        char path[64];
        snprintf(path, sizeof path, "/proc/%ld/task", process.id);
        DIR *threads =
            group && process.group == group && process.state != 'Z' ? opendir(path) : NULL;
        for (struct dirent *entry; threads && (entry = readdir(threads));) {
            long thread = strtol(entry->d_name, NULL, 10);
            Activity own = thread > 0 ? thread_activity(process.id, thread) : ACTIVITY_WAITING;
            most = MAX(most, own);
            threads_seen += thread > 0;
        }
        if (threads)
            closedir(threads);
    }
    return threads_seen ? most : ACTIVITY_RUNNING;
}

void end_orphans(void) {
    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        DIR *all = ended == 0 ? list_processes() : NULL;
        if (ended == 0 && !all)
            return;
        for (Process process; next_process(all, &process);)
            if (process.parent == getpid())
                kill((pid_t)process.id, SIGKILL);
    }
}
