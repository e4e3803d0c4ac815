/* A part of fork_server.c, for a C++ program with large global objects, such as an array of a
 * million vectors. Constructing those can be most of a small run's time. The server then runs the
 * constructors once, before it forks. Each run still has its destructors, since a mistake may show
 * only there.
 *
 * That is done only if the constructors were seen not to touch standard input or output, and to
 * leave no file open. All the runs would otherwise share what had been read or opened. */
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* What a program's constructors may change. */
typedef struct {
    long peak_kilobytes;
    long free_descriptor; /* the lowest one, which changes if a file is opened */
    struct {
        ino_t file;
        long position;
    } streams[2]; /* standard input and output */
} ProcessState;

static ProcessState process_state(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    ProcessState state = {.peak_kilobytes = usage.ru_maxrss,
                          .free_descriptor = syscall(SYS_dup, STDIN_FILENO)};
    syscall(SYS_close, state.free_descriptor);
    for (int i = STDIN_FILENO; i <= STDOUT_FILENO; i++) {
        struct stat file = {0};
        fstat(i, &file);
        state.streams[i].file = file.st_ino;
        state.streams[i].position = syscall(SYS_lseek, i, 0L, SEEK_CUR);
    }
    return state;
}

/* Whether the constructors have filled much memory, and have left the streams and the open files as
 * they were. */
static int are_worth_sharing(ProcessState before, ProcessState after) {
    enum { LEAST_KILOBYTES = 2 << 10 };
    for (int i = STDIN_FILENO; i <= STDOUT_FILENO; i++)
        if (before.streams[i].file != after.streams[i].file ||
            before.streams[i].position != after.streams[i].position)
            return 0;
    return before.free_descriptor == after.free_descriptor &&
           after.peak_kilobytes - before.peak_kilobytes >= LEAST_KILOBYTES;
}
