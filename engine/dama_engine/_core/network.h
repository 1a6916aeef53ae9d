/* The evaluation network's arithmetic. Cython has no vector types, so these kernels are C: AVX2 (chosen at run
 * time), NEON, and a portable one. All are exact integer sums, so they give the same scores.
 * docs/engine.md gives the layers, and training/layout.py their scales. */
#ifndef DAMA_NETWORK_H
#define DAMA_NETWORK_H
#include <stdint.h>
#include <string.h>

enum { FEATURES = 256, WIDTH = 128, MIDDLE = 32, TOP = 32, PHASES = 4, FACTS = 5, FACT_ROWS = 389 };
enum { SUM_ONE = 512, ONE = 1024 };

/* The layers after the first, which each phase of the game has for itself. */
typedef struct {
    int8_t middle[2 * WIDTH / 4][MIDDLE][4];
    int16_t top[MIDDLE / 2][TOP][2];
    int32_t top_bias[TOP];
    int32_t output[TOP];
} Phase;

/* The weights file is this struct, little-endian. A feature is kind * 64 + square, as the viewing side sees it. */
typedef struct {
    int16_t input[FEATURES][WIDTH];
    int16_t input_bias[WIDTH];
    int32_t facts[FACT_ROWS][MIDDLE];
    Phase phases[PHASES];
    int32_t worth[FEATURES];
} Weights;

/* The first layer's sums as White and as Black see the board, each also in the mirror. */
typedef struct { int16_t view[2][2][WIDTH]; } Sums;

/* The features, as White sees them, that differ between two boards, and the new board's rows of `facts`.
 * The first of those is its phase. */
typedef struct { int added[32], removed[32], adds, removes, facts[FACTS]; } Change;

/* Black sees the colours swapped and the board upside down. */
#define SEEN_BY(side, is_mirrored, feature) ((feature) ^ (side) * (128 | 56) ^ (is_mirrored) * 7)

typedef int (*Kernel)(const Weights *w, const Sums *before, const Change *change, Sums *after, int turn);

static inline int clamped(int x, int most) { return x < 0 ? 0 : x > most ? most : x; }

/* The output, from the middle layer's weighted sums. */
static inline int top_layers(const Weights *w, const int *facts, int32_t *middle) {
    const Phase *phase = &w->phases[facts[0]];
    int32_t top[TOP], total = 0;
    for (int n = 0; n < FACTS; n++)
        for (int i = 0; i < MIDDLE; i++) middle[i] += w->facts[facts[n]][i];
    memcpy(top, phase->top_bias, sizeof top);
    for (int i = 0; i < MIDDLE / 2; i++) {
        int16_t even = (int16_t)clamped(middle[2 * i] >> 3, ONE), odd = (int16_t)clamped(middle[2 * i + 1] >> 3, ONE);
        for (int j = 0; j < TOP; j++) top[j] += even * phase->top[i][j][0] + odd * phase->top[i][j][1];
    }
    for (int j = 0; j < TOP; j++) total += clamped(top[j] >> 10, ONE) * phase->output[j];
    return total;
}

static int portable_kernel(const Weights *w, const Sums *before, const Change *change, Sums *after, int turn) {
    const Phase *phase = &w->phases[change->facts[0]];
    uint8_t active[2 * WIDTH];
    int32_t middle[MIDDLE] = {0};
    for (int side = 0; side < 2; side++) {
        int16_t squares[WIDTH] = {0};
        for (int is_mirrored = 0; is_mirrored < 2; is_mirrored++) {
            int16_t sums[WIDTH];
            memcpy(sums, before->view[side][is_mirrored], sizeof sums);
            for (int n = 0; n < change->adds; n++)
                for (int i = 0; i < WIDTH; i++) sums[i] += w->input[SEEN_BY(side, is_mirrored, change->added[n])][i];
            for (int n = 0; n < change->removes; n++)
                for (int i = 0; i < WIDTH; i++) sums[i] -= w->input[SEEN_BY(side, is_mirrored, change->removed[n])][i];
            memcpy(after->view[side][is_mirrored], sums, sizeof sums);
            for (int i = 0; i < WIDTH; i++) {
                int16_t x = (int16_t)clamped(sums[i], SUM_ONE);
                squares[i] += (int16_t)((x * x + 1024) >> 11);
            }
        }
        for (int i = 0; i < WIDTH; i++) active[(side ^ turn) * WIDTH + i] = (uint8_t)clamped(squares[i], 255);
    }
    /* Most inputs are 0, so half of a side's products add up within 16 bits, which is twice as fast as 32.
     * Should a sum ever pass them, it wraps round alike in every kernel. */
    for (int base = 0; base < 2 * WIDTH / 4; base += WIDTH / 4) {
        uint16_t lanes[MIDDLE * 4] = {0};
        for (int i = base; i < base + WIDTH / 4; i++)
            for (int j = 0; j < MIDDLE; j++)
                for (int k = 0; k < 4; k++) lanes[4 * j + k] += (uint16_t)(active[4 * i + k] * phase->middle[i][j][k]);
        for (int j = 0; j < MIDDLE * 2; j++) middle[j / 2] += (int16_t)(lanes[2 * j] + lanes[2 * j + 1]);
    }
    return top_layers(w, change->facts, middle);
}

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include "network_avx2.h"
#elif defined(__aarch64__) || defined(_M_ARM64)
#include "network_neon.h"
#else
static inline Kernel fastest_kernel(void) { return portable_kernel; }
#endif
#endif
