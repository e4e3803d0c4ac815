#include "solvers/common/isa.h"

/* In a virtual machine, asking the CPU takes as long as solving a case. glibc has asked already. */
#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define CPU_HAS(glibc_name, compiler_name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define CPU_HAS(glibc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#endif

const char *const isa_names[ISA_COUNT] = {"portable", "neon", "avx2", "avx512"};

static Isa active = ISA_COUNT;

bool isa_available(Isa isa) {
    switch (isa) {
#if defined(__x86_64__)
    case ISA_AVX2:
        return CPU_HAS(AVX2, "avx2") && CPU_HAS(BMI1, "bmi") && CPU_HAS(BMI2, "bmi2");
    case ISA_AVX512:
#ifdef EMULATE_AVX512
        return true;
#else
        return isa_available(ISA_AVX2) && CPU_HAS(AVX512F, "avx512f") &&
               CPU_HAS(AVX512BW, "avx512bw");
#endif
#elif defined(__aarch64__)
    case ISA_NEON:
        return true;
#endif
    default:
        return isa == ISA_PORTABLE;
    }
}

Isa isa_active(void) {
    if (active == ISA_COUNT) {
        do
            active--;
        while (!isa_available(active));
    }
    return active;
}

void isa_select(Isa isa) {
    active = isa;
}
