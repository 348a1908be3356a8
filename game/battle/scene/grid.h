// Where the board's squares lie on screen.
#pragma once

#include "game/ui/geometry.h"
#include "sim/square.h"

#include <math.h>

typedef struct {
    Vec corner;
    float side; // of one square
} Grid;

static inline Rect grid_bounds(Grid grid) {
    return (Rect){grid.corner.x, grid.corner.y, grid.side * BOARD_W, grid.side * BOARD_H};
}

static inline Rect grid_rect(Grid grid, Square square) {
    return (Rect){grid.corner.x + grid.side * (float)square_x(square),
                  grid.corner.y + grid.side * (float)square_y(square), grid.side, grid.side};
}

static inline Vec grid_centre(Grid grid, Square square) {
    return rect_centre(grid_rect(grid, square));
}

// NO_SQUARE off the board.
static inline Square grid_square(Grid grid, Vec point) {
    return square_at((int)floorf((point.x - grid.corner.x) / grid.side),
                     (int)floorf((point.y - grid.corner.y) / grid.side));
}
