/* The evaluation network's arithmetic. Cython has no vector types, so these kernels are C: AVX2 (chosen at run
 * time), NEON, and a portable one. All are exact integer sums, so they give the same scores.
 * docs/engine.md gives the layers and their scales. */
#ifndef DAMA_NETWORK_H
#define DAMA_NETWORK_H
#include <stdint.h>
#include <string.h>

enum { FEATURES = 256, WIDTH = 128, MIDDLE = 16, TOP = 32, ONE = 1016 };

/* The weights file is this struct, little-endian. A feature is kind * 64 + square, as the viewing side sees it. */
typedef struct {
    int16_t input[FEATURES][WIDTH];
    int16_t input_bias[WIDTH];
    int8_t middle[2 * WIDTH / 4][MIDDLE][4];
    int32_t middle_bias[MIDDLE];
    int16_t top[MIDDLE / 2][TOP][2];
    int32_t top_bias[TOP];
    int32_t output[TOP];
    int32_t worth[FEATURES];
} Weights;

/* The first layer's sums as White and as Black see the board. */
typedef struct { int16_t view[2][WIDTH]; } Sums;

/* The features, as White sees them, that differ between two boards. */
typedef struct { int added[32], removed[32], adds, removes; } Change;

/* Black sees the colours swapped and the board upside down. */
#define SEEN_BY(side, feature) ((side) ? (feature) ^ (128 | 56) : (feature))

typedef int (*Kernel)(const Weights *w, const Sums *before, const Change *change, Sums *after, int turn);

static inline int clamped(int x, int most) { return x < 0 ? 0 : x > most ? most : x; }

static inline int top_layers(const Weights *w, const int32_t *middle) {
    int32_t top[TOP], total = 0;
    memcpy(top, w->top_bias, sizeof top);
    for (int i = 0; i < MIDDLE; i++) {
        int active = clamped(middle[i] >> 3, ONE);
        for (int j = 0; j < TOP; j++) top[j] += active * w->top[i / 2][j][i % 2];
    }
    for (int j = 0; j < TOP; j++) total += clamped(top[j] >> 10, ONE) * w->output[j];
    return total;
}

static int portable_kernel(const Weights *w, const Sums *before, const Change *change, Sums *after, int turn) {
    uint8_t active[2 * WIDTH];
    int32_t middle[MIDDLE];
    int16_t products[MIDDLE * 4];
    int32_t lanes[MIDDLE * 4] = {0};
    for (int side = 0; side < 2; side++) {
        int16_t sums[WIDTH];
        memcpy(sums, before->view[side], sizeof sums);
        for (int n = 0; n < change->adds; n++)
            for (int i = 0; i < WIDTH; i++) sums[i] += w->input[SEEN_BY(side, change->added[n])][i];
        for (int n = 0; n < change->removes; n++)
            for (int i = 0; i < WIDTH; i++) sums[i] -= w->input[SEEN_BY(side, change->removed[n])][i];
        memcpy(after->view[side], sums, sizeof sums);
        for (int i = 0; i < WIDTH; i++) active[(side ^ turn) * WIDTH + i] = (uint8_t)clamped(sums[i] >> 2, 127);
    }
    for (int i = 0; i < 2 * WIDTH / 4; i++) {
        for (int j = 0; j < MIDDLE; j++)
            for (int k = 0; k < 4; k++) products[4 * j + k] = (int16_t)(active[4 * i + k] * w->middle[i][j][k]);
        for (int j = 0; j < MIDDLE * 4; j++) lanes[j] += products[j];
    }
    for (int j = 0; j < MIDDLE; j++)
        middle[j] = w->middle_bias[j] + lanes[4 * j] + lanes[4 * j + 1] + lanes[4 * j + 2] + lanes[4 * j + 3];
    return top_layers(w, middle);
}

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include "network_avx2.h"
#elif defined(__aarch64__) || defined(_M_ARM64)
#include "network_neon.h"
#else
static inline Kernel fastest_kernel(void) { return portable_kernel; }
#endif
#endif
