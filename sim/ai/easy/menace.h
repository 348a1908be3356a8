// How the easy wizard ranks its enemies. `from` is the square of the piece that is acting.
#pragma once

#include "sim/ai/mind.h"

// Squares, the highest score first and equals in the order in which they were added.
typedef struct {
    int count;
    Square squares[SQUARE_COUNT];
    int scores[SQUARE_COUNT];
} Ranking;

void ranking_add(Ranking *ranking, Square square, int score);

// The enemy pieces that menace our wizard.
void menace_near_list(const Mind *mind, Square from, Ranking *list);

// The enemy wizards, strongest first, and then the other enemy pieces.
void menace_hit_list(const Mind *mind, Square from, Ranking *list);

// The sum of all menaces to a square.
int menace_danger(const Mind *mind, Square square);

Square menace_strongest_wizard(const Mind *mind);

// Where a piece should head.
Square menace_goal(const Mind *mind, Square from);
