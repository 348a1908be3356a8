// Orders on their way to the host: plans that can still change, and moves that are shown early.
#include "tests/game/battle/party.h"
#include "tests/support/test.h"

static Driver *const driver = &party.window;

TEST(a_plan_can_be_changed_until_the_last_seat_is_in) {
    party_start_against_friend((LobbyOptions){.turns = TURNS_SIMULTANEOUS});
    driver_click(driver, "finish");
    driver_click(driver, "Cast nothing");
    party_friend_passes();
    party_await_rest("Plan your moves");
    for (int y = 3; y <= 5; y += 2) {
        driver_click_at(driver, party_square(1, 4));
        driver_click_at(driver, party_square(1, y));
        driver_click(driver, "finish");
        driver_await_text(driver, "Waiting for the others");
        DRIVER_UNTIL(driver, !driver_can_press(driver, "finish"));
    }
    session_command(driver->app.session,
                    &(Command){.kind = COMMAND_CHAT, .text = "after the change"});
    attendee_await(&party.friend, UPDATE_CHAT);
    driver_await_text(driver, "after the change");
    party_friend_passes();
    DRIVER_UNTIL(driver, party_state()->round == 2);
    assert_int_equal(state_locate(party_state(), wizard_id(0)), square_at(1, 5));
}

TEST(after_leaving_and_continuing_the_plan_that_was_handed_in_is_shown_again) {
    party_start_against_friend((LobbyOptions){.turns = TURNS_SIMULTANEOUS});
    feed_send(&party_battle()->feed, commander_finish(&party_battle()->feed.commander));
    party_friend_passes();
    party_await_rest("Plan your moves");
    driver_click_at(driver, party_square(1, 4));
    driver_click_at(driver, party_square(1, 5));
    driver_click(driver, "finish");
    DRIVER_UNTIL(driver, party_mirror()->waiting.ordered == seat_bit(0));
    driver_click(driver, "Menu");
    driver_click(driver, "Leave");
    driver_click(driver, "Continue");
    driver_await_text(driver, "you can still change it");
    const Action *planned = commander_planned(&party_battle()->feed.commander, wizard_id(0));
    assert_non_null(planned);
    assert_int_equal(planned->path.squares[0], square_at(1, 5));
}

TEST(a_rejected_move_slides_back_and_says_why) {
    party_start_against_friend((LobbyOptions){0});
    party_summon_rat("cast");
    Feed *feed = &party_battle()->feed;
    Update *update = calloc(1, sizeof *update + sizeof(Event));
    *update = (Update){.kind = UPDATE_ORDERED, .event_count = 1};
    update->order = (Order){.kind = ORDER_ACT,
                            .action_count = 1,
                            .actions = {{.piece = wizard_id(0), .path = {1, {square_at(1, 5)}}}}};
    update->events[0] = (Event){.kind = EVENT_WALKED,
                                .piece = party_state()->top[square_at(1, 4)],
                                .from = square_at(1, 4),
                                .to = square_at(1, 5)};
    feed_take(feed, update);
    assert_int_equal(state_locate(&feed->scene.shown, wizard_id(0)), square_at(1, 5));

    *update = (Update){.kind = UPDATE_REJECTED,
                       .rejection = {0, wizard_id(0), square_at(1, 4), {"The host says no."}}};
    feed_take(feed, update);
    free(update);
    assert_true(scene_busy(&feed->scene));
    party_await_rest("The host says no.");
    assert_memory_equal(&feed->scene.shown, party_state(), sizeof(State));
}

static void order_directly(Feed *feed, Square from, Square to) {
    assert_true(feed_commanding(feed));
    commander_click(&feed->commander, from);
    feed_send(feed, commander_click(&feed->commander, to));
}

TEST(a_move_shows_before_the_host_answers_and_the_next_need_not_wait) {
    party_start_against_friend((LobbyOptions){0});
    party_summon_rat("cast");
    Feed *feed = &party_battle()->feed;
    int32_t step = party_state()->step;
    order_directly(feed, square_at(1, 4), square_at(1, 5));
    TAKE_UNTIL(feed, feed->predicting);
    feed_skip(feed);
    assert_int_equal(party_state()->step, step);
    assert_int_equal(state_locate(&feed->scene.shown, wizard_id(0)), square_at(1, 5));

    order_directly(feed, square_at(2, 4), square_at(1, 4));
    DRIVER_UNTIL(driver, party_state()->step == step + 2);
    party_await_rest("Your move");
    assert_false(state_is_open(party_state(), square_at(1, 4)));
    assert_memory_equal(&feed->scene.shown, party_state(), sizeof(State));
}

TEST(a_plan_that_is_not_handed_in_still_counts_when_time_runs_out) {
    party_start_against_friend((LobbyOptions){.turns = TURNS_SIMULTANEOUS, .turn_seconds = 3000});
    feed_send(&party_battle()->feed, commander_finish(&party_battle()->feed.commander));
    party_friend_passes();
    party_await_rest("Plan your moves");
    order_directly(&party_battle()->feed, square_at(1, 4), square_at(1, 5));
    Mirror nearly_over = *party_mirror();
    nearly_over.waiting.deadline_ms = session_now() + 1500;
    party_battle()->feed.mirror = &nearly_over;
    driver_settle(driver);
    party_battle()->feed.mirror = party_mirror();
    party_friend_passes();
    DRIVER_UNTIL(driver, party_state()->round == 2);
    assert_int_equal(state_locate(party_state(), wizard_id(0)), square_at(1, 5));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_plan_can_be_changed_until_the_last_seat_is_in,
                                  party_clear_away),
        cmocka_unit_test_teardown(
            after_leaving_and_continuing_the_plan_that_was_handed_in_is_shown_again,
            party_clear_away),
        cmocka_unit_test_teardown(a_rejected_move_slides_back_and_says_why, party_clear_away),
        cmocka_unit_test_teardown(a_move_shows_before_the_host_answers_and_the_next_need_not_wait,
                                  party_clear_away),
        cmocka_unit_test_teardown(a_plan_that_is_not_handed_in_still_counts_when_time_runs_out,
                                  party_clear_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
