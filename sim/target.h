// What may be aimed at. The squares must exist.
#pragma once

#include "sim/reason.h"
#include "sim/state.h"

// For a spell that the wizard standing on `from` casts: the target's kind, reach and sight.
Reason target_check_spell(const Rules *rules, const State *state, Seat seat, Square from,
                          SpellId spell, Square target);

// The legal target nearest to `goal`, the first in board order of equals, or NO_SQUARE.
Square target_nearest(const Rules *rules, const State *state, Seat seat, Square from, SpellId spell,
                      Square goal);

// Whether any square passes target_check_spell.
bool target_any(const Rules *rules, const State *state, Seat seat, Square from, SpellId spell);

bool target_hurts_undead(const Rules *rules, const State *state, const Piece *piece);

// Whether this piece may strike, or shoot, what stands on `target`, from wherever it may be.
Reason target_check_blow(const Rules *rules, const State *state, const Piece *attacker,
                         Square target);
Reason target_check_quarry(const Rules *rules, const State *state, const Piece *shooter,
                           Square target);

// target_check_quarry, with range and sight from `from`.
Reason target_check_shot(const Rules *rules, const State *state, const Piece *shooter, Square from,
                         Square target);
