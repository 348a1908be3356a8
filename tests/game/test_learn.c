// The tutorial and the spellbook.
#include "tests/game/battle/party.h"
#include "tests/support/test.h"

static Driver *const driver = &party.window;

static void await_lesson(const char *text) {
    driver_settle(driver);
    DRIVER_UNTIL(driver, driver_sees(driver, text) && !scene_busy(&party_battle()->feed.scene) &&
                             feed_commanding(&party_battle()->feed));
    driver_settle(driver);
}

static void click_square(int x, int y) {
    driver_click_at(driver, party_square(x, y));
}

static void click_piece(const char *name) {
    const View *view = &party_battle()->feed.commander.view;
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (view->state.top[square].species == rules_find(view->rules, name)) {
            click_square(square_x(square), square_y(square));
            return;
        }
    fail_msg("there is no %s", name);
}

static void end_turn(void) {
    await_lesson("End your turn");
    driver_click(driver, "finish");
    driver_settle(driver);
    if (driver_sees(driver, "End your turn?")) driver_click(driver, "End turn");
}

static void learn_to_cast_and_fight(void) {
    await_lesson("This is your wizard");
    driver_pictures(driver, "tutorial-begin");
    driver_click(driver, "prompt");
    driver_click(driver, "spell 3");
    driver_click(driver, "cast");
    driver_await_text(driver, "choose a real Dire Wolf");
    driver_click(driver, "spell 1");
    driver_pictures(driver, "tutorial-choose");
    driver_click(driver, "cast");
    await_lesson("A creature appears");
    click_square(3, 4);
    await_lesson("Pick your wolf");
    click_piece("Dire Wolf");
    await_lesson("any blue square");
    driver_pictures(driver, "tutorial-attack");
    click_piece("Orc");
    await_lesson("One blow decides");
    driver_click(driver, "prompt");
    await_lesson("Engagement");
    driver_click(driver, "prompt");
    end_turn();
}

static void learn_to_bluff(void) {
    await_lesson("Bluff");
    driver_click(driver, "spell 1");
    driver_click(driver, "cast");
    driver_await_text(driver, "as an illusion.");
    driver_click(driver, "spell 1");
    driver_click(driver, "Illusion");
    await_lesson("for your dragon");
    click_square(2, 6);
    await_lesson("Law and chaos");
    assert_int_equal(party_battle()->feed.scene.shown.alignment / 4, 1);
    driver_pictures(driver, "tutorial-law");
    driver_click(driver, "prompt");
    await_lesson("Fly and shoot");
    click_piece("Golden Dragon");
    click_square(1, 8);
    end_turn();
}

TEST(the_tutorial_teaches_casting_moving_engagement_illusions_and_law_and_leaves_no_file) {
    driver_open(driver);
    driver->app.settings.double_speed = true;
    driver_click(driver, "Learn to play");
    learn_to_cast_and_fight();
    learn_to_bluff();
    await_lesson("Call a bluff");
    driver_click(driver, "spell 0");
    driver_click(driver, "cast");
    await_lesson("Pick the Hydra");
    const State *state = party_state();
    driver_point_at(driver, grid_centre(party_battle()->layout.grid, state_locate(state, 4)));
    assert_true(driver_sees(driver, "A real one had a 50% chance"));
    click_piece("Hydra");
    await_lesson("Now finish it");
    assert_null(state_piece(&party_battle()->feed.scene.shown, 4));
    driver_click(driver, "prompt");

    session_order(driver->app.session, &(Order){.kind = ORDER_CONCEDE});
    driver_await_text(driver, "So ends many a wizard");
    assert_true(driver_sees(driver, "Back to the title"));
    assert_false(driver_sees(driver, "See the result"));
    driver_click(driver, "prompt");
    driver_find(driver, "Learn to play");
    assert_int_equal(scratch_find(&driver->folder, "matches/*", NULL), 0);
    driver_close(driver);
}

TEST(a_pupil_who_hurries_past_a_lesson_gets_it_in_the_next_round) {
    driver_open(driver);
    driver->app.settings.double_speed = true;
    driver_click(driver, "Learn to play");
    await_lesson("This is your wizard");
    driver_click(driver, "spell 1");
    await_lesson("make it Real");
    driver_click(driver, "cast");
    await_lesson("A creature appears");
    click_square(2, 4);
    await_lesson("Pick your wolf");
    driver_click(driver, "finish");
    driver_click(driver, "End turn");
    await_lesson("Bluff");
    driver_click(driver, "spell 1");
    driver_click(driver, "Illusion");
    await_lesson("for your dragon");
    click_square(2, 6);
    await_lesson("One blow decides");
    driver_click(driver, "prompt");
    await_lesson("Engagement");
    driver_click(driver, "Menu");
    driver_await_text(driver, "the lesson");
    assert_false(driver_sees(driver, "come back later"));
    driver_close(driver);
}

static bool overlaps(Rect a, Rect b) {
    Rect both = rect_overlap(a, b);
    return both.w > 0 && both.h > 0;
}

TEST(a_lesson_keeps_clear_of_the_choice_of_real_or_illusion_in_a_small_window) {
    driver_open(driver);
    driver_resize(driver, 1024, 600);
    driver_click(driver, "Learn to play");
    await_lesson("This is your wizard");
    driver_click(driver, "spell 1");
    const Battle *battle = party_battle();
    const View *view = &battle->feed.commander.view;
    Vec size = {400, 100};
    Rect careless = prompt_place(battle->layout.grid, view, size, NO_SQUARE, (Rect){0});
    Rect careful = prompt_place(battle->layout.grid, view, size, NO_SQUARE, battle->choice_box);
    assert_true(overlaps(careless, driver_find(driver, "choice")));
    assert_false(overlaps(careful, driver_find(driver, "choice")));
    driver_close(driver);
}

TEST(the_spellbook_shows_any_spell_by_mouse_or_controller) {
    driver_open(driver);
    driver_key(driver, SDLK_b);
    driver_click(driver, "Golden Dragon");
    assert_true(driver_sees(driver, "Strength 5, range 4") && driver_sees(driver, "Law 2"));
    driver_pictures(driver, "spellbook");
    for (int i = 0; i < 14; i++) driver_pad(driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    driver_pad_to(driver, "Turmoil");
    assert_true(driver_sees(driver, "Only in a Magic Wood"));
    driver_pad(driver, SDL_CONTROLLER_BUTTON_B);
    driver_find(driver, "Play");
    driver_close(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_tutorial_teaches_casting_moving_engagement_illusions_and_law_and_leaves_no_file),
        cmocka_unit_test(a_pupil_who_hurries_past_a_lesson_gets_it_in_the_next_round),
        cmocka_unit_test(a_lesson_keeps_clear_of_the_choice_of_real_or_illusion_in_a_small_window),
        cmocka_unit_test(the_spellbook_shows_any_spell_by_mouse_or_controller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
