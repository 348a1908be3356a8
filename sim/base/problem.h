// Why some input was refused, in words for a player. The caller owns it.
#pragma once

#include "sim/base/basics.h"

typedef struct {
    char text[512];
} Problem;

// Returns false, so that a check can end with `return problem_set(...)`. The result is clean text
// (sim/base/text.h) whatever the arguments held, and they may include the problem's own text.
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2, 3);
