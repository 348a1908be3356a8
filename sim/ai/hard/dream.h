// An imagined continuation of the match, played with the real step over guessed secrets.
//
// Two things keep the dice from drowning the difference between two options. A roll that could
// end the match for us is counted at its odds, and play goes on as if it had missed. What lesser
// rolls give or take beyond their odds is charged back.
#pragma once

#include "sim/ai/mind.h"
#include "sim/step.h"

// About 350 kB.
typedef struct {
    const Mind *mind;
    uint64_t seed; // dreams with one seed share their dice, as far as they run alike
    bool naive_rivals;
    int unsettled; // of WON, the chance that no deciding roll has hit
    int value;     // of WON, gathered so far
    State state;
    Secrets secrets;
    Order orders[MAX_SEATS];
    Events events;
} Dream;

void dream_begin(Dream *dream, const Mind *mind, const Secrets *guess, uint64_t seed);

// Runs one step. The dreamer's order is already first in `orders`; the other seats decide theirs.
void dream_step(Dream *dream);

// Plays on for every seat, and returns the dreamer's prospect, of WON. It means nothing
// if the mind's work has reached the deadline.
int dream_finish(Dream *dream, int64_t deadline);
