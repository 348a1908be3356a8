// Scores what one piece could do this round: where to stand, and what to strike and shoot.
#pragma once

#include "sim/ai/normal/shortlist.h"
#include "sim/ai/normal/survey.h"

typedef struct {
    Mover mover;
    int count; // at least one, which may be to do nothing
    Action actions[MAX_OPTIONS];
    int scores[MAX_OPTIONS];
} Tactics;

// Lists up to `limit` actions, the best first, for the piece of ours with this id on that square.
// One that `waits` does not leave it.
void tactics_list(const Survey *survey, Square square, PieceId id, bool waits, int limit,
                  Tactics *tactics);
