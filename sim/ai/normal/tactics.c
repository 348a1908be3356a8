#include "sim/ai/normal/tactics.h"

#include "sim/ai/normal/ground.h"
#include "sim/ai/normal/weights.h"

enum { SLOW_STRIDE = 5 };

typedef struct {
    const Mind *mind;
    bool planning;
    Ground ground;
    Reach reach;
    int ratings[SQUARE_COUNT]; // of the squares on which it can stop
    int stop_count;
    Square stops[SQUARE_COUNT]; // those of them not yet offered
    Shortlist list;
} Study;

static bool can_stop(const Study *study, Square square) {
    return square == study->reach.mover.at || reach_has(&study->reach, square);
}

// A wizard who stops on or in another piece can neither strike nor shoot.
static bool in_the_open(const Study *study, Square square) {
    const Mover *mover = &study->reach.mover;
    return square == mover->at ? !mover_is_inside(mover)
                               : state_is_open(study->mind->state, square);
}

static void rate_square(Study *study, Square square) {
    const Unit *target;
    int score = ground_rate(&study->ground, square);
    if (in_the_open(study, square)) score += ground_best_shot(&study->ground, square, &target);
    study->ratings[square] = score;
    study->stops[study->stop_count++] = square;
}

// The squares offered to a fast piece lie apart, since neighbours would be much the same plan.
static void offer_squares(Study *study) {
    int gap = study->ground.unit.stride > SLOW_STRIDE ? BESIDE : 0;
    for (int offered = 0; offered < study->list.limit && study->stop_count > 0; offered++) {
        Square best = study->stops[0];
        for (int i = 1; i < study->stop_count; i++)
            if (study->ratings[study->stops[i]] > study->ratings[best]) best = study->stops[i];
        shortlist_offer(&study->list, (Option){study->ratings[best], best, .victim = NO_SQUARE});
        int kept = 0;
        for (int i = 0; i < study->stop_count && study->list.limit > 1; i++)
            if (square_distance(study->stops[i], best) > gap)
                study->stops[kept++] = study->stops[i];
        study->stop_count = kept;
    }
}

static bool strikes_from(const Study *study, Square square, Square victim) {
    if (square == NO_SQUARE || !can_stop(study, square) || !in_the_open(study, square))
        return false;
    Mover there = study->reach.mover;
    if (square != there.at) {
        there.at = square;
        there.budget = study->reach.budget[square];
        there.engaged = study->reach.engaged[square];
    }
    return study->planning ? square_adjacent(square, victim)
                           : mover_check_strike(&there, victim) == REASON_OK;
}

static Square best_approach(const Study *study, Square victim) {
    Square own = study->reach.mover.at;
    Square best = strikes_from(study, own, victim) ? own : NO_SQUARE;
    if (square_adjacent(own, victim) && best == own) return own;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        Square square = square_neighbour(victim, direction);
        if (strikes_from(study, square, victim) &&
            (best == NO_SQUARE || study->ratings[square] > study->ratings[best]))
            best = square;
    }
    return best;
}

static void offer_blow(Study *study, const Unit *foe) {
    const Unit *unit = &study->ground.unit;
    int distance = square_distance(unit->square, foe->square);
    int score = unit_blow(unit, foe) * foe->prize;
    if (score == 0 || distance > unit->stride + BESIDE) return;
    Square from = best_approach(study, foe->square);
    *study->mind->work += 10;
    if (from == NO_SQUARE) return;
    if (study->planning && foe->wizard != NO_SEAT && distance + foe->stride > unit->stride + BESIDE)
        score = score / 100 * CATCH;
    shortlist_offer(
        &study->list,
        (Option){.score = score + study->ratings[from], .square = from, .victim = foe->square});
}

// With simultaneous turns a shot is named in hope, since its target may come into range.
static PieceId quarry(const Study *study, Square square) {
    const Survey *survey = study->ground.survey;
    const Unit *target;
    if (!in_the_open(study, square)) return NO_PIECE;
    ground_best_shot(&study->ground, square, &target);
    if (target || !study->planning) return target ? target->piece.id : NO_PIECE;
    for (int i = 0; i < survey->foe_count; i++) {
        const Unit *foe = &survey->foes[i];
        if (unit_shot(&study->ground.unit, foe) > 0 &&
            (!target ||
             square_distance(square, foe->square) < square_distance(square, target->square)))
            target = foe;
    }
    return target ? target->piece.id : NO_PIECE;
}

static Action action_of(const Study *study, Option option) {
    const Mover *mover = &study->reach.mover;
    bool strikes = option.victim != NO_SQUARE;
    Action action = {.piece = mover->piece.id, .shoot = quarry(study, option.square)};
    if (strikes) action.attack = study->mind->state->top[option.victim].id;
    // Pursuit follows a target that moves, which a path cannot.
    bool pursues = strikes && study->planning && !mover_is_inside(mover);
    if (!pursues) action.path = reach_path(&study->reach, option.square);
    return action;
}

static void find_reach(const Mind *mind, Mover mover, bool waits, Reach *reach) {
    Mover scout = mover;
    scout.planning = false; // it takes the board for what it is now
    if (waits) scout.budget = 0;
    reach_find(mind->rules, mind->state, &scout, reach);
    reach->mover.budget = mover.budget;
    *mind->work += mover.gait == GAIT_FLY ? 200 : 30 + 4 * scout.budget * scout.budget;
}

void tactics_list(const Survey *survey, Square square, PieceId id, bool waits, int limit,
                  Tactics *tactics) {
    const Mind *mind = survey->mind;
    const State *state = mind->state;
    Study study;
    study.mind = mind;
    study.planning = state->turns == TURNS_SIMULTANEOUS;
    tactics->mover = mover_on(mind->rules, state, square, id);
    Unit unit = unit_of(mind, &tactics->mover.piece, square);
    ground_study(survey, &unit, &study.ground);
    find_reach(mind, tactics->mover, waits, &study.reach);

    shortlist_begin(&study.list, limit);
    study.stop_count = 0;
    rate_square(&study, square);
    for (int to = 0; to < SQUARE_COUNT; to++)
        if (reach_has(&study.reach, to)) rate_square(&study, to);
    offer_squares(&study);
    if (state->active.piece != id || state->active.may_strike)
        for (int i = 0; i < survey->foe_count; i++) offer_blow(&study, &survey->foes[i]);

    tactics->count = study.list.count;
    for (int i = 0; i < tactics->count; i++) {
        tactics->actions[i] = action_of(&study, study.list.options[i]);
        tactics->scores[i] = study.list.options[i].score;
    }
}
