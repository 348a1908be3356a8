// Classic turns: all choose at once, then each casts in turn, then each moves in turn.
#pragma once

#include "sim/play/play.h"

void classic_step(Play *play, const Order *orders, int order_count);

// Hands on the turn of the awaited seat, in the cast or the move phase.
void classic_end_turn(Play *play);
