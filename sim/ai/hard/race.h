// Picks among a few options by dreaming each of them many times, dropping the worse half at
// intervals so that the effort goes to those that might be best.
#pragma once

#include "sim/ai/hard/dream.h"
#include "sim/ai/normal/shortlist.h"

enum { MAX_ENTRANTS = MAX_OPTIONS + 4 };

typedef struct {
    int count;
    int scores[MAX_ENTRANTS]; // the normal wizard's, with its choice first
    void (*open)(const void *context, int entrant, Dream *dream); // plays the option in a dream
    const void *context;
} Race;

// The winner's index, found with about this much work.
int race_run(const Mind *mind, const Race *race, int64_t work);
