/* The synthesized impacts, by their samples. */
#include "support/test.h"

#include "sound/sound.h"

enum {
    RATE = 48000,
    FRAMES = RATE
};

static float samples[2 * FRAMES];

static void hear(sound_impact impact) {
    sound_mixer *mixer = sound_create(RATE);
    sound_play(mixer, impact);
    sound_mix(mixer, samples, FRAMES);
    assert_true(sound_is_idle(mixer));
    sound_destroy(mixer);
}

static double energy(size_t channel) {
    double sum = 0;
    for (size_t i = 0; i < FRAMES; i++) {
        sum += samples[2 * i + channel] * samples[2 * i + channel];
    }
    return sum;
}

/* The root mean square frequency in hertz, from the energy of the slope. */
static double pitch(void) {
    double slope = 0;
    for (size_t i = 1; i < FRAMES; i++) {
        slope += pow(samples[2 * i] - samples[2 * i - 2], 2);
    }
    return asin(sqrt(slope / energy(0)) / 2) * RATE / acos(-1);
}

TEST(a_harder_impact_is_louder_and_brighter) {
    for (sound_kind kind = SOUND_BALL; kind <= SOUND_FLICK; kind++) {
        hear((sound_impact){kind, 0.02, 0, 0});
        double soft_energy = energy(0);
        double soft_pitch = pitch();
        hear((sound_impact){kind, 0.8, 0, 0});
        assert_true(soft_energy > 0 && energy(0) > 3 * soft_energy);
        /* Most of a soft pocket's sound is the fall, which is always the same. */
        assert_true(kind == SOUND_POCKET || pitch() > soft_pitch);
    }
}

TEST(glass_rings_above_resin_and_a_cushion_below) {
    hear((sound_impact){SOUND_BALL, 0.3, 0, 0});
    double resin = pitch();
    assert_in_range(resin, 2000, 4000);
    hear((sound_impact){SOUND_GLASS, 0.3, 0, 0});
    assert_true(pitch() > 1.4 * resin);
    hear((sound_impact){SOUND_CUSHION, 0.3, 0, 0});
    assert_true(pitch() < resin / 4);
}

TEST(it_starts_on_its_sample_across_buffers) {
    sound_mixer *mixer = sound_create(RATE);
    sound_play(mixer, (sound_impact){SOUND_BALL, 0.5, 0.0125, 0});
    for (size_t done = 0; done < 1024; done += 256) {
        assert_false(sound_is_idle(mixer));
        sound_mix(mixer, &samples[2 * done], 256);
    }
    for (size_t i = 0; i < 2 * 600; i++) {
        assert_true(samples[i] == 0);
    }
    assert_true(samples[2 * 600] != 0);
    sound_destroy(mixer);
}

TEST(it_comes_from_its_side) {
    hear((sound_impact){SOUND_BALL, 0.5, 0, -1});
    assert_true(energy(0) > 4 * energy(1));
    hear((sound_impact){SOUND_BALL, 0.5, 0, 0});
    assert_near(energy(0), energy(1), 1e-4);
}

TEST(a_flood_stays_in_range_and_the_loudest_is_heard) {
    sound_mixer *mixer = sound_create(RATE);
    for (int i = 0; i < 10000; i++) {
        sound_play(mixer, (sound_impact){SOUND_CUSHION, 0.9, 0, 0});
    }
    sound_play(mixer, (sound_impact){SOUND_BALL, 1, 0.5, 0});
    sound_mix(mixer, samples, FRAMES);
    double late = 0;
    for (size_t i = 0; i < 2 * FRAMES; i++) {
        assert_true(fabsf(samples[i]) <= 1);
        late = i >= FRAMES ? fmax(late, samples[i]) : 0;
    }
    assert_true(late > 0.3);
    sound_destroy(mixer);
}

TEST(nonsense_and_no_mixer_are_silent) {
    hear((sound_impact){SOUND_BALL, NAN, 0, 0});
    assert_near(energy(0), 0, 0);
    hear((sound_impact){(sound_kind)99, 1, 0, 0});
    assert_near(energy(0), 0, 0);
    hear((sound_impact){SOUND_BALL, INFINITY, NAN, NAN});
    assert_true(isfinite(energy(0)) && energy(0) > 0);

    sound_play(NULL, (sound_impact){SOUND_BALL, 1, 0, 0});
    sound_mix(NULL, samples, FRAMES);
    assert_near(energy(0), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_harder_impact_is_louder_and_brighter),
        cmocka_unit_test(glass_rings_above_resin_and_a_cushion_below),
        cmocka_unit_test(it_starts_on_its_sample_across_buffers),
        cmocka_unit_test(it_comes_from_its_side),
        cmocka_unit_test(a_flood_stays_in_range_and_the_loudest_is_heard),
        cmocka_unit_test(nonsense_and_no_mixer_are_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
