// How good each square is for one piece of ours to end its move on.
#pragma once

#include "sim/ai/normal/survey.h"

// Something worth walking towards.
typedef struct {
    Square square;
    int score; // of attacking it
    int reach; // the distance from which that takes one move
} Lure;

typedef struct {
    const Survey *survey;
    Unit unit;
    bool is_wizard; // or his mount
    Lure prey, other;
    SpellId missile;              // the wizard's, if he has one
    bool detours;                 // it walks, and there are objects to walk around
    uint8_t detour[SQUARE_COUNT]; // then, the distance to the prey by way of open ground
    int threat_count;
    Threat threats[SQUARE_COUNT];
    State vacated; // for the wizard, the board without him, as he will not block his own sight
} Ground;

void ground_study(const Survey *survey, const Unit *unit, Ground *ground);

// A score; only the differences between squares mean anything.
int ground_rate(const Ground *ground, Square square);

// The score of the best shot from there. Sets `target` to the enemy, or to NULL.
int ground_best_shot(const Ground *ground, Square square, const Unit **target);
