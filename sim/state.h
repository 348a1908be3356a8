// Everything about a match that everyone may know. A State holds no pointers and no padding, so
// assignment copies it, and whatever is absent is all zeros.
#pragma once

#include "sim/rules.h"
#include "sim/square.h"

enum { MIN_SEATS = 2, MAX_SEATS = 8, NO_SEAT = -1, MAX_HAND = 20, MAX_ROUND_LIMIT = 9999 };

typedef int8_t Seat;
typedef uint8_t SeatSet; // one bit a seat

static inline SeatSet seat_bit(Seat seat) {
    return (SeatSet)(1U << seat);
}

static inline bool seats_have(SeatSet seats, Seat seat) {
    return seat >= 0 && seat < MAX_SEATS && (seats & seat_bit(seat));
}

static inline bool seats_are_several(SeatSet seats) {
    return seats & (seats - 1);
}

// NO_SEAT for the empty set.
static inline Seat seats_first(SeatSet seats) {
    return seats ? __builtin_ctz(seats) : NO_SEAT;
}

// A serial number, never reused. Wizards come first, in seat order.
typedef int32_t PieceId;
enum { NO_PIECE };

static inline PieceId wizard_id(Seat seat) {
    return seat + 1;
}

typedef struct {
    PieceId id;
    SpellId species;
    int16_t cast_chance; // the chance that a real one had when it was summoned
    Seat owner;
    bool raised; // from the dead, and so undead
    bool known_real;
    bool spent; // activated this round
} Piece;

typedef struct {
    SpellId upgrades[UPGRADE_COUNT];
    int8_t team; // the first seat of his team; his own if he has no ally
    int8_t combat, defence, manoeuvre, magic_resistance, ability;
    int8_t hand_size;
    bool alive;
} Wizard;

typedef enum { TURNS_CLASSIC, TURNS_SIMULTANEOUS, TURNS_COUNT } TurnStyle;
extern const char *const TURN_STYLE_NAMES[TURNS_COUNT];

// A state never waits in PHASE_WORLD, nor with simultaneous turns in PHASE_CAST.
typedef enum { PHASE_CHOOSE, PHASE_CAST, PHASE_WORLD, PHASE_MOVE, PHASE_OVER, PHASE_COUNT } Phase;
extern const char *const PHASE_NAMES[PHASE_COUNT];

// Classic turns: the spell that the awaited wizard is aiming.
typedef struct {
    SpellId spell;
    int8_t targets_left;
    bool succeeded; // the one casting roll is behind him
} Casting;

// Classic turns: the piece in the middle of its activation, and what it may still do.
typedef struct {
    PieceId piece;
    int8_t budget; // half-squares of walking left; for a flyer, above zero until it has flown
    bool engaged;
    bool may_strike;
    bool may_shoot;
} Activation;

// Classic turns: what undoes the last move.
typedef struct {
    Activation before;
    PieceId piece;
    Square from;
    bool was_spent;
    bool partner_was_spent; // its rider, or the mount that it boarded
} TakeBack;

typedef struct {
    int32_t step; // the number of steps taken, and so the number of the next
    int32_t round;
    int32_t round_limit; // 0 for none
    int32_t alignment;   // above zero the world leans to law, below it to chaos
    PieceId last_piece;
    TurnStyle turns;
    Phase phase;
    int16_t seat_count;
    SeatSet awaited;
    SeatSet winners; // the whole winning team; empty in a draw
    Wizard wizards[MAX_SEATS];
    Casting casting;
    Activation active;
    TakeBack take_back;
    Piece top[SQUARE_COUNT];
    Piece inner[SQUARE_COUNT]; // a rider, a sheltering wizard or a creature trapped by a blob
    SpellId corpses[SQUARE_COUNT];
} State;

// The squares that hold a piece, in board order.
void state_list_taken(const State *state, Squares *taken);

// The square of a top or inner piece, or NO_SQUARE if it is gone.
Square state_locate(const State *state, PieceId id);

// The top or inner piece with this id on its square.
static inline const Piece *state_piece_on(const State *state, Square square, PieceId id) {
    return state->top[square].id == id ? &state->top[square] : &state->inner[square];
}

// NULL if it is gone.
const Piece *state_piece(const State *state, PieceId id);

static inline bool state_is_open(const State *state, Square square) {
    return state->top[square].id == NO_PIECE;
}

static inline bool state_is_bare(const State *state, Square square) {
    return state_is_open(state, square) && state->corpses[square] == NO_SPELL;
}

// The seat of the wizard standing, riding or sheltering there, or NO_SEAT.
static inline Seat state_wizard_on(const State *state, Square square) {
    if (state->top[square].species == SPECIES_WIZARD) return state->top[square].owner;
    return state->inner[square].species == SPECIES_WIZARD ? state->inner[square].owner : NO_SEAT;
}

// A seat is its own ally.
static inline bool state_allied(const State *state, Seat a, Seat b) {
    return state->wizards[a].team == state->wizards[b].team;
}

// Whether one seat acts alone, so that its order is played at once. Otherwise all give theirs
// together, and can change them until the last is in.
static inline bool state_one_at_a_time(const State *state) {
    return state->turns == TURNS_CLASSIC && state->phase != PHASE_CHOOSE;
}

SeatSet state_living(const State *state);

// The seat and its allies, living or dead.
SeatSet state_team(const State *state, Seat seat);

// KIND_NONE for no piece.
static inline Kind piece_kind(const Rules *rules, const Piece *piece) {
    return rules->spells[piece->species].kind;
}

// With his upgrades.
Stats wizard_stats(const Rules *rules, const Wizard *wizard);

// The figures that the piece plays with.
static inline Stats piece_stats(const Rules *rules, const State *state, const Piece *piece) {
    if (piece->species == SPECIES_WIZARD) return wizard_stats(rules, &state->wizards[piece->owner]);
    Stats stats = rules->spells[piece->species].stats;
    stats.undead |= piece->raised;
    return stats;
}

static inline bool piece_in_shadow_form(const State *state, const Piece *piece) {
    return piece->species == SPECIES_WIZARD &&
           state->wizards[piece->owner].upgrades[UPGRADE_SHADOW_FORM] != NO_SPELL;
}

// Whether it is a mount or a shelter for that seat's wizard.
static inline bool piece_can_carry(const Rules *rules, const Piece *piece, Seat seat) {
    const Spell *species = &rules->spells[piece->species];
    return species->kind == KIND_MAGIC_WOOD ||
           (piece->owner == seat && (species->kind == KIND_STRONGHOLD || species->stats.mount));
}

// Enemy wizards and creatures are threats, which engage whoever stops beside them.
static inline bool piece_threatens(const Rules *rules, const State *state, const Piece *piece,
                                   Seat seat) {
    bool being = kind_is_being(piece_kind(rules, piece));
    bool enemy = !state_allied(state, piece->owner, seat);
    return being & enemy;
}

// Whether the top piece there is a mount with its wizard on it.
static inline bool state_is_ridden(const Rules *rules, const State *state, Square square) {
    return state->inner[square].id != NO_PIECE &&
           piece_kind(rules, &state->top[square]) == KIND_CREATURE;
}

// Where threats to `seat` stand next to the square.
Directions state_threats(const Rules *rules, const State *state, Seat seat, Square square);

static inline bool state_threatened(const Rules *rules, const State *state, Seat seat,
                                    Square square) {
    return state_threats(rules, state, seat, square) != 0;
}

// Line of sight, which is the same from both ends.
bool state_sees(const Rules *rules, const State *state, Square from, Square to);
