#include "sim/play/together.h"

#include "sim/play/spell.h"
#include "sim/play/world.h"
#include "sim/target.h"

// An order, with what it meant on the board that its author saw.
typedef struct {
    const Order *order;
    Cast cast;
    PieceId named[MAX_TARGETS];
    Seat summoner; // whose summons a Disbelieve is aimed at
} Intent;

static Intent intent_of(const State *state, const Order *order) {
    Intent intent = {
        .order = order,
        .cast = {order->seat, order->spell, state_locate(state, wizard_id(order->seat))},
        .summoner = order->at_summons ? state_wizard_on(state, order->targets[0]) : NO_SEAT,
    };
    for (int i = 0; i < order->target_count; i++)
        intent.named[i] = state->top[order->targets[i]].id;
    return intent;
}

// Where a target lies now that its turn has come, or NO_SQUARE if it is no longer legal.
static Square recheck(const Play *play, const Intent *intent, int index) {
    const State *state = play->state;
    Cast cast = intent->cast;
    Kind kind = play->rules->spells[cast.spell].kind;
    Square square = intent->order->targets[index];
    if (kind == KIND_CREATURE)
        return target_nearest(play->rules, state, cast.seat, cast.from, cast.spell, square);

    if (kind_aims_at_piece(kind)) square = state_locate(state, intent->named[index]);
    bool legal = square != NO_SQUARE && target_check_spell(play->rules, state, cast.seat, cast.from,
                                                           cast.spell, square) == REASON_OK;
    return legal ? square : NO_SQUARE;
}

// False if no target was left.
static bool cast_at_targets(Play *play, const Intent *intent) {
    bool rolled = false;
    for (int i = 0; i < intent->order->target_count; i++) {
        Square target = recheck(play, intent, i);
        if (target == NO_SQUARE) continue;
        if (!rolled && !spell_roll(play, intent->cast, target)) return true;
        rolled = true;
        spell_take_effect(play, intent->cast, target);
    }
    return rolled;
}

static void resolve(Play *play, const Intent *intent) {
    Cast cast = intent->cast;
    if (cast.spell == NO_SPELL) {
        play_emit(play, &(Event){.kind = EVENT_PASSED, .seat = cast.seat});
        return;
    }
    Event returned = spell_event(cast, EVENT_RETURNED, 0);
    returned.amount = (int32_t)play->state->wizards[cast.seat].hand_size;
    oracle_choose(play->oracle, intent->order);
    spell_announce(play, cast);

    bool aimed = kind_takes_target(play->rules->spells[cast.spell].kind);
    if (!aimed) spell_cast_unaimed(play, cast);
    if (!aimed || cast_at_targets(play, intent))
        spell_spend(play, cast);
    else
        play_emit(play, &returned);
    oracle_finish_cast(play->oracle, cast.seat);
}

// Disbelieve must see what the others summon, and Turmoil would spoil everyone's aim.
enum { WAVE_USUAL, WAVE_DISBELIEVE, WAVE_TURMOIL, WAVE_COUNT };

static int wave_of(Kind kind) {
    if (kind == KIND_DISBELIEVE) return WAVE_DISBELIEVE;
    return kind == KIND_TURMOIL ? WAVE_TURMOIL : WAVE_USUAL;
}

void together_cast(Play *play, const Order *const *orders, int order_count) {
    State *state = play->state;
    Intent intents[MAX_SEATS];
    PieceId summoned[MAX_SEATS] = {NO_PIECE};
    for (int i = 0; i < order_count; i++) intents[i] = intent_of(state, orders[i]);

    play_begin_phase(play, PHASE_CAST);
    for (int wave = 0; wave < WAVE_COUNT; wave++)
        for (int i = 0; i < order_count; i++) {
            Intent *intent = &intents[i];
            Kind kind = play->rules->spells[intent->cast.spell].kind;
            if (wave_of(kind) != wave) continue;
            if (intent->summoner != NO_SEAT) intent->named[0] = summoned[intent->summoner];
            PieceId last = play->state->last_piece;
            resolve(play, intent);
            if (kind == KIND_CREATURE && play->state->last_piece != last)
                summoned[intent->cast.seat] = state->last_piece;
        }

    if (!play_settle(play) || !world_play(play)) return;
    play_begin_phase(play, PHASE_MOVE);
    state->awaited = state_living(state);
}
