#include "sim/play/spell.h"

#include "sim/target.h"

static const Spell *row_of(const Play *play, Cast cast) {
    return &play->rules->spells[cast.spell];
}

static Attempt casting(Cast cast) {
    return (Attempt){.kind = ATTEMPT_CAST, .seat = cast.seat, .spell = cast.spell};
}

static Attempt effect_on(Cast cast, const Piece *target) {
    return (Attempt){.kind = ATTEMPT_EFFECT, .spell = cast.spell, .target = target};
}

static bool is_used_up(const Play *play, Cast cast) {
    return row_of(play, cast)->kind != KIND_DISBELIEVE;
}

Event spell_event(Cast cast, EventKind kind, Square to) {
    return (Event){
        .kind = kind, .seat = cast.seat, .spell = cast.spell, .from = cast.from, .to = to};
}

void spell_announce(Play *play, Cast cast) {
    Event event = spell_event(cast, EVENT_ANNOUNCED, 0);
    event.odds = odds_of(play->rules, play->state, casting(cast));
    event.amount = play->state->wizards[cast.seat].hand_size - is_used_up(play, cast);
    play_emit(play, &event);
}

void spell_spend(Play *play, Cast cast) {
    if (is_used_up(play, cast)) oracle_spend(play->oracle, cast.seat, cast.spell);
}

static void place(Play *play, Cast cast, Piece piece, Square square, bool clears_corpse) {
    if (clears_corpse && play->state->corpses[square] != NO_SPELL)
        play_emit(play, &(Event){.kind = EVENT_CORPSE, .to = square});
    Event event = spell_event(cast, EVENT_APPEARED, square);
    event.piece = piece;
    event.piece.id = play->state->last_piece + 1;
    event.piece.owner = cast.seat;
    play_emit(play, &event);
}

bool spell_roll(Play *play, Cast cast, Square target) {
    const State *state = play->state;
    Event event = spell_event(cast, EVENT_CAST, target);
    if (row_of(play, cast)->kind == KIND_CREATURE) {
        event.odds = odds_of(play->rules, state, casting(cast));
        event.roll.hidden = true;
        event.roll.success =
            oracle_appears(play->oracle, cast.seat, event.odds, state->last_piece + 1);
    } else {
        play_roll(play, casting(cast), &event);
    }
    event.amount = state->alignment + (event.roll.success ? row_of(play, cast)->alignment : 0);
    play->cast_chance = event.odds.percent;
    play_emit(play, &event);
    return event.roll.success;
}

static void strike(Play *play, Cast cast, Square square, EventKind kind, Cause cause) {
    Event event = spell_event(cast, kind, square);
    event.target = play->state->top[square];
    if (kind == EVENT_DISBELIEVED)
        event.roll =
            (Roll){.hidden = true, .success = oracle_dispelled(play->oracle, &event.target)};
    else
        play_roll(play, effect_on(cast, &event.target), &event);
    play_emit(play, &event);

    if (!event.roll.success) return;
    if (kind == EVENT_JUDGED && event.target.species == SPECIES_WIZARD)
        play->to_sweep |= seat_bit(event.target.owner);
    else
        play_destroy(play, square, event.target.id, cast.seat, cause);
}

static void subvert(Play *play, Cast cast, Square square) {
    Event event = spell_event(cast, EVENT_SUBVERTED, square);
    event.target = play->state->top[square];
    event.odds = odds_of(play->rules, play->state, effect_on(cast, &event.target));
    event.roll.hidden = true;
    event.roll.success = oracle_subverted(play->oracle, cast.seat, &event.target, event.odds);
    play_emit(play, &event);
}

static void plant_wood(Play *play, Cast cast) {
    for (int planted = 0; planted < row_of(play, cast)->count; planted++) {
        Square square =
            target_nearest(play->rules, play->state, cast.seat, cast.from, cast.spell, cast.from);
        if (square == NO_SQUARE) return;
        place(play, cast, (Piece){.species = cast.spell}, square, false);
    }
}

static void upgrade(Play *play, Cast cast) {
    Event event = spell_event(cast, EVENT_UPGRADED, 0);
    event.upgrade = kind_upgrade(row_of(play, cast)->kind);
    play_emit(play, &event);
}

static int list_squares(const State *state, bool bare, Square squares[SQUARE_COUNT]) {
    int count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (state_is_bare(state, square) == bare) squares[count++] = square;
    return count;
}

static void turmoil(Play *play) {
    Square taken[SQUARE_COUNT];
    Square bare[SQUARE_COUNT];
    int taken_count = list_squares(play->state, false, taken);
    int bare_count = list_squares(play->state, true, bare);
    for (int i = 0; i < taken_count && bare_count > 0; i++) {
        Square *to = &bare[rng_below(&play->dice, bare_count)];
        play_emit(play, &(Event){.kind = EVENT_WHIRLED, .from = taken[i], .to = *to});
        *to = taken[i];
    }
}

void spell_take_effect(Play *play, Cast cast, Square target) {
    Piece piece = {.species = cast.spell};
    switch (row_of(play, cast)->kind) {
    case KIND_CREATURE:
        piece.cast_chance = play->cast_chance;
        place(play, cast, piece, target, false);
        break;
    case KIND_RAISE:
        piece =
            (Piece){.species = play->state->corpses[target], .raised = true, .known_real = true};
        place(play, cast, piece, target, true);
        break;
    case KIND_BLOB:
    case KIND_FIRE:
    case KIND_SHADOW_WOOD:
    case KIND_STRONGHOLD:
    case KIND_WALL: place(play, cast, piece, target, true); break;
    case KIND_MAGIC_WOOD: plant_wood(play, cast); break;
    case KIND_DISBELIEVE: strike(play, cast, target, EVENT_DISBELIEVED, CAUSE_DISBELIEF); break;
    case KIND_MISSILE: strike(play, cast, target, EVENT_BLASTED, CAUSE_MISSILE); break;
    case KIND_JUDGEMENT: strike(play, cast, target, EVENT_JUDGED, CAUSE_JUDGEMENT); break;
    case KIND_SUBVERSION: subvert(play, cast, target); break;
    case KIND_WEAPON:
    case KIND_ARMOUR:
    case KIND_BOW:
    case KIND_WINGS:
    case KIND_SHADOW_FORM: upgrade(play, cast); break;
    case KIND_TURMOIL: turmoil(play); break;
    case KIND_BALANCE: // casting it has moved the alignment, and it does nothing else
    case KIND_NONE:
    case KIND_WIZARD:
    case KIND_COUNT: break;
    }
}

void spell_cast_unaimed(Play *play, Cast cast) {
    if (spell_roll(play, cast, cast.from)) spell_take_effect(play, cast, cast.from);
}
