#include "solvers/common/isa.h"

const char *const isa_names[ISA_COUNT] = {"portable", "neon", "avx2", "avx512"};

static Isa active = ISA_COUNT;

bool isa_available(Isa isa) {
    switch (isa) {
#if defined(__x86_64__)
    case ISA_AVX2:
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2");
    case ISA_AVX512:
#ifdef EMULATE_AVX512
        return true;
#else
        return isa_available(ISA_AVX2) && __builtin_cpu_supports("avx512f") &&
               __builtin_cpu_supports("avx512bw");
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
