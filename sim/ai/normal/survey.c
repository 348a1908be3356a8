#include "sim/ai/normal/survey.h"

#include <string.h>

#include "sim/ai/normal/weights.h"

enum { CERTAIN = 100 * 100, SHADOW_TREE_WORTH = 15, SURVEY_WORK = 60 };
enum { GREATEST_GAIN = 20000 }; // keeps every score within an int, whatever the mod
enum { PATIENCE = 31 };         // rounds, after which it plays as if each were the last

Unit unit_of(const Mind *mind, const Piece *piece, Square square) {
    Unit unit = {
        .piece = *piece,
        .stats = piece_stats(mind->rules, mind->state, piece),
        .kind = piece_kind(mind->rules, piece),
        .square = square,
        .wizard = state_wizard_on(mind->state, square),
        .worth = mind->lore->worth[piece->species],
        .freedom = 100,
    };
    unit.hurts_undead = unit.kind == KIND_WIZARD
                            ? target_hurts_undead(mind->rules, mind->state, piece)
                            : unit.stats.undead;
    unit.stride = unit.stats.movement > 0 ? 2 * unit.stats.movement + 1 : 0;
    if (piece->raised) unit.worth = lore_worth(unit.stats);
    if (unit.kind == KIND_SHADOW_WOOD) unit.worth = SHADOW_TREE_WORTH;
    return unit;
}

Threat threat_of(const Unit *foe, const Unit *victim) {
    return (Threat){foe, 100 * unit_blow(foe, victim), SHOT_FEAR * unit_shot(foe, victim)};
}

int threat_at(const Threat *threat, int distance) {
    const Unit *foe = threat->foe;
    int reach = foe->stride + BESIDE;
    int chance = 0;
    if (distance <= BESIDE)
        chance = threat->blow;
    else if (distance <= reach)
        chance = threat->blow * foe->freedom / 100;
    else if (distance <= reach + foe->stride)
        chance = threat->blow * LATER / 100 * (2 * reach - distance) / reach;
    if (threat->shot > 0 && distance <= foe->stride + 2 * foe->stats.range)
        chance += threat->shot * (CERTAIN - chance) / CERTAIN;
    return chance;
}

// The missiles that an enemy wizard may have in his hand.
static int spell_threat(const Mind *mind, const State *board, const Unit *foe, const Unit *victim,
                        Square square) {
    int unknown = int_max(mind->state->wizards[foe->wizard].hand_size - 1, 0);
    int chance = 0;
    for (int i = 0; i < mind->lore->feared_count; i++) {
        const Spell *missile = &mind->rules->spells[mind->lore->feared[i]];
        if (square_distance(foe->square, square) > missile->reach) continue;
        int held = int_min(100 * unknown * missile->deal_weight / mind->lore->deal_total, 100);
        chance += held * unit_blast(missile, victim);
    }
    // Either of them may yet move before he casts.
    if (chance > 0 && !state_sees(mind->rules, board, foe->square, square)) chance /= 4;
    return int_min(chance * MISSILE_FEAR / 100, CERTAIN);
}

int survey_peril(const Survey *survey, const State *board, const Unit *victim, Square square) {
    int safety = 100 * int_max(100 - GROWTH_FEAR * survey->growths[square], 0);
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        Threat threat = threat_of(foe, victim);
        safety -= safety * threat_at(&threat, square_distance(foe->square, square)) / CERTAIN;
        if (foe->wizard != NO_SEAT)
            safety -= safety * spell_threat(survey->mind, board, foe, victim, square) / CERTAIN;
    }
    *survey->mind->work += 3 * survey->foe_count;
    return CERTAIN - safety;
}

static void mark_growth(Survey *survey, Square square) {
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Square next = square_neighbour(square, direction);
        if (next != NO_SQUARE) survey->growths[next]++;
    }
}

// Of the objects, only those that fight, hold someone or stand in our way.
static bool is_foe(const Mind *mind, Square square, Kind kind) {
    const Piece *top = &mind->state->top[square];
    const Piece *inner = &mind->state->inner[square];
    if (inner->species == SPECIES_WIZARD) return mind_is_enemy(mind, inner);
    if (!mind_is_enemy(mind, top)) return false;
    if (kind != KIND_BLOB) return kind_takes_orders(kind);
    return (inner->id != NO_PIECE && !mind_is_enemy(mind, inner)) ||
           state_threatened(mind->rules, mind->state, top->owner, square);
}

static void note(Survey *survey, Square square) {
    const Mind *mind = survey->mind;
    const Piece *piece = &mind->state->top[square];
    Kind kind = piece_kind(mind->rules, piece);
    survey->armies[piece->owner] += mind->lore->worth[piece->species];
    survey->obstacle_count += !kind_is_being(kind);
    if (kind_is_growth(kind) && mind_is_enemy(mind, piece)) mark_growth(survey, square);
    if (is_foe(mind, square, kind))
        survey->foes[survey->foe_count++] = unit_of(mind, piece, square);
}

// The nearest and softest.
static void pick_prey(Survey *survey) {
    int least = INT32_MAX;
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        if (foe->wizard == NO_SEAT) continue;
        int effort = square_distance(foe->square, survey->mind->home) + foe->stats.defence +
                     (foe->kind == KIND_WIZARD ? 0 : 2 * TYPICAL_FIGURE);
        if (effort >= least) continue;
        least = effort;
        survey->prey = foe;
    }
}

static void appraise(const Survey *survey, Unit *foe, int rivals) {
    const Mind *mind = survey->mind;
    const State *state = mind->state;
    bool engaged = foe->stride > 0 && state->inner[foe->square].id == NO_PIECE &&
                   !piece_in_shadow_form(state, &foe->piece) &&
                   state_threatened(mind->rules, state, foe->piece.owner, foe->square);
    if (engaged) foe->freedom = unit_break_away(foe);

    Threat threat = threat_of(foe, &survey->home);
    int distance = square_distance(foe->square, mind->home);
    foe->menace = threat_at(&threat, distance) * survey->stake / CERTAIN;
    if (foe->kind == KIND_BLOB && distance <= BESIDE)
        foe->menace = GROWTH_FEAR * survey->life / 100;

    int gain = foe->worth + (engaged ? foe->worth * GANG / 100 : 0);
    if (foe->kind == KIND_BLOB)
        gain = BLOB_PRIZE + (mind_is_enemy(mind, &state->inner[foe->square])
                                 ? 0
                                 : mind->lore->worth[state->inner[foe->square].species]);
    if (foe->wizard != NO_SEAT)
        gain += foe->kind == KIND_WIZARD
                    ? WIZARD_PRIZE + survey->armies[foe->wizard] * DESPERATION / 100
                    : COVERED_PRIZE;
    // With several rivals, the others gain as much by a kill as we do.
    foe->prize =
        int_min(gain, GREATEST_GAIN) * 3 / (2 + int_min(rivals, 3)) + foe->menace * GUARD / 100;
}

static int lateness(const State *state) {
    int limit = state->round_limit > 0 ? int_min(state->round_limit, PATIENCE) : PATIENCE;
    int passed = 100 * int_min(state->round, limit) / limit;
    return passed * passed / 100;
}

// A wizard who leads has more to lose by a gamble.
static void set_stakes(Survey *survey) {
    const Mind *mind = survey->mind;
    int rival = survey->prey ? survey->armies[survey->prey->wizard] : 0;
    int lead = int_clamp(survey->armies[mind->seat] - rival, -WIDEST_LEAD, WIDEST_LEAD);
    int life = int_max(WIZARD_STAKE + lead * PRUDENCE / 100, WIZARD_STAKE / 4);
    survey->lateness = lateness(mind->state);
    survey->life = life * (100 - survey->lateness * RECKLESSNESS / 100) / 100;
    survey->stake = survey->home.kind == KIND_WIZARD
                        ? survey->life
                        : survey->life * RIDER_RISK / 100 + survey->home.worth / 2;
}

void survey_take(const Mind *mind, Survey *survey) {
    const State *state = mind->state;
    memset(survey, 0, offsetof(Survey, foes));
    survey->mind = mind;
    survey->home = unit_of(mind, &state->top[mind->home], mind->home);

    for (int square = 0; square < SQUARE_COUNT; square++)
        if (!state_is_open(state, square)) note(survey, square);
    pick_prey(survey);
    set_stakes(survey);

    int rivals = __builtin_popcount(state_living(state) & ~state_team(state, mind->seat));
    for (int i = 0; i < survey->foe_count; i++) appraise(survey, &survey->foes[i], rivals);
    *mind->work += SURVEY_WORK + 8 * survey->foe_count + 3 * survey->obstacle_count;
}
