#include "game/app.h"

#include "game/screens/screens.h"
#include "game/ui/widgets.h"

#include <SDL_error.h>
#include <assert.h>
#include <stdio.h>

void app_push(App *app, Screen screen) {
    assert(app->depth < APP_MAX_SCREENS);
    app->screens[app->depth++] = screen;
    app->moved = true;
}

void app_pop(App *app) {
    assert(app->depth > 0 && app->closing_count < APP_MAX_SCREENS);
    app->closing[app->closing_count++] = app->screens[--app->depth];
    app->moved = true;
}

void app_replace(App *app, Screen screen) {
    app_pop(app);
    app_push(app, screen);
}

void app_leave_match(App *app) {
    while (app->depth > 1) app_pop(app);
    app->leaving = true;
}

bool app_start_session(App *app, SessionOptions options, Problem *problem) {
    assert(!app->session);
    options.folder = app->folder;
    options.wake = ui_wake;
    options.wake_data = app->ui;
    app->session = session_start(&options, problem);
    return app->session != NULL;
}

void app_alert(App *app, const char *title, const char *text) {
    app->alert_title = title;
    problem_set(&app->alert, "%s", text);
    ui_invalidate(app->ui);
}

void app_save_settings(App *app) {
    if (settings_save(&app->settings, app->folder)) return;
    ui_toast(app->ui, "The settings could not be saved. Is the disk full or read-only?");
}

static void close_what_was_left(App *app) {
    for (int i = 0; i < app->closing_count; i++) {
        if (app->closing[i].close) app->closing[i].close(app->closing[i].self);
    }
    app->closing_count = 0;
    if (!app->leaving) return;
    session_stop(app->session);
    app->session = NULL;
    app->leaving = false;
}

static void take_dropped_file(App *app, const char *path) {
    if (app->session) {
        ui_toast(app->ui, "Leave this match before opening another.");
        return;
    }
    app_leave_match(app);
    close_what_was_left(app);
    open_match_file(app, path);
}

static void tend_audio(App *app) {
    int due = audio_tick(&app->audio, app->settings.volume, ui_now(app->ui));
    if (due >= 0) ui_redraw_in(app->ui, due);
}

static void run_pass(Ui *ui, void *data) {
    App *app = data;
    if (ui_dropped_file(ui)) take_dropped_file(app, ui_dropped_file(ui));
    app->arrived = app->moved;
    app->moved = false;
    for (int i = 0; i < app->depth - 1; i++)
        if (app->screens[i].tend) app->screens[i].tend(app->screens[i].self);
    Screen top = app->screens[app->depth - 1];
    tend_audio(app);
    top.frame(app, top.self);
    tend_audio(app); // the screen may have opened the device
    if (app->alert_title && ui_ask(ui, app->alert_title, app->alert.text, "OK", NULL)) {
        app->alert_title = NULL;
    }
    if (input_shortcut(ui, (Shortcut){.key = SDLK_F11})) {
        app->settings.full_screen = !app->settings.full_screen;
        ui_set_full_screen(ui, app->settings.full_screen);
        app_save_settings(app);
    }
    close_what_was_left(app);
    if (!app->moved) return;
    input_reset(ui);
    ui_forget_pictures(ui);
}

static void follow_launch(App *app, const Launch *launch) {
    switch (launch->kind) {
    case LAUNCH_TITLE: break;
    case LAUNCH_HOST: open_hosted_match(app, &launch->session); break;
    case LAUNCH_JOIN: app_push(app, join_screen(app, &launch->session.client)); break;
    case LAUNCH_FILE: open_match_file(app, launch->file); break;
    }
}

bool app_open(App *app, const Launch *launch) {
    *app = (App){.folder = launch->folder};
    Problem problem;
    bool readable = settings_load(&app->settings, app->folder, &problem);
    app->ui = ui_open("Spellmoot", app->settings.full_screen);
    if (!app->ui) {
        (void)fprintf(
            stderr,
            "spellmoot: cannot open a window: %s\n"
            "These need none: spellmoot host --headless, spellmoot join ADDRESS --bot LEVEL,\n"
            "spellmoot simulate, verify and rules. See spellmoot --help.\n",
            SDL_GetError());
        return false;
    }
    if (!readable) ui_toast(app->ui, problem.text);
    app_push(app, title_screen());
    follow_launch(app, launch);
    return true;
}

bool app_turn(App *app, int patience_ms) {
    return ui_turn(app->ui, run_pass, app, patience_ms);
}

void app_close(App *app) {
    app_leave_match(app);
    app_pop(app);
    close_what_was_left(app);
    audio_close(&app->audio);
    ui_close(app->ui);
}

int app_run(const Launch *launch) {
    App app;
    if (!app_open(&app, launch)) return 1;
    for (bool open = true; open;) open = app_turn(&app, -1);
    app_close(&app);
    return 0;
}
