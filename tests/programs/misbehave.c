/* Misbehaves in the way that its argument names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Leaves a grandchild in a session of its own, and writes both their numbers to the file. */
static void linger(const char *path) {
    if (fork() == 0)
        setsid();
    FILE *file = fopen(path, "a");
    fprintf(file, "%ld\n", (long)getpid());
    fclose(file);
    for (;;)
        pause();
}

static void hoard(void) {
    static char *volatile latest;
    while ((latest = malloc(1 << 20)))
        memset(latest, 1, 1 << 20);
}

static int descend(int depth) {
    volatile char frame[1024] = {0};
    return depth ? descend(depth - 1) + frame[depth % 1024] : 0;
}

int main(int argc, char **argv) {
    const char *way = argc > 1 ? argv[1] : "";
    if (strcmp(way, "abort") == 0)
        abort();
    if (strcmp(way, "linger") == 0)
        linger(argv[2]);
    if (strcmp(way, "hoard") == 0)
        hoard();
    if (strcmp(way, "recurse") == 0)
        return printf("%d\n", descend(100000)) < 0;
    while (strcmp(way, "flood") == 0)
        puts("more");
    return 3;
}
