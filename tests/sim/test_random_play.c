#include <string.h>

#include "sim/json/snapshot.h"
#include "sim/json/tables.h"
#include "tests/sim/random_play.h"
#include "tests/support/test.h"

static Step step;
static Step relayed;
static Events events;
static Events replayed;

static void assert_sound(const Rules *rules, const Match *match, uint64_t seed) {
    Problem problem;
    bool sound = snapshot_check(rules, &match->state, &problem);
    for (Seat seat = 0; sound && seat < match->state.seat_count; seat++)
        sound = snapshot_check_secrets(rules, &match->state, seat, &match->secrets.seats[seat],
                                       &problem);
    if (!sound) fail_msg("seed %d, step %d: %s", (int)seed, match->state.step, problem.text);
}

// Leaves what the events say nothing of.
static State without_bookkeeping(State state) {
    state.step = 0;
    state.awaited = 0;
    state.casting = (Casting){0};
    state.active = (Activation){0};
    state.take_back = (TakeBack){0};
    for (int square = 0; square < SQUARE_COUNT; square++)
        state.top[square].spent = state.inner[square].spent = false;
    return state;
}

static void assert_events_tell_all(State shown, const State *after) {
    for (int i = 0; i < events.count; i++) assert_true(event_apply(&shown, &events.list[i]));
    State expected = without_bookkeeping(*after);
    shown = without_bookkeeping(shown);
    assert_memory_equal(&shown, &expected, sizeof shown);
}

static void assert_client_agrees(const Rules *rules, State client, const State *host) {
    relayed.order_count = step.order_count;
    relayed.answer_count = step.answer_count;
    memcpy(relayed.dice, step.dice, sizeof step.dice);
    memcpy(relayed.answers, step.answers, sizeof step.answers);
    for (int i = 0; i < step.order_count; i++) {
        relayed.orders[i] = step.orders[i];
        order_make_public(&client, &relayed.orders[i]);
    }
    assert_true(step_replay(rules, &client, &relayed, &replayed));
    assert_memory_equal(&client, host, sizeof client);
    assert_int_equal(replayed.count, events.count);
    for (int i = 0; i < events.count; i++) {
        json_t *differences =
            fields_compare(&EVENT_TABLE, &replayed.list[i], &events.list[i], rules);
        assert_int_equal(json_array_size(differences), 0);
        json_decref(differences);
    }
}

static void play_step(const Rules *rules, Match *match, Rng *rng, uint64_t seed) {
    State before = match->state;
    random_play_orders(rules, match, rng, &step);
    match_step(rules, match, &step, &events);
    assert_int_equal(match->state.step, before.step + 1);
    assert_sound(rules, match, seed);
    assert_events_tell_all(before, &match->state);
    assert_client_agrees(rules, before, &match->state);
}

// Turmoil is never dealt, and a gift of it is too rare to wait for.
static void slip_in_turmoil(const Rules *rules, Match *match) {
    match->secrets.seats[0].hand[1] = rules_find_kind(rules, KIND_TURMOIL);
}

TEST(random_legal_orders_reach_every_spell_and_event_and_break_no_invariant) {
    const Rules *rules = random_play_rules();
    static bool cast[TURNS_COUNT][FIRST_SPELL + MAX_SPELLS];
    bool happened[EVENT_COUNT] = {false};
    for (uint64_t seed = 0; seed < 420; seed++) {
        Match match;
        Rng rng = {seed};
        random_play_begin(&match, seed);
        slip_in_turmoil(rules, &match);
        while (match.state.phase != PHASE_OVER) {
            play_step(rules, &match, &rng, seed);
            for (const Event *event = events.list; event < events.list + events.count; event++) {
                happened[event->kind] = true;
                if (event->kind == EVENT_CAST && event->roll.success)
                    cast[match.state.turns][event->spell] = true;
            }
        }
    }
    for (SpellId spell = FIRST_SPELL; spell < rules->spell_end; spell++)
        if (!cast[TURNS_CLASSIC][spell] || !cast[TURNS_SIMULTANEOUS][spell])
            fail_msg("%s was not cast in both styles", rules->spells[spell].name);
    for (int kind = 0; kind < EVENT_COUNT; kind++)
        if (!happened[kind]) fail_msg("event %d never happened", kind);
}

TEST(a_board_filled_with_pieces_still_plays) {
    const Rules *rules = random_play_rules();
    for (uint64_t seed = 0; seed < 14; seed++) {
        Match match;
        Rng rng = {seed};
        random_play_begin(&match, seed);
        random_play_fill_board(&match, &rng);
        slip_in_turmoil(rules, &match);
        match.state.round_limit = 6;
        while (match.state.phase != PHASE_OVER) play_step(rules, &match, &rng, seed);
    }
}

// Some spoilt orders are still legal, and those must play soundly.
static bool try_spoilt_step(const Rules *rules, const Match *match, Rng *rng, uint64_t seed) {
    Match copy = *match;
    Order *order = &step.orders[rng_below(rng, step.order_count)];
    Order original = *order;
    random_play_spoil(order, rng);
    bool refused = step_check(rules, &copy.state, step.orders, step.order_count) != REASON_OK;
    if (refused) {
        assert_false(step_replay(rules, &copy.state, &step, &events));
        assert_int_equal(events.count, 0);
        assert_memory_equal(&copy.state, &match->state, sizeof(State));
    } else if (match_check(rules, &copy, order) == REASON_OK) {
        match_step(rules, &copy, &step, &events);
        assert_sound(rules, &copy, seed);
    }
    *order = original;
    return refused;
}

TEST(random_illegal_orders_are_refused_and_change_nothing) {
    const Rules *rules = random_play_rules();
    int refused = 0;
    for (uint64_t seed = 100; seed < 114; seed++) {
        Match match;
        Rng rng = {seed};
        random_play_begin(&match, seed);
        while (match.state.phase != PHASE_OVER) {
            random_play_orders(rules, &match, &rng, &step);
            for (int i = 0; i < 3; i++) refused += try_spoilt_step(rules, &match, &rng, seed);
            match_step(rules, &match, &step, NULL);
        }
    }
    assert_true(refused > 2000);
}

TEST(a_wrong_missing_or_spare_answer_is_a_mismatch) {
    const Rules *rules = random_play_rules();
    Match match;
    Rng rng = {4};
    random_play_begin(&match, 4);
    const State before = match.state;
    random_play_orders(rules, &match, &rng, &step);
    match_step(rules, &match, &step, NULL);
    assert_true(step.answer_count > 0);

    for (int spare = -1; spare <= 1; spare++) {
        State client = before;
        relayed = step;
        relayed.answer_count += spare;
        assert_int_equal(step_replay(rules, &client, &relayed, NULL), spare == 0);
    }
    State client = before;
    step.answers[0].question = QUESTION_CORPSE;
    assert_false(step_replay(rules, &client, &step, NULL));
}

TEST(a_prediction_is_the_beginning_of_the_real_step) {
    const Rules *rules = random_play_rules();
    int predicted = 0;
    for (uint64_t seed = 0; seed < 12; seed += 2) {
        Match match;
        Rng rng = {seed};
        random_play_begin(&match, seed);
        while (match.state.phase != PHASE_OVER) {
            State copy = match.state;
            random_play_orders(rules, &match, &rng, &step);
            step_predict(rules, &copy, &step.orders[0], &replayed);
            match_step(rules, &match, &step, &events);
            assert_true(replayed.count <= events.count);
            for (int i = 0; i < replayed.count; i++, predicted++) {
                assert_int_equal(replayed.list[i].kind, events.list[i].kind);
                assert_int_equal(replayed.list[i].to, events.list[i].to);
            }
        }
    }
    assert_true(predicted > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_legal_orders_reach_every_spell_and_event_and_break_no_invariant),
        cmocka_unit_test(a_board_filled_with_pieces_still_plays),
        cmocka_unit_test(random_illegal_orders_are_refused_and_change_nothing),
        cmocka_unit_test(a_wrong_missing_or_spare_answer_is_a_mismatch),
        cmocka_unit_test(a_prediction_is_the_beginning_of_the_real_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
