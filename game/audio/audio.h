// Plays sounds. The device opens with the first sound and closes again after a silence, so a quiet
// game runs no audio thread. With no device, or at volume 0, nothing happens.
#pragma once

#include "game/audio/synth.h"

#include <stdint.h>

enum { AUDIO_VOICES = 8, AUDIO_LINGER_MS = 8000 };

typedef struct {
    Sound sound;
    int position;
    float gain;
} Voice;

// All zeroes is ready to play. It must not move while the device is open.
typedef struct {
    int volume; // 0 to 100
    uint32_t device;
    bool started, unavailable;
    int64_t now, last_sound_at;
    Voice voices[AUDIO_VOICES];
} Audio;

// Call it in every pass. Returns the milliseconds until it needs calling again, or -1.
int audio_tick(Audio *audio, int volume, int64_t now_ms);
void audio_play(Audio *audio, Sound sound);
void audio_close(Audio *audio);
