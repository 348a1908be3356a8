#include "sim/play/play.h"

#include <assert.h>

void play_emit(Play *play, const Event *event) {
    if (play->events) {
        assert(play->events->count < MAX_EVENTS);
        play->events->list[play->events->count++] = *event;
    }
    event_apply(play->state, event);
}

void play_begin_phase(Play *play, Phase phase) {
    play_emit(play, &(Event){.kind = EVENT_PHASE, .phase = phase});
}

bool play_roll(Play *play, Attempt attempt, Event *event) {
    event->odds = odds_of(play->rules, play->state, attempt);
    event->roll = odds_roll(event->odds, &play->dice);
    return event->roll.success;
}

static bool may_leave_corpse(const Play *play, Square square, const Piece *piece, Cause cause) {
    return (cause == CAUSE_BLOW || cause == CAUSE_SHOT) &&
           piece_kind(play->rules, piece) == KIND_CREATURE &&
           !piece_stats(play->rules, play->state, piece).undead &&
           !state_is_ridden(play->rules, play->state, square);
}

void play_destroy(Play *play, Square square, PieceId id, Seat by, Cause cause) {
    Piece piece = *state_piece_on(play->state, square, id);
    bool corpse =
        may_leave_corpse(play, square, &piece, cause) && oracle_corpse(play->oracle, &piece);
    play_emit(
        play,
        &(Event){
            .kind = EVENT_DESTROYED, .seat = by, .target = piece, .to = square, .cause = cause});
    if (corpse)
        play_emit(play, &(Event){.kind = EVENT_CORPSE, .to = square, .spell = piece.species});
    if (piece.species == SPECIES_WIZARD) {
        play->fallen[piece.owner] = cause;
        play->to_sweep |= seat_bit(piece.owner);
    }
}

static void sweep_piece(Play *play, Square square, const Piece *piece) {
    if (piece->species >= FIRST_SPELL && seats_have(play->to_sweep, piece->owner))
        play_destroy(play, square, piece->id, piece->owner, CAUSE_SWEPT);
}

static void end_match(Play *play, SeatSet winners) {
    State *state = play->state;
    play_emit(play, &(Event){.kind = EVENT_OVER, .winners = winners});
    state->awaited = 0;
    state->casting = (Casting){0};
    state->active = (Activation){0};
    state->take_back = (TakeBack){0};
}

bool play_settle(Play *play) {
    State *state = play->state;
    if (!play->to_sweep) return true;

    for (Seat seat = 0; seat < state->seat_count; seat++) {
        if (play->fallen[seat] == CAUSE_NONE) continue;
        play_emit(play, &(Event){.kind = EVENT_DIED, .seat = seat, .cause = play->fallen[seat]});
        oracle_bury(play->oracle, seat);
        play->fallen[seat] = CAUSE_NONE;
    }
    for (int square = 0; square < SQUARE_COUNT; square++) {
        sweep_piece(play, square, &state->inner[square]);
        sweep_piece(play, square, &state->top[square]);
    }
    play->to_sweep = 0;

    SeatSet living = state_living(state);
    SeatSet side = living ? state_team(state, seats_first(living)) : 0;
    if (living & ~side) return true;
    end_match(play, side);
    return false;
}

void play_next_round(Play *play) {
    State *state = play->state;
    if (state->round_limit > 0 && state->round >= state->round_limit) {
        end_match(play, 0);
        return;
    }
    for (int square = 0; square < SQUARE_COUNT; square++) {
        state->top[square].spent = false;
        state->inner[square].spent = false;
    }
    play_emit(play, &(Event){.kind = EVENT_ROUND, .amount = state->round + 1});
    play_begin_phase(play, PHASE_CHOOSE);
    state->awaited = state_living(state);
}
