// The board's geometry. Squares are numbered in board order: row by row from the top left.
#pragma once

#include <stdlib.h>

#include "sim/base/basics.h"

enum { BOARD_W = 15, BOARD_H = 10, SQUARE_COUNT = BOARD_W * BOARD_H, NO_SQUARE = -1 };
enum { DIRECTION_COUNT = 8 };

typedef int16_t Square;

static inline bool square_exists(int square) {
    return square >= 0 && square < SQUARE_COUNT;
}

// NO_SQUARE off the board.
static inline Square square_at(int x, int y) {
    return x >= 0 && x < BOARD_W && y >= 0 && y < BOARD_H ? y * BOARD_W + x : NO_SQUARE;
}

static inline int square_x(Square square) {
    return square % BOARD_W;
}

static inline int square_y(Square square) {
    return square / BOARD_W;
}

// In half-squares: a straight step is 2 and a diagonal one 3.
static inline int square_distance(Square a, Square b) {
    int dx = abs(square_x(a) - square_x(b));
    int dy = abs(square_y(a) - square_y(b));
    return 2 * int_max(dx, dy) + int_min(dx, dy);
}

static inline bool square_adjacent(Square a, Square b) {
    return a != b && square_distance(a, b) <= 3;
}

// Directions run clockwise from up-left. NO_SQUARE off the board.
static inline Square square_neighbour(Square square, int direction) {
    static const int8_t DX[DIRECTION_COUNT] = {-1, 0, 1, 1, 1, 0, -1, -1};
    static const int8_t DY[DIRECTION_COUNT] = {-1, -1, -1, 0, 1, 1, 1, 0};
    return square_at(square_x(square) + DX[direction], square_y(square) + DY[direction]);
}
