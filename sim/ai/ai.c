#include "sim/ai/ai.h"

#include "sim/ai/easy/easy.h"

const char *const AI_LEVEL_NAMES[AI_LEVEL_COUNT] = {"easy", "normal", "hard"};

// Each seat has chance of its own at each step.
static Rng rng_of(const View *view, uint64_t seed) {
    Rng rng = {seed};
    rng.seed = rng_next(&rng) + (uint64_t)view->state.step * MAX_SEATS + (uint64_t)view->seat;
    return (Rng){rng_next(&rng)};
}

void ai_decide(const View *view, AiLevel level, uint64_t seed, Order *order) {
    const State *state = &view->state;
    Rng rng = rng_of(view, seed);
    Mind mind = mind_of(view->rules, state, view->seat, &view->secrets, &rng);
    *order = (Order){.seat = view->seat};
    (void)level;
    if (mind.home == NO_SQUARE) return;
    if (state->phase == PHASE_CHOOSE) easy_choose(&mind, order);
    if (state->phase == PHASE_CAST)
        mind_order_aim(&mind, easy_aim(&mind, state->casting.spell), order);
    if (state->phase == PHASE_MOVE) easy_move(&mind, order);
}
