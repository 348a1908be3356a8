// Which squares are worth pointing out, for the order being given or for a piece being studied.
#pragma once

#include "game/battle/orders/commander.h"

typedef enum {
    MARK_REACH = 1,   // a piece can stop here, or a spell can be placed here
    MARK_ENGAGES = 2, // beside an enemy
    MARK_PREY = 4,    // can be struck, shot or aimed at
    MARK_IDLE = 8,    // our piece, which has no order yet
    MARK_HOME = 16,   // where the reach starts
} Mark;

typedef struct {
    uint8_t squares[SQUARE_COUNT];
} Marks;

Marks marks_for_commander(const Commander *commander);

// Where the top piece on `square` could go on its turn, and whom it could then strike or shoot.
Marks marks_for_study(const Rules *rules, const State *state, Square square);

// What the spell could be aimed at, as the board now stands.
Marks marks_for_spell(const View *view, SpellId spell);

// Whether the spell has a square to be placed on or an enemy to be aimed at.
bool marks_spell_has_target(const View *view, SpellId spell);

// The next square after `from` with one of these marks, going round; NO_SQUARE if there is none.
Square marks_next(const Marks *marks, Square from, unsigned wanted);
