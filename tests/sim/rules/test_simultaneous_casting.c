// Simultaneous turns: the step in which everyone casts.
#include "tests/sim/rules/verbs.h"

static Reason both_cast(const char *first, Square first_target, const char *second,
                        Square second_target) {
    plan_spell(0, first, first_target);
    plan_spell(1, second, second_target);
    return board_step();
}

static Reason disbelieve_his_summons(const char *creature, bool illusion) {
    plan_spell(0, "Disbelieve", board_at('1'))->at_summons = true;
    plan_spell(1, creature, board_at('1') + 1)->illusion = illusion;
    return board_step();
}

static Reason cast_at_two(const char *spell, Square first, Square second) {
    Order *order = plan_spell(0, spell, first);
    order->targets[order->target_count++] = second;
    return board_step();
}

static Reason wall_against_orc(Square shared, Square spare) {
    plan_spell(1, "Orc", shared);
    return cast_at_two("Wall", shared, spare);
}

static SpellId first_announced(void) {
    return board_event(EVENT_ANNOUNCED)->spell;
}

TEST(a_round_is_two_steps_that_each_await_every_living_seat) {
    board_simultaneous_from("0 . 1 . 2", "");
    legal(let_the_world_turn());
    assert_int_equal(STATE.phase, PHASE_MOVE);
    assert_int_equal(STATE.awaited, 7);
    legal(pass());
    assert_int_equal(STATE.round, 2);
    assert_int_equal(STATE.awaited, 7);
}

TEST(an_order_names_from_one_to_count_targets_that_are_legal_now) {
    board_simultaneous_from("0 #", "");
    refused(both_cast("Orc", NO_SQUARE, "Law 1", NO_SQUARE), NEEDS_TARGET);
    refused(both_cast("Orc", XY(1, 0), "Law 1", NO_SQUARE), OCCUPIED);
    refused(cast_at_two("Orc", XY(0, 1), XY(1, 1)), TOO_MANY_TARGETS);
    refused(cast_at_two("Shadow Wood", XY(0, 2), XY(1, 2)), BESIDE_TREE);
    legal(cast_at_two("Wall", XY(0, 2), XY(2, 2)));
    assert_events(CAST, 1);
    assert_events(APPEARED, 2);
}

TEST(priority_is_drawn_from_the_dice) {
    board_simultaneous_from("0 . 1 . 2", "");
    for (Seat seat = 0; seat < 3; seat++)
        assert_chance(100.0 / 3, let_the_world_turn(), board_event(EVENT_PASSED)->seat == seat);
}

TEST(the_order_in_which_orders_came_in_changes_nothing) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        board_simultaneous_from("0 . 1", "");
        const Order orders[] = {*plan_spell(0, "Orc", XY(1, 0)), *plan_spell(1, "Bat", XY(1, 0))};
        const Order reversed[] = {orders[1], orders[0]};
        Match a = board.match;
        Match b = board.match;
        step_imagine(board.rules, &a.state, &a.secrets, orders, 2, &(Rng){seed}, NULL);
        step_imagine(board.rules, &b.state, &b.secrets, reversed, 2, &(Rng){seed}, NULL);
        assert_memory_equal(&a.state, &b.state, sizeof a.state);
    }
}

TEST(disbelieve_comes_after_the_other_spells_and_turmoil_last) {
    board_simultaneous_from("0 O", "O=Orc");
    assert_chance(100, both_cast("Disbelieve", board_at('O'), "Law 1", NO_SQUARE),
                  first_announced() == board_spell("Law 1"));
    assert_chance(100, both_cast("Turmoil", NO_SQUARE, "Disbelieve", board_at('O')),
                  first_announced() == board_spell("Disbelieve"));
}

TEST(a_target_that_is_no_longer_legal_is_skipped) {
    board_simultaneous_from("0 . . 1", "");
    assert_chance(80, wall_against_orc(XY(2, 0), XY(0, 2)), stands("Wall", XY(0, 2)));
    assert_chance(50 + 50 * 0.2, wall_against_orc(XY(2, 0), XY(0, 2)), stands("Orc", XY(2, 0)));
}

TEST(a_creature_whose_square_is_taken_appears_on_the_nearest_legal_one) {
    board_simultaneous_from("0 . 1", "");
    assert_chance(100, both_cast("Orc", XY(1, 0), "Orc", XY(1, 0)),
                  stands("Orc", XY(1, 0)) && stands("Orc", XY(1, 1)));
}

TEST(a_spell_with_no_target_left_is_announced_and_returns_to_the_hand_unrolled) {
    board_simultaneous_from("0 O 1", "O=Orc");
    legal(both_cast("Lightning", board_at('O'), "Lightning", board_at('O')));
    assert_events(ANNOUNCED, 2);
    assert_events(CAST, 1);
    Seat late = board_event(EVENT_RETURNED)->seat;
    assert_true(secrets_in_hand(&board.match.secrets.seats[late], board_spell("Lightning")));
    assert_int_equal(STATE.wizards[1 - late].hand_size, 1);
}

TEST(a_spell_aimed_at_a_mount_does_not_fall_on_the_rider_it_leaves) {
    board_simultaneous_from("0 . H", "H=Horse+1");
    legal(cast_at_two("Justice", board_at('H'), board_at('H')));
    assert_events(JUDGED, 1);
}

TEST(disbelieve_may_name_a_wizard_for_whatever_he_has_just_summoned) {
    board_simultaneous_from("0 . 1", "");
    assert_chance(100, disbelieve_his_summons("Giant", true), state_is_open(&STATE, XY(3, 0)));
    assert_chance(100, disbelieve_his_summons("Orc", false), STATE.top[XY(3, 0)].known_real);
    board_lose(EVENT_CAST);
    legal(disbelieve_his_summons("Giant", false));
    assert_events(DISBELIEVED, 0);
}

TEST(a_wizard_killed_in_the_step_still_casts_and_the_last_two_may_die_together) {
    board_simultaneous_from("0 . 1", "");
    legal(both_cast("Lightning", board_at('1'), "Lightning", board_at('0')));
    assert_events(DIED, 2);
    assert_int_equal(STATE.phase, PHASE_OVER);
    assert_int_equal(STATE.winners, 0);
}

TEST(sweeping_away_waits_for_all_the_spells_and_takes_what_they_made) {
    board_simultaneous_from("0 . 1 . . 2", "");
    assert_chance(100, both_cast("Lightning", board_at('1'), "Orc", XY(3, 0)),
                  board_count(EVENT_APPEARED) == 1 && stands("Orc", XY(3, 0)) != gone('1'));
    assert_chance(0.8 * 30, both_cast("Decree", board_at('1'), "Orc", XY(3, 0)),
                  state_is_open(&STATE, XY(3, 0)));
}

TEST(the_world_phase_follows_the_spells) {
    board_simultaneous_from("0 . c", "c=Magic Castle");
    assert_chance(20, let_the_world_turn(), gone('c'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_two_steps_that_each_await_every_living_seat),
        cmocka_unit_test(an_order_names_from_one_to_count_targets_that_are_legal_now),
        cmocka_unit_test(priority_is_drawn_from_the_dice),
        cmocka_unit_test(the_order_in_which_orders_came_in_changes_nothing),
        cmocka_unit_test(disbelieve_comes_after_the_other_spells_and_turmoil_last),
        cmocka_unit_test(a_target_that_is_no_longer_legal_is_skipped),
        cmocka_unit_test(a_creature_whose_square_is_taken_appears_on_the_nearest_legal_one),
        cmocka_unit_test(a_spell_with_no_target_left_is_announced_and_returns_to_the_hand_unrolled),
        cmocka_unit_test(a_spell_aimed_at_a_mount_does_not_fall_on_the_rider_it_leaves),
        cmocka_unit_test(disbelieve_may_name_a_wizard_for_whatever_he_has_just_summoned),
        cmocka_unit_test(a_wizard_killed_in_the_step_still_casts_and_the_last_two_may_die_together),
        cmocka_unit_test(sweeping_away_waits_for_all_the_spells_and_takes_what_they_made),
        cmocka_unit_test(the_world_phase_follows_the_spells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
