// Setting up, the order of a round, how a match ends, teams and conceding.
#include "tests/sim/rules/verbs.h"

static void begin(MatchOptions options, uint64_t seed) {
    uint8_t key[MATCH_KEY_SIZE];
    match_key_from_seed(seed, key);
    board_from("", "");
    match_begin(board.rules, &board.match, &options, key);
}

static void pass_a_round(void) {
    int round = STATE.round;
    while (STATE.round == round && STATE.phase != PHASE_OVER) legal(pass());
}

static void ally_0_with_2(void) {
    STATE.wizards[2].team = 0;
}

TEST(wizards_start_on_the_squares_for_their_number) {
    static const int8_t STARTS[][2 * MAX_SEATS] = {
        {1, 4, 13, 4},
        {7, 1, 1, 8, 13, 8},
        {1, 1, 13, 1, 1, 8, 13, 8},
        {7, 0, 0, 3, 14, 3, 3, 9, 11, 9},
        {7, 0, 0, 1, 14, 1, 0, 8, 7, 9, 14, 8},
        {7, 0, 1, 1, 13, 1, 0, 6, 14, 6, 4, 9, 10, 9},
        {0, 0, 7, 0, 14, 0, 0, 4, 14, 4, 0, 9, 7, 9, 14, 9}};
    for (int count = MIN_SEATS; count <= MAX_SEATS; count++) {
        begin((MatchOptions){.seat_count = count}, 1);
        const int8_t *start = STARTS[count - MIN_SEATS];
        for (Seat seat = 0; seat < count; seat++, start += 2)
            assert_int_equal(state_wizard_on(&STATE, XY(start[0], start[1])), seat);
        assert_int_equal(STATE.alignment, 0);
        assert_int_equal(STATE.round_limit, 2 * count + 15);
    }
}

TEST(wizards_are_rolled_with_the_stated_chances) {
    enum { FIGURES = 6, VALUES = 21 };
    static const int PERCENTS[FIGURES][VALUES] = {
        {[1] = 20, 20, 20, 20, 20}, {[1] = 20, 20, 20, 20, 20},  {[3] = 20, 20, 20, 20, 20},
        {[6] = 40, 40, 20},         {[12] = 20, 20, 20, 20, 20}, {76, 16, 8}};
    int seen[FIGURES][VALUES] = {{0}};
    for (int seed = 0; seed < TRIALS / MAX_SEATS; seed++) {
        begin((MatchOptions){.seat_count = MAX_SEATS}, seed);
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            const Wizard *wizard = &STATE.wizards[seat];
            const int values[FIGURES] = {wizard->combat,    wizard->defence,
                                         wizard->manoeuvre, wizard->magic_resistance,
                                         wizard->hand_size, wizard->ability};
            for (int figure = 0; figure < FIGURES; figure++) seen[figure][values[figure]]++;
        }
    }
    for (int figure = 0; figure < FIGURES; figure++)
        for (int value = 0; value < VALUES; value++)
            assert_true(is_about(PERCENTS[figure][value], seen[figure][value], TRIALS));
}

TEST(a_hand_is_one_disbelieve_and_weighted_draws_that_never_give_turmoil) {
    int dealt[FIRST_SPELL + MAX_SPELLS] = {0};
    int draws = 0;
    for (int seed = 0; seed < TRIALS / MAX_SEATS; seed++) {
        begin((MatchOptions){.seat_count = MAX_SEATS}, seed);
        for (Seat seat = 0; seat < MAX_SEATS; seat++) {
            const SeatSecrets *own = &board.match.secrets.seats[seat];
            assert_int_equal(own->hand[0], board_spell("Disbelieve"));
            for (int i = 1; i < own->hand_size; i++, draws++) dealt[own->hand[i]]++;
        }
    }
    assert_int_equal(dealt[board_spell("Turmoil")] + dealt[board_spell("Disbelieve")], 0);
    assert_true(is_about(200.0 / 62, dealt[board_spell("Magic Bolt")], draws));
    for (SpellId spell = FIRST_SPELL; spell < board.rules->spell_end; spell++)
        assert_true(
            is_about(100.0 * board.rules->spells[spell].deal_weight / 62, dealt[spell], draws));
}

TEST(all_choose_at_once_then_cast_in_seat_order_then_move_in_seat_order) {
    board_from("0 . . 1 . . 2", "");
    plan_spell(2, "Orc", NO_SQUARE);
    legal(choose("Orc"));
    assert_int_equal(STATE.awaited, seat_bit(0));
    legal(aim(XY(1, 0)));
    assert_int_equal(board_event(EVENT_PASSED)->seat, 1);
    assert_int_equal(STATE.awaited, seat_bit(2));
    legal(aim(XY(7, 0)));
    assert_int_equal(board_event(EVENT_PHASE)->phase, PHASE_WORLD);
    for (Seat seat = 0; seat < 3; seat++) {
        assert_int_equal(STATE.awaited, seat_bit(seat));
        legal(pass());
    }
    assert_int_equal(STATE.round, 2);
    assert_int_equal(STATE.awaited, 7);
}

TEST(a_spent_piece_is_fresh_in_the_next_round) {
    board_from("o", "o=Orc");
    legal(move('o', "E"));
    pass_a_round();
    legal(pass());
    legal(move('o', "E"));
}

TEST(a_wizard_killed_before_his_turn_never_reveals_his_spell) {
    board_from("0 . 1 . 2", "");
    plan_spell(1, "Law 2", NO_SQUARE);
    legal(cast_on("Lightning", '1'));
    assert_events(ANNOUNCED, 0);
    assert_int_equal(STATE.alignment, 0);
    refused(give(1, ORDER_PASS), DEAD);
}

TEST(the_last_wizard_alive_wins_at_once) {
    board_from("0 . 1", "");
    legal(cast_on("Lightning", '1'));
    assert_int_equal(STATE.phase, PHASE_OVER);
    assert_int_equal(STATE.winners, seat_bit(0));
    assert_events(PHASE, 0);
    refused(move('0', "S"), MATCH_OVER);
}

TEST(the_match_is_drawn_after_the_last_rounds_moves_in_either_style) {
    for (TurnStyle turns = 0; turns < TURNS_COUNT; turns++) {
        begin((MatchOptions){.seat_count = 2, .turns = turns}, 1);
        for (int round = 1; round < 19; round++) pass_a_round();
        legal(pass());
        assert_int_equal(STATE.phase, PHASE_MOVE);
        pass_a_round();
        assert_int_equal(STATE.phase, PHASE_OVER);
        assert_int_equal(STATE.round, 19);
        assert_int_equal(STATE.winners, 0);
    }
}

TEST(the_round_limit_can_be_changed_or_lifted) {
    begin((MatchOptions){.seat_count = 2, .round_limit = 1}, 1);
    pass_a_round();
    assert_int_equal(STATE.phase, PHASE_OVER);
    begin((MatchOptions){.seat_count = 2, .round_limit = ROUND_LIMIT_NONE}, 1);
    for (int round = 1; round < 50; round++) pass_a_round();
    assert_int_equal(STATE.round, 50);
}

TEST(seats_with_the_same_team_number_are_allies) {
    begin((MatchOptions){.seat_count = 5, .teams = {2, NO_TEAM, 2, NO_TEAM, 1}}, 1);
    assert_int_equal(state_team(&STATE, 2), seat_bit(0) | seat_bit(2));
    assert_int_equal(state_team(&STATE, 3), seat_bit(3));
    assert_false(match_has_rivals(&(MatchOptions){.seat_count = 2, .teams = {1, 1}}));
}

TEST(an_allys_piece_is_no_threat_and_cannot_be_struck_or_subverted) {
    board_from("l a . 2\n"
               ". . 0 .\n"
               ". . . O\n",
               "l=Lion, a=Orc@2, O=Orc");
    ally_0_with_2();
    refused(strike('l', 'a'), FRIEND);
    legal(move('l', "S N S"));
    refused(cast_on("Subversion", 'a'), FRIEND);
}

TEST(a_growth_spares_an_allys_pieces) {
    board_from("g a\n"
               "2 a\n",
               "g=Magic Fire, a=Orc@2");
    ally_0_with_2();
    assert_chance(0, let_the_world_turn(), board_count(EVENT_SPREAD) + board_count(EVENT_BURNED));
}

TEST(an_allys_mounts_strongholds_and_secrets_stay_his_own) {
    board_from("h 0 c 2", "h=Horse@2, c=Magic Castle@2");
    ally_0_with_2();
    refused(move('0', "W"), OCCUPIED);
    refused(move('0', "E"), OCCUPIED);
    board_make_illusion('h');
    View view;
    match_view(board.rules, &board.match, 0, &view);
    assert_false(secrets_is_illusion(&view.secrets, board_id('h')));
}

TEST(a_team_wins_with_its_fallen_when_only_its_wizards_are_left) {
    board_from("g 1 . 2 . 3", "g=Giant");
    ally_0_with_2();
    STATE.wizards[3].team = 0;
    legal(give(3, ORDER_CONCEDE));
    assert_int_equal(STATE.phase, PHASE_MOVE);
    legal(strike('g', '1'));
    assert_int_equal(STATE.winners, seat_bit(0) | seat_bit(2) | seat_bit(3));
}

TEST(conceding_out_of_turn_is_a_death_that_leaves_the_turn_as_it_was) {
    board_from("l . . . H O 2", "l=Lion, H=Horse+1, O=Orc");
    legal(move('l', "E"));
    legal(give(1, ORDER_CONCEDE));
    for (const char *name = "1HO"; *name; name++) assert_gone(*name);
    refused(give(1, ORDER_CONCEDE), DEAD);
    legal(move('l', "E"));
}

TEST(anothers_concession_does_not_make_a_move_final) {
    board_from("T . . 2", "T=Magic Wood+0");
    legal(move('0', "E"));
    legal(give(1, ORDER_CONCEDE));
    legal(give(0, ORDER_TAKE_BACK));
    assert_at('0', 0, 0);
}

TEST(conceding_in_ones_own_turn_passes_it_on) {
    board_from("l . 2", "l=Lion");
    legal(move('l', "S"));
    legal(give(0, ORDER_CONCEDE));
    assert_int_equal(STATE.awaited, seat_bit(1));

    board_from("0 . 2", "");
    plan_spell(2, "Orc", NO_SQUARE);
    legal(choose("Wall"));
    legal(give(0, ORDER_CONCEDE));
    assert_int_equal(STATE.awaited, seat_bit(2));
    assert_int_equal(STATE.casting.spell, board_spell("Orc"));
}

TEST(conceding_while_all_are_awaited_leaves_the_others_awaited) {
    board_simultaneous_from("0 . 1 . 2", "");
    legal(give(1, ORDER_CONCEDE));
    assert_int_equal(STATE.awaited, seat_bit(0) | seat_bit(2));
    assert_int_equal(STATE.phase, PHASE_MOVE);
    legal(give(0, ORDER_CONCEDE));
    assert_int_equal(STATE.winners, seat_bit(2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wizards_start_on_the_squares_for_their_number),
        cmocka_unit_test(wizards_are_rolled_with_the_stated_chances),
        cmocka_unit_test(a_hand_is_one_disbelieve_and_weighted_draws_that_never_give_turmoil),
        cmocka_unit_test(all_choose_at_once_then_cast_in_seat_order_then_move_in_seat_order),
        cmocka_unit_test(a_spent_piece_is_fresh_in_the_next_round),
        cmocka_unit_test(a_wizard_killed_before_his_turn_never_reveals_his_spell),
        cmocka_unit_test(the_last_wizard_alive_wins_at_once),
        cmocka_unit_test(the_match_is_drawn_after_the_last_rounds_moves_in_either_style),
        cmocka_unit_test(the_round_limit_can_be_changed_or_lifted),
        cmocka_unit_test(seats_with_the_same_team_number_are_allies),
        cmocka_unit_test(an_allys_piece_is_no_threat_and_cannot_be_struck_or_subverted),
        cmocka_unit_test(a_growth_spares_an_allys_pieces),
        cmocka_unit_test(an_allys_mounts_strongholds_and_secrets_stay_his_own),
        cmocka_unit_test(a_team_wins_with_its_fallen_when_only_its_wizards_are_left),
        cmocka_unit_test(conceding_out_of_turn_is_a_death_that_leaves_the_turn_as_it_was),
        cmocka_unit_test(anothers_concession_does_not_make_a_move_final),
        cmocka_unit_test(conceding_in_ones_own_turn_passes_it_on),
        cmocka_unit_test(conceding_while_all_are_awaited_leaves_the_others_awaited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
