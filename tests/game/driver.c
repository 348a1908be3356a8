#include "tests/game/driver.h"

#include "game/files.h"
#include "game/screens/screens.h"
#include "game/ui/context.h"
#include "tests/support/test.h"

enum { PATIENCE_MS = 120000, MOST_MOVES = 200 };

void driver_launch(Driver *driver, Launch launch) {
    static const char QUIET[] = "{\"discovery\": false}";
    ScratchPath folder = scratch_folder();
    if (launch.folder) SDL_strlcpy(folder.text, launch.folder, sizeof folder.text);
    *driver = (Driver){.folder = folder};
    ScratchPath settings = scratch_path(&folder, "settings.json");
    if (!files_exist(settings.text)) scratch_write(&settings, QUIET, strlen(QUIET));

    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    launch.folder = driver->folder.text;
    assert_true(app_open(&driver->app, &launch));
    driver_resize(driver, 1280, 720);
}

void driver_open(Driver *driver) {
    driver_launch(driver, (Launch){.kind = LAUNCH_TITLE});
}

void driver_enter_lobby(Driver *driver, SessionOptions options) {
    Problem problem;
    assert_true(app_start_session(&driver->app, options, &problem));
    app_push(&driver->app, lobby_screen(&driver->app));
    DRIVER_UNTIL(driver, session_mirror(driver->app.session)->has_lobby);
}

void driver_close(Driver *driver) {
    if (driver->pad) {
        SDL_JoystickClose(driver->pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    }
    app_close(&driver->app);
}

void driver_resize(Driver *driver, int width, int height) {
    ui_resize(driver->app.ui, width, height);
    driver_settle(driver);
}

void driver_settle(Driver *driver) {
    ui_redraw_in(driver->app.ui, 0);
    app_turn(&driver->app, 0);
}

void driver_begin_waiting(Driver *driver) {
    driver->deadline = (int64_t)SDL_GetTicks64() + PATIENCE_MS;
}

static void give_up(const Driver *driver, const char *what) {
    const Ui *ui = driver->app.ui;
    for (size_t at = 0; at < ui->transcript_size; at += strlen(ui->transcript + at) + 1) {
        print_error("  on screen: %s\n", ui->transcript + at);
    }
    fail_msg("never came: %s", what);
}

void driver_wait(Driver *driver, const char *what) {
    if ((int64_t)SDL_GetTicks64() > driver->deadline) give_up(driver, what);
    app_turn(&driver->app, 5);
}

bool driver_sees(const Driver *driver, const char *text) {
    return text_on_screen(driver->app.ui, text);
}

bool driver_can_press(const Driver *driver, const char *name) {
    return input_find(driver->app.ui, name, NULL);
}

void driver_await_text(Driver *driver, const char *text) {
    for (driver_begin_waiting(driver); !driver_sees(driver, text);) driver_wait(driver, text);
}

Rect driver_find(Driver *driver, const char *name) {
    Rect rect;
    driver_begin_waiting(driver);
    while (!input_find(driver->app.ui, name, &rect)) driver_wait(driver, name);
    return rect;
}

static void push(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static SDL_Point in_window(const Driver *driver, Vec at) {
    float scale = ui_scale(driver->app.ui);
    return (SDL_Point){(int)(at.x * scale), (int)(at.y * scale)};
}

void driver_point_at(Driver *driver, Vec at) {
    SDL_Point point = in_window(driver, at);
    push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = point.x, .y = point.y}});
    driver_settle(driver);
}

static void push_button(const Driver *driver, Vec at, int button, bool down) {
    SDL_Point point = in_window(driver, at);
    push((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                .button = (uint8_t)button,
                                .state = down,
                                .clicks = 1,
                                .x = point.x,
                                .y = point.y}});
}

void driver_mouse(Driver *driver, Vec at, int button, bool down) {
    push_button(driver, at, button, down);
    driver_settle(driver);
}

void driver_click_at(Driver *driver, Vec at) {
    push_button(driver, at, SDL_BUTTON_LEFT, true);
    driver_mouse(driver, at, SDL_BUTTON_LEFT, false);
}

void driver_click(Driver *driver, const char *name) {
    driver_click_at(driver, rect_centre(driver_find(driver, name)));
}

void driver_wheel(Driver *driver, Vec at, int notches) {
    driver_point_at(driver, at);
    push((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = notches, .preciseY = (float)notches}});
    driver_settle(driver);
}

void driver_keysym(Driver *driver, SDL_Keysym keysym) {
    push((SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    push((SDL_Event){.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = keysym}});
    driver_settle(driver);
}

void driver_key(Driver *driver, SDL_Keycode key) {
    driver_keysym(driver, (SDL_Keysym){.scancode = SDL_GetScancodeFromKey(key), .sym = key});
}

// As SDL reports typing: a key, and then its text only while text input is on.
void driver_type(Driver *driver, const char *text) {
    for (size_t size = 0; *text; text += size) {
        size = text_next(text, 0);
        SDL_Event typed = {.text.type = SDL_TEXTINPUT};
        memcpy(typed.text.text, text, size);
        if (size == 1)
            push((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDL_tolower(*text)}});
        if (SDL_IsTextInputActive()) push(typed);
    }
    driver_settle(driver);
}

void driver_fill(Driver *driver, const char *field, const char *text) {
    driver_click(driver, field);
    driver_keysym(driver, (SDL_Keysym){.sym = SDLK_a, .mod = KMOD_LCTRL});
    if (!*text) driver_key(driver, SDLK_BACKSPACE);
    driver_type(driver, text);
}

static bool shows_focus_on(const Driver *driver, const char *name) {
    return driver->app.ui->focus.focus_shown && input_has_focus(driver->app.ui, name);
}

void driver_tab_to(Driver *driver, const char *name) {
    for (int moves = 0; !shows_focus_on(driver, name); moves++) {
        if (moves == MOST_MOVES) give_up(driver, name);
        driver_key(driver, SDLK_TAB);
    }
}

static SDL_Joystick *plugged_pad(Driver *driver) {
    if (driver->pad) return driver->pad;
    driver_settle(driver); // the app looks for controllers only after its first frame
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    driver->pad = SDL_JoystickOpen(index);
    assert_non_null(driver->pad);
    SDL_JoystickSetVirtualAxis(driver->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(driver->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    driver_settle(driver);
    return driver->pad;
}

// Both ends of the press are queued before the app runs, so no delay can make it repeat.
void driver_pad(Driver *driver, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(plugged_pad(driver), button, SDL_PRESSED);
    SDL_JoystickUpdate();
    SDL_JoystickSetVirtualButton(driver->pad, button, SDL_RELEASED);
    driver_settle(driver);
}

void driver_axis(Driver *driver, SDL_GameControllerAxis axis, int16_t value) {
    bool trigger =
        axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
    SDL_JoystickSetVirtualAxis(plugged_pad(driver), axis, value);
    SDL_JoystickUpdate();
    SDL_JoystickSetVirtualAxis(driver->pad, axis, trigger ? INT16_MIN : 0);
    driver_settle(driver);
}

static const struct {
    SDL_GameControllerButton button;
    int dx, dy;
} WAYS[] = {{SDL_CONTROLLER_BUTTON_DPAD_UP, 0, -1},
            {SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0, 1},
            {SDL_CONTROLLER_BUTTON_DPAD_LEFT, -1, 0},
            {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1, 0}};

// The first press of the shortest way, by a search back from the goal. -1 if there is none.
static int way_towards(const Targets *targets, const Target *from, const Target *goal) {
    const Target *queue[MAX_TOUCHES] = {goal};
    bool queued[MAX_TOUCHES] = {0};
    queued[goal - targets->items] = true;
    for (int done = 0, count = 1; done < count; done++) {
        for (int i = 0; i < targets->count * 4; i++) {
            const Target *start = &targets->items[i / 4];
            int way = i % 4;
            if (queued[i / 4] || start->layer != goal->layer ||
                (WAYS[way].dx && start->flags & TOUCH_TAKES_X))
                continue;
            if (input_neighbour(targets, start, WAYS[way].dx, WAYS[way].dy) != queue[done])
                continue;
            if (start == from) return way;
            queued[i / 4] = true;
            queue[count++] = start;
        }
    }
    return -1;
}

void driver_pad_to(Driver *driver, const char *name) {
    const Focus *focus = &driver->app.ui->focus;
    for (driver_begin_waiting(driver); !input_target(&focus->last, input_id(name));)
        driver_wait(driver, name);
    for (int moves = 0; !shows_focus_on(driver, name); moves++) {
        const Target *from = input_target(&focus->last, focus->focus);
        const Target *goal = input_target(&focus->last, input_id(name));
        int way = from && goal && focus->focus_shown ? way_towards(&focus->last, from, goal) : 0;
        if (way < 0 || moves == MOST_MOVES) give_up(driver, name);
        driver_pad(driver, WAYS[int_max(way, 0)].button);
    }
}

void driver_drop(Driver *driver, const char *path) {
    SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path); // the app frees it
    assert_int_equal(SDL_PushEvent(&event), 1);
    driver_settle(driver);
}

void driver_pictures(Driver *driver, const char *name) {
    static const SDL_Point SIZES[] = {{1024, 600}, {2560, 1440}, {1280, 720}};
    const char *folder = SDL_getenv("SPELLMOOT_PICTURES");
    for (size_t i = 0; folder && i < COUNT(SIZES); i++) {
        char path[FILE_PATH_BYTES];
        SDL_snprintf(path, sizeof path, "%s/%s-%d.bmp", folder, name, SIZES[i].y);
        driver_resize(driver, SIZES[i].x, SIZES[i].y);
        assert_true(ui_save_picture(driver->app.ui, path));
    }
}
