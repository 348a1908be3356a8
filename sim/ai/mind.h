// What a computer wizard thinks with, and the parts of an order that every level builds alike.
// Everything in this folder but ai.h is private to it.
#pragma once

#include "sim/odds.h"
#include "sim/order.h"
#include "sim/target.h"

typedef struct Lore Lore;

// A view that borrows its state, so that imagined positions need no copy.
typedef struct {
    const Rules *rules;
    const State *state;
    const SeatSecrets *secrets;
    const Lore *lore; // not filled in for the easy level
    Rng *rng;
    int64_t *work; // what thinking has cost, in units of a few machine operations
    int effort;    // the percent of its usual work that the hard level may spend
    Seat seat;
    Square home; // where the seat's wizard is
} Mind;

// The same mind put in a living seat's place.
Mind mind_as(const Mind *mind, const State *state, Seat seat, const SeatSecrets *secrets);

static inline const Spell *mind_species(const Mind *mind, Square square) {
    return &mind->rules->spells[mind->state->top[square].species];
}

static inline bool mind_is_enemy(const Mind *mind, const Piece *piece) {
    return piece->id != NO_PIECE && !state_allied(mind->state, mind->seat, piece->owner);
}

static inline bool mind_may_aim(const Mind *mind, SpellId spell, Square target) {
    return target_check_spell(mind->rules, mind->state, mind->seat, mind->home, spell, target) ==
           REASON_OK;
}

static inline Square mind_aim_near(const Mind *mind, SpellId spell, Square goal) {
    return target_nearest(mind->rules, mind->state, mind->seat, mind->home, spell, goal);
}

static inline int mind_cast_chance(const Mind *mind, SpellId spell) {
    return odds_cast_percent(mind->rules, mind->state, mind->seat, spell);
}

// Whether the top piece there is the seat's and can still be given an order.
bool mind_commands(const Mind *mind, Square square);

// Empties the order, which leaves a pass.
void mind_pass(const Mind *mind, Order *order);

// A spell's next target, or NO_SQUARE if none is worth it.
typedef Square (*Aimer)(const Mind *mind, SpellId spell);

// Classic turns: aims the spell being cast at `target`, or stops if that is NO_SQUARE.
void mind_order_aim(const Mind *mind, Square target, Order *order);

// Chooses a spell. With simultaneous turns it is aimed too, at `first` and then by `aimer`.
void mind_order_spell(const Mind *mind, SpellId spell, bool illusion, Square first, Aimer aimer,
                      Order *order);

// Classic turns: orders what comes first of an action, which may be a roll to break away. False
// if the action does nothing.
bool mind_order_action(const Mind *mind, const Mover *mover, const Action *action, Order *order);

// Simultaneous turns: adds an action to the plan, unless it does nothing.
void mind_plan_action(const Action *action, Order *order);
