/* What the comments joust:start and joust:stop become in a copy of a C or C++ program. It is a part
 * of fork_server.c, and bench/judging/marked_copy.h has the protocol. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

void joust_start(void) __asm__("joust_start");
void joust_stop(void) __asm__("joust_stop");

static struct {
    FILE *file;
    long starts, stops;
    int is_out_of_turn;
    double began, seconds;
} marks;

static double marks_clock(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void marks_save(void) {
    marks.is_out_of_turn |= marks.starts < marks.stops || marks.starts > marks.stops + 1;
    marks.file = marks.file ? marks.file : fopen("joust.marks", "w");
    if (!marks.file)
        return;
    rewind(marks.file);
    fprintf(marks.file, "%ld %ld %d %.9f\n", marks.starts, marks.stops, marks.is_out_of_turn,
            marks.seconds);
    fflush(marks.file);
}

void joust_start(void) {
    marks.starts++;
    marks_save();
    getpgrp();
    marks.began = marks_clock();
}

void joust_stop(void) {
    marks.seconds += marks_clock() - marks.began;
    getppid();
    marks.stops++;
    marks_save();
}
