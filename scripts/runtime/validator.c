/* The input validator of an exported package. */
#include "generators/description/spec.h"

#include <string.h>

enum { VALID = 42, INVALID = 43 };

extern const char input_description[];

static int refuse(long line, const char *cause) {
    fprintf(stderr, "line %ld: %s\n", line, cause);
    exit(INVALID);
}

int main(void) {
    static SpecFault fault;
    static Buffer input;
    const Spec *spec = spec_parse(input_description, strlen(input_description), &fault);
    if (!spec) {
        fprintf(stderr, "the description, line %ld: %s\n", fault.line, fault.cause);
        return EXIT_FAILURE;
    }
    FILE *copy = buffer_open(&input);
    char block[BUFSIZ];
    for (size_t size = 1; size > 0 && !feof(stdin) && !ferror(stdin); fwrite(block, 1, size, copy))
        size = fread(block, 1, sizeof block, stdin);
    buffer_close(&input);
    const char *strict = lasting(spec_tidy(spec, input.bytes, input.size, &fault));
    if (!strict)
        return refuse(fault.line, fault.cause);
    size_t same = 0;
    long line = 1;
    for (; strict[same] && strict[same] == input.bytes[same]; same++)
        line += strict[same] == '\n';
    return !strict[same] && same == input.size
               ? VALID
               : refuse(line, "a space, a line end or a number is not written as it should be");
}
