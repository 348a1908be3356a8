// Computer wizards. They get a view and nothing else, keep nothing between decisions, and may
// run on any thread.
#pragma once

#include "sim/order.h"

typedef enum { AI_EASY, AI_NORMAL, AI_HARD, AI_LEVEL_COUNT } AiLevel;
extern const char *const AI_LEVEL_NAMES[AI_LEVEL_COUNT];

// Gives a legal order for the view's seat, which must be awaited. The same view and seed give the
// same order on every machine. One seed serves a whole match, and must tell nothing of its key.
void ai_decide(const View *view, AiLevel level, uint64_t seed, Order *order);
