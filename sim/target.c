#include "sim/target.h"

#include <limits.h>

static bool beside_tree(const Rules *rules, const State *state, Square square) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Square next = square_neighbour(square, direction);
        if (next != NO_SQUARE && kind_is_tree(piece_kind(rules, &state->top[next]))) return true;
    }
    return false;
}

static Reason check_site(const Rules *rules, const State *state, Square from, Kind kind,
                         Square site) {
    if (!state_is_open(state, site) || site == from) return REASON_OCCUPIED;
    if (kind == KIND_CREATURE || kind_is_growth(kind)) return REASON_OK;
    if (!state_is_bare(state, site)) return REASON_CORPSE_IN_WAY;
    if (kind_is_tree(kind) && beside_tree(rules, state, site)) return REASON_BESIDE_TREE;
    if (kind == KIND_WALL && square_adjacent(from, site)) return REASON_BESIDE_CASTER;
    return REASON_OK;
}

static Reason check_victim(const Rules *rules, const State *state, Seat seat, Square from,
                           Kind kind, Square target) {
    const Piece *victim = &state->top[target];
    Kind victim_kind = piece_kind(rules, victim);
    if (victim->id == NO_PIECE) return REASON_NO_TARGET;
    if (kind == KIND_JUDGEMENT) return kind_is_being(victim_kind) ? REASON_OK : REASON_NOT_A_BEING;
    if (kind == KIND_MISSILE) {
        if (target == from) return REASON_SELF;
        return kind_is_attackable(victim_kind) ? REASON_OK : REASON_UNATTACKABLE;
    }
    if (victim_kind != KIND_CREATURE) return REASON_NOT_A_CREATURE;
    if (kind == KIND_DISBELIEVE) return REASON_OK;
    if (state_allied(state, seat, victim->owner)) return REASON_FRIEND;
    return state_is_ridden(rules, state, target) ? REASON_RIDDEN : REASON_OK;
}

static Reason check_subject(const Rules *rules, const State *state, Seat seat, Square from,
                            Kind kind, Square target) {
    if (kind_makes_piece(kind)) return check_site(rules, state, from, kind, target);
    if (kind_aims_at_piece(kind)) return check_victim(rules, state, seat, from, kind, target);
    if (kind != KIND_RAISE) return REASON_TOO_MANY_TARGETS;
    if (state->corpses[target] == NO_SPELL) return REASON_NO_CORPSE;
    return state_is_open(state, target) ? REASON_OK : REASON_OCCUPIED;
}

Reason target_check_spell(const Rules *rules, const State *state, Seat seat, Square from,
                          SpellId spell, Square target) {
    const Spell *row = &rules->spells[spell];
    Reason reason = check_subject(rules, state, seat, from, row->kind, target);
    if (reason != REASON_OK) return reason;
    if (square_distance(from, target) > row->reach) return REASON_TOO_FAR;
    return row->needs_sight && !state_sees(rules, state, from, target) ? REASON_NO_SIGHT
                                                                       : REASON_OK;
}

Square target_nearest(const Rules *rules, const State *state, Seat seat, Square from, SpellId spell,
                      Square goal) {
    if (target_check_spell(rules, state, seat, from, spell, goal) == REASON_OK) return goal;
    Squares in_reach;
    square_list_within(from, rules->spells[spell].reach, &in_reach);
    Square best = NO_SQUARE;
    int least = INT_MAX;
    for (int i = 0; i < in_reach.count; i++) {
        Square square = in_reach.list[i];
        int distance = square_distance(square, goal);
        if (distance >= least ||
            target_check_spell(rules, state, seat, from, spell, square) != REASON_OK)
            continue;
        best = square;
        least = distance;
    }
    return best;
}

bool target_any(const Rules *rules, const State *state, Seat seat, Square from, SpellId spell) {
    return target_nearest(rules, state, seat, from, spell, from) != NO_SQUARE;
}

bool target_hurts_undead(const Rules *rules, const State *state, const Piece *piece) {
    if (piece->species != SPECIES_WIZARD) return piece_stats(rules, state, piece).undead;
    const SpellId *upgrades = state->wizards[piece->owner].upgrades;
    return upgrades[UPGRADE_WEAPON] != NO_SPELL || upgrades[UPGRADE_BOW] != NO_SPELL;
}

static Reason check_harm(const Rules *rules, const State *state, const Piece *attacker,
                         const Piece *victim) {
    if (victim->id == NO_PIECE) return REASON_NO_TARGET;
    if (victim->id == attacker->id) return REASON_SELF;
    if (!kind_is_attackable(piece_kind(rules, victim))) return REASON_UNATTACKABLE;
    if (piece_stats(rules, state, victim).undead && !target_hurts_undead(rules, state, attacker))
        return REASON_UNDEAD;
    return REASON_OK;
}

Reason target_check_blow(const Rules *rules, const State *state, const Piece *attacker,
                         Square target) {
    const Piece *victim = &state->top[target];
    if (piece_kind(rules, victim) == KIND_MAGIC_WOOD) {
        if (attacker->species == SPECIES_WIZARD && state->inner[target].id == NO_PIECE)
            return REASON_EMPTY_TREE;
    } else if (victim->id != NO_PIECE && state_allied(state, attacker->owner, victim->owner)) {
        return REASON_FRIEND;
    }
    return check_harm(rules, state, attacker, victim);
}

Reason target_check_quarry(const Rules *rules, const State *state, const Piece *shooter,
                           Square target) {
    if (!stats_can_shoot(piece_stats(rules, state, shooter))) return REASON_CANNOT_SHOOT;
    return check_harm(rules, state, shooter, &state->top[target]);
}

Reason target_check_shot(const Rules *rules, const State *state, const Piece *shooter, Square from,
                         Square target) {
    Reason reason = target_check_quarry(rules, state, shooter, target);
    if (reason != REASON_OK) return reason;
    if (square_distance(from, target) > 2 * piece_stats(rules, state, shooter).range)
        return REASON_TOO_FAR;
    return state_sees(rules, state, from, target) ? REASON_OK : REASON_NO_SIGHT;
}
