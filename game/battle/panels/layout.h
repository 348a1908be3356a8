// How the battle shares out the window.
#pragma once

#include "game/battle/scene/grid.h"
#include "game/ui/ui.h"

typedef struct {
    Rect top;
    Grid grid;
    Rect strip;                       // below the board
    Rect players, card, hand, button; // the right column, from the top
} Layout;

Layout layout_battle(const Ui *ui, int seat_count);
