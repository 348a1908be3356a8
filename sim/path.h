// How pieces move: one check of a path square by square, and the shortest paths that pass it.
#pragma once

#include "sim/reason.h"
#include "sim/state.h"

// The squares entered, without the one left. A flight is one square.
typedef struct {
    int16_t length;
    Square squares[MAX_MOVEMENT];
} Path;

static inline Square path_end(const Path *path, Square if_empty) {
    return path->length > 0 ? path->squares[path->length - 1] : if_empty;
}

typedef enum { GAIT_ROOTED, GAIT_WALK, GAIT_FLY, GAIT_STEP_OUT } Gait;

// A piece on its way somewhere.
typedef struct {
    Piece piece;
    Gait gait;
    Square start, at;
    int budget;    // half-squares: the last step of a walk may overspend, a flight may not
    bool engaged;  // it cannot go on
    bool slippery; // it is never engaged
    bool boarded;  // it has entered a mount or a shelter
    bool planning; // simultaneous turns: other beings may be gone by the time that it comes
} Mover;

// The piece (which must exist) with the movement that it has left if it is in mid-activation, and
// otherwise as it would set out on its owner's turn, once it had broken away.
Mover mover_of(const Rules *rules, const State *state, PieceId id);

// The same, without the search, for a caller that knows the piece's square.
Mover mover_on(const Rules *rules, const State *state, Square square, PieceId id);

// Whether it is a wizard on a mount or in a shelter, where he can neither strike nor shoot.
static inline bool mover_is_inside(const Mover *mover) {
    return mover->boarded || (mover->gait == GAIT_STEP_OUT && mover->at == mover->start);
}

// Whether it has to roll before it can leave its square.
bool mover_must_break_away(const Rules *rules, const State *state, const Mover *mover);

// Whether it is a wizard who could ride or shelter in the top piece there.
bool mover_can_board(const Rules *rules, const State *state, const Mover *mover, Square square);

// These take the step or the path if it is legal, changing the mover and not the state.
Reason mover_step(const Rules *rules, const State *state, Mover *mover, Square to);
Reason mover_follow(const Rules *rules, const State *state, Mover *mover, const Path *path);

// Classic turns: whether it is placed to strike at that square, whatever stands there.
Reason mover_check_strike(const Mover *mover, Square target);

// Every square on which a mover can stop.
typedef struct {
    Mover mover;
    Square previous[SQUARE_COUNT]; // NO_SQUARE where it cannot, and on its own square
    Square clear[SQUARE_COUNT];    // the same by paths that need no other piece to leave
    int8_t budget[SQUARE_COUNT];   // left on arrival
    bool engaged[SQUARE_COUNT];    // a threat stands beside it now
} Reach;

void reach_find(const Rules *rules, const State *state, const Mover *mover, Reach *reach);
// Quicker, for a walker: only the squares from which its budget could still bring it beside `goal`.
void reach_find_towards(const Rules *rules, const State *state, const Mover *mover, Square goal,
                        Reach *reach);

static inline bool reach_has(const Reach *reach, Square square) {
    return reach->previous[square] != NO_SQUARE;
}

// The shortest path to a square in reach, a clear one if there is one; empty for any other.
Path reach_path(const Reach *reach, Square to);

// Where it is cheapest to go to strike at `target`: its own square if it need not move, and
// NO_SQUARE if it cannot get there. It does not ask whether the target may be struck.
Square reach_approach(const State *state, const Reach *reach, Square target);
