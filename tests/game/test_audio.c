#include "game/audio/audio.h"
#include "tests/support/test.h"

#include <SDL.h>
#include <math.h>

TEST(every_sound_is_heard_without_clipping_and_ends_within_two_seconds) {
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        static float samples[2 * SYNTH_RATE];
        SDL_zeroa(samples);
        assert_false(synth_mix(sound, 0, samples, SDL_arraysize(samples)));
        float peak = 0;
        for (size_t i = 0; i < SDL_arraysize(samples); i++) peak = fmaxf(peak, fabsf(samples[i]));
        assert_in_range((int)(peak * 100), 8, 99);
    }
}

TEST(a_sound_is_the_same_however_it_is_cut_into_buffers) {
    static float whole[8000];
    static float parts[8000];
    synth_mix(SOUND_CAST, 0, whole, 8000);
    for (int first = 0; first < 8000; first += 500)
        assert_true(synth_mix(SOUND_CAST, first, parts + first, 500));
    for (int i = 0; i < 8000; i++) assert_float_equal(whole[i], parts[i], 1e-6);
}

TEST(the_device_is_open_only_from_a_sound_until_a_silence) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Audio audio = {0};
    audio_tick(&audio, 0, 1000);
    audio_play(&audio, SOUND_HIT);
    assert_int_equal(audio_tick(&audio, 70, 1000), -1);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));

    audio_play(&audio, SOUND_HIT);
    assert_int_equal(audio_tick(&audio, 70, 1100), AUDIO_LINGER_MS - 100);
    assert_int_equal(audio_tick(&audio, 70, 1000 + AUDIO_LINGER_MS), -1);
    assert_int_equal(audio.device, 0);
    audio_close(&audio);
}

TEST(with_no_device_it_stays_silent) {
    SDL_setenv("SDL_AUDIODRIVER", "no such driver", 1);
    Audio audio = {.volume = 70};
    audio_play(&audio, SOUND_HIT);
    assert_true(audio.unavailable);
    assert_int_equal(audio_tick(&audio, 70, 1), -1);
    audio_close(&audio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_heard_without_clipping_and_ends_within_two_seconds),
        cmocka_unit_test(a_sound_is_the_same_however_it_is_cut_into_buffers),
        cmocka_unit_test(the_device_is_open_only_from_a_sound_until_a_silence),
        cmocka_unit_test(with_no_device_it_stays_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
