/* An impact rings a few damped modes, with a puff of noise for the contact and the room. A harder
 * impact has a shorter contact (Hertz: as the speed to the power -1/5), and so more of the high
 * modes. */
#include "sound.h"

#include "math/vec.h"

#include <stdlib.h>
#include <string.h>

#define TURN (360 * DEGREE)
#define INAUDIBLE 1e-4
#define LONGEST_DELAY 60.0

enum {
    MODES = 4,
    VOICES = 64
};

typedef struct mode {
    double hertz, seconds, level; /* it falls to 1/e in `seconds` */
} mode;

typedef struct timbre {
    mode modes[MODES];
    mode noise; /* `hertz` is where it is cut off */
} timbre;

static const timbre timbres[] = {
    [SOUND_BALL] =
        {{{1750, 0.004, 0.3}, {2850, 0.0032, 0.5}, {4200, 0.0022, 0.36}, {6900, 0.001, 0.2}},
         {3500, 0.035, 0.035}},
    [SOUND_GLASS] =
        {{{3100, 0.003, 0.25}, {4900, 0.006, 0.36}, {7300, 0.005, 0.3}, {10400, 0.003, 0.2}},
         {7000, 0.012, 0.04}},
    [SOUND_CUSHION] =
        {{{105, 0.035, 0.32}, {190, 0.024, 0.26}, {340, 0.014, 0.16}, {720, 0.006, 0.07}},
         {600, 0.025, 0.14}},
    [SOUND_WALL] = {{{430, 0.018, 0.3}, {960, 0.011, 0.3}, {1730, 0.006, 0.2}, {3000, 0.003, 0.12}},
                    {2500, 0.012, 0.08}},
    [SOUND_POCKET] = {{{88, 0.06, 0.36}, {170, 0.04, 0.26}, {410, 0.02, 0.2}, {1150, 0.007, 0.12}},
                      {800, 0.07, 0.16}},
    [SOUND_CUE] = {{{240, 0.02, 0.2}, {690, 0.009, 0.36}, {1380, 0.005, 0.3}, {2500, 0.0025, 0.16}},
                   {2200, 0.014, 0.12}},
    [SOUND_FLICK] =
        {{{310, 0.008, 0.1}, {880, 0.005, 0.14}, {1900, 0.003, 0.12}, {3600, 0.002, 0.06}},
         {3000, 0.014, 0.12}},
    [SOUND_LANDING] =
        {{{150, 0.016, 0.3}, {380, 0.009, 0.28}, {900, 0.004, 0.18}, {2100, 0.002, 0.08}},
         {1200, 0.012, 0.1}},
    [SOUND_BUMPER] =
        {{{196, 0.05, 0.34}, {392, 0.035, 0.24}, {1040, 0.02, 0.16}, {2300, 0.004, 0.1}},
         {1800, 0.01, 0.1}},
    /* The modes of a free bar, as on a glockenspiel. */
    [SOUND_CHIME] = {{{1047, 0.22, 0.3}, {2885, 0.08, 0.1}, {5657, 0.03, 0.04}, {9350, 0.01, 0.02}},
                     {5000, 0.004, 0.02}},
};

/* A mode is a complex number that turns and shrinks at each sample. */
typedef struct phasor {
    double re, im, step_re, step_im;
} phasor;

typedef struct voice {
    size_t wait, remaining; /* in samples */
    double loudness, fade;  /* of the whole, to choose a voice that gives way */
    double left, right;
    phasor modes[MODES];
    double noise_level, noise_fade, noise_smoothing, noise;
} voice;

struct sound_mixer {
    double rate;
    uint32_t seed;
    voice voices[VOICES];
};

sound_mixer *sound_create(int sample_rate) {
    sound_mixer *mixer = sample_rate > 0 ? calloc(1, sizeof *mixer) : NULL;
    if (mixer) {
        mixer->rate = sample_rate;
        mixer->seed = 1;
    }
    return mixer;
}

void sound_destroy(sound_mixer *mixer) {
    free(mixer);
}

/* From -1 to 1. */
static double next_random(sound_mixer *mixer) {
    mixer->seed = mixer->seed * 1664525U + 1013904223U;
    return mixer->seed / 2147483648.0 - 1;
}

static voice *faintest_voice(sound_mixer *mixer) {
    voice *faintest = &mixer->voices[0];
    for (int i = 0; i < VOICES; i++) {
        voice *v = &mixer->voices[i];
        if (v->remaining == 0) {
            return v;
        }
        faintest = v->loudness < faintest->loudness ? v : faintest;
    }
    return faintest;
}

static void start_voice(sound_mixer *mixer, const timbre *t, sound_impact impact, double pitch) {
    /* The ear needs less range than the impulses span. */
    double loudness = pow(impact.strength, 0.6);
    voice *v = faintest_voice(mixer);
    if (loudness < 10 * INAUDIBLE || (v->remaining > 0 && v->loudness >= loudness)) {
        return;
    }
    double sharpness = pow(impact.strength, 0.2);
    double cutoff = 2.2 * t->modes[2].hertz * sharpness;
    double angle = (1 + 0.7 * clamp(impact.pan, -1, 1)) * TURN / 8;
    double slowest = fmax(t->noise.seconds, t->modes[0].seconds);
    *v = (voice){
        .wait = (size_t)round(clamp(impact.delay, 0, LONGEST_DELAY) * mixer->rate),
        .remaining = (size_t)ceil(slowest * log(loudness / INAUDIBLE) * mixer->rate),
        .loudness = loudness,
        .fade = exp(-1 / (slowest * mixer->rate)),
        .left = cos(angle),
        .right = sin(angle),
        .noise_level = loudness * sharpness * t->noise.level,
        .noise_fade = exp(-1 / (t->noise.seconds * mixer->rate)),
        .noise_smoothing = 1 - exp(-TURN * t->noise.hertz * sharpness / mixer->rate),
    };
    for (int i = 0; i < MODES; i++) {
        double hertz = t->modes[i].hertz * pitch * (1 + 0.025 * next_random(mixer));
        double shrink = exp(-1 / (t->modes[i].seconds * mixer->rate));
        double level = loudness * t->modes[i].level / (1 + (hertz / cutoff) * (hertz / cutoff));
        v->modes[i] = (phasor){2 * hertz < mixer->rate ? 1.3 * level : 0, 0,
                               shrink * cos(TURN * hertz / mixer->rate),
                               shrink * sin(TURN * hertz / mixer->rate)};
    }
}

void sound_play(sound_mixer *mixer, sound_impact impact) {
    if (!mixer || (size_t)impact.kind >= sizeof timbres / sizeof timbres[0] ||
        !(impact.strength > 0)) {
        return;
    }
    const timbre *t = &timbres[impact.kind];
    impact.strength = fmin(impact.strength, 1.5);
    impact.pan = isnan(impact.pan) ? 0 : impact.pan;
    start_voice(mixer, t, impact, 1);
    if (impact.kind == SOUND_POCKET) {
        /* However gently it went in, the ball then falls, and bounces once. */
        start_voice(mixer, t, (sound_impact){impact.kind, 0.22, impact.delay + 0.17, impact.pan},
                    1.25);
        start_voice(mixer, t, (sound_impact){impact.kind, 0.04, impact.delay + 0.28, impact.pan},
                    1.4);
    }
}

static double next_sample(sound_mixer *mixer, voice *v) {
    v->noise += v->noise_smoothing * (next_random(mixer) * v->noise_level - v->noise);
    v->noise_level *= v->noise_fade;
    v->loudness *= v->fade;
    double sum = v->noise;
    for (int i = 0; i < MODES; i++) {
        phasor *p = &v->modes[i];
        double re = p->re * p->step_re - p->im * p->step_im;
        p->im = p->re * p->step_im + p->im * p->step_re;
        p->re = re;
        sum += p->im;
    }
    return sum;
}

static void add_voice(sound_mixer *mixer, voice *v, float *samples, size_t frames) {
    size_t first = v->wait < frames ? v->wait : frames;
    v->wait -= first;
    for (size_t i = first; i < frames && v->remaining > 0; i++, v->remaining--) {
        double sample = next_sample(mixer, v);
        samples[2 * i] += (float)(sample * v->left);
        samples[2 * i + 1] += (float)(sample * v->right);
    }
}

void sound_mix(sound_mixer *mixer, float *samples, size_t frames) {
    memset(samples, 0, 2 * frames * sizeof samples[0]);
    if (sound_is_idle(mixer)) {
        return;
    }
    for (int i = 0; i < VOICES; i++) {
        add_voice(mixer, &mixer->voices[i], samples, frames);
    }
    /* Bends a break's peaks down, where cutting them off would crackle. */
    for (size_t i = 0; i < 2 * frames; i++) {
        double sample = samples[i];
        samples[i] = (float)(sample / sqrt(1 + sample * sample));
    }
}

bool sound_is_idle(const sound_mixer *mixer) {
    for (int i = 0; mixer && i < VOICES; i++) {
        if (mixer->voices[i].remaining > 0) {
            return false;
        }
    }
    return true;
}
