// An X server of the test's own with one real window of the game on it, worked by xdotool.
#pragma once

#include "game/ui/geometry.h"
#include "tests/e2e/process.h"

typedef struct {
    Process server, game;
    char display[32]; // as DISPLAY=:N
    ScratchPath home;
} Desktop;

// Returns once the window fills the screen, which is 1280x720.
Desktop desktop_open(const char *const *game_words);

// Asks the game to quit, and expects it to do so cleanly.
void desktop_close(const Desktop *desktop);

// The parts of those two, for one server that outlasts several games.
Desktop desktop_start(void);
void desktop_launch(Desktop *desktop, const char *const *game_words);
void desktop_quit(const Desktop *desktop);

// In `home`: the screen as it is now, in XWD format.
#define DESKTOP_PIXELS "Xvfb_screen0"

void desktop_xdotool(const Desktop *desktop, const char *const *words);
void desktop_click(const Desktop *desktop, Vec at, const char *button);
