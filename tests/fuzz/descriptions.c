/* libFuzzer's entry point for descriptions: the bytes are one, a tilde, and an input for it.
 *
 * Nothing may crash, and an input that is accepted must survive being written and read again. */
#include "generators/description/spec.h"

#include <string.h>

static void read_input(const Spec *spec, const char *bytes, size_t size) {
    SpecFault fault;
    char *input = memcpy(allocate_zeroed(size + 1, 1), bytes, size);
    char *clean = spec_tidy(spec, input, size, &fault);
    char *again = clean ? spec_tidy(spec, clean, strlen(clean), &fault) : NULL;
    if (clean && (!again || strcmp(clean, again) != 0))
        abort();
    free(input);
    free(clean);
    free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *bytes = (const char *)data, *tilde = size ? memchr(bytes, '~', size) : NULL;
    size_t length = tilde ? (size_t)(tilde - bytes) : size;
    char *description = memcpy(allocate_zeroed(length + 1, 1), bytes, length);
    Spec *spec = spec_parse(description, length, &(SpecFault){0});
    if (spec && tilde)
        read_input(spec, tilde + 1, size - length - 1);
    if (spec)
        spec_destroy(spec);
    free(description);
    return 0;
}
