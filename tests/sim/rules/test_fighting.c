// Classic turns: blows, shots, the undead, corpses and the death of a wizard.
#include "tests/sim/rules/verbs.h"

#define assert_blow(percent, attacker, target)                                                     \
    do {                                                                                           \
        assert_int_equal(odds(ATTEMPT_BLOW, attacker, target), percent);                           \
        assert_chance(percent, strike(attacker, target), gone(target));                            \
    } while (0)

#define assert_shot(percent, shooter, target)                                                      \
    do {                                                                                           \
        assert_int_equal(odds(ATTEMPT_SHOT, shooter, target), percent);                            \
        assert_chance(percent, shoot(shooter, target), gone(target));                              \
    } while (0)

TEST(blows_land_as_often_as_their_odds_say) {
    static const struct {
        const char *legend;
        int percent;
    } BLOWS[] = {{"a=Giant, B=Orc", 97},
                 {"a=Goblin, B=Dire Wolf", 45},
                 {"a=Giant Rat, B=Golden Dragon", 1},
                 {"a=Skeleton, B=Wraith", 28},
                 {"a=Zombie, B=Gooey Blob", 55}};
    for (size_t i = 0; i < COUNT(BLOWS); i++) {
        board_from("a B", BLOWS[i].legend);
        assert_blow(BLOWS[i].percent, 'a', 'B');
    }
}

TEST(a_tie_goes_to_the_defender_at_every_lead) {
    static const int PERCENTS[] = {0,  0,  1,  3,  6,  10, 15, 21, 28, 36,  45,
                                   55, 64, 72, 79, 85, 90, 94, 97, 99, 100, 100};
    board_from("0 1", "");
    STATE.wizards[1].defence = 11;
    for (size_t i = 0; i < COUNT(PERCENTS); i++) {
        STATE.wizards[0].combat = (int8_t)(1 + i);
        assert_int_equal(odds(ATTEMPT_BLOW, '0', '1'), PERCENTS[i]);
    }
}

TEST(a_wizard_adds_his_weapon_armour_and_shadow_form) {
    board_from("0 1", "");
    STATE.wizards[1].defence = 2;
    board_upgrade(0, "Magic Sword");
    board_upgrade(1, "Magic Armour");
    board_upgrade(1, "Shadow Form");
    assert_blow(28, '0', '1');
}

TEST(a_failed_blow_does_nothing_and_the_defender_never_strikes_back) {
    board_from("r G", "r=Giant Rat, G=Giant");
    board_lose(EVENT_STRUCK);
    legal(strike('r', 'G'));
    assert_events(STRUCK, 1);
    assert_at('r', 0, 0);
    assert_at('G', 1, 0);
    refused(move('r', "S"), SPENT);
}

TEST(fire_walls_strongholds_and_friends_cannot_be_struck) {
    board_from("F W C\n"
               "o g b\n"
               "S t B\n",
               "g=Giant, F=Magic Fire, W=Wall, C=Magic Castle, o=Orc, b=Gooey Blob, "
               "S=Shadow Wood, t=Magic Wood, B=Gooey Blob");
    for (const char *name = "FWC"; *name; name++) refused(strike('g', *name), UNATTACKABLE);
    for (const char *name = "ob"; *name; name++) refused(strike('g', *name), FRIEND);
    for (const char *name = "StB"; *name; name++)
        assert_chance(100, strike('g', *name), board_count(EVENT_STRUCK) == 1);
}

TEST(a_wizard_on_foot_strikes_a_magic_wood_only_if_someone_is_in_it) {
    board_from("T 0 U", "T=Magic Wood, U=Magic Wood+1");
    refused(strike('0', 'T'), EMPTY_TREE);
    legal(strike('0', 'U'));
    assert_gone('U');
    assert_at('1', 2, 0);
    assert_at('0', 1, 0);
}

TEST(the_winner_advances_without_being_engaged_or_striking_again) {
    board_from("e O P", "e=Elf, O=Orc, P=Orc");
    legal(strike('e', 'O'));
    assert_at('e', 1, 0);
    assert_events(ENGAGED, 0);
    refused(strike('e', 'P'), CANNOT_STRIKE);
    refused(move('e', "S"), NO_MOVEMENT_LEFT);
    legal(shoot('e', 'P'));
    assert_at('e', 1, 0);
}

TEST(a_shadow_wood_strikes_once_and_never_moves) {
    board_from("Z s O P", "s=Shadow Wood, Z=Zombie, O=Orc, P=Orc");
    refused(move('s', "S"), CANNOT_MOVE);
    refused(strike('s', 'Z'), UNDEAD);
    refused(strike('s', 'P'), TOO_FAR);
    assert_blow(55, 's', 'O');
    legal(strike('s', 'O'));
    assert_at('s', 1, 0);
    refused(strike('s', 'P'), SPENT);
}

TEST(an_elf_shoots_twelve_half_squares_and_no_further) {
    board_from("e . . . . . A\n"
               ". . . . . . B\n"
               ". . . . . C .\n",
               "e=Elf, A=Bear, B=Bear, C=Bear");
    refused(shoot('e', 'B'), TOO_FAR);
    assert_shot(10, 'e', 'A');
    legal(shoot('e', 'C'));
}

TEST(a_shot_needs_sight_and_ends_the_activation) {
    board_from("c # O", "c=Centaur, O=Orc");
    refused(shoot('c', 'O'), NO_SIGHT);
    legal(move('c', "S"));
    board_lose(EVENT_SHOT);
    legal(shoot('c', 'O'));
    refused(shoot('c', 'O'), SPENT);
    refused(move('c', "S"), SPENT);
}

TEST(a_shot_may_be_at_a_friend_but_not_at_what_cannot_be_harmed) {
    board_from("o e W", "e=Elf, o=Orc, W=Wall");
    refused(shoot('o', 'e'), CANNOT_SHOOT);
    refused(shoot('e', 'W'), UNATTACKABLE);
    refused(shoot('e', 'e'), SELF);
    legal(shoot('e', 'o'));
    assert_gone('o');
}

TEST(knife_and_sword_do_not_strengthen_the_bow) {
    board_from("0 . V", "V=Vampire");
    board_upgrade(0, "Magic Bow");
    board_upgrade(0, "Magic Sword");
    assert_shot(10, '0', 'V');
}

TEST(only_the_undead_can_strike_or_shoot_the_undead) {
    board_from("g Z e", "g=Giant, Z=Zombie, e=Elf");
    refused(strike('g', 'Z'), UNDEAD);
    refused(shoot('e', 'Z'), UNDEAD);
    board_piece('g')->raised = board_piece('e')->raised = true;
    assert_blow(97, 'g', 'Z');
    legal(shoot('e', 'Z'));
}

TEST(a_knife_a_sword_or_a_bow_lets_a_wizard_strike_the_undead) {
    static const char *const ARMS[] = {"Magic Knife", "Magic Sword", "Magic Bow"};
    for (size_t i = 0; i < COUNT(ARMS); i++) {
        board_from("0 Z", "Z=Zombie");
        refused(strike('0', 'Z'), UNDEAD);
        board_upgrade(0, ARMS[i]);
        legal(strike('0', 'Z'));
    }
}

TEST(an_attack_refused_because_of_the_undead_costs_nothing) {
    board_from("0 Z e . O", "Z=Zombie, e=Elf, O=Orc");
    board_upgrade(0, "Shadow Form");
    refused(strike('0', 'Z'), UNDEAD);
    refused(shoot('e', 'Z'), UNDEAD);
    assert_true(piece_in_shadow_form(&STATE, board_piece('0')));
    legal(shoot('e', 'O'));
}

TEST(shadow_form_walks_three_squares_and_is_never_engaged) {
    board_from("0 . . .\n"
               "O O O O\n",
               "O=Orc");
    board_upgrade(0, "Shadow Form");
    refused(move('0', "E E E E"), NO_MOVEMENT_LEFT);
    legal(move('0', "E E E"));
    assert_events(ENGAGED, 0);
}

TEST(shadow_form_ends_with_a_blow_or_a_shot_hit_or_miss_but_not_with_a_spell) {
    board_from("0 O", "O=Orc");
    board_upgrade(0, "Shadow Form");
    board_upgrade(0, "Magic Bow");
    assert_chance(100, strike('0', 'O'), stats_of('0').defence == 3);
    assert_chance(100, shoot('0', 'O'), stats_of('0').defence == 3);
    assert_chance(100, cast_on("Magic Bolt", 'O'), stats_of('0').defence == 6);
}

TEST(a_real_creature_slain_by_blow_or_shot_leaves_a_corpse_in_place_of_any_other) {
    board_from("g % B . e L", "g=Giant, B=Bear, e=Elf, L=Lion");
    board_put('B', XY(1, 0));
    legal(strike('g', 'B'));
    legal(shoot('e', 'L'));
    assert_int_equal(STATE.corpses[XY(1, 0)], board_spell("Bear"));
    assert_int_equal(STATE.corpses[XY(5, 0)], board_spell("Lion"));
}

TEST(the_undead_illusions_ridden_mounts_objects_and_wizards_leave_no_corpse) {
    board_from("Z I H\n"
               "B v 2\n"
               "R . .\n",
               "v=Vampire, Z=Zombie, I=Orc, H=Horse+1, B=Gooey Blob, R=Orc");
    board_make_illusion('I');
    board_piece('R')->raised = true;
    for (const char *name = "ZIHB2R"; *name; name++)
        assert_chance(0, strike('v', *name), board_count(EVENT_CORPSE) > 0);
}

TEST(a_rider_outlives_his_mount_and_keeps_the_attacker_off_the_square) {
    board_from("g H", "g=Giant, H=Horse+1");
    refused(strike('g', '1'), NO_TARGET);
    legal(strike('g', 'H'));
    assert_at('1', 1, 0);
    assert_at('g', 0, 0);
}

TEST(a_freed_creature_keeps_its_status_and_may_act_in_the_turn_under_way) {
    board_from("g B", "g=Giant, B=Gooey Blob+l, l=Lion");
    board_make_illusion('l');
    board_piece('l')->raised = true;
    refused(move('l', "E"), TRAPPED);
    legal(strike('g', 'B'));
    legal(move('l', "E"));
    assert_true(stats_of('l').undead);
    assert_true(secrets_is_illusion(&board.match.secrets.seats[0], board_id('l')));
}

TEST(a_dead_wizard_loses_his_hand_and_all_that_he_owns_is_swept_away) {
    board_from("g 1 O % W\n"
               ". . b C T\n",
               "g=Giant, O=Orc, W=Wall, b=Gooey Blob+L, L=Lion, C=Gooey Blob+e, e=Elf, "
               "T=Magic Wood+2");
    legal(strike('g', '1'));
    for (const char *name = "1OWLCT"; *name; name++) assert_gone(*name);
    for (const char *name = "be2"; *name; name++) assert_false(gone(*name) || is_inside(*name));
    assert_events(CORPSE, 0);
    assert_int_equal(STATE.corpses[XY(3, 0)], board_spell("Orc"));
    assert_int_equal(board.match.secrets.seats[1].hand_size, 0);
    legal(pass());
    assert_int_equal(STATE.awaited, seat_bit(2));
}

TEST(a_player_who_shoots_his_own_wizard_is_out_at_once) {
    board_from("e 0 . . 2", "e=Elf");
    legal(shoot('e', '0'));
    assert_gone('e');
    assert_int_equal(STATE.awaited, seat_bit(1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blows_land_as_often_as_their_odds_say),
        cmocka_unit_test(a_tie_goes_to_the_defender_at_every_lead),
        cmocka_unit_test(a_wizard_adds_his_weapon_armour_and_shadow_form),
        cmocka_unit_test(a_failed_blow_does_nothing_and_the_defender_never_strikes_back),
        cmocka_unit_test(fire_walls_strongholds_and_friends_cannot_be_struck),
        cmocka_unit_test(a_wizard_on_foot_strikes_a_magic_wood_only_if_someone_is_in_it),
        cmocka_unit_test(the_winner_advances_without_being_engaged_or_striking_again),
        cmocka_unit_test(a_shadow_wood_strikes_once_and_never_moves),
        cmocka_unit_test(an_elf_shoots_twelve_half_squares_and_no_further),
        cmocka_unit_test(a_shot_needs_sight_and_ends_the_activation),
        cmocka_unit_test(a_shot_may_be_at_a_friend_but_not_at_what_cannot_be_harmed),
        cmocka_unit_test(knife_and_sword_do_not_strengthen_the_bow),
        cmocka_unit_test(only_the_undead_can_strike_or_shoot_the_undead),
        cmocka_unit_test(a_knife_a_sword_or_a_bow_lets_a_wizard_strike_the_undead),
        cmocka_unit_test(an_attack_refused_because_of_the_undead_costs_nothing),
        cmocka_unit_test(shadow_form_walks_three_squares_and_is_never_engaged),
        cmocka_unit_test(shadow_form_ends_with_a_blow_or_a_shot_hit_or_miss_but_not_with_a_spell),
        cmocka_unit_test(
            a_real_creature_slain_by_blow_or_shot_leaves_a_corpse_in_place_of_any_other),
        cmocka_unit_test(the_undead_illusions_ridden_mounts_objects_and_wizards_leave_no_corpse),
        cmocka_unit_test(a_rider_outlives_his_mount_and_keeps_the_attacker_off_the_square),
        cmocka_unit_test(a_freed_creature_keeps_its_status_and_may_act_in_the_turn_under_way),
        cmocka_unit_test(a_dead_wizard_loses_his_hand_and_all_that_he_owns_is_swept_away),
        cmocka_unit_test(a_player_who_shoots_his_own_wizard_is_out_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
