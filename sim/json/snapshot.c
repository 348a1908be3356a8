#include "sim/json/snapshot.h"

#include <string.h>

json_t *snapshot_write(const Rules *rules, const State *state) {
    return fields_write(&STATE_TABLE, state, rules);
}

Checksum checksum_of(const char *text) {
    uint8_t md5[MD5_SIZE];
    digest_md5(text, strlen(text), md5);
    Checksum checksum = {0};
    text_from_bytes(checksum.hex, md5, sizeof md5);
    return checksum;
}

bool checksum_is(Checksum checksum, const char *hex) {
    return strcmp(checksum.hex, hex) == 0;
}

Checksum snapshot_checksum(const Rules *rules, const State *state) {
    json_t *json = snapshot_write(rules, state);
    char *text = json_dumps(json, JSON_CANONICAL);
    Checksum checksum = checksum_of(text);
    free(text);
    json_decref(json);
    return checksum;
}

bool snapshot_read(const Rules *rules, const json_t *json, State *state, Problem *problem) {
    State read;
    if (!fields_read(&STATE_TABLE, json, &read, rules, problem) ||
        !snapshot_check(rules, &read, problem))
        return false;
    *state = read;
    return true;
}

static bool wizard_fits(const Rules *rules, const State *state, Seat seat) {
    const Wizard *wizard = &state->wizards[seat];
    for (int slot = 0; slot < UPGRADE_COUNT; slot++) {
        Kind kind = rules->spells[wizard->upgrades[slot]].kind;
        if (kind != KIND_NONE && (int)kind != KIND_WEAPON + slot) return false;
    }
    return wizard->team <= seat && state->wizards[wizard->team].team == wizard->team &&
           wizard->alive == (state_locate(state, wizard_id(seat)) != NO_SQUARE);
}

static bool piece_fits(const Rules *rules, const State *state, const Piece *piece) {
    if (piece->id == NO_PIECE) return piece->species == NO_SPELL;
    if (piece->id > state->last_piece || !seats_have(state_living(state), piece->owner) ||
        state_piece(state, piece->id) != piece)
        return false;
    if (piece->species == SPECIES_WIZARD) return piece->id == wizard_id(piece->owner);
    return piece->id > state->seat_count && kind_makes_piece(piece_kind(rules, piece));
}

static bool can_hold(const Rules *rules, const Piece *top, const Piece *inner) {
    if (inner->species == SPECIES_WIZARD) return piece_can_carry(rules, top, inner->owner);
    return piece_kind(rules, top) == KIND_BLOB && piece_kind(rules, inner) == KIND_CREATURE;
}

static bool square_fits(const Rules *rules, const State *state, Square square) {
    const Piece *top = &state->top[square];
    const Piece *inner = &state->inner[square];
    Kind corpse = rules->spells[state->corpses[square]].kind;
    return piece_fits(rules, state, top) && piece_fits(rules, state, inner) &&
           (inner->id == NO_PIECE || can_hold(rules, top, inner)) &&
           (corpse == KIND_NONE || corpse == KIND_CREATURE);
}

static bool takes_turns(const State *state, Phase phase) {
    return state->turns == TURNS_CLASSIC && state->phase == phase;
}

static bool awaited_fits(const State *state) {
    SeatSet living = state_living(state);
    if (state->phase == PHASE_OVER)
        return !state->awaited && !(state->winners >> state->seat_count);
    if (!living || !(living & ~state_team(state, seats_first(living))) || state->winners)
        return false;
    if (takes_turns(state, PHASE_CAST) || takes_turns(state, PHASE_MOVE))
        return (state->awaited & living) && state->awaited == seat_bit(seats_first(state->awaited));
    return state->awaited == living && state->phase != PHASE_CAST && state->phase != PHASE_WORLD;
}

static bool is_movers(const State *state, const Piece *piece) {
    return takes_turns(state, PHASE_MOVE) && piece && seats_have(state->awaited, piece->owner);
}

static bool activation_fits(const Rules *rules, const State *state, Activation active) {
    if (active.piece == NO_PIECE) return true;
    const Piece *piece = state_piece(state, active.piece);
    if (!is_movers(state, piece)) return false;
    Stats stats = piece_stats(rules, state, piece);
    return active.budget <= 2 * stats.movement + stats.flying;
}

static bool take_back_fits(const Rules *rules, const State *state) {
    const TakeBack *undo = &state->take_back;
    if (undo->piece == NO_PIECE) return true;
    const Piece *piece = state_piece(state, undo->piece);
    if (!is_movers(state, piece) || !activation_fits(rules, state, undo->before)) return false;
    Mover mover = mover_of(rules, state, undo->piece);
    return mover.gait != GAIT_ROOTED &&
           (undo->from == mover.at || state_is_open(state, undo->from) ||
            mover_can_board(rules, state, &mover, undo->from));
}

bool snapshot_check(const Rules *rules, const State *state, Problem *problem) {
    if (state->seat_count < MIN_SEATS || state->last_piece < state->seat_count)
        return problem_set(problem, "wizards: too few");
    for (Seat seat = 0; seat < state->seat_count; seat++)
        if (!wizard_fits(rules, state, seat))
            return problem_set(problem, "wizards.%d: does not fit the board or the rules", seat);
    for (int square = 0; square < SQUARE_COUNT; square++)
        if (!square_fits(rules, state, square))
            return problem_set(problem, "square %d: holds what no square can", square);
    if (!awaited_fits(state)) return problem_set(problem, "awaited: does not fit the phase");
    if (takes_turns(state, PHASE_CAST)
            ? !kind_takes_target(rules->spells[state->casting.spell].kind)
            : state->casting.targets_left != 0)
        return problem_set(problem, "casting: does not fit the phase");
    if (!activation_fits(rules, state, state->active))
        return problem_set(problem, "active: does not fit the board");
    return take_back_fits(rules, state) ||
           problem_set(problem, "take_back: does not fit the board");
}

bool snapshot_check_secrets(const Rules *rules, const State *state, Seat seat,
                            const SeatSecrets *secrets, Problem *problem) {
    if (secrets->hand_size != state->wizards[seat].hand_size)
        return problem_set(problem, "hand: is not the size that everyone sees");
    for (int i = 0; i < secrets->hand_size; i++)
        if (!rules_has_spell(rules, secrets->hand[i]))
            return problem_set(problem, "hand.%d: is not a spell", i);
    if (secrets->chosen != NO_SPELL && !rules_has_spell(rules, secrets->chosen))
        return problem_set(problem, "chosen: is not a spell");
    return true;
}
