// The spells in a hand, as slips that show the chance of casting each.
#pragma once

#include "game/ui/ui.h"
#include "sim/secrets.h"

typedef struct {
    int colour;
    SpellId chosen;
    bool inviting; // a spell is to be chosen now
} HandLook;

// Either may be NO_SPELL.
typedef struct {
    SpellId pointed, clicked;
} HandTouch;

// Slips are named "spell 0", "spell 1" and so on, for input_focus.
HandTouch hand_draw(Ui *ui, Rect panel, const View *view, HandLook look);

// The spell's first slip, or the whole panel if it is not in the hand.
Rect hand_slip(Rect panel, const SeatSecrets *secrets, SpellId spell);
void hand_focus(Ui *ui, const SeatSecrets *secrets, SpellId spell);

Rect hand_spare_room(Rect panel, const SeatSecrets *secrets); // below the last slip

int hand_chance(const View *view, SpellId spell);
