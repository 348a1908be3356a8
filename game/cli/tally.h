// The figures of a run of simulated matches. All zeros is an empty one.
#pragma once

#include <stdio.h>

#include "sim/ai/ai.h"

typedef struct {
    int wins;
    int64_t rounds; // that its wizards began alive
    double thinking_ms, slowest_ms;
    bool played;
} LevelTally;

typedef struct {
    int seat_count, matches, draws;
    int seat_wins[MAX_SEATS];
    LevelTally levels[AI_LEVEL_COUNT];
    double rounds, squared_rounds;
} Tally;

typedef struct {
    double low, high;
} Interval;

// A team's win counts for each of its seats, and once for each level among them.
void tally_match(Tally *tally, const State *end, const AiLevel levels[MAX_SEATS]);

void tally_thought(Tally *tally, AiLevel level, double ms);

// Wilson's 95% interval for a share, which holds near 0 and 1 too.
Interval tally_interval(int hits, int tries);

void tally_print(const Tally *tally, FILE *out);
