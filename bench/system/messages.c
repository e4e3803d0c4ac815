#include "bench/system/messages.h"

#include "bench/system/children.h"

#include <stdarg.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { BAR_WIDTH = 20, WIDEST_LINE = 78 };

static int bar_columns; /* the width of the progress line on the screen; 0 if there is none */

static void say(const char *format, va_list arguments) {
    progress_clear();
    fflush(stdout);
    fputs("joust: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

/* This avoids exit(), at which a leak checker would report all the memory that is still in use. */
void give_up(void) {
    children_end_all();
    fflush(NULL);
    _Exit(EXIT_BAD_CALL);
}

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    give_up();
}

void note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

void progress(double fraction, const char *format, ...) {
    struct winsize window;
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) != 0)
        return;
    /* A line that reaches the last column may wrap, and could then not be written over. */
    bar_columns = window.ws_col ? MIN(window.ws_col - 1, WIDEST_LINE) : WIDEST_LINE;
    char bar[BAR_WIDTH + 1] = "", label[WIDEST_LINE];
    int width = MIN(BAR_WIDTH, bar_columns / 3), room = MAX(bar_columns - width - 3, 0);
    for (int i = 0; i < width; i++)
        bar[i] = i < fraction * width ? '#' : '.';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label, sizeof label, format, arguments);
    va_end(arguments);
    for (char *at = label; *at; at++)
        *at = (char)(*at >= ' ' && *at <= '~' ? *at : '?');
    fprintf(stderr, "\r[%s] %-*.*s", bar, room, room, label);
}

void progress_clear(void) {
    if (bar_columns)
        fprintf(stderr, "\r%*s\r", bar_columns, "");
    bar_columns = 0;
}
