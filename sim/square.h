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

// The casts spare a division's care for signs, in the hottest code of the rules.
static inline int square_x(Square square) {
    return (uint8_t)square % BOARD_W;
}

static inline int square_y(Square square) {
    return (uint8_t)square / BOARD_W;
}

// In half-squares: a straight step is 2 and a diagonal one 3.
enum { BESIDE = 3 }; // the distance of the farthest neighbour
static inline int square_distance(Square a, Square b) {
    int dx = abs(square_x(a) - square_x(b));
    int dy = abs(square_y(a) - square_y(b));
    return 2 * int_max(dx, dy) + int_min(dx, dy);
}

static inline bool square_adjacent(Square a, Square b) {
    return a != b && square_distance(a, b) <= BESIDE;
}

// Directions run clockwise from up-left, so the even ones are diagonal. A set has a bit for each.
typedef unsigned Directions;

// Those that stay on the board.
static inline Directions square_exits(Square square) {
    int x = square_x(square);
    int y = square_y(square);
    return (y == 0 ? 0xf8 : 0xff) & (x == BOARD_W - 1 ? 0xe3 : 0xff) &
           (y == BOARD_H - 1 ? 0x8f : 0xff) & (x == 0 ? 0x3e : 0xff);
}

// The direction must be one of the square's exits.
static inline Square square_towards(Square square, int direction) {
    static const int8_t OFFSETS[DIRECTION_COUNT] = {-BOARD_W - 1, -BOARD_W, -BOARD_W + 1, 1,
                                                    BOARD_W + 1,  BOARD_W,  BOARD_W - 1,  -1};
    return square + OFFSETS[direction];
}

// NO_SQUARE off the board.
static inline Square square_neighbour(Square square, int direction) {
    return square_exits(square) >> direction & 1 ? square_towards(square, direction) : NO_SQUARE;
}

// Takes the first direction out of a set that is not empty.
static inline int directions_take(Directions *directions) {
    int direction = __builtin_ctz(*directions);
    *directions &= *directions - 1;
    return direction;
}

typedef struct {
    int count;
    Square list[SQUARE_COUNT];
} Squares;

// The squares at most this far from the centre, itself included, in board order.
void square_list_within(Square centre, int distance, Squares *within);
