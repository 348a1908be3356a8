#include "tests/game/driver.h"

#include "game/ui/draw.h"
#include "game/ui/field.h"
#include "game/ui/sprite.h"
#include "game/ui/widgets.h"
#include "tests/support/test.h"

// A screen with one of everything.
typedef struct {
    Driver driver;
    int presses, paints, entries, row, volume, choice;
    bool toggled, asking, disabled;
    DialogResult answer;
    TextField field;
    int max_characters;
    Scroll scroll;
} Sampler;

static Sampler sampler;
static Driver *const driver = &sampler.driver;

static void sampler_list(Ui *ui) {
    Rect list = ui_scroll_begin(ui, &sampler.scroll, (Rect){500, 20, 300, 200}, 30 * 40);
    for (int i = 1; i <= 30; i++) {
        char label[16];
        SDL_snprintf(label, sizeof label, "Row %d", i);
        if (ui_button(ui, rect_cut_top(&list, 34, 6), (Button){.label = label})) sampler.row = i;
    }
    ui_scroll_end(ui, &sampler.scroll);
}

static void sampler_frame(App *app, void *unused) {
    static const char *const OPTIONS[] = {"One", "Two", "Three"};
    (void)unused;
    Ui *ui = app->ui;
    sampler.paints += ui_painting(ui);
    draw_rect(ui, ui_bounds(ui), COLOR_BACKDROP);
    Rect room = {20, 20, 400, 500};
    Button button = {.label = "Press",
                     .shortcut = {SDLK_w, PAD_X},
                     .tip = "A helpful tip",
                     .disabled = sampler.disabled,
                     .first = true};
    sampler.presses += ui_button(ui, rect_cut_top(&room, 40, 8), button);
    ui_toggle(ui, rect_cut_top(&room, 32, 8), "Toggle", &sampler.toggled, true);
    ui_slider(ui, rect_cut_top(&room, 32, 8), "Slider", &sampler.volume);
    ui_choice(ui, rect_cut_top(&room, 32, 8),
              (Choice){.label = "Choice", .options = OPTIONS, .count = 3}, &sampler.choice);
    FieldStyle style = {.name = "Field", .max_characters = sampler.max_characters};
    sampler.entries +=
        ui_field(ui, rect_cut_top(&room, 36, 8), &sampler.field, style) == FIELD_ENTERED;
    sampler.asking |= ui_button(ui, rect_cut_top(&room, 40, 8), (Button){.label = "Ask"});
    sprite_draw(ui, "no-such-figure", rect_cut_left(&room, 200, 0), (SpriteStyle){0});
    sampler_list(ui);
    if (!sampler.asking) return;
    sampler.answer = ui_ask(ui, "Sure?", "Think well.", "Yes", "No");
    sampler.asking = sampler.answer == DIALOG_OPEN;
    if (sampler.answer == DIALOG_YES) sampler.row = -1;
}

static int set_up(void **unused) {
    (void)unused;
    sampler = (Sampler){.volume = 50};
    driver_open(driver);
    app_push(&driver->app, (Screen){.frame = sampler_frame});
    driver_settle(driver);
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    driver_close(driver);
    return 0;
}

static void chord(SDL_Keymod mod, SDL_Keycode key) {
    driver_keysym(driver, (SDL_Keysym){.sym = key, .mod = mod});
}

static void compose(const char *text) {
    SDL_Event event = {.edit.type = SDL_TEXTEDITING};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    driver_settle(driver);
}

TEST(everything_works_by_mouse_alone) {
    driver_click(driver, "Press");
    driver_click(driver, "Toggle");
    driver_click(driver, "Choice");
    Rect slider = driver_find(driver, "Slider");
    driver_mouse(driver, rect_centre(slider), SDL_BUTTON_LEFT, true);
    driver_point_at(driver, (Vec){900, 600});
    driver_mouse(driver, (Vec){900, 600}, SDL_BUTTON_LEFT, false);
    assert_false(driver_can_press(driver, "Row 30"));
    driver_wheel(driver, (Vec){600, 100}, -50);
    driver_click(driver, "Row 30");
    driver_click(driver, "Field: keyboard");
    driver_click(driver, "Key q");
    driver_click(driver, "OK");
    assert_true(sampler.presses == 1 && sampler.toggled && sampler.choice == 1);
    assert_true(sampler.volume == 100 && sampler.row == 30 && sampler.entries == 1);
    assert_string_equal(sampler.field.text, "q");
    assert_false(driver_can_press(driver, "Key q"));
}

TEST(everything_works_by_keyboard_alone) {
    static const SDL_Keycode KEYS[] = {SDLK_DOWN,  SDLK_RETURN, SDLK_DOWN, SDLK_SPACE, SDLK_DOWN,
                                       SDLK_RIGHT, SDLK_DOWN,   SDLK_LEFT, SDLK_DOWN};
    for (size_t i = 0; i < COUNT(KEYS); i++) driver_key(driver, KEYS[i]);
    driver_type(driver, "a b");
    driver_tab_to(driver, "Row 25");
    assert_true(driver_can_press(driver, "Row 25"));
    driver_key(driver, SDLK_RETURN);
    assert_true(sampler.presses == 1 && sampler.toggled && sampler.choice == 2);
    assert_true(sampler.volume == 55 && sampler.row == 25);
    assert_string_equal(sampler.field.text, "a b");
}

TEST(everything_works_by_controller_alone) {
    driver_pad(driver, SDL_CONTROLLER_BUTTON_X);
    driver_axis(driver, SDL_CONTROLLER_AXIS_LEFTY, INT16_MAX);
    driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    driver_pad_to(driver, "Slider");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    driver_pad_to(driver, "Row 12");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    assert_true(sampler.presses == 1 && sampler.toggled && sampler.volume == 45 &&
                sampler.row == 12);
}

TEST(a_controller_types_on_the_screen) {
    driver_pad_to(driver, "Field");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    driver_pad_to(driver, "Key h");
    for (int i = 0; i < 2; i++) driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    driver_pad(driver, SDL_CONTROLLER_BUTTON_X);
    driver_pad(driver, SDL_CONTROLLER_BUTTON_Y);
    for (int i = 0; i < 2; i++) driver_pad(driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    driver_pad_to(driver, "Key ж");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    driver_pad(driver, SDL_CONTROLLER_BUTTON_A);
    driver_pictures(driver, "keyboard");
    driver_pad(driver, SDL_CONTROLLER_BUTTON_START);
    assert_string_equal(sampler.field.text, "h Ж");
    assert_true(sampler.entries == 1 && sampler.presses == 0);
    assert_true(input_has_focus(driver->app.ui, "Field"));
}

TEST(a_press_that_is_dragged_away_or_disabled_does_nothing) {
    driver_mouse(driver, rect_centre(driver_find(driver, "Press")), SDL_BUTTON_LEFT, true);
    driver_mouse(driver, rect_centre(driver_find(driver, "Toggle")), SDL_BUTTON_LEFT, false);
    sampler.disabled = true;
    driver_click_at(driver, rect_centre(driver_find(driver, "Press")));
    driver_key(driver, SDLK_w);
    assert_true(sampler.presses == 0 && !sampler.toggled);
}

TEST(shortcuts_follow_the_letter_on_azerty_and_the_place_in_cyrillic) {
    driver_keysym(driver, (SDL_Keysym){.scancode = SDL_SCANCODE_W, .sym = SDLK_z});
    assert_int_equal(sampler.presses, 0);
    driver_keysym(driver, (SDL_Keysym){.scancode = SDL_SCANCODE_Z, .sym = SDLK_w});
    driver_keysym(driver, (SDL_Keysym){.scancode = SDL_SCANCODE_W, .sym = L'ц'});
    assert_int_equal(sampler.presses, 2);
}

TEST(shortcuts_never_fire_while_typing) {
    driver_fill(driver, "Field", "wow");
    assert_int_equal(sampler.presses, 0);
    driver_key(driver, SDLK_ESCAPE);
    driver_type(driver, "w");
    assert_int_equal(sampler.presses, 1);
    assert_string_equal(sampler.field.text, "wow");
}

TEST(a_dialog_shields_what_is_behind_it_and_gives_the_focus_back) {
    Vec button = rect_centre(driver_find(driver, "Press"));
    driver_tab_to(driver, "Ask");
    driver_key(driver, SDLK_RETURN);
    driver_key(driver, SDLK_w);
    driver_click_at(driver, button);
    assert_true(sampler.asking && sampler.presses == 0);
    driver_key(driver, SDLK_ESCAPE);
    assert_true(!sampler.asking && sampler.row == 0);
    assert_true(input_has_focus(driver->app.ui, "Ask"));
}

TEST(the_key_that_opens_a_dialog_does_not_answer_it) {
    driver_tab_to(driver, "Ask");
    driver_key(driver, SDLK_RETURN);
    assert_true(sampler.asking);
    driver_key(driver, SDLK_RETURN);
    assert_int_equal(sampler.row, -1);
}

TEST(a_field_edits_whole_characters) {
    driver_fill(driver, "Field", "aé日🧙z");
    driver_key(driver, SDLK_LEFT);
    driver_key(driver, SDLK_BACKSPACE);
    chord(KMOD_LSHIFT, SDLK_LEFT);
    chord(KMOD_LCTRL, SDLK_x);
    driver_key(driver, SDLK_HOME);
    driver_key(driver, SDLK_DELETE);
    chord(KMOD_LCTRL, SDLK_v);
    assert_string_equal(sampler.field.text, "日éz");
}

TEST(a_paste_is_tidied_and_cut_between_characters) {
    sampler.max_characters = 5;
    SDL_SetClipboardText("\t\xc2\xa0Жа\nЖЖЖЖ \r\n");
    driver_click(driver, "Field");
    driver_keysym(driver, (SDL_Keysym){.scancode = SDL_SCANCODE_V, .sym = L'м', .mod = KMOD_LCTRL});
    assert_string_equal(sampler.field.text, "Жа ЖЖ");
}

TEST(a_letter_keeps_its_accents_and_an_emoji_its_parts) {
    driver_fill(driver, "Field", "e\u0302\u0303🧙🏽\u200d♀\ufe0fи\u0306");
    driver_key(driver, SDLK_LEFT);
    driver_key(driver, SDLK_BACKSPACE);
    driver_key(driver, SDLK_HOME);
    driver_key(driver, SDLK_RIGHT);
    driver_type(driver, "-");
    assert_string_equal(sampler.field.text, "e\u0302\u0303-и\u0306");
}

TEST(a_pasted_line_end_is_one_space_and_pasting_nothing_erases_nothing) {
    SDL_SetClipboardText("a\r\nb\nc\td");
    driver_click(driver, "Field");
    chord(KMOD_LCTRL, SDLK_v);
    SDL_SetClipboardText("\r\n");
    chord(KMOD_LCTRL, SDLK_a);
    chord(KMOD_LCTRL, SDLK_v);
    assert_string_equal(sampler.field.text, "a b c d");
}

TEST(dragging_selects) {
    driver_fill(driver, "Field", "one two");
    Rect field = driver_find(driver, "Field");
    driver_mouse(driver, (Vec){field.x + 200, field.y + 10}, SDL_BUTTON_LEFT, true);
    driver_point_at(
        driver,
        (Vec){field.x + 10 + text_width(driver->app.ui, "one ", text_style(FONT_BODY, 15, 0)),
              field.y});
    driver_mouse(driver, rect_centre(field), SDL_BUTTON_LEFT, false);
    driver_type(driver, "2");
    assert_string_equal(sampler.field.text, "one 2");
}

TEST(a_composition_shows_but_counts_only_once_committed) {
    driver_fill(driver, "Field", "a");
    compose("にほ");
    driver_key(driver, SDLK_BACKSPACE);
    driver_key(driver, SDLK_RETURN);
    assert_true(driver_sees(driver, "aにほ"));
    assert_true(!strcmp(sampler.field.text, "a") && sampler.entries == 0);
    driver_type(driver, "日本");
    assert_string_equal(sampler.field.text, "a日本");
}

TEST(any_editing_leaves_clean_text_within_the_limit) {
    static const SDL_Keycode KEYS[] = {SDLK_LEFT,   SDLK_RIGHT, SDLK_HOME, SDLK_END, SDLK_BACKSPACE,
                                       SDLK_DELETE, SDLK_x,     SDLK_v,    SDLK_c};
    static const char *const TEXTS[] = {
        "a", " ", "é", "語", "🧙", "\x01", "\xe2\x80\xa8", "\xff", "\xe6\x97"};
    static const uint16_t MODS[] = {0, KMOD_LSHIFT, KMOD_LCTRL};
    sampler.max_characters = 12;
    driver_click(driver, "Field");
    Rng rng = {1};
    for (int i = 0; i < 1500; i++) {
        SDL_Keycode key = KEYS[rng_below(&rng, COUNT(KEYS))];
        SDL_Event event = {
            .key = {.type = SDL_KEYDOWN,
                    .keysym = {.sym = key, .mod = MODS[rng_below(&rng, COUNT(MODS))]}}};
        if (rng_below(&rng, 2)) {
            event = (SDL_Event){.text.type = SDL_TEXTINPUT};
            SDL_strlcpy(event.text.text, TEXTS[rng_below(&rng, COUNT(TEXTS))],
                        sizeof event.text.text);
        }
        SDL_PushEvent(&event);
        if (i % 10) continue;
        driver_settle(driver);
        assert_in_range(text_length(sampler.field.text), 0, 12);
    }
}

TEST(wrapping_breaks_at_spaces_newlines_and_within_a_word_too_long) {
    Ui *ui = driver->app.ui;
    TextStyle style = text_style(FONT_BODY, 15, COLOR_TEXT);
    float line = text_wrap_height(ui, 500, "word", style);
    float width = text_width(ui, "слово слово", style);
    assert_float_equal(text_wrap_height(ui, width, "слово слово", style), line, 0);
    assert_float_equal(text_wrap_height(ui, width, "слово слово слово\nслово", style), 3 * line, 0);
    assert_float_equal(text_wrap_height(ui, 1, "слово", style), 5 * line, 0);
    assert_true(text_draw(ui, (Rect){0, 0, width, 20}, "слово слово слово", style) <= width);
}

TEST(a_tooltip_appears_over_what_is_pointed_at) {
    driver_point_at(driver, rect_centre(driver_find(driver, "Press")));
    driver_await_text(driver, "A helpful tip");
    driver_point_at(driver, (Vec){900, 600});
    assert_false(driver_sees(driver, "A helpful tip"));
}

TEST(nothing_is_painted_until_something_changes) {
    driver_settle(driver);
    int paints = sampler.paints;
    for (int i = 0; i < 5; i++) app_turn(&driver->app, 10);
    assert_int_equal(sampler.paints, paints);
    ui_wake(driver->app.ui);
    app_turn(&driver->app, -1);
    assert_int_equal(sampler.paints, paints + 1);
}

TEST(the_pointer_hits_the_same_button_at_every_size) {
    static const struct {
        int w, h;
        float scale;
    } SIZES[] = {{1024, 600, 1}, {1920, 1080, 1.5F}, {2560, 1080, 1.5F}, {3840, 2160, 3}};
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        driver_resize(driver, SIZES[i].w, SIZES[i].h);
        assert_float_equal(ui_scale(driver->app.ui), SIZES[i].scale, 0);
        driver_click_at(driver, (Vec){419, 59});
        driver_click_at(driver, (Vec){421, 59});
        assert_int_equal(sampler.presses, i + 1);
    }
}

#define WITH_SAMPLER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_SAMPLER(everything_works_by_mouse_alone),
        WITH_SAMPLER(everything_works_by_keyboard_alone),
        WITH_SAMPLER(everything_works_by_controller_alone),
        WITH_SAMPLER(a_controller_types_on_the_screen),
        WITH_SAMPLER(a_press_that_is_dragged_away_or_disabled_does_nothing),
        WITH_SAMPLER(shortcuts_follow_the_letter_on_azerty_and_the_place_in_cyrillic),
        WITH_SAMPLER(shortcuts_never_fire_while_typing),
        WITH_SAMPLER(a_dialog_shields_what_is_behind_it_and_gives_the_focus_back),
        WITH_SAMPLER(the_key_that_opens_a_dialog_does_not_answer_it),
        WITH_SAMPLER(a_field_edits_whole_characters),
        WITH_SAMPLER(a_paste_is_tidied_and_cut_between_characters),
        WITH_SAMPLER(a_letter_keeps_its_accents_and_an_emoji_its_parts),
        WITH_SAMPLER(a_pasted_line_end_is_one_space_and_pasting_nothing_erases_nothing),
        WITH_SAMPLER(dragging_selects),
        WITH_SAMPLER(a_composition_shows_but_counts_only_once_committed),
        WITH_SAMPLER(any_editing_leaves_clean_text_within_the_limit),
        WITH_SAMPLER(wrapping_breaks_at_spaces_newlines_and_within_a_word_too_long),
        WITH_SAMPLER(a_tooltip_appears_over_what_is_pointed_at),
        WITH_SAMPLER(nothing_is_painted_until_something_changes),
        WITH_SAMPLER(the_pointer_hits_the_same_button_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
