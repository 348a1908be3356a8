// The battle screen, used as a player would use it, over a real session.
#include "game/battle/parts/parts.h"
#include "game/screens/screens.h"
#include "sim/json/rule_set.h"
#include "tests/game/driver.h"
#include "tests/net/attendee.h"
#include "tests/net/loopback.h"
#include "tests/support/test.h"

static Driver window;
static Driver *const driver = &window;
static Attendee friend;
static ScratchPath friend_folder;
static TestPort port;

// Every hand holds Disbelieve and then only this: a rat that never fails and kills at any distance.
static const Rules *rat_rules(void) {
    static Rules rules;
    rule_set_builtin(&rules);
    for (SpellId id = FIRST_SPELL; id < rules.spell_end; id++) rules.spells[id].deal_weight = 0;
    Spell *rat = &rules.spells[rules_find(&rules, "Giant Rat")];
    rat->deal_weight = 1;
    rat->stats = (Stats){.combat = 50, .defence = 1, .movement = 14, .flying = true};
    return &rules;
}

static const Mirror *mirror(void) {
    return session_mirror(driver->app.session);
}

static const State *state(void) {
    return &mirror()->position.state;
}

static Battle *battle(void) {
    return driver->app.screens[driver->app.depth - 1].self;
}

static void open_lobby(SessionKind kind, HostOptions host) {
    Problem problem;
    driver_open(driver);
    driver->app.settings.double_speed = true;
    SessionOptions options = {.kind = kind, .host = host, .client.name = "Ada"};
    assert_true(app_start_session(&driver->app, options, &problem));
    app_push(&driver->app, lobby_screen(&driver->app));
    DRIVER_UNTIL(driver, mirror()->has_lobby);
}

static void start_against_friend(LobbyOptions options) {
    port = loopback_reserve();
    friend_folder = scratch_folder();
    open_lobby(SESSION_HOST,
               (HostOptions){.port = port.number, .rules = rat_rules(), .options = options});
    friend = attendee_join(friend_folder.text, port.address, "Bo");
    ATTENDEE_UNTIL(&friend, friend.mirror->role.seats);
    session_command(friend.session, &(Command){.kind = COMMAND_READY, .on = true});
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
}

static int clear_away(void **unused) {
    (void)unused;
    if (friend.session) attendee_stop(&friend);
    friend = (Attendee){0};
    driver_close(driver);
    return 0;
}

static void friend_passes(void) {
    ATTENDEE_UNTIL(&friend, attendee_to_move(&friend));
    session_order(friend.session, &(Order){.kind = ORDER_PASS, .seat = 1});
    attendee_await(&friend, UPDATE_ORDERED);
}

static Vec square(int x, int y) {
    return grid_centre(battle()->layout.grid, square_at(x, y));
}

// Animations are cut short, to keep the tests quick.
static bool rests_with(const char *text) {
    feed_skip(&battle()->feed);
    driver_settle(driver);
    return !scene_busy(&battle()->feed.scene) && feed_commanding(&battle()->feed) &&
           driver_sees(driver, text);
}

static void await_rest(const char *text) {
    DRIVER_UNTIL(driver, rests_with(text));
}

static void summon_rat(const char *how) {
    driver_click(driver, "spell 1");
    driver_click(driver, how);
    friend_passes();
    await_rest("Place Giant Rat");
    driver_click_at(driver, square(2, 4));
    await_rest("Your move");
}

TEST(a_match_is_won_by_mouse_alone) {
    start_against_friend((LobbyOptions){0});
    assert_false(driver_can_press(driver, "Hint"));
    driver_click(driver, "spell 1");
    assert_true(driver_sees(driver, "Disbelieve destroys it"));
    driver_pictures(driver, "choice");
    summon_rat("Illusion");
    driver_point_at(driver, square(2, 4));
    assert_true(driver_sees(driver, "Illusion"));

    driver_click_at(driver, square(1, 4));
    driver_point_at(driver, square(9, 9));
    assert_true(driver_sees(driver, reason_text(REASON_TOO_FAR)));
    driver_click_at(driver, square(1, 5));
    DRIVER_UNTIL(driver, state_locate(state(), wizard_id(0)) == square_at(1, 5));
    driver_click(driver, "Take back");
    DRIVER_UNTIL(driver, state_locate(state(), wizard_id(0)) == square_at(1, 4));

    await_rest("Your move");
    driver_click_at(driver, square(2, 4));
    driver_point_at(driver, square(13, 4));
    assert_true(driver_sees(driver, "kills Bo"));
    driver_click_at(driver, square(13, 4));
    driver_await_text(driver, "Victory!");
    driver_pictures(driver, "victory");
}

static void press(SDL_Keycode key, int times) {
    for (int i = 0; i < times; i++) driver_key(driver, key);
}

TEST(a_match_is_won_by_keyboard_alone) {
    start_against_friend((LobbyOptions){0});
    press(SDLK_RIGHT, 2); // the first only shows the focus
    press(SDLK_RETURN, 2);
    friend_passes();
    await_rest("Place Giant Rat");
    press(SDLK_RIGHT, 1);
    press(SDLK_RETURN, 1);
    await_rest("Your move");
    press(SDLK_n, 1);
    press(SDLK_RETURN, 1);
    press(SDLK_RIGHT, 11);
    assert_true(driver_sees(driver, "kills Bo"));
    press(SDLK_RETURN, 1);
    driver_await_text(driver, "Victory!");
}

TEST(a_simultaneous_match_is_won_by_controller_alone) {
    start_against_friend((LobbyOptions){.turns = TURNS_SIMULTANEOUS});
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
    friend_passes();
    await_rest("Plan your moves");
    for (size_t i = 0; i < COUNT(PLAN); i++) driver_pad(driver, PLAN[i]);
    friend_passes();
    driver_await_text(driver, "Victory!");
}

TEST(a_plan_can_be_changed_until_the_last_seat_is_in) {
    start_against_friend((LobbyOptions){.turns = TURNS_SIMULTANEOUS});
    driver_click(driver, "finish");
    driver_click(driver, "Cast nothing");
    friend_passes();
    await_rest("Plan your moves");
    for (int y = 3; y <= 5; y += 2) {
        driver_click_at(driver, square(1, 4));
        driver_click_at(driver, square(1, y));
        driver_click(driver, "finish");
        driver_await_text(driver, "Waiting for the others");
        DRIVER_UNTIL(driver, !driver_can_press(driver, "finish"));
    }
    session_command(driver->app.session,
                    &(Command){.kind = COMMAND_CHAT, .text = "after the change"});
    attendee_await(&friend, UPDATE_CHAT);
    driver_await_text(driver, "after the change");
    friend_passes();
    DRIVER_UNTIL(driver, state()->round == 2);
    assert_int_equal(state_locate(state(), wizard_id(0)), square_at(1, 5));
}

TEST(after_leaving_and_continuing_the_plan_that_was_handed_in_is_shown_again) {
    start_against_friend((LobbyOptions){.turns = TURNS_SIMULTANEOUS});
    feed_send(&battle()->feed, commander_finish(&battle()->feed.commander));
    friend_passes();
    await_rest("Plan your moves");
    driver_click_at(driver, square(1, 4));
    driver_click_at(driver, square(1, 5));
    driver_click(driver, "finish");
    DRIVER_UNTIL(driver, mirror()->waiting.ordered == seat_bit(0));
    driver_click(driver, "Menu");
    driver_click(driver, "Leave");
    driver_click(driver, "Continue");
    driver_await_text(driver, "you can still change it");
    const Action *planned = commander_planned(&battle()->feed.commander, wizard_id(0));
    assert_non_null(planned);
    assert_int_equal(planned->path.squares[0], square_at(1, 5));
}

TEST(ending_a_turn_with_pieces_unmoved_asks_once) {
    start_against_friend((LobbyOptions){0});
    summon_rat("cast");
    assert_true(driver_sees(driver, "2 yet to move"));
    press(SDLK_SPACE, 1);
    driver_click(driver, "Go back");
    assert_true(feed_commanding(&battle()->feed));
    press(SDLK_SPACE, 1);
    driver_click(driver, "End turn");
    driver_await_text(driver, "Bo moves");
    driver_point_at(driver, square(13, 4));
    assert_true(driver_sees(driver, "Defence"));
}

TEST(a_turn_that_comes_while_the_spellbook_is_open_is_announced) {
    start_against_friend((LobbyOptions){0});
    driver_click(driver, "spell 1");
    driver_click(driver, "cast");
    driver_click(driver, "Menu");
    driver_click(driver, "Spellbook");
    friend_passes();
    driver_await_text(driver, "It is your turn.");
}

TEST(chat_reaches_the_others_and_typing_fires_no_shortcut) {
    start_against_friend((LobbyOptions){0});
    press(SDLK_t, 1);
    driver_type(driver, "hello l Привет");
    driver_pictures(driver, "chat");
    press(SDLK_RETURN, 1);
    ATTENDEE_UNTIL(&friend, mirror_chat(friend.mirror, 0) &&
                                !strcmp(mirror_chat(friend.mirror, 0)->text, "hello l Привет"));
    driver_await_text(driver, "Ada: hello l Привет");
    assert_false(driver_can_press(driver, "chat"));
    assert_int_equal(mirror()->pending, 0);
}

TEST(the_host_lends_an_absent_seat_to_the_computer) {
    start_against_friend((LobbyOptions){.turn_seconds = 3000});
    assert_true(driver_sees(driver, "50:00") || driver_sees(driver, "49:") ||
                driver_sees(driver, "48:"));
    attendee_stop(&friend);
    friend = (Attendee){0};
    driver_click(driver, "spell 1");
    driver_click(driver, "cast");
    driver_await_text(driver, "Waiting for Bo, who is away.");
    driver_pictures(driver, "away");
    driver_click(driver, "Options");
    driver_pictures(driver, "absent");
    driver_click(driver, "Let the computer play");
    await_rest("Place Giant Rat");
    assert_true(driver_sees(driver, "Stand-in"));
}

TEST(a_beaten_player_stays_to_watch) {
    open_lobby(SESSION_ALONE, (HostOptions){.players = 1, .computers = 3});
    driver_click(driver, "Start");
    driver_click(driver, "Menu");
    driver_pictures(driver, "menu");
    driver_click(driver, "Concede");
    driver_click(driver, "Concede");
    DRIVER_UNTIL(driver, state()->phase == PHASE_OVER);
    while (scene_busy(&battle()->feed.scene)) feed_skip(&battle()->feed);
    driver_await_text(driver, "Beaten, and watching");
    driver_find(driver, "prompt");
    driver_pictures(driver, "beaten");
}

TEST(at_one_screen_a_curtain_hides_each_hand_and_illusion_from_the_next) {
    open_lobby(SESSION_ALONE, (HostOptions){.players = 1, .rules = rat_rules()});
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
        DRIVER_UNTIL(driver, state()->phase == PHASE_CAST && state()->awaited == seat_bit(seat));
        await_rest("Place Giant Rat");
        driver_click_at(driver, square(seat ? 12 : 2, 4));
    }
    await_rest("Ada to move");
    driver_point_at(driver, square(2, 4));
    assert_false(driver_sees(driver, "Illusion") || driver_can_press(driver, "spell 0"));
    driver_click(driver, "Show my spells");
    driver_point_at(driver, square(2, 4));
    assert_true(driver_sees(driver, "Illusion"));
    driver_point_at(driver, square(12, 4));
    assert_false(driver_sees(driver, "Illusion"));
}

TEST(a_rejected_move_slides_back_and_says_why) {
    start_against_friend((LobbyOptions){0});
    summon_rat("cast");
    Feed *feed = &battle()->feed;
    Update *update = calloc(1, sizeof *update + sizeof(Event));
    *update = (Update){.kind = UPDATE_ORDERED, .event_count = 1};
    update->order = (Order){.kind = ORDER_ACT,
                            .action_count = 1,
                            .actions = {{.piece = wizard_id(0), .path = {1, {square_at(1, 5)}}}}};
    update->events[0] = (Event){.kind = EVENT_WALKED,
                                .piece = state()->top[square_at(1, 4)],
                                .from = square_at(1, 4),
                                .to = square_at(1, 5)};
    feed_take(feed, update);
    assert_int_equal(state_locate(&feed->scene.shown, wizard_id(0)), square_at(1, 5));

    *update = (Update){.kind = UPDATE_REJECTED,
                       .rejection = {0, wizard_id(0), square_at(1, 4), {"The host says no."}}};
    feed_take(feed, update);
    free(update);
    assert_true(scene_busy(&feed->scene));
    await_rest("The host says no.");
    assert_memory_equal(&feed->scene.shown, state(), sizeof(State));
}

static void order_directly(Feed *feed, Square from, Square to) {
    assert_true(feed_commanding(feed));
    commander_click(&feed->commander, from);
    feed_send(feed, commander_click(&feed->commander, to));
}

TEST(a_move_shows_before_the_host_answers_and_the_next_need_not_wait) {
    start_against_friend((LobbyOptions){0});
    summon_rat("cast");
    Feed *feed = &battle()->feed;
    int32_t step = state()->step;
    order_directly(feed, square_at(1, 4), square_at(1, 5));
    while (!feed->predicting) {
        const Update *update = session_poll(feed->session);
        if (update)
            feed_take(feed, update);
        else
            SDL_Delay(1);
    }
    feed_skip(feed);
    assert_int_equal(state()->step, step);
    assert_int_equal(state_locate(&feed->scene.shown, wizard_id(0)), square_at(1, 5));

    order_directly(feed, square_at(2, 4), square_at(1, 4));
    DRIVER_UNTIL(driver, state()->step == step + 2);
    await_rest("Your move");
    assert_false(state_is_open(state(), square_at(1, 4)));
    assert_memory_equal(&feed->scene.shown, state(), sizeof(State));
}

TEST(a_plan_that_is_not_handed_in_still_counts_when_time_runs_out) {
    start_against_friend((LobbyOptions){.turns = TURNS_SIMULTANEOUS, .turn_seconds = 3000});
    feed_send(&battle()->feed, commander_finish(&battle()->feed.commander));
    friend_passes();
    await_rest("Plan your moves");
    order_directly(&battle()->feed, square_at(1, 4), square_at(1, 5));
    Mirror nearly_over = *mirror();
    nearly_over.waiting.deadline_ms = session_now() + 1500;
    battle()->feed.mirror = &nearly_over;
    driver_settle(driver);
    battle()->feed.mirror = mirror();
    friend_passes();
    DRIVER_UNTIL(driver, state()->round == 2);
    assert_int_equal(state_locate(state(), wizard_id(0)), square_at(1, 5));
}

static void friend_starts_a_match_to_watch(void) {
    port = loopback_reserve();
    friend_folder = scratch_folder();
    friend = attendee_start((SessionOptions){
        .kind = SESSION_HOST,
        .folder = friend_folder.text,
        .client.name = "Bo",
        .host = {.port = port.number, .players = 1, .computers = 1, .options.spectators = true}});
    ATTENDEE_UNTIL(&friend, friend.mirror->role.seats);
    session_command(friend.session, &(Command){.kind = COMMAND_START});
}

TEST(someone_who_comes_back_can_watch_what_was_missed) {
    friend_starts_a_match_to_watch();
    Launch launch = {.kind = LAUNCH_JOIN,
                     .session.client = {.address = port.address, .name = "Ada", .spectate = true}};
    ATTENDEE_UNTIL(&friend, friend.mirror->has_position);
    while (friend.mirror->position.state.round < 2) {
        ATTENDEE_UNTIL(&friend, attendee_to_move(&friend));
        attendee_move(&friend);
    }
    driver_launch(driver, launch);
    driver_await_text(driver, "You are watching");
    driver_pictures(driver, "missed");
    driver_click(driver, "Watch");
    DRIVER_UNTIL(driver, battle()->feed.scene.shown.round == 1);
    assert_false(driver_can_press(driver, "Watch"));
    press(SDLK_SPACE, 1);
    DRIVER_UNTIL(driver, battle()->feed.scene.shown.round == 2);
    driver_await_text(driver, "Round 2");

    attendee_stop(&friend);
    friend = (Attendee){0};
    driver_await_text(driver, "Connection lost");
}

TEST(nobody_is_asked_to_move_while_watching_what_was_missed) {
    start_against_friend((LobbyOptions){0});
    summon_rat("cast");
    battle()->feed.missed_from = 0;
    feed_watch_missed(&battle()->feed);
    DRIVER_UNTIL(driver, !battle()->feed.fetching_history);
    assert_false(scene_busy(&battle()->feed.scene) && feed_commanding(&battle()->feed));
    await_rest("Your move");
}

TEST(the_outcome_does_not_hide_the_offer_to_watch_a_match_that_ended_without_you) {
    friend_starts_a_match_to_watch();
    ATTENDEE_UNTIL(&friend, friend.mirror->has_position);
    session_order(friend.session, &(Order){.kind = ORDER_CONCEDE});
    ATTENDEE_UNTIL(&friend, friend.mirror->has_result);
    driver_launch(driver, (Launch){.kind = LAUNCH_JOIN,
                                   .session.client = {.address = port.address, .spectate = true}});
    driver_find(driver, "Watch");
    assert_false(driver_sees(driver, "The match is over"));
    driver_click(driver, "Watch");
    driver_await_text(driver, "The match is over");
}

static void follow_hints(TurnStyle turns, int computers, int rounds, const char *picture) {
    open_lobby(SESSION_ALONE, (HostOptions){.players = 1,
                                            .computers = computers,
                                            .options = {.turns = turns, .round_limit = rounds}});
    driver_click(driver, "Start");
    driver_await_text(driver, "Choose a spell");
    while (battle()->feed.scene.shown.phase != PHASE_OVER) {
        const Feed *feed = &battle()->feed;
        DRIVER_UNTIL(driver, scene_busy(&feed->scene) || feed->scene.shown.phase == PHASE_OVER ||
                                 (feed_commanding(feed) && !feed->given));
        if (scene_busy(&feed->scene)) {
            feed_skip(&battle()->feed);
            driver_settle(driver);
        } else if (feed->scene.shown.phase != PHASE_OVER) {
            int32_t step = state()->step;
            press(SDLK_h, 1);
            driver_find(driver, "prompt");
            if (state()->round == rounds) driver_pictures(driver, picture);
            driver_click(driver, "prompt");
            DRIVER_UNTIL(driver, state()->step > step);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_match_is_won_by_mouse_alone, clear_away),
        cmocka_unit_test_teardown(a_match_is_won_by_keyboard_alone, clear_away),
        cmocka_unit_test_teardown(a_simultaneous_match_is_won_by_controller_alone, clear_away),
        cmocka_unit_test_teardown(a_plan_can_be_changed_until_the_last_seat_is_in, clear_away),
        cmocka_unit_test_teardown(
            after_leaving_and_continuing_the_plan_that_was_handed_in_is_shown_again, clear_away),
        cmocka_unit_test_teardown(ending_a_turn_with_pieces_unmoved_asks_once, clear_away),
        cmocka_unit_test_teardown(a_turn_that_comes_while_the_spellbook_is_open_is_announced,
                                  clear_away),
        cmocka_unit_test_teardown(nobody_is_asked_to_move_while_watching_what_was_missed,
                                  clear_away),
        cmocka_unit_test_teardown(chat_reaches_the_others_and_typing_fires_no_shortcut, clear_away),
        cmocka_unit_test_teardown(the_host_lends_an_absent_seat_to_the_computer, clear_away),
        cmocka_unit_test_teardown(a_beaten_player_stays_to_watch, clear_away),
        cmocka_unit_test_teardown(
            at_one_screen_a_curtain_hides_each_hand_and_illusion_from_the_next, clear_away),
        cmocka_unit_test_teardown(a_rejected_move_slides_back_and_says_why, clear_away),
        cmocka_unit_test_teardown(a_move_shows_before_the_host_answers_and_the_next_need_not_wait,
                                  clear_away),
        cmocka_unit_test_teardown(a_plan_that_is_not_handed_in_still_counts_when_time_runs_out,
                                  clear_away),
        cmocka_unit_test_teardown(someone_who_comes_back_can_watch_what_was_missed, clear_away),
        cmocka_unit_test_teardown(
            the_outcome_does_not_hide_the_offer_to_watch_a_match_that_ended_without_you,
            clear_away),
        cmocka_unit_test_teardown(hints_play_a_classic_match_to_its_end, clear_away),
        cmocka_unit_test_teardown(hints_play_a_simultaneous_match_of_eight_to_its_end, clear_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
