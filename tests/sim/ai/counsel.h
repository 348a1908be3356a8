// Lets a computer wizard decide on the pictured board.
#pragma once

#include "sim/ai/ai.h"
#include "tests/sim/rules/verbs.h"

// Seat 0's order, which must be legal.
static inline Order counsel(AiLevel level, uint64_t seed) {
    View view;
    Order order;
    match_view(board.rules, &board.match, 0, &view);
    ai_decide(&view, level, seed, &order);
    legal(match_check(board.rules, &board.match, &order));
    return order;
}

// Plays seat 0's whole move phase, in either style, while the others stand still.
static inline void counsel_moves(AiLevel level) {
    int round = STATE.round;
    while (STATE.phase == PHASE_MOVE && STATE.round == round && seats_have(STATE.awaited, 0)) {
        *board_order(0) = counsel(level, 1);
        legal(board_step());
    }
}

static inline Order counsel_spell(AiLevel level, uint64_t seed) {
    board_skip_to_choosing();
    return counsel(level, seed);
}

static inline const char *spell_name(const Order *order) {
    return board.rules->spells[order->spell].name;
}
