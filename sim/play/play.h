// A step in progress. Everything in this folder is private to the step and assumes legal orders.
#pragma once

#include "sim/play/oracle.h"

typedef struct {
    const Rules *rules;
    State *state;
    Oracle *oracle;
    Events *events; // may be NULL
    Rng dice;
    Cause fallen[MAX_SEATS]; // why each wizard was slain, until the step settles
    SeatSet to_sweep;
    int16_t cast_chance; // of the latest casting roll, which a summoned creature keeps
} Play;

// Reports the event and applies it: the only way in which the board changes.
void play_emit(Play *play, const Event *event);

void play_begin_phase(Play *play, Phase phase);

// Rolls the public dice for an attempt, into the event's odds and roll.
bool play_roll(Play *play, Attempt attempt, Event *event);

// Removes a top or inner piece; `by` is the seat that did it. A wizard's fall waits to be settled.
void play_destroy(Play *play, Square square, PieceId id, Seat by, Cause cause);

// Buries fallen wizards, sweeps, and ends the match if one side or none is left. False if it did.
bool play_settle(Play *play);

// Starts the next round, or ends the match in a draw after the last.
void play_next_round(Play *play);
