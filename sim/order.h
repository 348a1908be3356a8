// What a seat can ask for, and the one judge of whether it may.
#pragma once

#include "sim/path.h"
#include "sim/secrets.h"

typedef enum {
    ORDER_PASS,       // choose nothing, abandon or stop aiming, or end the turn; always legal
    ORDER_CHOOSE,     // spell, illusion; with simultaneous turns its targets too
    ORDER_AIM,        // classic: one target
    ORDER_BREAK_AWAY, // classic: one action that names only its piece
    ORDER_ACT,        // classic: one action, a path and/or a blow, or else a shot;
                      // simultaneous: an action for any of the seat's pieces
    ORDER_TAKE_BACK,  // classic
    ORDER_CONCEDE,    // any living seat at any time, as a step of its own
    ORDER_COUNT
} OrderKind;

// A rider is moved by ordering his mount; ordering the wizard makes him step off or out.
typedef struct {
    PieceId piece;
    PieceId attack, shoot;
    Path path;
    bool hold; // simultaneous: never strike unbidden
} Action;

static inline bool action_is_empty(const Action *action) {
    return !action->path.length && !action->attack && !action->shoot && !action->hold;
}

enum { MAX_ACTIONS = SQUARE_COUNT };

typedef struct {
    OrderKind kind;
    Seat seat;
    bool illusion;
    bool at_summons; // simultaneous Disbelieve: the target is a wizard's square, meaning whatever
                     // he summons in this step
    SpellId spell;
    int16_t target_count;
    Square targets[MAX_TARGETS];
    int16_t action_count;
    Action actions[MAX_ACTIONS];
} Order;

// Needs no secret, so it runs everywhere. It trusts nothing in the order.
Reason order_check(const Rules *rules, const State *state, const Order *order);

// order_check, and that the spell is in the hand.
Reason order_check_own(const Rules *rules, const State *state, const SeatSecrets *secrets,
                       const Order *order);

// Classic turns: whether the seat may still give this piece any order this round.
Reason order_check_piece(const Rules *rules, const State *state, Seat seat, PieceId piece);

// Strips what other seats must not learn. `state` is the one that the order was given in.
void order_make_public(const State *state, Order *order);
