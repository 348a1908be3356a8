#include "sim/order.h"

#include "sim/target.h"

// An order carries only the parts that its kind uses, so that what is relayed holds nothing else.
static bool well_formed(const Rules *rules, const State *state, const Order *order) {
    if ((unsigned)order->kind >= ORDER_COUNT) return false;
    if (order->seat < 0 || order->seat >= state->seat_count) return false;

    bool chooses = order->kind == ORDER_CHOOSE && order->spell != NO_SPELL;
    if (chooses ? !rules_has_spell(rules, order->spell)
                : order->spell != NO_SPELL || order->illusion || order->at_summons)
        return false;

    bool acts = order->kind == ORDER_ACT || order->kind == ORDER_BREAK_AWAY;
    if (order->action_count < 0 || order->action_count > (acts ? MAX_ACTIONS : 0)) return false;

    bool aims = chooses || order->kind == ORDER_AIM;
    if (order->target_count < 0 || order->target_count > (aims ? MAX_TARGETS : 0)) return false;
    for (int i = 0; i < order->target_count; i++)
        if (!square_exists(order->targets[i])) return false;
    return true;
}

// Against what the order's earlier targets will have made.
static Reason check_room(const Order *order, Kind kind, int index) {
    for (int i = 0; i < index && !kind_aims_at_piece(kind); i++) {
        if (order->targets[i] == order->targets[index]) return REASON_OCCUPIED;
        if (kind_is_tree(kind) && square_adjacent(order->targets[i], order->targets[index]))
            return REASON_BESIDE_TREE;
    }
    return REASON_OK;
}

static Reason check_aim(const Rules *rules, const State *state, const Order *order, SpellId spell) {
    Square from = state_locate(state, wizard_id(order->seat));
    Reason reason = REASON_OK;
    for (int i = 0; i < order->target_count && reason == REASON_OK; i++) {
        reason = check_room(order, rules->spells[spell].kind, i);
        if (reason == REASON_OK)
            reason = target_check_spell(rules, state, order->seat, from, spell, order->targets[i]);
    }
    return reason;
}

static Reason check_choice(const Rules *rules, const State *state, const Order *order) {
    const Spell *spell = &rules->spells[order->spell];
    bool aims_now = state->turns == TURNS_SIMULTANEOUS && kind_takes_target(spell->kind);
    if (order->spell != NO_SPELL && state->wizards[order->seat].hand_size == 0)
        return REASON_NOT_IN_HAND;
    if (order->illusion && spell->kind != KIND_CREATURE) return REASON_NO_ILLUSION;
    if (order->target_count > (aims_now ? spell->count : 0)) return REASON_TOO_MANY_TARGETS;
    if (aims_now && order->target_count == 0) return REASON_NEEDS_TARGET;

    if (order->at_summons) {
        if (!aims_now || spell->kind != KIND_DISBELIEVE) return REASON_MALFORMED;
        return state_wizard_on(state, order->targets[0]) == NO_SEAT ? REASON_NO_TARGET : REASON_OK;
    }
    return aims_now ? check_aim(rules, state, order, order->spell) : REASON_OK;
}

static Reason check_piece_on(const Rules *rules, const State *state, Seat seat, Square square,
                             PieceId id) {
    if (square == NO_SQUARE) return REASON_MALFORMED;
    const Piece *piece = state_piece_on(state, square, id);
    Kind kind = piece_kind(rules, piece);
    if (piece->owner != seat) return REASON_NOT_YOURS;
    if (!kind_takes_orders(kind)) return REASON_CANNOT_ACT;
    if (kind == KIND_CREATURE && piece != &state->top[square]) return REASON_TRAPPED;
    return piece->spent && state->active.piece != id ? REASON_SPENT : REASON_OK;
}

Reason order_check_piece(const Rules *rules, const State *state, Seat seat, PieceId piece) {
    return check_piece_on(rules, state, seat, state_locate(state, piece), piece);
}

// Only a top piece can be aimed at.
static Square locate_target(const State *state, PieceId id) {
    Square square = state_locate(state, id);
    return square != NO_SQUARE && state->top[square].id == id ? square : NO_SQUARE;
}

static Reason check_blow(const Rules *rules, const State *state, const Mover *mover, PieceId id) {
    Square target = locate_target(state, id);
    if (target == NO_SQUARE) return REASON_NO_TARGET;
    if (mover_is_inside(mover)) return REASON_STEP_OUT_FIRST;
    Reason reason = target_check_blow(rules, state, &mover->piece, target);
    if (reason != REASON_OK || mover->planning) return reason;

    if (state->active.piece == mover->piece.id && !state->active.may_strike)
        return REASON_CANNOT_STRIKE;
    reason = mover_check_strike(mover, target);
    bool swoops = reason == REASON_OK && !square_adjacent(mover->at, target);
    return swoops && mover_must_break_away(rules, state, mover) ? REASON_MUST_BREAK_AWAY : reason;
}

static Reason check_shot(const Rules *rules, const State *state, const Mover *mover, PieceId id) {
    Square target = locate_target(state, id);
    if (target == NO_SQUARE) return REASON_NO_TARGET;
    if (mover_is_inside(mover)) return REASON_STEP_OUT_FIRST;
    return mover->planning ? target_check_quarry(rules, state, &mover->piece, target)
                           : target_check_shot(rules, state, &mover->piece, mover->at, target);
}

// Leaves `mover` at the end of the path.
static Reason check_action(const Rules *rules, const State *state, Seat seat, const Action *action,
                           Mover *mover) {
    Square square = state_locate(state, action->piece);
    Reason reason = check_piece_on(rules, state, seat, square, action->piece);
    if (reason != REASON_OK) return reason;

    *mover = mover_on(rules, state, square, action->piece);
    reason = mover_follow(rules, state, mover, &action->path);
    if (reason != REASON_OK) return reason;
    if (!mover->planning && action->path.length > 0 && mover_must_break_away(rules, state, mover))
        return REASON_MUST_BREAK_AWAY;

    if (action->attack != NO_PIECE) reason = check_blow(rules, state, mover, action->attack);
    if (reason == REASON_OK && action->shoot != NO_PIECE)
        reason = check_shot(rules, state, mover, action->shoot);
    return reason;
}

static Reason check_activation(const Rules *rules, const State *state, const Order *order) {
    const Action *action = &order->actions[0];
    if (order->action_count != 1 || action->hold) return REASON_MALFORMED;
    int parts =
        (action->path.length != 0 || action->attack != NO_PIECE) + (action->shoot != NO_PIECE);
    if (parts != (order->kind == ORDER_ACT)) return REASON_MALFORMED;

    Mover mover;
    Reason reason = check_action(rules, state, order->seat, action, &mover);
    if (reason != REASON_OK || order->kind == ORDER_ACT) return reason;
    return mover_must_break_away(rules, state, &mover) ? REASON_OK : REASON_ALREADY_FREE;
}

static Reason check_plan(const Rules *rules, const State *state, const Order *order) {
    PieceId boarded = NO_PIECE;
    for (int i = 0; i < order->action_count; i++) {
        Mover mover;
        Reason reason = check_action(rules, state, order->seat, &order->actions[i], &mover);
        if (reason != REASON_OK) return reason;
        if (mover.boarded) boarded = state->top[mover.at].id;
        for (int earlier = 0; earlier < i; earlier++)
            if (order->actions[earlier].piece == order->actions[i].piece) return REASON_MALFORMED;
    }
    for (int i = 0; i < order->action_count; i++)
        if (order->actions[i].piece == boarded && order->actions[i].path.length > 0)
            return REASON_MOUNT_MUST_WAIT;
    return REASON_OK;
}

static Reason check_move(const Rules *rules, const State *state, const Order *order) {
    if (state->phase != PHASE_MOVE) return REASON_WRONG_PHASE;
    if (state->turns == TURNS_SIMULTANEOUS)
        return order->kind == ORDER_ACT ? check_plan(rules, state, order) : REASON_WRONG_PHASE;
    if (order->kind != ORDER_TAKE_BACK) return check_activation(rules, state, order);
    return state->take_back.piece == NO_PIECE ? REASON_NOTHING_TO_TAKE_BACK : REASON_OK;
}

Reason order_check(const Rules *rules, const State *state, const Order *order) {
    if (!well_formed(rules, state, order)) return REASON_MALFORMED;
    if (state->phase == PHASE_OVER) return REASON_MATCH_OVER;
    if (!state->wizards[order->seat].alive) return REASON_DEAD;
    if (order->kind == ORDER_CONCEDE) return REASON_OK;
    if (!seats_have(state->awaited, order->seat)) return REASON_NOT_YOUR_TURN;

    switch (order->kind) {
    case ORDER_CHOOSE:
        return state->phase == PHASE_CHOOSE ? check_choice(rules, state, order)
                                            : REASON_WRONG_PHASE;
    case ORDER_AIM:
        if (state->phase != PHASE_CAST) return REASON_WRONG_PHASE;
        if (order->target_count != 1) return REASON_MALFORMED;
        return check_aim(rules, state, order, state->casting.spell);
    case ORDER_BREAK_AWAY:
    case ORDER_ACT:
    case ORDER_TAKE_BACK: return check_move(rules, state, order);
    case ORDER_PASS:
    case ORDER_CONCEDE:
    case ORDER_COUNT: break;
    }
    return REASON_OK;
}

Reason order_check_own(const Rules *rules, const State *state, const SeatSecrets *secrets,
                       const Order *order) {
    Reason reason = order_check(rules, state, order);
    if (reason != REASON_OK || order->spell == NO_SPELL) return reason;
    return secrets_in_hand(secrets, order->spell) ? REASON_OK : REASON_NOT_IN_HAND;
}

void order_make_public(const State *state, Order *order) {
    order->illusion = false;
    if (state->turns == TURNS_CLASSIC && state->phase == PHASE_CHOOSE &&
        order->kind != ORDER_CONCEDE) {
        order->kind = ORDER_CHOOSE;
        order->spell = NO_SPELL;
    }
}
