/* network.h's kernel for arm64, where NEON is always present. */
#include <arm_neon.h>

static int neon_kernel(const Weights *w, const Sums *before, const Change *change, Sums *after, int turn) {
    enum { HELD = 16 }; /* registers of sums in flight */
    int8_t active[2 * WIDTH];
    int32_t middle[MIDDLE];
    for (int side = 0; side < 2; side++)
        for (int base = 0; base < WIDTH; base += 8 * HELD) {
            int16x8_t sums[HELD];
            for (int i = 0; i < HELD; i++) sums[i] = vld1q_s16(before->view[side] + base + 8 * i);
            for (int n = 0; n < change->adds; n++)
                for (int i = 0; i < HELD; i++)
                    sums[i] = vaddq_s16(sums[i], vld1q_s16(w->input[SEEN_BY(side, change->added[n])] + base + 8 * i));
            for (int n = 0; n < change->removes; n++)
                for (int i = 0; i < HELD; i++)
                    sums[i] = vsubq_s16(sums[i], vld1q_s16(w->input[SEEN_BY(side, change->removed[n])] + base + 8 * i));
            for (int i = 0; i < HELD; i++) {
                vst1q_s16(after->view[side] + base + 8 * i, sums[i]);
                vst1_s8(active + (side ^ turn) * WIDTH + base + 8 * i, vmax_s8(vqshrn_n_s16(sums[i], 2), vdup_n_s8(0)));
            }
        }

    int32x4_t halves[MIDDLE / 2]; /* two partial sums for each output */
    for (int j = 0; j < MIDDLE / 2; j++) halves[j] = vdupq_n_s32(0);
    for (int i = 0; i < 2 * WIDTH / 4; i++) {
        int32_t word;
        memcpy(&word, active + 4 * i, 4);
        int8x8_t four = vreinterpret_s8_s32(vdup_n_s32(word));
        const int8_t *row = (const int8_t *)w->middle[i];
        for (int j = 0; j < MIDDLE / 2; j++) halves[j] = vpadalq_s16(halves[j], vmull_s8(four, vld1_s8(row + 8 * j)));
    }
    for (int j = 0; j < MIDDLE / 4; j++)
        vst1q_s32(middle + 4 * j, vaddq_s32(vld1q_s32(w->middle_bias + 4 * j), vpaddq_s32(halves[2 * j], halves[2 * j + 1])));
    return top_layers(w, middle);
}

static inline Kernel fastest_kernel(void) { return neon_kernel; }
