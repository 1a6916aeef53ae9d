/* The network in floats, and its gradient. A position has few pieces, so adding their rows is several times as fast
 * on a processor as the dense products of a tensor library. trainer.py compiles this. */
#include <math.h>

#include "network.h"

#define EACH(i, n) for (int i = 0; i < (n); i++)

typedef float Lanes __attribute__((vector_size(32), may_alias));
enum { LANES = 8, HELD = 8, BLOCK = LANES * HELD }; /* a block of floats stays in registers */

/* layout.LAYERS */
typedef struct {
    _Alignas(Lanes) float input[FEATURES][WIDTH];
    float input_bias[WIDTH];
    float facts[FACT_ROWS][MIDDLE];
    float middle[PHASES][MIDDLE][2 * WIDTH];
    float top[PHASES][TOP][MIDDLE];
    float top_bias[PHASES][TOP];
    float output[PHASES][TOP];
    float worth[FEATURES];
} Layers;

/* trainer.EXAMPLE */
typedef struct {
    uint64_t kinds[4];
    int16_t facts[FACTS + 3];
    float chance, lead;
} Example;

/* What the way forward leaves for the way back. */
typedef struct {
    _Alignas(Lanes) float sums[2][2][WIDTH];
    float active[2 * WIDTH], middle[MIDDLE], top[TOP];
    int features[32], pieces;
} Trace;

static inline float clipped(float x) { return fminf(fmaxf(x, 0), 1); }
static inline int is_unclipped(float x) { return (x > 0) & (x < 1); }
static inline Lanes *lanes(const float *floats) { return (Lanes *)floats; }

static float forward(const Layers *restrict w, const Example *restrict example, Trace *restrict t) {
    int phase = example->facts[0];
    float logit = 0;
    t->pieces = 0;
    EACH(kind, 4) for (uint64_t bits = example->kinds[kind]; bits; bits &= bits - 1)
        logit += w->worth[t->features[t->pieces++] = kind * 64 + __builtin_ctzll(bits)];

    memset(t->active, 0, sizeof t->active);
    EACH(side, 2) EACH(m, 2) {
        float *sums = t->sums[side][m];
        for (int base = 0; base < WIDTH; base += BLOCK) {
            Lanes held[HELD];
            EACH(i, HELD) held[i] = lanes(w->input_bias + base)[i];
            EACH(n, t->pieces) EACH(i, HELD) held[i] += lanes(w->input[SEEN_BY(side, m, t->features[n])] + base)[i];
            EACH(i, HELD) lanes(sums + base)[i] = held[i];
        }
        EACH(i, WIDTH) sums[i] = clipped(sums[i]);
        EACH(i, WIDTH) t->active[side * WIDTH + i] += sums[i] * sums[i];
    }
    for (int base = 0; base < MIDDLE; base += HELD) {
        Lanes held[HELD] = {0};
        EACH(i, 2 * WIDTH / LANES) EACH(j, HELD) held[j] += lanes(w->middle[phase][base + j])[i] * lanes(t->active)[i];
        EACH(j, HELD) {
            t->middle[base + j] = 0;
            EACH(lane, LANES) t->middle[base + j] += held[j][lane];
        }
    }
    EACH(n, FACTS) EACH(j, MIDDLE) t->middle[j] += w->facts[example->facts[n]][j];
    EACH(j, MIDDLE) t->middle[j] = clipped(t->middle[j]);
    EACH(k, TOP) {
        float sum = w->top_bias[phase][k];
        EACH(j, MIDDLE) sum += w->top[phase][k][j] * t->middle[j];
        t->top[k] = clipped(sum);
        logit += t->top[k] * w->output[phase][k];
    }
    return logit;
}

/* Add to g the gradient of a loss that rises by `slope` with the logit. */
static void backward(const Layers *restrict w, const Example *example, const Trace *restrict t, float slope, Layers *restrict g) {
    int phase = example->facts[0], unclipped[MIDDLE], total = 0;
    _Alignas(Lanes) float middle[MIDDLE] = {0}, active[2 * WIDTH], sums[WIDTH];
    EACH(n, t->pieces) EACH(m, 2) g->worth[SEEN_BY(0, m, t->features[n])] += slope;
    EACH(k, TOP) {
        float top = is_unclipped(t->top[k]) * slope * w->output[phase][k];
        g->output[phase][k] += slope * t->top[k];
        g->top_bias[phase][k] += top;
        EACH(j, MIDDLE) g->top[phase][k][j] += top * t->middle[j];
        EACH(j, MIDDLE) middle[j] += top * w->top[phase][k][j];
    }
    EACH(j, MIDDLE) {
        middle[j] *= is_unclipped(t->middle[j]);
        unclipped[total] = j;
        total += is_unclipped(t->middle[j]);
    }
    EACH(n, FACTS) EACH(j, MIDDLE) g->facts[example->facts[n]][j] += middle[j];
    for (int base = 0; base < 2 * WIDTH; base += BLOCK) {
        Lanes held[HELD] = {0};
        EACH(n, total) {
            int j = unclipped[n];
            float each = middle[j];
            EACH(i, HELD) held[i] += each * lanes(w->middle[phase][j] + base)[i];
            EACH(i, HELD) lanes(g->middle[phase][j] + base)[i] += each * lanes(t->active + base)[i];
        }
        EACH(i, HELD) lanes(active + base)[i] = held[i];
    }
    EACH(side, 2) EACH(m, 2) {
        const float *sum = t->sums[side][m];
        EACH(i, WIDTH) sums[i] = (sum[i] < 1 ? 2 * sum[i] : 0) * active[side * WIDTH + i];
        EACH(i, WIDTH) g->input_bias[i] += sums[i];
        for (int base = 0; base < WIDTH; base += BLOCK) {
            Lanes held[HELD];
            EACH(i, HELD) held[i] = lanes(sums + base)[i];
            EACH(n, t->pieces) {
                Lanes *row = lanes(g->input[SEEN_BY(side, m, t->features[n])] + base);
                EACH(i, HELD) row[i] += held[i];
            }
        }
    }
}

void find_logits(const Layers *w, const Example *examples, int total, float *logits) {
    Trace trace;
    EACH(n, total) logits[n] = forward(w, examples + n, &trace);
}

/* The loss is the squared error in the chance. A slope under `least` is raised to it in a matching share of the
 * examples, and the others are skipped: the mean is the same, in less time. */
void add_gradient(const Layers *w, const Example *examples, int total, float least, Layers *gradient) {
    Trace trace;
    float owed = least / 2;
    EACH(n, total) {
        float logit = forward(w, examples + n, &trace), chance = 1 / (1 + expf(-logit));
        float slope = 2 * (chance - examples[n].chance) * chance * (1 - chance);
        /* Chances say nothing once a game is decided. This still ranks such positions, so that wins get finished. */
        if (fabsf(examples[n].lead) > 3) slope += 0.001f * fminf(fmaxf(logit - examples[n].lead, -1), 1);
        if (fabsf(slope) < least) {
            if ((owed += fabsf(slope)) < least) continue;
            owed -= least;
            slope = copysignf(least, slope);
        }
        backward(w, examples + n, &trace, slope, gradient);
    }
}
