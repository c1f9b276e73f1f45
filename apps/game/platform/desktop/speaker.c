/* Opening and feeding the sound device through SDL. */
#include "speaker.h"

#include "common/messages.h"

enum {
    SAMPLE_RATE = 48000,
    BUFFER_FRAMES = 512
};

static void feed(void *mixer, Uint8 *stream, int size) {
    sound_mix(mixer, (float *)(void *)stream, (size_t)size / (2 * sizeof(float)));
}

static void open_device(speaker *s) {
    if (!s->mixer && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        s->mixer = sound_create(SAMPLE_RATE);
    }
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = BUFFER_FRAMES,
                            .callback = feed,
                            .userdata = s->mixer};
    s->device = s->mixer ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    s->missing = s->device == 0;
    if (s->device) {
        SDL_PauseAudioDevice(s->device, 0);
    } else {
        say("there is no sound device, so the game is silent");
    }
}

void speaker_play(speaker *s, sound_impact impact) {
    if (!s->device && !s->missing) {
        open_device(s);
    }
    if (s->device) {
        SDL_LockAudioDevice(s->device);
        sound_play(s->mixer, impact);
        SDL_UnlockAudioDevice(s->device);
    }
}

bool speaker_rest(speaker *s) {
    /* Opening the disk driver again would empty its file. */
    if (!s->device || SDL_strcmp(SDL_GetCurrentAudioDriver(), "disk") == 0) {
        return true;
    }
    SDL_LockAudioDevice(s->device);
    bool silent = sound_is_idle(s->mixer);
    SDL_UnlockAudioDevice(s->device);
    if (silent) {
        SDL_CloseAudioDevice(s->device);
        s->device = 0;
    }
    return silent;
}

void speaker_close(speaker *s) {
    if (s->device) {
        SDL_CloseAudioDevice(s->device);
    }
    sound_destroy(s->mixer);
    *s = (speaker){0};
}
