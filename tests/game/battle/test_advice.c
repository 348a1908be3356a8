// What the card, the tips and the notices say about a position set up for the purpose.
#include "game/battle/parts/parts.h"
#include "game/screens/screens.h"
#include "tests/game/driver.h"
#include "tests/support/test.h"

static Driver window;
static Driver *const driver = &window;

static const Battle *battle(void) {
    return driver->app.screens[driver->app.depth - 1].self;
}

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
    Problem problem;
    SessionOptions options = {
        .kind = SESSION_ALONE,
        .client.name = "Ada",
        .host = {.players = 1,
                 .computers = 2,
                 .teams = {1, 1},
                 .options = {.turns = TURNS_SIMULTANEOUS, .turn_seconds = turn_seconds},
                 .stage = stage}};
    driver_open(driver);
    assert_true(app_start_session(&driver->app, options, &problem));
    app_push(&driver->app, lobby_screen(&driver->app));
    driver_click(driver, "Start");
}

static int begin_match(void **unused) {
    (void)unused;
    start(0);
    driver_await_text(driver, "Pick a spell from your hand");
    return 0;
}

static int end_match(void **unused) {
    (void)unused;
    driver_close(driver);
    return 0;
}

static void point_at_wizard(Seat seat) {
    Square square = state_locate(&battle()->feed.scene.shown, wizard_id(seat));
    driver_point_at(driver, grid_centre(battle()->layout.grid, square));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_card_names_a_rider_and_tells_an_ally_from_an_enemy,
                                        begin_match, end_match),
        cmocka_unit_test_setup_teardown(a_spell_with_nothing_to_aim_at_says_so, begin_match,
                                        end_match),
        cmocka_unit_test_setup_teardown(the_keys_cursor_is_not_scolded_for_starting_on_the_caster,
                                        begin_match, end_match),
        cmocka_unit_test_teardown(a_player_is_told_when_the_timer_passes_for_him, end_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
