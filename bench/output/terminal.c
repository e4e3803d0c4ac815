#include "bench/output/terminal.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

enum { SCREEN_LINES = 40, SCREEN_BYTES = 2000, LONGEST_LINE = 200 };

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

void print_quoted_end(FILE *out, const char *text, int most_lines) {
    const char *start = text + strlen(text);
    for (int lines = 0; start > text && lines < most_lines; lines++)
        for (start--; start > text && start[-1] != '\n';)
            start--;
    if (start > text)
        fputs("    ...\n", out);
    print_quoted(out, start, most_lines);
}

char *printable(const char *text) {
    char *copy = copy_text(text);
    for (char *at = copy; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7f)
            *at = '?';
    return copy;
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

void print_command(FILE *out, const Words *command) {
    for (int i = 0; i < command->count; i++) {
        fputs(i ? " " : "", out);
        print_shell_word(out, command->words[i]);
    }
}

void print_csv_field(FILE *out, const char *text) {
    bool formula = *text && strchr("=+-@\t\r", *text);
    bool quoted = formula || text[strcspn(text, ",;\"\r\n")];
    if (quoted)
        fputc('"', out);
    if (formula)
        fputc('\'', out);
    for (; *text; text++)
        fprintf(out, *text == '"' ? "\"%c" : "%c", *text);
    fputs(quoted ? "\"" : "", out);
}

double round_to(double value, int digits) {
    char text[32];
    snprintf(text, sizeof text, "%.*e", digits - 1, value);
    return strtod(text, NULL);
}

double round_down_to(double value, int digits) {
    double nearest = round_to(value, digits),
           last_place = pow(10, floor(log10(value)) - digits + 1);
    return nearest > value ? round_to(nearest - last_place, digits) : nearest;
}

Figure rounded(double value, int digits) {
    Figure shown;
    value = round_to(value, digits);
    int whole_digits = value > 0 && isfinite(value) ? (int)floor(log10(value) + 1e-9) + 1 : 1;
    snprintf(shown.text, sizeof shown.text, "%.*f", MAX(digits - whole_digits, 0), value);
    return shown;
}

Figure duration_to(double seconds, int digits) {
    static const char *const units[] = {"s", "ms", "us", "ns"};
    size_t unit = 0;
    for (seconds = round_to(seconds, digits); seconds < 0.99999 && unit + 1 < COUNT_OF(units);
         unit++)
        seconds *= 1000;
    Figure shown;
    snprintf(shown.text, sizeof shown.text, "%.40s %s", rounded(seconds, digits).text, units[unit]);
    return shown;
}

Figure duration(double seconds) {
    return duration_to(seconds, 3);
}

int finish_output(ExitStatus status) {
    if (fflush(stdout) != 0 || ferror(stdout))
        die("cannot write the output: %s", strerror(errno));
    return (int)status;
}
