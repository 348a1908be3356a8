#include "sim/ai/easy/march.h"

#include "sim/ai/easy/menace.h"

enum { BOLD_FROM_ROUND = 7 };

// One piece working out its action a square at a time.
typedef struct {
    const Mind *mind;
    Mover mover;
    Action action;
    Square goal;
    bool cautious; // the wizard, or his mount
} Errand;

static bool is_bold(const Mind *mind) {
    if (mind->state->round < BOLD_FROM_ROUND) return false;
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (square != mind->home && mind_species(mind, square)->kind == KIND_CREATURE &&
            mind->state->top[square].owner == mind->seat)
            return false;
    return true;
}

static bool may_enter(const Errand *errand, Square square) {
    Mover ahead = errand->mover;
    return square != ahead.start &&
           mover_step(errand->mind->rules, errand->mind->state, &ahead, square) == REASON_OK;
}

static bool may_strike(const Errand *errand, Square square) {
    const Mind *mind = errand->mind;
    const State *state = mind->state;
    Seat wizard = state_wizard_on(state, square);
    if (state_is_open(state, square) ||
        (wizard != NO_SEAT && state_allied(state, mind->seat, wizard)) ||
        (state->active.piece == errand->action.piece && !state->active.may_strike))
        return false;
    return mover_check_strike(&errand->mover, square) == REASON_OK &&
           target_check_blow(mind->rules, state, &errand->mover.piece, square) == REASON_OK;
}

// Lower is better, and any refuge is better than open ground.
static int dislike(const Errand *errand, Square square) {
    if (!errand->cautious || errand->mover.engaged) return square_distance(square, errand->goal);
    Kind kind = mind_species(errand->mind, square)->kind;
    if (kind == KIND_NONE) return menace_danger(errand->mind, square);
    if (kind == KIND_STRONGHOLD) return -3;
    return kind == KIND_MAGIC_WOOD ? -2 : -1;
}

static Square next_square(const Errand *errand) {
    const Mover *mover = &errand->mover;
    int reach = mover->gait == GAIT_FLY ? int_max(mover->budget, BESIDE) : BESIDE;
    bool fights = !errand->cautious || mover->engaged;
    Squares near;
    square_list_within(mover->at, reach, &near);
    Square best = NO_SQUARE;
    int least = INT32_MAX;
    for (int i = 0; i < near.count; i++) {
        Square square = near.list[i];
        if (!may_enter(errand, square) && !(fights && may_strike(errand, square))) continue;
        int amount = dislike(errand, square);
        if (amount >= least) continue;
        best = square;
        least = amount;
    }
    return best;
}

static void go(Errand *errand) {
    const Mind *mind = errand->mind;
    Path *path = &errand->action.path;
    while (!errand->mover.boarded) {
        Square square = next_square(errand);
        if (square == NO_SQUARE) return;
        if (mover_step(mind->rules, mind->state, &errand->mover, square) != REASON_OK) {
            errand->action.attack = mind->state->top[square].id;
            return;
        }
        path->squares[path->length++] = square;
    }
}

static PieceId quarry(const Mind *mind, const Mover *mover) {
    if (mover->boarded || !stats_can_shoot(piece_stats(mind->rules, mind->state, &mover->piece)))
        return NO_PIECE;
    Ranking list;
    menace_hit_list(mind, mover->at, &list);
    for (int i = 0; i < list.count; i++)
        if (target_check_shot(mind->rules, mind->state, &mover->piece, mover->at,
                              list.squares[i]) == REASON_OK)
            return mind->state->top[list.squares[i]].id;
    return NO_PIECE;
}

static Action action_of(const Mind *mind, const Mover *mover) {
    Errand errand = {.mind = mind, .mover = *mover, .action = {.piece = mover->piece.id}};
    bool is_wizard = mover->at == mind->home;
    errand.mover.planning = false; // it takes the board for what it is now
    errand.cautious = is_wizard && !is_bold(mind);
    errand.goal = is_wizard && !errand.cautious ? menace_strongest_wizard(mind)
                                                : menace_goal(mind, mover->at);
    go(&errand);
    errand.action.shoot = quarry(mind, &errand.mover);
    return errand.action;
}

static Mover mover_at(const Mind *mind, Square square) {
    return mover_on(mind->rules, mind->state, square, mind->state->top[square].id);
}

static bool activate(const Mind *mind, Square square, Order *order) {
    if (square == NO_SQUARE || !mind_commands(mind, square)) return false;
    Mover mover = mover_at(mind, square);
    Action action = action_of(mind, &mover);
    return mind_order_action(mind, &mover, &action, order);
}

static void move_in_turn(const Mind *mind, Order *order) {
    if (activate(mind, state_locate(mind->state, mind->state->active.piece), order)) return;
    if (activate(mind, mind->home, order)) return;
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (activate(mind, square, order)) return;
}

// Returns the square on which the piece means to stop.
static Square plan(const Mind *mind, Square square, bool waits, Order *order) {
    if (!mind_commands(mind, square)) return square;
    Mover mover = mover_at(mind, square);
    if (waits) mover.budget = 0;
    Action action = action_of(mind, &mover);
    mind_plan_action(&action, order);
    return path_end(&action.path, square);
}

void march_order(const Mind *mind, Order *order) {
    mind_pass(mind, order);
    if (mind->state->turns == TURNS_CLASSIC) {
        move_in_turn(mind, order);
        return;
    }
    Square boarded = plan(mind, mind->home, false, order);
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (square != mind->home) plan(mind, square, square == boarded, order);
}
