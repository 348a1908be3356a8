// Plain situations, in which any sensible player does the same.
#include "tests/sim/ai/counsel.h"

static AiLevel level;
static void (*set_up)(const char *picture, const char *legend);

#define SITUATION(name)                                                                            \
    static void name##_once(void);                                                                 \
    TEST(name) {                                                                                   \
        for (int i = 0; i < 4; i++) {                                                              \
            level = i < 2 ? AI_NORMAL : AI_HARD;                                                   \
            set_up = i % 2 ? board_simultaneous_from : board_from;                                 \
            name##_once();                                                                         \
        }                                                                                          \
    }                                                                                              \
    static void name##_once(void)

static void assert_chooses(const char *spell) {
    Order order = counsel_spell(level, 1);
    assert_string_equal(spell_name(&order), spell);
}

SITUATION(it_takes_a_winning_blow_over_an_easier_one) {
    set_up("1 . l . O\n", "l=Lion, O=Orc");
    counsel_moves(level);
    assert_int_equal(STATE.winners, seat_bit(0));
}

SITUATION(it_casts_lightning_at_a_wizard_in_reach) {
    set_up("0 . . 1\n", "");
    board_deal(0, "Orc");
    board_deal(0, "Lightning");
    assert_chooses("Lightning");
}

SITUATION(it_disbelieves_a_dragon_cast_at_ten_percent) {
    set_up("0 . . . . D\n", "D=Golden Dragon");
    board_piece('D')->cast_chance = 10;
    board_deal(0, "Goblin");
    assert_chooses("Disbelieve");
}

SITUATION(it_does_not_disbelieve_what_is_known_to_be_real) {
    set_up("0 . . . . . . . . D\n", "D=Bear");
    board_piece('D')->known_real = true;
    board_deal(0, "Lion");
    assert_chooses("Lion");
}

SITUATION(it_bluffs_a_long_shot_and_never_a_certainty) {
    set_up("0 . . . 1\n", "");
    board_deal(0, "Golden Dragon");
    assert_true(counsel_spell(level, 1).illusion);
    set_up("0 . . . 1\n", "");
    board_deal(0, "Giant Rat");
    assert_false(counsel_spell(level, 1).illusion);
}

SITUATION(it_keeps_its_wizard_out_of_reach) {
    set_up(". . 0 . H . . 1\n", "H=Hydra");
    board_piece('H')->known_real = true;
    counsel_moves(level);
    assert_true(square_distance(board_at('0'), board_at('H')) > 6);
}

SITUATION(it_takes_refuge_from_a_flyer) {
    set_up("c 0 . . . E . . . . . 1\n", "c=Magic Castle, E=Eagle");
    board_piece('E')->known_real = true;
    counsel_moves(level);
    assert_true(is_inside('0'));
}

// The other wizard stands still, behind a wall that has to be walked round.
SITUATION(it_finishes_a_match_that_it_has_won) {
    set_up("0 g . # . 1\n. . . #\n. . . #\n", "g=Giant");
    STATE.round_limit = 12;
    while (STATE.phase != PHASE_OVER) {
        if (seats_have(STATE.awaited, 0)) *board_order(0) = counsel(level, 1);
        legal(board_step());
    }
    assert_int_equal(STATE.winners, seat_bit(0));
}

SITUATION(it_spares_an_ally) {
    set_up("1 l . . 2\n", "l=Lion");
    STATE.wizards[1].team = 0;
    counsel_moves(level);
    assert_alive('1');
    assert_gone('2');
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_a_winning_blow_over_an_easier_one),
        cmocka_unit_test(it_casts_lightning_at_a_wizard_in_reach),
        cmocka_unit_test(it_disbelieves_a_dragon_cast_at_ten_percent),
        cmocka_unit_test(it_does_not_disbelieve_what_is_known_to_be_real),
        cmocka_unit_test(it_bluffs_a_long_shot_and_never_a_certainty),
        cmocka_unit_test(it_keeps_its_wizard_out_of_reach),
        cmocka_unit_test(it_takes_refuge_from_a_flyer),
        cmocka_unit_test(it_finishes_a_match_that_it_has_won),
        cmocka_unit_test(it_spares_an_ally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
