#include "sim/ai/hard/hard.h"

#include "sim/ai/hard/effort.h"
#include "sim/ai/hard/race.h"
#include "sim/ai/normal/normal.h"
#include "sim/ai/normal/sorcery.h"

enum { THOUSAND = 1000, TIMIDITY = 6 };

// Options for a spell, or for its target.
typedef struct {
    const Mind *mind;
    Option options[MAX_ENTRANTS];
} Spells;

static void order_option(const Mind *mind, const Option *option, Order *order) {
    if (mind->state->phase == PHASE_CAST)
        mind_order_aim(mind, option->square, order);
    else
        normal_order_spell(mind, option, order);
}

static void open_with_spell(const void *context, int entrant, Dream *dream) {
    const Spells *spells = context;
    order_option(spells->mind, &spells->options[entrant], dream->orders);
    dream_step(dream);
}

static void race_spells(const Survey *survey, const Shortlist *list, int work, Order *order) {
    const Mind *mind = survey->mind;
    Spells spells = {.mind = mind};
    Race race = {.count = list->count, .open = open_with_spell, .context = &spells};
    for (int i = 0; i < list->count; i++) spells.options[i] = list->options[i];
    SpellId disbelieve = mind->lore->disbelieve;
    if (mind->state->turns == TURNS_SIMULTANEOUS && survey->prey && list->count > 0 &&
        secrets_in_hand(mind->secrets, disbelieve))
        spells.options[race.count++] =
            (Option){.spell = disbelieve, .square = survey->prey->square, .at_summons = true};
    for (int i = 0; i < race.count; i++) race.scores[i] = spells.options[i].score;
    if (race.count > 0)
        order_option(mind, &spells.options[race_run(mind, &race, (int64_t)work * THOUSAND)], order);
}

static void cast(const Survey *survey, Order *order) {
    const State *state = survey->mind->state;
    Shortlist list;
    if (state->phase == PHASE_CHOOSE) {
        shortlist_begin(&list, SPELLS_TRIED);
        sorcery_list_spells(survey, &list);
        race_spells(survey, &list, CHOOSING_WORK, order);
    } else {
        int targets = survey->mind->rules->spells[state->casting.spell].count;
        shortlist_begin(&list, TARGETS_TRIED);
        sorcery_list_targets(survey, state->casting.spell, &list);
        race_spells(survey, &list, AIMING_WORK / targets, order);
    }
}

// Options for one of the roster's pieces.
typedef struct {
    const Survey *survey;
    Roster roster;
    int actor;
    Tactics tactics;
    Action plan[SQUARE_COUNT + 1]; // simultaneous turns: one for each of the roster's pieces
} Moves;

static void open_in_turn(const void *context, int entrant, Dream *dream) {
    const Moves *moves = context;
    const Mind *mind = moves->survey->mind;
    const Action *action = &moves->tactics.actions[entrant];
    Mover mover = moves->tactics.mover;
    State *state = &dream->state;
    if (!mind_order_action(mind, &mover, action, dream->orders)) {
        (mover_is_inside(&mover) ? state->inner : state->top)[mover.at].spent = true;
        state->active = (Activation){0};
        return;
    }
    bool rolls = dream->orders[0].kind == ORDER_BREAK_AWAY;
    dream_step(dream);
    if (!rolls || state->active.engaged) return;
    Mind freed = mind_as(mind, state, mind->seat, mind->secrets);
    mind_order_action(&freed, &mover, action, dream->orders);
    dream_step(dream);
}

// The plan with `action` in place of the present actor's. A mount that the wizard boards waits.
static void order_plan(const Moves *moves, const Action *action, Order *order) {
    Square boarded = path_end(moves->actor == 0 ? &action->path : &moves->plan[0].path, NO_SQUARE);
    mind_pass(moves->survey->mind, order);
    for (int i = 0; i < moves->roster.count; i++) {
        Action part = i == moves->actor ? *action : moves->plan[i];
        if (moves->roster.actors[i].square == boarded) part.path.length = 0;
        mind_plan_action(&part, order);
    }
}

static void open_together(const void *context, int entrant, Dream *dream) {
    const Moves *moves = context;
    order_plan(moves, &moves->tactics.actions[entrant], dream->orders);
    dream_step(dream);
}

// The last of the wizard's options is what he would do if he were far more afraid.
static void add_flight(Moves *moves, const Actor *actor) {
    Survey timid = *moves->survey;
    Tactics flight;
    Tactics *tactics = &moves->tactics;
    timid.life *= TIMIDITY;
    timid.stake *= TIMIDITY;
    tactics_list(&timid, actor->square, actor->id, actor->waits, 1, &flight);
    for (int i = 0; i < tactics->count; i++)
        if (tactics->actions[i].attack == flight.actions[0].attack &&
            path_end(&tactics->actions[i].path, actor->square) ==
                path_end(&flight.actions[0].path, actor->square))
            return;
    tactics->actions[tactics->count] = flight.actions[0];
    tactics->scores[tactics->count] = tactics->scores[tactics->count - 1];
    tactics->count++;
}

static int count_pieces(const Mind *mind) {
    int count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++)
        count += mind->state->top[square].owner == mind->seat &&
                 mind_species(mind, square)->kind == KIND_CREATURE;
    return count;
}

// The wizard gets two shares of the work.
static const Action *best_action(Moves *moves) {
    const Mind *mind = moves->survey->mind;
    const Actor *actor = &moves->roster.actors[moves->actor];
    bool is_wizard = actor->square == mind->home;
    int limit = is_wizard ? WIZARD_ACTIONS_TRIED : ACTIONS_TRIED;
    if (actor->waits || mind_species(mind, actor->square)->kind == KIND_SHADOW_WOOD) limit = 1;
    tactics_list(moves->survey, actor->square, actor->id, actor->waits, limit, &moves->tactics);
    if (is_wizard && !actor->waits) add_flight(moves, actor);

    Race race = {.count = moves->tactics.count,
                 .open = mind->state->turns == TURNS_CLASSIC ? open_in_turn : open_together,
                 .context = moves};
    for (int i = 0; i < race.count; i++) race.scores[i] = moves->tactics.scores[i];
    int64_t share = (int64_t)MOVING_WORK * THOUSAND / (count_pieces(mind) + 2);
    return &moves->tactics.actions[race_run(mind, &race, is_wizard ? 2 * share : share)];
}

static void move_in_turn(Moves *moves, Order *order) {
    for (moves->actor = 0; moves->actor < moves->roster.count; moves->actor++) {
        const Action *action = best_action(moves);
        if (mind_order_action(moves->survey->mind, &moves->tactics.mover, action, order)) return;
    }
}

// Starts from the normal wizard's plan, and betters it one piece at a time.
static void move_together(Moves *moves, Order *order) {
    normal_plan(moves->survey, &moves->roster, moves->plan);
    for (moves->actor = 0; moves->actor < moves->roster.count; moves->actor++) {
        Actor *actor = &moves->roster.actors[moves->actor];
        actor->waits =
            moves->actor > 0 && actor->square == path_end(&moves->plan[0].path, NO_SQUARE);
        moves->plan[moves->actor] = *best_action(moves);
    }
    if (moves->roster.count > 0) order_plan(moves, NULL, order);
}

void hard_decide(const Mind *mind, Order *order) {
    Survey survey;
    survey_take(mind, &survey);
    mind_pass(mind, order);
    if (mind->state->phase != PHASE_MOVE) {
        cast(&survey, order);
        return;
    }
    Moves moves = {.survey = &survey};
    normal_roster(mind, &moves.roster);
    if (mind->state->turns == TURNS_CLASSIC)
        move_in_turn(&moves, order);
    else
        move_together(&moves, order);
}
