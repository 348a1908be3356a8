#include "game/audio/synth.h"

#include "sim/base/rng.h"

#include <math.h>

typedef enum { BELL, THUD, REED, HISS, SWELL } Timbre;

typedef struct {
    Timbre timbre;
    float start, length; // seconds
    float from, to;      // hertz
    float gain;
} Note;

enum { MAX_NOTES = 5 };

static const Note SCORES[SOUND_COUNT][MAX_NOTES] = {
    [SOUND_SELECT] = {{THUD, 0, 0.06F, 620, 760, 0.2F}},
    [SOUND_REFUSED] = {{REED, 0, 0.09F, 196, 196, 0.16F}, {REED, 0.1F, 0.14F, 165, 165, 0.16F}},
    [SOUND_YOUR_TURN] = {{BELL, 0, 0.5F, 587, 587, 0.25F}, {BELL, 0.13F, 0.8F, 880, 880, 0.25F}},
    [SOUND_CHAT] = {{THUD, 0, 0.07F, 880, 990, 0.2F}, {THUD, 0.07F, 0.1F, 1175, 1320, 0.16F}},
    [SOUND_STEP] = {{THUD, 0, 0.07F, 210, 110, 0.25F}, {HISS, 0, 0.03F, 2500, 1200, 0.08F}},
    [SOUND_WINGS] = {{SWELL, 0, 0.16F, 500, 1300, 0.22F}, {SWELL, 0.16F, 0.18F, 900, 400, 0.18F}},
    [SOUND_CAST] = {{SWELL, 0, 0.4F, 2000, 7000, 0.06F},
                    {BELL, 0, 0.3F, 587, 587, 0.12F},
                    {BELL, 0.08F, 0.3F, 698, 698, 0.12F},
                    {BELL, 0.16F, 0.4F, 988, 988, 0.12F}},
    [SOUND_FIZZLE] = {{HISS, 0, 0.4F, 6000, 900, 0.2F}, {REED, 0, 0.4F, 330, 120, 0.12F}},
    [SOUND_APPEAR] = {{THUD, 0, 0.12F, 180, 520, 0.35F}, {BELL, 0.06F, 0.45F, 1175, 1175, 0.16F}},
    [SOUND_BLESSING] = {{BELL, 0, 0.6F, 587, 587, 0.15F},
                        {BELL, 0.07F, 0.6F, 740, 740, 0.15F},
                        {BELL, 0.14F, 0.6F, 880, 880, 0.15F},
                        {BELL, 0.21F, 0.8F, 1175, 1175, 0.15F}},
    [SOUND_BLAST] = {{HISS, 0, 0.5F, 9000, 300, 0.4F}, {REED, 0, 0.2F, 1400, 90, 0.18F}},
    [SOUND_DOOM] = {{BELL, 0, 1, 147, 147, 0.32F}, {BELL, 0, 1, 208, 208, 0.22F}},
    [SOUND_SPREAD] = {{SWELL, 0, 0.35F, 300, 900, 0.2F}, {THUD, 0.1F, 0.12F, 120, 300, 0.2F}},
    [SOUND_HIT] = {{THUD, 0, 0.2F, 170, 50, 0.55F}, {HISS, 0, 0.1F, 4000, 800, 0.35F}},
    [SOUND_PARRY] = {{BELL, 0, 0.22F, 1310, 1290, 0.16F},
                     {BELL, 0, 0.16F, 1870, 1850, 0.1F},
                     {HISS, 0, 0.04F, 7000, 4000, 0.25F}},
    [SOUND_SHOT] = {{REED, 0, 0.1F, 420, 200, 0.18F}, {HISS, 0, 0.14F, 5000, 1500, 0.2F}},
    [SOUND_DEATH] = {{REED, 0, 0.3F, 260, 80, 0.2F}, {THUD, 0.22F, 0.2F, 110, 45, 0.45F}},
    [SOUND_VANISH] = {{BELL, 0, 0.4F, 700, 1900, 0.14F}, {SWELL, 0, 0.3F, 3000, 9000, 0.1F}},
    [SOUND_WIZARD_DEATH] = {{HISS, 0, 1.1F, 2500, 100, 0.4F},
                            {REED, 0, 0.9F, 520, 60, 0.16F},
                            {BELL, 0.1F, 1.6F, 110, 110, 0.35F}},
    [SOUND_FANFARE] = {{REED, 0, 0.25F, 294, 294, 0.2F},
                       {REED, 0.17F, 0.25F, 440, 440, 0.2F},
                       {REED, 0.34F, 1.3F, 587, 587, 0.2F},
                       {BELL, 0.34F, 1.5F, 740, 740, 0.16F},
                       {BELL, 0.34F, 1.5F, 1175, 1175, 0.12F}},
};

static float noise_at(int index) {
    Rng rng = {(uint64_t)index};
    return (float)rng_below(&rng, 2001) / 1000 - 1;
}

// Random values joined by straight lines, so that the pitch sets how dull it sounds.
static float noise(float cycles) {
    int index = (int)cycles;
    return noise_at(index) + (noise_at(index + 1) - noise_at(index)) * (cycles - (float)index);
}

static float note_sample(const Note *note, float time) {
    float done = time / note->length;
    float cycles = time * (note->from + (note->to - note->from) * done / 2);
    float turn = 6.2831853F * cycles;
    float fading = fminf(time / 0.004F, 1) * (1 - done) * (1 - done);
    switch (note->timbre) {
    case BELL: return fading * (sinf(turn) + 0.35F * fading * sinf(2.76F * turn));
    case THUD: return fading * sinf(turn);
    case REED: return fading * sinf(turn + 1.4F * sinf(turn));
    case HISS: return fading * noise(cycles);
    case SWELL: return 4 * done * (1 - done) * noise(cycles);
    }
    return 0;
}

bool synth_mix(Sound sound, int first, float *samples, int count) {
    bool sounding = false;
    for (int n = 0; n < MAX_NOTES; n++) {
        const Note *note = &SCORES[sound][n];
        int start = (int)(note->start * SYNTH_RATE) - first;
        int end = start + (int)(note->length * SYNTH_RATE);
        for (int i = int_max(start, 0); i < int_min(end, count); i++)
            samples[i] += note->gain * note_sample(note, (float)(i - start) / SYNTH_RATE);
        sounding |= end > count;
    }
    return sounding;
}
