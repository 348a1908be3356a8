// What is worth telling about a finished match, gathered from its events.
#pragma once

#include "net/store/replay.h"

// A longer match is charted by every second round, or fourth, and so on.
enum { STORY_SAMPLES = 128 };

typedef struct {
    int creatures_slain, wizards_slain;
    int32_t fell_in; // the round, or 0 if he lived
} Career;

typedef struct {
    Seat seat;
    SpellId spell; // NO_SPELL if nothing was ever cast
    int chance;    // the lowest at which it worked
    int kills;     // by the spell, or by the pieces that it made
} BestCast;

typedef struct {
    Career careers[MAX_SEATS];
    BestCast best_cast;
    Event longest_shot; // the killing blow or shot with the worst odds; no piece if none
    bool has_gaps;      // the file lacks some steps
    int sample_count;
    int32_t rounds[STORY_SAMPLES + 1]; // a sample is taken as its round begins, the last at the end
    int32_t strength[STORY_SAMPLES + 1][MAX_SEATS];
} Story;

// Reads the replay from its start to its end.
bool story_gather(Story *story, Replay *replay, Problem *problem);
