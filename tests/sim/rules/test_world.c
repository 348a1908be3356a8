// The world phase: growths, strongholds and Magic Woods.
#include "tests/sim/rules/verbs.h"

enum { MAX_TURNS = 2000 };

static bool reached(Square square) {
    for (int i = 0; i < board_events.count; i++) {
        const Event *event = &board_events.list[i];
        if (event->kind == EVENT_SPREAD && event->to == square) return true;
    }
    return false;
}

static bool spread_from(Square square) {
    for (int i = 0; i < board_events.count; i++) {
        const Event *event = &board_events.list[i];
        if (event->kind == EVENT_SPREAD && event->from == square) return true;
    }
    return false;
}

// A growth `g` with the same kind of piece all round it, so that its direction does not matter.
static void surround(const char *legend) {
    board_from("X X X\n"
               "X g X\n"
               "X X X\n",
               legend);
}

// Tries the world phase afresh until a growth spreads to that square.
static void spread_to(Square square) {
    Board before = board;
    for (int turn = 0; turn < MAX_TURNS; turn++) {
        board = before;
        board.fair = true;
        legal(let_the_world_turn());
        if (reached(square)) return;
    }
    fail_msg("nothing ever spread to square %d", square);
}

static void lone_growth(const char *legend) {
    board_from("g", legend);
    board_put('g', XY(7, 4));
}

TEST(a_lone_fire_spreads_90_and_goes_out_20_times_in_100) {
    lone_growth("g=Magic Fire");
    assert_chance(90, let_the_world_turn(), spread_from(XY(7, 4)));
    assert_chance(20, let_the_world_turn(), gone('g'));
    assert_chance(2, let_the_world_turn(), gone('g') && !spread_from(XY(7, 4)));
}

TEST(a_lone_blob_spreads_72_and_dies_6_times_in_100) {
    lone_growth("g=Gooey Blob");
    assert_chance(72, let_the_world_turn(), spread_from(XY(7, 4)));
    assert_chance(6, let_the_world_turn(), gone('g'));
    assert_chance(1.68, let_the_world_turn(), gone('g') && !spread_from(XY(7, 4)));
}

TEST(a_growth_that_has_just_arrived_waits_for_the_next_round) {
    lone_growth("g=Magic Fire");
    assert_chance(0, let_the_world_turn(), board_count(EVENT_SPREAD) > 1);
}

TEST(a_growth_picks_among_all_eight_directions_and_the_edge_spares_it) {
    board_from("g", "g=Magic Fire");
    assert_chance(90.0 / 8, let_the_world_turn(), reached(XY(1, 0)));
    assert_chance(20 * (0.1 + 0.9 * 3 / 8), let_the_world_turn(), gone('g'));
}

TEST(its_owners_pieces_stop_a_growth_and_spare_it) {
    surround("g=Magic Fire, X=Orc@0");
    assert_chance(0, let_the_world_turn(), spread_from(XY(1, 1)));
    assert_chance(2, let_the_world_turn(), gone('g'));
}

TEST(walls_strongholds_and_magic_woods_of_any_owner_stop_a_growth_which_dies_by_its_own_kind) {
    static const char *const FIRES[] = {"g=Magic Fire, X=Wall@0", "g=Magic Fire, X=Magic Castle",
                                        "g=Magic Fire, X=Magic Wood"};
    for (size_t i = 0; i < COUNT(FIRES); i++) {
        surround(FIRES[i]);
        assert_chance(0, let_the_world_turn(), spread_from(XY(1, 1)));
        assert_chance(20, let_the_world_turn(), gone('g'));
    }
    surround("g=Gooey Blob, X=Wall");
    assert_chance(6, let_the_world_turn(), gone('g'));
}

TEST(a_blob_takes_no_shadow_wood_blob_or_fire_and_fire_takes_no_fire) {
    static const char *const PAIRS[] = {"g=Gooey Blob, X=Shadow Wood", "g=Gooey Blob, X=Gooey Blob",
                                        "g=Gooey Blob, X=Magic Fire", "g=Magic Fire, X=Magic Fire"};
    for (size_t i = 0; i < COUNT(PAIRS); i++) {
        board_from("g X\n"
                   "X X\n",
                   PAIRS[i]);
        assert_chance(0, let_the_world_turn(), spread_from(XY(0, 0)));
    }
}

TEST(a_spreading_growth_destroys_a_corpse) {
    board_from("g %", "g=Gooey Blob");
    spread_to(XY(1, 0));
    assert_int_equal(STATE.corpses[XY(1, 0)], NO_SPELL);
}

TEST(a_growth_kills_a_wizard_and_his_mount_without_a_roll) {
    static const char *const GROWTHS[] = {"g=Gooey Blob, H=Horse+1", "g=Magic Fire, H=Horse+1"};
    for (size_t i = 0; i < COUNT(GROWTHS); i++) {
        board_from("g H . 2", GROWTHS[i]);
        spread_to(XY(1, 0));
        assert_events(BURNED, 0);
        assert_gone('H');
        assert_false(STATE.wizards[1].alive);
        assert_int_equal(STATE.top[XY(1, 0)].owner, 0);
    }
}

TEST(a_blob_traps_any_enemy_creature_and_frees_it_on_dying) {
    board_from("g V", "g=Gooey Blob, V=Vampire");
    spread_to(XY(1, 0));
    assert_true(is_inside('V'));
    board_from("g", "g=Gooey Blob+V, V=Vampire");
    assert_chance(100, let_the_world_turn(), !gone('V') && is_inside('V') != gone('g'));
}

TEST(fire_burns_as_an_attack_of_strength_five_so_defence_protects) {
    surround("g=Magic Fire, X=Orc");
    assert_int_equal(odds(ATTEMPT_BURN, 'g', 'X'), 79);
    assert_chance(0.9 * 79, let_the_world_turn(), spread_from(XY(1, 1)));
    surround("g=Magic Fire, X=Red Dragon");
    assert_int_equal(odds(ATTEMPT_BURN, 'g', 'X'), 15);
    assert_chance(0.9 * 15, let_the_world_turn(), spread_from(XY(1, 1)));
}

TEST(fire_burns_shadow_woods_the_undead_and_blobs_with_their_prisoners_leaving_no_corpse) {
    static const char *const VICTIMS[] = {"g=Magic Fire, X=Shadow Wood", "g=Magic Fire, X=Zombie",
                                          "g=Magic Fire, X=Gooey Blob+o, o=Orc",
                                          "g=Magic Fire, X=Orc"};
    for (size_t i = 0; i < COUNT(VICTIMS); i++) {
        board_from("g X", VICTIMS[i]);
        spread_to(XY(1, 0));
        assert_gone('X');
        assert_int_equal(STATE.inner[XY(1, 0)].id, NO_PIECE);
        assert_int_equal(STATE.corpses[XY(1, 0)], NO_SPELL);
    }
}

TEST(victory_stops_the_world_before_it_can_kill_the_last_wizard) {
    board_from("f 1 . . F 0", "f=Magic Fire, F=Magic Fire");
    assert_chance(90.0 / 8, let_the_world_turn(), STATE.winners == seat_bit(0));
    spread_to(XY(1, 0));
    assert_int_equal(board_events.list[board_events.count - 1].kind, EVENT_OVER);
    assert_alive('0');
}

TEST(a_stronghold_collapses_one_round_in_five_and_leaves_its_wizard_standing) {
    board_from("c . D", "c=Magic Castle+0, D=Dark Citadel");
    assert_chance(20, let_the_world_turn(), gone('c') && board_at('0') == XY(0, 0));
    assert_chance(20, let_the_world_turn(), gone('D'));
    assert_chance(10, cast("Magic Castle", XY(0, 1)),
                  board_count(EVENT_APPEARED) && state_is_open(&STATE, XY(0, 1)));
}

TEST(an_occupied_magic_wood_gives_a_spell_two_rounds_in_five_and_vanishes) {
    board_from("T . u", "T=Magic Wood+0, u=Magic Wood");
    assert_chance(40, let_the_world_turn(), gone('T'));
    assert_chance(100, let_the_world_turn(),
                  STATE.wizards[0].hand_size == 1 + gone('T') && !gone('u') && !gone('0'));
}

TEST(a_full_hand_gets_no_gift) {
    board_from("t", "t=Magic Wood+0");
    while (STATE.wizards[0].hand_size < MAX_HAND) board_deal(0, "Orc");
    assert_chance(0, let_the_world_turn(), gone('t') || STATE.wizards[1].hand_size != 1);
}

TEST(a_magic_wood_can_give_any_spell_but_disbelieve) {
    bool given[FIRST_SPELL + MAX_SPELLS] = {false};
    board_from("t", "t=Magic Wood+0");
    board.fair = true;
    const Board before = board;
    for (int turn = 0; turn < MAX_TURNS; turn++) {
        legal(let_the_world_turn());
        given[board.match.secrets.seats[0].hand[1]] = true;
        board = before;
    }
    for (SpellId spell = FIRST_SPELL; spell < board.rules->spell_end; spell++)
        assert_int_equal(given[spell], spell != board_spell("Disbelieve"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_fire_spreads_90_and_goes_out_20_times_in_100),
        cmocka_unit_test(a_lone_blob_spreads_72_and_dies_6_times_in_100),
        cmocka_unit_test(a_growth_that_has_just_arrived_waits_for_the_next_round),
        cmocka_unit_test(a_growth_picks_among_all_eight_directions_and_the_edge_spares_it),
        cmocka_unit_test(its_owners_pieces_stop_a_growth_and_spare_it),
        cmocka_unit_test(
            walls_strongholds_and_magic_woods_of_any_owner_stop_a_growth_which_dies_by_its_own_kind),
        cmocka_unit_test(a_blob_takes_no_shadow_wood_blob_or_fire_and_fire_takes_no_fire),
        cmocka_unit_test(a_spreading_growth_destroys_a_corpse),
        cmocka_unit_test(a_growth_kills_a_wizard_and_his_mount_without_a_roll),
        cmocka_unit_test(a_blob_traps_any_enemy_creature_and_frees_it_on_dying),
        cmocka_unit_test(fire_burns_as_an_attack_of_strength_five_so_defence_protects),
        cmocka_unit_test(
            fire_burns_shadow_woods_the_undead_and_blobs_with_their_prisoners_leaving_no_corpse),
        cmocka_unit_test(victory_stops_the_world_before_it_can_kill_the_last_wizard),
        cmocka_unit_test(a_stronghold_collapses_one_round_in_five_and_leaves_its_wizard_standing),
        cmocka_unit_test(an_occupied_magic_wood_gives_a_spell_two_rounds_in_five_and_vanishes),
        cmocka_unit_test(a_full_hand_gets_no_gift),
        cmocka_unit_test(a_magic_wood_can_give_any_spell_but_disbelieve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
