/* What C spells differently for each compiler. */
#ifndef DAMA_INTRINSICS_H
#define DAMA_INTRINSICS_H
#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#include <stdlib.h>
#define dama_flip(b) _byteswap_uint64(b)
static __inline int dama_first(uint64_t b) { unsigned long i; _BitScanForward64(&i, b); return (int)i; }
static __inline int dama_last(uint64_t b) { unsigned long i; _BitScanReverse64(&i, b); return (int)i; }
#if defined(_M_ARM64)
#define dama_count(b) ((int)_CountOneBits64(b))
#define dama_prefetch(p) __prefetch(p)
#else
#define dama_count(b) ((int)__popcnt64(b))
#define dama_prefetch(p) _mm_prefetch((const char *)(p), _MM_HINT_T0)
#endif
#else
#define dama_first(b) __builtin_ctzll(b)
#define dama_last(b) (63 - __builtin_clzll(b))
#define dama_flip(b) __builtin_bswap64(b)
#define dama_count(b) __builtin_popcountll(b)
#define dama_prefetch(p) __builtin_prefetch(p)
#endif

/* The bounds of raw pointers, which no sanitizer sees inside one allocation. */
#if defined(DAMA_CHECKED)
#define dama_check(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define dama_check(condition) ((void)(condition))
#endif

/* A flag that another thread raises. */
#define dama_is_raised(p) (*(volatile int *)(p))

/* Asks for large pages, without which most of a hash table look-up is spent translating its address. */
#if defined(__linux__)
#include <sys/mman.h>
static inline void dama_use_large_pages(char *memory, size_t size) {
    size_t skipped = -(uintptr_t)memory & 4095;
    madvise(memory + skipped, size - skipped, MADV_HUGEPAGE);
}
#else
#define dama_use_large_pages(memory, size) ((void)0)
#endif

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#define NOMINMAX
#include <windows.h>
/* It defines these two words away, and the core's fields may use them. */
#undef near
#undef far
#undef NEAR
#undef FAR
#define NEAR
#define FAR
static __inline double dama_now(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}
#else
#include <time.h>
static inline double dama_now(void) {
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return (double)t.tv_sec + (double)t.tv_nsec * 1e-9;
}
#endif
#endif
