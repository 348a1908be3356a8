#include "game/battle/orders/marks.h"

#include "sim/target.h"

static uint8_t aim_mark(const State *state, Square square) {
    return state_is_open(state, square) ? MARK_REACH : MARK_PREY;
}

static uint8_t mark_of(const Commander *commander, Square square) {
    Intent intent = commander_intent(commander, square);
    const State *state = &commander->view.state;
    bool hostile = !state_allied(state, state->top[square].owner, commander->view.seat);
    switch (intent.kind) {
    case INTENT_AIM: return hostile || state_is_open(state, square) ? aim_mark(state, square) : 0;
    case INTENT_MOVE:
    case INTENT_BOARD: return MARK_REACH | (intent.engages ? MARK_ENGAGES : 0);
    case INTENT_STRIKE:
    case INTENT_SHOOT: return intent.out_of_reach || !hostile ? 0 : MARK_PREY;
    default: return commander_is_idle(commander, square) ? MARK_IDLE : 0;
    }
}

Marks marks_for_commander(const Commander *commander) {
    Marks marks = {0};
    if (commander_task(commander) == TASK_WATCH) return marks;
    for (int square = 0; square < SQUARE_COUNT; square++)
        marks.squares[square] = mark_of(commander, square);
    if (commander->selected) marks.squares[commander->reach.mover.at] = MARK_HOME;
    return marks;
}

static bool threatens(const Rules *rules, const State *state, const Reach *reach, Square target) {
    const Piece *piece = &reach->mover.piece;
    if (state_is_open(state, target) || state_allied(state, state->top[target].owner, piece->owner))
        return false;
    if (target_check_blow(rules, state, piece, target) == REASON_OK &&
        reach_approach(state, reach, target) != NO_SQUARE)
        return true;
    if (!stats_can_shoot(piece_stats(rules, state, piece))) return false;
    for (int from = 0; from < SQUARE_COUNT; from++)
        if ((from == reach->mover.at || reach_has(reach, from)) &&
            target_check_shot(rules, state, piece, from, target) == REASON_OK)
            return true;
    return false;
}

Marks marks_for_study(const Rules *rules, const State *state, Square square) {
    Marks marks = {0};
    Kind kind = piece_kind(rules, &state->top[square]);
    if (!kind_takes_orders(kind)) return marks;
    Reach reach;
    Mover mover = mover_of(rules, state, state->top[square].id);
    reach_find(rules, state, &mover, &reach);
    for (int other = 0; other < SQUARE_COUNT; other++) {
        if (threatens(rules, state, &reach, other))
            marks.squares[other] = MARK_PREY;
        else if (reach_has(&reach, other) && state_is_open(state, other))
            marks.squares[other] = MARK_REACH;
    }
    marks.squares[square] = MARK_HOME;
    return marks;
}

Marks marks_for_spell(const View *view, SpellId spell) {
    const State *state = &view->state;
    Marks marks = {0};
    Square from = state_locate(state, wizard_id(view->seat));
    if (from == NO_SQUARE || !kind_takes_target(view->rules->spells[spell].kind)) return marks;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        bool friendly = !state_is_open(state, square) &&
                        state_allied(state, state->top[square].owner, view->seat);
        if (!friendly &&
            target_check_spell(view->rules, state, view->seat, from, spell, square) == REASON_OK)
            marks.squares[square] = aim_mark(state, square);
    }
    return marks;
}

bool marks_spell_has_target(const View *view, SpellId spell) {
    Marks marks = marks_for_spell(view, spell);
    return marks_next(&marks, 0, MARK_REACH | MARK_PREY) != NO_SQUARE;
}

Square marks_next(const Marks *marks, Square from, unsigned wanted) {
    for (int step = 1; step <= SQUARE_COUNT; step++) {
        Square square = (from + step) % SQUARE_COUNT;
        if (marks->squares[square] & wanted) return square;
    }
    return NO_SQUARE;
}
