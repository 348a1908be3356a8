// The game's sounds, each a few notes worked out as it plays.
#pragma once

#include <stdbool.h>

typedef enum {
    SOUND_NONE,
    SOUND_SELECT,
    SOUND_REFUSED,
    SOUND_YOUR_TURN,
    SOUND_CHAT,
    SOUND_STEP,
    SOUND_WINGS,
    SOUND_CAST,
    SOUND_FIZZLE,
    SOUND_APPEAR,
    SOUND_BLESSING,
    SOUND_BLAST,
    SOUND_DOOM,
    SOUND_SPREAD,
    SOUND_HIT,
    SOUND_PARRY,
    SOUND_SHOT,
    SOUND_DEATH,
    SOUND_VANISH,
    SOUND_WIZARD_DEATH,
    SOUND_FANFARE,
    SOUND_COUNT
} Sound;

enum { SYNTH_RATE = 44100 };

// Adds `count` samples of the sound, starting at sample `first`. False once it has ended.
bool synth_mix(Sound sound, int first, float *samples, int count);
