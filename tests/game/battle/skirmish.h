// A match without a network, played through a Commander.
#pragma once

#include "game/battle/orders/marks.h"
#include "sim/match.h"

typedef struct {
    const Rules *rules;
    Match match;
    Commander commander;
    Events events; // of the last step
} Skirmish;

// Seat 0 is at the commander. With two seats the wizards stand on (1,4) and (13,4). The next call
// reuses the storage.
Skirmish *skirmish_begin(TurnStyle turns, int seats, uint64_t seed);

// Changes to the board reach the commander with the next of these calls.
void skirmish_observe(Skirmish *skirmish, Seat seat);
PieceId skirmish_place(Skirmish *skirmish, const char *species, Seat owner, int x, int y);
SpellId skirmish_deal(Skirmish *skirmish, const char *spell); // as seat 0's whole hand

// One step, with this order, which must be legal, and a pass from everyone else who is awaited.
// NULL passes for all.
void skirmish_step(Skirmish *skirmish, const Order *order);

// A two-seat match in its first move phase.
Skirmish *skirmish_moving(TurnStyle turns, uint64_t seed);
