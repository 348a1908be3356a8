// A classic match at a host without a window, with every player and spectator in this process.
#pragma once

#include "tests/e2e/process.h"
#include "tests/net/attendee.h"

typedef struct {
    TestPort port;
    Process host;
    int players, count;
    Attendee attendees[MAX_SEATS + MAX_SPECTATORS]; // the players first, by seat
} Party;

// Returns once everyone sees the first position. `program` is the host's.
void party_begin(Party *party, const char *program, int players, int spectators);
void party_end(Party *party);

const State *party_state(const Party *party);

typedef struct {
    double mover_ms,
        everyone_ms; // from the last order until its author had the step, and until all
} StepTimes;

// One step of easy computer wizards' orders. Their thinking is not timed.
StepTimes party_step(Party *party);
