#include "sim/ai/easy/easy.h"

#include "sim/ai/easy/march.h"
#include "sim/ai/easy/menace.h"

enum { WALL_REACH = 9, TURMOIL_DANGER = 30, ILLUSIONS_IN_TEN = 2 };

static Square first_victim(const Mind *mind, SpellId spell) {
    Kind kind = mind->rules->spells[spell].kind;
    Ranking list;
    if (kind == KIND_DISBELIEVE || kind == KIND_SUBVERSION)
        menace_near_list(mind, mind->home, &list);
    else
        menace_hit_list(mind, mind->home, &list);
    for (int i = 0; i < list.count; i++) {
        Square square = list.squares[i];
        if (kind == KIND_DISBELIEVE && mind->state->top[square].known_real) continue;
        if (mind_may_aim(mind, spell, square)) return square;
    }
    return NO_SQUARE;
}

static Square near_walker(const Mind *mind) {
    Ranking near;
    menace_near_list(mind, mind->home, &near);
    for (int i = 0; i < near.count; i++)
        if (!piece_stats(mind->rules, mind->state, &mind->state->top[near.squares[i]]).flying)
            return near.squares[i];
    return NO_SQUARE;
}

static Square wall_site(const Mind *mind, SpellId spell) {
    Square enemy = near_walker(mind);
    Square best = NO_SQUARE;
    for (int square = 0; square < SQUARE_COUNT && enemy != NO_SQUARE; square++)
        if (square_distance(mind->home, square) <= WALL_REACH &&
            (best == NO_SQUARE || square_distance(square, enemy) < square_distance(best, enemy)) &&
            mind_may_aim(mind, spell, square))
            best = square;
    return best;
}

static Square best_corpse(const Mind *mind, SpellId spell) {
    Square best = NO_SQUARE;
    int best_threat = -1;
    for (int square = 0; square < SQUARE_COUNT; square++) {
        int threat = mind->rules->spells[mind->state->corpses[square]].ai_threat;
        if (threat <= best_threat || !mind_may_aim(mind, spell, square)) continue;
        best = square;
        best_threat = threat;
    }
    return best;
}

static Square aim(const Mind *mind, SpellId spell) {
    Kind kind = mind->rules->spells[spell].kind;
    if (kind == KIND_CREATURE || kind_is_growth(kind))
        return mind_aim_near(mind, spell, menace_goal(mind, mind->home));
    if (kind_aims_at_piece(kind)) return first_victim(mind, spell);
    if (kind == KIND_WALL) return wall_site(mind, spell);
    if (kind == KIND_RAISE) return best_corpse(mind, spell);
    return mind_aim_near(mind, spell, mind->home);
}

static bool is_improvement(const Mind *mind, const Spell *spell) {
    SpellId worn = mind->state->wizards[mind->seat].upgrades[kind_upgrade(spell->kind)];
    return worn == NO_SPELL || spell->power > mind->rules->spells[worn].power;
}

// The first target, the wizard's own square for a spell without one, or NO_SQUARE if it is useless.
static Square use_of(const Mind *mind, SpellId spell) {
    const Spell *row = &mind->rules->spells[spell];
    bool usable = true;
    if (row->kind == KIND_STRONGHOLD) usable = mind_species(mind, mind->home)->kind != row->kind;
    if (row->kind == KIND_TURMOIL) usable = menace_danger(mind, mind->home) >= TURMOIL_DANGER;
    if (kind_is_upgrade(row->kind)) usable = is_improvement(mind, row);
    if (!usable) return NO_SQUARE;
    return kind_has_reach(row->kind) ? aim(mind, spell) : mind->home;
}

static void choose(const Mind *mind, Order *order) {
    Ranking hand = {0};
    for (int i = 0; i < mind->secrets->hand_size; i++) {
        const Spell *row = &mind->rules->spells[mind->secrets->hand[i]];
        int whim = row->kind == KIND_DISBELIEVE ? rng_die(mind->rng) : 0;
        ranking_add(&hand, i, row->ai_priority + whim);
    }
    mind_pass(mind, order);
    for (int i = 0; i < hand.count; i++) {
        SpellId spell = mind->secrets->hand[hand.squares[i]];
        Square target = use_of(mind, spell);
        if (target == NO_SQUARE) continue;
        bool illusion = mind->rules->spells[spell].kind == KIND_CREATURE &&
                        rng_die(mind->rng) < ILLUSIONS_IN_TEN;
        mind_order_spell(mind, spell, illusion, target, aim, order);
        return;
    }
}

void easy_decide(const Mind *mind, Order *order) {
    const State *state = mind->state;
    if (state->phase == PHASE_CHOOSE) choose(mind, order);
    if (state->phase == PHASE_CAST) mind_order_aim(mind, aim(mind, state->casting.spell), order);
    if (state->phase == PHASE_MOVE) march_order(mind, order);
}
