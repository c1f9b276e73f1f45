/* Clicks and knocks, synthesized from each impact. It knows no device: the platform asks it for
 * samples. It has no lock, so calls from two threads need the platform's. */
#ifndef BD_GAME_SOUND_SOUND_H
#define BD_GAME_SOUND_SOUND_H

#include <stdbool.h>
#include <stddef.h>

typedef enum sound_kind {
    SOUND_BALL,    /* resin on resin */
    SOUND_GLASS,   /* marble on marble */
    SOUND_CUSHION, /* a ball on a rail */
    SOUND_WALL,    /* a marble on wood */
    SOUND_POCKET,
    SOUND_CUE,
    SOUND_FLICK,   /* a marble leaves the thumb */
    SOUND_LANDING, /* a ball comes down on the cloth */
    SOUND_BUMPER,
    SOUND_CHIME /* a target lights */
} sound_kind;

typedef struct sound_impact {
    sound_kind kind;
    /* The impulse over that of a hard shot (the ball's mass times a break's speed), so about 0 to
     * 1. A harder impact is louder and brighter. */
    double strength;
    /* Seconds after the next sample to be mixed. Give each event its time within the frame, and a
     * break rattles as it should. */
    double delay;
    double pan; /* -1 is left and 1 is right */
} sound_impact;

typedef struct sound_mixer sound_mixer;

/* NULL if out of memory. Every other call takes NULL too, and is then silent. */
sound_mixer *sound_create(int sample_rate);
void sound_destroy(sound_mixer *mixer);

/* Any number may be played: when too many sound at once, the faintest give way. */
void sound_play(sound_mixer *mixer, sound_impact impact);

/* Writes `frames` pairs of left and right samples, each within -1 to 1. */
void sound_mix(sound_mixer *mixer, float *samples, size_t frames);

/* Whether nothing is sounding or waiting to, so that the device can be paused. */
bool sound_is_idle(const sound_mixer *mixer);

#endif
