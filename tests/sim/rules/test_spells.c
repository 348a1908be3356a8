// Classic turns: casting, and what each spell does.
#include "tests/sim/rules/verbs.h"

static int casting_odds(const char *spell, int ability, int alignment) {
    board_from("0", "");
    STATE.wizards[0].ability = (int8_t)ability;
    STATE.alignment = alignment;
    Attempt attempt = {.kind = ATTEMPT_CAST, .spell = board_spell(spell)};
    return odds_of(board.rules, &STATE, attempt).percent;
}

static bool holds(const char *spell) {
    return secrets_in_hand(&board.match.secrets.seats[0], board_spell(spell));
}

static Reason judge_until_gone(const char *spell, char name) {
    legal(choose(spell));
    while (STATE.phase == PHASE_CAST) legal(gone(name) ? pass() : aim(board_at(name)));
    return REASON_OK;
}

static void assert_planted(const Square *squares, int count) {
    assert_events(APPEARED, count);
    for (int i = 0; i < count; i++) assert_int_equal(board_event(EVENT_APPEARED)[i].to, squares[i]);
}

TEST(each_four_points_of_like_alignment_and_each_of_ability_add_a_tenth) {
    assert_int_equal(casting_odds("Golden Dragon", 0, 0), 10);
    assert_int_equal(casting_odds("Golden Dragon", 0, 3), 10);
    assert_int_equal(casting_odds("Golden Dragon", 0, 4), 20);
    assert_int_equal(casting_odds("Vampire", 1, -7), 40);
    assert_int_equal(casting_odds("Vampire", 1, -8), 50);
    assert_int_equal(casting_odds("King Cobra", 2, 8), 100);
    assert_int_equal(casting_odds("Golden Dragon", 2, 9), 50);
    assert_chance(50, cast("Golden Dragon", XY(1, 0)), stands("Golden Dragon", XY(1, 0)));
}

TEST(an_opposed_world_costs_nothing_and_neutral_spells_gain_only_from_ability) {
    assert_int_equal(casting_odds("Vampire", 1, 12), 30);
    assert_int_equal(casting_odds("Gorilla", 0, -20), 70);
    assert_int_equal(casting_odds("Gorilla", 1, 20), 80);
}

TEST(only_success_moves_the_world_illusions_included) {
    board_from("0", "");
    legal(choose("Law 2"));
    assert_int_equal(STATE.alignment, 4);
    board_lose(EVENT_CAST);
    legal(cast("Hydra", XY(1, 0)));
    assert_int_equal(STATE.alignment, 4);
    board.loses[EVENT_CAST] = false;
    legal(cast_illusion("Unicorn", XY(1, 0)));
    assert_int_equal(STATE.alignment, 6);
    legal(cast("Zombie", XY(0, 1)));
    assert_int_equal(STATE.alignment, 5);
    assert_int_equal(casting_odds("Giant", 0, 5), 50);
}

TEST(earlier_casts_of_the_same_round_count) {
    board_from("0 . . 1", "");
    plan_spell(1, "Giant", NO_SQUARE);
    legal(choose("Law 2"));
    legal(aim(XY(4, 0)));
    assert_int_equal(board_event(EVENT_CAST)->odds.percent, 50);
}

TEST(a_spell_is_rolled_once_and_moves_the_world_once) {
    board_from("0", "");
    assert_chance(60, choose("Chaos 2"), STATE.alignment == -4);
    legal(cast("Shadow Wood", XY(2, 0)));
    legal(aim(XY(0, 2)));
    assert_events(CAST, 0);
    assert_int_equal(STATE.alignment, -1);
}

TEST(law_chaos_and_the_red_dragon_move_the_world_by_their_own_alignment) {
    board_from("0", "");
    legal(choose("Law 1"));
    assert_int_equal(STATE.alignment, 2);
    legal(cast("Red Dragon", XY(1, 0)));
    assert_int_equal(STATE.alignment, 1);
    STATE.alignment = -500;
    legal(choose("Chaos 1"));
    assert_int_equal(STATE.alignment, -502);
}

TEST(a_spell_leaves_the_hand_whatever_follows_but_disbelieve_never_does) {
    board_from("0 . O", "O=Orc");
    assert_chance(0, cast("Giant", XY(1, 0)), holds("Giant"));
    legal(cast_on("Disbelieve", 'O'));
    assert_true(holds("Disbelieve"));
    board_skip_to_choosing();
    board_order(0)->spell = board_spell("Giant");
    refused(give(0, ORDER_CHOOSE), NOT_IN_HAND);
}

TEST(an_illegal_target_costs_nothing_and_an_abandoned_spell_is_lost_unrolled) {
    board_from("0 #", "");
    refused(cast("Unicorn", XY(1, 0)), OCCUPIED);
    refused(aim(XY(0, 2)), TOO_FAR);
    legal(pass());
    assert_events(ABANDONED, 1);
    assert_events(CAST, 0);
    assert_int_equal(STATE.alignment, 0);
    assert_false(holds("Unicorn"));
}

TEST(a_spell_with_no_legal_target_is_abandoned_by_itself) {
    board_from("0", "");
    legal(choose("Raise Dead"));
    assert_events(ABANDONED, 1);
    assert_int_equal(STATE.phase, PHASE_MOVE);
    assert_false(holds("Raise Dead"));
}

TEST(a_wizard_casts_while_mounted_or_sheltered_beside_a_threat_and_his_creature_acts_at_once) {
    static const char *const SEATS[] = {"a=Horse+0, O=Orc", "a=Magic Castle+0, O=Orc"};
    for (size_t i = 0; i < COUNT(SEATS); i++) {
        board_from("a O %", SEATS[i]);
        legal(cast("Lion", XY(0, 1)));
        board.named['l'] = STATE.top[XY(0, 1)].id;
        legal(strike('l', 'O'));
    }
}

TEST(only_a_creature_can_be_an_illusion_and_it_never_fails) {
    board_from("0 %", "");
    assert_chance(100, cast_illusion("Golden Dragon", XY(1, 0)), stands("Golden Dragon", XY(1, 0)));
    plan_spell(0, "Wall", NO_SQUARE)->illusion = true;
    refused(board_step(), NO_ILLUSION);
}

TEST(an_illusion_fights_engages_and_blocks_sight_like_the_real_thing) {
    board_from("e G O . g P", "e=Elf, G=Giant, O=Orc, g=Giant, P=Orc");
    board_make_illusion('G');
    board_make_illusion('g');
    refused(shoot('e', 'O'), NO_SIGHT);
    refused(move('e', "S"), MUST_BREAK_AWAY);
    assert_chance(97, strike('g', 'P'), gone('P'));
}

TEST(disbelieve_destroys_an_illusion_anywhere_and_proves_anything_else_real) {
    board_from("0 # . . . . . . . . . . . I R", "I=Giant, R=Giant");
    board_make_illusion('I');
    refused(cast_on("Disbelieve", '1'), NOT_A_CREATURE);
    legal(aim(board_at('I')));
    assert_gone('I');
    legal(cast_on("Disbelieve", 'R'));
    assert_true(board_piece('R')->known_real);
}

TEST(the_die_of_a_summoning_or_a_subversion_is_never_shown) {
    board_from("0 . L", "L=Lion");
    assert_chance(0, cast("Bear", XY(1, 0)), board_event(EVENT_CAST)->roll.die != 0);
    assert_chance(0, cast_on("Subversion", 'L'), board_event(EVENT_SUBVERTED)->roll.die != 0);
}

TEST(a_missiles_tie_goes_to_the_caster) {
    board_from("0 . H", "H=Hydra");
    assert_int_equal(spell_odds("Magic Bolt", 'H'), 15);
    assert_int_equal(spell_odds("Lightning", 'H'), 36);
    assert_chance(15, cast_on("Magic Bolt", 'H'), gone('H'));
    assert_chance(36, cast_on("Lightning", 'H'), gone('H'));
}

TEST(a_shield_counts_against_a_missile_and_shadow_form_does_not) {
    board_from("0 . 1", "");
    board_upgrade(1, "Magic Shield");
    board_upgrade(1, "Shadow Form");
    assert_int_equal(spell_odds("Lightning", '1'), 64);
    assert_chance(64, cast_on("Lightning", '1'), gone('1'));
}

TEST(a_missile_needs_reach_sight_and_a_square_other_than_the_casters) {
    board_from("h . . . . Z\n"
               "# . . . . .\n"
               "O . . . . .\n",
               "h=Horse+0, Z=Zombie, O=Orc");
    refused(cast_on("Magic Bolt", 'h'), SELF);
    refused(aim(board_at('#')), UNATTACKABLE);
    refused(aim(board_at('O')), NO_SIGHT);
    legal(pass());
    board_put('O', XY(4, 1));
    refused(cast_on("Lightning", 'Z'), TOO_FAR);
    legal(aim(board_at('O')));
    assert_events(CORPSE, 0);
    legal(cast_on("Magic Bolt", 'Z'));
    assert_gone('Z');
}

TEST(a_creature_freed_by_a_missile_keeps_its_owner) {
    board_from("0 . B", "B=Gooey Blob+l, l=Lion");
    legal(cast_on("Lightning", 'B'));
    assert_int_equal(STATE.top[XY(2, 0)].id, board_id('l'));
    assert_int_equal(board_piece('l')->owner, 0);
}

TEST(justice_has_three_tries_and_decree_one) {
    board_from("0 # . . . . . . . . . . . . O", "O=Ogre");
    assert_int_equal(spell_odds("Justice", 'O'), 30);
    assert_chance(32.85, judge_until_gone("Justice", 'O'), gone('O'));
    assert_chance(24, judge_until_gone("Decree", 'O'), gone('O'));
}

TEST(a_judged_wizard_keeps_his_life_hand_and_upgrades_and_loses_all_his_pieces) {
    board_from("0 . 1 O W", "O=Orc, W=Wall");
    board_upgrade(1, "Magic Sword");
    legal(cast_on("Vengeance", '1'));
    assert_gone('O');
    assert_gone('W');
    assert_int_equal(stats_of('1').combat, 7);
    assert_int_equal(STATE.wizards[1].hand_size, 1);
}

TEST(a_judged_mount_resists_with_its_own_figure_and_only_it_is_lost) {
    board_from("0 . H O", "H=Horse+1, O=Orc");
    assert_chance(64, cast_on("Decree", 'H'), gone('H') && !gone('1') && !gone('O'));
}

TEST(objects_and_so_sheltered_wizards_cannot_be_judged) {
    board_from("0 . T C", "T=Magic Wood+1, C=Magic Castle");
    refused(cast_on("Dark Power", 'T'), NOT_A_BEING);
    refused(aim(board_at('C')), NOT_A_BEING);
}

TEST(a_corpse_is_no_target_and_stays_a_corpse_under_any_kill) {
    static const char *const SPELLS[] = {"Decree", "Magic Bolt", "Disbelieve", "Subversion"};
    for (size_t i = 0; i < COUNT(SPELLS); i++) {
        board_from("0 % % L", "L=Lion");
        board_put('L', XY(2, 0));
        if (i == 2) board_make_illusion('L');
        refused(cast(SPELLS[i], XY(1, 0)), NO_TARGET);
        legal(aim(XY(2, 0)));
        assert_int_equal(STATE.corpses[XY(2, 0)], board_spell("Orc"));
        assert_int_equal(state_is_open(&STATE, XY(2, 0)), i != 3);
    }
}

TEST(magic_resistance_protects_from_subversion_and_an_illusion_is_immune) {
    board_from("0 L\n"
               "M I\n",
               "L=Lion, M=Manticore, I=Lion");
    board_make_illusion('I');
    assert_int_equal(spell_odds("Subversion", 'L'), 60);
    assert_int_equal(spell_odds("Subversion", 'M'), 10);
    assert_chance(60, cast_on("Subversion", 'L'), board_piece('L')->owner == 0);
    assert_chance(10, cast_on("Subversion", 'M'), board_piece('M')->owner == 0);
    assert_chance(0, cast_on("Subversion", 'I'),
                  board_piece('I')->owner == 0 || board_piece('I')->known_real);
}

TEST(subversion_takes_only_an_unridden_enemy_which_may_then_act) {
    board_from("0 o\n"
               "H L\n",
               "o=Orc, H=Horse+1, L=Lion");
    refused(cast_on("Subversion", 'o'), FRIEND);
    refused(aim(board_at('H')), RIDDEN);
    legal(aim(board_at('L')));
    assert_true(board_piece('L')->known_real);
    legal(strike('L', 'H'));
}

TEST(raise_dead_makes_a_real_undead_creature_of_an_uncovered_corpse) {
    board_from("0 %\n"
               "% L\n",
               "L=Lion");
    board_put('L', XY(0, 1));
    refused(cast("Raise Dead", XY(0, 1)), OCCUPIED);
    refused(aim(XY(1, 1)), NO_CORPSE);
    legal(aim(XY(1, 0)));
    board.named['o'] = STATE.top[XY(1, 0)].id;
    assert_true(stands("Orc", XY(1, 0)) && stats_of('o').undead && board_piece('o')->known_real);
    assert_int_equal(STATE.corpses[XY(1, 0)], NO_SPELL);
    legal(strike('o', 'L'));
}

TEST(a_growth_destroys_the_corpse_it_is_cast_on_and_may_spread_that_round) {
    board_from("0 . .\n"
               ". . .\n"
               ". . %\n",
               "");
    assert_chance(72, cast("Magic Fire", XY(2, 2)), board_count(EVENT_SPREAD) > 0);
    legal(cast("Gooey Blob", XY(2, 2)));
    assert_int_equal(STATE.corpses[XY(2, 2)], NO_SPELL);
}

TEST(magic_wood_plants_itself_outwards_from_the_caster) {
    board_from("0", "");
    board_put('0', XY(7, 4));
    legal(choose("Magic Wood"));
    const Square squares[] = {XY(7, 3), XY(7, 5), XY(5, 4), XY(9, 4),
                              XY(5, 2), XY(9, 2), XY(5, 6), XY(9, 6)};
    assert_planted(squares, COUNT(squares));
}

TEST(magic_wood_in_a_corner_runs_out_of_sight_and_reach) {
    board_from("0", "");
    legal(choose("Magic Wood"));
    const Square squares[] = {XY(1, 0), XY(0, 2), XY(2, 2), XY(1, 4), XY(4, 2), XY(3, 4)};
    assert_planted(squares, COUNT(squares));
}

TEST(shadow_wood_needs_a_bare_square_away_from_any_tree_and_may_stop_early) {
    board_from(". t . .\n"
               ". . . .\n"
               "% . 0 .\n",
               "t=Magic Wood");
    refused(cast("Shadow Wood", XY(2, 1)), BESIDE_TREE);
    refused(aim(XY(0, 2)), CORPSE_IN_WAY);
    legal(aim(XY(3, 2)));
    refused(aim(XY(3, 3)), BESIDE_TREE);
    legal(pass());
    assert_events(ABANDONED, 0);
    assert_int_equal(STATE.phase, PHASE_MOVE);
}

TEST(a_stronghold_appears_on_a_bare_square_and_shields_its_wizard_from_spells) {
    board_from("0 % C . O", "C=Dark Citadel+1, O=Orc");
    board_put('O', XY(0, 3)); // with nothing to aim at, the spell would be abandoned
    refused(cast_on("Lightning", 'C'), UNATTACKABLE);
    legal(pass());
    refused(cast("Magic Castle", XY(1, 0)), CORPSE_IN_WAY);
    legal(aim(XY(0, 1)));
    assert_true(stands("Magic Castle", XY(0, 1)));
    assert_at('0', 0, 0);
}

TEST(up_to_four_walls_and_never_beside_the_caster_even_when_he_is_mounted) {
    board_from("h", "h=Horse+0");
    refused(cast("Wall", XY(1, 1)), BESIDE_CASTER);
    legal(aim(XY(2, 0)));
    refused(aim(XY(3, 0)), NO_SIGHT);
    legal(aim(XY(0, 2)));
    legal(aim(XY(3, 3)));
    legal(aim(XY(2, 2)));
    assert_int_equal(STATE.phase, PHASE_MOVE);
}

TEST(a_weapon_or_armour_replaces_the_other_and_repeats_do_not_stack) {
    static const struct {
        const char *spell;
        int combat, defence;
    } CASTS[] = {{"Magic Sword", 7, 3},  {"Magic Sword", 7, 3},  {"Magic Knife", 5, 3},
                 {"Magic Armour", 5, 7}, {"Magic Shield", 5, 5}, {"Shadow Form", 5, 8}};
    board_from("h", "h=Horse+0");
    for (size_t i = 0; i < COUNT(CASTS); i++) {
        legal(choose(CASTS[i].spell));
        assert_int_equal(stats_of('0').combat, CASTS[i].combat);
        assert_int_equal(stats_of('0').defence, CASTS[i].defence);
    }
}

TEST(a_bow_has_range_six_and_wings_fly_six_even_in_shadow_form) {
    board_from("0 #", "");
    legal(choose("Magic Bow"));
    assert_int_equal(stats_of('0').range, 6);
    legal(choose("Magic Wings"));
    legal(choose("Shadow Form"));
    refused(move('0', "S S"), NO_MOVEMENT_LEFT);
    refused(move('0', "EEEEEEE"), TOO_FAR);
    legal(move('0', "EEEEEES"));
}

TEST(turmoil_moves_the_whole_of_every_square_and_harms_nothing) {
    board_from("h # % % O", "h=Horse+0, O=Orc");
    board_put('O', XY(3, 0));
    legal(choose("Turmoil"));
    assert_events(WHIRLED, 5);
    assert_events(DESTROYED, 0);
    assert_int_not_equal(board_at('h'), XY(0, 0));
    assert_int_equal(board_at('0'), board_at('h'));
    assert_int_equal(STATE.corpses[board_at('O')], board_spell("Orc"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_four_points_of_like_alignment_and_each_of_ability_add_a_tenth),
        cmocka_unit_test(an_opposed_world_costs_nothing_and_neutral_spells_gain_only_from_ability),
        cmocka_unit_test(only_success_moves_the_world_illusions_included),
        cmocka_unit_test(earlier_casts_of_the_same_round_count),
        cmocka_unit_test(a_spell_is_rolled_once_and_moves_the_world_once),
        cmocka_unit_test(law_chaos_and_the_red_dragon_move_the_world_by_their_own_alignment),
        cmocka_unit_test(a_spell_leaves_the_hand_whatever_follows_but_disbelieve_never_does),
        cmocka_unit_test(an_illegal_target_costs_nothing_and_an_abandoned_spell_is_lost_unrolled),
        cmocka_unit_test(a_spell_with_no_legal_target_is_abandoned_by_itself),
        cmocka_unit_test(
            a_wizard_casts_while_mounted_or_sheltered_beside_a_threat_and_his_creature_acts_at_once),
        cmocka_unit_test(only_a_creature_can_be_an_illusion_and_it_never_fails),
        cmocka_unit_test(an_illusion_fights_engages_and_blocks_sight_like_the_real_thing),
        cmocka_unit_test(disbelieve_destroys_an_illusion_anywhere_and_proves_anything_else_real),
        cmocka_unit_test(the_die_of_a_summoning_or_a_subversion_is_never_shown),
        cmocka_unit_test(a_missiles_tie_goes_to_the_caster),
        cmocka_unit_test(a_shield_counts_against_a_missile_and_shadow_form_does_not),
        cmocka_unit_test(a_missile_needs_reach_sight_and_a_square_other_than_the_casters),
        cmocka_unit_test(a_creature_freed_by_a_missile_keeps_its_owner),
        cmocka_unit_test(justice_has_three_tries_and_decree_one),
        cmocka_unit_test(a_judged_wizard_keeps_his_life_hand_and_upgrades_and_loses_all_his_pieces),
        cmocka_unit_test(a_judged_mount_resists_with_its_own_figure_and_only_it_is_lost),
        cmocka_unit_test(objects_and_so_sheltered_wizards_cannot_be_judged),
        cmocka_unit_test(a_corpse_is_no_target_and_stays_a_corpse_under_any_kill),
        cmocka_unit_test(magic_resistance_protects_from_subversion_and_an_illusion_is_immune),
        cmocka_unit_test(subversion_takes_only_an_unridden_enemy_which_may_then_act),
        cmocka_unit_test(raise_dead_makes_a_real_undead_creature_of_an_uncovered_corpse),
        cmocka_unit_test(a_growth_destroys_the_corpse_it_is_cast_on_and_may_spread_that_round),
        cmocka_unit_test(magic_wood_plants_itself_outwards_from_the_caster),
        cmocka_unit_test(magic_wood_in_a_corner_runs_out_of_sight_and_reach),
        cmocka_unit_test(shadow_wood_needs_a_bare_square_away_from_any_tree_and_may_stop_early),
        cmocka_unit_test(a_stronghold_appears_on_a_bare_square_and_shields_its_wizard_from_spells),
        cmocka_unit_test(up_to_four_walls_and_never_beside_the_caster_even_when_he_is_mounted),
        cmocka_unit_test(a_weapon_or_armour_replaces_the_other_and_repeats_do_not_stack),
        cmocka_unit_test(a_bow_has_range_six_and_wings_fly_six_even_in_shadow_form),
        cmocka_unit_test(turmoil_moves_the_whole_of_every_square_and_harms_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
