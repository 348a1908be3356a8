// The only code that reads or changes secrets during a step. With the secrets it decides each
// public outcome and records the answer; without them it plays a record back.
#pragma once

#include "sim/step.h"

typedef struct {
    const Rules *rules;
    const State *state;
    Secrets *secrets; // NULL when playing back
    Rng *imagined;    // if set, it stands in for the stream derived from the match key
    Step *record;     // may be NULL
    const Step *playback;
    int answers_used;
    bool mismatch;
    uint8_t draws[MAX_SEATS]; // in this step
} Oracle;

// The public dice of the step that `state` is waiting for.
void oracle_dice(const Secrets *secrets, const State *state, uint8_t dice[DICE_SIZE]);

// These change secrets and tell nothing.
void oracle_deal(Oracle *oracle, Seat seat, int draws);
void oracle_choose(Oracle *oracle, const Order *order);
void oracle_spend(Oracle *oracle, Seat seat, SpellId spell);
void oracle_finish_cast(Oracle *oracle, Seat seat);
void oracle_gift(Oracle *oracle, Seat seat);
void oracle_bury(Oracle *oracle, Seat seat);

SpellId oracle_spell(Oracle *oracle, Seat seat);
bool oracle_appears(Oracle *oracle, Seat seat, Odds odds, PieceId id);
bool oracle_dispelled(Oracle *oracle, const Piece *creature);
bool oracle_subverted(Oracle *oracle, Seat seat, const Piece *creature, Odds odds);
bool oracle_corpse(Oracle *oracle, const Piece *creature);
