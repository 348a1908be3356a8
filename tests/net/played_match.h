// Match files of seeded matches between easy computer wizards, written without a host.
#pragma once

#include "net/store/store.h"

typedef struct {
    MatchOptions options;
    uint64_t seed;
    int32_t steps;  // it stops after this many; 0 plays to the end
    int32_t rounds; // likewise
    bool peaceful;  // every wizard passes whenever his order could kill, so it lasts to its limit
} MatchScript;

// Takes one step, and leaves it in `step` as it would be recorded.
void played_match_step(Match *match, MatchScript script, Step *step, Events *events);

// Writes the match into a blank host's store, and leaves its last position in `match`.
void played_match_write(Store *store, MatchScript script, Match *match);
void played_match_file(const char *path, MatchScript script, Match *match);
