// Computer wizards. They get a view and nothing else, keep nothing between decisions, and may
// run on any thread that has 512 KiB of stack.
#pragma once

#include "sim/order.h"

typedef enum { AI_EASY, AI_NORMAL, AI_HARD, AI_LEVEL_COUNT } AiLevel;
extern const char *const AI_LEVEL_NAMES[AI_LEVEL_COUNT];

// Gives a legal order for the view's seat, which must be awaited. The same view and seed give the
// same order on every machine. One seed serves a whole match, and must tell nothing of its key.
void ai_decide(const View *view, AiLevel level, uint64_t seed, Order *order);

// The same with this percent of the hard level's usual effort, for tests and measurements.
void ai_decide_at_effort(const View *view, AiLevel level, uint64_t seed, int effort, Order *order);
