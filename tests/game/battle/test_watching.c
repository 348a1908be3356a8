// The battle as seen by those who are beaten, who only watch, or who come back to it.
#include "tests/game/battle/party.h"
#include "tests/support/test.h"

static Driver *const driver = &party.window;

TEST(a_beaten_player_stays_to_watch) {
    party_open_lobby(SESSION_ALONE, (HostOptions){.players = 1, .computers = 3});
    driver_click(driver, "Start");
    driver_click(driver, "Menu");
    driver_pictures(driver, "menu");
    driver_click(driver, "Concede");
    driver_click(driver, "Concede");
    DRIVER_UNTIL(driver, party_state()->phase == PHASE_OVER);
    scene_skip(&party_battle()->feed.scene);
    driver_await_text(driver, "Beaten, and watching");
    driver_find(driver, "prompt");
    driver_pictures(driver, "beaten");
}

// Bo's rat kills Ada in the first round.
static void lose_to_the_friend(void) {
    Attendee *bo = &party.friend;
    const State *state = &bo->mirror->position.state;
    session_order(driver->app.session, &(Order){.kind = ORDER_PASS});
    session_order(bo->session, &(Order){.kind = ORDER_CHOOSE,
                                        .seat = 1,
                                        .spell = rules_find(&bo->mirror->rules, "Giant Rat")});
    ATTENDEE_UNTIL(bo, state->phase == PHASE_CAST);
    Square den = state_locate(state, wizard_id(1)) + 1;
    session_order(bo->session,
                  &(Order){.kind = ORDER_AIM, .seat = 1, .target_count = 1, .targets = {den}});
    DRIVER_UNTIL(driver, party_state()->phase == PHASE_MOVE);
    session_order(driver->app.session, &(Order){.kind = ORDER_PASS});
    ATTENDEE_UNTIL(bo, state->phase == PHASE_MOVE && state->awaited == seat_bit(1));
    static Commander commander;
    View view;
    mirror_view(bo->mirror, 1, &view);
    commander_observe(&commander, &view);
    commander_select(&commander, state->top[den].id);
    session_order(bo->session, commander_click(&commander, state_locate(state, wizard_id(0))));
    DRIVER_UNTIL(driver, !party_state()->wizards[0].alive);
    scene_skip(&party_battle()->feed.scene);
}

TEST(a_defeat_says_what_killed_you) {
    party_start_against_friend((LobbyOptions){0});
    lose_to_the_friend();
    driver_await_text(driver, "Defeat");
    assert_true(driver_sees(driver, "Bo's Giant Rat kills Ada.\nBo wins."));
    driver_pictures(driver, "defeat");
}

// A rat is poised to kill Ada. The computers have no spells, so the rest takes them a while.
static void doom_ada(const Rules *rules, Match *match) {
    State *state = &match->state;
    Square home = state_locate(state, wizard_id(0));
    state->top[home + 1] =
        (Piece){.id = ++state->last_piece, .species = rules_find(rules, "Giant Rat"), .owner = 1};
    for (Seat seat = 1; seat < state->seat_count; seat++) {
        state->wizards[seat].hand_size = 0;
        match->secrets.seats[seat] = (SeatSecrets){0};
    }
}

TEST(a_death_in_mid_match_is_announced_and_the_rest_can_be_skipped_at_once) {
    static Rules rules;
    rules = *party_rat_rules();
    rules.spells[rules_find(&rules, "Giant Rat")].stats =
        (Stats){.combat = 50, .defence = 1, .movement = 1};
    party_open_lobby(SESSION_ALONE, (HostOptions){.players = 1,
                                                  .computers = 2,
                                                  .levels = {AI_NORMAL, AI_NORMAL},
                                                  .rules = &rules,
                                                  .stage = doom_ada});
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    Feed *feed = &party_battle()->feed;
    session_order(feed->session, &(Order){.kind = ORDER_PASS});
    party_await_rest("Your move");
    session_order(feed->session, &(Order){.kind = ORDER_PASS});
    TAKE_UNTIL(feed, party_state()->phase == PHASE_OVER);
    scene_skip_round(&feed->scene);
    feed->scene.last_now =
        (int64_t)SDL_GetTicks64(); // the wait for the computers is not playing time
    driver_settle(driver);
    assert_true(driver_sees(driver, "You are beaten") &&
                driver_sees(driver, "'s Giant Rat kills Ada."));
    assert_true(driver_sees(driver, "Beaten, and watching") &&
                driver_sees(driver, "Skip to the end"));
    driver_pictures(driver, "fallen");
    driver_click(driver, "prompt");
    assert_false(driver_sees(driver, "You are beaten"));
    party_press(SDLK_SPACE, 1);
    assert_int_equal(feed->scene.shown.phase, PHASE_OVER);
}

static void friend_starts_a_match_to_watch(void) {
    party.port = loopback_reserve();
    party.friend_folder = scratch_folder();
    party.friend = attendee_start((SessionOptions){
        .kind = SESSION_HOST,
        .folder = party.friend_folder.text,
        .client.name = "Bo",
        .host = {
            .port = party.port.number, .players = 1, .computers = 1, .options.spectators = true}});
    attendee_start_match(&party.friend);
}

TEST(someone_who_comes_back_can_watch_what_was_missed) {
    friend_starts_a_match_to_watch();
    Launch launch = {
        .kind = LAUNCH_JOIN,
        .session.client = {.address = party.port.address, .name = "Ada", .spectate = true}};
    ATTENDEE_UNTIL(&party.friend, party.friend.mirror->has_position);
    while (party.friend.mirror->position.state.round < 2) {
        ATTENDEE_UNTIL(&party.friend, attendee_to_move(&party.friend));
        attendee_move(&party.friend);
    }
    driver_launch(driver, launch);
    driver_await_text(driver, "You are watching");
    driver_pictures(driver, "missed");
    assert_false(driver_sees(driver, "Round 2"));
    Feed *feed = &party_battle()->feed;
    driver_click(driver, "Watch");
    DRIVER_UNTIL(driver, feed->missed_from < 0);
    assert_false(driver_can_press(driver, "Watch"));
    party_press(SDLK_SPACE, 1);
    driver_await_text(driver, "Round 2"); // the log tells only of what has been played

    party_friend_leaves();
    driver_await_text(driver, "Connection lost");
}

TEST(nobody_is_asked_to_move_while_watching_what_was_missed) {
    party_start_against_friend((LobbyOptions){0});
    party_summon_rat("cast");
    party_battle()->feed.missed_from = 0;
    feed_watch_missed(&party_battle()->feed);
    Feed *feed = &party_battle()->feed;
    TAKE_UNTIL(feed, !feed->fetching_history);
    feed_pump(feed, feed->scene.last_now);
    assert_true(scene_busy(&feed->scene));
    assert_false(feed_commanding(feed));
    party_await_rest("Your move");
}

TEST(the_outcome_does_not_hide_the_offer_to_watch_a_match_that_ended_without_you) {
    friend_starts_a_match_to_watch();
    ATTENDEE_UNTIL(&party.friend, party.friend.mirror->has_position);
    session_order(party.friend.session, &(Order){.kind = ORDER_CONCEDE});
    ATTENDEE_UNTIL(&party.friend, party.friend.mirror->has_result);
    driver_launch(driver,
                  (Launch){.kind = LAUNCH_JOIN,
                           .session.client = {.address = party.port.address, .spectate = true}});
    driver_find(driver, "Watch");
    assert_false(driver_sees(driver, "The match is over"));
    driver_click(driver, "Watch");
    driver_await_text(driver, "The match is over");
}

TEST(old_chat_is_in_the_log_after_continuing_but_is_not_announced_again) {
    party_start_against_friend((LobbyOptions){0});
    session_command(driver->app.session, &(Command){.kind = COMMAND_CHAT, .text = "back soon"});
    DRIVER_UNTIL(driver, party_battle()->feed.chat_at);
    party_friend_leaves();
    driver_click(driver, "Menu");
    driver_click(driver, "Leave");
    driver_click(driver, "Continue");
    driver_await_text(driver, "Ada: back soon");
    assert_int_equal(party_battle()->feed.chat_at, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_beaten_player_stays_to_watch, party_clear_away),
        cmocka_unit_test_teardown(a_defeat_says_what_killed_you, party_clear_away),
        cmocka_unit_test_teardown(
            a_death_in_mid_match_is_announced_and_the_rest_can_be_skipped_at_once,
            party_clear_away),
        cmocka_unit_test_teardown(someone_who_comes_back_can_watch_what_was_missed,
                                  party_clear_away),
        cmocka_unit_test_teardown(nobody_is_asked_to_move_while_watching_what_was_missed,
                                  party_clear_away),
        cmocka_unit_test_teardown(
            the_outcome_does_not_hide_the_offer_to_watch_a_match_that_ended_without_you,
            party_clear_away),
        cmocka_unit_test_teardown(
            old_chat_is_in_the_log_after_continuing_but_is_not_announced_again, party_clear_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
