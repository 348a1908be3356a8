#include "sim/play/run.h"

#include "sim/play/classic.h"
#include "sim/play/together.h"

static void concede(Play *play, Seat seat) {
    State *state = play->state;
    PieceId wizard = wizard_id(seat);
    play_destroy(play, state_locate(state, wizard), wizard, seat, CAUSE_CONCEDED);
    if (!play_settle(play)) return;
    if (state->awaited == seat_bit(seat))
        classic_end_turn(play);
    else
        state->awaited &= (SeatSet)~seat_bit(seat);
}

// The dice shuffle the seats, so the order of the list that came in counts for nothing.
static void draw_priority(Play *play, const Order *orders, int count, const Order **ranked) {
    int placed = 0;
    for (Seat seat = 0; seat < MAX_SEATS; seat++)
        for (int i = 0; i < count; i++) {
            if (orders[i].seat != seat) continue;
            int place = rng_below(&play->dice, placed + 1);
            ranked[placed++] = ranked[place];
            ranked[place] = &orders[i];
        }
}

static void together_step(Play *play, const Order *orders, int count) {
    const Order *ranked[MAX_SEATS] = {NULL};
    draw_priority(play, orders, count, ranked);
    if (play->state->phase == PHASE_CHOOSE) {
        together_cast(play, ranked, count);
    } else {
        together_move(play, ranked, count);
        together_fight(play, ranked, count);
    }
}

void run_step(const Rules *rules, State *state, const Order *orders, int order_count, Rng dice,
              Oracle *oracle, Events *events) {
    Play play = {.rules = rules, .state = state, .oracle = oracle, .events = events, .dice = dice};
    oracle->rules = rules;
    oracle->state = state;
    if (events) events->count = 0;

    if (orders[0].kind == ORDER_CONCEDE)
        concede(&play, orders[0].seat);
    else if (state->turns == TURNS_CLASSIC)
        classic_step(&play, orders, order_count);
    else
        together_step(&play, orders, order_count);
    state->step++;
}
