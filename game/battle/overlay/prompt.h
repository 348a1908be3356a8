// A note over the board that can point at something: a lesson, a hint or the match's outcome.
#pragma once

#include "game/battle/panels/layout.h"
#include "sim/secrets.h"

typedef enum {
    SPOT_NONE,
    SPOT_SQUARE, // square
    SPOT_SPELL,  // spell, in the hand
    SPOT_HAND,
    SPOT_CARD,
    SPOT_METER, // law and chaos
    SPOT_BUTTON // End turn
} Spot;

typedef struct {
    const char *title;  // may be NULL
    const char *text;   // NULL: there is no prompt
    const char *button; // may be NULL. Its name for input_focus is "prompt"
    Spot spot;
    Square square;
    SpellId spell;
} Prompt;

// It keeps clear of `taken`, which may be empty. True when its button is pressed.
bool prompt_draw(Ui *ui, const Layout *layout, const View *view, const Prompt *prompt, Rect taken);

// Where on the board a box of this size is least in the way. `subject` may be NO_SQUARE.
Rect prompt_place(Grid grid, const View *view, Vec size, Square subject, Rect taken);
