// Runs the real app in a window that nobody sees, and uses it as a player would: every input goes
// through SDL's event queue. Whatever waits fails the test after two minutes, and names what is on
// screen instead. Only one driver can be open at a time.
#pragma once

#include "game/app.h"
#include "game/ui/input.h"
#include "tests/net/scratch.h"

#include <SDL.h>

typedef struct {
    App app;
    ScratchPath folder; // the player's
    SDL_Joystick *pad;
    int64_t deadline;
} Driver;

// At the title, with a new folder.
void driver_open(Driver *driver);
// A launch with no folder gets a new one. A folder without settings gets them with discovery off.
void driver_launch(Driver *driver, Launch launch);
// Starts a session from the title, and shows its lobby.
void driver_enter_lobby(Driver *driver, SessionOptions options);
void driver_close(Driver *driver);
void driver_resize(Driver *driver, int width, int height);

// Lets the app handle what is queued, and paint.
void driver_settle(Driver *driver);

#define DRIVER_UNTIL(driver, condition)                                                            \
    for (driver_begin_waiting(driver); !(condition);) driver_wait(driver, #condition)
void driver_begin_waiting(Driver *driver);
void driver_wait(Driver *driver, const char *what);

bool driver_sees(const Driver *driver, const char *text);      // part of any line that is drawn
bool driver_can_press(const Driver *driver, const char *name); // see input_touch
void driver_await_text(Driver *driver, const char *text);
Rect driver_find(Driver *driver, const char *name); // waits until it can be pressed

// The mouse, in logical units.
void driver_point_at(Driver *driver, Vec at);
void driver_mouse(Driver *driver, Vec at, int button, bool down);
void driver_click_at(Driver *driver, Vec at);
void driver_click(Driver *driver, const char *name);
void driver_wheel(Driver *driver, Vec at, int notches);

void driver_key(Driver *driver, SDL_Keycode key);
void driver_keysym(Driver *driver, SDL_Keysym keysym); // for modifiers and other layouts
void driver_type(Driver *driver, const char *text);
void driver_fill(Driver *driver, const char *field, const char *text); // click, select all, type
void driver_tab_to(Driver *driver, const char *name);

// SDL's virtual controller, plugged in on first use.
void driver_pad(Driver *driver, SDL_GameControllerButton button);
void driver_axis(Driver *driver, SDL_GameControllerAxis axis, int16_t value);
// Finds a way with the d-pad alone, or fails.
void driver_pad_to(Driver *driver, const char *name);

void driver_drop(Driver *driver, const char *path);

// If SPELLMOOT_PICTURES names a folder, writes NAME-600.bmp, NAME-1440.bmp and NAME-720.bmp there.
void driver_pictures(Driver *driver, const char *name);
