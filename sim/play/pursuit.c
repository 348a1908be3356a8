#include "sim/play/pursuit.h"

enum { ACROSS_THE_BOARD = 60, OUT_OF_REACH = -1 }; // half-squares

typedef struct {
    const Mover *mover;
    const Reach *reach; // NULL for a flyer
    Square goal;
    int close_enough;
} Chase;

static int cost_of(const Chase *chase, Square square) {
    const Mover *mover = chase->mover;
    const Reach *reach = chase->reach;
    if (reach)
        return reach_has(reach, square) ? mover->budget - reach->budget[square] : OUT_OF_REACH;
    int distance = square_distance(mover->at, square);
    return distance <= mover->budget ? distance : OUT_OF_REACH;
}

static int gap_at(const Chase *chase, Square square) {
    return int_max(square_distance(square, chase->goal), chase->close_enough);
}

// Among the squares within `radius` of `centre`, and the mover's own.
static Square best_stop(const State *state, const Chase *chase, Square centre, int radius) {
    Squares squares;
    square_list_within(centre, radius, &squares);
    Square best = chase->mover->at;
    int best_gap = gap_at(chase, best);
    int best_cost = 0;
    for (int i = 0; i < squares.count; i++) {
        Square square = squares.list[i];
        int gap = gap_at(chase, square);
        if (gap > best_gap || !state_is_open(state, square)) continue;
        int cost = cost_of(chase, square);
        if (cost == OUT_OF_REACH || (gap == best_gap && cost >= best_cost)) continue;
        best = square;
        best_gap = gap;
        best_cost = cost;
    }
    return best;
}

// Both look beside the goal first, which is far less work and nearly always enough.
Square pursuit_stride(const Rules *rules, const State *state, const Mover *walker, Square goal) {
    Mover scout = *walker;
    Reach reach;
    Chase chase = {&scout, &reach, goal, BESIDE};
    scout.slippery = true;
    scout.budget = square_distance(scout.at, goal);
    reach_find_towards(rules, state, &scout, goal, &reach);
    Square stop = best_stop(state, &chase, goal, BESIDE);
    if (stop == scout.at) {
        scout.budget = ACROSS_THE_BOARD;
        reach_find(rules, state, &scout, &reach);
        stop = best_stop(state, &chase, goal, square_distance(scout.at, goal));
    }
    if (stop == scout.at) return NO_SQUARE;
    while (reach.previous[stop] != scout.at) stop = reach.previous[stop];
    return stop;
}

Square pursuit_landing(const State *state, const Mover *flyer, Square goal, int close_enough) {
    Chase chase = {flyer, NULL, goal, close_enough};
    Square stop = best_stop(state, &chase, goal, BESIDE);
    return stop != flyer->at ? stop : best_stop(state, &chase, flyer->at, flyer->budget);
}
