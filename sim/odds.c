#include "sim/odds.h"

enum { FIRE_STRENGTH = 5 };

static Odds chance(int percent) {
    return (Odds){.percent = int_clamp(percent, 0, 100)};
}

static bool duel_won(Odds odds, int die, int defence_die) {
    return odds.attack + die + odds.wins_ties > odds.defence + defence_die;
}

static Odds duel(int attack, int defence, bool wins_ties) {
    Odds odds = {.attack = attack, .defence = defence, .duel = true, .wins_ties = wins_ties};
    odds.percent = odds_duel_percent(attack + wins_ties, defence);
    return odds;
}

int odds_cast_percent(const Rules *rules, const State *state, Seat seat, SpellId spell) {
    const Spell *row = &rules->spells[spell];
    bool favoured =
        row->alignment > 0 ? state->alignment > 0 : row->alignment < 0 && state->alignment < 0;
    int bonus = favoured ? odds_alignment_bonus(state->alignment) : 0;
    return int_clamp(row->chance + 10 * state->wizards[seat].ability + bonus, 0, 100);
}

static Odds effect(const Rules *rules, const State *state, const Spell *spell,
                   const Piece *target) {
    if (!kind_tests_target(spell->kind)) return chance(spell->kind == KIND_DISBELIEVE ? 0 : 100);

    Stats stats = piece_stats(rules, state, target);
    if (spell->kind != KIND_MISSILE) return chance(10 * (9 - stats.magic_resistance));
    if (piece_in_shadow_form(state, target))
        stats.defence -=
            rules->spells[state->wizards[target->owner].upgrades[UPGRADE_SHADOW_FORM]].power;
    return duel(spell->power, stats.defence, true);
}

static Odds break_away(const Rules *rules, const State *state, const Piece *piece) {
    Square square = state_locate(state, piece->id);
    bool with_another = square != NO_SQUARE && state->inner[square].id != NO_PIECE;
    if (with_another || piece_in_shadow_form(state, piece)) return chance(100);
    return chance(10 * (piece_stats(rules, state, piece).manoeuvre - 2));
}

Odds odds_of(const Rules *rules, const State *state, Attempt attempt) {
    const Spell *spell = &rules->spells[attempt.spell];
    int attack = FIRE_STRENGTH;
    switch (attempt.kind) {
    case ATTEMPT_CAST: return chance(odds_cast_percent(rules, state, attempt.seat, attempt.spell));
    case ATTEMPT_EFFECT: return effect(rules, state, spell, attempt.target);
    case ATTEMPT_BREAK_AWAY: return break_away(rules, state, attempt.piece);
    case ATTEMPT_BLOW: attack = piece_stats(rules, state, attempt.piece).combat; break;
    case ATTEMPT_SHOT: attack = piece_stats(rules, state, attempt.piece).ranged_combat; break;
    case ATTEMPT_BURN: break;
    }
    return duel(attack, piece_stats(rules, state, attempt.target).defence, false);
}

Roll odds_roll(Odds odds, Rng *rng) {
    Roll roll = {0};
    if (odds.duel) {
        roll.die = rng_die(rng);
        roll.defence_die = rng_die(rng);
        roll.success = duel_won(odds, roll.die, roll.defence_die);
    } else {
        roll.die = rng_below(rng, 100);
        roll.success = roll.die < odds.percent;
    }
    return roll;
}
