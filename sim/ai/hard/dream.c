#include "sim/ai/hard/dream.h"

#include <string.h>

#include "sim/ai/easy/easy.h"
#include "sim/ai/hard/effort.h"
#include "sim/ai/hard/prospect.h"
#include "sim/ai/normal/normal.h"
#include "sim/ai/normal/sorcery.h"

enum { MOST_TRIES = 30, NEGLIGIBLE = WON / 50 };
enum { STEP_WORK = 60, EVENT_WORK = 8, PURSUIT_WORK = 500 };

void dream_begin(Dream *dream, const Mind *mind, const Secrets *guess, uint64_t seed) {
    dream->mind = mind;
    dream->seed = seed;
    dream->naive_rivals = (int)(seed % 100) < NAIVE_RIVALS;
    dream->unsettled = WON;
    dream->value = 0;
    dream->state = *mind->state;
    dream->secrets = *guess;
    *mind->work += 60;
}

// Chance that depends on what is being done, and not on how many steps came before.
static Rng rng_for(const Dream *dream, int deed) {
    const State *state = &dream->state;
    uint64_t moment = ((uint64_t)state->round * PHASE_COUNT + state->phase) << 8 | state->awaited;
    Rng rng = {dream->seed ^ moment << 32 ^ (uint32_t)deed};
    return (Rng){rng_next(&rng)};
}

static int deed_of(const State *state, const Order *order) {
    if (state->turns != TURNS_CLASSIC || order->action_count == 0)
        return state->casting.targets_left;
    const Action *action = &order->actions[0];
    return action->piece % (1 << 20) * 4 + (action->attack != NO_PIECE) +
           2 * (action->shoot != NO_PIECE);
}

static void decide(const Dream *dream, Seat seat, Order *order) {
    Rng rng = rng_for(dream, -1 - seat);
    Mind mind = mind_as(dream->mind, &dream->state, seat, &dream->secrets.seats[seat]);
    mind.rng = &rng;
    if (dream->naive_rivals && seat != dream->mind->seat) {
        easy_decide(&mind, order);
        *mind.work += 200 + 100 * order->action_count;
    } else {
        normal_decide(&mind, order);
    }
}

static bool is_attack(const Event *event) {
    return event->kind == EVENT_STRUCK || event->kind == EVENT_SHOT || event->kind == EVENT_BLASTED;
}

// The chances, of WON, that the step's rolls spared the last wizard of our side and of all others.
typedef struct {
    int ours, theirs;
    bool hit;
} Escape;

static Escape escape_in(const Dream *dream, SeatSet living) {
    SeatSet team = state_team(&dream->state, dream->mind->seat);
    Escape escape = {WON, WON, false};
    for (int i = 0; i < dream->events.count; i++) {
        const Event *event = &dream->events.list[i];
        if (!is_attack(event) || event->target.species != SPECIES_WIZARD) continue;
        bool ours = seats_have(team, event->target.owner);
        if ((living & (ours ? team : ~team)) != seat_bit(event->target.owner)) continue;
        int *spared = ours ? &escape.ours : &escape.theirs;
        *spared = *spared * (100 - event->odds.percent) / 100;
        escape.hit = escape.hit || event->roll.success;
    }
    return escape;
}

static void settle(Dream *dream, Escape escape) {
    int fall = dream->unsettled * (WON - escape.theirs) / WON;
    int draw = prospect_of_draw(&dream->state);
    dream->value += fall * (escape.ours + (WON - escape.ours) * draw / WON) / WON;
    dream->unsettled = dream->unsettled * escape.ours / WON * escape.theirs / WON;
}

// A summoning that works is followed by its creature's appearance.
static bool summoned_illusion(const Dream *dream, const Event *cast) {
    const Event *end = dream->events.list + dream->events.count;
    return cast + 1 < end && cast[1].kind == EVENT_APPEARED &&
           secrets_is_illusion(&dream->secrets.seats[cast->seat], cast[1].piece.id);
}

// The points that the roll's success is worth to the seat that rolled.
static int points_at_stake(const Dream *dream, const Event *event) {
    const Mind *mind = dream->mind;
    if (is_attack(event)) return mind->lore->worth[event->target.species];
    if (event->kind != EVENT_CAST || summoned_illusion(dream, event)) return 0;
    return event->seat == mind->seat ? sorcery_promise(mind, event->spell)
                                     : mind->lore->worth[event->spell];
}

static void charge_luck(Dream *dream) {
    int luck = 0;
    for (int i = 0; i < dream->events.count; i++) {
        const Event *event = &dream->events.list[i];
        int points = points_at_stake(dream, event);
        if (points == 0) continue;
        int surprise = 100 * event->roll.success - event->odds.percent;
        bool ours = state_allied(&dream->state, event->seat, dream->mind->seat);
        luck += (ours ? points : -points) * surprise / 100;
    }
    int rivals = dream->state.seat_count - 1;
    dream->value -= (int)((int64_t)luck * LUCK / 100 * dream->unsettled / WON / rivals);
}

// With simultaneous turns, most of a step's cost is the finding of paths for pursuers.
static int work_of_step(const Dream *dream, int order_count) {
    if (dream->state.turns == TURNS_CLASSIC) return STEP_WORK + EVENT_WORK * dream->events.count;
    int work = 2 * STEP_WORK + 4 * EVENT_WORK * dream->events.count;
    for (int o = 0; o < order_count; o++)
        for (int i = 0; i < dream->orders[o].action_count; i++)
            work += dream->orders[o].actions[i].attack != NO_PIECE ? PURSUIT_WORK : EVENT_WORK;
    return work;
}

static void run(Dream *dream, int order_count) {
    const Mind *mind = dream->mind;
    const State before = dream->state;
    SeatSecrets held[MAX_SEATS];
    size_t held_size = (size_t)before.seat_count * sizeof held[0];
    memcpy(held, dream->secrets.seats, held_size);

    Rng rng = rng_for(dream, deed_of(&before, dream->orders));
    for (int tries = 1;; tries++) {
        step_imagine(mind->rules, &dream->state, &dream->secrets, dream->orders, order_count, &rng,
                     &dream->events);
        *mind->work += work_of_step(dream, order_count);
        Escape escape = escape_in(dream, state_living(&before));
        if (tries == 1) settle(dream, escape);
        if (!escape.hit || dream->unsettled < NEGLIGIBLE || tries == MOST_TRIES) break;
        dream->state = before;
        memcpy(dream->secrets.seats, held, held_size);
    }
    charge_luck(dream);
}

static void step_with(Dream *dream, SeatSet deciding, int order_count) {
    for (Seat seat = 0; seat < dream->state.seat_count; seat++)
        if (seats_have(deciding, seat)) decide(dream, seat, &dream->orders[order_count++]);
    run(dream, order_count);
}

void dream_step(Dream *dream) {
    step_with(dream, dream->state.awaited & ~seat_bit(dream->mind->seat), 1);
}

int dream_finish(Dream *dream, int64_t deadline) {
    const Mind *mind = dream->mind;
    const State *state = &dream->state;
    SeatSet team = state_team(state, mind->seat);
    while (state->phase != PHASE_OVER && state->round < mind->state->round + HORIZON &&
           (state_living(state) & team)) {
        if (*mind->work >= deadline) return 0;
        if (dream->unsettled < NEGLIGIBLE) return dream->value + dream->unsettled / 2;
        step_with(dream, state->awaited, 0);
    }
    Rng rng = rng_for(dream, 0);
    Mind judge = *mind;
    judge.rng = &rng;
    return dream->value + dream->unsettled * prospect_of(&judge, state, &dream->secrets) / WON;
}
