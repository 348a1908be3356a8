// A seeded random match that is played into a store, as a host would.
#pragma once

#include "net/store/store.h"
#include "tests/sim/random_play.h"

typedef struct {
    Store *store;
    const Rules *rules;
    Rng rng;
    Match match;
    Step step;
    Events events;
} Recording;

// Takes over the store, and commits a lobby of Ada, Борис and computers, and the first state. Even
// seeds play classic turns.
Recording *recording_begin(Store *store, uint64_t seed, int seat_count);
void recording_close(Recording *recording);

// Plays one step and commits it. If that fails, the match stays as it was.
bool recording_try_step(Recording *recording, Problem *problem);

// Plays that many steps, or to the end.
void recording_play(Recording *recording, int steps);

// Changes the store behind its back.
void recording_tamper(Store *store, const char *sql);
