/// What the wide_*.h headers share. Each defines the type `wide`, of WIDE_LANES floats, and the same
/// operations on it, which round alike on every processor. wide_scalar.h says what each one means.
#ifndef FEINT_BASE_WIDE_H
#define FEINT_BASE_WIDE_H

#include <stddef.h>
#include <stdint.h>

// A function asks for its own instructions, so that no file needs compiler flags of its own.
#if defined(__GNUC__)
#define WIDE_USES(instructions) __attribute__((target(instructions)))
#else
#define WIDE_USES(instructions)
#endif

// Forced on a debug or sanitized build, inlining would take minutes and a great deal of stack.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
#define WIDE_INLINE static inline __attribute__((always_inline)) WIDE_TARGET
#define WIDE_UNROLL _Pragma("GCC unroll 4")
#else
#define WIDE_INLINE static inline WIDE_TARGET
#define WIDE_UNROLL
#endif

/// Floats from one row that wide_store_rows writes to the next.
#define WIDE_ROW_STRIDE ((size_t)16)

/// Two weights for wide_mix_keys, from -32768 to 0.
typedef struct wide_ratio {
    int16_t first, second;
} wide_ratio;

/// Both weights, as they lie in memory.
static inline int32_t wide_ratio_bits(wide_ratio ratio) {
    return (int32_t)((uint32_t)(uint16_t)ratio.first | (uint32_t)(uint16_t)ratio.second << 16);
}

#endif
