#include "sim/match.h"

#include <string.h>

#include "sim/play/run.h"

static const struct {
    int8_t x, y;
} STARTS[MAX_SEATS + 1][MAX_SEATS] = {
    [2] = {{1, 4}, {13, 4}},
    [3] = {{7, 1}, {1, 8}, {13, 8}},
    [4] = {{1, 1}, {13, 1}, {1, 8}, {13, 8}},
    [5] = {{7, 0}, {0, 3}, {14, 3}, {3, 9}, {11, 9}},
    [6] = {{7, 0}, {0, 1}, {14, 1}, {0, 8}, {7, 9}, {14, 8}},
    [7] = {{7, 0}, {1, 1}, {13, 1}, {0, 6}, {14, 6}, {4, 9}, {10, 9}},
    [8] = {{0, 0}, {7, 0}, {14, 0}, {0, 4}, {14, 4}, {0, 9}, {7, 9}, {14, 9}},
};

static Seat team_of(const MatchOptions *options, Seat seat) {
    for (Seat first = 0; first < seat; first++)
        if (options->teams[seat] != NO_TEAM && options->teams[first] == options->teams[seat])
            return first;
    return seat;
}

bool match_has_rivals(const MatchOptions *options) {
    for (Seat seat = 1; seat < options->seat_count; seat++)
        if (team_of(options, seat) != 0) return true;
    return false;
}

static void roll_wizard(Match *match, Oracle *oracle, Rng *dice, Seat seat) {
    Wizard *wizard = &match->state.wizards[seat];
    wizard->alive = true;
    wizard->combat = 1 + rng_die(dice) / 2;
    wizard->defence = 1 + rng_die(dice) / 2;
    wizard->manoeuvre = 3 + rng_die(dice) / 2;
    wizard->magic_resistance = 6 + rng_die(dice) / 4;
    int draws = 11 + rng_die(dice) / 2;
    if (rng_die(dice) > 5) wizard->ability = rng_die(dice) / 4;
    oracle_deal(oracle, seat, draws);
    wizard->hand_size = match->secrets.seats[seat].hand_size;
}

int32_t match_round_limit(const MatchOptions *options) {
    if (options->round_limit == ROUND_LIMIT_USUAL) return 2 * options->seat_count + 15;
    return options->round_limit == ROUND_LIMIT_NONE ? 0 : options->round_limit;
}

void match_begin(const Rules *rules, Match *match, const MatchOptions *options,
                 const uint8_t key[MATCH_KEY_SIZE]) {
    State *state = &match->state;
    *match = (Match){0};
    memcpy(match->secrets.key, key, MATCH_KEY_SIZE);
    state->seat_count = options->seat_count;
    state->turns = options->turns;
    state->round_limit = match_round_limit(options);
    state->round = 1;
    state->step = -1; // the deal has dice of its own

    uint8_t seed[DICE_SIZE];
    oracle_dice(&match->secrets, state, seed);
    Rng dice = rng_from_bytes(seed);
    Oracle oracle = {.rules = rules, .state = state, .secrets = &match->secrets};
    for (Seat seat = 0; seat < state->seat_count; seat++) {
        Square start =
            square_at(STARTS[state->seat_count][seat].x, STARTS[state->seat_count][seat].y);
        state->last_piece = wizard_id(seat);
        state->top[start] =
            (Piece){.id = wizard_id(seat), .species = SPECIES_WIZARD, .owner = seat};
        state->wizards[seat].team = team_of(options, seat);
        roll_wizard(match, &oracle, &dice, seat);
    }
    state->step = 0;
    state->awaited = state_living(state);
}

void match_key_from_seed(uint64_t seed, uint8_t key[MATCH_KEY_SIZE]) {
    uint8_t bytes[sizeof seed];
    for (size_t i = 0; i < sizeof seed; i++) bytes[i] = (uint8_t)(seed >> 8 * i);
    digest_sha256(bytes, sizeof bytes, key);
}

Reason match_check(const Rules *rules, const Match *match, const Order *order) {
    if (order->seat < 0 || order->seat >= match->state.seat_count) return REASON_MALFORMED;
    return order_check_own(rules, &match->state, &match->secrets.seats[order->seat], order);
}

static int by_seat(const void *a, const void *b) {
    return ((const Order *)a)->seat - ((const Order *)b)->seat;
}

void match_step(const Rules *rules, Match *match, Step *step, Events *events) {
    qsort(step->orders, (size_t)step->order_count, sizeof(Order), by_seat);
    oracle_dice(&match->secrets, &match->state, step->dice);
    step->answer_count = 0;
    Oracle oracle = {.secrets = &match->secrets, .record = step};
    run_step(rules, &match->state, step->orders, step->order_count, rng_from_bytes(step->dice),
             &oracle, events);
}

void match_view(const Rules *rules, const Match *match, Seat seat, View *view) {
    view->rules = rules;
    view->state = match->state;
    view->seat = seat;
    view->secrets = (SeatSecrets){0};
    if (seat != NO_SEAT) view->secrets = match->secrets.seats[seat];
}
