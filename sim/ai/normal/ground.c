#include "sim/ai/normal/ground.h"

#include <string.h>

#include "sim/ai/normal/weights.h"

enum { UNREACHED = UINT8_MAX, FLOOD_WORK = 250 };

static Lure lure_of(const Unit *unit, const Unit *foe) {
    int blow = unit_blow(unit, foe);
    int shot = unit_shot(unit, foe);
    int range = shot > blow / 2 ? int_max(2 * unit->stats.range, BESIDE) : BESIDE;
    return (Lure){foe->square, int_max(blow, shot) * foe->prize, unit->stride + range};
}

static int pull(Lure lure, int percent, int distance) {
    int whole = lure.score / 100;
    return whole * percent * lure.reach / (lure.reach + distance) +
           (distance <= lure.reach ? whole * POISED : 0);
}

static Lure best_other(const Survey *survey, const Unit *unit) {
    Lure best = {.square = unit->square, .reach = 1};
    int strongest = 0;
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        if (foe == survey->prey) continue;
        Lure lure = lure_of(unit, foe);
        int strength = pull(lure, CHASE, square_distance(unit->square, foe->square));
        if (strength <= strongest) continue;
        strongest = strength;
        best = lure;
    }
    return best;
}

// A wizard who cannot be hurt today is still the one to close in on.
static Lure prey_lure(const Survey *survey, const Unit *unit) {
    if (!survey->prey) return (Lure){.square = unit->square, .reach = 1};
    Lure lure = lure_of(unit, survey->prey);
    lure.score = int_max(lure.score, 25 * COVERED_PRIZE);
    return lure;
}

static void flood(const Mind *mind, Square goal, uint8_t distance[SQUARE_COUNT]) {
    Square queue[SQUARE_COUNT] = {goal};
    memset(distance, UNREACHED, SQUARE_COUNT);
    distance[goal] = 0;
    for (int done = 0, count = 1; done < count; done++)
        for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
            Square next = square_neighbour(queue[done], direction);
            if (next == NO_SQUARE || distance[next] != UNREACHED) continue;
            Kind kind = mind_species(mind, next)->kind;
            if (kind != KIND_NONE && !kind_is_being(kind)) continue;
            distance[next] = int_min(distance[queue[done]] + 2, UNREACHED - 1);
            queue[count++] = next;
        }
    *mind->work += FLOOD_WORK;
}

static SpellId longest_missile(const Mind *mind) {
    const Spell *rows = mind->rules->spells;
    SpellId best = NO_SPELL;
    for (int i = 0; i < mind->secrets->hand_size; i++) {
        SpellId spell = mind->secrets->hand[i];
        if (rows[spell].kind == KIND_MISSILE && rows[spell].reach > rows[best].reach) best = spell;
    }
    return best;
}

static void list_threats(Ground *ground) {
    const Survey *survey = ground->survey;
    const Unit *unit = &ground->unit;
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        int reach = foe->stride + int_max(BESIDE, 2 * foe->stats.range);
        if (square_distance(foe->square, unit->square) <= unit->stride + reach)
            ground->threats[ground->threat_count++] = threat_of(foe, unit);
    }
}

void ground_study(const Survey *survey, const Unit *unit, Ground *ground) {
    const Mind *mind = survey->mind;
    ground->survey = survey;
    ground->unit = *unit;
    ground->is_wizard = unit->square == mind->home;
    ground->prey = prey_lure(survey, unit);
    ground->other = best_other(survey, unit);
    ground->threat_count = 0;
    ground->detours =
        !ground->is_wizard && !unit->stats.flying && unit->stride > 0 && survey->obstacle_count > 2;
    if (ground->detours) flood(mind, ground->prey.square, ground->detour);
    if (ground->is_wizard) {
        ground->missile = longest_missile(mind);
        ground->vacated = *mind->state;
        ground->vacated.top[mind->home] = (Piece){0};
    } else {
        list_threats(ground);
    }
    *mind->work += 20 + 4 * survey->foe_count;
}

static int attraction(const Ground *ground, Square square) {
    int distance = square_distance(square, ground->prey.square);
    if (ground->detours && ground->detour[square] != UNREACHED)
        distance = int_max(distance, ground->detour[square] + distance / 4);
    return pull(ground->prey, HUNT, distance) +
           pull(ground->other, CHASE, square_distance(square, ground->other.square));
}

static int ambush(const Ground *ground, Square square) {
    const Mind *mind = ground->survey->mind;
    const Spell *missile = &mind->rules->spells[ground->missile];
    const Unit *prey = ground->survey->prey;
    if (!prey || square_distance(square, prey->square) > missile->reach ||
        !state_sees(mind->rules, &ground->vacated, square, prey->square))
        return 0;
    return unit_blast(missile, prey) * prey->prize * AMBUSH / 100;
}

static int rate_for_wizard(const Ground *ground, Square square) {
    const Survey *survey = ground->survey;
    const Mind *mind = survey->mind;
    int peril = survey_peril(survey, &ground->vacated, &ground->unit, square);
    int edges = (square_x(square) % (BOARD_W - 1) == 0) + (square_y(square) % (BOARD_H - 1) == 0);
    int daring = DARING + LATE_DARING * survey->lateness / 100;
    if (ground->unit.kind != KIND_WIZARD) daring = daring * RIDER_DARING / 100;
    int score = attraction(ground, square) / 100 * daring + ambush(ground, square) -
                100 * EDGE_COST * edges;
    if (ground->unit.kind != KIND_WIZARD)
        return score - peril * survey->stake / 100 -
               survey->growths[square] * GROWTH_FEAR * (survey->life - survey->stake);

    int loss = peril * survey->life / 100;
    switch (mind_species(mind, square)->kind) {
    case KIND_STRONGHOLD: return score + 100 * STRONGHOLD_SHELTER_WORTH - loss * COVER / 200;
    case KIND_MAGIC_WOOD: return score + 100 * TREE_SHELTER_WORTH - loss * COVER / 100;
    case KIND_CREATURE: return score + 100 * RIDING_WORTH - loss * COVER / 100;
    default: return score - loss;
    }
}

// For standing in the way of an enemy that menaces our wizard, or holding it back.
static int hindrance(const Unit *foe, Square square, Square home) {
    if (foe->menace == 0) return 0;
    int distance = square_distance(foe->square, square);
    bool screens = !foe->stats.flying && distance + square_distance(square, home) <=
                                             square_distance(foe->square, home) + 1;
    bool pins = distance <= BESIDE && foe->freedom == 100;
    return foe->menace * (screens * SCREEN + pins * PIN * (100 - unit_break_away(foe)) / 100);
}

static int rate_for_creature(const Ground *ground, Square square) {
    const Survey *survey = ground->survey;
    int score = attraction(ground, square);
    int peril = 100 * GROWTH_FEAR * survey->growths[square];
    for (int i = 0; i < ground->threat_count; i++) {
        const Threat *threat = &ground->threats[i];
        peril += threat_at(threat, square_distance(threat->foe->square, square));
        score += hindrance(threat->foe, square, survey->mind->home);
    }
    if (ground->unit.stats.mount && survey->home.kind == KIND_WIZARD &&
        square_adjacent(square, survey->mind->home))
        score += 100 * RIDING_WORTH;
    *survey->mind->work += ground->threat_count;
    return score - int_min(peril / 100, 100) * ground->unit.worth * CAUTION / 100;
}

int ground_rate(const Ground *ground, Square square) {
    *ground->survey->mind->work += 6;
    return ground->is_wizard ? rate_for_wizard(ground, square) : rate_for_creature(ground, square);
}

int ground_best_shot(const Ground *ground, Square square, const Unit **target) {
    const Survey *survey = ground->survey;
    const Mind *mind = survey->mind;
    int best = 0;
    *target = NULL;
    if (!stats_can_shoot(ground->unit.stats)) return 0;
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        if (square_distance(square, foe->square) > 2 * ground->unit.stats.range) continue;
        int score = unit_shot(&ground->unit, foe) * foe->prize;
        if (score <= best || !state_sees(mind->rules, mind->state, square, foe->square)) continue;
        best = score;
        *target = foe;
    }
    *mind->work += 2 * survey->foe_count;
    return best;
}
