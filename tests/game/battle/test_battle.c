// The battle screen, used as a player would use it, over a real session.
#include "tests/game/battle/party.h"
#include "tests/support/test.h"

static Driver *const driver = &party.window;

TEST(a_match_is_won_by_mouse_alone) {
    party_start_against_friend((LobbyOptions){0});
    assert_false(driver_can_press(driver, "Hint"));
    driver_click(driver, "spell 1");
    assert_true(driver_sees(driver, "Disbelieve destroys it"));
    driver_pictures(driver, "choice");
    party_summon_rat("Illusion");
    driver_point_at(driver, party_square(2, 4));
    assert_true(driver_sees(driver, "Illusion"));

    driver_click_at(driver, party_square(1, 4));
    driver_point_at(driver, party_square(9, 9));
    assert_true(driver_sees(driver, reason_text(REASON_TOO_FAR)));
    driver_click_at(driver, party_square(1, 5));
    DRIVER_UNTIL(driver, state_locate(party_state(), wizard_id(0)) == square_at(1, 5));
    driver_click(driver, "Take back");
    DRIVER_UNTIL(driver, state_locate(party_state(), wizard_id(0)) == square_at(1, 4));

    party_await_rest("Your move");
    driver_click_at(driver, party_square(2, 4));
    driver_point_at(driver, party_square(13, 4));
    assert_true(driver_sees(driver, "kills Bo"));
    driver_click_at(driver, party_square(13, 4));
    driver_await_text(driver, "Victory!");
    driver_pictures(driver, "victory");
}

TEST(a_match_is_won_by_keyboard_alone) {
    party_start_against_friend((LobbyOptions){0});
    party_press(SDLK_RIGHT, 2); // the first only shows the focus
    party_press(SDLK_RETURN, 2);
    party_friend_passes();
    party_await_rest("Place Giant Rat");
    party_press(SDLK_RIGHT, 1);
    party_press(SDLK_RETURN, 1);
    party_await_rest("Your move");
    party_press(SDLK_n, 1);
    party_press(SDLK_RETURN, 1);
    party_press(SDLK_RIGHT, 11);
    assert_true(driver_sees(driver, "kills Bo"));
    party_press(SDLK_RETURN, 1);
    driver_await_text(driver, "Victory!");
}

TEST(a_simultaneous_match_is_won_by_controller_alone) {
    party_start_against_friend((LobbyOptions){.turns = TURNS_SIMULTANEOUS});
    static const SDL_GameControllerButton CAST[] = {
        SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_A};
    static const SDL_GameControllerButton PLAN[] = {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                    SDL_CONTROLLER_BUTTON_A,
                                                    SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                    SDL_CONTROLLER_BUTTON_A,
                                                    SDL_CONTROLLER_BUTTON_Y,
                                                    SDL_CONTROLLER_BUTTON_A};
    driver_pad_to(driver, "spell 1");
    for (size_t i = 0; i < COUNT(CAST); i++) driver_pad(driver, CAST[i]);
    party_friend_passes();
    party_await_rest("Plan your moves");
    for (size_t i = 0; i < COUNT(PLAN); i++) driver_pad(driver, PLAN[i]);
    party_friend_passes();
    driver_await_text(driver, "Victory!");
}

TEST(ending_a_turn_with_pieces_unmoved_asks_once) {
    party_start_against_friend((LobbyOptions){0});
    party_summon_rat("cast");
    assert_true(driver_sees(driver, "2 yet to move"));
    party_press(SDLK_SPACE, 1);
    driver_click(driver, "Go back");
    assert_true(feed_commanding(&party_battle()->feed));
    party_press(SDLK_SPACE, 1);
    driver_click(driver, "End turn");
    driver_await_text(driver, "Bo moves");
    driver_point_at(driver, party_square(13, 4));
    assert_true(driver_sees(driver, "Defence"));
}

TEST(a_turn_that_comes_while_the_spellbook_is_open_is_announced) {
    party_start_against_friend((LobbyOptions){0});
    driver_click(driver, "spell 1");
    driver_click(driver, "cast");
    driver_click(driver, "Menu");
    driver_click(driver, "Spellbook");
    party_friend_passes();
    driver_await_text(driver, "It is your turn.");
}

TEST(chat_reaches_the_others_and_typing_fires_no_shortcut) {
    party_start_against_friend((LobbyOptions){0});
    party_press(SDLK_t, 1);
    driver_type(driver, "hello l Привет");
    driver_pictures(driver, "chat");
    party_press(SDLK_RETURN, 1);
    ATTENDEE_UNTIL(&party.friend,
                   mirror_chat(party.friend.mirror, 0) &&
                       !strcmp(mirror_chat(party.friend.mirror, 0)->text, "hello l Привет"));
    driver_await_text(driver, "Ada: hello l Привет");
    assert_false(driver_can_press(driver, "chat"));
    assert_int_equal(party_mirror()->pending, 0);
}

TEST(the_host_lends_an_absent_seat_to_the_computer) {
    party_start_against_friend((LobbyOptions){.turn_seconds = 3000});
    assert_true(driver_sees(driver, "50:00") || driver_sees(driver, "49:") ||
                driver_sees(driver, "48:"));
    party_friend_leaves();
    driver_click(driver, "spell 1");
    driver_click(driver, "cast");
    driver_await_text(driver, "Waiting for Bo, who is away.");
    driver_pictures(driver, "away");
    driver_click(driver, "Options");
    driver_pictures(driver, "absent");
    driver_click(driver, "Let the computer play");
    party_await_rest("Place Giant Rat");
    assert_true(driver_sees(driver, "Stand-in"));
}

TEST(at_one_screen_a_curtain_hides_each_hand_and_illusion_from_the_next) {
    party_open_lobby(SESSION_ALONE, (HostOptions){.players = 1, .rules = party_rat_rules()});
    session_command(driver->app.session, &(Command){.kind = COMMAND_ADD_PERSON, .text = "Bo"});
    driver_click(driver, "Start");
    for (int seat = 0; seat < 2; seat++) {
        driver_await_text(driver, seat ? "Over to Bo" : "Over to Ada");
        assert_false(driver_sees(driver, "Giant Rat"));
        assert_float_equal(input_pointer(driver->app.ui).x, ui_bounds(driver->app.ui).w / 2, 1);
        driver_pictures(driver, "curtain");
        driver_click(driver, "unveil");
        driver_click(driver, "spell 1");
        driver_click(driver, "Illusion");
        assert_false(driver_can_press(driver, "spell 1"));
    }
    for (int seat = 0; seat < 2; seat++) {
        DRIVER_UNTIL(driver, party_state()->phase == PHASE_CAST &&
                                 party_state()->awaited == seat_bit(seat));
        party_await_rest("Place Giant Rat");
        driver_click_at(driver, party_square(seat ? 12 : 2, 4));
    }
    party_await_rest("Ada to move");
    driver_point_at(driver, party_square(2, 4));
    assert_false(driver_sees(driver, "Illusion") || driver_can_press(driver, "spell 0"));
    driver_click(driver, "Show my spells");
    driver_point_at(driver, party_square(2, 4));
    assert_true(driver_sees(driver, "Illusion"));
    driver_point_at(driver, party_square(12, 4));
    assert_false(driver_sees(driver, "Illusion"));
}

static void follow_hints(TurnStyle turns, int computers, int rounds, const char *picture) {
    party_open_lobby(SESSION_ALONE,
                     (HostOptions){.players = 1,
                                   .computers = computers,
                                   .options = {.turns = turns, .round_limit = rounds}});
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    while (party_battle()->feed.scene.shown.phase != PHASE_OVER) {
        const Feed *feed = &party_battle()->feed;
        DRIVER_UNTIL(driver, scene_busy(&feed->scene) || feed->scene.shown.phase == PHASE_OVER ||
                                 (feed_commanding(feed) && !feed->given));
        if (scene_busy(&feed->scene)) {
            feed_skip(&party_battle()->feed);
            driver_settle(driver);
        } else if (feed->scene.shown.phase != PHASE_OVER) {
            int32_t step = party_state()->step;
            party_press(SDLK_h, 1);
            driver_find(driver, "prompt");
            if (party_state()->round == rounds) driver_pictures(driver, picture);
            driver_click(driver, "prompt");
            DRIVER_UNTIL(driver, party_state()->step > step);
        }
    }
    driver_await_text(driver, "See the result");
}

TEST(hints_play_a_classic_match_to_its_end) {
    follow_hints(TURNS_CLASSIC, 1, 3, "hint-classic");
}

TEST(hints_play_a_simultaneous_match_of_eight_to_its_end) {
    follow_hints(TURNS_SIMULTANEOUS, 7, 4, "hint-simultaneous");
}

TEST(leaving_only_the_wizard_unmoved_needs_no_confirming) {
    party_start_against_friend((LobbyOptions){0});
    party_summon_rat("cast");
    driver_click_at(driver, party_square(2, 4));
    driver_click_at(driver, party_square(5, 5));
    party_await_rest("1 yet to move");
    party_press(SDLK_SPACE, 1);
    assert_false(driver_sees(driver, "End your turn?"));
    driver_await_text(driver, "Bo moves");
}

TEST(a_piece_that_has_just_moved_is_not_studied_or_refused_until_it_is_pointed_at_anew) {
    party_start_against_friend((LobbyOptions){0});
    party_summon_rat("cast");
    driver_click_at(driver, party_square(2, 4));
    driver_click_at(driver, party_square(5, 5));
    party_await_rest("1 yet to move");
    assert_false(driver_sees(driver, "has had its turn"));
    assert_int_equal(party_battle()->attended, NO_PIECE);
    driver_point_at(driver, party_square(6, 5));
    driver_point_at(driver, party_square(5, 5));
    assert_true(driver_sees(driver, "has had its turn"));
    const State *shown = &party_battle()->feed.scene.shown; // the host may not have the move yet
    assert_int_equal(party_battle()->attended, shown->top[square_at(5, 5)].id);
}

TEST(the_wheel_turns_the_log_back_from_its_end) {
    party_start_against_friend((LobbyOptions){0});
    for (int i = 0; i < 30; i++)
        journal_add(&party_battle()->feed.journal, LINE_EVENT, 0, i ? "Later" : "Earliest", "");
    party_press(SDLK_l, 1);
    assert_false(driver_sees(driver, "Earliest"));
    driver_wheel(driver, party_square(3, 7), 50);
    assert_true(driver_sees(driver, "Earliest"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_match_is_won_by_mouse_alone, party_clear_away),
        cmocka_unit_test_teardown(a_match_is_won_by_keyboard_alone, party_clear_away),
        cmocka_unit_test_teardown(a_simultaneous_match_is_won_by_controller_alone,
                                  party_clear_away),
        cmocka_unit_test_teardown(ending_a_turn_with_pieces_unmoved_asks_once, party_clear_away),
        cmocka_unit_test_teardown(a_turn_that_comes_while_the_spellbook_is_open_is_announced,
                                  party_clear_away),
        cmocka_unit_test_teardown(chat_reaches_the_others_and_typing_fires_no_shortcut,
                                  party_clear_away),
        cmocka_unit_test_teardown(the_host_lends_an_absent_seat_to_the_computer, party_clear_away),
        cmocka_unit_test_teardown(
            at_one_screen_a_curtain_hides_each_hand_and_illusion_from_the_next, party_clear_away),
        cmocka_unit_test_teardown(hints_play_a_classic_match_to_its_end, party_clear_away),
        cmocka_unit_test_teardown(hints_play_a_simultaneous_match_of_eight_to_its_end,
                                  party_clear_away),
        cmocka_unit_test_teardown(leaving_only_the_wizard_unmoved_needs_no_confirming,
                                  party_clear_away),
        cmocka_unit_test_teardown(
            a_piece_that_has_just_moved_is_not_studied_or_refused_until_it_is_pointed_at_anew,
            party_clear_away),
        cmocka_unit_test_teardown(the_wheel_turns_the_log_back_from_its_end, party_clear_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
