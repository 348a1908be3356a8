// Classic turns: what one order does to one piece.
#pragma once

#include "sim/play/play.h"

void activation_break_away(Play *play, PieceId piece);

// The path alone, which needs no dice.
void activation_move(Play *play, const Action *action);

void activation_act(Play *play, const Action *action);
void activation_take_back(Play *play);
