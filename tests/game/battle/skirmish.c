#include "tests/game/battle/skirmish.h"

#include "tests/sim/random_play.h"
#include "tests/support/test.h"

Skirmish *skirmish_begin(TurnStyle turns, int seats, uint64_t seed) {
    static Skirmish skirmish;
    uint8_t key[MATCH_KEY_SIZE];
    match_key_from_seed(seed, key);
    skirmish.rules = random_play_rules();
    skirmish.commander = (Commander){0};
    match_begin(skirmish.rules, &skirmish.match,
                &(MatchOptions){.seat_count = seats, .turns = turns}, key);
    skirmish_observe(&skirmish, 0);
    return &skirmish;
}

void skirmish_observe(Skirmish *skirmish, Seat seat) {
    View view;
    match_view(skirmish->rules, &skirmish->match, seat, &view);
    commander_observe(&skirmish->commander, &view);
}

PieceId skirmish_place(Skirmish *skirmish, const char *species, Seat owner, int x, int y) {
    State *state = &skirmish->match.state;
    Piece piece = {
        .id = ++state->last_piece, .species = rules_find(skirmish->rules, species), .owner = owner};
    assert_int_not_equal(piece.species, NO_SPELL);
    state->top[square_at(x, y)] = piece;
    skirmish_observe(skirmish, 0);
    return piece.id;
}

SpellId skirmish_deal(Skirmish *skirmish, const char *spell) {
    SpellId id = rules_find(skirmish->rules, spell);
    assert_int_not_equal(id, NO_SPELL);
    skirmish->match.secrets.seats[0] = (SeatSecrets){.hand = {id}, .hand_size = 1};
    skirmish->match.state.wizards[0].hand_size = 1;
    skirmish_observe(skirmish, 0);
    return id;
}

void skirmish_step(Skirmish *skirmish, const Order *order) {
    static Step step;
    const State *state = &skirmish->match.state;
    if (order) assert_int_equal(match_check(skirmish->rules, &skirmish->match, order), REASON_OK);
    step.order_count = 0;
    for (Seat seat = 0; seat < state->seat_count; seat++)
        if (seats_have(state->awaited, seat))
            step.orders[step.order_count++] =
                order && order->seat == seat ? *order : (Order){.seat = seat};
    match_step(skirmish->rules, &skirmish->match, &step, &skirmish->events);
    skirmish_observe(skirmish, skirmish->commander.view.seat);
}

Skirmish *skirmish_moving(TurnStyle turns, uint64_t seed) {
    Skirmish *skirmish = skirmish_begin(turns, 2, seed);
    skirmish_step(skirmish, NULL);
    assert_int_equal(skirmish->match.state.phase, PHASE_MOVE);
    return skirmish;
}
