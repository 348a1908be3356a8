// Simultaneous turns: the step in which everyone moves, strikes and shoots.
#include "tests/sim/rules/verbs.h"

static Reason both_move(char first, const char *first_path, char second, const char *second_path) {
    plan(first, first_path)->hold = true;
    plan(second, second_path)->hold = true;
    return board_step();
}

static void hold(char name) {
    plan(name, "")->hold = true;
}

// The tick of the piece's first step or hop in the last step, or 0.
static int first_tick(char name) {
    for (int i = 0; i < board_events.count; i++) {
        const Event *event = &board_events.list[i];
        bool moves = event->kind == EVENT_WALKED || event->kind == EVENT_FLEW;
        if (moves && event->piece.id == board_id(name)) return event->amount;
    }
    return 0;
}

static bool struck(char name, char target) {
    for (int i = 0; i < board_events.count; i++) {
        const Event *event = &board_events.list[i];
        if (event->kind == EVENT_STRUCK && event->piece.id == board_id(name))
            return event->target.id == board_id(target);
    }
    return false;
}

TEST(a_path_may_cross_creatures_and_wizards_but_not_objects) {
    board_simultaneous_from("l o 0\n"
                            "# . .\n",
                            "l=Lion, o=Orc");
    refused(move('l', "S S"), OCCUPIED);
    legal(move('l', "E E E"));
    assert_at('l', 0, 0);
    assert_events(BLOCKED, 1);
}

TEST(a_piece_gets_one_order_and_nothing_is_taken_back) {
    board_simultaneous_from("l", "l=Lion");
    refused(both_move('l', "E", 'l', "S"), MALFORMED);
    refused(give(0, ORDER_TAKE_BACK), WRONG_PHASE);
}

TEST(all_roll_to_break_away_against_the_board_as_it_stood) {
    board_simultaneous_from(". l U .", "l=Lion, U=Unicorn");
    assert_chance(60, both_move('l', "W", 'U', "E"), board_at('l') == XY(0, 0));
    assert_chance(70, both_move('l', "W", 'U', "E"), board_at('U') == XY(3, 0));
}

TEST(the_higher_manoeuvre_gets_a_square_that_two_want) {
    board_simultaneous_from("o . L", "o=Orc, L=Lion");
    assert_chance(100, both_move('o', "E", 'L', "W"), board_at('L') == XY(1, 0));
}

TEST(priority_and_then_board_order_settle_equal_manoeuvres) {
    board_simultaneous_from("o . O", "o=Orc, O=Orc");
    assert_chance(50, both_move('o', "E", 'O', "W"), board_at('o') == XY(1, 0));
    board_simultaneous_from("o . p", "o=Orc, p=Orc");
    assert_chance(100, both_move('p', "W", 'o', "E"), board_at('o') == XY(1, 0));
}

TEST(a_blocked_piece_enters_a_vacated_square_on_the_next_tick) {
    board_simultaneous_from("a b c .", "a=Orc, b=Orc, c=Lion");
    plan('a', "E");
    legal(both_move('b', "E", 'c', "E"));
    assert_int_equal(first_tick('c'), 1);
    assert_int_equal(first_tick('b'), 2);
    assert_int_equal(first_tick('a'), 3);
}

TEST(no_pieces_swap_squares) {
    board_simultaneous_from("a b", "a=Lion, b=Lion");
    legal(both_move('a', "E", 'b', "W"));
    assert_at('a', 0, 0);
    assert_events(BLOCKED, 2);
}

TEST(a_piece_that_has_moved_beside_a_threat_is_engaged_after_the_tick) {
    board_simultaneous_from("l . . . . .\n"
                            ". . . . . L\n",
                            "l=Lion, L=Lion");
    legal(both_move('l', "E E E E", 'L', "W W W W"));
    assert_at('l', 2, 0);
    assert_at('L', 3, 1);
    assert_events(ENGAGED, 2);
}

TEST(a_threat_that_moves_off_in_the_same_tick_engages_nobody) {
    board_simultaneous_from("l . L", "l=Lion, L=Lion");
    legal(both_move('l', "E E E", 'L', "E E E"));
    assert_at('l', 3, 0);
}

TEST(flyers_hold_their_squares_until_the_walkers_are_done) {
    board_simultaneous_from("l e", "l=Lion, e=Eagle");
    legal(both_move('l', "E", 'e', "SSS"));
    assert_at('l', 0, 0);
    assert_at('e', 1, 3);
}

TEST(a_flyer_whose_square_is_taken_lands_on_the_nearest_in_range) {
    board_simultaneous_from("g . . O", "g=Ghost, O=Orc");
    legal(both_move('g', "EE", 'O', "W"));
    assert_at('O', 2, 0);
    assert_at('g', 1, 0);
}

TEST(an_attacker_spends_the_movement_it_has_left_on_pursuit) {
    board_simultaneous_from("l . . O", "l=Lion, O=Orc");
    plan('O', "SE")->hold = true;
    legal(charge('l', "S", 'O'));
    assert_at('l', 3, 1);
    assert_gone('O');

    board_simultaneous_from("b . . . O", "b=Bear, O=Orc");
    legal(strike('b', 'O'));
    assert_at('b', 2, 0);
    assert_events(STRUCK, 0);
}

TEST(pursuers_aim_afresh_each_tick_and_go_round_walls) {
    board_simultaneous_from("l . . . . . . L", "l=Lion, L=Lion");
    plan_blow('L', "", 'l');
    legal(strike('l', 'L'));
    assert_events(WALKED, 6);
    assert_events(STRUCK, 2);

    board_simultaneous_from("l # . O\n"
                            ". # . .\n",
                            "l=Lion, O=Orc");
    legal(strike('l', 'O'));
    assert_true(struck('l', 'O'));
}

TEST(an_attacking_flyer_lands_beside_its_target_after_the_walkers_pursuit) {
    board_simultaneous_from("e . . . O . . . l", "e=Eagle, O=Orc, l=Lion");
    board_lose(EVENT_STRUCK);
    plan_blow('e', "", 'O');
    legal(strike('l', 'O'));
    assert_at('e', 3, 0);
    assert_true(first_tick('e') > first_tick('l'));
    assert_true(struck('e', 'O'));
}

TEST(a_mount_being_boarded_has_no_path) {
    board_simultaneous_from("0 h . . O", "h=Horse, O=Orc");
    refused(both_move('0', "E", 'h', "E"), MOUNT_MUST_WAIT);
    plan('0', "E");
    legal(strike('h', 'O'));
    assert_true(is_inside('0'));
    assert_at('h', 1, 0);
}

TEST(a_wizard_does_not_board_a_mount_that_only_crosses_his_path) {
    board_simultaneous_from("h . . . .\n"
                            ". . . . .\n"
                            ". 0 . . .\n",
                            "h=Centaur");
    STATE.wizards[0].manoeuvre = 7;
    board_upgrade(0, "Shadow Form");
    legal(both_move('h', "E E E E", '0', "N N"));
    assert_at('0', 1, 0);
    assert_at('h', 4, 0);
}

TEST(stepping_off_is_the_wizards_whole_move_and_the_mount_starts_on_the_second_tick) {
    board_simultaneous_from("h . . . . . . . O", "h=Horse+0, O=Orc");
    board_upgrade(0, "Shadow Form");
    refused(move('0', "S S"), NO_MOVEMENT_LEFT);
    plan_blow('0', "S", 'O');
    legal(move('h', "E"));
    assert_int_equal(first_tick('0'), 1);
    assert_int_equal(first_tick('h'), 2);
    assert_at('0', 0, 1);
}

TEST(a_wizard_cannot_plan_to_step_off_onto_a_square_that_someone_has_yet_to_leave) {
    board_simultaneous_from("h g . . . . . . O", "h=Horse+0, g=Giant, O=Orc");
    refused(move('0', "E"), OCCUPIED);
}

TEST(a_wizard_who_cannot_get_in_stays_outside) {
    board_simultaneous_from("0 t 1", "t=Magic Wood");
    STATE.wizards[1].manoeuvre = 7;
    legal(both_move('0', "E", '1', "W"));
    assert_true(is_inside('1'));
    assert_at('0', 0, 0);
}

TEST(a_piece_strikes_its_target_rather_than_an_easier_one) {
    board_simultaneous_from("O g B", "g=Giant, O=Orc, B=Bear");
    assert_chance(100, strike('g', 'B'), struck('g', 'B'));
}

TEST(a_blow_falls_on_the_piece_that_now_covers_its_target_if_that_is_legal) {
    board_simultaneous_from("g . 1\n"
                            ". . H\n",
                            "g=Giant, H=Horse");
    Board before = board;
    board_lose(EVENT_STRUCK);
    plan('1', "S");
    legal(strike('g', '1'));
    assert_true(struck('g', 'H'));

    board = before;
    board_piece('H')->species = board_spell("Magic Castle");
    plan('1', "S");
    legal(strike('g', '1'));
    assert_events(STRUCK, 0);
}

TEST(a_piece_without_orders_strikes_the_threat_that_it_is_likeliest_to_kill) {
    board_simultaneous_from("B Z G\n"
                            "P g W\n"
                            "O . .\n",
                            "g=Giant, B=Gooey Blob, Z=Zombie, G=Goblin, W=Bear, O=Orc, P=Orc");
    assert_chance(100, pass(), struck('g', 'P'));
}

TEST(inner_pieces_shadow_forms_and_pieces_told_to_hold_never_strike_unbidden) {
    board_simultaneous_from("0 O g\n"
                            "C B .\n",
                            "O=Orc, g=Giant, C=Magic Castle+1, B=Gooey Blob+l, l=Lion");
    board_upgrade(0, "Shadow Form");
    hold('g');
    hold('O');
    legal(board_step());
    assert_events(STRUCK, 0);
}

TEST(two_pieces_can_kill_each_other_and_nobody_advances) {
    board_simultaneous_from("o O . g P", "o=Orc, O=Orc, g=Giant, P=Orc");
    hold('P');
    legal(board_step());
    for (const char *name = "oOP"; *name; name++) assert_gone(*name);
    assert_events(CORPSE, 3);
    assert_at('g', 3, 0);
}

TEST(only_the_survivors_of_the_blows_shoot) {
    board_simultaneous_from("G e . . O", "G=Giant, e=Elf, O=Orc");
    assert_chance(100, shoot('e', 'O'), board_count(EVENT_SHOT) == !gone('e'));
}

TEST(shots_are_rolled_together_too) {
    board_simultaneous_from("e . . E", "e=Elf, E=Elf");
    plan_shot('E', "", 'e');
    legal(shoot('e', 'E'));
    assert_true(gone('e') && gone('E'));
}

TEST(a_shot_needs_range_and_sight_after_everyone_has_moved) {
    static const struct {
        const char *target_path, *screen_path;
        int shots;
    } CASES[] = {{"", "", 0}, {"W", "", 1}, {"W", "N", 0}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        board_simultaneous_from("e . . . . . . O\n"
                                ". . . P . . . .\n",
                                "e=Elf, O=Orc, P=Orc");
        plan('O', CASES[i].target_path);
        plan('P', CASES[i].screen_path);
        legal(shoot('e', 'O'));
        assert_events(SHOT, CASES[i].shots);
    }
}

TEST(a_piece_uncovered_in_the_step_neither_acts_nor_is_hit) {
    board_simultaneous_from("g 1 H . e\n"
                            ". . h . .\n",
                            "g=Giant, H=Horse, e=Elf, h=Giant");
    plan('1', "E");
    hold('H');
    plan_blow('h', "", 'H');
    legal(shoot('e', '1'));
    assert_gone('H');
    assert_events(STRUCK, 1);
    assert_events(SHOT, 0);
    assert_at('1', 2, 0);
}

TEST(corpses_fall_before_the_sweeping_and_the_swept_do_not_shoot) {
    board_simultaneous_from("g 1 . h O . E . 2", "g=Giant, h=Giant, O=Orc, E=Elf");
    hold('1');
    hold('O');
    legal(shoot('E', '2'));
    assert_int_equal(STATE.corpses[XY(4, 0)], board_spell("Orc"));
    assert_gone('E');
    assert_events(SHOT, 0);
}

TEST(the_match_is_drawn_if_the_last_wizards_kill_each_other) {
    board_simultaneous_from("0 1", "");
    legal(pass());
    assert_int_equal(STATE.phase, PHASE_OVER);
    assert_int_equal(STATE.winners, 0);
}

TEST(victory_after_the_blows_comes_before_any_shot) {
    board_simultaneous_from("g 1 . E . 0", "g=Giant, E=Elf");
    hold('1');
    legal(shoot('E', '0'));
    assert_int_equal(STATE.winners, seat_bit(0));
    assert_events(SHOT, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_may_cross_creatures_and_wizards_but_not_objects),
        cmocka_unit_test(a_piece_gets_one_order_and_nothing_is_taken_back),
        cmocka_unit_test(all_roll_to_break_away_against_the_board_as_it_stood),
        cmocka_unit_test(the_higher_manoeuvre_gets_a_square_that_two_want),
        cmocka_unit_test(priority_and_then_board_order_settle_equal_manoeuvres),
        cmocka_unit_test(a_blocked_piece_enters_a_vacated_square_on_the_next_tick),
        cmocka_unit_test(no_pieces_swap_squares),
        cmocka_unit_test(a_piece_that_has_moved_beside_a_threat_is_engaged_after_the_tick),
        cmocka_unit_test(a_threat_that_moves_off_in_the_same_tick_engages_nobody),
        cmocka_unit_test(flyers_hold_their_squares_until_the_walkers_are_done),
        cmocka_unit_test(a_flyer_whose_square_is_taken_lands_on_the_nearest_in_range),
        cmocka_unit_test(an_attacker_spends_the_movement_it_has_left_on_pursuit),
        cmocka_unit_test(pursuers_aim_afresh_each_tick_and_go_round_walls),
        cmocka_unit_test(an_attacking_flyer_lands_beside_its_target_after_the_walkers_pursuit),
        cmocka_unit_test(a_mount_being_boarded_has_no_path),
        cmocka_unit_test(a_wizard_does_not_board_a_mount_that_only_crosses_his_path),
        cmocka_unit_test(
            stepping_off_is_the_wizards_whole_move_and_the_mount_starts_on_the_second_tick),
        cmocka_unit_test(
            a_wizard_cannot_plan_to_step_off_onto_a_square_that_someone_has_yet_to_leave),
        cmocka_unit_test(a_wizard_who_cannot_get_in_stays_outside),
        cmocka_unit_test(a_piece_strikes_its_target_rather_than_an_easier_one),
        cmocka_unit_test(a_blow_falls_on_the_piece_that_now_covers_its_target_if_that_is_legal),
        cmocka_unit_test(a_piece_without_orders_strikes_the_threat_that_it_is_likeliest_to_kill),
        cmocka_unit_test(inner_pieces_shadow_forms_and_pieces_told_to_hold_never_strike_unbidden),
        cmocka_unit_test(two_pieces_can_kill_each_other_and_nobody_advances),
        cmocka_unit_test(only_the_survivors_of_the_blows_shoot),
        cmocka_unit_test(shots_are_rolled_together_too),
        cmocka_unit_test(a_shot_needs_range_and_sight_after_everyone_has_moved),
        cmocka_unit_test(a_piece_uncovered_in_the_step_neither_acts_nor_is_hit),
        cmocka_unit_test(corpses_fall_before_the_sweeping_and_the_swept_do_not_shoot),
        cmocka_unit_test(the_match_is_drawn_if_the_last_wizards_kill_each_other),
        cmocka_unit_test(victory_after_the_blows_comes_before_any_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
