// A decision that a host or a client wants from a computer wizard. It shares nothing with its
// maker, so it can be worked out on any thread while the network goes on.
#pragma once

#include "sim/ai/ai.h"

// One allocation, released with free().
typedef struct Thought {
    struct Thought *next; // for whoever queues it
    int32_t ticket;       // tells its maker whether it is still wanted
    AiLevel level;
    uint64_t seed;
    View view;
    Order order; // the answer
    Rules rules;
} Thought;

// The view's rules are copied.
Thought *thought_new(const View *view, AiLevel level, uint64_t seed, int32_t ticket);

// The order is always legal, so that no mistake of a computer wizard can hold up a match.
void thought_decide(Thought *thought);
