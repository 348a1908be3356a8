// What it costs to come to a running match, from a new session to its first position.
#pragma once

#include "tests/net/loopback.h"
#include "tests/net/scratch.h"

typedef struct {
    double ms, kilobytes;
} JoinCost;

// Takes the one seat for a person at a waiting host, lets the match start, and leaves.
void joining_take_seat(const TestPort *port, const ScratchPath *folder);

// Returns to the seat whose token is in the folder.
JoinCost joining_cost(const TestPort *port, const ScratchPath *folder);
