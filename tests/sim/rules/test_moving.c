// Classic turns: distance, sight, moving, engagement, mounts, shelters and taking back.
#include "tests/sim/rules/verbs.h"

static Reach reach_of(char name) {
    Mover mover = mover_of(board.rules, &STATE, board_id(name));
    Reach reach;
    reach_find(board.rules, &STATE, &mover, &reach);
    return reach;
}

static int squares_reached_from_the_middle(const char *legend) {
    board_from("a", legend);
    board_put('a', XY(7, 4));
    Reach reach = reach_of('a');
    int count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++) count += reach_has(&reach, square);
    return count;
}

static bool sees(Square a, Square b) {
    assert_int_equal(state_sees(board.rules, &STATE, a, b), state_sees(board.rules, &STATE, b, a));
    return state_sees(board.rules, &STATE, a, b);
}

static bool sees_past_walls(Square from, Square to, Square wall, Square other_wall) {
    board_from("a b", "a=Wall, b=Wall");
    board_put('b', other_wall == NO_SQUARE ? XY(14, 0) : other_wall);
    board_put('a', wall);
    return sees(from, to);
}

TEST(a_straight_step_is_two_half_squares_and_a_diagonal_three) {
    assert_int_equal(square_distance(XY(3, 3), XY(4, 3)), 2);
    assert_int_equal(square_distance(XY(3, 3), XY(2, 2)), 3);
    assert_int_equal(square_distance(XY(0, 0), XY(14, 9)), 37);
}

TEST(the_board_does_not_wrap) {
    board_from("a", "a=Lion");
    board_put('a', XY(14, 0));
    plan('a', "S")->path.squares[0] = XY(0, 1);
    refused(board_step(), BROKEN_PATH);
    refused(move('a', "N"), MALFORMED);
}

TEST(walkers_reach_8_24_44_and_68_squares) {
    assert_int_equal(squares_reached_from_the_middle("a=Orc"), 8);
    assert_int_equal(squares_reached_from_the_middle("a=Bear"), 24);
    assert_int_equal(squares_reached_from_the_middle("a=Dire Wolf"), 44);
    assert_int_equal(squares_reached_from_the_middle("a=Lion"), 68);
}

TEST(flyers_reach_20_36_85_and_107_squares) {
    assert_int_equal(squares_reached_from_the_middle("a=Ghost"), 20);
    assert_int_equal(squares_reached_from_the_middle("a=Red Dragon"), 36);
    assert_int_equal(squares_reached_from_the_middle("a=Bat"), 85);
    assert_int_equal(squares_reached_from_the_middle("a=Eagle"), 107);
}

TEST(a_wolf_between_walls_and_an_orc_can_stop_on_18_squares) {
    board_from(". . . . .\n"
               ". . . # .\n"
               ". . w # .\n"
               ". . . # .\n"
               ". . . . .\n"
               ". . E . .\n",
               "w=Dire Wolf, E=Orc");
    static const char *const STOPS[] = {"ooooo", "ooo.o", "oo...", "ooo..", "oxxx."};
    Reach reach = reach_of('w');
    for (int square = 0; square < SQUARE_COUNT; square++) {
        int x = square_x(square);
        int y = square_y(square);
        char found = !reach_has(&reach, square) ? '.' : reach.engaged[square] ? 'x' : 'o';
        assert_int_equal(found, x < 5 && y < 5 ? STOPS[y][x] : '.');
    }
}

TEST(a_line_of_sight_tests_the_squares_nearest_to_it) {
    for (int square = 2; square < XY(13, 9); square++) {
        bool on_line = square == XY(2, 1) || square == XY(3, 1) || square == XY(4, 2);
        assert_int_equal(sees_past_walls(XY(0, 0), XY(5, 2), square, NO_SQUARE), !on_line);
    }
    assert_false(sees_past_walls(XY(0, 0), XY(5, 2), XY(1, 0), NO_SQUARE));
}

TEST(ghosts_wraiths_fire_and_corpses_do_not_block_sight) {
    board_from(". G W F % . o .", "G=Ghost, W=Wraith, F=Magic Fire, o=Orc");
    assert_true(sees(XY(0, 0), XY(5, 0)));
    assert_true(sees(XY(0, 0), XY(6, 0)));
    assert_false(sees(XY(0, 0), XY(7, 0)));
}

TEST(a_line_between_two_squares_is_blocked_only_by_both) {
    assert_true(sees_past_walls(XY(3, 3), XY(5, 4), XY(4, 3), NO_SQUARE));
    assert_true(sees_past_walls(XY(3, 3), XY(5, 4), XY(4, 4), NO_SQUARE));
    assert_false(sees_past_walls(XY(3, 3), XY(5, 4), XY(4, 3), XY(4, 4)));
}

TEST(a_diagonal_passes_between_blockers_that_touch_at_a_corner) {
    assert_true(sees_past_walls(XY(2, 2), XY(5, 5), XY(3, 2), XY(2, 3)));
    assert_false(sees_past_walls(XY(2, 2), XY(5, 5), XY(3, 3), NO_SQUARE));
    assert_false(sees_past_walls(XY(2, 2), XY(5, 5), XY(4, 4), NO_SQUARE));
}

TEST(a_steep_line_is_the_same_from_both_ends) {
    const Square tested[] = {XY(10, 7), XY(10, 6), XY(9, 4), XY(9, 3)};
    for (size_t i = 0; i < COUNT(tested); i++)
        assert_false(sees_past_walls(XY(10, 8), XY(9, 2), tested[i], NO_SQUARE));
    assert_false(sees_past_walls(XY(10, 8), XY(9, 2), XY(10, 5), XY(9, 5)));
    assert_true(sees_past_walls(XY(10, 8), XY(9, 2), XY(10, 5), XY(9, 6)));
}

TEST(a_piece_is_finished_once_another_starts) {
    board_from("a\nb", "a=Lion, b=Lion");
    legal(move('a', "E"));
    legal(move('a', "E"));
    legal(move('b', "E"));
    refused(move('a', "E"), SPENT);
}

TEST(only_ones_own_beings_and_shadow_woods_take_orders) {
    board_from("# . O", "O=Orc");
    refused(move('#', "S"), CANNOT_ACT);
    refused(move('O', "S"), NOT_YOUR_TURN);
    plan('0', "N")->piece = board_id('O');
    refused(board_step(), NOT_YOURS);
}

TEST(the_last_step_of_a_walk_may_overspend) {
    board_from("b", "b=Bear");
    refused(move('b', "E E E"), NO_MOVEMENT_LEFT);
    legal(move('b', "SE SE"));
    assert_at('b', 2, 2);
}

TEST(a_walker_passes_between_pieces_and_over_corpses_but_through_no_piece) {
    board_from("l o\n"
               "# %\n",
               "l=Lion, o=Orc");
    refused(move('l', "E E"), OCCUPIED);
    refused(move('l', "EE"), BROKEN_PATH);
    legal(move('l', "SE E"));
    assert_int_equal(STATE.corpses[XY(1, 1)], board_spell("Orc"));
}

TEST(a_flyer_makes_one_hop_over_anything) {
    board_from("g # .", "g=Ghost");
    refused(move('g', "EEE"), TOO_FAR);
    refused(move('g', "E"), OCCUPIED);
    refused(move('g', "S S"), NO_MOVEMENT_LEFT);
    legal(move('g', "EES"));
}

TEST(breaking_away_depends_on_manoeuvre_alone) {
    board_from("c o l u 0\n"
               "A A A A A\n",
               "c=Crocodile, o=Ogre, l=Lion, u=Unicorn, A=Giant");
    const int percents[] = {0, 10, 60, 70, 30};
    for (int i = 0; i < 5; i++) {
        char name = "colu0"[i];
        assert_int_equal(odds(ATTEMPT_BREAK_AWAY, name, name), percents[i]);
        assert_chance(percents[i], break_away(name), !STATE.active.engaged);
    }
}

TEST(a_piece_beside_a_threat_rolls_once_before_it_leaves) {
    board_from(". l Z", "l=Lion, Z=Zombie");
    refused(move('l', "W"), MUST_BREAK_AWAY);
    legal(break_away('l'));
    refused(break_away('l'), ALREADY_FREE);
    legal(move('l', "W S"));
}

TEST(a_piece_that_fails_to_break_away_may_still_strike_and_shoot) {
    board_from(". e O . P", "e=Elf, O=Orc, P=Orc");
    board_lose(EVENT_BROKE_AWAY);
    legal(break_away('e'));
    refused(move('e', "W"), ENGAGED);
    legal(strike('e', 'O'));
    legal(shoot('e', 'P'));
}

TEST(objects_and_the_pieces_inside_them_engage_nobody) {
    board_from("B T S\n"
               ". l .\n",
               "B=Gooey Blob+o, o=Orc@1, T=Magic Wood+1, S=Shadow Wood, l=Lion");
    legal(move('l', "W E E"));
    assert_events(ENGAGED, 0);
}

TEST(ridden_mounts_and_wizards_stepping_out_never_roll) {
    board_from(". h O", "h=Horse+0, O=Orc");
    assert_int_equal(odds(ATTEMPT_BREAK_AWAY, 'h', 'h'), 100);
    legal(move('h', "W"));
    board_from(". c O", "c=Magic Castle+0, O=Orc");
    legal(move('0', "W"));
}

TEST(any_step_that_ends_beside_a_threat_engages) {
    board_from("h . . O", "h=Horse+0, O=Orc");
    refused(move('h', "E E S"), ENGAGED);
    board_from("l O", "l=Lion, O=Orc");
    legal(break_away('l'));
    legal(move('l', "S"));
    refused(move('l', "S"), ENGAGED);
}

TEST(an_engaged_piece_strikes_with_no_movement_left_but_a_free_one_cannot) {
    board_from("a . O . . . b . B", "a=Orc, b=Orc, O=Orc, B=Gooey Blob");
    legal(charge('a', "E", 'O'));
    refused(charge('b', "E", 'B'), NO_MOVEMENT_LEFT);
}

TEST(a_flyer_swoops_instead_of_hopping_and_stays_put_if_it_fails) {
    board_from("e # . O", "e=Eagle, O=Orc");
    assert_chance(100, strike('e', 'O'), board_at('e') == (gone('O') ? XY(3, 0) : XY(0, 0)));
    refused(charge('e', "S", 'O'), TOO_FAR);
}

TEST(a_flyer_beside_a_threat_must_break_away_to_swoop) {
    board_from("P e . . O", "e=Eagle, O=Orc, P=Orc");
    refused(strike('e', 'O'), MUST_BREAK_AWAY);
    board_lose(EVENT_BROKE_AWAY);
    legal(break_away('e'));
    refused(strike('e', 'O'), TOO_FAR);
}

TEST(only_its_owners_wizard_rides_a_mount) {
    board_from("0 H\n"
               "l h\n",
               "H=Horse, h=Horse, l=Lion");
    legal(break_away('l'));
    refused(move('l', "E"), OCCUPIED);
    legal(break_away('0'));
    refused(move('0', "E"), OCCUPIED);
    refused(move('0', "S"), OCCUPIED);
    board_make_illusion('h');
    legal(move('0', "SE"));
    assert_true(is_inside('0'));
}

TEST(a_wizard_shelters_in_his_own_stronghold_or_any_empty_magic_wood) {
    board_from("C 0 T\n"
               "s U c\n",
               "C=Magic Castle, c=Dark Citadel, T=Magic Wood, U=Magic Wood+1, s=Shadow Wood");
    board_upgrade(0, "Magic Bow");
    refused(move('0', "W"), OCCUPIED);
    refused(move('0', "S"), OCCUPIED);
    refused(move('0', "SW"), OCCUPIED);
    assert_chance(100, move('0', "SE"), is_inside('0'));
    legal(move('0', "E"));
    refused(shoot('0', 'U'), SPENT);
}

TEST(an_engaged_wizard_cannot_mount) {
    board_from("h 0 O", "h=Horse, O=Orc");
    board_lose(EVENT_BROKE_AWAY);
    legal(break_away('0'));
    refused(move('0', "W"), ENGAGED);
}

TEST(a_fresh_mount_may_fight_and_shoot_once_mounted_but_not_move) {
    board_from("0 c O . P", "c=Centaur, O=Orc, P=Orc");
    legal(move('0', "E"));
    refused(move('c', "W"), ENGAGED);
    legal(strike('c', 'O'));
    legal(shoot('c', 'P'));
    assert_at('0', 2, 0);
}

TEST(mounting_a_spent_mount_gives_it_no_second_attack_or_shot) {
    board_from("0 c O", "c=Centaur, O=Orc");
    board_lose(EVENT_STRUCK);
    legal(strike('c', 'O'));
    legal(move('0', "E"));
    refused(strike('c', 'O'), SPENT);
    refused(shoot('c', 'O'), SPENT);
}

TEST(mount_and_rider_act_as_one_with_the_mounts_figures) {
    board_from("h . . Z . O", "h=Horse+0, Z=Zombie, O=Orc");
    board_upgrade(0, "Magic Sword");
    board_upgrade(0, "Magic Bow");
    assert_int_equal(odds(ATTEMPT_BLOW, 'h', 'O'), 45);
    refused(shoot('h', 'O'), CANNOT_SHOOT);
    refused(charge('h', "E E", 'Z'), UNDEAD);
    legal(move('h', "S"));
    assert_at('0', 0, 1);
    refused(move('0', "S"), SPENT);
}

TEST(a_wizard_leaves_by_one_step_and_his_mount_is_not_spent) {
    board_from("h . . . O", "h=Horse+0, O=Orc");
    board_upgrade(0, "Magic Wings");
    board_upgrade(0, "Magic Bow");
    refused(move('0', "EE"), BROKEN_PATH);
    refused(move('0', "E E"), NO_MOVEMENT_LEFT);
    legal(move('0', "E"));
    legal(shoot('0', 'O'));
    legal(move('h', "S S"));
    assert_at('0', 1, 0);
}

TEST(a_wizard_must_step_out_before_he_strikes_or_shoots) {
    board_from("c O", "c=Magic Castle+0, O=Orc");
    board_upgrade(0, "Magic Bow");
    refused(strike('0', 'O'), STEP_OUT_FIRST);
    refused(shoot('0', 'O'), STEP_OUT_FIRST);
    legal(charge('0', "S", 'O'));
    assert_at('c', 0, 0);
}

TEST(a_wizard_does_not_inherit_being_undead_or_an_illusion_from_his_mount) {
    board_from("h . G", "h=Horse+0, G=Giant");
    board_piece('h')->raised = true;
    legal(move('0', "E"));
    assert_false(stats_of('0').undead);
    board_from("h", "h=Horse+0");
    board_make_illusion('h');
    legal(cast_on("Disbelieve", 'h'));
    assert_at('0', 0, 0);
    assert_false(secrets_is_illusion(&board.match.secrets.seats[0], board_id('0')));
}

TEST(taking_back_is_a_new_step_that_restores_everything_else) {
    static const char *const MOVES[][2] = {
        {"l", "E E"}, {"h", "S S"}, {"0", "S"}, {"0", "E"}, {"0", "SE"}};
    for (size_t i = 0; i < COUNT(MOVES); i++) {
        board_from("l . . O\n"
                   "h c . .\n"
                   ". t . .\n",
                   "l=Lion, O=Orc, h=Horse+0, c=Centaur, t=Magic Wood");
        State before = STATE;
        legal(move(MOVES[i][0][0], MOVES[i][1]));
        legal(give(0, ORDER_TAKE_BACK));
        before.step += 2;
        assert_memory_equal(&STATE, &before, sizeof before);
    }
}

TEST(only_the_last_move_can_be_taken_back) {
    board_from("l", "l=Lion");
    legal(move('l', "E"));
    legal(move('l', "E"));
    legal(give(0, ORDER_TAKE_BACK));
    refused(give(0, ORDER_TAKE_BACK), NOTHING_TO_TAKE_BACK);
    refused(move('l', "E E E E"), NO_MOVEMENT_LEFT);
    legal(move('l', "E E E"));
}

TEST(a_roll_or_the_end_of_the_turn_makes_a_move_final) {
    board_from("l . O m", "l=Lion, m=Lion, O=Orc");
    legal(move('l', "E"));
    legal(break_away('m'));
    refused(give(0, ORDER_TAKE_BACK), NOTHING_TO_TAKE_BACK);
    legal(charge('m', "S", 'O'));
    refused(give(0, ORDER_TAKE_BACK), NOTHING_TO_TAKE_BACK);
    legal(move('0', "N"));
    legal(pass());
    refused(give(1, ORDER_TAKE_BACK), NOTHING_TO_TAKE_BACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_straight_step_is_two_half_squares_and_a_diagonal_three),
        cmocka_unit_test(the_board_does_not_wrap),
        cmocka_unit_test(walkers_reach_8_24_44_and_68_squares),
        cmocka_unit_test(flyers_reach_20_36_85_and_107_squares),
        cmocka_unit_test(a_wolf_between_walls_and_an_orc_can_stop_on_18_squares),
        cmocka_unit_test(a_line_of_sight_tests_the_squares_nearest_to_it),
        cmocka_unit_test(ghosts_wraiths_fire_and_corpses_do_not_block_sight),
        cmocka_unit_test(a_line_between_two_squares_is_blocked_only_by_both),
        cmocka_unit_test(a_diagonal_passes_between_blockers_that_touch_at_a_corner),
        cmocka_unit_test(a_steep_line_is_the_same_from_both_ends),
        cmocka_unit_test(a_piece_is_finished_once_another_starts),
        cmocka_unit_test(only_ones_own_beings_and_shadow_woods_take_orders),
        cmocka_unit_test(the_last_step_of_a_walk_may_overspend),
        cmocka_unit_test(a_walker_passes_between_pieces_and_over_corpses_but_through_no_piece),
        cmocka_unit_test(a_flyer_makes_one_hop_over_anything),
        cmocka_unit_test(breaking_away_depends_on_manoeuvre_alone),
        cmocka_unit_test(a_piece_beside_a_threat_rolls_once_before_it_leaves),
        cmocka_unit_test(a_piece_that_fails_to_break_away_may_still_strike_and_shoot),
        cmocka_unit_test(objects_and_the_pieces_inside_them_engage_nobody),
        cmocka_unit_test(ridden_mounts_and_wizards_stepping_out_never_roll),
        cmocka_unit_test(any_step_that_ends_beside_a_threat_engages),
        cmocka_unit_test(an_engaged_piece_strikes_with_no_movement_left_but_a_free_one_cannot),
        cmocka_unit_test(a_flyer_swoops_instead_of_hopping_and_stays_put_if_it_fails),
        cmocka_unit_test(a_flyer_beside_a_threat_must_break_away_to_swoop),
        cmocka_unit_test(only_its_owners_wizard_rides_a_mount),
        cmocka_unit_test(a_wizard_shelters_in_his_own_stronghold_or_any_empty_magic_wood),
        cmocka_unit_test(an_engaged_wizard_cannot_mount),
        cmocka_unit_test(a_fresh_mount_may_fight_and_shoot_once_mounted_but_not_move),
        cmocka_unit_test(mounting_a_spent_mount_gives_it_no_second_attack_or_shot),
        cmocka_unit_test(mount_and_rider_act_as_one_with_the_mounts_figures),
        cmocka_unit_test(a_wizard_leaves_by_one_step_and_his_mount_is_not_spent),
        cmocka_unit_test(a_wizard_must_step_out_before_he_strikes_or_shoots),
        cmocka_unit_test(a_wizard_does_not_inherit_being_undead_or_an_illusion_from_his_mount),
        cmocka_unit_test(taking_back_is_a_new_step_that_restores_everything_else),
        cmocka_unit_test(only_the_last_move_can_be_taken_back),
        cmocka_unit_test(a_roll_or_the_end_of_the_turn_makes_a_move_final),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
