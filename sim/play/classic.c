#include "sim/play/classic.h"

#include "sim/play/activation.h"
#include "sim/play/spell.h"
#include "sim/play/world.h"
#include "sim/target.h"

// The first living seat from this one on, or NO_SEAT.
static Seat living_from(const State *state, int seat) {
    return seats_first((SeatSet)(state_living(state) >> seat << seat));
}

static void move_from(Play *play, int first) {
    State *state = play->state;
    Seat seat = living_from(state, first);
    state->active = (Activation){0};
    state->take_back = (TakeBack){0};
    if (seat == NO_SEAT) {
        play_next_round(play);
        return;
    }
    play_emit(play, &(Event){.kind = EVENT_TURN, .seat = seat});
    state->awaited = seat_bit(seat);
}

static Cast cast_of(const State *state, Seat seat, SpellId spell) {
    return (Cast){.seat = seat, .spell = spell, .from = state_locate(state, wizard_id(seat))};
}

static bool can_aim(const Play *play, Cast cast) {
    return target_any(play->rules, play->state, cast.seat, cast.from, cast.spell);
}

static void abandon(Play *play, Cast cast) {
    Event event = spell_event(cast, EVENT_ABANDONED, 0);
    play_emit(play, &event);
}

// True if the wizard now has to aim.
static bool begin_cast(Play *play, Seat seat) {
    Cast cast = cast_of(play->state, seat, oracle_spell(play->oracle, seat));
    if (cast.spell == NO_SPELL) {
        play_emit(play, &(Event){.kind = EVENT_PASSED, .seat = seat});
        return false;
    }
    const Spell *spell = &play->rules->spells[cast.spell];
    spell_announce(play, cast);
    spell_spend(play, cast);
    if (!kind_takes_target(spell->kind)) {
        spell_cast_unaimed(play, cast);
    } else if (!can_aim(play, cast)) {
        abandon(play, cast);
    } else {
        play->state->casting = (Casting){.spell = cast.spell, .targets_left = spell->count};
        play->state->awaited = seat_bit(seat);
        return true;
    }
    oracle_finish_cast(play->oracle, seat);
    return false;
}

static void cast_from(Play *play, int first) {
    State *state = play->state;
    state->casting = (Casting){0};
    for (Seat seat = living_from(state, first); seat != NO_SEAT;
         seat = living_from(state, seat + 1))
        if (begin_cast(play, seat)) return;
    if (!world_play(play)) return;
    play_begin_phase(play, PHASE_MOVE);
    move_from(play, 0);
}

void classic_end_turn(Play *play) {
    Seat seat = seats_first(play->state->awaited);
    if (play->state->phase == PHASE_MOVE) {
        move_from(play, seat + 1);
    } else {
        oracle_finish_cast(play->oracle, seat);
        cast_from(play, seat + 1);
    }
}

// True if the wizard's turn to cast is over and the match is not.
static bool aim(Play *play, const Order *order) {
    Casting *casting = &play->state->casting;
    Cast cast = cast_of(play->state, order->seat, casting->spell);
    if (order->kind == ORDER_PASS) {
        if (!casting->succeeded) abandon(play, cast);
        return true;
    }
    if (!casting->succeeded && !spell_roll(play, cast, order->targets[0])) return true;
    casting->succeeded = true;
    casting->targets_left--;
    spell_take_effect(play, cast, order->targets[0]);
    return play_settle(play) && (casting->targets_left == 0 || !can_aim(play, cast));
}

// The same for his turn to move, which also ends if he has shot his own wizard.
static bool move(Play *play, const Order *order) {
    if (order->kind == ORDER_PASS) return true;
    if (order->kind == ORDER_BREAK_AWAY) activation_break_away(play, order->actions[0].piece);
    if (order->kind == ORDER_ACT) activation_act(play, &order->actions[0]);
    if (order->kind == ORDER_TAKE_BACK) activation_take_back(play);
    return play->state->phase == PHASE_MOVE && !play->state->wizards[order->seat].alive;
}

void classic_step(Play *play, const Order *orders, int order_count) {
    Phase phase = play->state->phase;
    if (phase == PHASE_CHOOSE) {
        for (int i = 0; i < order_count; i++) oracle_choose(play->oracle, &orders[i]);
        play_begin_phase(play, PHASE_CAST);
        cast_from(play, 0);
    } else if (phase == PHASE_CAST ? aim(play, orders) : move(play, orders)) {
        classic_end_turn(play);
    }
}
