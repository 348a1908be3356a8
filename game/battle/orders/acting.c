#include "game/battle/orders/intents.h"

#include "sim/target.h"

static bool planning(const Commander *commander) {
    return commander->view.state.turns == TURNS_SIMULTANEOUS;
}

void intent_order(const Commander *commander, const Action *action, Order *order) {
    *order = (Order){.kind = ORDER_ACT, .seat = commander->view.seat};
    const Order *draft = &commander->draft;
    for (int i = 0; planning(commander) && i < draft->action_count; i++)
        if (draft->actions[i].piece != action->piece)
            order->actions[order->action_count++] = draft->actions[i];
    if (!action_is_empty(action) && order->action_count < MAX_ACTIONS)
        order->actions[order->action_count++] = *action;
}

// A new order for a piece adds to what is already planned for it.
static Intent begin(const Commander *commander, IntentKind kind, Square square) {
    const Action *planned = commander_planned(commander, commander->selected);
    Intent intent = {.kind = kind, .square = square, .escape_percent = NO_ESCAPE_NEEDED};
    intent.action = planned ? *planned : (Action){.piece = commander->selected};
    intent.stand = path_end(&intent.action.path, commander->reach.mover.at);
    return intent;
}

static Intent judged(const Commander *commander, Intent intent) {
    const View *view = &commander->view;
    const Mover *mover = &commander->reach.mover;
    Order order;
    intent_order(commander, &intent.action, &order);
    Reason reason = order_check(view->rules, &view->state, &order);
    if (reason != REASON_OK && reason != REASON_MUST_BREAK_AWAY)
        return intent_refused(intent.square, reason);
    bool leaves = planning(commander) && (intent.stand != mover->at || intent.out_of_reach) &&
                  intent.kind != INTENT_SHOOT;
    if (reason == REASON_MUST_BREAK_AWAY ||
        (leaves && mover_must_break_away(view->rules, &view->state, mover))) {
        Attempt attempt = {.kind = ATTEMPT_BREAK_AWAY, .piece = &mover->piece};
        intent.escape_percent = odds_of(view->rules, &view->state, attempt).percent;
    }
    return intent;
}

static Intent with_odds(const Commander *commander, Intent intent, AttemptKind kind) {
    const View *view = &commander->view;
    Attempt attempt = {.kind = kind,
                       .seat = view->seat,
                       .piece = &commander->reach.mover.piece,
                       .target = &view->state.top[intent.square]};
    intent.has_odds = true;
    intent.odds = odds_of(view->rules, &view->state, attempt);
    return judged(commander, intent);
}

static Intent to_move(const Commander *commander, Square square, IntentKind kind) {
    const Reach *reach = &commander->reach;
    if (!reach_has(reach, square)) {
        Mover mover = reach->mover;
        Reason reason = mover_step(commander->view.rules, &commander->view.state, &mover, square);
        bool far = reason == REASON_BROKEN_PATH || reason == REASON_OK;
        return intent_refused(square, far ? REASON_TOO_FAR : reason);
    }
    Intent intent = begin(commander, kind, square);
    intent.action.path = reach_path(reach, square);
    intent.stand = square;
    intent.engages = kind == INTENT_MOVE && reach->engaged[square];
    return judged(commander, intent);
}

static Intent to_strike(const Commander *commander, Square square) {
    const View *view = &commander->view;
    const Reach *reach = &commander->reach;
    Reason reason = target_check_blow(view->rules, &view->state, &reach->mover.piece, square);
    if (reason != REASON_OK) return intent_refused(square, reason);
    Intent intent = begin(commander, INTENT_STRIKE, square);
    Square approach = reach_approach(&view->state, reach, square);
    intent.action.attack = view->state.top[square].id;
    if (planning(commander)) {
        intent.out_of_reach = approach == NO_SQUARE && !square_adjacent(intent.stand, square);
        if (!intent.action.path.length && approach != NO_SQUARE) intent.stand = approach;
    } else if (approach != NO_SQUARE) {
        intent.action.path = reach_path(reach, approach);
        intent.stand = approach;
    } else if (!square_adjacent(intent.stand, square)) {
        return intent_refused(square, REASON_TOO_FAR);
    }
    return with_odds(commander, intent, ATTEMPT_BLOW);
}

static Intent to_shoot(const Commander *commander, Square square) {
    const View *view = &commander->view;
    const Piece *piece = &commander->reach.mover.piece;
    Intent intent = begin(commander, INTENT_SHOOT, square);
    Reason reason = target_check_shot(view->rules, &view->state, piece, intent.stand, square);
    intent.out_of_reach = reason == REASON_TOO_FAR || reason == REASON_NO_SIGHT;
    if (reason != REASON_OK && !(intent.out_of_reach && planning(commander)))
        return intent_refused(square, reason);
    intent.action.shoot = view->state.top[square].id;
    return with_odds(commander, intent, ATTEMPT_SHOT);
}

// One that can be made now beats one that is hoped for, and then the likelier wins.
static int promise(const Intent *intent) {
    if (intent->kind == INTENT_REFUSED) return -1;
    return intent->odds.percent + (intent->out_of_reach ? 0 : 1000);
}

static Intent to_attack(const Commander *commander, Square square) {
    const View *view = &commander->view;
    Intent blow = to_strike(commander, square);
    if (!stats_can_shoot(piece_stats(view->rules, &view->state, &commander->reach.mover.piece)))
        return blow;
    Intent shot = to_shoot(commander, square);
    if (blow.kind == INTENT_REFUSED) return shot;
    if (shot.kind == INTENT_REFUSED) return blow;
    // A blow at arm's length costs nothing, as the shot can still follow it.
    bool at_hand = square_adjacent(shot.stand, square);
    bool strikes =
        at_hand || (blow.out_of_reach && shot.out_of_reach) || promise(&blow) >= promise(&shot);
    if (planning(commander) && !blow.action.shoot) blow.action.shoot = shot.action.shoot;
    blow.has_other = !shot.out_of_reach;
    blow.other_percent = shot.odds.percent;
    shot.has_other = !blow.out_of_reach;
    shot.other_percent = blow.odds.percent;
    return strikes != commander->other_weapon ? blow : shot;
}

static PieceId selectable_on(const Commander *commander, Square square) {
    const State *state = &commander->view.state;
    if (commander_may_select(commander, state->top[square].id)) return state->top[square].id;
    return commander_may_select(commander, state->inner[square].id) ? state->inner[square].id
                                                                    : NO_PIECE;
}

static Intent to_select(const Commander *commander, Square square) {
    const View *view = &commander->view;
    PieceId piece = selectable_on(commander, square);
    if (piece) return (Intent){.kind = INTENT_SELECT, .square = square, .action.piece = piece};
    const Piece *top = &view->state.top[square];
    bool ours = top->id && top->owner == view->seat && kind_is_being(piece_kind(view->rules, top));
    if (!ours) return (Intent){.square = square};
    return intent_refused(square,
                          order_check_piece(view->rules, &view->state, view->seat, top->id));
}

Intent intent_to_act(const Commander *commander, Square square) {
    if (!commander->selected) return to_select(commander, square);
    const View *view = &commander->view;
    const Mover *mover = &commander->reach.mover;
    const Piece *top = &view->state.top[square];
    if (square == mover->at) {
        PieceId rider = commander_rider(commander);
        return (Intent){.kind = rider ? INTENT_SELECT : INTENT_DESELECT,
                        .square = square,
                        .action.piece = rider};
    }
    if (!top->id) return to_move(commander, square, INTENT_MOVE);
    if (reach_has(&commander->reach, square) &&
        mover_can_board(view->rules, &view->state, mover, square))
        return to_move(commander, square, INTENT_BOARD);
    bool friendly = state_allied(&view->state, top->owner, view->seat);
    if (!friendly || commander->other_weapon) return to_attack(commander, square);
    Intent selection = to_select(commander, square);
    if (selection.kind != INTENT_NONE) return selection;
    bool may_fell = piece_kind(view->rules, top) == KIND_MAGIC_WOOD;
    return may_fell ? to_strike(commander, square) : intent_refused(square, REASON_OCCUPIED);
}
