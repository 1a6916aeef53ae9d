/* network.h's kernel for arm64, where NEON is always present. */
#include <arm_neon.h>

/* The square of each sum, once it is held between 0 and 1. */
static inline int16x8_t squared_neon(int16x8_t x) {
    x = vminq_s16(vmaxq_s16(x, vdupq_n_s16(0)), vdupq_n_s16(SUM_ONE));
    return vqrdmulhq_s16(x, vshlq_n_s16(x, 4));
}

static int neon_kernel(const Weights *w, const Sums *before, const Change *change, Sums *after, int turn) {
    enum { HELD = 8 }; /* registers of sums in flight, for the board and again for its mirror image */
    int16_t active[2 * WIDTH];
    int32_t middle[MIDDLE] = {0};
    for (int side = 0; side < 2; side++)
        for (int base = 0; base < WIDTH; base += 8 * HELD) {
            int16x8_t sums[2][HELD];
            for (int m = 0; m < 2; m++) {
                for (int i = 0; i < HELD; i++) sums[m][i] = vld1q_s16(before->view[side][m] + base + 8 * i);
                for (int n = 0; n < change->adds; n++)
                    for (int i = 0; i < HELD; i++)
                        sums[m][i] = vaddq_s16(sums[m][i], vld1q_s16(w->input[SEEN_BY(side, m, change->added[n])] + base + 8 * i));
                for (int n = 0; n < change->removes; n++)
                    for (int i = 0; i < HELD; i++)
                        sums[m][i] = vsubq_s16(sums[m][i], vld1q_s16(w->input[SEEN_BY(side, m, change->removed[n])] + base + 8 * i));
                for (int i = 0; i < HELD; i++) vst1q_s16(after->view[side][m] + base + 8 * i, sums[m][i]);
            }
            for (int i = 0; i < HELD; i++) {
                int16x8_t both = vaddq_s16(squared_neon(sums[0][i]), squared_neon(sums[1][i]));
                vst1q_s16(active + (side ^ turn) * WIDTH + base + 8 * i, vminq_s16(both, vdupq_n_s16(255)));
            }
        }

    for (int base = 0; base < 2 * WIDTH / 4; base += WIDTH / 4) {
        int16x8_t lanes[MIDDLE / 2]; /* four partial sums for each output */
        for (int j = 0; j < MIDDLE / 2; j++) lanes[j] = vdupq_n_s16(0);
        for (int i = base; i < base + WIDTH / 4; i++) {
            int16x8_t four = vcombine_s16(vld1_s16(active + 4 * i), vld1_s16(active + 4 * i));
            const int8_t *row = (const int8_t *)w->phases[change->facts[0]].middle[i];
            for (int j = 0; j < MIDDLE / 2; j++) lanes[j] = vmlaq_s16(lanes[j], four, vmovl_s8(vld1_s8(row + 8 * j)));
        }
        for (int j = 0; j < MIDDLE / 4; j++)
            vst1q_s32(middle + 4 * j, vpadalq_s16(vld1q_s32(middle + 4 * j), vpaddq_s16(lanes[2 * j], lanes[2 * j + 1])));
    }
    return top_layers(w, change->facts, middle);
}

static inline Kernel fastest_kernel(void) { return neon_kernel; }
