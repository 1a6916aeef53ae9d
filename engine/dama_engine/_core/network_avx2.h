/* network.h's kernel for x86-64 processors that have AVX2. */
#include <immintrin.h>
#if defined(_MSC_VER) && defined(__clang__) /* clang-cl leaves out what the command line has not enabled */
#include <smmintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#endif

#if defined(_MSC_VER) && !defined(__clang__)
#define WITH_AVX2
#else
#define WITH_AVX2 __attribute__((target("avx2")))
#endif
#define LOAD(base, i) _mm256_loadu_si256((const __m256i *)(base) + (i))
#define STORE(base, i, value) _mm256_storeu_si256((__m256i *)(base) + (i), value)

WITH_AVX2 static inline __m256i clamped_avx2(__m256i x) {
    return _mm256_min_epi32(_mm256_max_epi32(x, _mm256_setzero_si256()), _mm256_set1_epi32(ONE));
}

WITH_AVX2 static int avx2_kernel(const Weights *w, const Sums *before, const Change *change, Sums *after, int turn) {
    enum { HELD = 8 }; /* registers of sums in flight */
    int32_t active[2 * WIDTH / 4], pairs[MIDDLE / 2];
    for (int side = 0; side < 2; side++)
        for (int base = 0; base < WIDTH / 16; base += HELD) {
            __m256i sums[HELD];
            for (int i = 0; i < HELD; i++) sums[i] = LOAD(before->view[side], base + i);
            for (int n = 0; n < change->adds; n++)
                for (int i = 0; i < HELD; i++)
                    sums[i] = _mm256_add_epi16(sums[i], LOAD(w->input[SEEN_BY(side, change->added[n])], base + i));
            for (int n = 0; n < change->removes; n++)
                for (int i = 0; i < HELD; i++)
                    sums[i] = _mm256_sub_epi16(sums[i], LOAD(w->input[SEEN_BY(side, change->removed[n])], base + i));
            for (int i = 0; i < HELD; i++) STORE(after->view[side], base + i, sums[i]);
            for (int i = 0; i < HELD; i += 2) {
                __m256i bytes = _mm256_packs_epi16(_mm256_srai_epi16(sums[i], 2), _mm256_srai_epi16(sums[i + 1], 2));
                bytes = _mm256_permute4x64_epi64(_mm256_max_epi8(bytes, _mm256_setzero_si256()), 0xD8);
                STORE(active, (side ^ turn) * (WIDTH / 32) + (base + i) / 2, bytes);
            }
        }

    __m256i low = LOAD(w->middle_bias, 0), high = LOAD(w->middle_bias, 1), ones = _mm256_set1_epi16(1);
    for (int i = 0; i < 2 * WIDTH / 4; i++) {
        __m256i four = _mm256_set1_epi32(active[i]);
        low = _mm256_add_epi32(low, _mm256_madd_epi16(_mm256_maddubs_epi16(four, LOAD(w->middle[i], 0)), ones));
        high = _mm256_add_epi32(high, _mm256_madd_epi16(_mm256_maddubs_epi16(four, LOAD(w->middle[i], 1)), ones));
    }
    low = _mm256_packs_epi32(clamped_avx2(_mm256_srai_epi32(low, 3)), clamped_avx2(_mm256_srai_epi32(high, 3)));
    STORE(pairs, 0, _mm256_permute4x64_epi64(low, 0xD8));

    __m256i total = _mm256_setzero_si256();
    for (int j = 0; j < TOP / 8; j++) {
        __m256i top = LOAD(w->top_bias, j);
        for (int i = 0; i < MIDDLE / 2; i++)
            top = _mm256_add_epi32(top, _mm256_madd_epi16(_mm256_set1_epi32(pairs[i]), LOAD(w->top[i], j)));
        top = clamped_avx2(_mm256_srai_epi32(top, 10));
        total = _mm256_add_epi32(total, _mm256_mullo_epi32(top, LOAD(w->output, j)));
    }
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
    half = _mm_add_epi32(half, _mm_shuffle_epi32(half, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
}

#if defined(_MSC_VER)
#include <intrin.h>
#if defined(__clang__)
__attribute__((target("xsave")))
#endif
static inline Kernel fastest_kernel(void) {
    int basic[4], extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    int is_saved_by_system = (basic[2] >> 27 & 1) && (_xgetbv(0) & 6) == 6;
    return is_saved_by_system && (extended[1] >> 5 & 1) ? avx2_kernel : portable_kernel;
}
#else
static inline Kernel fastest_kernel(void) { return __builtin_cpu_supports("avx2") ? avx2_kernel : portable_kernel; }
#endif
