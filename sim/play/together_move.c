#include "sim/play/together.h"

#include "sim/play/deed.h"
#include "sim/play/pursuit.h"

// A piece with somewhere to go.
typedef struct {
    Mover mover;
    const Action *action;
    PieceId awaiting; // what stood at the end of its path, which alone it may board
    int rank;         // the lowest gets a square that two want
    int walked;       // squares of its path
    bool waits;       // a mount, for its wizard to get on or off
} Runner;

typedef struct {
    Play *play;
    int tick;
    int count;
    Runner runners[MAX_ACTIONS + MAX_SEATS];
} Field;

typedef Square (*Chooser)(const Field *field, const Runner *runner);

static Square destination(const Runner *runner) {
    return path_end(&runner->action->path, NO_SQUARE);
}

static void enlist(Field *field, const Action *action, int priority) {
    const Play *play = field->play;
    if (action->path.length == 0 && action->attack == NO_PIECE) return;
    Runner runner = {.mover = mover_of(play->rules, play->state, action->piece), .action = action};
    if (runner.mover.gait == GAIT_ROOTED) return;
    runner.mover.planning = false;
    if (action->path.length > 0) runner.awaiting = play->state->top[destination(&runner)].id;

    int manoeuvre = piece_stats(play->rules, play->state, &runner.mover.piece).manoeuvre;
    int place = 2 * runner.mover.at + (runner.mover.gait == GAIT_STEP_OUT);
    runner.rank = (-manoeuvre * MAX_SEATS + priority) * 2 * SQUARE_COUNT + place;
    int i = field->count++;
    for (; i > 0 && field->runners[i - 1].rank > runner.rank; i--)
        field->runners[i] = field->runners[i - 1];
    field->runners[i] = runner;
}

// A mount does not leave its wizard behind: it stays to be boarded, or lets him step off first.
static void hold_mounts(Field *field) {
    const Play *play = field->play;
    for (int w = 0; w < field->count; w++) {
        const Runner *wizard = &field->runners[w];
        if (wizard->mover.piece.species != SPECIES_WIZARD) continue;
        for (int m = 0; m < field->count; m++) {
            Runner *mount = &field->runners[m];
            if (m == w) continue;
            if (mount->mover.at == wizard->mover.at) mount->waits = true;
            if (mount->mover.at == destination(wizard) &&
                mover_can_board(play->rules, play->state, &wizard->mover, mount->mover.at))
                mount->mover.budget = 0;
        }
    }
}

static void break_away(Field *field) {
    Play *play = field->play;
    for (int i = 0; i < field->count; i++) {
        Mover *mover = &field->runners[i].mover;
        if (mover->budget > 0 && mover_must_break_away(play->rules, play->state, mover))
            mover->engaged = !deed_break_away(play, mover);
    }
}

static bool can_go_on(const Runner *runner) {
    return runner->mover.budget > 0 && !runner->mover.engaged && !runner->mover.boarded;
}

static bool may_enter(const Field *field, const Runner *runner, Square to) {
    const Play *play = field->play;
    return state_is_open(play->state, to) ||
           (to == destination(runner) && play->state->top[to].id == runner->awaiting &&
            mover_can_board(play->rules, play->state, &runner->mover, to));
}

static void advance(Field *field, Runner *runner, Square to) {
    Mover *mover = &runner->mover;
    mover->boarded = !state_is_open(field->play->state, to);
    mover->budget = mover->gait == GAIT_WALK ? mover->budget - square_distance(mover->at, to) : 0;
    deed_move(field->play, mover, to, field->tick);
    mover->start = to; // the square left is now anyone's
    runner->walked++;
}

static void check_engagement(Field *field, Runner *runner) {
    Play *play = field->play;
    Mover *mover = &runner->mover;
    mover->engaged = !mover->boarded && !mover->slippery &&
                     state_threatened(play->rules, play->state, mover->piece.owner, mover->at);
    if (!mover->engaged) return;
    Event event = deed_event(mover, EVENT_ENGAGED, 0);
    play_emit(play, &event);
}

// Everyone chooses on the same board, so no piece swaps with another or slips into its wake.
static bool tick(Field *field, Chooser choose) {
    Square wanted[COUNT(field->runners)];
    int count = field->count;
    bool busy = false;
    field->tick++;
    for (int i = 0; i < count; i++) {
        const Runner *runner = &field->runners[i];
        bool held = runner->waits && field->tick == 1;
        Square to = can_go_on(runner) && !held ? choose(field, runner) : NO_SQUARE;
        wanted[i] = to != NO_SQUARE && may_enter(field, runner, to) ? to : NO_SQUARE;
        busy = busy || held || wanted[i] != NO_SQUARE;
    }
    for (int i = 0; i < count; i++) {
        if (wanted[i] != NO_SQUARE && may_enter(field, &field->runners[i], wanted[i]))
            advance(field, &field->runners[i], wanted[i]);
        else
            wanted[i] = NO_SQUARE;
    }
    for (int i = 0; i < count; i++)
        if (wanted[i] != NO_SQUARE) check_engagement(field, &field->runners[i]);
    return busy;
}

static Square along_path(const Field *field, const Runner *runner) {
    const Path *path = &runner->action->path;
    Gait gait = runner->mover.gait;
    bool walks = gait == GAIT_WALK || (gait == GAIT_STEP_OUT && field->tick == 1);
    return walks && runner->walked < path->length ? path->squares[runner->walked] : NO_SQUARE;
}

static void report_blocked(Field *field) {
    for (int i = 0; i < field->count; i++) {
        const Runner *runner = &field->runners[i];
        const Path *path = &runner->action->path;
        if (runner->mover.gait == GAIT_FLY || !can_go_on(runner) || runner->walked >= path->length)
            continue;
        Event event = deed_event(&runner->mover, EVENT_BLOCKED, path->squares[runner->walked]);
        event.from = state_locate(field->play->state, event.piece.id); // a mount may have moved on
        play_emit(field->play, &event);
    }
}

// The square of the piece to attack, if the runner still has to close on it.
static Square quarry_of(const Field *field, const Runner *runner) {
    Square square = state_locate(field->play->state, runner->action->attack);
    return square == NO_SQUARE || square_adjacent(runner->mover.at, square) ? NO_SQUARE : square;
}

static Square towards_quarry(const Field *field, const Runner *runner) {
    const Play *play = field->play;
    Square quarry = runner->mover.gait == GAIT_WALK ? quarry_of(field, runner) : NO_SQUARE;
    if (quarry == NO_SQUARE) return NO_SQUARE;
    return pursuit_stride(play->rules, play->state, &runner->mover, quarry);
}

static Square landing(const Field *field, const Runner *runner, bool pursuing) {
    Square goal = pursuing ? quarry_of(field, runner) : destination(runner);
    if (goal == NO_SQUARE) return runner->mover.at;
    if (!pursuing && may_enter(field, runner, goal)) return goal;
    return pursuit_landing(field->play->state, &runner->mover, goal, pursuing ? BESIDE : 0);
}

static void fly(Field *field, bool pursuing) {
    bool flew[COUNT(field->runners)];
    int count = field->count;
    field->tick++;
    for (int i = 0; i < count; i++) {
        Runner *runner = &field->runners[i];
        bool flies = runner->mover.gait == GAIT_FLY && can_go_on(runner);
        Square to = flies ? landing(field, runner, pursuing) : runner->mover.at;
        flew[i] = to != runner->mover.at;
        if (flew[i]) advance(field, runner, to);
    }
    for (int i = 0; i < count; i++)
        if (flew[i]) check_engagement(field, &field->runners[i]);
}

void together_move(Play *play, const Order *const *orders, int order_count) {
    Field field;
    field.play = play;
    field.tick = 0;
    field.count = 0;
    for (int priority = 0; priority < order_count; priority++)
        for (int i = 0; i < orders[priority]->action_count; i++)
            enlist(&field, &orders[priority]->actions[i], priority);

    hold_mounts(&field);
    break_away(&field);
    while (tick(&field, along_path)) {
    }
    report_blocked(&field);
    fly(&field, false);
    while (tick(&field, towards_quarry)) {
    }
    fly(&field, true);
}
