// Simultaneous turns: where a piece goes to get near a square that is taken. It makes for the open
// square that is nearest, then cheapest to reach, then first in board order.
#pragma once

#include "sim/path.h"

// A walker's first step, however long the way; NO_SQUARE if it can get no nearer.
Square pursuit_stride(const Rules *rules, const State *state, const Mover *walker, Square goal);
// Where a flyer lands; its own square if it can get no nearer. Distances up to `close_enough`
// count as the same.
Square pursuit_landing(const State *state, const Mover *flyer, Square goal, int close_enough);
