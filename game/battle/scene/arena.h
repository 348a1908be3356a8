// Draws a scene: the ground first, then whatever the caller marks on it, then the pieces.
#pragma once

#include "game/battle/scene/grid.h"
#include "game/battle/scene/scene.h"
#include "game/ui/ui.h"
#include "sim/secrets.h"

// What the viewer adds to the public board. All zeroes is nothing.
typedef struct {
    const SeatSecrets *secrets; // whose illusions to mark
    PieceId lifted;
    float lift; // 0 to 1
} Viewpoint;

void arena_draw_ground(Ui *ui, Grid grid, const Scene *scene);

// Asks for further frames while anything moves.
void arena_draw_pieces(Ui *ui, Grid grid, const Scene *scene, Viewpoint viewpoint);
