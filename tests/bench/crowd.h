// A classic match at a host without a window, with every player and spectator in this process.
#pragma once

#include "tests/e2e/process.h"
#include "tests/net/attendee.h"

typedef struct {
    TestPort port;
    Process host;
    int players, count;
    Attendee attendees[MAX_SEATS + MAX_SPECTATORS]; // the players first, by seat
} Crowd;

// Returns once everyone sees the first position. `program` is the host's.
void crowd_begin(Crowd *crowd, const char *program, int players, int spectators);
void crowd_end(Crowd *crowd);

const State *crowd_state(const Crowd *crowd);

// Gives the easy computer wizard's order and waits for its step. Returns the wall_ms of the order.
double crowd_order(Attendee *mover);

// One step of such orders. Returns the milliseconds from the last until everyone had the step.
double crowd_step(Crowd *crowd);
