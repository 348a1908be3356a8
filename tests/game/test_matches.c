#include "tests/game/driver.h"

#include "tests/net/attendee.h"
#include "tests/support/test.h"

static Driver player;
static Driver *const driver = &player;

// Leaves a started match in the folder, and returns its file.
static ScratchPath begin_match(const ScratchPath *folder) {
    SessionOptions options = {.kind = SESSION_ALONE,
                              .folder = folder->text,
                              .host = {.players = 1, .computers = 2},
                              .client.name = "Merrowick"};
    Attendee host = attendee_start(options);
    attendee_start_match(&host);
    attendee_stop(&host);
    ScratchPath file;
    assert_true(scratch_find(folder, "matches/*.moot", &file) > 0);
    return file;
}

static void await_match(void) {
    DRIVER_UNTIL(driver, driver->app.session && driver_sees(driver, "Disbelieve"));
    assert_string_equal(session_mirror(driver->app.session)->lobby.seats[0].name, "Merrowick");
}

TEST(a_new_player_has_nothing_to_continue) {
    driver_open(driver);
    assert_false(driver_can_press(driver, "Continue"));
    driver_key(driver, SDLK_m);
    assert_true(driver_sees(driver, "No matches yet"));
    driver_key(driver, SDLK_ESCAPE);
    driver_key(driver, SDLK_q);
    assert_false(app_turn(&driver->app, 0));
    driver_close(driver);
}

TEST(the_title_continues_the_latest_match_despite_a_damaged_file) {
    ScratchPath folder = scratch_folder();
    begin_match(&folder);
    ScratchPath junk = scratch_path(&folder, "matches/zz.moot");
    scratch_write(&junk, "junk", 4);
    driver_launch(driver, (Launch){.folder = folder.text});
    assert_true(driver_sees(driver, "Round 1 · 3 wizards"));
    driver_pictures(driver, "title-continue");
    driver_click(driver, "Continue");
    await_match();
    driver_close(driver);
}

TEST(an_exported_match_opens_when_dropped_on_the_window_after_its_original_is_deleted) {
    ScratchPath folder = scratch_folder();
    ScratchPath copy = scratch_path(&folder, "copy.moot");
    begin_match(&folder);
    driver_launch(driver, (Launch){.folder = folder.text});
    driver_click(driver, "Matches and replays");
    assert_true(driver_sees(driver, "Merrowick, ") && driver_sees(driver, "Your turn"));
    driver_click(driver, "Export 1");
    driver_fill(driver, "File", copy.text);
    driver_key(driver, SDLK_RETURN);
    driver_click(driver, "Delete 1");
    driver_click(driver, "Keep it");
    assert_int_equal(scratch_find(&folder, "matches/*.moot", NULL), 1);
    driver_click(driver, "Delete 1");
    driver_click(driver, "Delete");
    assert_int_equal(scratch_find(&folder, "matches/*", NULL), 0);
    driver_drop(driver, copy.text);
    await_match();
    driver_close(driver);
}

TEST(a_long_list_names_each_fault_and_is_walked_by_controller) {
    ScratchPath folder = scratch_folder();
    ScratchPath first = begin_match(&folder);
    size_t size = 0;
    char *bytes = scratch_read(&first, &size);
    for (int i = 0; i < 14; i++) {
        char name[32];
        SDL_snprintf(name, sizeof name, "matches/copy-%02d.moot", i);
        ScratchPath file = scratch_path(&folder, name);
        scratch_write(&file, bytes, i == 12 ? 0 : size);
    }
    free(bytes);
    driver_launch(driver, (Launch){.folder = folder.text});
    driver_click(driver, "Matches and replays");
    assert_true(driver_sees(driver, store_status_text(STORE_EMPTY)));
    driver_pictures(driver, "matches");
    for (int i = 0; i < 16; i++) driver_pad(driver, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    assert_true(input_has_focus(driver->app.ui, "Continue 15"));
    driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    await_match();
    driver_close(driver);
}

TEST(a_file_that_is_no_match_is_refused_with_the_cause) {
    static const char TEXT[] = "A shopping list, which is certainly not a match.";
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "list.moot");
    scratch_write(&file, TEXT, sizeof TEXT);
    driver_launch(driver, (Launch){.kind = LAUNCH_FILE, .file = file.text});
    assert_true(driver_sees(driver, store_status_text(STORE_FOREIGN)));
    driver_click(driver, "OK");
    assert_true(driver_can_press(driver, "Play"));
    driver_close(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_player_has_nothing_to_continue),
        cmocka_unit_test(the_title_continues_the_latest_match_despite_a_damaged_file),
        cmocka_unit_test(
            an_exported_match_opens_when_dropped_on_the_window_after_its_original_is_deleted),
        cmocka_unit_test(a_long_list_names_each_fault_and_is_walked_by_controller),
        cmocka_unit_test(a_file_that_is_no_match_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
