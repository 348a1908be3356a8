#include "sim/play/together.h"

#include "sim/play/deed.h"
#include "sim/target.h"

// The board as the fighting begins. A piece that is uncovered later is not on it.
typedef struct {
    Play *play;
    Squares taken;
    PieceId standing[SQUARE_COUNT];
    const Action *actions[SQUARE_COUNT];
} Fight;

static bool still_stands(const Fight *fight, Square square) {
    return square != NO_SQUARE && fight->standing[square] != NO_PIECE &&
           fight->play->state->top[square].id == fight->standing[square];
}

static Square likeliest_kill(const Play *play, Square from) {
    const State *state = play->state;
    const Piece *piece = &state->top[from];
    Square best = NO_SQUARE;
    int best_percent = -1;
    for (Directions threats = state_threats(play->rules, state, piece->owner, from); threats;) {
        Square to = square_towards(from, directions_take(&threats));
        if (target_check_blow(play->rules, state, piece, to) != REASON_OK) continue;
        Attempt blow = {.kind = ATTEMPT_BLOW, .piece = piece, .target = &state->top[to]};
        int percent = odds_of(play->rules, state, blow).percent;
        if (percent < best_percent || (percent == best_percent && to > best)) continue;
        best = to;
        best_percent = percent;
    }
    return best;
}

static Square blow_target(const Fight *fight, Square from) {
    const Play *play = fight->play;
    const Piece *piece = &play->state->top[from];
    const Action *action = fight->actions[from];
    if (!kind_takes_orders(piece_kind(play->rules, piece))) return NO_SQUARE;

    Square bidden = action ? state_locate(play->state, action->attack) : NO_SQUARE;
    if (bidden != NO_SQUARE && square_adjacent(from, bidden) &&
        target_check_blow(play->rules, play->state, piece, bidden) == REASON_OK)
        return bidden;
    if ((action && action->hold) || piece_in_shadow_form(play->state, piece)) return NO_SQUARE;
    return likeliest_kill(play, from);
}

static Square shot_target(const Fight *fight, Square from) {
    const Play *play = fight->play;
    const Action *action = fight->actions[from];
    Square to = action ? state_locate(play->state, action->shoot) : NO_SQUARE;
    bool legal =
        still_stands(fight, to) &&
        target_check_shot(play->rules, play->state, &play->state->top[from], from, to) == REASON_OK;
    return legal ? to : NO_SQUARE;
}

// All roll against the same board, and the dead fall together. False if it ended the match.
static bool exchange(const Fight *fight, AttemptKind kind) {
    Play *play = fight->play;
    SeatSet killers[SQUARE_COUNT] = {0};
    bool attacked[SQUARE_COUNT] = {false};
    for (int i = 0; i < fight->taken.count; i++) {
        Square from = fight->taken.list[i];
        if (!still_stands(fight, from)) continue;
        Square to = kind == ATTEMPT_BLOW ? blow_target(fight, from) : shot_target(fight, from);
        attacked[from] = to != NO_SQUARE;
        if (attacked[from] && deed_attack(play, kind, from, to))
            killers[to] |= seat_bit(play->state->top[from].owner);
    }
    for (int i = 0; i < fight->taken.count; i++) {
        Square square = fight->taken.list[i];
        if (attacked[square]) deed_leave_shadows(play, square);
        if (killers[square])
            play_destroy(play, square, fight->standing[square], seats_first(killers[square]),
                         kind == ATTEMPT_BLOW ? CAUSE_BLOW : CAUSE_SHOT);
    }
    return play_settle(play);
}

// Returns whether any of them names a piece to shoot.
static bool note_actions(Fight *fight, const Order *order) {
    bool shoots = false;
    for (const Action *action = order->actions; action < order->actions + order->action_count;
         action++) {
        if (!action->attack && !action->shoot && !action->hold) continue;
        Square square = state_locate(fight->play->state, action->piece);
        if (fight->standing[square] == action->piece) fight->actions[square] = action;
        shoots |= action->shoot != NO_PIECE;
    }
    return shoots;
}

void together_fight(Play *play, const Order *const *orders, int order_count) {
    const State *state = play->state;
    Fight fight = {.play = play};
    state_list_taken(state, &fight.taken);
    for (int i = 0; i < fight.taken.count; i++)
        fight.standing[fight.taken.list[i]] = state->top[fight.taken.list[i]].id;
    bool shots = false;
    for (int i = 0; i < order_count; i++) shots |= note_actions(&fight, orders[i]);

    if (exchange(&fight, ATTEMPT_BLOW) && (!shots || exchange(&fight, ATTEMPT_SHOT)))
        play_next_round(play);
}
