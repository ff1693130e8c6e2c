#include "base/simd.h"

#if defined(SIMD_X86) && defined(__GNUC__)

feint_simd simd_best(void) {
    // These test that the operating system saves the wider registers, as well as that they exist.
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2")) {
        return FEINT_SIMD_SSE2;
    }
    return __builtin_cpu_supports("avx512bw") ? FEINT_SIMD_AVX512 : FEINT_SIMD_AVX2;
}

#elif defined(SIMD_X86)

#include <intrin.h>

static bool has_all(uint64_t bits, uint64_t wanted) {
    return (bits & wanted) == wanted;
}

feint_simd simd_best(void) {
    enum {
        OSXSAVE_AND_AVX = 3 << 27,
        AVX2 = 1 << 5,
        AVX512_F_AND_BW = 1 << 16 | 1 << 30,
        SAVES_YMM = 0x06,
        SAVES_ZMM = 0xe6,
    };
    int registers[4];
    __cpuid(registers, 1);
    if (!has_all((uint32_t)registers[2], OSXSAVE_AND_AVX)) {
        return FEINT_SIMD_SSE2;
    }
    __cpuidex(registers, 7, 0);
    uint32_t features = (uint32_t)registers[1];
    if (!has_all(_xgetbv(0), SAVES_YMM) || !has_all(features, AVX2)) {
        return FEINT_SIMD_SSE2;
    }
    return has_all(_xgetbv(0), SAVES_ZMM) && has_all(features, AVX512_F_AND_BW) ? FEINT_SIMD_AVX512
                                                                                : FEINT_SIMD_AVX2;
}

#elif defined(SIMD_NEON)

feint_simd simd_best(void) {
    return FEINT_SIMD_NEON;
}

#else

feint_simd simd_best(void) {
    return FEINT_SIMD_SCALAR;
}

#endif

bool feint_simd_available(feint_simd simd) {
    feint_simd best = simd_best();
    if (simd == FEINT_SIMD_BEST || simd == FEINT_SIMD_SCALAR || simd == best) {
        return true;
    }
    return best != FEINT_SIMD_NEON && simd >= FEINT_SIMD_SSE2 && simd < best;
}
