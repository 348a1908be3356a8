#include "sim/play/world.h"

enum { FIRE_TRIES = 90, BLOB_TRIES = 72, FIRE_DIES = 20, BLOB_DIES = 6 }; // percent a round
enum { STRONGHOLD_FALLS = 20, TREE_GIVES = 40 };

static bool happens(Play *play, int percent) {
    return odds_roll((Odds){.percent = percent}, &play->dice).success;
}

static void expire(Play *play, Square square) {
    const Piece *piece = &play->state->top[square];
    play_destroy(play, square, piece->id, piece->owner, CAUSE_EXPIRED);
}

static void engulf(Play *play, Square square, Seat by, Cause cause) {
    const State *state = play->state;
    if (state->inner[square].id != NO_PIECE)
        play_destroy(play, square, state->inner[square].id, by, cause);
    play_destroy(play, square, state->top[square].id, by, cause);
}

static bool burns(Play *play, Square from, Square to) {
    const Piece *fire = &play->state->top[from];
    Event event = {.kind = EVENT_BURNED,
                   .seat = fire->owner,
                   .piece = *fire,
                   .target = play->state->top[to],
                   .from = from,
                   .to = to};
    play_roll(play, (Attempt){.kind = ATTEMPT_BURN, .target = &event.target}, &event);
    play_emit(play, &event);
    if (event.roll.success) engulf(play, to, event.seat, CAUSE_FIRE);
    return event.roll.success;
}

// Clears the way over an enemy piece if it can. A creature that a blob traps stays.
static bool overcomes(Play *play, Square from, Square to) {
    const State *state = play->state;
    bool fire = piece_kind(play->rules, &state->top[from]) == KIND_FIRE;
    Kind victim = piece_kind(play->rules, &state->top[to]);
    if (state_wizard_on(state, to) != NO_SEAT) {
        engulf(play, to, state->top[from].owner, fire ? CAUSE_FIRE : CAUSE_BLOB);
        return true;
    }
    return fire ? victim != KIND_FIRE && burns(play, from, to) : victim == KIND_CREATURE;
}

static void spread(Play *play, Square from, Square to) {
    const State *state = play->state;
    Piece growth = state->top[from];
    growth.id = state->last_piece + 1;
    if (state->corpses[to] != NO_SPELL) play_emit(play, &(Event){.kind = EVENT_CORPSE, .to = to});
    play_emit(
        play,
        &(Event){
            .kind = EVENT_SPREAD, .seat = growth.owner, .piece = growth, .from = from, .to = to});
}

// False if it meets the edge or its own side, which spares it the roll to die.
static bool reach_out(Play *play, Square from) {
    const State *state = play->state;
    Square to = square_neighbour(from, rng_below(&play->dice, DIRECTION_COUNT));
    if (to == NO_SQUARE) return false;

    Kind there = piece_kind(play->rules, &state->top[to]);
    if (there == KIND_WALL || there == KIND_STRONGHOLD || there == KIND_MAGIC_WOOD) return true;
    if (there != KIND_NONE && state_allied(state, state->top[from].owner, state->top[to].owner))
        return false;
    if (there == KIND_NONE || overcomes(play, from, to)) spread(play, from, to);
    return true;
}

static bool grow(Play *play, Square square) {
    bool fire = piece_kind(play->rules, &play->state->top[square]) == KIND_FIRE;
    bool may_die = !happens(play, fire ? FIRE_TRIES : BLOB_TRIES) || reach_out(play, square);
    if (!play_settle(play)) return false;
    if (may_die && happens(play, fire ? FIRE_DIES : BLOB_DIES)) expire(play, square);
    return true;
}

static void offer_gift(Play *play, Square square) {
    Seat seat = state_wizard_on(play->state, square);
    if (seat == NO_SEAT) return;
    int hand_size = play->state->wizards[seat].hand_size;
    if (hand_size >= MAX_HAND || !happens(play, TREE_GIVES)) return;
    oracle_gift(play->oracle, seat);
    play_emit(
        play,
        &(Event){.kind = EVENT_GIFTED, .seat = seat, .from = square, .amount = hand_size + 1});
    expire(play, square);
}

bool world_play(Play *play) {
    const Rules *rules = play->rules;
    const Piece *top = play->state->top;
    PieceId last_old = play->state->last_piece;
    play_begin_phase(play, PHASE_WORLD);

    Squares taken;
    state_list_taken(play->state, &taken);
    const Square *end = taken.list + taken.count;
    for (const Square *at = taken.list; at < end; at++)
        if (kind_is_growth(piece_kind(rules, &top[*at])) && top[*at].id <= last_old &&
            !grow(play, *at))
            return false;
    for (const Square *at = taken.list; at < end; at++)
        if (piece_kind(rules, &top[*at]) == KIND_STRONGHOLD && happens(play, STRONGHOLD_FALLS))
            expire(play, *at);
    for (const Square *at = taken.list; at < end; at++)
        if (piece_kind(rules, &top[*at]) == KIND_MAGIC_WOOD) offer_gift(play, *at);
    return true;
}
