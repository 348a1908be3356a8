// The result screen, the story that it tells, and the replay viewer.
#include <stdio.h>

#include "game/review/story.h"
#include "game/screens/screens.h"
#include "tests/game/driver.h"
#include "tests/net/loopback.h"
#include "tests/net/played_match.h"
#include "tests/support/test.h"

static Driver window;
static Driver *const driver = &window;
static Match match;
static Story story;

static void tell(MatchScript script) {
    Problem problem;
    Store *store = store_open_memory(STORE_HOST);
    played_match_write(store, script, &match);
    Replay *replay = replay_open(store, &problem);
    assert_true(story_gather(&story, replay, &problem));
    replay_close(replay);
}

TEST(a_story_accounts_for_every_fallen_wizard_and_ends_with_the_last_board) {
    int fallen = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        tell((MatchScript){.options = {.seat_count = 4, .turns = seed % 2}, .seed = seed});
        int slain = 0;
        for (Seat seat = 0; seat < 4; seat++) {
            bool alive = match.state.wizards[seat].alive;
            assert_int_equal(story.careers[seat].fell_in == 0, alive);
            assert_int_equal(story.strength[story.sample_count - 1][seat] > 0, alive);
            slain += story.careers[seat].wizards_slain;
        }
        assert_int_equal(slain, 4 - __builtin_popcount(state_living(&match.state)));
        assert_int_equal(story.sample_count, match.state.round + 1);
        assert_true(story.best_cast.kills > 0 && !story.has_gaps);
        fallen += slain;
    }
    assert_true(fallen > 6);
}

TEST(a_long_match_is_charted_from_its_first_round_to_its_last) {
    tell((MatchScript){.options = {.seat_count = 2, .round_limit = 300}, .peaceful = true});
    assert_in_range(story.sample_count, STORY_SAMPLES / 2, STORY_SAMPLES + 1);
    assert_int_equal(story.rounds[0], 1);
    assert_in_range(story.rounds[story.sample_count - 2], 298, 300);
}

TEST(a_finished_file_is_watched_with_pause_step_speed_and_a_bar_of_rounds) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "old.moot");
    played_match_file(file.text, (MatchScript){.options.seat_count = 8, .seed = 3}, &match);
    driver_open(driver);
    driver_drop(driver, file.text);
    driver_click(driver, "Pause");
    driver_key(driver, SDLK_PAGEDOWN);
    assert_true(driver_sees(driver, "Round 2") && driver_can_press(driver, "Play"));
    for (int i = 0; i < 40 && !driver_sees(driver, " moves"); i++) driver_click(driver, "Step");
    assert_true(driver_sees(driver, " moves") && driver_can_press(driver, "Play"));

    Rect bar = driver_find(driver, "Round");
    driver_click_at(driver, (Vec){bar.x + bar.w / 4, bar.y + 10});
    driver_click(driver, "Play");
    driver_await_text(driver, " moves");
    driver_click(driver, "Pause");
    driver_pictures(driver, "replay");
    driver_click(driver, "Result");
    assert_true(driver_sees(driver, "Best cast") && driver_sees(driver, "Strength by round"));
    driver_pictures(driver, "result-eight");
    driver_key(driver, SDLK_ESCAPE);

    driver_click_at(driver, (Vec){bar.x + bar.w - 2, bar.y + 10});
    driver_pad(driver, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    char last_round[32];
    snprintf(last_round, sizeof last_round, "Round %d", (int)match.state.round);
    assert_true(driver_sees(driver, last_round));
    driver_tab_to(driver, "Speed");
    for (int i = 0; i < 3; i++) driver_key(driver, SDLK_RETURN);
    assert_true(driver_sees(driver, "8× speed"));
    driver_key(driver, SDLK_SPACE);
    driver_find(driver, "Again");
    driver_key(driver, SDLK_ESCAPE);
    driver_find(driver, "Host a match");
    driver_close(driver);
}

TEST(the_result_leads_to_the_replay_and_to_a_rematch) {
    driver_open(driver);
    driver_click(driver, "Play");
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    session_order(driver->app.session, &(Order){.kind = ORDER_CONCEDE});
    driver_await_text(driver, "Defeat");
    driver_click(driver, "prompt");
    assert_true(driver_sees(driver, " wins") && driver_sees(driver, "Not one spell worked."));
    driver_pictures(driver, "result");
    driver_click(driver, "Watch the replay");
    driver_find(driver, "Again");
    driver_click(driver, "Back");
    driver_click(driver, "Rematch");
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    driver_close(driver);
}

TEST(a_host_who_calls_a_rematch_is_shown_as_ready) {
    TestPort port = loopback_reserve();
    SessionOptions options = {.kind = SESSION_HOST,
                              .host = {.port = port.number, .players = 1, .computers = 1},
                              .client.name = "Ada"};
    driver_open(driver);
    driver_enter_lobby(driver, options);
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    session_order(driver->app.session, &(Order){.kind = ORDER_CONCEDE});
    driver_click(driver, "prompt");
    driver_click(driver, "Rematch");
    driver_find(driver, "Start");
    DRIVER_UNTIL(driver, session_mirror(driver->app.session)->lobby.seats[0].ready);
    driver_close(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_story_accounts_for_every_fallen_wizard_and_ends_with_the_last_board),
        cmocka_unit_test(a_long_match_is_charted_from_its_first_round_to_its_last),
        cmocka_unit_test(a_finished_file_is_watched_with_pause_step_speed_and_a_bar_of_rounds),
        cmocka_unit_test(the_result_leads_to_the_replay_and_to_a_rematch),
        cmocka_unit_test(a_host_who_calls_a_rematch_is_shown_as_ready),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
