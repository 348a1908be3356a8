#include "sim/ai/ai.h"

#include "sim/ai/easy/easy.h"
#include "sim/ai/hard/hard.h"
#include "sim/ai/normal/normal.h"

const char *const AI_LEVEL_NAMES[AI_LEVEL_COUNT] = {"easy", "normal", "hard"};

// Each seat has chance of its own at each step.
static Rng rng_of(const View *view, uint64_t seed) {
    Rng rng = {seed};
    rng.seed = rng_next(&rng) + (uint64_t)view->state.step * MAX_SEATS + (uint64_t)view->seat;
    return (Rng){rng_next(&rng)};
}

void ai_decide_at_effort(const View *view, AiLevel level, uint64_t seed, int effort, Order *order) {
    Rng rng = rng_of(view, seed);
    int64_t work = 0;
    Lore lore;
    Mind blank = {
        .rules = view->rules, .lore = &lore, .rng = &rng, .work = &work, .effort = effort};
    Mind mind = mind_as(&blank, &view->state, view->seat, &view->secrets);
    *order = (Order){.seat = view->seat};
    if (mind.home == NO_SQUARE) return;
    if (level == AI_EASY) {
        easy_decide(&mind, order);
        return;
    }
    lore_learn(view->rules, &lore);
    (level == AI_HARD ? hard_decide : normal_decide)(&mind, order);
}

void ai_decide(const View *view, AiLevel level, uint64_t seed, Order *order) {
    ai_decide_at_effort(view, level, seed, 100, order);
}
