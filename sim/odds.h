// The chance of everything that a player tries. The rules roll against these very numbers.
#pragma once

#include "sim/base/rng.h"
#include "sim/state.h"

typedef enum {
    ATTEMPT_CAST,       // seat, spell; an illusion always works, which odds do not tell
    ATTEMPT_EFFECT,     // spell, target: one try of a spell once cast, on a real creature
    ATTEMPT_BLOW,       // piece, target
    ATTEMPT_SHOT,       // piece, target
    ATTEMPT_BURN,       // target
    ATTEMPT_BREAK_AWAY, // piece, which must exist in the state
} AttemptKind;

typedef struct {
    AttemptKind kind;
    Seat seat;
    SpellId spell;
    const Piece *piece, *target;
} Attempt;

// A duel adds a die (0 to 9) to each side. Anything else rolls 0 to 99, and needs under `percent`.
typedef struct {
    int16_t percent;
    int16_t attack, defence;
    bool duel;
    bool wins_ties;
} Odds;

typedef struct {
    int8_t die, defence_die;
    bool success;
    bool hidden; // the dice could give away a secret, so both are zero
} Roll;

// The pairs of dice that win form a triangle in a corner of the hundred, or all but one.
static inline int odds_duel_percent(int attack, int defence) {
    int lead = int_clamp(attack - defence, -9, 10);
    return lead <= 0 ? (9 + lead) * (10 + lead) / 2 : 100 - (10 - lead) * (11 - lead) / 2;
}

enum { ALIGNMENT_PER_MARK = 4 };

// The percent that the world's alignment adds to the spells of the side that it leans to.
static inline int odds_alignment_bonus(int32_t alignment) {
    return 10 * int_min(abs(alignment) / ALIGNMENT_PER_MARK, 10);
}

// The percent chance of ATTEMPT_CAST.
int odds_cast_percent(const Rules *rules, const State *state, Seat seat, SpellId spell);

Odds odds_of(const Rules *rules, const State *state, Attempt attempt);
Roll odds_roll(Odds odds, Rng *rng);
