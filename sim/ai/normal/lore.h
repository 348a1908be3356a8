// What follows from a rule set's numbers alone, worked out once for a decision.
#pragma once

#include "sim/ai/mind.h"

enum { MAX_FEARED = 4, TYPICAL_FIGURE = 4 };

struct Lore {
    int worth[FIRST_SPELL + MAX_SPELLS]; // of each species of creature, in points
    int dealt[FIRST_SPELL + MAX_SPELLS]; // the deal weights up to and including each spell's
    int deal_total;
    SpellId disbelieve; // NO_SPELL if the rules have none
    int feared_count;
    SpellId feared[MAX_FEARED]; // the missiles most often dealt
};

void lore_learn(const Rules *rules, Lore *lore);

int lore_worth(Stats stats);

// The percent chance that a creature which appeared at these odds is an illusion.
int lore_doubt(int cast_chance);

// The same for a piece on the board, as the other seats see it.
static inline int lore_doubt_piece(const Rules *rules, const Piece *piece) {
    bool open = piece_kind(rules, piece) == KIND_CREATURE && !piece->known_real;
    return open ? lore_doubt(piece->cast_chance) : 0;
}
