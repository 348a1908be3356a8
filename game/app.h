// The program with a window: a stack of screens, of which only the top one is drawn, and what they
// share.
#pragma once

#include "game/audio/audio.h"
#include "game/launch.h"
#include "game/settings.h"
#include "game/ui/ui.h"

typedef struct App App;

// A screen allocates `self` in its own opening function, and frees it in `close`.
typedef struct {
    void (*frame)(App *app, void *self); // one pass: see game/ui/ui.h
    void (*close)(void *self);           // may be NULL
    void *self;
    void (*tend)(void *self); // in place of `frame` while another screen covers it; may be NULL
} Screen;

enum { APP_MAX_SCREENS = 8 };

struct App {
    Ui *ui;
    Audio audio; // a sound plays on when the screen changes
    Settings settings;
    const char *folder; // the player's, ending in a separator
    Session *session;   // the match in hand or NULL; one screen at a time polls it
    bool arrived;       // this is the top screen's first pass since it came to the top

    Screen screens[APP_MAX_SCREENS]; // the rest is the app's own
    int depth;
    Screen closing[APP_MAX_SCREENS];
    int closing_count;
    bool moved, leaving;
    const char *alert_title;
    Problem alert;
};

// Runs until the window closes, and returns the exit status.
int app_run(const Launch *launch);

// The parts of app_run. app_open says why on standard error when it fails.
bool app_open(App *app, const Launch *launch);
bool app_turn(App *app, int patience_ms);
void app_close(App *app);

// A screen that is taken off the stack, and a session that is left, last until the pass ends.
void app_push(App *app, Screen screen);
void app_pop(App *app);
void app_replace(App *app, Screen screen);
void app_leave_match(App *app); // closes the session and goes back to the title

// Starts app->session. The folder and the wake-up are filled in here.
bool app_start_session(App *app, SessionOptions options, Problem *problem);

// A message that stays over any screen until it is dismissed. `title` is not copied.
void app_alert(App *app, const char *title, const char *text);

void app_save_settings(App *app);
