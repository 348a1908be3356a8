#include "sim/state.h"

const char *const TURN_STYLE_NAMES[TURNS_COUNT] = {"classic", "simultaneous"};
const char *const PHASE_NAMES[PHASE_COUNT] = {"choose", "cast", "world", "move", "over"};

// Without a branch, which would be mispredicted at every piece.
void state_list_taken(const State *state, Squares *taken) {
    int count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        taken->list[count] = square;
        count += !state_is_open(state, square);
    }
    taken->count = count;
}

// A row at a time, and the top pieces first, since a search is mostly the cost of its branches.
static Square find(const Piece *pieces, PieceId id) {
    for (int row = 0; row < SQUARE_COUNT; row += BOARD_W) {
#pragma GCC unroll 15
        for (int x = 0; x < BOARD_W; x++)
            if (pieces[row + x].id == id) return row + x;
    }
    return NO_SQUARE;
}

Square state_locate(const State *state, PieceId id) {
    if (id == NO_PIECE) return NO_SQUARE;
    Square square = find(state->top, id);
    return square != NO_SQUARE ? square : find(state->inner, id);
}

const Piece *state_piece(const State *state, PieceId id) {
    Square square = state_locate(state, id);
    return square == NO_SQUARE ? NULL : state_piece_on(state, square, id);
}

SeatSet state_living(const State *state) {
    SeatSet living = 0;
    for (Seat seat = 0; seat < state->seat_count; seat++)
        if (state->wizards[seat].alive) living |= seat_bit(seat);
    return living;
}

SeatSet state_team(const State *state, Seat seat) {
    SeatSet team = 0;
    for (Seat other = 0; other < state->seat_count; other++)
        if (state_allied(state, seat, other)) team |= seat_bit(other);
    return team;
}

// An empty slot is NO_SPELL, whose row is all zeros and so adds nothing.
Stats wizard_stats(const Rules *rules, const Wizard *wizard) {
    const Spell *bow = &rules->spells[wizard->upgrades[UPGRADE_BOW]];
    const Spell *wings = &rules->spells[wizard->upgrades[UPGRADE_WINGS]];
    const Spell *shadow = &rules->spells[wizard->upgrades[UPGRADE_SHADOW_FORM]];
    bool flying = wings->kind == KIND_WINGS;
    return (Stats){
        .combat = wizard->combat + rules->spells[wizard->upgrades[UPGRADE_WEAPON]].power,
        .defence =
            wizard->defence + rules->spells[wizard->upgrades[UPGRADE_ARMOUR]].power + shadow->power,
        .ranged_combat = bow->power,
        .range = bow->stats.range,
        .manoeuvre = wizard->manoeuvre,
        .magic_resistance = wizard->magic_resistance,
        .movement = int_max(1, flying ? wings->stats.movement : shadow->stats.movement),
        .flying = flying,
    };
}

// Without a branch, like state_list_taken.
Directions state_threats(const Rules *rules, const State *state, Seat seat, Square square) {
    Directions exits = square_exits(square);
    Directions threats = 0;
#pragma GCC unroll 8
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        int next = int_clamp(square_towards(square, direction), 0, SQUARE_COUNT - 1);
        threats |= (Directions)piece_threatens(rules, state, &state->top[next], seat) << direction;
    }
    return threats & exits;
}

static bool blocks_sight(const Rules *rules, const State *state, int square) {
    const Piece *piece = &state->top[square];
    return piece->id != NO_PIECE && !rules->spells[piece->species].stats.see_through;
}

bool state_sees(const Rules *rules, const State *state, Square from, Square to) {
    int dx = square_x(to) - square_x(from);
    int dy = square_y(to) - square_y(from);
    int x_stride = dx < 0 ? -1 : 1;
    int y_stride = dy < 0 ? -BOARD_W : BOARD_W;
    bool wide = abs(dx) >= abs(dy);
    int along = wide ? x_stride : y_stride;
    int across = wide ? y_stride : x_stride;
    int length = int_max(abs(dx), abs(dy));
    int drift = int_min(abs(dx), abs(dy));

    for (int i = 1; i < length; i++) {
        int nearer = from + i * along + i * drift / length * across;
        int excess = 2 * (i * drift % length);
        // A line exactly between two squares is stopped only by both.
        if ((excess > length || blocks_sight(rules, state, nearer)) &&
            (excess < length || blocks_sight(rules, state, nearer + across)))
            return false;
    }
    return true;
}
