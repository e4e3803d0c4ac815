#include "bench/output/terminal.h"

#include "bench/system/files.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 20, SCREEN_LINES = 40, SCREEN_BYTES = 2000, LONGEST_LINE = 200 };

static int bar_columns; /* of the bar that is on show */

static void say(const char *format, va_list arguments) {
    progress_clear();
    fflush(stdout);
    fputs("joust: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

/* Not exit(), where a leak checker would count whatever was in use at the time. */
void give_up(void) {
    scratch_remove_all();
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
    if (!isatty(STDERR_FILENO))
        return;
    char bar[BAR_WIDTH + 1] = "", label[56];
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < fraction * BAR_WIDTH ? '#' : '.';
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(label, sizeof label, format, arguments);
    va_end(arguments);
    bar_columns = fprintf(stderr, "\r[%s] %-*s", bar, (int)sizeof label - 1, label);
}

void progress_clear(void) {
    if (bar_columns)
        fprintf(stderr, "\r%*s\r", bar_columns, "");
    bar_columns = 0;
}

void print_outcome(bool good, const char *word) {
    progress_clear();
    const char *no_colour = getenv("NO_COLOR");
    if (isatty(STDOUT_FILENO) && !(no_colour && *no_colour))
        printf("\033[1;%dm%s\033[0m", good ? 32 : 31, word);
    else
        fputs(word, stdout);
}

void print_quoted(FILE *out, const char *text, int most_lines) {
    for (; *text && most_lines > 0; most_lines--) {
        size_t length = strcspn(text, "\n");
        fputs("    ", out);
        for (size_t i = 0; i < MIN(length, LONGEST_LINE); i++) {
            unsigned char byte = (unsigned char)text[i];
            if (byte != '\r')
                fputc((byte < ' ' && byte != '\t') || byte == 0x7f ? '?' : byte, out);
        }
        fputs(length > LONGEST_LINE ? "...\n" : "\n", out);
        text += length + (text[length] == '\n');
    }
    if (*text)
        fputs("    ...\n", out);
}

bool fits_on_screen(const char *text) {
    size_t lines = 0, bytes = 0;
    for (; text[bytes] && bytes <= SCREEN_BYTES; bytes++)
        lines += text[bytes] == '\n';
    return lines <= SCREEN_LINES && bytes <= SCREEN_BYTES;
}

void print_shell_word(FILE *out, const char *word) {
    const char *plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_";
    if (*word && word[strspn(word, plain)] == '\0') {
        fputs(word, out);
        return;
    }
    fputc('\'', out);
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    }
    fputc('\'', out);
}

Duration duration(double seconds) {
    static const char *const units[] = {"s", "ms", "us", "ns"};
    size_t unit = 0;
    for (; seconds < 1 && unit + 1 < COUNT_OF(units); unit++)
        seconds *= 1000;
    Duration shown;
    snprintf(shown.text, sizeof shown.text, "%.*f %s", (seconds < 10) + (seconds < 100), seconds,
             units[unit]);
    return shown;
}

int finish_output(ExitStatus status) {
    if (fflush(stdout) != 0 || ferror(stdout))
        die("cannot write the output: %s", strerror(errno));
    return (int)status;
}
