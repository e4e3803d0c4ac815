/* Linked into a program that clang has built to report narrowed and wrapped integers. It stands in
 * for UBSan's library, which many systems lack, and reports each place once on standard error. */
#include <stdint.h>
#include <stdio.h>
#include <unwind.h>

/* As clang lays them out. */
typedef struct {
    uint16_t kind, width; /* bit 0 is the sign, and the rest the logarithm of the bits */
    char name[];
} Type;

typedef struct {
    const char *file;
    uint32_t line, column;
    const Type *type, *narrowed_to; /* the second only for a conversion */
} Place;

static _Unwind_Reason_Code print_caller(struct _Unwind_Context *frame, void *frames_left) {
    fprintf(stderr, " %jx", (uintmax_t)_Unwind_GetIP(frame) - 1); /* inside the call */
    return --*(int *)frames_left > 0 ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* The second line has the addresses of the calls that led there, for a place inside a library. */
static void report(Place *place, const char *what, const Type *type) {
    if (place->column == UINT32_MAX)
        return;
    place->column = UINT32_MAX;
    fprintf(stderr, "\njoust-narrowing %s:%u: a value %s %s\n", place->file, place->line, what,
            type->name);
    _Unwind_Backtrace(print_caller, &(int){12});
    fputc('\n', stderr);
}

/* Unsigned arithmetic in 64 bits wraps on purpose: in hashes, random numbers and size() - 1. */
static void report_wrap(Place *place) {
    if (1 << (place->type->width >> 1) < 64)
        report(place, "wraps round in", place->type);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): clang chose these names. */
void __ubsan_handle_implicit_conversion(Place *place) {
    report(place, "does not fit into", place->narrowed_to);
}

void __ubsan_handle_add_overflow(Place *place) {
    report_wrap(place);
}

void __ubsan_handle_sub_overflow(Place *place) {
    report_wrap(place);
}

void __ubsan_handle_mul_overflow(Place *place) {
    report_wrap(place);
}

void __ubsan_handle_negate_overflow(Place *place) {
    (void)place; /* as in x & -x */
}
/* NOLINTEND(bugprone-reserved-identifier) */
