// What the card, the tips and the notices say about a position set up for the purpose.
#include "tests/game/battle/party.h"
#include "tests/support/test.h"

static Driver *const driver = &party.window;

// Our wizard rides a horse and holds only Lightning. The others have no spells.
static void stage(const Rules *rules, Match *match) {
    State *state = &match->state;
    Square home = state_locate(state, wizard_id(0));
    state->inner[home] = state->top[home];
    state->top[home] = (Piece){.id = ++state->last_piece, .species = rules_find(rules, "Horse")};
    for (Seat seat = 0; seat < state->seat_count; seat++) {
        state->wizards[seat].hand_size = seat == 0;
        match->secrets.seats[seat] = (SeatSecrets){.hand_size = seat == 0};
    }
    match->secrets.seats[0].hand[0] = rules_find(rules, "Lightning");
}

static void start(int32_t turn_seconds) {
    SessionOptions options = {
        .kind = SESSION_ALONE,
        .client.name = "Ada",
        .host = {.players = 1,
                 .computers = 2,
                 .teams = {1, 1},
                 .options = {.turns = TURNS_SIMULTANEOUS, .turn_seconds = turn_seconds},
                 .stage = stage}};
    driver_open(driver);
    driver_enter_lobby(driver, options);
    driver_click(driver, "Start");
}

static int begin_match(void **unused) {
    (void)unused;
    start(0);
    driver_await_text(driver, "Pick a spell from your hand");
    return 0;
}

static void point_at_wizard(Seat seat) {
    Square square = state_locate(&party_battle()->feed.scene.shown, wizard_id(seat));
    driver_point_at(driver, grid_centre(party_battle()->layout.grid, square));
}

TEST(the_card_names_a_rider_and_tells_an_ally_from_an_enemy) {
    point_at_wizard(0);
    assert_true(driver_sees(driver, "Carries Ada."));
    point_at_wizard(1);
    assert_true(driver_sees(driver, "Ally"));
    point_at_wizard(2);
    assert_false(driver_sees(driver, "Ally"));
}

TEST(a_spell_with_nothing_to_aim_at_says_so) {
    assert_false(driver_sees(driver, "no target"));
    driver_click(driver, "spell 0");
    driver_await_text(driver, "no target within range and sight");
}

TEST(the_keys_cursor_is_not_scolded_for_starting_on_the_caster) {
    driver_tab_to(driver, "spell 0");
    driver_key(driver, SDLK_RETURN);
    driver_await_text(driver, "Aim Lightning");
    assert_false(driver_sees(driver, "its own square"));
    point_at_wizard(0);
    assert_true(driver_sees(driver, "its own square"));
}

TEST(a_player_is_told_when_the_timer_passes_for_him) {
    start(1);
    driver_await_text(driver, "Your time ran out.");
}

TEST(a_wizard_with_an_empty_hand_is_said_to_have_no_spells) {
    point_at_wizard(2);
    assert_true(driver_sees(driver, "Has no spells left."));
}

static void face_an_ogre_with_a_centaur(const Rules *rules, Match *match) {
    State *state = &match->state;
    state->top[square_at(5, 0)] =
        (Piece){.id = ++state->last_piece, .species = rules_find(rules, "Centaur")};
    state->top[square_at(9, 0)] =
        (Piece){.id = ++state->last_piece, .species = rules_find(rules, "Ogre"), .owner = 1};
    state->wizards[0].ability = 0;
    state->wizards[1].hand_size = 0;
    match->secrets.seats[1] = (SeatSecrets){0};
}

TEST(a_shooter_is_told_of_its_other_attack_and_asked_for_a_target_once_it_has_moved) {
    party_open_lobby(
        SESSION_ALONE,
        (HostOptions){.players = 1, .computers = 1, .stage = face_an_ogre_with_a_centaur});
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    session_order(driver->app.session, &(Order){.kind = ORDER_PASS});
    party_await_rest("Your move");
    driver_click_at(driver, party_square(5, 0));
    driver_point_at(driver, party_square(9, 0));
    assert_true(driver_sees(driver, "shoots down Ogre") &&
                driver_sees(driver, "Switch attack for a blow: 6%"));
    driver_pictures(driver, "switch");
    driver_click(driver, "Switch attack");
    driver_point_at(driver, party_square(9, 0));
    assert_true(driver_sees(driver, "kills Ogre") &&
                driver_sees(driver, "Switch attack for a shot: 10%"));
    driver_click_at(driver, party_square(7, 3));
    party_await_rest("Pick a target");
    driver_pictures(driver, "target");
}

TEST(aiming_a_spell_at_ones_own_side_brings_a_warning) {
    party_open_lobby(
        SESSION_ALONE,
        (HostOptions){.players = 1, .computers = 1, .stage = face_an_ogre_with_a_centaur});
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    SpellId disbelieve = rules_find_kind(&party_mirror()->rules, KIND_DISBELIEVE);
    session_order(driver->app.session, &(Order){.kind = ORDER_CHOOSE, .spell = disbelieve});
    party_await_rest("Aim Disbelieve");
    driver_point_at(driver, party_square(9, 0));
    assert_true(driver_sees(driver, "Disbelieve Ogre") && !driver_sees(driver, "on your side"));
    driver_point_at(driver, party_square(5, 0));
    assert_true(driver_sees(driver, "Careful: it is on your side"));
    driver_pictures(driver, "careful");
}

TEST(a_spell_that_failed_is_recalled_when_it_is_time_to_move) {
    static Rules rules;
    rules = *party_rat_rules();
    rules.spells[rules_find(&rules, "Giant Rat")].chance = 0;
    party_open_lobby(SESSION_ALONE, (HostOptions){.players = 1,
                                                  .computers = 1,
                                                  .rules = &rules,
                                                  .stage = face_an_ogre_with_a_centaur});
    driver_click(driver, "Start");
    party_summon_rat("cast");
    assert_true(driver_sees(driver, "Your Giant Rat spell failed."));
    driver_pictures(driver, "failed");
    driver_click_at(driver, party_square(1, 4));
    assert_false(driver_sees(driver, "spell failed"));
}

static void start_teams(int computers, const char *name) {
    driver_open(driver);
    driver_enter_lobby(
        driver,
        (SessionOptions){.kind = SESSION_ALONE,
                         .client.name = name,
                         .host = {.players = 1, .computers = computers, .teams = {1, 1, 2, 2}}});
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    driver_point_at(driver,
                    rect_centre(driver_find(driver, "seat 1"))); // takes our name off the card
    driver_pictures(driver, computers > 3 ? "teams-eight" : "teams");
}

TEST(a_name_of_full_length_is_shown_whole_in_a_team_match_of_four) {
    start_teams(3, "Bartholomew the Restless");
    assert_true(driver_sees(driver, "Bartholomew the Restless"));
    assert_false(driver_sees(driver, "…"));
}

TEST(a_name_of_eleven_letters_is_shown_whole_in_a_team_match_of_eight) {
    start_teams(7, "Bartholomew");
    assert_true(driver_sees(driver, "Bartholomew"));
    assert_false(driver_sees(driver, "…"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_card_names_a_rider_and_tells_an_ally_from_an_enemy,
                                        begin_match, party_clear_away),
        cmocka_unit_test_setup_teardown(a_spell_with_nothing_to_aim_at_says_so, begin_match,
                                        party_clear_away),
        cmocka_unit_test_setup_teardown(the_keys_cursor_is_not_scolded_for_starting_on_the_caster,
                                        begin_match, party_clear_away),
        cmocka_unit_test_teardown(a_player_is_told_when_the_timer_passes_for_him, party_clear_away),
        cmocka_unit_test_setup_teardown(a_wizard_with_an_empty_hand_is_said_to_have_no_spells,
                                        begin_match, party_clear_away),
        cmocka_unit_test_teardown(
            a_shooter_is_told_of_its_other_attack_and_asked_for_a_target_once_it_has_moved,
            party_clear_away),
        cmocka_unit_test_teardown(a_name_of_full_length_is_shown_whole_in_a_team_match_of_four,
                                  party_clear_away),
        cmocka_unit_test_teardown(a_name_of_eleven_letters_is_shown_whole_in_a_team_match_of_eight,
                                  party_clear_away),
        cmocka_unit_test_teardown(aiming_a_spell_at_ones_own_side_brings_a_warning,
                                  party_clear_away),
        cmocka_unit_test_teardown(a_spell_that_failed_is_recalled_when_it_is_time_to_move,
                                  party_clear_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
