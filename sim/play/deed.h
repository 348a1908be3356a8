// What a piece does in the move phase, in either style of turn.
#pragma once

#include "sim/play/play.h"

// An event of the mover on its present square.
Event deed_event(const Mover *mover, EventKind kind, Square to);

// Moves the piece on the board, and the mover with it.
void deed_move(Play *play, Mover *mover, Square to, int tick);

bool deed_break_away(Play *play, const Mover *mover);

// Rolls a blow or a shot (ATTEMPT_BLOW, ATTEMPT_SHOT) between two top pieces, and harms nothing.
bool deed_attack(Play *play, AttemptKind kind, Square from, Square to);

// Ends the Shadow Form of the top piece there, which has attacked.
void deed_leave_shadows(Play *play, Square square);
