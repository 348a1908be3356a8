#include "sim/step.h"

#include "sim/play/activation.h"
#include "sim/play/run.h"

Reason step_check(const Rules *rules, const State *state, const Order *orders, int order_count) {
    if (order_count < 1 || order_count > MAX_SEATS) return REASON_MALFORMED;
    SeatSet seen = 0;
    for (int i = 0; i < order_count; i++) {
        Reason reason = order_check(rules, state, &orders[i]);
        if (reason != REASON_OK) return reason;
        if (orders[i].kind == ORDER_CONCEDE) return order_count == 1 ? REASON_OK : REASON_MALFORMED;
        if (seats_have(seen, orders[i].seat)) return REASON_MALFORMED;
        seen |= seat_bit(orders[i].seat);
    }
    return seen == state->awaited ? REASON_OK : REASON_MALFORMED;
}

bool step_replay(const Rules *rules, State *state, const Step *step, Events *events) {
    if (events) events->count = 0;
    if (step_check(rules, state, step->orders, step->order_count) != REASON_OK) return false;
    Oracle oracle = {.playback = step};
    run_step(rules, state, step->orders, step->order_count, rng_from_bytes(step->dice), &oracle,
             events);
    return !oracle.mismatch && oracle.answers_used == step->answer_count;
}

void step_imagine(const Rules *rules, State *state, Secrets *guess, const Order *orders,
                  int order_count, Rng *rng, Events *events) {
    Oracle oracle = {.secrets = guess, .imagined = rng};
    run_step(rules, state, orders, order_count, (Rng){rng_next(rng)}, &oracle, events);
}

void step_predict(const Rules *rules, State *copy, const Order *order, Events *events) {
    Play play = {.rules = rules, .state = copy, .events = events};
    if (events) events->count = 0;
    if (copy->turns != TURNS_CLASSIC) return;
    if (order->kind == ORDER_ACT) activation_move(&play, &order->actions[0]);
    if (order->kind == ORDER_TAKE_BACK) activation_take_back(&play);
}
