#include "game/audio/audio.h"

#include <SDL.h>
#include <math.h>

enum { BUFFER_SAMPLES = 1024 };

static void fill(void *data, Uint8 *stream, int bytes) {
    Audio *audio = data;
    float *out = (void *)stream;
    int count = SDL_min(bytes / (int)sizeof(float), BUFFER_SAMPLES);
    SDL_memset(stream, 0, (size_t)bytes);
    for (Voice *voice = audio->voices; voice < audio->voices + AUDIO_VOICES; voice++) {
        if (voice->sound == SOUND_NONE) continue;
        float samples[BUFFER_SAMPLES] = {0};
        if (!synth_mix(voice->sound, voice->position, samples, count)) voice->sound = SOUND_NONE;
        voice->position += count;
        for (int i = 0; i < count; i++) out[i] += samples[i] * voice->gain;
    }
    for (int i = 0; i < count; i++) out[i] = tanhf(out[i]); // many sounds at once must not clip
}

static bool open_device(Audio *audio) {
    if (audio->device || audio->unavailable) return !audio->unavailable;
    if (!audio->started) audio->started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_AudioSpec wanted = {.freq = SYNTH_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 1,
                            .samples = BUFFER_SAMPLES,
                            .callback = fill,
                            .userdata = audio};
    if (audio->started) audio->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    audio->unavailable = !audio->device;
    if (audio->device) SDL_PauseAudioDevice(audio->device, 0);
    return !audio->unavailable;
}

static void close_device(Audio *audio) {
    if (audio->device) SDL_CloseAudioDevice(audio->device);
    audio->device = 0;
    SDL_zeroa(audio->voices);
}

// A free voice, or else the oldest. NULL if the sound has only just begun: a crowd steps once.
static Voice *voice_for(Audio *audio, Sound sound) {
    Voice *best = audio->voices;
    for (Voice *voice = audio->voices; voice < audio->voices + AUDIO_VOICES; voice++) {
        if (voice->sound == sound && voice->position < SYNTH_RATE / 16) return NULL;
        if (best->sound != SOUND_NONE &&
            (voice->sound == SOUND_NONE || voice->position > best->position))
            best = voice;
    }
    return best;
}

void audio_play(Audio *audio, Sound sound) {
    if (sound == SOUND_NONE || audio->volume <= 0 || !open_device(audio)) return;
    float loudness = (float)audio->volume / 100;
    audio->last_sound_at = audio->now;
    SDL_LockAudioDevice(audio->device);
    Voice *voice = voice_for(audio, sound);
    if (voice) *voice = (Voice){.sound = sound, .gain = loudness * loudness};
    SDL_UnlockAudioDevice(audio->device);
}

int audio_tick(Audio *audio, int volume, int64_t now_ms) {
    audio->volume = volume;
    audio->now = now_ms;
    int64_t left = audio->last_sound_at + AUDIO_LINGER_MS - now_ms;
    if (left <= 0) close_device(audio);
    return audio->device ? (int)left : -1;
}

void audio_close(Audio *audio) {
    close_device(audio);
    if (audio->started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->started = false;
}
