// The words in which the tests of the rules give orders on the board and judge what follows.
#pragma once

#include "sim/target.h"
#include "tests/sim/board.h"
#include "tests/support/test.h"

#define STATE (board.match.state)
#define XY square_at

#define legal(order) assert_string_equal(reason_text(order), reason_text(REASON_OK))
#define refused(order, why) assert_string_equal(reason_text(order), reason_text(REASON_##why))
#define assert_at(name, x, y) assert_int_equal(board_at(name), XY(x, y))
#define assert_gone(name) assert_true(gone(name))
#define assert_alive(name) assert_false(gone(name))
#define assert_events(kind, count) assert_int_equal(board_count(EVENT_##kind), count)

enum { TRIALS = 2000, TRIALS_OF_A_CERTAINTY = 100 };

static inline int trials_for(double percent) {
    return percent > 0 && percent < 100 ? TRIALS : TRIALS_OF_A_CERTAINTY;
}

// Within four standard deviations. The dice are seeded, so a test that passes always does.
static inline bool is_about(double percent, int hits, int trials) {
    double expected = trials * percent / 100;
    double error = hits - expected;
    if (error * error <= 16 * expected * (1 - percent / 100)) return true;
    print_error("%d of %d is not %.2f%%\n", hits, trials, percent);
    return false;
}

// Gives the order on many copies of the board with fair dice, and counts an outcome.
#define assert_chance(percent, order, outcome)                                                     \
    do {                                                                                           \
        const double wanted = (percent);                                                           \
        const Board before = board;                                                                \
        int hits = 0;                                                                              \
        for (int trial = 0; trial < trials_for(wanted); trial++) {                                 \
            board.fair = true;                                                                     \
            legal(order);                                                                          \
            hits += (outcome) ? 1 : 0;                                                             \
            board = before;                                                                        \
        }                                                                                          \
        assert_true(is_about(wanted, hits, trials_for(wanted)));                                   \
    } while (0)

static inline bool gone(char name) {
    return board_at(name) == NO_SQUARE;
}

static inline bool stands(const char *species, Square square) {
    return STATE.top[square].species == board_spell(species);
}

static inline bool is_inside(char name) {
    return !gone(name) && STATE.inner[board_at(name)].id == board_id(name);
}

static inline Stats stats_of(char name) {
    return piece_stats(board.rules, &STATE, board_piece(name));
}

static inline int odds(AttemptKind kind, char piece, char target) {
    Attempt attempt = {.kind = kind, .piece = board_piece(piece), .target = board_piece(target)};
    return odds_of(board.rules, &STATE, attempt).percent;
}

static inline int spell_odds(const char *spell, char target) {
    Attempt attempt = {
        .kind = ATTEMPT_EFFECT, .spell = board_spell(spell), .target = board_piece(target)};
    return odds_of(board.rules, &STATE, attempt).percent;
}

// Adds to the next step's orders.
static inline Action *plan(char name, const char *path) {
    Order *order = board_order(board_piece(name)->owner);
    order->kind = ORDER_ACT;
    Action *action = &order->actions[order->action_count++];
    *action = (Action){.piece = board_id(name), .path = board_path(name, path)};
    return action;
}

static inline void plan_blow(char name, const char *path, char target) {
    plan(name, path)->attack = board_id(target);
}

static inline void plan_shot(char name, const char *path, char target) {
    plan(name, path)->shoot = board_id(target);
}

// Deals the spell too. The target is NO_SQUARE unless turns are simultaneous.
static inline Order *plan_spell(Seat seat, const char *spell, Square target) {
    if (STATE.phase == PHASE_MOVE) board_skip_to_choosing();
    if (!secrets_in_hand(&board.match.secrets.seats[seat], board_spell(spell)))
        board_deal(seat, spell);
    Order *order = board_order(seat);
    order->kind = ORDER_CHOOSE;
    order->spell = board_spell(spell);
    if (target != NO_SQUARE) order->targets[order->target_count++] = target;
    return order;
}

// Each of the rest takes a step at once.
static inline Reason give(Seat seat, OrderKind kind) {
    board_order(seat)->kind = kind;
    return board_step();
}

static inline Reason pass(void) {
    return board_step();
}

static inline Reason move(char name, const char *path) {
    plan(name, path);
    return board_step();
}

static inline Reason charge(char name, const char *path, char target) {
    plan_blow(name, path, target);
    return board_step();
}

static inline Reason strike(char name, char target) {
    return charge(name, "", target);
}

static inline Reason shoot(char name, char target) {
    plan_shot(name, "", target);
    return board_step();
}

static inline Reason break_away(char name) {
    plan(name, "");
    return give(board_piece(name)->owner, ORDER_BREAK_AWAY);
}

// Classic turns: seat 0 chooses this spell, and the others whatever has been planned.
static inline Reason choose(const char *spell) {
    plan_spell(0, spell, NO_SQUARE);
    return board_step();
}

static inline Reason aim(Square target) {
    Seat seat = seats_first(STATE.awaited);
    board_order(seat)->target_count = 1;
    board_order(seat)->targets[0] = target;
    return give(seat, ORDER_AIM);
}

static inline Reason cast(const char *spell, Square target) {
    legal(choose(spell));
    return aim(target);
}

static inline Reason cast_on(const char *spell, char target) {
    return cast(spell, board_at(target));
}

static inline Reason cast_illusion(const char *spell, Square target) {
    plan_spell(0, spell, NO_SQUARE)->illusion = true;
    legal(board_step());
    return aim(target);
}

// Nobody casts, so that the world phase is all that happens.
static inline Reason let_the_world_turn(void) {
    board_skip_to_choosing();
    return board_step();
}
