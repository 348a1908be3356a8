#include "sim/path.h"

#include <string.h>

static Gait gait_of(const Piece *piece, Stats stats, bool inner) {
    if (inner) return piece->species == SPECIES_WIZARD ? GAIT_STEP_OUT : GAIT_ROOTED;
    if (stats.movement == 0) return GAIT_ROOTED;
    return stats.flying ? GAIT_FLY : GAIT_WALK;
}

static int full_budget(Gait gait, Stats stats) {
    switch (gait) {
    case GAIT_WALK: return 2 * stats.movement;
    case GAIT_FLY: return 2 * stats.movement + 1;
    case GAIT_STEP_OUT: return 1;
    case GAIT_ROOTED: break;
    }
    return 0;
}

Mover mover_on(const Rules *rules, const State *state, Square square, PieceId id) {
    const Piece *piece = state_piece_on(state, square, id);
    Stats stats = piece_stats(rules, state, piece);
    Gait gait = gait_of(piece, stats, piece != &state->top[square]);
    bool active = state->active.piece == id;
    return (Mover){
        .piece = *piece,
        .gait = gait,
        .start = square,
        .at = square,
        .budget = active ? state->active.budget : full_budget(gait, stats),
        .engaged = active && state->active.engaged,
        .slippery = piece_in_shadow_form(state, piece),
        .planning = state->turns == TURNS_SIMULTANEOUS,
    };
}

Mover mover_of(const Rules *rules, const State *state, PieceId id) {
    return mover_on(rules, state, state_locate(state, id), id);
}

bool mover_must_break_away(const Rules *rules, const State *state, const Mover *mover) {
    return state->active.piece != mover->piece.id && mover->gait != GAIT_ROOTED &&
           !mover->slippery && state->inner[mover->start].id == NO_PIECE &&
           state_threatened(rules, state, mover->piece.owner, mover->start);
}

bool mover_can_board(const Rules *rules, const State *state, const Mover *mover, Square square) {
    return mover->piece.species == SPECIES_WIZARD && state->inner[square].id == NO_PIECE &&
           piece_can_carry(rules, &state->top[square], mover->piece.owner);
}

// A wizard steps out on the first tick, before anyone can have left.
static bool may_be_vacated(const Rules *rules, const State *state, const Mover *mover,
                           Square square) {
    return mover->planning && mover->gait != GAIT_STEP_OUT &&
           kind_is_being(piece_kind(rules, &state->top[square]));
}

static Reason check_stride(const Rules *rules, const State *state, const Mover *mover, Square to) {
    if (!square_exists(to)) return REASON_MALFORMED;
    if (mover->gait == GAIT_ROOTED) return REASON_CANNOT_MOVE;
    if (mover->engaged) return REASON_ENGAGED;
    if (mover->boarded && !may_be_vacated(rules, state, mover, mover->at)) return REASON_OCCUPIED;
    if (mover->budget <= 0) return REASON_NO_MOVEMENT_LEFT;
    if (to == mover->at) return REASON_BROKEN_PATH;
    if (mover->gait == GAIT_FLY)
        return square_distance(mover->at, to) <= mover->budget ? REASON_OK : REASON_TOO_FAR;
    return square_adjacent(mover->at, to) ? REASON_OK : REASON_BROKEN_PATH;
}

Reason mover_step(const Rules *rules, const State *state, Mover *mover, Square to) {
    Reason reason = check_stride(rules, state, mover, to);
    if (reason != REASON_OK) return reason;

    bool open = state_is_open(state, to) || to == mover->start;
    bool boards = !open && mover_can_board(rules, state, mover, to);
    if (!open && !boards && !may_be_vacated(rules, state, mover, to)) return REASON_OCCUPIED;

    mover->budget = mover->gait == GAIT_WALK ? mover->budget - square_distance(mover->at, to) : 0;
    mover->at = to;
    mover->boarded = boards;
    mover->engaged = !boards && !mover->slippery && !mover->planning &&
                     state_threatened(rules, state, mover->piece.owner, to);
    return REASON_OK;
}

Reason mover_follow(const Rules *rules, const State *state, Mover *mover, const Path *path) {
    if (path->length < 0 || path->length > MAX_MOVEMENT) return REASON_MALFORMED;
    Mover ahead = *mover;
    for (int i = 0; i < path->length; i++) {
        Reason reason = mover_step(rules, state, &ahead, path->squares[i]);
        if (reason != REASON_OK) return reason;
    }
    *mover = ahead;
    return REASON_OK;
}

Reason mover_check_strike(const Mover *mover, Square target) {
    if (mover_is_inside(mover)) return REASON_STEP_OUT_FIRST;
    bool ready = mover->engaged || mover->budget > 0 || mover->gait == GAIT_ROOTED;
    if (mover->gait == GAIT_FLY && ready && !mover->engaged)
        return square_distance(mover->at, target) <= mover->budget ? REASON_OK : REASON_TOO_FAR;
    if (!square_adjacent(mover->at, target)) return REASON_TOO_FAR;
    return ready ? REASON_OK : REASON_NO_MOVEMENT_LEFT;
}

// Dijkstra's search. A step costs one of two amounts, so a queue for each stays sorted by itself.
typedef struct {
    int first, end;
    Mover movers[SQUARE_COUNT];
} Queue;

typedef struct {
    const Rules *rules;
    const State *state;
    Square goal; // or NO_SQUARE
    Reach *reach;
    Square *previous;
    Queue diagonal, straight;
} Search;

// Takes the step if it is legal, and returns whether the mover can go on from there.
static bool arrive(Search *search, Mover *mover, Square to) {
    Reach *reach = search->reach;
    Square from = mover->at;
    if (to == mover->start || mover_step(search->rules, search->state, mover, to) != REASON_OK)
        return false;
    search->previous[to] = from;
    reach->budget[to] = mover->budget;
    reach->engaged[to] =
        mover->planning ? !mover->slippery && !mover->boarded &&
                              state_threatened(search->rules, search->state, mover->piece.owner, to)
                        : mover->engaged;
    return mover->budget > 0 && !mover->engaged;
}

static bool is_worth_trying(const Search *search, Square to, int budget) {
    if (search->previous[to] != NO_SQUARE && search->reach->budget[to] >= budget) return false;
    return search->goal == NO_SQUARE ||
           int_max(square_distance(to, search->goal) - BESIDE, 0) <= budget;
}

static void step_from(Search *search, const Mover *from) {
    for (Directions exits = square_exits(from->at); exits;) {
        int direction = directions_take(&exits);
        Square to = square_towards(from->at, direction);
        bool diagonal = direction % 2 == 0;
        if (!is_worth_trying(search, to, from->budget - 2 - diagonal)) continue;
        Mover ahead = *from;
        Queue *queue = diagonal ? &search->diagonal : &search->straight;
        if (arrive(search, &ahead, to)) queue->movers[queue->end++] = ahead;
    }
}

// The one with the most budget left, and of equals the one that was found first.
static const Mover *next_mover(Search *search) {
    Queue *diagonal = &search->diagonal;
    Queue *straight = &search->straight;
    int diagonal_budget =
        diagonal->first < diagonal->end ? diagonal->movers[diagonal->first].budget : 0;
    int straight_budget =
        straight->first < straight->end ? straight->movers[straight->first].budget : 0;
    if (straight_budget > diagonal_budget) return &straight->movers[straight->first++];
    return diagonal_budget > 0 ? &diagonal->movers[diagonal->first++] : NULL;
}

static void search_from(Search *search, const Mover *mover, Square previous[SQUARE_COUNT]) {
    for (int square = 0; square < SQUARE_COUNT; square++) previous[square] = NO_SQUARE;
    search->previous = previous;
    if (mover->gait == GAIT_FLY) {
        Squares in_range;
        square_list_within(mover->at, mover->budget, &in_range);
        for (int i = 0; i < in_range.count; i++) {
            Mover flyer = *mover;
            arrive(search, &flyer, in_range.list[i]);
        }
        return;
    }
    search->diagonal.first = search->diagonal.end = 0;
    search->straight.first = search->straight.end = 0;
    for (const Mover *from = mover; from; from = next_mover(search)) step_from(search, from);
}

void reach_find_towards(const Rules *rules, const State *state, const Mover *mover, Square goal,
                        Reach *reach) {
    *reach = (Reach){.mover = *mover};
    Search search;
    search.rules = rules;
    search.state = state;
    search.goal = goal;
    search.reach = reach;

    Mover careful = *mover;
    careful.planning = false;
    search_from(&search, &careful, reach->clear);
    if (mover->planning)
        search_from(&search, mover, reach->previous);
    else
        memcpy(reach->previous, reach->clear, sizeof reach->previous);
}

void reach_find(const Rules *rules, const State *state, const Mover *mover, Reach *reach) {
    reach_find_towards(rules, state, mover, NO_SQUARE, reach);
}

Path reach_path(const Reach *reach, Square to) {
    Path path = {0};
    const Square *previous = reach->clear[to] != NO_SQUARE ? reach->clear : reach->previous;
    for (Square at = to; previous[at] != NO_SQUARE; at = previous[at]) path.length++;
    for (int i = path.length - 1; i >= 0; i--, to = previous[to]) path.squares[i] = to;
    return path;
}

Square reach_approach(const State *state, const Reach *reach, Square target) {
    if (mover_check_strike(&reach->mover, target) == REASON_OK) return reach->mover.at;
    Square best = NO_SQUARE;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Square square = square_neighbour(target, direction);
        if (square == NO_SQUARE || !reach_has(reach, square) || !state_is_open(state, square))
            continue;
        Mover there = reach->mover;
        there.at = square;
        there.budget = reach->budget[square];
        there.engaged = reach->engaged[square];
        if (!there.planning && mover_check_strike(&there, target) != REASON_OK) continue;
        if (best == NO_SQUARE || there.budget > reach->budget[best]) best = square;
    }
    return best;
}
