// What is drawn on the board to show a player's options and plans.
#pragma once

#include "game/battle/orders/marks.h"
#include "game/battle/scene/grid.h"
#include "game/battle/scene/scene.h"
#include "game/ui/palette.h"
#include "game/ui/ui.h"

// What every overlay is drawn on.
typedef struct {
    Ui *ui;
    Grid grid;
    const Scene *scene;
} Overlay;

// Under the pieces. A hostile reach is told from one's own by its crosses as well as its colour.
void overlay_draw_marks(const Overlay *overlay, const Marks *marks, bool hostile, float opacity);

// The rest go over the pieces.
void overlay_draw_mark_signs(const Overlay *overlay, const Marks *marks);
void overlay_draw_brackets(const Overlay *overlay, Square square, Color color);
void overlay_draw_intent(const Overlay *overlay, const Commander *commander, const Intent *intent);
void overlay_draw_order(const Overlay *overlay, const Order *order, Color color);

// The odds, or the reason why not, beside the square and clear of the path.
void overlay_draw_tip(const Overlay *overlay, const Commander *commander, const Intent *intent);
