// The window and its loop. A screen is one function that both reads input and draws. It runs in
// passes: once for each input, with drawing switched off, and then once to paint. So it may run
// several times a frame, and must take time from ui_now, never from counting calls.
//
// Positions are logical units. The window is at least 1024x600 of them, and beyond 1280x720 the
// units grow, so that 2560x1440 pixels are 1280x720 units.
#pragma once

#include "game/ui/geometry.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Ui Ui;
typedef void UiScreen(Ui *ui, void *data);

// NULL, with the cause in SDL_GetError, when no window can open.
Ui *ui_open(const char *title, bool full_screen);
void ui_close(Ui *ui);

// Sleeps until there is something to do or `patience_ms` pass (negative: no limit), hands the input
// to `screen` and paints. False once the window has been told to close.
bool ui_turn(Ui *ui, UiScreen *screen, void *data, int patience_ms);
void ui_quit(Ui *ui);

Rect ui_bounds(const Ui *ui);
float ui_scale(const Ui *ui);             // pixels to a unit
float ui_snap(const Ui *ui, float units); // rounded down to whole pixels
bool ui_painting(const Ui *ui);           // false in a pass that draws nothing

int64_t ui_now(const Ui *ui);     // milliseconds, the same throughout a pass
int64_t ui_idle_ms(const Ui *ui); // since the last input
bool ui_visible(const Ui *ui);

// Nothing is painted unless there was input or one of these was called.
void ui_animate(Ui *ui); // another frame, at 60 a second
void ui_redraw_in(Ui *ui, int64_t ms);
void ui_invalidate(Ui *ui); // what is on screen has changed: lay it out again, and paint
void ui_wake(void *ui);     // from any thread

// For a new screen, so that the last one's pictures are not held beside its own.
void ui_forget_pictures(Ui *ui);

void ui_ask_attention(Ui *ui); // does nothing while the window has the keyboard
void ui_set_full_screen(Ui *ui, bool on);
void ui_resize(Ui *ui, int width, int height); // between turns
const char *ui_dropped_file(const Ui *ui);     // a path for one pass, else NULL

// Writes what was last painted as a BMP file.
bool ui_save_picture(const Ui *ui, const char *path);
