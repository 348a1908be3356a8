// Turns SDL's keyboard, mouse and controller events into the toolkit's inputs.
#pragma once

#include "game/ui/input.h"

#include <SDL.h>

typedef enum {
    INPUT_NONE,
    INPUT_PRESS,
    INPUT_RELEASE,
    INPUT_SECONDARY,
    INPUT_WHEEL,
    INPUT_KEY,
    INPUT_PAD,
    INPUT_TEXT,
    INPUT_COMPOSITION,
    INPUT_FILE
} InputKind;

typedef struct {
    InputKind kind;
    SDL_Keycode key;
    bool shift, command, repeat; // command is Ctrl, or Cmd on a Mac
    PadButton pad;
    int dx, dy;  // a direction, from keys or a controller
    bool accept; // presses whatever has the focus
    int clicks;
    float wheel;
    const char *text; // lasts as long as the event does
    bool from_screen; // from the keyboard on screen, so it goes to the field behind that
} Input;

typedef struct {
    bool started;
    int8_t axes[SDL_CONTROLLER_AXIS_MAX]; // -1, 0 or 1
    Input held;                           // a direction that repeats
    int64_t repeat_at, used_at;
} Pads;

Input events_translate(const SDL_Event *event, Pads *pads, int64_t now);

// Finding controllers is slow, so the first call should come after the first frame.
void events_poll_pads(Pads *pads);
int64_t events_pads_due(const Pads *pads, int64_t now); // when to poll again
Input events_repeat(Pads *pads, int64_t now);
