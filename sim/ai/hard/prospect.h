// How likely a side is to win from the start of a round, judged without playing on.
#pragma once

#include "sim/ai/mind.h"

enum { WON = 10000 };

// From 0 to WON, for the mind's side in an imagined match: over, or waiting for spells.
int prospect_of(const Mind *mind, const State *state, const Secrets *guess);

// What a draw is worth.
int prospect_of_draw(const State *state);
