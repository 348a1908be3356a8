// The step: one order from each awaited seat, or one concession, turns a state into the next.
// Host (sim/match.h), clients, replays and look-ahead all run the same code, and differ only in
// where dice and secret outcomes come from. `events` is emptied first, and may be NULL.
#pragma once

#include "sim/event.h"
#include "sim/order.h"

// The public outcomes that a secret decides.
typedef enum {
    QUESTION_SPELL,     // which spell is announced
    QUESTION_APPEARS,   // whether a summoning works
    QUESTION_DISPELLED, // whether Disbelieve works
    QUESTION_SUBVERTED, // whether Subversion works
    QUESTION_CORPSE,    // whether the slain creature leaves a corpse
    QUESTION_COUNT
} Question;

typedef struct {
    Question question;
    SpellId spell; // for QUESTION_SPELL
    bool yes;      // for the others
} Answer;

enum { MAX_ANSWERS = 2 * SQUARE_COUNT, DICE_SIZE = 8 };

// All that is needed to run a step again. About 60 kB.
typedef struct {
    uint8_t dice[DICE_SIZE];
    int16_t order_count;
    int16_t answer_count;
    Answer answers[MAX_ANSWERS];
    Order orders[MAX_SEATS];
} Step;

// Whether these are legal orders from exactly the awaited seats, or one legal concession.
Reason step_check(const Rules *rules, const State *state, const Order *orders, int order_count);

// Checks the orders and runs a step that the host has run. False if an order is illegal or an
// answer is wrong, missing or spare; the state must then be replaced by a snapshot.
bool step_replay(const Rules *rules, State *state, const Step *step, Events *events);

// Look-ahead: runs legal orders over guessed secrets, with all chance drawn from `rng`.
void step_imagine(const Rules *rules, State *state, Secrets *guess, const Order *orders,
                  int order_count, Rng *rng, Events *events);

// Prediction: plays the part of a legal order that needs no dice, which is a classic path or
// taking one back, on a copy of the state. Its events begin those of the real step.
void step_predict(const Rules *rules, State *copy, const Order *order, Events *events);
