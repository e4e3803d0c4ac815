/* Instruction-set levels: which ones this CPU has, and which one is in use.
 *
 * A source file that includes lanes.h is compiled once per level, and names its functions with
 * ISA_NAME. Other code declares them with ISA_DECLARE and calls them through ISA_PICK. */
#pragma once

#include <stdbool.h>

typedef enum { ISA_PORTABLE, ISA_NEON, ISA_AVX2, ISA_AVX512, ISA_COUNT } Isa;

extern const char *const isa_names[ISA_COUNT];

bool isa_available(Isa isa);

/* The best available level, until isa_select names another. */
Isa isa_active(void);
void isa_select(Isa isa);

#if defined(__x86_64__)
#define ISA_DECLARE(Type, name) Type name##_portable, name##_avx2, name##_avx512
#define ISA_PICK_AT(name, isa)                                                                     \
    ((isa) == ISA_AVX512 ? name##_avx512 : (isa) == ISA_AVX2 ? name##_avx2 : name##_portable)
#elif defined(__aarch64__)
#define ISA_DECLARE(Type, name) Type name##_portable, name##_neon
#define ISA_PICK_AT(name, isa) ((isa) == ISA_NEON ? name##_neon : name##_portable)
#else
#define ISA_DECLARE(Type, name) Type name##_portable
#define ISA_PICK_AT(name, isa) ((void)(isa), name##_portable)
#endif

#define ISA_PICK(name) ISA_PICK_AT(name, isa_active())
