// The computer wizard that weighs each option once, by its odds and its worth, and takes the best.
// It is quick enough to play every seat in the hard wizard's imagined rounds.
#pragma once

#include "sim/ai/normal/tactics.h"

// An order for whatever phase the state is in.
void normal_decide(const Mind *mind, Order *order);

// The spell to choose, which may be NO_SPELL.
Option normal_choice(const Mind *mind);

// The order that chooses this option's spell.
void normal_order_spell(const Mind *mind, const Option *option, Order *order);

// A piece whose action is to be decided.
typedef struct {
    Square square;
    PieceId id;
    bool waits; // it has made its move, or is being mounted
} Actor;

typedef struct {
    int count;
    Actor actors[SQUARE_COUNT + 1];
} Roster;

// The pieces still to act, in the order in which to take them. In classic turns one that has been
// passed over is not listed again, so every turn ends.
void normal_roster(const Mind *mind, Roster *roster);

// Simultaneous turns: the best action for each of the roster's pieces, whose wizard comes first.
// Marks the mount that he boards as waiting.
void normal_plan(const Survey *survey, Roster *roster, Action *actions);
