/* The slice solver's inner loops. Each works on the codes of 64 positions that differ only in the waiting army. */
#ifndef DAMA_LANES_H
#define DAMA_LANES_H
#include <stdint.h>
#include <string.h>

#if defined(__aarch64__) || defined(_M_ARM64)
#include <arm_neon.h>
typedef uint8x16_t dama_bytes;
#define dama_bytes_load(p) vld1q_u8(p)
#define dama_bytes_store(p, a) vst1q_u8(p, a)
#define dama_bytes_of(n) vdupq_n_u8((uint8_t)(n))
#define dama_bytes_min(a, b) vminq_u8(a, b)
#define dama_bytes_or(a, b) vorrq_u8(a, b)
#define dama_bytes_and(a, b) vandq_u8(a, b)
#define dama_bytes_equal(a, b) vceqq_u8(a, b)
#else
#include <emmintrin.h>
typedef __m128i dama_bytes;
#define dama_bytes_load(p) _mm_loadu_si128((const __m128i *)(p))
#define dama_bytes_store(p, a) _mm_storeu_si128((__m128i *)(p), a)
#define dama_bytes_of(n) _mm_set1_epi32((int)((uint8_t)(n) * 0x01010101u))
#define dama_bytes_min(a, b) _mm_min_epu8(a, b)
#define dama_bytes_or(a, b) _mm_or_si128(a, b)
#define dama_bytes_and(a, b) _mm_and_si128(a, b)
#define dama_bytes_equal(a, b) _mm_cmpeq_epi8(a, b)
#endif

/* codes.pxd says what a code means. */
enum { DAMA_LANES = 64, DAMA_DRAWN = 127, DAMA_NO_POSITION = 255 };

typedef struct {
    uint8_t limit; /* the move limit, or 0 to measure the distance to the end */
    uint8_t men_restart; /* whether a man's move restarts the count */
} dama_measure;

/* These give a move's code from the code of the position that it reaches. They have no branches, to be vectorised. */
static inline uint8_t dama_distance_before(uint8_t code) { return (uint8_t)(255 - code - (code <= DAMA_DRAWN)); }

static inline uint8_t dama_count_before_king(uint8_t code, uint8_t limit) {
    uint8_t win = (uint8_t)(254 - code), loss = (uint8_t)(code == DAMA_NO_POSITION ? 0 : -code);
    uint8_t other = loss <= limit && code > DAMA_DRAWN ? loss : (uint8_t)DAMA_DRAWN;
    return code < limit ? win : other;
}

static inline uint8_t dama_count_before_man(uint8_t code, uint8_t men_restart) {
    uint8_t most = men_restart ? 1 : DAMA_DRAWN, loss = (uint8_t)~code, count = code < 1 ? 1 : code;
    uint8_t win = (uint8_t)~(count < most ? count : most);
    uint8_t other = code == DAMA_DRAWN ? code : loss < most ? loss : most;
    return code < DAMA_DRAWN ? win : other;
}

static inline uint8_t dama_code_before(uint8_t code, int is_king, dama_measure measure) {
    if (!measure.limit) return dama_distance_before(code);
    return is_king ? dama_count_before_king(code, measure.limit) : dama_count_before_man(code, measure.men_restart);
}

static inline void dama_raise_by_move(uint8_t *__restrict best, const uint8_t *__restrict after, int is_king,
                                      dama_measure measure) {
    uint8_t codes[DAMA_LANES];
    if (!measure.limit)
        for (int i = 0; i < DAMA_LANES; i++) codes[i] = dama_distance_before(after[i]);
    else if (is_king)
        for (int i = 0; i < DAMA_LANES; i++) codes[i] = dama_count_before_king(after[i], measure.limit);
    else
        for (int i = 0; i < DAMA_LANES; i++) codes[i] = dama_count_before_man(after[i], measure.men_restart);
    for (int i = 0; i < DAMA_LANES; i++) best[i] = best[i] > codes[i] ? best[i] : codes[i];
}

/* A step is twice the row that it reaches, plus 1 if it passes over the end of the step before. Where that end is no
   position, a waiting piece stands on it. */
static inline void dama_raise_by_steps(uint8_t *best, const uint8_t *rows, const uint32_t *step, const uint32_t *end,
                                       int is_king, dama_measure measure) {
    const dama_bytes none = dama_bytes_of(DAMA_NO_POSITION);
    dama_bytes least[4] = {none, none, none, none}, blocked[4] = {none, none, none, none};
    uint8_t after[DAMA_LANES];
    if (step == end) return;
    for (; step < end; step++) {
        const uint8_t *row = rows + (size_t)(*step >> 1) * DAMA_LANES;
        dama_bytes passes = dama_bytes_of(0 - (*step & 1));
        for (int i = 0; i < 4; i++) {
            dama_bytes codes = dama_bytes_or(dama_bytes_load(row + 16 * i), dama_bytes_and(blocked[i], passes));
            blocked[i] = dama_bytes_equal(codes, none);
            least[i] = dama_bytes_min(least[i], codes);
        }
    }
    for (int i = 0; i < 4; i++) dama_bytes_store(after + 16 * i, least[i]);
    dama_raise_by_move(best, after, is_king, measure);
}

/* Takes the best codes where the position is open, marks the lanes that changed, and returns whether any did. */
static inline int dama_update(uint8_t *__restrict codes, const uint8_t *__restrict best,
                              const uint8_t *__restrict is_open, uint8_t *__restrict changed) {
    uint8_t any = 0;
    for (int i = 0; i < DAMA_LANES; i++) {
        uint8_t difference = (codes[i] ^ best[i]) & is_open[i];
        codes[i] ^= difference;
        changed[i] |= difference;
        any |= difference;
    }
    return any;
}

static inline void dama_to_column(const uint8_t *__restrict codes, uint8_t *__restrict column) {
    for (int i = 0; i < DAMA_LANES; i++) column[i * DAMA_LANES] = codes[i];
}
#endif
