/* Whether the processor has the instructions that the rest of the core is compiled for. */
#if defined(__x86_64__) || defined(_M_X64)
#if defined(_MSC_VER)
#include <intrin.h>
static unsigned feature_bits(void) { int r[4]; __cpuid(r, 1); return (unsigned)r[2]; }
#else
#include <cpuid.h>
static unsigned feature_bits(void) { unsigned a, b, c, d; __cpuid(1, a, b, c, d); return c; }
#endif
/* x86-64-v2: SSE3, SSSE3, CMPXCHG16B, SSE4.1, SSE4.2 and POPCNT. */
#define BASELINE (1u << 0 | 1u << 9 | 1u << 13 | 1u << 19 | 1u << 20 | 1u << 23)
#define dama_has_baseline() ((feature_bits() & BASELINE) == BASELINE)
#else
#define dama_has_baseline() 1
#endif
