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

/* The square of each sum, once it is held between 0 and 1. */
WITH_AVX2 static inline __m256i squared_avx2(__m256i x) {
    x = _mm256_min_epi16(_mm256_max_epi16(x, _mm256_setzero_si256()), _mm256_set1_epi16(SUM_ONE));
    return _mm256_mulhrs_epi16(x, _mm256_slli_epi16(x, 4));
}

WITH_AVX2 static inline void first_layer_avx2(
    const Weights *w, const Sums *before, const Change *change, Sums *after, int side, int32_t *active) {
    enum { HELD = 4 }; /* registers of sums in flight, for the board and again for its mirror image */
    for (int base = 0; base < WIDTH / 16; base += HELD) {
        __m256i sums[2][HELD];
        for (int m = 0; m < 2; m++)
            for (int i = 0; i < HELD; i++) sums[m][i] = LOAD(before->view[side][m], base + i);
        for (int n = 0; n < change->adds; n++)
            for (int m = 0; m < 2; m++)
                for (int i = 0; i < HELD; i++)
                    sums[m][i] = _mm256_add_epi16(sums[m][i], LOAD(w->input[SEEN_BY(side, m, change->added[n])], base + i));
        for (int n = 0; n < change->removes; n++)
            for (int m = 0; m < 2; m++)
                for (int i = 0; i < HELD; i++)
                    sums[m][i] = _mm256_sub_epi16(sums[m][i], LOAD(w->input[SEEN_BY(side, m, change->removed[n])], base + i));
        for (int m = 0; m < 2; m++)
            for (int i = 0; i < HELD; i++) STORE(after->view[side][m], base + i, sums[m][i]);
        for (int i = 0; i < HELD; i += 2) {
            __m256i low = _mm256_add_epi16(squared_avx2(sums[0][i]), squared_avx2(sums[1][i]));
            __m256i high = _mm256_add_epi16(squared_avx2(sums[0][i + 1]), squared_avx2(sums[1][i + 1]));
            STORE(active, (base + i) / 2, _mm256_permute4x64_epi64(_mm256_packus_epi16(low, high), 0xD8));
        }
    }
}

WITH_AVX2 static int avx2_kernel(const Weights *w, const Sums *before, const Change *change, Sums *after, int turn) {
    const Phase *phase = &w->phases[change->facts[0]];
    int32_t active[2 * WIDTH / 4], pairs[MIDDLE / 2];
    first_layer_avx2(w, before, change, after, turn, active);
    first_layer_avx2(w, before, change, after, turn ^ 1, active + WIDTH / 4);

    __m256i middle[MIDDLE / 8], top[TOP / 8], ones = _mm256_set1_epi16(1), total = _mm256_setzero_si256();
    for (int j = 0; j < MIDDLE / 8; j++) middle[j] = _mm256_setzero_si256();
    for (int base = 0; base < 2 * WIDTH / 4; base += WIDTH / 4) {
        __m256i shorts[MIDDLE / 8];
        for (int j = 0; j < MIDDLE / 8; j++) shorts[j] = _mm256_setzero_si256();
        for (int i = base; i < base + WIDTH / 4; i += 2) {
            __m256i one = _mm256_set1_epi32(active[i]), two = _mm256_set1_epi32(active[i + 1]);
            for (int j = 0; j < MIDDLE / 8; j++)
                shorts[j] = _mm256_add_epi16(shorts[j], _mm256_add_epi16(_mm256_maddubs_epi16(one, LOAD(phase->middle[i], j)),
                                                                         _mm256_maddubs_epi16(two, LOAD(phase->middle[i + 1], j))));
        }
        for (int j = 0; j < MIDDLE / 8; j++) middle[j] = _mm256_add_epi32(middle[j], _mm256_madd_epi16(shorts[j], ones));
    }
    for (int j = 0; j < MIDDLE / 8; j++) {
        for (int n = 0; n < FACTS; n++) middle[j] = _mm256_add_epi32(middle[j], LOAD(w->facts[change->facts[n]], j));
        middle[j] = clamped_avx2(_mm256_srai_epi32(middle[j], 3));
    }
    for (int j = 0; j < MIDDLE / 8; j += 2)
        STORE(pairs, j / 2, _mm256_permute4x64_epi64(_mm256_packs_epi32(middle[j], middle[j + 1]), 0xD8));

    for (int j = 0; j < TOP / 8; j++) top[j] = LOAD(phase->top_bias, j);
    for (int i = 0; i < MIDDLE / 2; i++)
        for (int j = 0; j < TOP / 8; j++)
            top[j] = _mm256_add_epi32(top[j], _mm256_madd_epi16(_mm256_set1_epi32(pairs[i]), LOAD(phase->top[i], j)));
    for (int j = 0; j < TOP / 8; j++)
        total = _mm256_add_epi32(total, _mm256_mullo_epi32(clamped_avx2(_mm256_srai_epi32(top[j], 10)), LOAD(phase->output, j)));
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
