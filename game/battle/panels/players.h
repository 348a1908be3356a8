// The panel that lists the wizards, and who is awaited, ready, away or beaten.
#pragma once

#include "game/battle/scene/scene.h"
#include "game/ui/ui.h"

// With too little room for names, it shows two rows of emblems.
float players_height(int seat_count, float room);

// Returns the seat under the pointer, or NO_SEAT.
Seat players_draw(Ui *ui, Rect panel, const Scene *scene);
