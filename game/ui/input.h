// Mouse, keyboard and controller as one kind of input. A pass carries at most one input, and the
// first caller that it concerns takes it. Nothing behind a dialog gets any.
//
// Arrows, the d-pad and the left stick move the focus by direction, and Tab in drawing order.
// Enter and A press the focused thing. With no focus shown, Enter is an ordinary shortcut; Space
// presses the focused thing when it is nobody's shortcut.
#pragma once

#include "game/ui/ui.h"

#include <SDL_keycode.h>

typedef enum { DEVICE_MOUSE, DEVICE_KEYBOARD, DEVICE_PAD } Device;

typedef enum {
    PAD_NONE,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LB,
    PAD_RB,
    PAD_BACK,
    PAD_START,
    PAD_LT,
    PAD_RT
} PadButton;

// A key that types no Latin letter or digit on the player's layout counts as the one in its place
// on a US keyboard. While a field is being typed in, only Escape and the F keys are shortcuts.
typedef struct {
    SDL_Keycode key;
    PadButton pad;
} Shortcut;

#define SHORTCUT_BACK ((Shortcut){SDLK_ESCAPE, PAD_B})

typedef enum {
    TOUCH_DISABLED = 1,   // can be hovered and focused, to say why, but not pressed
    TOUCH_TAKES_X = 2,    // gets left and right in `dx` while focused
    TOUCH_TAKES_Y = 4,    // gets up and down in `dy`
    TOUCH_MOUSE_ONLY = 8, // never focused
    TOUCH_DEFAULT = 16,   // where the focus starts
} TouchFlag;

typedef struct {
    bool hovered;   // under the pointer, while the mouse is in use
    bool focused;   // has the focus, while keys or a controller are in use
    bool held;      // the left button went down here and is still down
    bool clicked;   // by mouse, Enter or A
    bool secondary; // right button
    int dx, dy;
} Touch;

// Makes `rect` something to point at. `name` tells it from the others on screen, and tests find it
// by that name. Where two overlap, the later one gets the mouse.
Touch input_touch(Ui *ui, const char *name, Rect rect, unsigned flags);

bool input_shortcut(Ui *ui, Shortcut shortcut);
void input_take(Ui *ui);              // nobody else gets this pass's input
float input_wheel(Ui *ui, Rect over); // notches, positive upwards

Device input_device(const Ui *ui); // the one last used
Vec input_pointer(const Ui *ui);
void input_centre_pointer(Ui *ui); // if the mouse is in use

void input_focus(Ui *ui, const char *name); // NULL: nothing. A focused field starts typing.
bool input_has_focus(const Ui *ui, const char *name);
void input_reset(Ui *ui); // for a new screen: the focus goes to where it starts
void input_move_focus(Ui *ui, int dx, int dy); // to leave something that takes the arrows

// Where the last pass put something that can be pressed now.
bool input_find(const Ui *ui, const char *name, Rect *rect);
