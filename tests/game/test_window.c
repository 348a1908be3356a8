#include "tests/game/driver.h"

#include "game/ui/context.h"
#include "game/ui/draw.h"
#include "tests/support/test.h"

static void paint_corner(Ui *ui, void *unused) {
    (void)unused;
    Rect bounds = ui_bounds(ui);
    draw_rect(ui, bounds, 0xff102030);
    draw_rect(ui, (Rect){bounds.w - 4, bounds.h - 4, 4, 4}, 0xffc08040);
}

static uint32_t shown_at(const Ui *ui, int x, int y) {
    uint32_t pixel = 0;
    assert_int_equal(SDL_RenderReadPixels(ui->window.renderer, &(SDL_Rect){x, y, 1, 1},
                                          SDL_PIXELFORMAT_RGB888, &pixel, sizeof pixel),
                     0);
    return pixel & 0xffffff;
}

// The offscreen driver takes the way of Wayland and macOS.
TEST(a_renderer_shows_the_picture_pixel_for_pixel_at_any_size) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    Ui *ui = ui_open("Test", false);
    assert_non_null(ui);
    for (int width = 1100; width <= 1200; width += 100) {
        ui_resize(ui, width, 640);
        ui_turn(ui, paint_corner, NULL, 0);
        assert_int_equal(shown_at(ui, width - 4, 636), 0xc08040);
        assert_int_equal(shown_at(ui, width - 5, 636), 0x102030);
    }
    ui_close(ui);
}

static size_t cached_bytes(const Driver *driver) {
    size_t bytes = 0;
    for (int i = 0; i < CACHE_BUCKETS; i++) {
        for (const CacheEntry *entry = driver->app.ui->cache.buckets[i]; entry; entry = entry->next)
            bytes += (size_t)entry->image.w * (size_t)entry->image.h * sizeof(Pixel);
    }
    return bytes;
}

TEST(no_pictures_are_kept_from_another_size_or_screen) {
    Driver driver;
    driver_open(&driver);
    size_t fresh = cached_bytes(&driver);
    driver_resize(&driver, 1024, 600);
    driver_resize(&driver, 1280, 720);
    assert_int_equal(cached_bytes(&driver), fresh);
    driver_key(&driver, SDLK_b);
    driver_key(&driver, SDLK_ESCAPE);
    assert_true(driver_can_press(&driver, "Play"));
    assert_int_equal(cached_bytes(&driver), fresh);
    driver_close(&driver);
}

static void count_paints(App *app, void *paints) {
    *(int *)paints += ui_painting(app->ui);
}

TEST(a_hidden_window_paints_nothing_until_it_shows_again) {
    Driver driver;
    int paints = 0;
    driver_open(&driver);
    app_push(&driver.app, (Screen){.frame = count_paints, .self = &paints});
    SDL_HideWindow(driver.app.ui->window.handle);
    driver_settle(&driver);
    assert_int_equal(paints, 0);
    SDL_ShowWindow(driver.app.ui->window.handle);
    app_turn(&driver.app, 0);
    assert_int_equal(paints, 1);
    driver_close(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_renderer_shows_the_picture_pixel_for_pixel_at_any_size),
        cmocka_unit_test(no_pictures_are_kept_from_another_size_or_screen),
        cmocka_unit_test(a_hidden_window_paints_nothing_until_it_shows_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
