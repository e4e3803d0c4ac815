#include "bench/commands/case_file.h"

#include "bench/output/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

void case_file_open(CaseFile *input, const char *path, const Problem *problem,
                    const Format *format) {
    bool piped = !path || strcmp(path, "-") == 0;
    int descriptor = piped ? STDIN_FILENO : open(path, O_RDONLY);
    if (descriptor < 0)
        die("cannot open %s: %s", path, strerror(errno));
    text_open_descriptor(&input->text, descriptor, piped ? "standard input" : path);
    cases_begin(&input->cases, problem, format, &input->text);
}

void *case_file_next(CaseFile *input) {
    void *instance = cases_next(&input->cases);
    if (text_failed(&input->text))
        die("%s", cases_describe_failure(&input->cases));
    return instance;
}

void case_file_close(CaseFile *input) {
    if (input->text.descriptor != STDIN_FILENO)
        close(input->text.descriptor);
    text_close(&input->text);
}
