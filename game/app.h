// The program with a window: a stack of screens, of which only the top one runs, and what they
// share.
#pragma once

#include "game/launch.h"
#include "game/settings.h"
#include "game/ui/ui.h"

typedef struct App App;

// A screen allocates `self` in its own opening function, and frees it in `close`.
typedef struct {
    void (*frame)(App *app, void *self); // one pass: see game/ui/ui.h
    void (*close)(void *self);           // may be NULL
    void *self;
} Screen;

enum { APP_MAX_SCREENS = 8 };

struct App {
    Ui *ui;
    Settings settings;
    const char *folder;      // the player's, ending in a separator
    struct Session *session; // the match in hand or NULL; the top screen polls it

    Screen screens[APP_MAX_SCREENS]; // the rest is the app's own
    int depth;
    Screen closing[APP_MAX_SCREENS];
    int closing_count;
    bool leaving;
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

void app_save_settings(App *app);
