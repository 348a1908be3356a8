#include "sim/play/deed.h"

Event deed_event(const Mover *mover, EventKind kind, Square to) {
    return (Event){.kind = kind,
                   .seat = mover->piece.owner,
                   .piece = mover->piece,
                   .from = mover->at,
                   .to = to};
}

void deed_move(Play *play, Mover *mover, Square to, int tick) {
    Event event = deed_event(mover, mover->gait == GAIT_FLY ? EVENT_FLEW : EVENT_WALKED, to);
    event.amount = tick;
    play_emit(play, &event);
    mover->at = to;
}

bool deed_break_away(Play *play, const Mover *mover) {
    Event event = deed_event(mover, EVENT_BROKE_AWAY, 0);
    play_roll(play, (Attempt){.kind = ATTEMPT_BREAK_AWAY, .piece = &mover->piece}, &event);
    play_emit(play, &event);
    return event.roll.success;
}

bool deed_attack(Play *play, AttemptKind kind, Square from, Square to) {
    const Piece *top = play->state->top;
    Event event = {.kind = kind == ATTEMPT_BLOW ? EVENT_STRUCK : EVENT_SHOT,
                   .seat = top[from].owner,
                   .piece = top[from],
                   .target = top[to],
                   .from = from,
                   .to = to};
    play_roll(play, (Attempt){.kind = kind, .piece = &top[from], .target = &top[to]}, &event);
    play_emit(play, &event);
    return event.roll.success;
}

void deed_leave_shadows(Play *play, Square square) {
    const Piece *piece = &play->state->top[square];
    if (piece_in_shadow_form(play->state, piece))
        play_emit(play, &(Event){.kind = EVENT_UPGRADED,
                                 .seat = piece->owner,
                                 .from = square,
                                 .upgrade = UPGRADE_SHADOW_FORM});
}
