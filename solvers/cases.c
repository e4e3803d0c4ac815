#include "solvers/cases.h"

void cases_begin(CaseReader *reader, const Problem *problem, const Format *format, Text *text) {
    bool begun = text_begin(text);
    if (!format)
        format = problem->recognise ? problem->recognise(text_peek(text)) : problem->formats;
    *reader = (CaseReader){.problem = problem, .format = format, .text = text, .count = 1};
    if (begun && format->counted)
        text_number(text, "the number of cases", 1, MOST_CASES, &reader->count);
}

void *cases_next(CaseReader *reader) {
    Text *text = reader->text;
    if (text_failed(text))
        return NULL;
    if (reader->taken < reader->count) {
        text->case_number = (long)++reader->taken;
        return reader->format->read(text);
    }
    if (text_peek(text) != EOF)
        text_fail_expecting(text, "no text left over after the last case");
    return NULL;
}

static bool fits(const Problem *problem, const Format *format, Text *text) {
    if (!text_rewind(text))
        return false;
    CaseReader reader;
    cases_begin(&reader, problem, format, text);
    for (void *instance; (instance = cases_next(&reader));)
        problem->destroy(instance);
    return !text_failed(text);
}

char *cases_describe_failure(CaseReader *reader) {
    Buffer message;
    FILE *out = buffer_open(&message);
    fprintf(out, "%s, %s", reader->text->name, reader->text->error);
    const char *lead = "; the file does fit";
    for (const Format *other = reader->problem->formats; other->name; other++) {
        if (other != reader->format && fits(reader->problem, other, reader->text)) {
            fprintf(out, "%s --format %s", lead, other->name);
            lead = " or";
        }
    }
    return buffer_close(&message);
}

void batch_add(Batch *batch, void *instance) {
    batch->instances = reallocate(batch->instances, batch->count + 1, sizeof *batch->instances);
    batch->instances[batch->count++] = instance;
}

void batch_clear(Batch *batch) {
    for (size_t i = 0; i < batch->count; i++)
        batch->problem->destroy(batch->instances[i]);
    free(batch->instances);
    *batch = (Batch){.problem = batch->problem};
}

bool batch_read(Batch *batch, CaseReader *reader) {
    for (void *instance; (instance = cases_next(reader));)
        batch_add(batch, instance);
    return !text_failed(reader->text);
}

bool batch_parse(Batch *batch, const Format *format, const char *bytes, size_t size) {
    Text text;
    CaseReader reader;
    text_open_memory(&text, bytes, size, "");
    cases_begin(&reader, batch->problem, format, &text);
    return batch_read(batch, &reader);
}

void batch_write(FILE *out, const Batch *batch, const Format *format) {
    if (format->counted)
        fprintf(out, "%zu\n", batch->count);
    for (size_t i = 0; i < batch->count; i++)
        format->write(out, batch->instances[i]);
}

char *batch_text(const Batch *batch, const Format *format) {
    Buffer text;
    batch_write(buffer_open(&text), batch, format);
    return buffer_close(&text);
}

char *batch_answers(const Batch *batch, const Format *format) {
    Buffer text;
    FILE *out = buffer_open(&text);
    for (size_t i = 0; i < batch->count; i++) {
        Answer answer = problem_reference(batch->problem)->solve(batch->instances[i]);
        answer_write(out, format, &answer);
        free(answer.members);
    }
    return buffer_close(&text);
}
