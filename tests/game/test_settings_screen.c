// Settings as a player meets them: on their screen, at launch and by F11.
#include "tests/game/driver.h"

#include "game/ui/context.h"
#include "tests/support/test.h"

static Problem problem;

TEST(what_the_screen_changes_is_there_at_the_next_launch) {
    Driver driver;
    driver_open(&driver);
    driver_click(&driver, "Settings");
    driver_fill(&driver, "Your name", "Морвенна");
    driver_click(&driver, "Double speed");
    driver_tab_to(&driver, "Volume");
    driver_key(&driver, SDLK_LEFT);
    driver_pad_to(&driver, "Reduced motion");
    driver_pad(&driver, SDL_CONTROLLER_BUTTON_A);
    driver_pictures(&driver, "settings");
    driver_close(&driver);

    Settings settings;
    assert_true(settings_load(&settings, driver.folder.text, &problem));
    assert_string_equal(settings.name, "Морвенна");
    assert_int_equal(settings.volume, 65);
    assert_true(settings.double_speed && settings.reduced_motion);
}

TEST(a_new_volume_is_heard_and_leaving_does_not_cut_it_short) {
    Driver driver;
    driver_open(&driver);
    driver_click(&driver, "Settings");
    driver_tab_to(&driver, "Volume");
    assert_int_equal(driver.app.audio.device, 0);
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_LEFT}});
    driver_key(&driver, SDLK_ESCAPE);
    assert_true(driver_can_press(&driver, "Play"));
    assert_int_not_equal(driver.app.audio.device, 0);
    assert_int_equal(driver.app.audio.volume, 65);
    driver_close(&driver);
}

TEST(the_title_opens_despite_an_unreadable_file_and_says_so) {
    ScratchPath folder = scratch_folder();
    ScratchPath file = scratch_path(&folder, "settings.json");
    scratch_write(&file, "not JSON", strlen("not JSON"));
    Driver driver;
    driver_launch(&driver, (Launch){.folder = folder.text});
    assert_true(driver_sees(&driver, "set aside"));
    assert_true(driver_can_press(&driver, "Play"));
    driver_close(&driver);
}

TEST(f11_switches_full_screen_and_is_remembered) {
    Driver driver;
    Settings settings;
    driver_open(&driver);
    for (int presses = 1; presses <= 2; presses++) {
        driver_key(&driver, SDLK_F11);
        assert_true(settings_load(&settings, driver.folder.text, &problem));
        assert_int_equal(settings.full_screen, presses % 2);
        uint32_t flags = SDL_GetWindowFlags(driver.app.ui->window.handle);
        assert_int_equal(flags & SDL_WINDOW_FULLSCREEN, settings.full_screen);
        assert_true(driver_can_press(&driver, "Play"));
    }
    driver_close(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_screen_changes_is_there_at_the_next_launch),
        cmocka_unit_test(a_new_volume_is_heard_and_leaving_does_not_cut_it_short),
        cmocka_unit_test(the_title_opens_despite_an_unreadable_file_and_says_so),
        cmocka_unit_test(f11_switches_full_screen_and_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
