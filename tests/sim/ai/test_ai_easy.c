#include "tests/sim/ai/counsel.h"

enum { SEEDS = 1000 };

// With simultaneous turns one order shows both the spell and its aim.
static Order cast_with(const char *picture, const char *legend, const char *spell) {
    board_simultaneous_from(picture, legend);
    board.match.secrets.seats[0] = (SeatSecrets){0};
    board_deal(0, spell);
    return counsel_spell(AI_EASY, 1);
}

static void assert_aims(Order order, Square target) {
    assert_int_equal(order.kind, ORDER_CHOOSE);
    assert_int_equal(order.targets[0], target);
}

static void assert_chooses(const char *spell) {
    Order order = counsel_spell(AI_EASY, 1);
    assert_string_equal(spell_name(&order), spell);
}

TEST(it_takes_the_highest_priority_and_of_equals_the_first_whatever_the_odds) {
    board_from("0 . .\n", "");
    board_deal(0, "Law 2");
    assert_chooses("Law 2");
    board_deal(0, "Golden Dragon");
    board_deal(0, "Orc");
    assert_chooses("Golden Dragon");
    board_deal(0, "Magic Shield");
    assert_chooses("Magic Shield");
}

TEST(one_creature_in_five_is_an_illusion) {
    board_from("0 . .\n", "");
    board_deal(0, "Orc");
    int illusions = 0;
    for (int seed = 0; seed < SEEDS; seed++) illusions += counsel_spell(AI_EASY, seed).illusion;
    assert_true(is_about(20, illusions, SEEDS));
}

TEST(disbelieve_comes_before_a_creature_on_a_roll_of_six_or_more) {
    board_from("0 . . L\n", "L=Lion");
    board_deal(0, "Orc");
    int doubts = 0;
    for (int seed = 0; seed < SEEDS; seed++)
        doubts += counsel_spell(AI_EASY, seed).spell == board_spell("Disbelieve");
    assert_true(is_about(40, doubts, SEEDS));
}

TEST(it_disbelieves_the_most_menacing_creature_not_known_to_be_real) {
    assert_aims(cast_with("0 . O G\n", "O=Orc, G=Giant", "Disbelieve"), XY(3, 0));
    board_piece('G')->known_real = true;
    assert_aims(counsel(AI_EASY, 1), XY(2, 0));
    assert_int_equal(cast_with("0 . . . . . O\n", "O=Orc", "Disbelieve").kind, ORDER_PASS);
}

TEST(it_subverts_even_a_creature_known_to_be_real) {
    cast_with("0 . . G\n. O . .\n", "O=Orc, G=Giant", "Subversion");
    board_piece('G')->known_real = true;
    assert_aims(counsel(AI_EASY, 1), XY(3, 0));
}

TEST(creatures_and_growths_go_on_the_square_nearest_the_goal) {
    assert_aims(cast_with("0 . . . . . . . . 1\n", "", "Orc"), XY(1, 0));
    assert_aims(cast_with("0 . . . . . . . . 1\n", "", "Magic Fire"), XY(6, 0));
    assert_aims(cast_with("0 . . . . . . . . 1\n.\n.\nL\n", "L=Lion", "Orc"), XY(0, 1));
}

TEST(missiles_go_for_a_wizard_before_any_creature) {
    assert_aims(cast_with("0 . . . 1\nG\n", "G=Giant", "Magic Bolt"), XY(4, 0));
    assert_aims(cast_with("0 . # . 1\nG\n", "G=Giant", "Magic Bolt"), XY(0, 1));
}

TEST(every_try_of_a_judgement_goes_at_the_strongest_wizard) {
    Order order = cast_with("0 . 1 . . . 2 G\n", "G=Giant@2", "Justice");
    assert_int_equal(order.target_count, 3);
    for (int i = 0; i < 3; i++) assert_int_equal(order.targets[i], XY(6, 0));
}

TEST(a_stronghold_goes_beside_it_unless_it_is_in_one) {
    assert_aims(cast_with("0 .\n", "", "Magic Castle"), XY(1, 0));
    assert_int_equal(cast_with("c .\n", "c=Dark Citadel+0", "Magic Castle").kind, ORDER_PASS);
}

TEST(walls_are_built_only_against_a_walker) {
    assert_aims(cast_with("0 . . . . . . G\n", "G=Giant", "Wall"), XY(4, 0));
    assert_int_equal(cast_with("0 . . . . . . E\n", "E=Eagle", "Wall").kind, ORDER_PASS);
}

TEST(it_takes_no_upgrade_that_it_has_or_has_bettered) {
    assert_int_equal(cast_with("0\n", "", "Magic Knife").kind, ORDER_CHOOSE);
    board_upgrade(0, "Magic Knife");
    assert_int_equal(counsel(AI_EASY, 1).kind, ORDER_PASS);
    board_deal(0, "Magic Sword");
    assert_chooses("Magic Sword");
    board_upgrade(0, "Magic Sword");
    assert_int_equal(counsel(AI_EASY, 1).kind, ORDER_PASS);
}

TEST(it_raises_the_most_threatening_corpse) {
    assert_aims(cast_with("0 %\n", "", "Raise Dead"), XY(1, 0));
    STATE.corpses[XY(0, 3)] = board_spell("Giant");
    assert_aims(counsel(AI_EASY, 1), XY(0, 3));
}

TEST(turmoil_waits_for_a_danger_of_thirty) {
    assert_int_equal(cast_with("0 D\n", "D=Golden Dragon", "Turmoil").kind, ORDER_PASS);
    assert_int_equal(cast_with("0 D O\n", "D=Golden Dragon, O=Orc", "Turmoil").kind, ORDER_CHOOSE);
}

TEST(the_wizard_moves_first_and_to_the_least_danger) {
    board_from("o . . . .\n. 0 . . L\n", "o=Orc, L=Lion");
    assert_int_equal(counsel(AI_EASY, 1).actions[0].piece, wizard_id(0));
    counsel_moves(AI_EASY);
    assert_at('0', 0, 2);
}

TEST(the_wizard_prefers_a_stronghold_then_a_tree_then_a_mount) {
    const char *const pictures[] = {"h t c\n. 0 .\n", "h t .\n. 0 .\n", "h . .\n. 0 .\n"};
    for (int i = 0; i < 3; i++) {
        board_from(pictures[i], "h=Horse, t=Magic Wood, c=Magic Castle");
        counsel_moves(AI_EASY);
        assert_at('0', 2 - i, 0);
    }
}

TEST(the_wizard_stays_in_a_shelter_and_on_a_mount) {
    board_from("t c\n", "t=Magic Wood+0, c=Magic Castle");
    assert_int_equal(counsel(AI_EASY, 1).kind, ORDER_PASS);
    board_from("h c\n", "h=Horse+0, c=Magic Castle");
    counsel_moves(AI_EASY);
    assert_int_equal(board_at('0'), board_at('h'));
}

TEST(from_round_seven_a_wizard_without_creatures_attacks) {
    for (int round = 6; round <= 7; round++) {
        board_from(". 0 . . . . 1\n", "");
        STATE.round = round;
        counsel_moves(AI_EASY);
        assert_int_equal(square_x(board_at('0')), round == 7 ? 2 : 0);
    }
}

TEST(a_walker_finds_no_path_round_a_wall) {
    board_from(". . . # . . 1\n. . g # .\n. . . # .\n. . . # .\n", "g=Goblin");
    for (int round = 0; round < 6; round++) {
        counsel_moves(AI_EASY);
        legal(pass());
        legal(pass());
        STATE.round = 1;
        assert_in_range(square_x(board_at('g')), 0, 2);
    }
}

TEST(a_flyer_swoops_on_its_goal) {
    board_from("e . # . . 1\n", "e=Eagle");
    counsel_moves(AI_EASY);
    assert_gone('1');
}

TEST(a_piece_that_fails_to_break_away_attacks) {
    board_from("O g . . . . 1\n", "g=Goblin, O=Orc");
    board_lose(EVENT_BROKE_AWAY);
    counsel_moves(AI_EASY);
    assert_gone('O');
}

TEST(a_shooter_fires_at_the_top_of_the_hit_list) {
    board_from("e . . . . . 1\n.\n.\n. G\n", "e=Elf, G=Giant");
    counsel_moves(AI_EASY);
    assert_gone('1');
}

TEST(an_ally_is_no_target) {
    cast_with("0 . 1\n.\n2\n", "", "Magic Bolt");
    STATE.wizards[1].team = 0;
    assert_aims(counsel(AI_EASY, 1), XY(0, 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_the_highest_priority_and_of_equals_the_first_whatever_the_odds),
        cmocka_unit_test(one_creature_in_five_is_an_illusion),
        cmocka_unit_test(disbelieve_comes_before_a_creature_on_a_roll_of_six_or_more),
        cmocka_unit_test(it_disbelieves_the_most_menacing_creature_not_known_to_be_real),
        cmocka_unit_test(it_subverts_even_a_creature_known_to_be_real),
        cmocka_unit_test(creatures_and_growths_go_on_the_square_nearest_the_goal),
        cmocka_unit_test(missiles_go_for_a_wizard_before_any_creature),
        cmocka_unit_test(every_try_of_a_judgement_goes_at_the_strongest_wizard),
        cmocka_unit_test(a_stronghold_goes_beside_it_unless_it_is_in_one),
        cmocka_unit_test(walls_are_built_only_against_a_walker),
        cmocka_unit_test(it_takes_no_upgrade_that_it_has_or_has_bettered),
        cmocka_unit_test(it_raises_the_most_threatening_corpse),
        cmocka_unit_test(turmoil_waits_for_a_danger_of_thirty),
        cmocka_unit_test(the_wizard_moves_first_and_to_the_least_danger),
        cmocka_unit_test(the_wizard_prefers_a_stronghold_then_a_tree_then_a_mount),
        cmocka_unit_test(the_wizard_stays_in_a_shelter_and_on_a_mount),
        cmocka_unit_test(from_round_seven_a_wizard_without_creatures_attacks),
        cmocka_unit_test(a_walker_finds_no_path_round_a_wall),
        cmocka_unit_test(a_flyer_swoops_on_its_goal),
        cmocka_unit_test(a_piece_that_fails_to_break_away_attacks),
        cmocka_unit_test(a_shooter_fires_at_the_top_of_the_hit_list),
        cmocka_unit_test(an_ally_is_no_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
