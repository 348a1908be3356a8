// The computer wizard of 1985: fixed lists of priorities, and no thought for odds or for later.
#pragma once

#include "sim/ai/mind.h"

void easy_decide(const Mind *mind, Order *order);
