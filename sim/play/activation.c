#include "sim/play/activation.h"

#include "sim/play/deed.h"

// The rider of a mount, or the mount or shelter of a wizard; no piece if it is alone.
static Piece *partner_of(State *state, Square square, PieceId id) {
    return state->top[square].id == id ? &state->inner[square] : &state->top[square];
}

static Piece *piece_on(State *state, Square square, PieceId id) {
    return state->top[square].id == id ? &state->top[square] : &state->inner[square];
}

// A mount and its rider are spent together.
static void spend(const Play *play, Square square, PieceId id) {
    piece_on(play->state, square, id)->spent = true;
    if (state_is_ridden(play->rules, play->state, square))
        partner_of(play->state, square, id)->spent = true;
}

// Keeps the top piece there active for as long as it has something left to do.
static void go_on(const Play *play, Square square, int budget, bool engaged) {
    State *state = play->state;
    const Piece *piece = &state->top[square];
    Activation active = {
        .piece = piece->id,
        .budget = engaged ? 0 : int_max(budget, 0),
        .engaged = engaged,
        .may_strike = engaged || budget > 0,
        .may_shoot = stats_can_shoot(piece_stats(play->rules, state, piece)),
    };
    state->active = active.may_strike || active.may_shoot ? active : (Activation){0};
}

void activation_break_away(Play *play, PieceId piece) {
    Mover mover = mover_of(play->rules, play->state, piece);
    bool is_free = deed_break_away(play, &mover);
    spend(play, mover.at, piece);
    go_on(play, mover.at, mover.budget, !is_free);
    play->state->take_back = (TakeBack){0};
}

static void engage(Play *play, Square square) {
    const Piece *piece = &play->state->top[square];
    play_emit(
        play,
        &(Event){.kind = EVENT_ENGAGED, .seat = piece->owner, .piece = *piece, .from = square});
}

void activation_move(Play *play, const Action *action) {
    const Rules *rules = play->rules;
    State *state = play->state;
    if (action->path.length == 0) return;
    Mover mover = mover_of(rules, state, action->piece);
    Mover end = mover;
    mover_follow(rules, state, &end, &action->path);
    for (int i = 0; i < action->path.length; i++)
        deed_move(play, &mover, action->path.squares[i], 0);

    bool partner_was_spent = partner_of(state, end.at, action->piece)->spent;
    state->take_back = (TakeBack){.before = state->active,
                                  .piece = action->piece,
                                  .from = mover.start,
                                  .was_spent = mover.piece.spent,
                                  .partner_was_spent = partner_was_spent};
    spend(play, end.at, action->piece);

    if (end.boarded) {
        // A fresh mount cannot move now, but may fight if it is engaged, and shoot.
        state->active = (Activation){0};
        if (partner_was_spent || !state_is_ridden(rules, state, end.at)) return;
        end.budget = 0;
        end.engaged = state_threatened(rules, state, mover.piece.owner, end.at);
    }
    if (end.engaged) engage(play, end.at);
    go_on(play, end.at, end.budget, end.engaged);
}

static void attack(Play *play, AttemptKind kind, PieceId piece, PieceId target) {
    State *state = play->state;
    Mover mover = mover_of(play->rules, state, piece);
    Square to = state_locate(state, target);
    spend(play, mover.at, piece);
    state->take_back = (TakeBack){0};
    state->active = (Activation){0};

    bool hit = deed_attack(play, kind, mover.at, to);
    deed_leave_shadows(play, mover.at);
    if (hit)
        play_destroy(play, to, target, mover.piece.owner,
                     kind == ATTEMPT_BLOW ? CAUSE_BLOW : CAUSE_SHOT);
    if (kind == ATTEMPT_BLOW) {
        if (state_is_open(state, to) && mover.gait != GAIT_ROOTED) {
            Event advance = deed_event(&mover, EVENT_ADVANCED, to);
            play_emit(play, &advance);
            mover.at = to;
        }
        go_on(play, mover.at, 0, false);
    }
    play_settle(play);
}

void activation_act(Play *play, const Action *action) {
    activation_move(play, action);
    if (action->attack != NO_PIECE) attack(play, ATTEMPT_BLOW, action->piece, action->attack);
    if (action->shoot != NO_PIECE) attack(play, ATTEMPT_SHOT, action->piece, action->shoot);
}

void activation_take_back(Play *play) {
    State *state = play->state;
    TakeBack undo = state->take_back;
    Mover mover = mover_of(play->rules, state, undo.piece);
    Piece *partner = partner_of(state, mover.at, undo.piece);
    if (partner->id != NO_PIECE) partner->spent = undo.partner_was_spent;
    piece_on(state, mover.at, undo.piece)->spent = undo.was_spent;

    Event event = deed_event(&mover, EVENT_TOOK_BACK, undo.from);
    play_emit(play, &event);
    state->active = undo.before;
    state->take_back = (TakeBack){0};
}
