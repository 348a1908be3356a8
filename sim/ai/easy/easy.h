// The computer wizard of 1985: fixed lists of priorities, and no thought for odds or for later.
#pragma once

#include "sim/ai/mind.h"

void easy_choose(const Mind *mind, Order *order);
Square easy_aim(const Mind *mind, SpellId spell);
void easy_move(const Mind *mind, Order *order);
